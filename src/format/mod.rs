//! Text to maze and back: one file a format.
//!
//! [`decode`] turns bytes into plain text, [`detect`] finds where the maze begins and which reader
//! it is for, and that reader either accounts for every line or fails. Nothing is guessed in
//! silence: what is skipped or assumed gives a [`Warning`], and what could be read in two ways
//! gives a [`ReadError`] that names both.

mod canvas;
mod cells;
mod comments;
mod decode;
mod detect;
mod ends;
mod error;
mod fields;
mod landmarks;
mod legend;
mod line_art;
mod lines;
mod looks;
mod moving_ai;
mod quoted;
mod reading;
#[cfg(test)]
mod tests;
mod walls;
mod warning;
mod write;

pub(crate) use comments::Comments;
pub(crate) use decode::decode;
pub(crate) use ends::Ends;
pub(crate) use error::Mark;
pub use error::ReadError;
pub(crate) use reading::Loss;
pub use reading::Reading;
pub use warning::Warning;
pub(crate) use write::{Unwritable, write};

use crate::progress::Progress;
use detect::Format;
use reading::Context;

/// Reads a maze in any format that mazetui knows, telling which from the content.
///
/// The formats are folding sheets, wall lists, text grids, Pacman layouts, line art and Moving AI
/// maps, in UTF-8, UTF-16 or Latin-1 and with any line ends.
///
/// ```
/// use mazetui::Kind;
///
/// assert_eq!(mazetui::read(b"S..\n\nE..")?.maze().kind(), Kind::Sheet);
///
/// let reading = mazetui::read(b"Week 5\r\n2,2\r\n0,0,e\r\n")?;
/// assert_eq!(reading.maze().kind(), Kind::Walls);
/// assert_eq!(reading.warnings()[0].to_string(), "line 1: skipped the title `Week 5`");
/// # Ok::<(), mazetui::ReadError>(())
/// ```
///
/// # Errors
///
/// If the bytes hold no maze, a damaged one, one that can be read in two ways, or one that is
/// past the limits on size.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, Ends::default(), &Progress::default())
}

/// [`read`], with progress and with ends that replace the file's own.
pub(crate) fn read_with(
    bytes: &[u8],
    ends: Ends,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let mut context = Context::new(ends, progress, text.len());
    let maze = if let Some(lists) = quoted::find(&text)? {
        quoted::read(lists, &mut context)?
    } else {
        match detect::detect(&text, &mut context)? {
            (Format::Walls(size_line), lines) => walls::read(size_line, lines, &mut context)?,
            (Format::Cells(size_line), lines) => cells::read(size_line, lines, &mut context)?,
            (Format::LineArt, lines) => line_art::read(lines, &mut context)?,
            (Format::MovingAi, lines) => moving_ai::read(lines, &mut context)?,
        }
    };
    context.finish(maze)
}
