//! `mazetui generate --names`, run as a teacher runs it.
#![cfg(test)]

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use mazetui::{Knocking, Penalty};
use tempfile::TempDir;

const WALLS: &str = "walls --size 6x6 --penalty 3 --min-knocks 1 --unique";

struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs `generate` with these names on its standard input. Gives its output, or its error.
    fn generate(&self, arguments: &str, names: &str) -> Result<String, String> {
        let mut command = cargo_bin_cmd!("mazetui");
        command.current_dir(&self.0).arg("generate").args(arguments.split(' ')).write_stdin(names);
        let output = command.output().unwrap();
        match output.status.code() {
            Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
            Some(2) => Err(String::from_utf8(output.stderr).unwrap()),
            _ => panic!("{output:?}"),
        }
    }

    fn files(&self, folder: &str) -> BTreeMap<String, String> {
        let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let paths = fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (name(&path), fs::read_to_string(path).unwrap_or_default())).collect()
    }
}

#[test]
fn each_name_gets_its_own_maze_and_a_right_row_of_answers() {
    let desk = Desk::new();
    let names = "Byron, Ada\n../x\n=SUM(A1)\nanswers\nCON\n";
    let said = desk.generate(&format!("{WALLS} --seed 7 --names - -o week/3"), names).unwrap();
    assert!(said.starts_with("wrote 5 mazes and answers.csv in week/3, from seed 7"), "{said}");
    let files = desk.files("week/3");
    let expected =
        ["Byron_Ada.txt", "CON_.txt", "SUM_A1.txt", "answers.csv", "answers.txt", "x.txt"];
    assert!(files.keys().eq(expected) && desk.files("week").len() == 1);

    let knocking = Knocking::On(Penalty::new(3).unwrap());
    let (mut listed, mut mazes) = (Vec::new(), HashSet::new());
    for row in csv::Reader::from_reader(files["answers.csv"].as_bytes()).deserialize() {
        let row: BTreeMap<String, String> = row.unwrap();
        let text = &files[&row["file"]];
        let maze = mazetui::read(text.as_bytes()).unwrap().into_maze();
        let best = mazetui::solve(&maze, knocking).unwrap();
        assert_eq!(
            [&row["route"], &row["cost"]],
            [&best.to_string(), &best.cost(knocking).to_string()]
        );
        assert!(best.walls() >= 1 && row["best_routes"] == "1");
        let command = text.lines().next().unwrap().strip_prefix("// mazetui generate ").unwrap();
        assert_eq!(&desk.generate(command, "").unwrap(), text);
        assert!(mazes.insert(maze.to_text().unwrap()));
        listed.push(row["name"].clone());
    }
    assert_eq!(listed, ["Byron, Ada", "../x", "'=SUM(A1)", "answers", "CON"]);
}

#[test]
fn a_maze_depends_on_the_seed_and_the_name_alone() {
    for kind in [WALLS, "fold --size 5x7 --min-folds 1", "grid --size 6x6 --terrain"] {
        let desk = Desk::new();
        for (folder, seed, names) in [("a", 7, "Ada\nBo"), ("b", 7, "Cy\nDi\nAda"), ("c", 8, "Ada")]
        {
            desk.generate(&format!("{kind} --plain --seed {seed} --names - -o {folder}"), names)
                .unwrap();
        }
        let [a, b, c] = ["a", "b", "c"].map(|folder| desk.files(folder)["Ada.txt"].clone());
        assert!(a == b && a != c, "{kind}");
    }
}

#[test]
fn a_student_can_be_added_and_nothing_is_lost_without_force() {
    let desk = Desk::new();
    let generate =
        |options: &str, names| desk.generate(&format!("{WALLS} --names - -o hw {options}"), names);
    generate("--seed 7", "Ada\nCy").unwrap();
    generate("--seed 7", "Ada\nBo\nCy").unwrap();
    let handed_out = desk.files("hw");
    assert_eq!((handed_out.len(), handed_out["answers.csv"].lines().count()), (4, 4));
    for (seed, names, file) in
        [("--seed 8", "Di\nAda", "Ada.txt"), ("--seed 7", "Di", "answers.csv")]
    {
        let message = generate(seed, names).unwrap_err();
        assert!(
            message.contains(&format!("{file} holds something that would be lost")),
            "{message}"
        );
        assert_eq!(desk.files("hw"), handed_out);
    }
    generate("--seed 8 --force", "Ada").unwrap();
    assert_ne!(desk.files("hw")["Ada.txt"], handed_out["Ada.txt"]);
}

#[test]
fn after_an_error_nothing_is_written() {
    let desk = Desk::new();
    for (kind, names, cause) in [
        (WALLS, "Ada\nBo\nada", "would share the file Ada.txt"),
        ("walls --size 2x2", "a\nb\nc\nd\ne", "would get the same maze"),
        ("walls --size 3x3 -p 9 --min-knocks 1", "Ada", "no 3×3 maze can need 1 knock"),
        ("walls --size 5000x5000", "Ada\nBo", "25,000,000 squares in all"),
    ] {
        let message = desk.generate(&format!("{kind} --names - -o hw"), names).unwrap_err();
        assert!(message.contains(cause) && !desk.path("hw").exists(), "{message}");
    }
}

#[test]
fn a_file_that_cannot_be_written_undoes_those_before_it() {
    let desk = Desk::new();
    desk.generate(&format!("{WALLS} --seed 7 --names - -o hw"), "Ada\nCy").unwrap();
    let (before, locked) = (desk.files("hw"), desk.path("hw/Cy.txt"));
    let mut permissions = locked.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    let again = desk.generate(&format!("{WALLS} --seed 8 --force --names - -o hw"), "Ada\nBo\nCy");
    assert!(again.unwrap_err().contains("Cy.txt: the file is read-only"));
    assert_eq!(desk.files("hw"), before);
}

#[test]
fn not_even_force_replaces_the_list_or_follows_a_link() {
    let desk = Desk::new();
    fs::write(desk.path("answers.csv"), "Ada").unwrap();
    let message = desk.generate(&format!("{WALLS} --force --names answers.csv -o ."), "");
    assert!(message.unwrap_err().contains("is the list of names itself"));
    #[cfg(unix)]
    {
        fs::create_dir(desk.path("hw")).unwrap();
        std::os::unix::fs::symlink("../answers.csv", desk.path("hw/Ada.txt")).unwrap();
        let message = desk.generate(&format!("{WALLS} --force --names - -o hw"), "Ada");
        assert!(message.unwrap_err().contains("is not a plain file"));
    }
    assert_eq!(fs::read_to_string(desk.path("answers.csv")).unwrap(), "Ada");
}
