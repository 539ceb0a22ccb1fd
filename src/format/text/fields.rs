//! Lines that hold numbers and words between separators.

use crate::format::ReadError;
use crate::format::text::lines::Line;
use crate::maze::{Kind, Maze, Size, SizeError};

/// Whether `byte` parts two fields. Quotes do, because spreadsheets put them around fields.
pub(in crate::format) const fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'"') || byte.is_ascii_whitespace()
}

/// The first field of `text`, which is empty if there is none, and what follows it.
pub(in crate::format) fn split_field(text: &str) -> (&str, &str) {
    let text = &text[text.bytes().take_while(|&byte| is_separator(byte)).count()..];
    text.split_at(text.bytes().take_while(|&byte| !is_separator(byte)).count())
}

/// The fields of a line that has exactly two.
pub(in crate::format) fn pair(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = split_field(text);
    let (second, rest) = split_field(rest);
    (!second.is_empty() && split_field(rest).0.is_empty()).then_some((first, second))
}

/// A whole number. One that overflows becomes the largest, which is past every limit.
pub(in crate::format) fn number(field: &str) -> Option<usize> {
    let append = |number: usize, byte: u8| {
        let digit = byte.is_ascii_digit().then(|| usize::from(byte - b'0'))?;
        Some(number.saturating_mul(10).saturating_add(digit))
    };
    field.bytes().try_fold(0, append).filter(|_| !field.is_empty())
}

/// A line `rows cols`.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct SizeLine<'a> {
    pub(in crate::format) line: Line<'a>,
    pub(in crate::format) size: Size,
}

impl<'a> SizeLine<'a> {
    pub(in crate::format) fn parse(line: Line<'a>) -> Option<Self> {
        let (rows, cols) = pair(line.text)?;
        Some(Self { line, size: Size::new(number(rows)?, number(cols)?) })
    }

    /// Refuses a size that no kind of maze may have.
    pub(in crate::format) fn check(self) -> Result<(), ReadError> {
        let admitted = Kind::Sheet.admits(self.size).or_else(|_| Kind::Grid.admits(self.size));
        admitted.map_err(|error| self.refusal(error))
    }

    /// A maze of this size with no walls yet, unless the size is past the limits.
    pub(in crate::format) fn blank(self, kind: Kind) -> Result<Maze, ReadError> {
        Maze::blank(kind, self.size).map_err(|error| self.refusal(error))
    }

    fn refusal(self, error: SizeError) -> ReadError {
        self.line.error(error, "the size is given here")
    }
}
