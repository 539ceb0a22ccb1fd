//! Whether a text is a wall list, whether it is only one, and whether it counts from 0.

use super::square::{self, split_comment};
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::grid::is_plain_cell;
use crate::format::options::Format;
use crate::format::text::fields::{fields, number};
use crate::format::text::lines::{Line, Lines, has_content, has_words, head, is_blank, spanning};
use crate::maze::{Pos, Size};

/// How many lines with content show whether a text is a wall list.
const SAMPLE: usize = 256;

#[derive(Clone)]
pub(super) struct List<'a> {
    pub(super) size_line: &'a str,
    pub(super) size: Size,
    pub(super) body: Lines<'a>,
}

/// The size, if the line is two numbers.
fn size_of(line: &str) -> Option<Size> {
    match fields(split_comment(head(line)).0).map(number).collect::<Vec<_>>()[..] {
        [Some(rows), Some(cols)] => Some(Size::new(rows, cols)),
        _ => None,
    }
}

fn names_a_wall(line: &str) -> bool {
    square::parse(head(line)).is_some_and(|square| square.sides != 0)
}

/// Whether the line is two numbers and then only letters, be they right or wrong.
fn is_like_a_square(line: &str) -> bool {
    let mut fields = fields(split_comment(head(line)).0);
    fields.by_ref().take(2).filter(|field| field.parse::<i64>().is_ok()).count() == 2
        && fields.all(|field| field.chars().all(char::is_alphabetic))
}

/// Whether the lines are rows of 0 and 1, as `0 1 E` may be.
fn is_matrix(lines: &[&str]) -> bool {
    let width = |line: &&str| fields(line).count();
    let marks = lines.iter().map(|line| line.matches(char::is_alphabetic).count()).sum::<usize>();
    let is_cell = |field: &str| field.len() == 1 && "01SEse".contains(field);
    lines.len() > 1
        && marks <= 2
        && lines.iter().all(|line| width(line) == width(&lines[0]) && fields(line).all(is_cell))
}

/// The wall list that the text is, if it is one.
pub(super) fn recognise<'a>(context: &Context<'a>) -> Result<Option<List<'a>>, ReadError> {
    let (text, options) = (context.text, context.options);
    let is_chosen = options.format.is_some();
    let content = Lines::new(text).map(|line| line.text).filter(|line| has_content(line));
    let is_remark = |line: &&str| line.trim_ascii_start().starts_with('#') && has_words(line);
    let sample: Vec<_> = content.filter(|line| !is_remark(line)).take(SAMPLE).collect();
    // Such lines may be the rows of a grid.
    let others: Vec<_> =
        sample.iter().filter(|line| !is_like_a_square(line) && !has_words(line)).collect();
    let squares = sample.iter().filter(|line| is_like_a_square(line)).count();
    if !is_chosen && !others.is_empty() && has_digit_walls(&sample) {
        return Ok(None);
    }
    if options.has_terrain() {
        let has_size = sample.first().is_some_and(|line| size_of(line).is_some());
        if has_size && others.is_empty() && sample.iter().any(|line| names_a_wall(line)) {
            let error = ReadError::new("--terrain is for a grid or a sheet, not a wall list");
            return Err(error.with_help("if this is a grid, say --format grid"));
        }
        return Ok(None);
    }
    if !is_chosen && is_terrain(&sample) {
        return Ok(None);
    }

    let Some(at) = sample.iter().position(|line| size_of(line).is_some() || names_a_wall(line))
    else {
        return Ok(None);
    };
    let (size_line, below) = (sample[at], &sample[at + 1..]);
    let Some(size) = size_of(size_line) else {
        if !is_chosen && (others.len() >= squares.max(2) || is_matrix(&sample)) {
            return Ok(None);
        }
        let error =
            context.error(size_line, "the size line is missing", "this is a square of a wall list");
        return Err(error.with_help("begin a wall list with a line `rows cols`"));
    };
    let after = spanning(text, &size_line[size_line.len()..], text);
    let mut body = Lines::numbered_from(context.line_of(size_line), after);
    body.next();
    let list = List { size_line, size, body };
    if is_chosen {
        return Ok(Some(list));
    }

    let has_wall = below.iter().any(|line| names_a_wall(line));
    let are_all_squares =
        below.iter().all(|line| square::parse(line).is_some_and(|it| size.contains(it.pos)));
    let fits_matrix =
        [size.rows, size.cols].contains(&below.len()) && is_matrix(below) || is_matrix(&sample);
    let has_letters = below.iter().any(|line| is_like_a_square(line) && size_of(line).is_none());
    let is_like_a_grid = others.len() >= size.rows.min(size.cols).max(3)
        && others.len() > squares
        && others.iter().filter(|line| !is_only_hashes(line)).count() > 1;
    let has_only_hashes =
        others.len() < size.rows.max(1) && others.iter().all(|line| is_only_hashes(line));
    let is_in_doubt = match (has_wall, has_letters) {
        _ if fits_matrix && !are_all_squares => return Ok(None),
        (true, _) => is_like_a_grid,
        (false, true) if others.len() < squares => false,
        (false, false)
            if has_only_hashes
                && below.iter().all(|line| size_of(line).is_some() || is_only_hashes(line)) =>
        {
            fits_matrix && below.iter().any(|line| line.contains('1'))
        }
        (false, _) => return Ok(None),
    };
    if !is_in_doubt {
        return Ok(Some(list));
    }
    let question = context.error(
        size_line,
        "this may be a grid, or a wall list",
        "this may be the size of either",
    );
    Err(question
        .or("a grid", options.format(Format::Grid))
        .or("a wall list", options.format(Format::WallList)))
}

