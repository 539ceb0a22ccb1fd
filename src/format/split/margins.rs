//! Making rows a rectangle, where a blank may be floor, or indentation, or nothing at all.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::grid::{Grid, SPACE, Token, gaps_in_border, is_floor_char, is_mark_letter};
use crate::format::options::Blanks;
use crate::format::surroundings::Surroundings;
use crate::maze::{Pos, Size};
use crate::words::count;

/// Removes the `blank` cells that are no part of the maze, or asks which those are.
///
/// Rows that are `quoted` have no margins. Rows that `may_be_short` go on in floor.
pub(super) fn settle(
    grid: &mut Grid<'_>,
    blank: Token,
    quoted: bool,
    may_be_short: bool,
    surroundings: &Surroundings<'_>,
    context: &Context<'_>,
) -> Result<(), ReadError> {
    let is_rectangle = grid.rows.iter().all(|row| row.cells.len() == grid.rows[0].cells.len());
    if is_rectangle && !grid.cells.contains(&blank) {
        return check_rectangle(grid, context);
    }
    let contents: Vec<_> = (0..grid.rows.len()).map(|row| content(grid.row(row), blank)).collect();
    let Some(margins) = Margins::of(grid, &contents) else { return check_rectangle(grid, context) };
    let counts = grid.counts();
    let blanks = counts.iter().find(|&&(token, _)| token == blank).map_or(0, |&(_, count)| count);
    let floor = written_floor(grid, &counts, blank);

    // Where floor has a character of its own, blanks around the rows are nothing.
    let has_inner_blank =
        (0..grid.rows.len()).any(|row| grid.row(row)[contents[row].clone()].contains(&blank));
    if floor.is_some() && (blank != SPACE || !has_inner_blank) {
        let cols =
            |row: usize| if blank == SPACE { contents[row].clone() } else { margins.cols.clone() };
        crop(grid, |row| Some(cols(row)).filter(|_| !contents[row].is_empty()));
        return check_rectangle(grid, context);
    }

    let keeps = quoted || margins.are_floor(grid, blank, surroundings, context)?;
    let (rows, cols) = if keeps {
        (&margins.wide_rows, &margins.wide_cols)
    } else {
        (&margins.rows, &margins.cols)
    };
    let is_kept =
        |row: usize| quoted || rows.contains(&row) && (keeps || !margins.stray_rows.contains(&row));
    crop(grid, |row| is_kept(row).then(|| cols.clone()));
    if !may_be_short || floor.is_some_and(|floor| floor > blanks) {
        return check_rectangle(grid, context);
    }
    let stated = surroundings.stated_cols(grid.rows.len()).filter(|_| keeps && !quoted);
    grid.width = cols.len().max(stated.unwrap_or(0));
    Ok(())
}

/// From the first cell of a row that is not blank to the last.
pub(super) fn content(row: &[Token], blank: Token) -> Range<usize> {
    let end = row.iter().rposition(|&token| token != blank).map_or(0, |last| last + 1);
    row[..end].iter().position(|&token| token != blank).unwrap_or(0)..end
}

/// How many cells have a character for floor: a usual one, or any second one beside the wall's.
fn written_floor(grid: &Grid<'_>, counts: &[(Token, usize)], blank: Token) -> Option<usize> {
    let is = |token, test: fn(char) -> bool| grid.tokens.char(token).is_some_and(test);
    // Beside `%`, a dot is Pacman's food.
    if counts.iter().any(|&(token, _)| is(token, |c| c == 'P'))
        && counts.iter().all(|&(token, _)| is(token, |c| "% .PoG1234".contains(c)))
    {
        return None;
    }
    let mut kinds = counts
        .iter()
        .filter(|&&(token, _)| token != blank && !is(token, |c| is_mark_letter(c) || c == '+'));
    let usual = kinds.clone().find(|&&(token, _)| is(token, |c| c == '0' || is_floor_char(c)));
    usual.or(kinds.nth(1).filter(|&&(_, count)| count > 1)).map(|&(_, count)| count)
}

/// Keeps the given columns of each row, and no row for which there are none.
fn crop(grid: &mut Grid<'_>, cols: impl Fn(usize) -> Option<Range<usize>>) {
    let mut index = 0;
    grid.rows.retain_mut(|row| {
        index += 1;
        let Some(Range { start, end }) = cols(index - 1) else { return false };
        let at = |col: usize| row.cells.end.min(row.cells.start + col);
        row.cells = at(start)..at(end);
        true
    });
}

/// Fails unless all rows are as wide as most of them are.
pub(super) fn check_rectangle(grid: &mut Grid<'_>, context: &Context<'_>) -> Result<(), ReadError> {
    let mut widths = BTreeMap::<usize, usize>::new();
    grid.rows.iter().for_each(|row| *widths.entry(row.cells.len()).or_default() += 1);
    grid.width = widths.into_iter().max_by_key(|&(_, rows)| rows).map_or(0, |(width, _)| width);
    let Some(index) = grid.rows.iter().position(|row| row.cells.len() != grid.width) else {
        return Ok(());
    };
    let (text, found) = (grid.rows[index].text.trim_ascii_end(), grid.rows[index].cells.len());
    context.check_decoded(text)?;
    let place = if found > grid.width {
        grid.text_at(Pos::new(index, grid.width))
    } else {
        &text[text.len()..]
    };
    let message =
        format!("this row has {}, but the maze is {} wide", count(found, "cell"), grid.width);
    Err(context.error(place, message, "every row has the same number of cells"))
}

