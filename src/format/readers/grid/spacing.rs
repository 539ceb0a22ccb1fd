//! What the white space in the rows means: nothing, floor, or a gap between cells or sides.

use super::body::{Body, Role, trimmed};
use super::wide;
use crate::format::cells::{Legend, Row, Split, Symbol};
use crate::format::context::Context;
use crate::format::detect::classify::is_gap;
use crate::format::ends::Border;
use crate::format::text::fields::{SizeLine, is_separator, pair};
use crate::format::text::lines::Line;
use crate::format::{Format, ReadError};
use crate::maze::{Cell, Kind, Maze, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    /// White space means nothing, or parts the cells.
    Ignored(Split),
    /// Space is floor, but for the `indent` that all rows share. A line of nothing but spaces is
    /// a row if it is at least `shortest_blank` long.
    Floor { indent: usize, width: usize, shortest_blank: usize, split: Split },
    /// A gap parts the front from the back, each of this `width`.
    BetweenSides { width: usize },
}

impl Spacing {
    pub(super) fn of(
        body: &Body<'_>,
        size_line: Option<SizeLine<'_>>,
        context: &mut Context<'_>,
    ) -> Result<Self, ReadError> {
        if body.has_fields() {
            return Ok(Self::Ignored(Split::Fields));
        }
        let declared = size_line.map(|line| line.size.cols);
        let extent = Extent::of(body);
        let spacing = Self::of_narrow_cells(body, &extent, declared, context)?;
        if matches!(
            spacing,
            Self::Ignored(Split::PACKED) | Self::Floor { split: Split::PACKED, .. }
        ) && body.legend != Legend::PACMAN
            && let Some(cell) = wide::cell_width(body, extent.indent..extent.end, declared, context)
        {
            return Ok(extent.as_wide(cell));
        }
        Ok(spacing)
    }

    fn of_narrow_cells(
        body: &Body<'_>,
        extent: &Extent,
        declared: Option<usize>,
        context: &mut Context<'_>,
    ) -> Result<Self, ReadError> {
        let has_visible_floor = body.has_visible_floor();
        let floor = extent.as_floor(declared);
        let has_blank_row = || floor.rows(body).any(|(row, _)| row.line.is_blank());
        if body.legend == Legend::PACMAN {
            return Ok(floor);
        }
        if body.counts.all(|c| !is_gap(c)) {
            // Where dots are floor, a short row has lost a cell. Elsewhere it has lost spaces.
            let is_even = extent.narrowest == extent.width()
                && declared.is_none_or(|cols| cols <= extent.width());
            let is_ignored = has_visible_floor || is_even && !has_blank_row();
            return Ok(if is_ignored { Self::Ignored(Split::PACKED) } else { floor });
        }
        if let Some(width) = side_by_side_width(body)
            && context.options.format != Some(Format::Grid)
            && declared.is_none_or(|cols| cols == width)
            && (has_visible_floor || !has_blank_row())
        {
            return Ok(Self::BetweenSides { width });
        }
        if let Some(stride) = stride(body)
            && declared.is_none_or(|cols| cols != extent.width())
        {
            if body.first_row().text().as_bytes().get(1) != Some(&b' ') {
                return Ok(Self::Ignored(Split::Stride(stride)));
            }
            if has_visible_floor && body.first.number < body.last.number {
                let note = "every cell has a space after it, so spaces are read as separators, not as floor";
                context.warnings.push(body.first.number, note);
                return Ok(Self::Ignored(Split::Stride(stride)));
            }
        }
        // With a given legend, the separators of uneven rows would pass for floor.
        let is_comma =
            |c| matches!(c, ',' | ';' | '\t') && body.legend.symbol(c) == Some(Symbol::Floor);
        if body.first_row().text().contains(is_comma) && body.first_row().count_fields().is_some() {
            return Ok(Self::Ignored(Split::Fields));
        }
        if has_visible_floor && declared.is_none() {
            check_spaces_among_dots(body, extent, context)?;
        }
        let cells = extent.width().div_ceil(2);
        if !has_visible_floor
            && declared.is_none_or(|cols| cols == cells)
            && is_every_second_column_blank(body, extent)
        {
            let note = "every second column is blank, so it is read as separators, not as floor";
            context.warnings.push(body.first.number, note);
            return Ok(extent.as_wide(2));
        }
        Ok(floor)
    }

    /// The width of one side.
    pub(super) fn width(self, body: &Body<'_>) -> usize {
        match self {
            Self::Floor { width, .. } | Self::BetweenSides { width } => width,
            // The first row may be the ragged one, so the majority decides (Boyer and Moore).
            Self::Ignored(_) => {
                let vote = |(width, lead): (usize, usize), (row, _): (Row<'_>, _)| match lead {
                    _ if row.width() == width => (width, lead + 1),
                    0 => (row.width(), 1),
                    _ => (width, lead - 1),
                };
                let voters = if body.has_fields() { 9 } else { usize::MAX };
                self.rows(body).take(voters).fold((0, 0), vote).0
            }
        }
    }

