//! Finding the rows of a maze among titles, notes and source code.
//!
//! Every block of lines and every list of rows is a [`Part`]. Two parts may be the sides of a sheet.
//! If more than one maze remains, that is a question.

mod alphabet;
mod blocks;
mod lists;
mod part;
mod plain;

use super::context::Context;
use super::error::ReadError;
use super::options::{Blanks, Format, ReadOptions};
use super::split::Syntax;
use super::surroundings::Surroundings;
use super::text::lines::{is_blank, spanning};
use crate::maze::Side;
use crate::words::count;
use part::Part;

/// The rows of one maze.
pub(super) struct Found<'a> {
    /// As slices of the file. On a sheet, the front's and then the back's.
    pub(super) rows: Vec<&'a str>,
    pub(super) is_sheet: bool,
    pub(super) syntax: Syntax,
    /// The slice of the file from its first row to its last.
    pub(super) span: &'a str,
    pub(super) is_in_code: bool,
    pub(super) surroundings: Surroundings<'a>,
}

pub(super) fn find<'a>(context: &Context<'a>) -> Result<Option<Found<'a>>, ReadError> {
    let (text, options) = (context.text, context.options);
    let parts = parts(context)?;
    if parts.is_empty() {
        return Ok(None);
    }
    let are_all_lines = parts.iter().skip(1).all(|part| !part.is_in_code && !part.follows_text);
    let mut mazes: Vec<&[Part<'a>]> = Vec::new();
    let mut rest = &parts[..];
    while !rest.is_empty() {
        let length = match rest {
            _ if are_all_lines && options.blanks.is_some() && options.nth.is_none() => rest.len(),
            [a, b, ..] if are_sides(a, b, parts.len(), &options) => 2,
            _ => 1,
        };
        mazes.push(&rest[..length]);
        rest = &rest[length..];
    }

    let starts: Vec<_> = mazes.iter().map(|maze| maze[0].start()).collect();
    let index = context
        .pick(&starts)
        .map_err(|question| offer_joining(question, &mazes, are_all_lines, context))?;
    let span_of = |maze: &[Part<'a>]| spanning(text, maze[0].span, maze[maze.len() - 1].span);
    let (maze, span) = (mazes[index], span_of(mazes[index]));
    let earlier = index.checked_sub(1).map_or(&text[..0], |earlier| span_of(mazes[earlier]));
    let later = mazes.get(index + 1).map_or(&text[text.len()..], |later| span_of(later));
    let between = |a: &'a str, b: &'a str| spanning(text, &a[a.len()..], &b[..0]);
    let mut surroundings = Surroundings::new(between(earlier, span), between(span, later));
    surroundings.is_code = maze[0].is_in_code && text.contains(['=', ':']);

    let (rows, is_sheet) = match maze {
        [a, b]
            if options.format != Some(Format::Grid) && are_sides(a, b, parts.len(), &options) =>
        {
            (sides(a, b, context)?, true)
        }
        [only] => (only.rows.clone(), false),
        _ => (maze.iter().flat_map(Part::filled_rows).collect(), false),
    };
    Ok(Some(Found {
        rows,
        is_sheet,
        syntax: maze[0].syntax,
        span,
        is_in_code: maze[0].is_in_code,
        surroundings,
    }))
}

/// All that may be a maze or a side, in the order of the file.
fn parts<'a>(context: &Context<'a>) -> Result<Vec<Part<'a>>, ReadError> {
    let lists = lists::find(context)?;
    let mut parts = lists.parts;
    for string in lists.long_strings {
        let inside = blocks::parts(string, context)?
            .into_iter()
            .filter(|part| part.filled_rows().count() > 1);
        parts.extend(inside.map(|part| in_long_string(part, string)));
    }
    // A side with too few rows is still the other side.
    let mut small_parts = lists.small_parts;
    if let [only] = &parts[..]
        && only.syntax == Syntax::Strings
    {
        let width = only.start().len();
        parts.extend(
            small_parts.extract_if(.., |part| {
                part.syntax == Syntax::Strings && part.start().len() == width
            }),
        );
    }

    let is_code = |row: &str| {
        row.contains(['[', ']', '{', '}'])
            || !parts.is_empty() && row.contains(['(', ')', '"', '\'', '`'])
    };
    let mut blocks = blocks::parts(context.text, context)?;
    if !parts.is_empty() || !small_parts.is_empty() {
        blocks.retain(|block| !block.rows.iter().any(|row| is_code(row)));
    }
    if !parts.is_empty() {
        parts.sort_by_key(|part| context.offset(part.span));
        let overlaps = |block: &Part<'_>| {
            let start = context.offset(block.span);
            let before_end =
                parts.partition_point(|part| context.offset(part.span) < start + block.span.len());
            parts[..before_end]
                .last()
                .is_some_and(|part| start < context.offset(part.span) + part.span.len())
        };
        let is_large = |block: &Part<'_>| {
            block.filled_rows().filter(|row| row.trim_ascii().len() >= 3).count() >= 2
        };
        blocks.retain(|block| is_large(block) && !overlaps(block));
    }
    parts.extend(blocks);
    if parts.is_empty() {
        parts = small_parts;
    }
    parts.sort_by_key(|part| context.offset(part.span));
    Ok(parts)
}

