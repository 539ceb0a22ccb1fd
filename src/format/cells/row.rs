//! One row of a maze, and how its text divides into cells.

use std::convert::Infallible;
use std::fmt::Display;
use std::ops::Range;

use super::is_usual_floor;
use crate::format::text::lines::Line;
use crate::format::{Mark, ReadError};
use crate::maze::{Kind, Maze, Size};

/// The cell that stands for a field of several characters, such as `12`.
pub(crate) const LONG_FIELD: char = '\u{fffc}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// Every n-th character is a cell.
    Stride(usize),
    /// White space, a comma or a semicolon parts the cells, which may be in quotes.
    Fields,
    /// Each field between two such bytes is a cell, and an empty one is a space.
    Table(u8),
    /// Each run of this many characters is one cell, such as `██` or `S `.
    Wide(usize),
}

impl Split {
    pub(crate) const PACKED: Self = Self::Stride(1);
}

/// The cells of one row, and where in a line they stand.
#[derive(Clone, Debug)]
pub(crate) struct Row<'a> {
    pub(crate) line: Line<'a>,
    pub(crate) span: Range<usize>,
    pub(crate) split: Split,
}

impl<'a> Row<'a> {
    pub(crate) fn new(line: Line<'a>, span: Range<usize>) -> Self {
        Self { line, span, split: Split::PACKED }
    }

    /// All of a line but the white space at its ends.
    pub(crate) fn of_line(line: Line<'a>, split: Split) -> Self {
        Self { line, span: line.span(), split }
    }

    pub(crate) fn text(&self) -> &'a str {
        &self.line.text[self.span.clone()]
    }

    pub(crate) fn line_number(&self) -> usize {
        self.line.narrow(self.span.start).0.number
    }

    pub(crate) fn width(&self) -> usize {
        let mut width = 0;
        match self.split {
            Split::Stride(stride) | Split::Wide(stride) => {
                width = self.text().chars().count().div_ceil(stride)
            }
            Split::Fields | Split::Table(_) => self.for_each_cell(|_| width += 1),
        }
        width
    }

    pub(crate) fn mark(&self, label: impl Display) -> Mark {
        Mark::new(self.line, self.span.clone(), label)
    }

    /// A maze of a size that the rows have shown, of which this is the first.
    pub(crate) fn blank(&self, kind: Kind, size: Size) -> Result<Maze, ReadError> {
        let label = format!("a {size} maze begins here");
        Maze::blank(kind, size).map_err(|error| ReadError::new(error).with(self.mark(label)))
    }

    /// The offset in the line of the first cell that passes `test`.
    pub(crate) fn find_cell(&self, mut test: impl FnMut(char) -> bool) -> Option<usize> {
        self.try_for_each_cell(|offset, c| if test(c) { Err(offset) } else { Ok(()) }).err()
    }

    #[inline]
    pub(crate) fn for_each_cell(&self, mut visit: impl FnMut(char)) {
        let Ok(()) = self.try_for_each_cell::<Infallible>(|_, c| {
            visit(c);
            Ok(())
        });
    }

    /// Visits each cell with its offset in the line.
    #[inline(always)]
    pub(crate) fn try_for_each_cell<E>(
        &self,
        mut visit: impl FnMut(usize, char) -> Result<(), E>,
    ) -> Result<(), E> {
        let (text, start) = (self.text(), self.span.start);
        let (text, start) = match self.split {
            Split::Fields => {
                let cells = text.trim_ascii_start();
                (
                    cells.trim_end_matches(|c| u8::try_from(c).is_ok_and(is_delimiter)),
                    start + text.len() - cells.len(),
                )
            }
            _ => (text, start),
        };
        let byte_stride = match self.split {
            Split::Fields => even_stride(text.as_bytes()),
            Split::Stride(stride) => text.is_ascii().then_some(stride),
            Split::Table(_) | Split::Wide(_) => None,
        };
        match (self.split, byte_stride) {
            (_, Some(stride)) => {
                let mut at = 0;
                while let Some(&byte) = text.as_bytes().get(at) {
                    visit(start + at, byte.into())?;
                    at += stride;
                }
                Ok(())
            }
            (Split::Stride(stride), None) => {
                text.char_indices().step_by(stride).try_for_each(|(at, c)| visit(start + at, c))
            }
            (Split::Table(delimiter), None) => table_fields(text, delimiter)
                .try_for_each(|span| visit(start + span.start, table_cell(&text[span]))),
            (Split::Wide(width), None) => {
                wide_cells(text, width).try_for_each(|(at, c)| visit(start + at, c))
            }
            (Split::Fields, None) => {
                let (mut at, mut after_comma) = (0, true);
                while let Some(&byte) = text.as_bytes().get(at) {
                    if !is_delimiter(byte) {
                        let (cell, length) = first_field(&text[at..]);
                        visit(start + at, cell)?;
                        (at, after_comma) = (at + length, false);
                        continue;
                    }
                    // Between two commas lies a spreadsheet's empty cell, which must not vanish.
                    if is_comma(byte) && std::mem::replace(&mut after_comma, true) {
                        visit(start + at, ',')?;
                    }
                    at += 1;
                }
                Ok(())
            }
        }
    }

    /// The field at `offset`, as it is written.
    pub(crate) fn field_at(&self, offset: usize) -> &'a str {
        let text = &self.line.text[offset..self.span.end];
        match self.split {
            Split::Table(delimiter) => {
                text.split(char::from(delimiter)).next().unwrap_or(text).trim_ascii()
            }
            _ => &text[..first_field(text).1],
        }
    }

    /// The number of fields, if there are several and each is one character or a number.
    pub(crate) fn count_fields(&self) -> Option<usize> {
        let is_number = |field: &str| {
            let is_padded = matches!(field.as_bytes(), [b'0', b'0'..=b'9', ..]);
            !is_padded && field.len() < 32 && field.parse::<f64>().is_ok()
        };
        let mut count = 0;
        let row = Self { split: Split::Fields, ..self.clone() };
        row.try_for_each_cell(|offset, c| {
            count += 1;
            if c != LONG_FIELD || is_number(self.field_at(offset)) { Ok(()) } else { Err(()) }
        })
        .ok()?;
        (count > 1).then_some(count)
    }
}