    /// Each row, and the number of empty lines right above it.
    pub(super) fn rows<'a>(
        self,
        body: &Body<'a>,
    ) -> impl Iterator<Item = (Row<'a>, usize)> + Clone + use<'a> {
        let first = body.first.number;
        let mut gap = 0;
        body.lines().filter(move |(line, _)| line.number >= first).filter_map(
            move |(line, role)| {
                let row = match (role, self) {
                    (Role::Row, Self::Ignored(Split::Fields)) => Row::of_line(line, Split::Fields),
                    (Role::Row, Self::Ignored(split)) => Row { split, ..trimmed(line) },
                    (Role::Row, Self::Floor { indent, split, .. }) => {
                        Row { line, span: indent..line.span().end, split }
                    }
                    (Role::Row, Self::BetweenSides { .. }) => trimmed(line),
                    (Role::Empty, Self::Floor { shortest_blank, .. })
                        if line.is_blank() && line.text.len() >= shortest_blank =>
                    {
                        Row::new(line, 0..0)
                    }
                    _ => {
                        gap += usize::from(role == Role::Empty);
                        return None;
                    }
                };
                Some((row, std::mem::take(&mut gap)))
            },
        )
    }

    /// Warns of a line of spaces right above or below the rows, which could have been floor.
    pub(super) fn note_blank_margins(self, body: &Body<'_>, context: &mut Context<'_>) {
        let Self::Floor { width, shortest_blank, .. } = self else { return };
        let is_open = |row: Line<'_>| row.trimmed().contains(' ') || row.trimmed().len() < width;
        let above = context.line_above.filter(|line| line.number + 1 == body.first.number);
        for (margin, row) in [(above, body.first), (body.below().next(), body.last)] {
            if let Some(line) = margin
                && line.is_blank()
                && line.text.len() >= shortest_blank.max(1)
                && is_open(row)
            {
                let note = "a line of spaces outside the maze is read as blank, not as floor";
                context.warnings.push(line.number, note);
            }
        }
    }

    /// Warns of spaces before or after all rows, which could have been floor if no wall shuts them out.
    pub(super) fn note_blank_columns(
        self,
        body: &Body<'_>,
        maze: &Maze,
        context: &mut Context<'_>,
    ) {
        let cell = match self {
            Self::Floor { split: Split::Wide(cell), .. } => cell,
            Self::Floor { .. } | Self::Ignored(Split::PACKED) => 1,
            _ => return,
        };
        if maze.kind() != Kind::Grid
            || body.has_visible_floor()
            || Border::of(maze).is_mostly_wall()
        {
            return;
        }
        let Extent { indent, shortest_line, .. } = Extent::of(body);
        let is_open =
            |col| (0..maze.rows()).any(|row| !maze.is_solid(Cell::front(Pos::new(row, col))));
        // Rows that are indented have a margin, which may go on at their right.
        let side = match indent {
            0 if shortest_line > maze.cols() * cell && is_open(maze.cols() - 1) => "after",
            _ if indent >= cell && body.first.text[..indent].ends_with(' ') && is_open(0) => {
                "before"
            }
            _ => return,
        };
        let note = format_args!(
            "the spaces {side} every row are read as blank, not as floor; a size line would settle that"
        );
        context.warnings.push(body.first.number, note);
    }
}

/// How far the rows reach.
struct Extent {
    /// The white space that all rows begin with.
    indent: usize,
    /// Where the longest row ends.
    end: usize,
    /// The least width of a row without the white space at its ends.
    narrowest: usize,
    /// The least length of a row with that white space.
    shortest_line: usize,
}

impl Extent {
    fn of(body: &Body<'_>) -> Self {
        let first = body.first;
        let start = Self {
            indent: first.span().start,
            end: 0,
            narrowest: usize::MAX,
            shortest_line: usize::MAX,
        };
        body.rows().fold(start, |extent, row| {
            let shared = first.text.bytes().zip(row.line.text.bytes()).take(extent.indent);
            let width = row.width();
            let extra_bytes = row.span.len() - width;
            Self {
                indent: shared.take_while(|(a, b)| a == b).count(),
                end: extent.end.max(row.line.span().end - extra_bytes),
                narrowest: extent.narrowest.min(width),
                shortest_line: extent.shortest_line.min(row.line.text.len() - extra_bytes),
            }
        })
    }

    fn width(&self) -> usize {
        self.end - self.indent
    }

    fn as_floor(&self, declared: Option<usize>) -> Spacing {
        // A size line can show that what looks like indentation is floor.
        let indent = if declared.is_some_and(|cols| cols >= self.end) { 0 } else { self.indent };
        // If every row has spaces after it, a row of floor has them too.
        let shortest_blank = self.end.max(self.shortest_line);
        Spacing::Floor { indent, width: self.end - indent, shortest_blank, split: Split::PACKED }
    }

