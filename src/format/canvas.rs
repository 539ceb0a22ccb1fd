//! Drawing rows of characters onto a maze, one character a cell.

use std::ops::Range;

use super::context::Context;
use super::end_marks::{EndMarks, MarkedCell};
use super::error::Quoted;
use super::legend::{Legend, Symbol};
use super::text::lines::Line;
use super::{Mark, ReadError};
use crate::maze::{Cell, Kind, Maze, Pos, Side, Size};
use crate::words::count;

/// The cells of one row, and where in a line they stand.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) span: Range<usize>,
    /// The distance from one cell to the next, which is more than 1 with separators between them.
    pub(super) stride: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(line: Line<'a>, span: Range<usize>) -> Self {
        Self { line, span, stride: 1 }
    }

    pub(super) fn text(&self) -> &'a str {
        &self.line.text[self.span.clone()]
    }

    pub(super) fn width(&self) -> usize {
        self.span.len().div_ceil(self.stride)
    }

    pub(super) fn mark(&self, label: impl std::fmt::Display) -> Mark {
        Mark::new(self.line, self.span.clone(), label)
    }

    /// A maze of a size that the rows have shown, of which this is the first.
    pub(super) fn blank(&self, kind: Kind, size: Size) -> Result<Maze, ReadError> {
        let label = format!("a {size} maze begins here");
        Maze::blank(kind, size).map_err(|error| ReadError::new(error).with(self.mark(label)))
    }
}

/// What becomes of a row that is narrower than the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShortRows {
    Refused,
    /// Where space is floor, an editor may have trimmed it.
    Padded,
}

/// A maze that is being drawn.
pub(super) struct Canvas<'a> {
    maze: Maze,
    legend: Legend,
    symbols: [Option<Symbol>; 256],
    short_rows: ShortRows,
    end_marks: Option<EndMarks<'a>>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        maze: Maze,
        legend: Legend,
        short_rows: ShortRows,
        context: &Context<'_>,
    ) -> Self {
        let end_marks = legend.marks.map(|marks| EndMarks::new(marks, context.options));
        Self { maze, legend, symbols: legend.table(), short_rows, end_marks }
    }

    /// Draws one side from as many `rows` as the maze has.
    pub(super) fn draw(
        &mut self,
        side: Side,
        rows: impl Iterator<Item = Row<'a>>,
        context: &mut Context<'_>,
    ) -> Result<(), ReadError> {
        for (index, row) in rows.take(self.maze.rows()).enumerate() {
            context.advance(row.span.len() + 1)?;
            self.draw_row(side, index, &row)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, context: &mut Context<'_>) -> Result<Maze, ReadError> {
        if let Some(end_marks) = self.end_marks {
            end_marks.place(&mut self.maze, context)?;
        }
        Ok(self.maze)
    }

    fn draw_row(&mut self, side: Side, index: usize, row: &Row<'a>) -> Result<(), ReadError> {
        let (line, width) = (row.line, self.maze.cols());
        for (col, offset) in row.span.clone().step_by(row.stride).enumerate() {
            let symbol = self.symbols[usize::from(line.text.as_bytes()[offset])]
                .ok_or_else(|| stray_character(line, offset, &self.legend))?;
            let cell = Cell { side, pos: Pos::new(index, col) };
            match (symbol, &mut self.end_marks) {
                // A row that is too long is still scanned, as a stray character explains it better.
                _ if col >= width => {}
                (Symbol::Start, Some(marks)) => {
                    marks.add_start(MarkedCell { cell, line, offset })?
                }
                (Symbol::End, Some(marks)) => marks.add_end(MarkedCell { cell, line, offset })?,
                _ => self.maze.set_solid(cell, symbol == Symbol::Wall),
            }
        }
        if row.width() > width || row.width() < width && self.short_rows == ShortRows::Refused {
            let message = format!(
                "this row has {}, but the maze is {width} wide",
                count(row.width(), "cell")
            );
            let offset = row.span.end.min(row.span.start + width * row.stride);
            return Err(line.error_at(
                offset,
                message,
                format!("expected {}", count(width, "cell")),
            ));
        }
        Ok(())
    }
}

/// The error for the character at byte `offset`, which `legend` does not know.
pub(super) fn stray_character(line: Line<'_>, offset: usize, legend: &Legend) -> ReadError {
    let message = format!("{} has no place in {}", describe_character(line, offset), legend.name);
    line.error_at(offset, message, format!("expected {}", legend.expected))
}

/// Names the character at byte `offset`, so that one that cannot be seen can still be found.
pub(super) fn describe_character(line: Line<'_>, offset: usize) -> String {
    match line.text[line.text.floor_char_boundary(offset)..].chars().next() {
        None => "the end of the line".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some('\t') => "a tab".to_owned(),
        Some(c) if c.is_ascii_graphic() => Quoted(&c.to_string()).to_string(),
        Some(c) if c.is_control() => format!("the control character U+{:04X}", u32::from(c)),
        Some(c) => format!("`{c}` (U+{:04X})", u32::from(c)),
    }
}

/// The error for a sheet whose sides have different numbers of rows.
pub(super) fn sides_differ(front: usize, back: usize, back_begins: Mark) -> ReadError {
    let message =
        format!("the sides differ: the front has {} and the back has {back}", count(front, "row"));
    ReadError::new(message).with(back_begins)
}
