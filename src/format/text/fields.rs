//! Lines that hold numbers and words between separators.

use crate::format::ReadError;
use crate::format::text::lines::Line;
use crate::maze::{Kind, Maze, Size, SizeError};

/// Whether `byte` parts two fields. Quotes do, because spreadsheets put them around fields.
pub(crate) const fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'"') || byte.is_ascii_whitespace()
}

/// The first field of `text`, which is empty if there is none, and what follows it.
pub(crate) fn split_field(text: &str) -> (&str, &str) {
    let text = &text[text.bytes().take_while(|&byte| is_separator(byte)).count()..];
    text.split_at(text.bytes().take_while(|&byte| !is_separator(byte)).count())
}

/// The line, unless it begins with more than a word or a number, as a long row of cells does.
pub(crate) fn with_short_first_field(text: &str) -> Option<&str> {
    let start = text.trim_ascii_start().as_bytes().get(..64);
    start.is_none_or(|start| start.iter().any(|&byte| is_separator(byte))).then_some(text)
}

/// The fields of a line that has exactly two.
pub(crate) fn pair(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = split_field(text);
    let (second, rest) = split_field(rest);
    (!second.is_empty() && split_field(rest).0.is_empty()).then_some((first, second))
}

/// A whole number. One that overflows becomes the largest, which is past every limit.
pub(crate) fn number(field: &str) -> Option<usize> {
    let append = |number: usize, byte: u8| {
        let digit = byte.is_ascii_digit().then(|| usize::from(byte - b'0'))?;
        Some(number.saturating_mul(10).saturating_add(digit))
    };
    field.bytes().try_fold(0, append).filter(|_| !field.is_empty())
}

/// A line `rows cols`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SizeLine<'a> {
    pub(crate) line: Line<'a>,
    pub(crate) size: Size,
}

impl<'a> SizeLine<'a> {
    pub(crate) fn parse(line: Line<'a>) -> Option<Self> {
        let (rows, cols) = pair(with_short_first_field(line.text)?)?;
        Some(Self { line, size: Size::new(number(rows)?, number(cols)?) })
    }

    /// Refuses a size that no kind of maze may have.
    pub(crate) fn check(self) -> Result<(), ReadError> {
        let admitted = Kind::Sheet.admits(self.size).or_else(|_| Kind::Grid.admits(self.size));
        admitted.map_err(|error| self.refusal(error))
    }

    /// A maze of this size with no walls yet, unless the size is past the limits.
    pub(crate) fn blank(self, kind: Kind) -> Result<Maze, ReadError> {
        Maze::blank(kind, self.size).map_err(|error| self.refusal(error))
    }

    fn refusal(self, error: SizeError) -> ReadError {
        self.line.error(error, "the size is given here")
    }
}

/// The numbers of a short line that has nothing else, such as `7 9`, `(1, 1)` or `5x7`.
pub(crate) fn numbers(text: &str) -> Option<Vec<usize>> {
    const LONGEST: usize = 80;
    let is_gap = |c: char| matches!(c, '(' | ')' | '×') || u8::try_from(c).is_ok_and(is_separator);
    let text =
        Some(text.trim_matches(is_gap)).filter(|text| (1..=LONGEST).contains(&text.len()))?;
    let fields: Vec<_> = match text.split_once('x') {
        Some((rows, cols)) => vec![rows.trim_ascii(), cols.trim_ascii()],
        None => text.split(is_gap).filter(|field| !field.is_empty()).collect(),
    };
    fields.into_iter().map(number).collect()
}