    /// The spacing for cells of `cell` characters each.
    fn as_wide(&self, cell: usize) -> Spacing {
        let Self { indent, end, .. } = *self;
        Spacing::Floor {
            indent,
            width: self.width().div_ceil(cell),
            shortest_blank: end,
            split: Split::Wide(cell),
        }
    }
}

/// The two blocks of a row that has a gap in its middle.
pub(super) fn halves<'a>(row: &Row<'a>) -> (Row<'a>, Row<'a>) {
    let width = row.text().bytes().take_while(|&byte| !is_separator(byte)).count();
    let (start, end) = (row.span.start, row.span.end);
    (Row::new(row.line, start..start + width), Row::new(row.line, end - width..end))
}

/// The width of the blocks of a row that is two of equal width.
fn paired_width(row: &Row<'_>) -> Option<usize> {
    let (front, back) = pair(row.text())?;
    (front.len() == back.len() && row.text().starts_with(front)).then_some(front.len())
}

/// The width of a side, if every row is two blocks of `.#SE` parted by the same gap.
fn side_by_side_width(body: &Body<'_>) -> Option<usize> {
    let first = body.first_row();
    let width = paired_width(&first)?;
    let is_alike = |row: Row<'_>| row.width() == first.width() && paired_width(&row) == Some(width);
    let is_plain = body.is_plain_but_for_gaps();
    // `S,.` is a spreadsheet's row of two cells, not a sheet of one column.
    let is_spreadsheet = width == 1 && !first.text()[1..].starts_with(' ');
    (is_plain && !is_spreadsheet && body.rows().all(is_alike)).then_some(width)
}

/// The distance between cells, if the same separator stands between every two of them.
fn stride(body: &Body<'_>) -> Option<usize> {
    let first = body.first_row().text().as_bytes().get(1..)?;
    let gap = &first[..first.iter().take_while(|&&byte| is_separator(byte)).count()];
    let is_spaced = |row: Row<'_>| {
        let mut cells = row.text().as_bytes().chunks(gap.len() + 1);
        cells.all(|cell| !is_separator(cell[0]) && (cell.len() == 1 || cell[1..] == *gap))
    };
    // Between two commas lies a spreadsheet's empty cell, which must not vanish.
    let is_one_gap = gap.iter().filter(|byte| matches!(byte, b',' | b';')).count() <= 1;
    (!gap.is_empty() && is_one_gap && body.rows().all(is_spaced)).then_some(gap.len() + 1)
}

/// Whether a grid with spaces for floor was printed with a space between its cells.
fn is_every_second_column_blank(body: &Body<'_>, extent: &Extent) -> bool {
    let is_spaced =
        |row: Row<'_>| row.line.text[extent.indent..].chars().skip(1).step_by(2).all(|c| c == ' ');
    let begins_with_walls = body.first_row().count_fields().is_some_and(|walls| walls > 2);
    begins_with_walls && body.rows().all(is_spaced) && body.rows().count() > 2
}

/// Few files use both dots and spaces for floor, so a space among dots may be a typing error.
fn check_spaces_among_dots(
    body: &Body<'_>,
    extent: &Extent,
    context: &mut Context<'_>,
) -> Result<(), ReadError> {
    let blocks = |row: &Row<'_>| row.text().split_ascii_whitespace().count();
    let paired = body.rows().filter(|row| paired_width(row).is_some_and(|width| width > 1));
    if let Some(model) = paired.clone().next()
        && 2 * paired.count() >= body.rows().count()
        && let Some(odd) = body
            .rows()
            .find(|row| row.width() != model.width() || paired_width(row) != paired_width(&model))
        && body.rows().all(|row| blocks(&row) <= 2)
        && body.rows().any(|row| row.width() != model.width())
    {
        return Err(ReadError::new(
            "this could be two sides with a damaged row, or one grid with spaces for floor",
        )
        .with(odd.mark("as two sides, this row does not line up"))
        .with(model.mark("with this one"))
        .with_help("mend the row, or write the floor of a grid as `.` alone"));
    }
    let cells = |row: &Row<'_>| row.text().chars().filter(|&c| c != ' ').count();
    let width = cells(&body.first_row());
    if extent.narrowest == width
        && body.rows().all(|row| cells(&row) == width)
        && let Some(row) = body.rows().find(|row| row.width() > width)
    {
        let offset = row.span.start + row.text().find(' ').unwrap_or(0);
        let message =
            "this space could be a slip, or floor that makes the row wider than the others";
        return Err(row.line.error_at(offset, message, "remove it, or write `.` for floor"));
    }
    let gap = body.first.text[..body.first.span().end]
        .rfind("  ")
        .filter(|&at| at > body.first.span().start);
    if let Some(gap) = gap
        && body
            .rows()
            .all(|row| blocks(&row) == 2 && row.line.text.as_bytes().get(gap) == Some(&b' '))
    {
        let note = "the two blocks differ in width, so they are read as one grid, not as a sheet";
        context.warnings.push(body.first.number, note);
    }
    Ok(())
}
