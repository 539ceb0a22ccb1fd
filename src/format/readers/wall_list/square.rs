//! One square's line, read with care for why it may be wrong.

use std::fmt::{self, Display};

use crate::format::error::Quoted;
use crate::format::text::fields::{is_separator, number, split_field};
use crate::maze::{Dir, Pos, Size};

/// For each byte, the [`Dir::bit`] that it names, or 0.
const LETTER_BITS: [u8; 256] = {
    let mut bits = [0; 256];
    let mut index = 0;
    while index < Dir::ALL.len() {
        let dir = Dir::ALL[index];
        bits[dir.letter() as usize] = dir.bit();
        bits[dir.letter().to_ascii_lowercase() as usize] = dir.bit();
        index += 1;
    }
    bits
};

pub(super) fn letter_bit(byte: u8) -> u8 {
    LETTER_BITS[usize::from(byte)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub(super) pos: Pos,
    /// The [`Dir::bit`]s of the sides that the line lists.
    pub(super) sides: u8,
}

/// The line up to its comment, and the comment, which begins with `//` or `#`.
pub(super) fn split_comment(line: &str) -> (&str, &str) {
    let bytes = line.as_bytes();
    let begins_comment = |&at: &usize| bytes[at] == b'#' || bytes.get(at + 1) == Some(&b'/');
    let start = memchr::memchr2_iter(b'#', b'/', bytes).find(begins_comment);
    line.split_at(start.unwrap_or(line.len()))
}

/// The square of a line, wherever it lies.
pub(super) fn parse(line: &str) -> Option<Square> {
    parse_from(0, split_comment(line).0, Size::new(usize::MAX, usize::MAX)).ok()
}

/// The square of a line without its comment, where rows and columns count from `base`.
pub(super) fn parse_from(base: usize, text: &str, size: Size) -> Result<Square, SquareError<'_>> {
    let (row, rest) = split_field(text);
    let (col, letters) = split_field(rest);
    let pos = Pos::new(
        coordinate("row", row, base, size.rows)?,
        coordinate("column", col, base, size.cols)?,
    );
    let mut sides = 0;
    for (offset, byte) in letters.bytes().enumerate() {
        match letter_bit(byte) {
            0 if !is_separator(byte) => {
                return Err(SquareError::Letter(
                    &letters[offset..letters.ceil_char_boundary(offset + 1)],
                ));
            }
            bit => sides |= bit,
        }
    }
    Ok(Square { pos, sides })
}

fn coordinate<'a>(
    axis: &'static str,
    field: &'a str,
    base: usize,
    count: usize,
) -> Result<usize, SquareError<'a>> {
    match number(field) {
        Some(index) if index.wrapping_sub(base) < count => Ok(index - base),
        None if field.is_empty() => Err(SquareError::Missing { axis }),
        None if field.strip_prefix('-').and_then(number).is_none() => {
            Err(SquareError::NoNumber { axis, field })
        }
        _ => Err(SquareError::OutOfRange { axis, field, base, count }),
    }
}

/// Why a line is skipped. It borrows the line, and is put into words only if it is shown.
pub(super) enum SquareError<'a> {
    Missing { axis: &'static str },
    NoNumber { axis: &'static str, field: &'a str },
    OutOfRange { axis: &'static str, field: &'a str, base: usize, count: usize },
    Letter(&'a str),
}

impl Display for SquareError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Missing { axis } => write!(f, "the {axis} is missing from `row col LETTERS`"),
            Self::NoNumber { axis, field } => {
                write!(f, "the {axis} {} is not a whole number", Quoted(field))
            }
            Self::OutOfRange { axis, field, base, count } => {
                write!(f, "{axis} {field:.24} is out of range ({base} to {})", count - 1 + base)
            }
            Self::Letter(letter) => write!(f, "{} is not one of N, S, E, W", Quoted(letter)),
        }
    }
}
