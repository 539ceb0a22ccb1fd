//! The files of `tests/cases/`, and the examples in the documentation, through the real binary.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn solve_case(arguments: &[&str]) -> Output {
    let mut command = cargo_bin_cmd!("mazetui");
    command.current_dir(root().join("tests/cases")).arg("solve").args(arguments).output().unwrap()
}

#[test]
fn every_case_gives_its_answer() {
    let table = fs::read_to_string(root().join("tests/cases/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let [file, options, exit, ref expected @ ..] = fields[..] else { panic!("{row}") };
        let arguments: Vec<_> =
            [file, "--json"].into_iter().chain(options.split_whitespace()).collect();
        let output = solve_case(&arguments);
        assert_eq!(output.status.code(), exit.parse().ok(), "{row}");
        if exit != "2" {
            let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
            let warnings = answer["warnings"].as_array().map(|warnings| warnings.len() as u64);
            let expected: Vec<_> = expected.iter().map(|field| field.parse().ok()).collect();
            assert_eq!(
                expected,
                [answer["cost"].as_u64(), answer["walls"].as_u64(), warnings],
                "{row}"
            );
        }
    }
}

#[test]
fn every_bad_file_is_refused_with_its_place_and_cause() {
    let refusals: [(&str, &[&str]); _] = [
        ("binary", &["not a text file"]),
        ("empty", &["the file is empty"]),
        ("no-exit", &["no end `E`"]),
        ("no-start", &["no start `S`"]),
        ("prose", &["sheets", "wall mazes", "Pacman", "line art", "Moving AI"]),
        ("ragged", &[":2:4", "3 cells", "4 wide"]),
        ("sides-differ", &["the front has 3 rows and the back has 4"]),
        ("start-on-back", &[":5:4", "must be on the front"]),
        ("three-blocks", &[":9:1", "a sheet has two sides"]),
        ("two-exits", &[":6:4", "line 1, column 4"]),
        ("two-starts", &[":2:1", "line 1, column 4"]),
        ("typo", &[":6:2", "`x`"]),
        ("typo-in-first-row", &[":1:3", "`x`"]),
        ("walls-huge", &[":1:1", "25,000,000"]),
        ("walls-no-header", &["the size line is missing"]),
        ("walls-zero", &[":1:1", "at least 1 row"]),
    ];
    assert_eq!(refusals.len(), files_in("tests/cases/bad").count());
    for (name, phrases) in refusals {
        let file = format!("bad/{name}");
        let output = solve_case(&[&file]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.stdout.is_empty() && said.contains(&file), "{said}");
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
    }
}

#[test]
fn a_form_that_cannot_be_read_is_refused_with_what_would_settle_it() {
    let refusals: [(&str, &[&str]); _] = [
        ("01-header-ends.txt", &[":2:1", "--from 1,1 --to 5,7"]),
        ("own-letters.txt", &["`B` ×26", "`*` ×1", "--wall-char", "--start-char", "--end-char"]),
        ("wall-coordinates.txt", &["a list of coordinates", "no line names a wall"]),
        ("weights.txt", &["not walls and floor", "--terrain numbers"]),
        ("table-of-exits.csv", &["tables of each square's walls"]),
        ("table-of-walls.num", &["tables of each square's walls"]),
        ("01.csv --to 6,4", &["--to 6,4 lies outside", "would fit as x,y", "4,6"]),
        ("01.csv --format hex --from 0,0 --to 0,1", &["disagree"]),
        ("01.csv --format drawing", &["there is no line drawing"]),
    ];
    for (arguments, phrases) in refusals {
        let output = solve_case(&Vec::from_iter(format!("wild/{arguments}").split(' ')));
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{said}");
    }
}

#[test]
fn the_options_that_a_question_prints_work_when_they_are_pasted() {
    let mut pasted = 0;
    for file in files_in("tests/cases/wild").chain(files_in("tests/cases/doubt")) {
        let file = file.to_str().unwrap();
        let said = String::from_utf8(solve_case(&[file]).stderr).unwrap();
        for options in said.lines().filter(|line| line.starts_with("  --") && !line.contains("-->"))
        {
            let options = shell_words::split(options).unwrap();
            let arguments: Vec<_> =
                [file].into_iter().chain(options.iter().map(String::as_str)).collect();
            assert_ne!(solve_case(&arguments).status.code(), Some(2), "{arguments:?}");
            pasted += 1;
        }
    }
    assert!(pasted >= 30);
}

#[test]
fn prompt_reads_a_wall_list_as_the_assignment_says() {
    let mut command = cargo_bin_cmd!("mazetui");
    command.current_dir(root().join("tests/cases/doubt")).arg("prompt");
    let output = command.write_stdin("counts-from-one.txt\noff\n").output().unwrap();
    assert!(
        output.status.success() && String::from_utf8(output.stderr).unwrap().contains("skipped")
    );
}

#[test]
fn a_verb_that_is_no_command_says_what_to_type() {
    for (arguments, advice) in [
        (["play", "example3"], "`mazetui example3 --play`"),
        (["edit", "my-maze.txt"], "`mazetui my-maze.txt` and press 3"),
        (["play", "my maze"], "`mazetui FILE --play`"),
    ] {
        let output = cargo_bin_cmd!("mazetui").args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(advice), "{arguments:?}");
    }
}

