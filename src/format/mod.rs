//! Bytes to maze and back.
//!
//! [`text`] turns bytes into plain text, [`detect`] finds where the maze begins, and one of the
//! [`readers`] either accounts for every line or fails. Nothing is guessed in silence: what is
//! skipped or assumed gives a [`Warning`], and what could be read in two ways gives a
//! [`ReadError`] that names both.

mod cells;
mod comments;
mod context;
mod detect;
mod ends;
mod error;
mod options;
mod readers;
mod reading;
#[cfg(test)]
mod tests;
mod text;
mod warning;
mod write;

pub(crate) use comments::Comments;
pub use error::ReadError;
pub(crate) use error::{Mark, Remedy, and_list};
pub(crate) use options::{CharSet, Format, ReadOptions, Setting};
pub(crate) use reading::Loss;
pub use reading::Reading;
#[allow(unused_imports)]
pub(crate) use text::decode::{decode, decode_text};
pub use warning::Warning;
pub use write::WriteError;
pub(crate) use write::{Unwritable, write};

use crate::progress::Progress;

/// Reads a maze in any format that mazetui knows, telling which from the content.
///
/// The formats are folding sheets, wall lists, grids of any two characters, matrices of 0 and 1,
/// line drawings, hex digits, Pacman layouts, Moving AI maps and PNG images. Text may be in any
/// common encoding, with any line ends.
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
    read_with(bytes, ReadOptions::default(), &Progress::default())
}

/// [`read`], with options and progress.
pub(crate) fn read_with(
    bytes: &[u8],
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let options = options.with_plain_chars();
    options.check()?;
    match options.format {
        None if readers::png::has_signature(bytes) => readers::png::read(bytes, options, progress),
        Some(Format::Png) => readers::png::read(bytes, options, progress),
        _ => readers::read_text(&decode(bytes)?, options, progress),
    }
}

/// Fails if the first few kilobytes of a file show that it holds no maze, whatever follows.
pub(crate) fn check_beginning(bytes: &[u8]) -> Result<(), ReadError> {
    if readers::png::has_signature(bytes) {
        readers::png::check_size(bytes)
    } else {
        decode(bytes).map(drop)
    }
}
