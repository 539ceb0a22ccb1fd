//! No command destroys its own input, and a new maze replaces only a maze.
#![cfg(test)]

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const MAZE: &str = "2 2\n0 0 E\n";

/// A folder whose one file has been given a name that `export` would write to.
struct Folder(TempDir);

impl Folder {
    fn with(text: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("m.svg"), text).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path("m.svg")).unwrap()
    }

    fn mazetui(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazetui"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command
    }

    fn assert_refuses(&self, command: &mut Command, reason: &str) {
        let before = self.text();
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(reason), "{command:?}: {message}");
        assert_eq!((output.status.code(), self.text()), (Some(2), before));
    }
}

#[test]
fn the_output_may_not_be_an_input_under_any_name() {
    let folder = Folder::with(MAZE);
    fs::hard_link(folder.path("m.svg"), folder.path("hard.svg")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("m.svg", folder.path("soft.svg")).unwrap();
    for arguments in [
        "export m.svg -o ./m.svg",
        "export m.svg -o hard.svg",
        #[cfg(unix)]
        "export m.svg -o soft.svg",
        #[cfg(unix)]
        "export soft.svg -o m.svg",
        "judge --maze m.svg -o hard.svg -- no-such-solver",
        "judge -o m.svg -- no-such-solver ./m.svg",
    ] {
        folder.assert_refuses(&mut folder.mazetui(arguments), "which this command reads");
    }
}

#[test]
fn the_output_may_not_be_where_standard_input_comes_from() {
    let folder = Folder::with(MAZE);
    let export = || folder.mazetui("export - -o m.svg");
    let file = File::open(folder.path("m.svg")).unwrap();
    folder.assert_refuses(export().stdin(file), "overwrite standard input");

    let pipe_of = |text: &str| {
        let (reader, mut writer) = std::io::pipe().unwrap();
        std::io::Write::write_all(&mut writer, text.as_bytes()).unwrap();
        reader
    };
    folder.assert_refuses(export().stdin(pipe_of(MAZE)), "is the maze itself");
    for _ in 0..2 {
        assert!(export().stdin(pipe_of("S.E\n")).output().unwrap().status.success());
    }
}

#[test]
fn standard_output_may_not_be_added_to_an_input() {
    let folder = Folder::with(MAZE);
    let appended = || File::options().append(true).open(folder.path("m.svg")).unwrap();
    for arguments in
        ["m.svg", "solve knock4x4 m.svg", "sweep m.svg", "trace knock4x4 --check m.svg"]
    {
        folder.assert_refuses(folder.mazetui(arguments).stdout(appended()), "overwrite m.svg");
    }
    let file = File::open(folder.path("m.svg")).unwrap();
    folder.assert_refuses(folder.mazetui("solve -").stdin(file).stdout(appended()), "overwrite");

    let other = folder.mazetui("solve example3 --quiet").stdout(appended()).status();
    assert!(other.unwrap().success());
    assert_eq!(folder.text(), format!("{MAZE}20\n"));
}

#[test]
fn generate_replaces_its_own_mazes_and_other_files_only_by_force() {
    let folder = Folder::with("rows = [\"S.#\", \"..E\"]\nprint(solve(rows))\n");
    folder.assert_refuses(&mut folder.mazetui("generate walls --size 3x3 -o m.svg"), "--force");
    for arguments in [
        "walls --size 3x3 --force",
        "walls --size 3x3 --loops 100 --plain",
        "fold --size 3x5 --min-folds 1",
        "fold --size 3x5 --min-folds 1 --contest",
        "fold --size 3x5 --min-folds 1 --contest --plain",
        "walls --size 1x1",
    ] {
        let before = folder.text();
        let output = folder.mazetui(&format!("generate {arguments} --seed 7 -o m.svg")).output();
        assert!(output.unwrap().status.success(), "{arguments} over {before}");
        assert_ne!(folder.text(), before);
    }
}