#[test]
fn every_maze_in_the_page_on_formats_is_read_as_its_fence_says() {
    let page = fs::read_to_string(root().join("docs/formats.md")).unwrap();
    let examples: Vec<_> = fenced_blocks(&page)
        .filter_map(|(info, text)| Some((info.strip_prefix("text ")?, text)))
        .collect();
    assert!(examples.len() >= 9);
    for (info, text) in examples {
        let reading =
            mazetui::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let maze = reading.maze();
        let steps = mazetui::solve(maze, mazetui::Knocking::Off).unwrap().steps();
        let found = format!("{:?} {}x{} steps={steps}", maze.kind(), maze.rows(), maze.cols());
        assert_eq!(found.to_lowercase(), info, "{text}");
    }
}

/// Runs each `$ ` line of each `console` block in a shell, and compares standard output.
#[cfg(unix)]
#[test]
fn every_console_example_in_the_docs_prints_what_it_shows() {
    let binary = Path::new(env!("CARGO_BIN_EXE_mazetui"));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let pages = files_in("docs").filter(|page| page.extension().is_some_and(|it| it == "md"));
    let mut commands = 0;
    for page in pages.chain([root().join("README.md")]) {
        let scratch = tempfile::tempdir().unwrap();
        fs::create_dir(scratch.path().join("mazes")).unwrap();
        for maze in files_in("mazes") {
            fs::copy(&maze, scratch.path().join("mazes").join(maze.file_name().unwrap())).unwrap();
        }
        let text = fs::read_to_string(&page).unwrap();
        for (_, block) in fenced_blocks(&text).filter(|&(info, _)| info == "console") {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = std::process::Command::new("sh");
                shell.args(["-c", command]).current_dir(&scratch).env("PATH", &path);
                let output = shell.output().unwrap();
                let said = String::from_utf8_lossy(&output.stderr);
                let context = format!("{}: {command}\n{said}", page.display());
                assert_eq!(
                    String::from_utf8_lossy(&output.stdout).trim_end(),
                    shown.trim_end(),
                    "{context}"
                );
                assert!(!shown.trim().is_empty() || output.status.success(), "{context}");
                commands += 1;
            }
        }
    }
    assert!(commands >= 10);
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(root().join(folder)).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

/// The info string and the text of each fenced block of a Markdown page.
fn fenced_blocks(page: &str) -> impl Iterator<Item = (&str, String)> {
    let mut lines = page.lines();
    std::iter::from_fn(move || {
        let info = lines.find_map(|line| line.strip_prefix("```"))?;
        let inside = lines.by_ref().take_while(|&line| line != "```");
        Some((info, inside.flat_map(|line| [line, "\n"]).collect()))
    })
}