/// Whether the lines are a grid with `1` for its walls and spaces for its floor.
fn has_digit_walls(lines: &[&str]) -> bool {
    let is_row =
        |line: &&&str| line.contains('1') && head(line).chars().all(|c| "1 SEse".contains(c));
    let rows = lines.iter().filter(is_row).count();
    rows >= 3 && rows + 2 >= lines.len()
}

/// Whether the lines are a table of terrain with both marks, in which `5 5 E` is a row.
fn is_terrain(lines: &[&str]) -> bool {
    let is_cell = |field: &str| field.parse().is_ok_and(is_plain_cell);
    let is_row = |line: &&&str| fields(line).nth(2).is_some() && fields(line).all(is_cell);
    let rows: Vec<_> = lines.iter().filter(is_row).collect();
    let count = |mark: [char; 2]| rows.iter().map(|row| row.matches(mark).count()).sum::<usize>();
    rows.len() + 2 >= lines.len()
        && [['S', 's'], ['E', 'e']].map(count) == [1, 1]
        && rows.iter().any(|row| !is_like_a_square(row))
}

fn is_only_hashes(line: &str) -> bool {
    line.trim_ascii().bytes().all(|byte| byte == b'#')
}

/// Fails if the lines that do not fit show that this is no wall list, or that it counts from 1.
pub(super) fn check_skipped_lines(list: &List<'_>, context: &Context<'_>) -> Result<(), ReadError> {
    let (size, options) = (list.size, context.options);
    let lines = list.body.clone().map(|line| line.text);
    let mut squares = lines.clone().filter_map(|line| Some((line, square::parse(line)?.pos)));
    let beyond = squares.clone().find(|&(_, pos)| !size.contains(pos));
    if !lines.clone().any(|line| is_like_a_square(line) && size_of(line).is_none()) {
        let message = "this is no wall list: no line names a wall, and some lines do not fit";
        let error = context.error(
            beyond.map_or(list.size_line, |(line, _)| line),
            message,
            "expected `row col LETTERS`",
        );
        let error = error.with(context.mark(list.size_line, "this is read as the size"));
        return Err(error.with_help(
            "a list of coordinates is not read; --format walls skips the lines that do not fit",
        ));
    }
    if squares.clone().any(|(_, pos)| pos.row == 0 || pos.col == 0) {
        return Ok(());
    }
    let is_on_far_edge =
        |pos: Pos| !size.contains(pos) && size.contains(Pos::new(pos.row - 1, pos.col - 1));
    let Some((line, _)) = squares.find(|&(_, pos)| is_on_far_edge(pos)) else { return Ok(()) };
    let question = context.error(
        line,
        "this wall list seems to count from 1",
        "no square has a 0, and this one fits only from 1",
    );
    let question = question.or("it counts from 1", options.format(Format::WallListFromOne));
    Err(question
        .or("it counts from 0, and what does not fit is skipped", options.format(Format::WallList)))
}

