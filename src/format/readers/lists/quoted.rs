//! Two lists of quoted rows in `{}` or `[]`, as on a contest page or in source code.

use super::{groups, read_grid};
use crate::format::cells::{
    Canvas, CharCounts, Legend, Row, ShortRows, describe_character, infer_legend, sides_differ,
};
use crate::format::context::Context;
use crate::format::detect::classify;
use crate::format::readers::{Input, Outcome};
use crate::format::text::lines::{Line, Lines};
use crate::format::{Format, Loss, ReadError};
use crate::maze::{Kind, Maze, Side, Size};

/// How many lists are weighed, which bounds the work on a text that is full of them.
const MOST_LISTS: usize = 64;
/// What source code may put right before the quotes of a row, and right after them.
const PREFIXES: [&str; 3] = ["b", "r", "String::from("];
const SUFFIXES: [&str; 5] = [".to_string()", ".to_owned()", ".into()", ".toCharArray()", ")"];

/// The lists of rows in a text.
struct Lists<'a> {
    first: List<'a>,
    second: Option<List<'a>>,
}

/// Finds the lists of rows, unless the text is in another format.
fn find(text: &str) -> Result<Option<Lists<'_>>, ReadError> {
    let has = |a, b| memchr::memchr2(a, b, text.as_bytes()).is_some();
    if !has(b'{', b'[') || !has(b'"', b'\'') {
        return Ok(None);
    }
    let Some(mut cursor) = Cursor::new(text) else { return Ok(None) };
    let (mut wide, mut narrow) = (Vec::new(), Vec::new());
    let mut preamble = Preamble::default();
    while wide.len() < MOST_LISTS && cursor.pass_to_bracket(&mut preamble) {
        if let Some(list) = List::scan(&mut cursor, &mut preamble)? {
            preamble.name = None;
            // Beside a wider sheet, `['.', '#']` is only a part of the program around it.
            let lists = if list.first.width() > 1 { &mut wide } else { &mut narrow };
            lists.extend((lists.len() < MOST_LISTS).then_some(list));
        }
        preamble.is_nested = cursor.rest().starts_with(['{', '[']);
    }
    let mut lists = if wide.is_empty() && narrow.len() > 1 { narrow } else { wide };
    if lists.len() < MOST_LISTS {
        drop_unrelated_lists(&mut lists);
    }
    let mut lists = lists.into_iter();
    let (first, second) = (lists.next(), lists.next());
    if let Some(third) = lists.next() {
        return Err(ReadError::new("a sheet has two sides, but here is a third list of rows")
            .with(third.first.mark("the third list begins here"))
            .with_help("keep the front and the back of one maze"));
    }
    Ok(first.map(|first| Lists { first, second }))
}

/// Of more than two lists, drops those that belong to the program, as long as two remain.
fn drop_unrelated_lists(lists: &mut Vec<List<'_>>) {
    let sizes: Vec<_> = lists.iter().map(List::size).collect();
    let has_twin = |list: &List<'_>| sizes.iter().filter(|&&size| size == list.size()).count() > 1;
    // A side with a damaged row has a size of its own. It is kept so that its error is reported.
    let could_be_side = |list: &List<'_>| has_twin(list) || list.is_drawn && list.len > 1;
    if lists.iter().filter(|list| could_be_side(list)).count() >= 2 {
        lists.retain(could_be_side);
    }
    // Lists in comments are dropped only if those outside comments are clearly rows of a maze.
    let live = || lists.iter().filter(|list| !list.preamble.is_comment);
    if live().count() >= 2 && live().all(|list| list.is_drawn) {
        lists.retain(|list| !list.preamble.is_comment);
    }
}

/// Whether the text has a list of rows of `.#SE`, whole or damaged.
pub(crate) fn has_quoted_rows(text: &str) -> bool {
    !matches!(find(text), Ok(None))
}

pub(crate) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Some(Lists { first, second }) = find(input.text)? else { return Ok(None) };
    context.would_lose(Loss::ForeignFormat);
    let format = context.options.format;
    let is_matrix =
        || first.first.width() == 1 && groups::largest(input.text).is_some_and(|it| it.len > 2);
    match second {
        None if format == Some(Format::Sheet) => Ok(None),
        None => read_one_list(&first, input.text, context).map(Some),
        Some(_)
            if format.is_some_and(|it| it != Format::Sheet) || format.is_none() && is_matrix() =>
        {
            Ok(None)
        }
        Some(second) => read_sheet(first, second, context).map(Some),
    }
}

fn read_sheet<'a>(
    first: List<'a>,
    second: List<'a>,
    context: &mut Context<'_>,
) -> Result<Maze, ReadError> {
    if first.preamble.is_nested && first.first.width() == 1 && first.len > 1 {
        let note = "the two lists are read as the sides of a sheet with one column; \
                    if they are the rows of a grid, write each row as one string";
        context.warnings.push(first.first.line.number, note);
    }
    let (front, back) = match (first.preamble.name, second.preamble.name) {
        (Some(Side::Back), Some(Side::Front)) => (second, first),
        _ => (first, second),
    };
    if front.len != back.len {
        return Err(sides_differ(front.len, back.len, back.first.mark("the back begins here")));
    }
    let maze = front.first.blank(Kind::Sheet, front.size())?;
    let rows = || front.rows().chain(back.rows());
    let legend = if context.options.has_legend() {
        infer_legend(&CharCounts::of(rows()), rows(), &context.options)?
    } else {
        Legend::SHEET
    };
    let mut canvas = Canvas::new(maze, legend, ShortRows::Refused, context);
    canvas.draw(Side::Front, front.rows(), context)?;
    canvas.draw(Side::Back, back.rows(), context)?;
    canvas.finish(context)
}

