//! Whether the rows are one grid or the two sides of a sheet.

use super::body::{Body, Role};
use super::spacing::Spacing;
use crate::format::cells::{Legend, Row, sides_differ};
use crate::format::context::Context;
use crate::format::detect::classify::{self, Label};
use crate::format::text::fields::SizeLine;
use crate::format::text::lines::Line;
use crate::format::{Format, ReadError};
use crate::maze::Side;
use crate::words::count;

const OR_ONE_GRID: &str =
    "a blank line parts the front from the back; if this is one grid, remove it";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sides {
    One,
    /// One side above the other.
    Stacked {
        first: Side,
    },
    /// The front to the left of the back.
    SideBySide,
}

pub(super) struct Layout {
    pub(super) sides: Sides,
    /// The number of rows of one side.
    pub(super) height: usize,
}

impl Layout {
    const fn grid(rows: usize) -> Self {
        Self { sides: Sides::One, height: rows }
    }

    const fn stacked(first: Side, rows: usize) -> Self {
        Self { sides: Sides::Stacked { first }, height: rows / 2 }
    }
}

/// Goes by the labels, else by the size line, else by the blank lines.
///
/// A size line may show that blank lines are rows of floor, and then `spacing` changes.
pub(super) fn arrange(
    body: &Body<'_>,
    spacing: &mut Spacing,
    size_line: Option<SizeLine<'_>>,
    context: &mut Context<'_>,
) -> Result<Layout, ReadError> {
    let rows = spacing.rows(body).count();
    let format = context.options.format;
    let can_be_sheet = match format {
        Some(format) => format == Format::Sheet,
        None => body.shape.is_none() || context.options.has_legend() && body.is_marked(),
    };
    let layout = match (by_labels(body)?, *spacing, size_line) {
        (Some(layout), ..) => layout,
        (_, Spacing::BetweenSides { .. }, _) => Layout { sides: Sides::SideBySide, height: rows },
        (.., None) if format == Some(Format::Sheet) && rows.is_multiple_of(2) => {
            Layout::stacked(Side::Front, rows)
        }
        (.., None) if matches!(format, Some(Format::Grid | Format::Pacman)) => Layout::grid(rows),
        (.., None) => by_blank_lines(body, *spacing, rows, can_be_sheet, context)?,
        (.., Some(line)) if line.size.rows == rows => Layout::grid(rows),
        (.., Some(line)) if can_be_sheet && line.size.rows.checked_mul(2) == Some(rows) => {
            Layout::stacked(Side::Front, rows)
        }
        (_, Spacing::Floor { indent, width, split, .. }, _) => {
            *spacing = Spacing::Floor { indent, width, shortest_blank: 0, split };
            Layout::grid(spacing.rows(body).count())
        }
        _ => Layout::grid(rows),
    };
    match size_line {
        Some(SizeLine { line, size }) if size.rows != layout.height => {
            let message =
                format!("the size line gives {}, but the file has {rows}", count(size.rows, "row"));
            let or_sheet = format!(" for a grid, or {} for a sheet", size.rows.saturating_mul(2));
            let label =
                format!("expected {}{}", size.rows, if can_be_sheet { &or_sheet } else { "" });
            Err(line.error(message, label))
        }
        _ if format == Some(Format::Sheet) && layout.sides == Sides::One => Err(body.first.error(
            format!("{} cannot be the two sides of a sheet", count(rows, "row")),
            "the rows begin here",
        )),
        _ => Ok(layout),
    }
}

/// Adds the other reading to an error in a sheet whose characters would suit a grid.
pub(super) fn or_one_grid(error: ReadError, body: &Body<'_>) -> ReadError {
    if body.is_plain() { error } else { error.with_help(OR_ONE_GRID) }
}

