//! The readers and the writer, through [`read`] and [`write`].

mod forms;
mod messy;
mod refusals;
mod round_trip;

use super::{Comments, Loss, ReadError, ReadOptions, Reading, read, read_with, write};
use crate::maze::{Maze, Pos};
use crate::progress::Progress;

#[track_caller]
fn reading(text: &str) -> Reading {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn read_between(
    text: &str,
    from: Option<(usize, usize)>,
    to: Option<(usize, usize)>,
) -> Result<Reading, ReadError> {
    let pos = |(row, col)| Pos::new(row, col);
    read_with(
        text.as_bytes(),
        ReadOptions { from: from.map(pos), to: to.map(pos) },
        &Progress::default(),
    )
}

/// The maze as mazetui writes it, with `/` for each line end.
fn plain(maze: &Maze) -> String {
    write(maze, &Comments::default()).unwrap().trim_end().replace('\n', "/")
}
