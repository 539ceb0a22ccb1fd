//! Sheets, text grids and Pacman layouts: one character a cell, one line a row.
//!
//! [`body`] tells the rows from the text around them, [`spacing`] what the white space in a row
//! means, and [`sides`] what the blank lines between rows mean.

mod body;
mod sides;
mod spacing;

use super::ReadError;
use super::canvas::{Canvas, ShortRows};
use super::fields::SizeLine;
use super::legend::Legend;
use super::lines::Lines;
use super::reading::{Context, Loss};
use crate::maze::{Kind, Maze, Side, Size};
use body::Body;
use sides::{Layout, Sides};
use spacing::Spacing;

/// Reads from the first row or label on.
pub(super) fn read<'a>(
    size_line: Option<SizeLine<'a>>,
    lines: Lines<'a>,
    context: &mut Context<'a>,
) -> Result<Maze, ReadError> {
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
        Sides::Abreast => canvas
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
    body.keep_the_rest(context);
    canvas.finish(context)
}
