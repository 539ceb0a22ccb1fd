//! Grids, sheets and Pacman layouts: one line a row, and one character a cell.
//!
//! [`body`] tells the rows from the text around them, [`spacing`] what the white space in a row
//! means, [`wide`] whether a cell has several characters, and [`sides`] what the blank lines between
//! rows mean.

mod body;
mod sides;
mod spacing;
mod wide;

use super::{Input, Outcome, lists, table, wall_list};
use crate::format::cells::{Canvas, Legend, Row, ShortRows, Split, Symbol};
use crate::format::context::Context;
use crate::format::detect::shape::Shape;
use crate::format::detect::{Start, StartKind, classify};
use crate::format::text::fields::SizeLine;
use crate::format::text::lines::{Line, Lines};
use crate::format::{Loss, ReadError};
use crate::maze::{Kind, Maze, Side, Size};
use body::Body;
use sides::{Layout, Sides};
use spacing::Spacing;

/// Reads rows whose walls are `#`, `%` or `+`.
pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Ok(Start { kind: StartKind::Grid, lines }) = input.start.clone() else { return Ok(None) };
    if context.options.wall_chars.iter().any(|c| c != '#')
        || table::is_table(input, &context.options)
        || input.has_digit_walls(&context.options)
    {
        return Ok(None);
    }
    context.skip_header(input.text, lines.next_number(), Line::is_comment);
    let body = Body::find(lines, None, &context.options)?;
    // Rows in other characters were not told from titles, so some may have been missed.
    let is_usual = |c| {
        classify::is_symbol(c)
            || classify::is_gap(c)
            || matches!(body.legend.symbol(c), Some(Symbol::Start | Symbol::End))
    };
    if body.legend != Legend::PACMAN && !body.counts.all(is_usual) {
        return Ok(None);
    }
    read_body(&body, context).map(Some)
}

/// Reads rows of any characters, which are found by their [`Shape`].
pub(super) fn read_any_alphabet<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let (sample, options) = (input.sample(), context.options);
    let Some((shape, first)) = Shape::find(sample, &options) else { return Ok(None) };
    let is_asked_for = options.has_legend() || options.format.is_some();
    let was_tried = matches!(input.start, Ok(Start { kind: StartKind::Grid, .. }))
        && shape.split == Split::PACKED
        && shape.symbols.iter().all(|c| Legend::SHEET.symbol(c).is_some());
    let is_wall_list = sample.iter().any(|&line| wall_list::lists_a_wall(line))
        && !shape.has_digit_walls
        && !wall_list::is_marked_matrix(sample.iter().copied().filter(|&line| shape.is_row(line)));
    let is_map = matches!(input.start, Ok(Start { kind: StartKind::MovingAi, .. }));
    if !is_asked_for && (was_tried || is_wall_list || is_map) || lists::has_quoted_rows(input.text)
    {
        return Ok(None);
    }
    context.skip_header(input.text, first, Line::is_comment);
    let body = Body::find(Lines::from_line(input.text, first), Some(shape), &options)?;
    read_body(&body, context).map(Some)
}

fn read_body<'a>(body: &Body<'a>, context: &mut Context<'a>) -> Result<Maze, ReadError> {
    let size_line = take_size_line(body, context);
    if let Some(size_line) = size_line {
        size_line.check()?;
    }
    let mut spacing = Spacing::of(body, size_line, context)?;
    let Layout { sides, height } = sides::arrange(body, &mut spacing, size_line, context)?;
    let rows = || spacing.rows(body).map(|(row, _)| row);
    let padded_to = match (sides, spacing) {
        (Sides::One, Spacing::Floor { width, .. }) => Some(width),
        _ => None,
    };
    let (kind, legend) = match sides {
        Sides::One => (Kind::Grid, body.legend),
        _ if context.options.has_legend() || body.shape.is_some() => (Kind::Sheet, body.legend),
        _ => (Kind::Sheet, Legend::SHEET),
    };
    let size = size_line.map_or_else(|| Size::new(height, spacing.width(body)), |line| line.size);
    // A size line may also count the corridors, between which and around which stand the walls.
    let corridors = Size::new(size.rows / 2, size.cols / 2);
    let has_size = size_line.is_some()
        || context.take_size(size)
        || size.rows % 2 + size.cols % 2 == 2 && context.take_size(corridors);
    body.check_neighbours(context.last_title.filter(|_| size_line.is_none()), padded_to)?;

    let maze = match size_line {
        Some(size_line) => size_line.blank(kind)?,
        None => body.first_row().blank(kind, size)?,
    };
    let short_rows = if padded_to.is_some() { ShortRows::Padded } else { ShortRows::Refused };
    let mut canvas = Canvas::new(maze, legend, short_rows, context);
    match sides {
        Sides::One => canvas.draw(Side::Front, rows(), context)?,
        Sides::Stacked { first } => canvas
            .draw(first, rows(), context)
            .and_then(|()| canvas.draw(first.other(), rows().skip(height), context))
            .map_err(|error| sides::or_one_grid(error, body))?,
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
    if sides == Sides::One && !body.is_plain() || body.shape.is_some() {
        context.would_lose(Loss::ForeignFormat);
    }
    spacing.note_blank_margins(body, context);
    body.keep_comments(context);
    let maze = canvas.finish(context)?;
    if !has_size {
        spacing.note_blank_columns(body, &maze, context);
    }
    Ok(maze)
}

/// The line above the rows that gives their size, with the rows first whichever order it has.
///
/// The only line of two numbers is the size line even if it does not fit, and so gives an error.
fn take_size_line<'a>(body: &Body<'a>, context: &mut Context<'a>) -> Option<SizeLine<'a>> {
    let pairs: Vec<_> =
        context.number_lines.iter().filter_map(|&(line, _)| SizeLine::parse(line)).collect();
    let &first = pairs.first()?;
    let rows = body.rows().count();
    let longest = body.rows().map(|row| row.text().chars().count()).max().unwrap_or(0);
    // A row with no gap in it is one field, but is not one cell wide.
    let fields = Row::of_line(body.first, Split::Fields).width();
    let widths = [longest, if fields > 1 { fields } else { longest }];
    // Where space is floor, a line of spaces may be a row too.
    let blank_rows =
        body.lines().filter(|(line, _)| line.is_blank() && line.text.len() >= longest).count();
    let fits =
        |size: Size| [rows, rows + blank_rows].contains(&size.rows) && widths.contains(&size.cols);
    let swapped =
        |pair: SizeLine<'a>| SizeLine { size: Size::new(pair.size.cols, pair.size.rows), ..pair };
    let in_either_order = || pairs.iter().flat_map(|&pair| [pair, swapped(pair)]);
    let with_walls = |count: usize| count.saturating_mul(2).saturating_add(1);
    let counts_corridors = |pair: SizeLine<'_>| {
        fits(Size::new(with_walls(pair.size.rows), with_walls(pair.size.cols)))
    };
    let size_line = in_either_order()
        .find(|pair| fits(pair.size))
        .or((pairs.len() == 1 && !in_either_order().any(counts_corridors)).then_some(first))?;
    context.number_lines.retain(|(line, _)| line.number != size_line.line.number);
    Some(size_line)
}
