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

pub(super) fn parse(text: &str, size: Size) -> Result<Square, SquareError<'_>> {
    let (row, rest) = split_field(text);
    let (col, letters) = split_field(rest);
    let pos = Pos::new(coordinate("row", row, size.rows)?, coordinate("column", col, size.cols)?);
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
    count: usize,
) -> Result<usize, SquareError<'a>> {
    match number(field) {
        Some(index) if index < count => Ok(index),
        None if field.is_empty() => Err(SquareError::Missing { axis }),
        None if field.strip_prefix('-').and_then(number).is_none() => {
            Err(SquareError::NoNumber { axis, field })
        }
        _ => Err(SquareError::OutOfRange { axis, field, count }),
    }
}

/// Why a line is skipped. It borrows the line, and is put into words only if it is shown.
pub(super) enum SquareError<'a> {
    Missing { axis: &'static str },
    NoNumber { axis: &'static str, field: &'a str },
    OutOfRange { axis: &'static str, field: &'a str, count: usize },
    Letter(&'a str),
}

impl Display for SquareError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Missing { axis } => write!(f, "the {axis} is missing from `row col LETTERS`"),
            Self::NoNumber { axis, field } => {
                write!(f, "the {axis} {} is not a whole number", Quoted(field))
            }
            Self::OutOfRange { axis, field, count } => {
                write!(f, "{axis} {field:.24} is out of range (0 to {})", count - 1)
            }
            Self::Letter(letter) => write!(f, "{} is not one of N, S, E, W", Quoted(letter)),
        }
    }
}
