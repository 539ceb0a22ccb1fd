//! A solver that is somebody's program, and how it gets a case.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::case::Case;
use super::launcher::Launcher;
use super::run::{Abort, Limits, Run, Solver};
use crate::maze::Kind;

/// A command line in which `{file}` and `{penalty}` stand for the case.
pub(crate) struct Program<'a> {
    launcher: &'a Launcher,
    command: &'a [OsString],
    /// Where it runs, if not in the current folder.
    home: Option<&'a Path>,
    /// Where the maze's file is.
    scratch: TempDir,
}

impl<'a> Program<'a> {
    pub(crate) fn new(
        launcher: &'a Launcher,
        command: &'a [OsString],
        home: Option<&'a Path>,
    ) -> io::Result<Self> {
        let scratch = tempfile::Builder::new().prefix("mazetui").tempdir()?;
        Ok(Self { launcher, command, home, scratch })
    }
}

/// Whether a word of `command` holds `{file}` or `{penalty}`.
pub(crate) fn mentions(command: &[OsString], placeholder: &str) -> bool {
    command.iter().any(|it| it.to_str().is_some_and(|it| it.contains(placeholder)))
}

impl Solver for Program<'_> {
    /// What its arguments do not give the program, its standard input does.
    fn run(&mut self, case: &Case, limits: Limits) -> Result<Run, Abort> {
        let (text, penalty) = (case.to_string(), case.knocking.to_string());
        let path = self.scratch.path().join("maze.txt");
        fs::write(&path, &text)?;
        let path = path.to_string_lossy();
        // A file, so that a solver that reads none of its input holds nothing up.
        let mut input = tempfile::tempfile()?;
        let is_sheet = case.maze.kind() == Kind::Sheet;
        if !mentions(self.command, "{file}") {
            write!(input, "{}", if is_sheet { text } else { format!("{path}\n") })?;
        }
        if !mentions(self.command, "{penalty}") && !is_sheet {
            writeln!(input, "{penalty}")?;
        }
        input.rewind()?;

        let mut words = self.command.iter().map(|word| match word.to_str() {
            Some(word) => word.replace("{penalty}", &penalty).replace("{file}", &path).into(),
            None => word.clone(),
        });
        let mut program = PathBuf::from(words.next().unwrap_or_default());
        // Windows would look for `./solver` in the current folder, and not in the program's own.
        if let Some(home) = self.home.filter(|_| cfg!(windows) && program.components().count() > 1)
        {
            program = home.join(program);
        }
        let mut command = Command::new(program);
        command.args(words).stdin(input);
        if let Some(home) = self.home {
            command.current_dir(home);
        }
        self.launcher.run(command, limits)
    }
}
