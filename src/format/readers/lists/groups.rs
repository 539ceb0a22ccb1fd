//! Finding runs of rows in JSON or source code, whatever the language.
//!
//! A row is a string, or a list of cells with no list in it. Rows form a group until a bracket,
//! `=` or `:` stands between them.

use std::ops::Range;

use crate::format::ReadError;
use crate::format::cells::{Row, Split};
use crate::format::detect::classify;
use crate::format::text::fields::numbers;
use crate::format::text::lines::{Line, head, split_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowKind {
    String,
    List,
}

/// Rows that follow each other.
#[derive(Clone)]
pub(super) struct Group<'a> {
    /// Just before the first row.
    start: Scanner<'a>,
    first: Row<'a>,
    pub(super) kind: RowKind,
    pub(super) len: usize,
    bytes: usize,
}

/// The group that has the most text, of those that could be a maze.
pub(super) fn largest(text: &str) -> Option<Group<'_>> {
    let has = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    if !has(*b"[{(") && !has(*b"\"\"'") {
        return None;
    }
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(|| scanner.next_group())
        .filter(Group::could_be_maze)
        .max_by_key(|group| group.bytes)
}

impl<'a> Group<'a> {
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let mut scanner = self.start.clone();
        std::iter::from_fn(move || match scanner.next_token()? {
            Token::Row(kind, span) => Some(scanner.row(kind, span)),
            Token::Break => None,
        })
        .take(self.len)
    }

    fn could_be_maze(&self) -> bool {
        let (text, opening) = (self.start.text, self.first.span.start - 1);
        if self.len == 1 {
            // A list that is in no other may be a whole maze with its rows run together.
            return self.kind == RowKind::List && text[..opening].trim_ascii() == "[";
        }
        let is_in_parentheses = text.as_bytes()[opening] == b'(';
        // `(0, 0), (4, 6)` are places, and `[0, 1], [-1, 0]` are directions.
        let is_place = |row: Row<'_>| {
            row.text().contains('-')
                || numbers(row.text()).is_some_and(|it| it.iter().any(|&n| n > 1))
        };
        match (self.kind, self.first.count_fields()) {
            (RowKind::String, _) => {
                let rows: Vec<_> =
                    self.rows().take(4).filter(|row| !classify::is_prose(row.text())).collect();
                rows.windows(2).any(|pair| pair[0].width() == pair[1].width())
            }
            (RowKind::List, Some(2)) => !is_in_parentheses && !self.rows().any(is_place),
            (RowKind::List, Some(_)) => true,
            (RowKind::List, None) => {
                !is_in_parentheses
                    && self.first.text().trim_matches([' ', '"', '\'']).len() == 1
                    && self.len > 2
            }
        }
    }

    /// The bracket of a list that only a comma parts from the first or the last row.
    fn odd_neighbour(&self) -> Option<usize> {
        let (text, last) = (self.start.text, self.rows().last()?);
        let before =
            text[..self.first.span.start - 1].trim_end().strip_suffix(',').map(str::trim_end);
        let after = text[last.span.end + 1..].trim_start().strip_prefix(',').map(str::trim_start);
        let before = before.filter(|it| it.ends_with([']', '}'])).map(|it| it.len() - 1);
        let after = after.filter(|it| it.starts_with(['[', '{'])).map(|it| text.len() - it.len());
        before.or(after).filter(|_| self.kind == RowKind::List)
    }

    /// Fails if a quote or a bracket is lost, or if another group could be the maze as well.
    pub(super) fn check_is_whole(&self) -> Result<(), ReadError> {
        let (mut scanner, width) = (Scanner::new(self.start.text), self.first.width());
        while let Some(other) = scanner.next_group() {
            let is_alike = other.kind == self.kind
                && other.first.span != self.first.span
                && width > 2
                && other.first.width() == width;
            if is_alike
                && (other.could_be_maze()
                    || other.first.count_fields().is_some() && other.kind == RowKind::List)
            {
                return Err(ReadError::new("there are two lists of rows of the same width")
                    .with(other.first.mark("one begins here"))
                    .with(self.first.mark("and one here"))
                    .with_help("keep one maze in the file"));
            }
        }
        let line = self.first.line;
        if let Some(at) = self.odd_neighbour() {
            return Err(line.error_at(
                at,
                "this list stands among the rows, but is no row of cells",
                "expected one character or digit a cell",
            ));
        }
        match (scanner.open_quote, scanner.depth) {
            (Some(at), _) => {
                Err(line.error_at(at, "this quote is not closed", "expected a row in quotes"))
            }
            (None, 0) => Ok(()),
            _ => Err(ReadError::new("the brackets around these rows do not match")
                .with(self.first.mark("the rows begin here"))),
        }
    }
}

