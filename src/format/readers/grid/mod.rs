//! Sheets, text grids and Pacman layouts: one character a cell, one line a row.
//!
//! [`body`] tells the rows from the text around them, [`spacing`] what the white space in a row
//! means, and [`sides`] what the blank lines between rows mean.

mod body;
mod sides;
mod spacing;

use super::{Input, Outcome};
use crate::format::Loss;
use crate::format::canvas::{Canvas, ShortRows};
use crate::format::context::Context;
use crate::format::detect::{Start, StartKind};
use crate::format::legend::Legend;
use crate::format::text::lines::Line;
use crate::maze::{Kind, Side, Size};
use body::Body;
use sides::{Layout, Sides};
use spacing::Spacing;

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Ok(Start { kind: StartKind::Grid(size_line), lines }) = input.start.clone() else {
        return Ok(None);
    };
    let first = size_line.map_or(lines.next_number(), |size| size.line.number);
    context.skip_header(input.text, first, Line::is_comment);
    if let Some(size_line) = size_line {
        size_line.check()?;
    }
    let body = Body::find(lines)?;
    let mut spacing = Spacing::of(&body, size_line, context)?;
    let Layout { sides, height } = sides::arrange(&body, &mut spacing, size_line, context)?;
    let rows = || spacing.rows(&body).map(|(row, _)| row);
    let padded_to = match (sides, spacing) {
        (Sides::One, Spacing::Floor { width, .. }) => Some(width),
        _ => None,
    };
    body.check_neighbours(context.last_title.filter(|_| size_line.is_none()), padded_to)?;

    let (kind, legend) = match sides {
        Sides::One => (Kind::Grid, body.legend),
        _ => (Kind::Sheet, Legend::SHEET),
    };
    let maze = match size_line {
        Some(size_line) => size_line.blank(kind)?,
        None => body.first_row().blank(kind, Size::new(height, spacing.width(&body)))?,
    };
    let short_rows = if padded_to.is_some() { ShortRows::Padded } else { ShortRows::Refused };
    let mut canvas = Canvas::new(maze, legend, short_rows, context);
    match sides {
        Sides::One => canvas.draw(Side::Front, rows(), context)?,
        Sides::Stacked { first } => canvas
            .draw(first, rows(), context)
            .and_then(|()| canvas.draw(first.other(), rows().skip(height), context))
            .map_err(|error| sides::or_one_grid(error, &body))?,
        Sides::SideBySide => canvas
            .draw(Side::Front, rows().map(|row| spacing::halves(&row).0), context)
            .and_then(|()| {
                canvas.draw(Side::Back, rows().map(|row| spacing::halves(&row).1), context)
            })
            .map_err(|error| {
                error.with_help(
                    "two blocks of equal width are a sheet; in a grid, write `.` for floor",
                )
            })?,
    }
    if sides == Sides::One && !body.is_plain() {
        context.would_lose(Loss::ForeignFormat);
    }
    spacing.note_blank_margins(&body, context);
    body.keep_comments(context);
    canvas.finish(context).map(Some)
}
