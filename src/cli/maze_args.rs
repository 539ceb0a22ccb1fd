//! The arguments that name a maze, and opening it for a command.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::Failure;
use super::meter::with_progress;
use crate::format::Ends;
use crate::input::{self, LoadError, Loaded, Source};
use crate::maze::Pos;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct EndArgs {
    /// Start here, counting from 0 (on a sheet, a cell of the front)
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    from: Option<Pos>,
    /// End here, counting from 0 (on a sheet, a cell of the front)
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    to: Option<Pos>,
}

impl EndArgs {
    pub(super) fn ends(&self) -> Ends {
        Ends { from: self.from, to: self.to }
    }
}

/// Reads `2,15`, and also `(2, 15)`, which is how mazetui shows a cell.
fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    text.trim_matches(['(', ')', ' '])
        .split_once(',')
        .and_then(|(row, col)| Some(Pos::new(number(row)?, number(col)?)))
        .ok_or("a cell is a row and a column, counted from 0, such as 2,15")
}

/// Loads a maze, and prints its warnings to standard error.
pub(super) fn open(file: &Path, ends: Ends) -> Result<Loaded, Failure> {
    let source = Source::resolve(file);
    let name = source.name();
    let load = |progress: &Progress| input::load(&source, ends, progress);
    // A bar would draw over a maze that is being typed or pasted.
    let loaded = if source == Source::Stdin && io::stdin().is_terminal() {
        load(&Progress::default())?
    } else {
        with_progress(&format!("reading {name}"), load)?
    };
    for warning in &loaded.warnings {
        tell(&format!("warning: {name}: {warning}\n"));
    }
    Ok(loaded)
}

/// Writes to standard error. If that is closed, the answers are still worth giving.
pub(super) fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Message(error.to_string())
    }
}