enum Token {
    Row(RowKind, Range<usize>),
    Break,
}

#[derive(Clone)]
struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// Opening brackets less closing ones. Parentheses do not count, since prose has `1)`.
    depth: isize,
    /// The first `"` that its line does not close.
    open_quote: Option<usize>,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0, open_quote: None }
    }

    fn row(&self, kind: RowKind, span: Range<usize>) -> Row<'a> {
        let split = if kind == RowKind::List { Split::Fields } else { Split::PACKED };
        Row { line: Line { number: 1, text: self.text }, span, split }
    }

    fn next_group(&mut self) -> Option<Group<'a>> {
        let mut group: Option<Group<'a>> = None;
        loop {
            let before = self.clone();
            match (self.next_token(), &mut group) {
                (Some(Token::Break), None) => {}
                (Some(Token::Row(kind, span)), None) => {
                    let (bytes, first) = (span.len(), self.row(kind, span));
                    group = Some(Group { start: before, first, kind, len: 1, bytes });
                }
                (Some(Token::Row(kind, span)), Some(group)) if kind == group.kind => {
                    group.len += 1;
                    group.bytes += span.len();
                }
                (Some(Token::Row(..)), Some(_)) => {
                    *self = before;
                    return group;
                }
                (None | Some(Token::Break), _) => return group,
            }
        }
    }

    fn next_token(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        loop {
            let (at, rest) = (self.at, &bytes[self.at..]);
            self.at += rest.len().min(1);
            match *rest {
                [] => return None,
                [b'/', b'/', ..] | [b'#', b' ', ..] => self.at = at + split_line(rest).0,
                [b'/', b'*', ..] => {
                    self.at =
                        memchr::memmem::find(rest, b"*/").map_or(bytes.len(), |end| at + end + 2)
                }
                [b':', b':', ..] => self.at += 1,
                [b'=' | b':', ..] => return Some(Token::Break),
                [b']' | b'}', ..] => {
                    self.depth -= 1;
                    return Some(Token::Break);
                }
                [open @ (b'[' | b'{' | b'('), ..] => match self.list_of_cells(open) {
                    Some(span) if self.text[span.clone()].trim_ascii().is_empty() => {}
                    Some(span) => return Some(Token::Row(RowKind::List, span)),
                    None if open == b'(' => {}
                    None => {
                        self.depth += 1;
                        return Some(Token::Break);
                    }
                },
                // An apostrophe in a word opens no string.
                [b'\'', ..]
                    if at > 0
                        && bytes[at - 1].is_ascii_alphanumeric()
                        && !b"br".contains(&bytes[at - 1]) => {}
                [quote @ (b'"' | b'\''), ..] => {
                    if let Some(span) = self.string(quote) {
                        return Some(Token::Row(RowKind::String, span));
                    }
                }
                _ => {}
            }
        }
    }

    /// Passes the list that has just been opened, if it holds neither a list nor rows in quotes.
    fn list_of_cells(&mut self, open: u8) -> Option<Range<usize>> {
        let rest = &self.text.as_bytes()[self.at..];
        let inside = &rest[..memchr::memchr3(b'[', b'{', b'(', rest).unwrap_or(rest.len())];
        let close = if open == b'(' { b')' } else { open + 2 };
        let span = self.at..self.at + memchr::memchr(close, inside)?;
        let first_string = head(&self.text[span.clone()]).split(['"', '\'']).nth(1);
        if first_string.is_some_and(|string| string.chars().count() > 1) {
            return None;
        }
        self.at = span.end + 1;
        Some(span)
    }

    /// Passes the string that has just been opened, and gives its text if that could be a row.
    fn string(&mut self, quote: u8) -> Option<Range<usize>> {
        let (start, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        if rest.starts_with(&[quote, quote]) {
            self.at += 2;
            return None;
        }
        let Some(length) =
            memchr::memchr3(quote, b'\n', b'\r', rest).filter(|&end| rest[end] == quote)
        else {
            self.open_quote = self.open_quote.or((quote == b'"').then_some(start - 1));
            return None;
        };
        self.at += length + 1;
        let row = &self.text[start..start + length];
        let row = row.strip_suffix("\\n").unwrap_or(row);
        row.chars().nth(1).map(|_| start..start + row.len())
    }
}