/// Where the first row follows the opening quote, the others may be indented to stand below it.
fn in_long_string<'a>(mut part: Part<'a>, string: &str) -> Part<'a> {
    if let [first, later @ ..] = &mut part.rows[..]
        && first.as_ptr() == string.as_ptr()
    {
        let filled = later.iter().filter(|row| !is_blank(row));
        let indent =
            filled.clone().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
        let widest = filled.map(|row| row.chars().count()).max().unwrap_or(0);
        let indent = indent.min(widest.saturating_sub(first.chars().count()));
        later.iter_mut().for_each(|row| *row = &row[indent.min(row.len())..]);
    }
    Part { is_in_code: true, ..part }
}

/// Whether two parts in a row, of `parts` in all, are plainly the front and the back of a sheet.
fn are_sides(a: &Part<'_>, b: &Part<'_>, parts: usize, options: &ReadOptions) -> bool {
    let is_labelled = [a.label, b.label].contains(&Some(Side::Back)) && a.label != b.label;
    if a.syntax != b.syntax || options.format == Some(Format::Grid) && a.is_in_code {
        return false;
    }
    if parts == 2 && (is_labelled || options.format == Some(Format::Sheet)) {
        return true;
    }
    let (a_marks, b_marks) = (a.marks(options), b.marks(options));
    let are_two_mazes = a_marks == [true; 2] && b_marks == [true; 2] || parts > 2 && b_marks[0];
    let is_marked = a_marks.contains(&true) || b_marks.contains(&true);
    is_marked
        && !are_two_mazes
        && !b.follows_text
        && a.is_like_a_side(options)
        && b.is_like_a_side(options)
}

/// The rows of the front and then those of the back.
fn sides<'a>(a: &Part<'a>, b: &Part<'a>, context: &Context<'a>) -> Result<Vec<&'a str>, ReadError> {
    let is_reversed = a.label == Some(Side::Back) && b.label != a.label;
    let (front, back) = if is_reversed { (b, a) } else { (a, b) };
    let [front_rows, back_rows] = [front, back].map(|side| side.filled_rows().count());
    if front_rows == back_rows {
        return Ok(front.filled_rows().chain(back.filled_rows()).collect());
    }
    let message = format!(
        "the sides differ: the front has {} and the back has {back_rows}",
        count(front_rows, "row")
    );
    let error = context.error(b.start(), message, "the second side begins here");
    if a.is_in_code || b.label.is_some() || context.options.format.is_some() {
        return Err(error);
    }
    Err(error.or("one grid with a stray blank line", context.options.format(Format::Grid)))
}

/// Adds to the question of which maze to read the ways in which they could be one.
fn offer_joining(
    mut question: ReadError,
    mazes: &[&[Part<'_>]],
    are_all_lines: bool,
    context: &Context<'_>,
) -> ReadError {
    let options = context.options;
    if !question.is_question() {
        return question;
    }
    if let [[_, _], [third]] = mazes
        && third.marks(&options) == [false; 2]
    {
        question.message = "a sheet has two sides, but here is a third block of rows".to_owned();
        question.marks = Vec::from_iter(context.mark(third.start(), "the third block"));
    }
    if let [[a], [b]] = mazes
        && options.format.is_none()
        && a.is_like_a_side(&options)
        && b.is_like_a_side(&options)
    {
        question = question.or("the two sides of a sheet", options.format(Format::Sheet));
    }
    if are_all_lines {
        question = question.or("one grid with stray blank lines", options.blanks(Blanks::Skip));
    }
    question
}