/// The list that the options name among those that follow one another in `whole`, or the question.
pub(super) fn pick<'a>(whole: List<'a>, context: &Context<'a>) -> Result<List<'a>, ReadError> {
    let mut lists = separate_lists(&whole, context.text).unwrap_or_else(|| vec![whole.clone()]);
    let starts: Vec<_> = lists.iter().map(|list| list.size_line).collect();
    let as_one = context.options.format(Format::WallList);
    if context.options.nth.is_none()
        && starts.len() == 1
        && starts[0].as_ptr() != whole.size_line.as_ptr()
    {
        let question = context.error(
            starts[0],
            "either of two lines may be the size",
            "this fits the squares exactly",
        );
        let question = question.or("the second is the size", context.options.nth(1));
        return Err(question
            .with(context.mark(whole.size_line, "this comes first"))
            .or("the first is the size", as_one));
    }
    match context.pick(&starts) {
        Ok(index) => Ok(lists.swap_remove(index)),
        Err(question) if question.is_question() => {
            Err(question.or("one list, with the first size", as_one))
        }
        Err(error) => Err(error),
    }
}

/// The lists that `whole` is made of, if its squares start again after each further size line.
///
/// A line of two numbers is also a square with no walls. So it is a size only if it could be no
/// square, comes first, or is set off by a blank line or a title.
fn separate_lists<'a>(whole: &List<'a>, text: &'a str) -> Option<Vec<List<'a>>> {
    let mut lists = vec![whole.clone()];
    let (mut latest, mut size_line, mut is_set_off, mut extent) =
        (None::<Pos>, None::<(Line<'a>, Size)>, true, Size::new(0, 0));
    let mut has_walls = false;
    for line in whole.body.clone() {
        let Some(square) = square::parse(line.text) else {
            is_set_off |= is_blank(line.text) || has_words(line.text);
            continue;
        };
        let starts_again = latest.is_some_and(|latest| square.pos < latest);
        if let Some((above, size)) = size_line.take().filter(|_| starts_again) {
            let last = lists.pop()?;
            let body = spanning(text, &last.body.rest()[..0], &above.text[..0]);
            let number = last.body.clone().next().map_or(0, |line| line.number);
            lists.extend(
                has_walls.then_some(List { body: Lines::numbered_from(number, body), ..last }),
            );
            let mut body = Lines::numbered_from(above.number, spanning(text, above.text, text));
            body.next();
            lists.push(List { size_line: above.text, size, body });
            (has_walls, extent) = (false, Size::new(0, 0));
        }
        let size = lists.last()?.size;
        let could_be_size = square.sides == 0 && square.pos.row.min(square.pos.col) > 0;
        if could_be_size && (is_set_off || !size.contains(square.pos)) {
            size_line = Some((line, Size::new(square.pos.row, square.pos.col)));
        } else if lists.len() > 1 && !size.contains(square.pos) {
            return None;
        } else {
            extent = Size::new(
                extent.rows.max(square.pos.row.saturating_add(1)),
                extent.cols.max(square.pos.col.saturating_add(1)),
            );
        }
        (latest, is_set_off, has_walls) = (Some(square.pos), false, has_walls || square.sides != 0);
    }
    let last = lists.last()?.size;
    let is_whole = lists.len() == 1 && extent != last
        || lists.len() > 1 && lists.iter().any(|list| list.body.rest().is_empty());
    Some(lists).filter(|_| has_walls && !is_whole)
}