/// The part of a grid that has something in it, and the part that blanks may add to that.
struct Margins {
    rows: Range<usize>,
    cols: Range<usize>,
    wide_rows: Range<usize>,
    wide_cols: Range<usize>,
    /// The blank lines between the rows that are too short to be plainly rows themselves.
    stray_rows: BTreeSet<usize>,
}

impl Margins {
    fn of(grid: &Grid<'_>, contents: &[Range<usize>]) -> Option<Self> {
        let filled = (0..contents.len()).filter(|&row| !contents[row].is_empty());
        let rows = filled.clone().next()?..filled.clone().next_back()? + 1;
        let cols = filled.clone().map(|row| contents[row].start).min()?
            ..contents.iter().map(|it| it.end).max()?;
        // Blanks at the ends of the rows may be meant only if they make all rows equally long.
        let length = |row: usize| grid.rows[row].cells.len();
        let is_even = filled.clone().all(|row| length(row) == length(rows.start));
        let width = if is_even { length(rows.start) } else { cols.end };
        let is_full = |row: &usize| length(*row) >= width;
        let above = (0..rows.start).rev().take_while(is_full).count();
        let below = (rows.end..contents.len()).take_while(is_full).count();
        let stray_rows =
            rows.clone().filter(|row| contents[*row].is_empty() && !is_full(row)).collect();
        Some(Self {
            wide_rows: rows.start - above..rows.end + below,
            wide_cols: 0..width,
            rows,
            cols,
            stray_rows,
        })
    }

    /// Whether a blank column would join two openings in the edge beside it. A mark is one.
    fn has_way_round(&self, grid: &Grid<'_>, blank: Token) -> bool {
        let is_open = |token: &Token| {
            *token == blank || grid.tokens.char(*token).is_some_and(|c| "SsEe".contains(c))
        };
        let openings = |col: usize| {
            let rows = self.rows.clone().filter(|row| !self.stray_rows.contains(row));
            rows.filter(|&row| grid.row(row).get(col).is_none_or(is_open)).count()
        };
        self.cols.start > 0 && openings(self.cols.start) > 1
            || self.wide_cols.end > self.cols.end && openings(self.cols.end - 1) > 1
    }

    fn are_floor(
        &self,
        grid: &Grid<'_>,
        blank: Token,
        surroundings: &Surroundings<'_>,
        context: &Context<'_>,
    ) -> Result<bool, ReadError> {
        let rows: Vec<_> = self.rows.clone().filter(|row| !self.stray_rows.contains(row)).collect();
        let size = Size::new(rows.len(), self.cols.len());
        let is_filled = |pos: Pos| {
            grid.row(rows[pos.row]).get(self.cols.start + pos.col).is_some_and(|&it| it != blank)
        };
        let is_indented =
            self.cols.start >= 2 && (0..size.rows).all(|row| is_filled(Pos::new(row, 0)));
        let has_rows = self.wide_rows.len() > size.rows;
        let has_cols = self.wide_cols != self.cols && !is_indented;
        let stated_cols = surroundings.stated_cols(self.wide_rows.len());
        match context.options.blanks {
            Some(blanks) => return Ok(blanks == Blanks::Floor),
            None if surroundings.states(size) => return Ok(false),
            None if stated_cols == Some(self.wide_cols.len()) => return Ok(true),
            None if gaps_in_border(size, is_filled).is_some()
                && !self.has_way_round(grid, blank) =>
            {
                return Ok(false);
            }
            None if stated_cols.is_some_and(|cols| cols > self.wide_cols.len()) => return Ok(true),
            None if !has_rows && !has_cols => return Ok(false),
            None => {}
        }

        let blank_row = self
            .wide_rows
            .clone()
            .find(|row| !self.rows.contains(row) || self.stray_rows.contains(row));
        let what = if blank_row.is_some() { "a blank row" } else { "a blank column at the edge" };
        let message = format!("{what} may be floor, or no part of the maze");
        let text = grid.rows[blank_row.unwrap_or(self.rows.start)].text;
        let mut answers =
            [("the blanks are floor", Blanks::Floor), ("the blanks are left out", Blanks::Skip)];
        if blank == SPACE && (has_cols || !self.stray_rows.is_empty()) {
            answers.reverse();
        }
        let question =
            context.error(text, message, "no wall shuts the blanks out").unless_only_one_works();
        Err(answers
            .into_iter()
            .fold(question, |it, (meaning, blanks)| it.or(meaning, context.options.blanks(blanks))))
    }
}
