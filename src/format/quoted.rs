//! Two lists of quoted rows in `{}` or `[]`, as on a contest page or in source code.

use super::canvas::{Canvas, Row, ShortRows, describe_character, sides_differ};
use super::legend::{Census, Legend};
use super::lines::{Line, Lines};
use super::reading::{Context, Loss};
use super::{ReadError, looks};
use crate::maze::{Kind, Maze, Side, Size};

/// The lists of rows in a text.
pub(super) struct Lists<'a> {
    first: List<'a>,
    second: Option<List<'a>>,
}

/// Finds the lists of rows, unless the text is in another format.
pub(super) fn find(text: &str) -> Result<Option<Lists<'_>>, ReadError> {
    if memchr::memchr2(b'{', b'[', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let Some(mut cursor) = Cursor::new(text) else { return Ok(None) };
    let (mut wide, mut narrow) = (Vec::new(), Vec::new());
    let mut name = None;
    while wide.len() < 3 && cursor.pass_to_bracket(&mut name) {
        if let Some(list) = List::scan(&mut cursor, name)? {
            name = None;
            // Beside a wider sheet, `['.', '#']` is only a part of the program around it.
            let lists = if list.first.width() > 1 { &mut wide } else { &mut narrow };
            lists.extend((lists.len() < 3).then_some(list));
        }
    }
    let mut lists = if wide.is_empty() && narrow.len() > 1 { narrow } else { wide }.into_iter();
    let (first, second) = (lists.next(), lists.next());
    if let Some(third) = lists.next() {
        return Err(ReadError::new("a sheet has two sides, but here is a third list of rows")
            .with(third.first.mark("the third list begins here"))
            .with_help("keep the front and the back of one maze"));
    }
    Ok(first.map(|first| Lists { first, second }))
}

pub(super) fn read(
    Lists { first, second }: Lists<'_>,
    context: &mut Context<'_>,
) -> Result<Maze, ReadError> {
    context.would_lose(Loss::ForeignFormat);
    let Some(second) = second else { return read_grid(first, context) };
    let (front, back) = match (first.name, second.name) {
        (Some(Side::Back), Some(Side::Front)) => (second, first),
        _ => (first, second),
    };
    if front.len != back.len {
        return Err(sides_differ(front.len, back.len, back.first.mark("the back begins here")));
    }
    let maze = front.first.blank(Kind::Sheet, front.size())?;
    let mut canvas = Canvas::new(maze, Legend::SHEET, ShortRows::Refused, context);
    canvas.draw(Side::Front, front.rows(), context)?;
    canvas.draw(Side::Back, back.rows(), context)?;
    canvas.finish(context)
}

fn read_grid(list: List<'_>, context: &mut Context<'_>) -> Result<Maze, ReadError> {
    let note = "there is one list of rows, not two, so this is a grid with no back";
    context.warnings.push(list.first.line.number, note);
    let mut census = Census::new();
    list.rows().for_each(|row| census.add(row.text()));
    let maze = list.first.blank(Kind::Grid, list.size())?;
    let mut canvas = Canvas::new(maze, Legend::of_grid(&census), ShortRows::Refused, context);
    canvas.draw(Side::Front, list.rows(), context)?;
    canvas.finish(context).map_err(|error| error.with_help(note))
}

/// A well-formed list of strings, of which at least one looks like a row.
struct List<'a> {
    /// Just inside the opening bracket.
    opening: Cursor<'a>,
    first: Row<'a>,
    len: usize,
    /// The side that the text before the list names last.
    name: Option<Side>,
}

impl<'a> List<'a> {
    /// Follows the list that `cursor` has just entered. Other lists are none of our business,
    /// but one of rows must be whole.
    fn scan(cursor: &mut Cursor<'a>, name: Option<Side>) -> Result<Option<Self>, ReadError> {
        let opening = cursor.clone();
        let (mut first, mut len, mut has_row, mut is_drawn) = (None, 0, false, false);
        while let Some(row) = cursor.next_string() {
            let is_row = looks::is_row(row.text());
            has_row |= is_row;
            is_drawn |= is_row && row.width() > 1 && row.text().contains(['.', '#']);
            first.get_or_insert(row);
            len += 1;
        }
        match cursor.rest().bytes().next() {
            Some(b'}' | b']') => {
                Ok(first.filter(|_| has_row).map(|first| Self { opening, first, len, name }))
            }
            _ if is_drawn => Err(cursor.broken_list()),
            _ => {
                // What came first may have been a key, as in `{"back": [`.
                if len == 1 {
                    *cursor = opening;
                }
                Ok(None)
            }
        }
    }

    fn size(&self) -> Size {
        Size::new(self.len, self.first.width())
    }

    fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let mut cursor = self.opening.clone();
        std::iter::from_fn(move || cursor.next_string())
    }
}

/// A place in a text.
#[derive(Clone)]
struct Cursor<'a> {
    line: Line<'a>,
    offset: usize,
    later: Lines<'a>,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Option<Self> {
        let mut later = Lines::new(text);
        Some(Self { line: later.next()?, offset: 0, later })
    }

    /// The rest of the line.
    fn rest(&self) -> &'a str {
        &self.line.text[self.offset..]
    }

    /// Goes to the next line, or to the end of the last.
    fn next_line(&mut self) -> bool {
        let next = self.later.next();
        (self.line, self.offset) = next.map_or((self.line, self.line.text.len()), |line| (line, 0));
        next.is_some()
    }

    /// Goes past the next opening bracket outside a comment line, noting the sides that are named.
    fn pass_to_bracket(&mut self, name: &mut Option<Side>) -> bool {
        loop {
            let rest = self.rest();
            let is_comment = self.offset == 0
                && (self.line.is_comment() || self.line.trimmed().starts_with("# "));
            let bracket = memchr::memchr2(b'{', b'[', rest.as_bytes()).filter(|_| !is_comment);
            let mut words =
                rest[..bracket.unwrap_or(rest.len())].rsplit(|c: char| !c.is_ascii_alphabetic());
            *name = words.find_map(looks::side_named).or(*name);
            if let Some(bracket) = bracket {
                self.offset += bracket + 1;
                return true;
            }
            if !self.next_line() {
                return false;
            }
        }
    }

    /// Takes the next string of a list, or stops at whatever else comes.
    fn next_string(&mut self) -> Option<Row<'a>> {
        loop {
            let rest = self.rest().trim_start_matches([' ', '\t', ',', ';']);
            self.offset = self.line.text.len() - rest.len();
            match rest.as_bytes() {
                [quote @ (b'"' | b'\''), inside @ ..] => {
                    let start = self.offset + 1;
                    let end = start + memchr::memchr(*quote, inside)?;
                    self.offset = end + 1;
                    return Some(Row::new(self.line, start..end));
                }
                // Only a space tells Python's comment from a row that has lost its quotes.
                [] | [b'/', b'/', ..] | [b'#', b' ', ..] => self.next_line().then_some(())?,
                _ => return None,
            }
        }
    }

    fn broken_list(&self) -> ReadError {
        let message = match self.rest().bytes().next() {
            None => "the list of rows is not closed".to_owned(),
            Some(b'"' | b'\'') => "this quote is not closed".to_owned(),
            Some(_) => format!(
                "{} has no place in a list of rows",
                describe_character(self.line, self.offset)
            ),
        };
        self.line.error_at(self.offset, message, "expected a row in quotes, or a closing bracket")
    }
}
