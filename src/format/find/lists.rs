//! The lists of rows in JSON and in source code.

use super::part::Part;
use crate::format::context::Context;
use crate::format::error::{Quoted, ReadError};
use crate::format::options::Format;
use crate::format::split::Syntax;
use crate::format::text::fields::is_cell;
use crate::format::text::lexer::{Lexeme, Lexer};
use crate::format::text::lines::{has_words, spanning};
use crate::maze::Side;

/// No file nests its maze deeper than this.
const DEEPEST: usize = 64;
/// Of the lists that are too small to be plainly a maze, only the first are kept.
const MOST_SMALL: usize = 16;

/// What the brackets and quotes of a text hold.
#[derive(Default)]
pub(super) struct Lists<'a> {
    pub(super) parts: Vec<Part<'a>>,
    /// Those with one row or one column, which are a maze only if nothing else is.
    pub(super) small_parts: Vec<Part<'a>>,
    /// The strings of several lines.
    pub(super) long_strings: Vec<&'a str>,
}

/// A row, as the text between its quotes or its brackets.
#[derive(Clone, Copy)]
struct Row<'a> {
    text: &'a str,
    syntax: Syntax,
    cells: usize,
    /// Whether its cells are strings, so that it may as well be a list of rows one cell wide.
    is_quoted: bool,
}

/// An open bracket, or the whole file.
#[derive(Default)]
struct Frame<'a> {
    open: &'a str,
    /// The rows that follow one another with only commas between them.
    run: Vec<Row<'a>>,
    /// How many items are single cells, and how many of those are strings.
    cells: usize,
    quoted_cells: usize,
    others: usize,
    first_item: Option<&'a str>,
    /// Whether it holds statements or keys, and so is no list.
    is_code: bool,
    has_lists: bool,
}

impl Frame<'_> {
    fn is_list(&self) -> bool {
        !self.is_code && matches!(self.open, "[" | "{")
    }
}

pub(super) fn find<'a>(context: &Context<'a>) -> Result<Lists<'a>, ReadError> {
    let text = context.text;
    let mut finder =
        Finder { context, lists: Lists::default(), outer: Vec::new(), frame: Frame::default() };
    let has_any = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    if !has_any(*b"[{(") && !has_any(*b"\"'`") {
        return Ok(finder.lists);
    }
    for (lexeme, item) in Lexer::new(text) {
        match lexeme {
            Lexeme::Bare if item.len() == 1 && finder.frame.run.is_empty() => {
                finder.add_item(item, false)?
            }
            Lexeme::Open if finder.outer.len() == DEEPEST => return Ok(finder.lists),
            Lexeme::Open => finder.outer.push(std::mem::replace(
                &mut finder.frame,
                Frame { open: item, ..Frame::default() },
            )),
            Lexeme::Close => finder.close(item)?,
            Lexeme::LongString if item.contains(['\n', '\r']) => {
                finder.lists.long_strings.push(item)
            }
            Lexeme::String | Lexeme::LongString => finder.add_string(item)?,
            // Strings are joined with `+`.
            Lexeme::Bare if item == "+" => {}
            Lexeme::Bare => finder.add_item(item, false)?,
            Lexeme::Code if matches!(item, "\"" | "'") && finder.frame.is_list() => {
                finder.add_item(item, false)?
            }
            Lexeme::Code => finder.add_code(item)?,
        }
    }
    if finder.frame.is_list() && finder.frame.run.iter().any(is_like_a_row) {
        return Err(context.error(
            finder.frame.open,
            "this list of rows is not closed",
            "it begins here",
        ));
    }
    finder.end_run(None)?;
    Ok(finder.lists)
}

fn is_like_a_row(row: &Row<'_>) -> bool {
    let is_name = || {
        row.cells < 3 && row.text.chars().all(char::is_alphabetic) && !row.text.contains(['S', 'E'])
    };
    row.syntax == Syntax::Lists || !has_words(row.text) && !is_name()
}