/// Where each field of a table's row stands, empty or not.
pub(crate) fn table_fields(
    text: &str,
    delimiter: u8,
) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut start = 0;
    text.as_bytes().split(move |&byte| byte == delimiter).map(move |field| {
        let span = start..start + field.len();
        start = span.end + 1;
        span
    })
}

/// The cell that a field of a table stands for.
pub(crate) fn table_cell(field: &str) -> char {
    match field.trim_ascii() {
        "" | "\"\"" => ' ',
        field => match first_field(field) {
            (cell, length) if length == field.len() => cell,
            _ => LONG_FIELD,
        },
    }
}

/// Of each run of `width` characters the one that tells most, since a mark may have floor beside it.
fn wide_cells(text: &str, width: usize) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices();
    std::iter::from_fn(move || {
        chars.by_ref().take(width).min_by_key(|&(_, c)| (c == ' ', is_usual_floor(c)))
    })
}

fn is_comma(byte: u8) -> bool {
    matches!(byte, b',' | b';')
}

/// The distance between the cells of a row that a program has written, such as `0 1 0` or `0, 1, 0`.
fn even_stride(bytes: &[u8]) -> Option<usize> {
    // These tests do not stop at the first fault, which lets the compiler vectorise them.
    fn is_cell(byte: u8) -> bool {
        (b'#'..=b'~').contains(&byte) & (byte != b'\'') & (byte != b',') & (byte != b';')
    }
    match *bytes {
        [_, b',', b' ', ..] => {
            let (cells, &[last]) = bytes.as_chunks() else { return None };
            let is_even = |all, &[cell, comma, space]: &[u8; 3]| {
                all & is_cell(cell) & (comma == b',') & (space == b' ')
            };
            cells.iter().fold(is_cell(last), is_even).then_some(3)
        }
        [_, gap, ..] if is_delimiter(gap) => {
            let (cells, &[last]) = bytes.as_chunks() else { return None };
            let is_even = |all, &[cell, next]: &[u8; 2]| all & is_cell(cell) & (next == gap);
            cells.iter().fold(is_cell(last), is_even).then_some(2)
        }
        _ => None,
    }
}

fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';')
}

/// The cell that the first field of `text` stands for, and the length of the field.
fn first_field(text: &str) -> (char, usize) {
    if let &[byte, next, ..] = text.as_bytes()
        && is_delimiter(next)
        && !matches!(byte, b'"' | b'\'')
    {
        return (byte.into(), 1);
    }
    let mut chars = text.chars();
    if let (Some(open @ ('"' | '\'')), Some(c), Some(close)) =
        (chars.next(), chars.next(), chars.next())
        && open == close
    {
        return (c, c.len_utf8() + 2);
    }
    let field = &text[..text.bytes().position(is_delimiter).unwrap_or(text.len())];
    // NumPy writes 1 as `1.` or as `1.000000000000000000e+00`.
    let digit = || {
        let number = field.parse::<f32>().ok().filter(|_| field.contains(['.', 'e', 'E']))?;
        char::from_digit(number as u32, 10).filter(|_| number as u32 as f32 == number)
    };
    let cell = match field.parse::<char>() {
        Ok(c) => c,
        _ if field.eq_ignore_ascii_case("true") => '1',
        _ if field.eq_ignore_ascii_case("false") => '0',
        _ => digit().unwrap_or(LONG_FIELD),
    };
    (cell, field.len())
}
