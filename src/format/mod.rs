//! Bytes to maze and back.
//!
//! ```text
//! bytes ─ decode ─▶ text ─ find ─▶ rows ─ split ─▶ tokens ─ interpret ─▶ maze
//! ```
//!
//! [`text`] decodes. [`find`] tells the rows of a maze from the text around them. [`split`] knows
//! syntax and no meaning, and [`interpret`] knows meaning and no syntax. Wall lists, drawings and
//! the named formats have one of the [`readers`] each.
//!
//! No step guesses. One that sees several plausible readings stops, and names the options that
//! choose each. [`question`] tries those options, so that only readings which work are offered.

mod comments;
mod context;
mod error;
mod find;
mod grid;
mod interpret;
mod options;
mod prices;
mod question;
mod readers;
mod reading;
mod split;
mod surroundings;
#[cfg(test)]
mod tests;
mod text;
mod warning;
mod write;

pub use error::{Choice, ReadError};
#[cfg(feature = "cli")]
pub(crate) use options::CharSet;
pub use options::{Blanks, Format, ReadOptions};
#[cfg(feature = "cli")]
pub(crate) use prices::Prices;
pub use reading::Reading;
pub(crate) use text::decode::decode_text;
pub use warning::Warning;
pub use write::WriteError;
#[cfg(feature = "screen")]
pub(crate) use write::write_as_grid;
#[cfg(feature = "screen")]
pub(crate) use {comments::Comments, error::Mark, reading::Loss, write::Unwritable, write::write};

use crate::progress::Progress;

/// Reads a maze in any format that mazetui knows, telling which from the content.
///
/// The formats are folding sheets, wall lists, grids, tables, nested lists, line drawings, hex
/// digits, Pacman layouts, Moving AI maps and PNG images. Text is UTF-8, or what its byte-order
/// mark says, with any line ends.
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
/// If the bytes hold no maze, a damaged one, or one that is past the limits on size. Also if they
/// leave something open, such as where the ends are. The error then has
/// [`choices`](ReadError::choices), and [`ReadOptions`] says what is meant.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    ReadOptions::default().read(bytes)
}

impl ReadOptions {
    /// [`read`] with these options.
    ///
    /// # Errors
    ///
    /// As for [`read`], and if the options do not fit the maze.
    pub fn read(self, bytes: &[u8]) -> Result<Reading, ReadError> {
        read_with(bytes, self, &Progress::default())
    }
}

/// [`read`], with options and progress.
pub(crate) fn read_with(
    bytes: &[u8],
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let options = options.with_plain_chars();
    options.check().map_err(ReadError::new)?;
    if options.format.map_or(readers::png::has_signature(bytes), |format| format == Format::Png) {
        let image = readers::png::Image::decode(bytes, progress)?;
        return question::settle(options, progress, &|options| image.read(options, progress));
    }
    let text = plain_text(bytes)?;
    question::settle(options, progress, &|options| readers::read_text(&text, options, progress))
}

/// Decodes a text that somebody may have typed, and undoes what a word processor did to it.
pub(crate) fn plain_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, ReadError> {
    let text = decode_text(bytes);
    if let Some(cause) = text::decode::why_binary(bytes, &text) {
        let help = "a maze is text or a PNG image; if this is text, save it as UTF-8";
        return Err(ReadError::new(cause).with_help(help));
    }
    Ok(text::typography::plain(text))
}

/// Fails if the first few kilobytes of a file show that it holds no maze, whatever follows.
#[cfg_attr(not(feature = "screen"), expect(dead_code, reason = "only reading a file needs it"))]
pub(crate) fn check_beginning(bytes: &[u8]) -> Result<(), ReadError> {
    if readers::png::has_signature(bytes) {
        readers::png::check_size(bytes)
    } else {
        plain_text(bytes).map(drop)
    }
}