struct Finder<'a, 'b> {
    context: &'b Context<'a>,
    lists: Lists<'a>,
    outer: Vec<Frame<'a>>,
    frame: Frame<'a>,
}

impl<'a> Finder<'a, '_> {
    #[inline]
    fn add_item(&mut self, item: &'a str, is_quoted: bool) -> Result<(), ReadError> {
        let frame = &mut self.frame;
        frame.first_item.get_or_insert(item);
        if item.len() <= 1 || is_cell(item) {
            frame.cells += 1;
            frame.quoted_cells += usize::from(is_quoted);
        } else {
            frame.others += 1;
        }
        // In a list, whatever stands among the rows is judged when the list is closed.
        if frame.run.is_empty() || frame.is_list() || self.may_go_on_in_statements() {
            Ok(())
        } else {
            self.end_run(None)
        }
    }

    fn add_code(&mut self, item: &str) -> Result<(), ReadError> {
        self.frame.is_code = true;
        if item == ":" {
            self.frame.run.pop_if(|key| key.syntax == Syntax::Strings);
        }
        if item != ":" && self.may_go_on_in_statements() { Ok(()) } else { self.end_run(None) }
    }

    /// Rows in strings may each have a statement of their own, as in `print("#S.#");`.
    fn may_go_on_in_statements(&self) -> bool {
        self.frame.run.last().is_some_and(|row| row.syntax == Syntax::Strings)
    }

    fn add_string(&mut self, string: &'a str) -> Result<(), ReadError> {
        if string.chars().nth(1).is_none() {
            return self.add_item(string, true);
        }
        let lines = string.split("\\n").map(|line| line.strip_suffix("\\r").unwrap_or(line));
        for text in lines.filter(|line| !line.is_empty()) {
            self.add_row(Row {
                text,
                syntax: Syntax::Strings,
                cells: text.chars().count(),
                is_quoted: false,
            })?;
        }
        Ok(())
    }

    fn add_row(&mut self, row: Row<'a>) -> Result<(), ReadError> {
        self.context.reach(row.text)?;
        if let Some(last) = self.frame.run.last().filter(|_| !self.frame.is_list()) {
            let between =
                spanning(self.context.text, &last.text[last.text.len()..], &row.text[..0]);
            let is_next_line = between.len() < 200
                && between.matches('\n').count() <= 1
                && last.cells == row.cells;
            let is_only_punctuation =
                between.len() < 200 && !between.replace("\\n", "").contains(char::is_alphanumeric);
            // The fields of a table in quotes are no rows.
            let is_in_table = self.outer.is_empty()
                && row.syntax == Syntax::Strings
                && (between.matches([',', ';']).count() > 1
                    || !between.contains(['\n', '\r', '+', '\\']));
            let goes_on = is_only_punctuation || row.syntax == Syntax::Lists || is_next_line;
            if last.syntax != row.syntax || is_in_table || !goes_on {
                self.end_run(None)?;
            }
        }
        self.frame.run.push(row);
        Ok(())
    }

    fn close(&mut self, bracket: &'a str) -> Result<(), ReadError> {
        let Some(outer) = self.outer.pop() else { return Ok(()) };
        let Frame { open, cells, quoted_cells, others, is_code, has_lists, .. } = self.frame;
        let rows = self.frame.run.len();
        let is_leaf = !is_code && !has_lists;
        let row = match self.frame.run[..] {
            [] if is_leaf && cells + others == 0 => {
                self.frame = outer;
                return Ok(());
            }
            [row] if open == "(" && is_leaf && cells + others == 0 => Some(row),
            // Two numbers in round brackets are a place.
            _ if open == "(" && (cells < 3 || self.outer.is_empty()) => None,
            _ if is_leaf && cells > others + rows => {
                let text = spanning(self.context.text, &open[1..], &bracket[..0]);
                Some(Row {
                    text,
                    syntax: Syntax::Lists,
                    cells: cells + others + rows,
                    is_quoted: quoted_cells == cells,
                })
            }
            _ => None,
        };
        if row.is_none() {
            self.end_run(Some(bracket))?;
        }
        self.frame = outer;
        self.frame.has_lists |= row.is_none_or(|row| row.syntax == Syntax::Lists);
        match row {
            Some(row) => self.add_row(row),
            None if self.frame.is_list() => {
                self.frame.first_item.get_or_insert(open);
                Ok(())
            }
            None => self.end_run(None),
        }
    }

    /// Makes a part of the rows so far, if they look like a maze. They end at `bracket`, if any.
    fn end_run(&mut self, bracket: Option<&'a str>) -> Result<(), ReadError> {
        let (run, context) = (std::mem::take(&mut self.frame.run), self.context);
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else { return Ok(()) };
        if 2 * run.iter().filter(|row| is_like_a_row(row)).count() <= run.len() {
            return Ok(());
        }
        let is_whole_list = bracket.is_some() && self.frame.is_list();
        let is_small =
            run.iter().filter(|row| row.cells > 1).count() < 2 || is_list_of_places(&run);
        if let Some(stray) =
            self.frame.first_item.filter(|_| is_whole_list && !(is_small && first.cells < 3))
        {
            let message = format!("{} has no place in a list of rows", Quoted(stray));
            return Err(context.error(stray, message, "expected a row"));
        }
        if first.is_quoted && !is_whole_list && run.len() <= 2 && self.are_columns(&run)? {
            for row in run {
                let cells = Lexer::new(row.text).map(|(_, cell)| cell).collect();
                self.add_part(cells, Syntax::Strings, row.text, true);
            }
        } else if is_whole_list || !is_small || first.syntax == Syntax::Lists {
            let span = spanning(context.text, first.text, last.text);
            let rows = run.iter().map(|row| row.text).collect();
            self.add_part(rows, first.syntax, span, is_small);
        }
        Ok(())
    }

    /// Whether lists such as `{"S", "."}` that stand alone are the sides of a sheet one cell wide.
    fn are_columns(&self, run: &[Row<'_>]) -> Result<bool, ReadError> {
        let (context, options) = (self.context, self.context.options);
        if run.len() == 1 || options.format.is_some() {
            return Ok(run.len() == 1 || options.format == Some(Format::Sheet));
        }
        let question =
            context.error(run[0].text, "two lists may be two rows, or two sides", "the first list");
        let question = question.or("two rows of a grid", options.format(Format::Grid));
        Err(question
            .or("a sheet one cell wide", options.format(Format::Sheet))
            .unless_only_one_works())
    }

    fn add_part(&mut self, rows: Vec<&'a str>, syntax: Syntax, span: &'a str, is_small: bool) {
        // The name of the variable or the key tells the side.
        let before = spanning(self.context.text, &self.context.text[..0], &span[..0]);
        let before = before[before.ceil_char_boundary(before.len().saturating_sub(48))..]
            .to_ascii_lowercase();
        let label = [Side::Front, Side::Back]
            .into_iter()
            .filter_map(|side| Some((before.rfind(side.name())?, side)))
            .max();
        let label = label.map(|(_, side)| side);
        let part = Part { rows, syntax, span, label, follows_text: false, is_in_code: true };
        if !is_small {
            self.lists.parts.push(part);
        } else if self.lists.small_parts.len() < MOST_SMALL {
            self.lists.small_parts.push(part);
        }
    }
}

/// Whether the rows are pairs such as `[0, -1]` or `"NE"`, which name places or directions.
fn is_list_of_places(run: &[Row<'_>]) -> bool {
    let is_pair = |row: &Row<'_>| row.cells == 2;
    run.iter().all(is_pair)
        && match run[0].syntax {
            Syntax::Lists => run
                .iter()
                .any(|row| !row.is_quoted && row.text.contains(|c| matches!(c, '-' | '2'..='9'))),
            _ => run.iter().all(|row| row.text.chars().all(char::is_alphabetic)),
        }
}
