//! Numbered lines, whatever ends them.
//!
//! A reader that needs two passes clones the iterator. Nobody collects lines, because a list of
//! them can be many times the size of the file.

use std::fmt::Display;
use std::ops::Range;

use crate::format::{Mark, ReadError};

/// One line without its line end. To a reader of lists, which ignores lines, the whole text is one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    pub(crate) fn trimmed(self) -> &'a str {
        self.text.trim_ascii()
    }

    /// Where [`Line::trimmed`] stands in the line.
    pub(crate) fn span(self) -> Range<usize> {
        let end = self.text.trim_ascii_end().len();
        end - self.trimmed().len()..end
    }

    pub(crate) fn is_blank(self) -> bool {
        self.trimmed().is_empty()
    }

    /// Whether this is a `//` line, which is a comment in every format.
    pub(crate) fn is_comment(self) -> bool {
        self.trimmed().starts_with("//")
    }

    /// The single line that holds byte `offset`, and the offset in that line.
    pub(crate) fn narrow(self, offset: usize) -> (Self, usize) {
        let mut lines = Lines { rest: self.text, next_number: self.number };
        loop {
            let start = self.text.len() - lines.rest.len();
            let Some(line) = lines.next() else { return (self, offset) };
            if lines.rest.is_empty() || self.text.len() - lines.rest.len() > offset {
                return (line, (offset - start).min(line.text.len()));
            }
        }
    }

    /// Points at the character at byte `offset`, or just past the end of the line.
    pub(crate) fn mark_at(self, offset: usize, label: impl Display) -> Mark {
        Mark::new(self, offset..offset + 1, label)
    }

    /// Points at the whole line.
    pub(crate) fn mark(self, label: impl Display) -> Mark {
        Mark::new(self, self.span(), label)
    }

    pub(crate) fn error_at(
        self,
        offset: usize,
        message: impl Display,
        label: impl Display,
    ) -> ReadError {
        ReadError::new(message).with(self.mark_at(offset, label))
    }

    pub(crate) fn error(self, message: impl Display, label: impl Display) -> ReadError {
        ReadError::new(message).with(self.mark(label))
    }
}

/// The lines of a text from some point on.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    next_number: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, next_number: 1 }
    }

    /// The lines of `text` from the one with this `number` on.
    pub(crate) fn from_line(text: &'a str, number: usize) -> Self {
        let mut lines = Self::new(text);
        lines.by_ref().take(number - 1).for_each(drop);
        lines
    }

    pub(crate) fn next_number(&self) -> usize {
        self.next_number
    }

    /// The text that is still to come.
    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// Passes `lines` whole lines of `bytes` in all, which the caller has read by itself.
    pub(crate) fn pass(&mut self, lines: usize, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.next_number += lines;
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (length, after) = split_line(self.rest.as_bytes());
        let line = Line { number: self.next_number, text: &self.rest[..length] };
        self.pass(1, self.rest.len() - after.len());
        Some(line)
    }
}

/// The start of a line, which is enough to tell what kind of line it is.
pub(crate) fn head(text: &str) -> &str {
    let text = text.trim_ascii_start();
    &text[..text.floor_char_boundary(256)]
}

/// The length of the first line, and the lines after it.
#[inline]
pub(crate) fn split_line(bytes: &[u8]) -> (usize, &[u8]) {
    // For a short line, a plain loop is faster than setting up a vectorised search.
    let near = bytes.iter().take(16).position(|byte| matches!(byte, b'\n' | b'\r'));
    let length = near.or_else(|| memchr::memchr2(b'\n', b'\r', bytes)).unwrap_or(bytes.len());
    (length, after_line_end(&bytes[length..]).unwrap_or_default())
}

/// What follows the line end that `bytes` begin with, if they do. The end of the text is one.
#[inline]
pub(crate) fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        // The second is what CRLF becomes when it is written in text mode on Windows.
        [b'\r', b'\n', rest @ ..]
        | [b'\r', b'\r', b'\n', rest @ ..]
        | [b'\n' | b'\r', rest @ ..] => Some(rest),
        [] => Some(bytes),
        _ => None,
    }
}
