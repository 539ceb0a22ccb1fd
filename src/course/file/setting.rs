//! The maze, the algorithm and the penalty of a page.

use std::ops::Range;
use std::sync::Arc;

use toml::{Spanned, Value};

use super::{Fault, PageFile, fault};
use crate::format;
use crate::input::BUNDLED;
use crate::maze::{Knocking, Maze};
use crate::quiz::{Setting, Unfit};
use crate::search::Algorithm;

/// The maze, the algorithm and the penalty stay as they were on the page before, unless given.
pub(super) fn setting(
    page: &Spanned<PageFile>,
    before: Option<&Setting>,
    source: &str,
) -> Result<Setting, Fault> {
    let PageFile { maze, algorithm, penalty, .. } = page.get_ref();
    let maze = match (maze, before) {
        (Some(text), _) => Arc::new(read_maze(text, source)?),
        (None, Some(before)) => Arc::clone(&before.maze),
        (None, None) => return Err(fault(page, "the first page needs a maze")),
    };
    let algorithm = match algorithm {
        Some(name) => name.get_ref().parse().map_err(|error| fault(name, error))?,
        None => before.map_or(Algorithm::default(), |before| before.algorithm),
    };
    let knocking = match penalty {
        Some(value) => {
            let text = match value.get_ref() {
                Value::Integer(number) => number.to_string(),
                other => other.as_str().unwrap_or_default().to_owned(),
            };
            text.parse().map_err(|error| fault(value, format_args!("{error}, or \"off\"")))?
        }
        None => before.map_or(Knocking::Off, |before| before.knocking),
    };
    Ok(Setting { maze, knocking, algorithm })
}

fn read_maze(value: &Spanned<String>, source: &str) -> Result<Maze, Fault> {
    let bundled = BUNDLED.iter().find(|maze| maze.name == value.get_ref());
    let text = bundled.map_or(value.get_ref().as_str(), |maze| maze.text);
    let reading = format::read(text.as_bytes()).map_err(|error| match text.contains('\n') {
        true => Fault(
            span_of_line(value, error.line(), source),
            format!("in the maze: {}", error.message()),
        ),
        false => {
            fault(value, "this is neither a maze that is written out nor the name of a bundled one")
        }
    })?;
    // Nobody would see a warning, and the learner would get another maze than the teacher meant.
    if let Some(warning) = reading.warnings().first() {
        return Err(Fault(
            span_of_line(value, Some(warning.line()), source),
            format!("in the maze: {}", warning.message()),
        ));
    }
    let maze = reading.into_maze();
    Unfit::check_maze(&maze).map_err(|error| fault(value, error))?;
    Ok(maze)
}

/// Where a line of a string stands in the file. TOML drops a line break after the opening quotes.
fn span_of_line(value: &Spanned<String>, line: Option<usize>, source: &str) -> Range<usize> {
    let (span, written) = (value.span(), &source[value.span()]);
    let is_bare = written.lines().next().is_some_and(|first| first.len() == 3);
    let skipped = line.map_or(0, |line| (line + usize::from(is_bare)).saturating_sub(1));
    let offset: usize = written.split_inclusive('\n').take(skipped).map(str::len).sum();
    span.start + offset..span.end
}
