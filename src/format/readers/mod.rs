//! The table of readers, with one file or folder a reader.

mod grid;
pub(super) mod line_art;
pub(super) mod moving_ai;
mod quoted;
pub(super) mod wall_list;

use super::context::Context;
use super::detect::{self, Start};
use super::{ReadError, ReadOptions, Reading};
use crate::maze::Maze;
use crate::progress::Progress;

/// What a reader is given.
struct Input<'a> {
    text: &'a str,
    start: Result<Start<'a>, ReadError>,
}

/// A reader's maze, or `None` if the text is not in its format.
type Outcome = Result<Option<Maze>, ReadError>;

type Reader = for<'a> fn(&Input<'a>, &mut Context<'a>) -> Outcome;

/// The first reader that recognises a text reads it.
const READERS: [Reader; 5] =
    [quoted::read, wall_list::read, grid::read, line_art::read, moving_ai::read];

pub(super) fn read_text(
    text: &str,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let input = Input { text, start: detect::find_start(text) };
    for read in READERS {
        let mut context = Context::new(options, progress, text.len());
        if let Some(maze) = read(&input, &mut context)? {
            return context.finish(maze);
        }
    }
    Err(input.start.err().unwrap_or_else(|| ReadError::new("there is no maze in this file")))
}
