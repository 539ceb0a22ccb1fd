//! Grids as spreadsheets, pandas and Markdown write them: a field a cell, and an empty one for floor.

mod layout;

use std::ops::Range;

use super::{Input, Outcome};
use crate::format::cells::{
    Canvas, CharCounts, Row, ShortRows, counts_up, infer_legend, table_fields,
};
use crate::format::context::Context;
use crate::format::ends::Border;
use crate::format::text::lines::{Line, Lines};
use crate::format::{Loss, ReadError, ReadOptions};
use crate::maze::{Kind, Side, Size};
use crate::words::count;
use layout::Layout;

/// Some of a table's lines, by their numbers, and some of its columns.
#[derive(Clone, PartialEq, Eq)]
struct Area {
    lines: Range<usize>,
    cols: Range<usize>,
}

struct Table<'a> {
    text: &'a str,
    layout: Layout<'a>,
}

pub(super) fn is_table(input: &Input<'_>, options: &ReadOptions) -> bool {
    Layout::find(input, options).is_some()
}

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Some(layout) = Layout::find(input, &context.options) else { return Ok(None) };
    let table = Table { text: input.text, layout };
    let [filled, whole] = table.areas()?;
    context.would_lose(Loss::ForeignFormat);
    let top = layout.heading.map_or(whole.lines.start, |(line, _)| line.number);
    context.skip_header(input.text, top, Line::is_comment);
    if layout.heading.is_some() {
        let what = if whole.cols.start > 0 { "the columns and of the rows" } else { "the columns" };
        context.warnings.push(top, format_args!("skipped the labels of {what}"));
    }
    context.skip_rest(Lines::from_line(input.text, whole.lines.end));

    let area =
        if context.take_size(table.size(&filled)) || filled == whole || !layout.has_empty_floor {
            filled
        } else if context.take_size(table.size(&whole)) {
            whole
        } else {
            // Around a wall, floor would open a way past the maze.
            let is_walled_in =
                Border::of(&table.draw(&filled, context)?.into_walls()).is_mostly_wall();
            let (area, fate) =
                if is_walled_in { (filled, "left out") } else { (whole, "read as floor") };
            let note = format_args!(
                "the empty rows and columns at the edge are {fate}; a size line would settle that"
            );
            context.warnings.push(layout.first.number, note);
            area
        };
    table.draw(&area, context)?.finish(context).map(Some)
}

impl<'a> Table<'a> {
    fn lines(&self, numbers: Range<usize>) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let layout = self.layout;
        Lines::from_line(self.text, numbers.start).take(numbers.len()).filter(move |&line| {
            (!line.is_blank() || layout.is_empty_row(line))
                && !line.is_comment()
                && !layout.is_rule(line)
        })
    }

    /// The area from the first cell to the last, and that with the empty rows and columns around it.
    fn areas(&self) -> Result<[Area; 2], ReadError> {
        let layout = self.layout;
        let (all, first) = (Lines::new(self.text), layout.first.number);
        let last = all
            .clone()
            .filter(|&line| layout.is_row(line))
            .last()
            .map_or(first, |line| line.number);
        let is_empty = |&line: &Line<'a>| layout.is_empty_row(line);
        let above = all
            .clone()
            .take(first - 1)
            .filter(|line| !is_empty(line))
            .last()
            .map_or(0, |line| line.number);
        let below = all.skip(last).take_while(is_empty).count();

        let lines = self.lines(first..last + 1);
        self.check_is_even(lines.clone())?;
        let width = lines.clone().map(|line| layout.fields(line).count()).max().unwrap_or(0);
        let has_index = layout.heading.is_some_and(|(_, labels)| labels < width)
            && counts_up(lines.clone().filter_map(|line| layout.fields(line).next()));
        let left = usize::from(has_index);
        let filled = lines
            .flat_map(|line| layout.cells(line).enumerate().skip(left).filter(|&(_, c)| c != ' '))
            .fold(width..0, |cols, (col, _)| cols.start.min(col)..cols.end.max(col + 1));
        let whole = Area { lines: above + 1..last + 1 + below, cols: left..width };
        // A heading shows where the columns end, even those that are empty.
        let cols = match layout.heading {
            Some((_, labels)) if left + labels == width => whole.cols.clone(),
            _ if filled.is_empty() => whole.cols.clone(),
            _ => filled,
        };
        Ok([Area { lines: first..last + 1, cols }, whole])
    }

    /// Fails if a row has lost a delimiter, or if a blank line could be a row that has lost them all.
    fn check_is_even(
        &self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<(), ReadError> {
        let layout = self.layout;
        let width = layout.fields(layout.first).count();
        // An editor may have trimmed the tabs at the end of a line.
        let is_ragged = |&line: &Line<'a>| {
            layout.fields(line).count() != width
                && layout.delimiter != b'\t'
                && !layout.is_empty_row(line)
        };
        if let Some(line) = lines.clone().find(is_ragged) {
            let cells = count(layout.fields(line).count(), "cell");
            let message = format!("this row has {cells}, but the first has {width}");
            return Err(line.error(message, format!("expected {}", count(width, "cell"))));
        }
        let last = lines.last().map_or(0, |line| line.number);
        let mut blanks = 0;
        let gaps =
            Lines::new(self.text).take(last).skip(layout.first.number).filter_map(move |line| {
                let is_blank = line.is_blank() && !layout.is_empty_row(line);
                blanks += usize::from(is_blank);
                (!is_blank && !line.is_comment()).then(|| (line, std::mem::take(&mut blanks)))
            });
        // Some programs put a blank line after every line.
        let usual = gaps.clone().map(|(_, gap)| gap).min();
        match gaps.clone().find(|&(_, gap)| Some(gap) > usual) {
            Some((line, _)) => Err(line
                .error(
                    "the blank line above this row could be a row of floor, or nothing",
                    "the row below it",
                )
                .with_help("fill it with empty cells, or remove it")),
            None => Ok(()),
        }
    }

    fn size(&self, area: &Area) -> Size {
        Size::new(self.lines(area.lines.clone()).count(), area.cols.len())
    }

    fn rows(&self, area: &Area) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let (layout, cols) = (self.layout, area.cols.clone());
        self.lines(area.lines.clone()).map(move |line| {
            let row = layout.row(line);
            let fields =
                table_fields(row.text(), layout.delimiter).skip(cols.start).take(cols.len());
            let span = fields.reduce(|first, last| first.start..last.end).unwrap_or(0..0);
            Row { span: row.span.start + span.start..row.span.start + span.end, ..row }
        })
    }

    fn draw(&self, area: &Area, context: &mut Context<'_>) -> Result<Canvas<'a>, ReadError> {
        let (layout, rows) = (self.layout, self.rows(area));
        let maze = layout.row(layout.first).blank(Kind::Grid, self.size(area))?;
        let counts = CharCounts::of(rows.clone());
        let legend = infer_legend(&counts, rows.clone(), &context.options)?;
        if !layout.has_empty_floor
            && !context.options.has_legend()
            && let Some((offset, row)) =
                rows.clone().find_map(|row| Some((row.find_cell(|c| c == ' ')?, row)))
        {
            let message = "this cell is empty, although floor has a character elsewhere";
            return Err(row.line.error_at(offset, message, "a wall, or floor?"));
        }
        let short_rows =
            if layout.has_empty_floor { ShortRows::Padded } else { ShortRows::Refused };
        let mut canvas = Canvas::new(maze, legend, short_rows, context);
        canvas.draw(Side::Front, rows, context)?;
        Ok(canvas)
    }
}
