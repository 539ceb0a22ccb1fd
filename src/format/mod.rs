//! Text to maze and back: one file a format.

mod comments;
mod ends;
mod error;
mod lines;
mod reading;
mod walls;
mod warning;
mod write;

pub(crate) use comments::Comments;
pub(crate) use ends::Ends;
pub(crate) use error::Mark;
pub use error::ReadError;
pub(crate) use reading::Loss;
pub use reading::Reading;
pub use warning::Warning;
pub(crate) use write::{Unwritable, write};

use crate::maze::{Cell, Kind, Maze, Pos, Size};
use crate::progress::Progress;
use lines::Lines;
use reading::Context;

/// Reads a maze.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, Ends::default(), &Progress::default())
}

/// [`read`], with progress and with ends that replace the file's own.
pub(crate) fn read_with(
    bytes: &[u8],
    ends: Ends,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let mut context = Context::new(ends, progress);
    let mut lines = Lines::new(&text);
    let first = lines
        .find(|line| !line.is_blank() && !line.is_comment())
        .ok_or_else(|| ReadError::new("the file is empty"))?;
    if let Some(size) = walls::SizeLine::parse(first) {
        let maze = walls::read(size, lines, &mut context)?;
        return context.finish(maze);
    }
    let rows: Vec<_> = [first].into_iter().chain(lines).filter(|line| !line.is_comment()).collect();
    let sides: Vec<_> = rows.split(|row| row.is_blank()).filter(|side| !side.is_empty()).collect();
    let kind = if sides.len() == 1 { Kind::Grid } else { Kind::Sheet };
    let size = Size::new(sides[0].len(), first.text.len());
    let mut maze = Maze::blank(kind, size).map_err(ReadError::new)?;
    for (&side, rows) in kind.sides().iter().zip(sides) {
        for (row, line) in rows.iter().enumerate().take(size.rows) {
            for (col, byte) in line.text.bytes().enumerate().take(size.cols) {
                let cell = Cell { side, pos: Pos::new(row, col) };
                match byte {
                    b'.' => {}
                    b'#' => maze.set_solid(cell, true),
                    b'S' => maze.set_start(cell.pos),
                    b'E' => maze.set_ends(vec![cell]),
                    _ => return Err(line.error_at(col, "this is no maze character", "")),
                }
            }
        }
    }
    context.finish(maze)
}
