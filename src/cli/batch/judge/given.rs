//! Somebody's own mazes, as cases for `judge --maze`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::Options;
use crate::cli::Failure;
use crate::cli::maze_args::{open, tell};
use crate::format::{ReadOptions, decode_text};
use crate::input::Source;
use crate::judge::{Case, mentions};
use crate::maze::{Kind, Knocking, Penalty};

/// Each maze at each penalty, with its name. A sheet has no penalty unless the solver takes one.
pub(super) fn cases(
    files: &[PathBuf],
    options: &Options,
    command: &[OsString],
) -> Result<Vec<(String, Case)>, Failure> {
    let (given, takes_penalty) = (options.penalties(), mentions(command, "{penalty}"));
    let mut cases = Vec::new();
    for file in files {
        let loaded = open(file, ReadOptions::default())?;
        let name = loaded.source.name();
        let case = Case::given(loaded.maze, &text_of(&loaded.source, file), options.bad_lines)
            .map_err(|unfit| Failure::new(format!("{name}: {unfit}")))?;
        let penalties = match case.maze.kind() {
            Kind::Sheet if given.is_empty() || !takes_penalty => vec![Knocking::Off],
            _ if given.is_empty() => {
                [0, 5, 15].map(|it| Knocking::On(Penalty::saturating(it))).into()
            }
            _ => given.clone(),
        };
        if case.maze.kind() == Kind::Sheet && !given.is_empty() && !takes_penalty {
            tell(&format!("warning: {name}: a sheet gets no penalty without {{penalty}}\n"));
        }
        let name = loaded.source.argument();
        cases.extend(
            penalties.into_iter().map(|it| (name.to_string(), case.clone().with_knocking(it))),
        );
    }
    Ok(cases)
}

/// The text of a maze that has been loaded, or nothing if that cannot be read a second time.
fn text_of(source: &Source, file: &Path) -> String {
    match source {
        Source::Bundled(maze) => maze.text.to_owned(),
        Source::File(_) if file.is_file() => {
            decode_text(&fs::read(file).unwrap_or_default()).into_owned()
        }
        Source::File(_) | Source::Stdin => String::new(),
    }
}