fn read_one_list<'a>(
    list: &List<'a>,
    text: &'a str,
    context: &mut Context<'a>,
) -> Result<Maze, ReadError> {
    let is_side =
        list.rows().all(|row| row.text().chars().all(|c| Legend::SHEET.symbol(c).is_some()));
    let outcome = read_grid(list.rows(), text, context);
    if !is_side || context.options.format.is_some() {
        return outcome;
    }
    let note = "there is one list of rows, not two, so this is a grid with no back";
    context.warnings.push(list.first.line.number, note);
    outcome.map_err(|error| error.with_help(note))
}

/// A well-formed list of strings, of which at least one looks like a row.
struct List<'a> {
    /// Just inside the opening bracket.
    opening: Cursor<'a>,
    first: Row<'a>,
    len: usize,
    /// Whether some row is wider than one cell, and has floor or wall in it.
    is_drawn: bool,
    preamble: Preamble,
}

/// What the text before a bracket tells of it.
#[derive(Clone, Copy, Default)]
struct Preamble {
    /// The side that is named last.
    name: Option<Side>,
    /// Whether nothing stands between it and an earlier opening bracket.
    is_nested: bool,
    /// Whether it seems to stand in a comment. Prose can look like one, so this only breaks ties.
    is_comment: bool,
    in_block_comment: bool,
}

impl Preamble {
    /// Takes in `text`, which lies within one line.
    fn pass(&mut self, text: &str) {
        // A matrix of numbers has no side's name and no comment, and a fast search shows that.
        let has = |a, b, c| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
        if !has(b'f', b'F', b'/') && !has(b'k', b'K', b'#') {
            return;
        }
        let mut words = text.rsplit(|c: char| !c.is_ascii_alphabetic());
        self.name = words.find_map(classify::side_named).or(self.name);
        let (opens, closes) = (text.rfind("/*"), text.rfind("*/"));
        if opens != closes {
            self.in_block_comment = opens > closes;
            self.is_comment = self.in_block_comment;
        }
        self.is_comment |= text.contains("//") && !text.contains("://") || text.contains(" # ");
    }
}

impl<'a> List<'a> {
    /// Follows the list that `cursor` has just entered. A list of rows that is not closed
    /// is an error, and a list of anything else is passed over.
    fn scan(cursor: &mut Cursor<'a>, preamble: &mut Preamble) -> Result<Option<Self>, ReadError> {
        let opening = cursor.clone();
        let (mut first, mut len, mut has_row, mut is_drawn) = (None, 0, false, false);
        while let Some(row) = cursor.next_string() {
            let is_row = classify::is_row(row.text());
            has_row |= is_row;
            is_drawn |= is_row && row.width() > 1 && row.text().contains(['.', '#']);
            first.get_or_insert(row);
            len += 1;
        }
        match cursor.rest().bytes().next() {
            Some(b'}' | b']') => Ok(first.filter(|_| has_row).map(|first| Self {
                opening,
                first,
                len,
                is_drawn,
                preamble: *preamble,
            })),
            next if is_drawn && (len, next) != (1, Some(b':')) => Err(cursor.broken_list()),
            _ => {
                // What came first may have been a key, as in `{"back": [`.
                if let (1, Some(key)) = (len, first) {
                    preamble.pass(key.text());
                }
                Ok(None)
            }
        }
    }

    fn size(&self) -> Size {
        Size::new(self.len, self.first.width())
    }

    fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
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

    /// Goes past the next opening bracket outside a comment line, noting what leads up to it.
    fn pass_to_bracket(&mut self, preamble: &mut Preamble) -> bool {
        loop {
            let rest = self.rest();
            let is_comment = self.offset == 0
                && (self.line.is_comment() || self.line.trimmed().starts_with("# "));
            let bracket = memchr::memchr2(b'{', b'[', rest.as_bytes()).filter(|_| !is_comment);
            preamble.pass(&rest[..bracket.unwrap_or(rest.len())]);
            if let Some(bracket) = bracket {
                self.offset += bracket + 1;
                return true;
            }
            if !self.next_line() {
                return false;
            }
            preamble.is_comment = preamble.in_block_comment;
        }
    }

    /// Takes the next string of a list, or stops at whatever else comes.
    fn next_string(&mut self) -> Option<Row<'a>> {
        loop {
            let rest = self.rest().trim_start_matches([' ', '\t', ',', ';']);
            let rest = PREFIXES
                .iter()
                .find_map(|prefix| rest.strip_prefix(prefix).filter(|it| it.starts_with('"')))
                .unwrap_or(rest);
            self.offset = self.line.text.len() - rest.len();
            match rest.as_bytes() {
                [quote @ (b'"' | b'\''), inside @ ..] => {
                    let start = self.offset + 1;
                    let end = start + memchr::memchr(*quote, inside)?;
                    self.offset = end + 1;
                    let suffix = SUFFIXES.iter().find(|&suffix| self.rest().starts_with(suffix));
                    self.offset += suffix.map_or(0, |suffix| suffix.len());
                    return Some(Row::new(self.line, start..end));
                }
                [b'/', b'*', ..] => self.pass_block_comment()?,
                // Python's comment must not be a row that has lost its quotes.
                [b'#', next, ..]
                    if *next != b' ' && (classify::is_row(rest) || rest.contains(['"', '\''])) =>
                {
                    return None;
                }
                [] | [b'/', b'/', ..] | [b'#', _, ..] => self.next_line().then_some(())?,
                _ => return None,
            }
        }
    }

    fn pass_block_comment(&mut self) -> Option<()> {
        loop {
            if let Some(end) = self.rest().find("*/") {
                self.offset += end + 2;
                return Some(());
            }
            self.next_line().then_some(())?;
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