/// The layout, if a label stands between the rows.
fn by_labels(body: &Body<'_>) -> Result<Option<Layout>, ReadError> {
    let mut rows = 0;
    let mut top = None;
    let mut middle: Option<(Line<'_>, Side, usize)> = None;
    for (line, role) in body.lines() {
        match role {
            Role::Row => rows += 1,
            Role::Label(label) if rows == 0 => top = Some(label),
            Role::Label(label @ Label::Of(side)) if middle.is_none() && top != Some(label) => {
                middle = Some((line, side, rows));
            }
            Role::Label(_) => {
                return Err(line
                    .error("a sheet has two sides, one front and one back", "one label too many"));
            }
            Role::Empty | Role::Comment => {}
        }
    }
    let Some((line, second, above)) = middle else { return Ok(None) };
    let label = line.mark(format!("the {} begins here", second.name()));
    match second {
        _ if 2 * above == rows => Ok(Some(Layout::stacked(second.other(), rows))),
        Side::Back => Err(sides_differ(above, rows - above, label)),
        Side::Front => Err(sides_differ(rows - above, above, label)),
    }
}

fn by_blank_lines(
    body: &Body<'_>,
    spacing: Spacing,
    rows: usize,
    can_be_sheet: bool,
    context: &mut Context<'_>,
) -> Result<Layout, ReadError> {
    let could_be_sheet =
        can_be_sheet && matches!(spacing, Spacing::Ignored(_)) && body.is_plain_but_for_gaps();
    let later = spacing.rows(body).enumerate().skip(1);
    // Some programs put a blank line after every line. Only a wider gap than that is a break.
    let usual_gap = match rows {
        2 if could_be_sheet => 0,
        _ => later.clone().map(|(_, (_, gap))| gap).min().unwrap_or(0),
    };
    let mut breaks =
        later.filter(|&(_, (_, gap))| gap > usual_gap).map(|(index, (row, _))| (index, row));
    let halves = could_be_sheet && rows.is_multiple_of(2);

    match (breaks.next(), breaks.next()) {
        (None, _) if halves && has_back_comment_at(body, rows / 2) => {
            Ok(Layout::stacked(Side::Front, rows))
        }
        (None, _) => {
            if halves && usual_gap > 0 {
                let note = "no gap between the rows is wider than the others, so this is one grid, not a sheet";
                context.warnings.push(body.first.number, note);
            }
            Ok(Layout::grid(rows))
        }
        (Some((above, _)), None)
            if can_be_sheet && 2 * above == rows && body.legend != Legend::PACMAN =>
        {
            Ok(Layout::stacked(Side::Front, rows))
        }
        (Some((above, back)), None) if could_be_sheet => {
            Err(sides_differ(above, rows - above, back.mark("the back begins here"))
                .with_help(OR_ONE_GRID))
        }
        (_, Some((_, third))) if could_be_sheet => {
            Err(ReadError::new("a sheet has two sides, but here is a third block of rows")
                .with(third.mark("the third block begins here"))
                .with_help(
                    "leave one blank line between the front and the back, or none in a grid",
                ))
        }
        // With no marks to tell, the second block may be another maze, or a solution.
        (Some((_, row)), _) if !body.is_marked() => {
            Err(ReadError::new("a blank line parts these rows into two blocks")
                .with(row.mark("the second block begins here"))
                .with_help("keep one maze in the file, with no blank line in it"))
        }
        _ => check_breaks_are_no_floor(body, spacing, usual_gap).map(|()| Layout::grid(rows)),
    }
}

/// Whether `// back` stands in place of the blank line.
fn has_back_comment_at(body: &Body<'_>, index: usize) -> bool {
    let mut rows = 0;
    body.lines().any(|(line, role)| {
        rows += usize::from(role == Role::Row);
        role == Role::Comment
            && rows == index
            && classify::label(line.text) == Some(Label::Of(Side::Back))
    })
}

/// Where space is floor, an empty line could be a trimmed row, unless that would breach a border.
fn check_breaks_are_no_floor(
    body: &Body<'_>,
    spacing: Spacing,
    usual_gap: usize,
) -> Result<(), ReadError> {
    let Spacing::Floor { width, .. } = spacing else { return Ok(()) };
    let is_bordered = |row: &Row<'_>| row.width() == width && !row.text().starts_with(' ');
    let has_border = spacing.rows(body).all(|(row, _)| is_bordered(&row));
    match spacing.rows(body).find(|&(_, gap)| gap > usual_gap) {
        Some((row, _)) if !has_border => {
            Err(ReadError::new("the blank line above this row could be a row of floor, or nothing")
                .with(row.mark("the row below it"))
                .with_help("fill it with spaces to the width of the maze, or remove it"))
        }
        _ => Ok(()),
    }
}
