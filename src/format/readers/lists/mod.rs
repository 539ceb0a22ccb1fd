//! Rows in quotes or in brackets, as on a contest page, in JSON or in source code.

mod groups;
mod quoted;

pub(super) use quoted::{has_quoted_rows, read as read_quoted};

use super::{Input, Outcome, drawing, wall_list};
use crate::format::cells::{Canvas, CharCounts, Row, ShortRows, Split, infer_legend};
use crate::format::context::Context;
use crate::format::detect::classify;
use crate::format::text::lines::{Line, Lines, head};
use crate::format::{Format, Loss, ReadError};
use crate::maze::{Kind, Maze, Side, Size};
use groups::RowKind;

/// Reads the largest matrix, or the largest run of strings, as a grid or as a drawing.
pub(super) fn read_largest<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Some(group) = groups::largest(input.text) else { return Ok(None) };
    // A table beside a damaged maze must not take its place.
    if input.sample().iter().filter(|&&line| is_of_another_maze(line)).count() > 1 {
        return Ok(None);
    }
    let rows = group.rows();
    let is_drawing = group.kind == RowKind::String
        && drawing::is_wanted(context)
        && drawing::begins(rows.clone());
    let is_side = |row: Row<'_>| row.text().contains(['#', '.']);
    let was_tried =
        group.kind == RowKind::String && rows.clone().any(is_side) && has_quoted_rows(input.text);
    if !is_drawing && (was_tried || context.options.format == Some(Format::Drawing)) {
        return Ok(None);
    }
    group.check_is_whole()?;
    context.would_lose(Loss::ForeignFormat);
    if is_drawing {
        note_text_around(rows.clone(), input.text, context);
        return drawing::read_rows(rows, context).map(Some);
    }
    read_grid(rows, input.text, context).map(Some)
}

/// Whether the line is a square of a wall list, or a row of `.#SE` that is in no list.
fn is_of_another_maze(line: Line<'_>) -> bool {
    let text = head(line.text);
    let is_row = classify::is_row(text)
        && text.contains('#')
        && text.contains(|c| c == '.' || classify::is_end_mark(c));
    wall_list::lists_a_wall(line) || is_row && !text.contains(['"', '\'', '[', '{'])
}

fn read_grid<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    text: &'a str,
    context: &mut Context<'a>,
) -> Result<Maze, ReadError> {
    let first = rows.clone().next().ok_or_else(|| ReadError::new("the list has no rows"))?;
    // Strings such as "0 1 0" have separators, but in "# # #" the spaces are floor.
    let has_separators =
        |row: Row<'_>| row.count_fields().is_some() && row.text().contains(['0', '1', ',']);
    let split = if rows.clone().all(|row| row.split == Split::Fields || has_separators(row)) {
        Split::Fields
    } else {
        Split::PACKED
    };
    let rows = rows.map(move |row| Row { split, ..row });
    let size = Size::new(rows.clone().count(), Row { split, ..first.clone() }.width());
    let maze = first.blank(Kind::Grid, size)?;
    let legend = infer_legend(&CharCounts::of(rows.clone()), rows.clone(), &context.options)?;
    note_text_around(rows.clone(), text, context);
    context.take_size(size);
    let mut canvas = Canvas::new(maze, legend, ShortRows::Refused, context);
    canvas.draw(Side::Front, rows, context)?;
    canvas.finish(context)
}

/// The text around a list is ignored, but for numbers that may be its size or its ends.
fn note_text_around<'a>(
    mut rows: impl Iterator<Item = Row<'a>>,
    text: &'a str,
    context: &mut Context<'a>,
) {
    let Some(first) = rows.next() else { return };
    let last = rows.last().unwrap_or_else(|| first.clone());
    // A row's line is a slice of the text, so its address gives its offset.
    let offset = |row: &Row<'_>| row.line.text.as_ptr().addr() - text.as_ptr().addr();
    let (start, end) = (offset(&first) + first.span.start, offset(&last) + last.span.end);
    for line in Lines::new(&text[..start]) {
        context.keep_numbers(line);
    }
    let whole = Line { number: 1, text };
    context.note_ends_in(whole, 0..start);
    context.note_ends_in(whole, end..text.len());
}
