//! Drawing rows of characters onto a maze, one character a cell.

use super::{Legend, Row, Symbol};
use crate::format::context::Context;
use crate::format::ends::{self, Border, EndMarks, MarkedCell};
use crate::format::error::Quoted;
use crate::format::text::lines::Line;
use crate::format::{Loss, Mark, ReadError, Setting};
use crate::maze::{Cell, Kind, Maze, Pos, Side};
use crate::words::count;

/// What becomes of a row that is narrower than the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShortRows {
    Refused,
    /// Where space is floor, an editor may have trimmed it.
    Padded,
}

/// A maze that is being drawn.
pub(crate) struct Canvas<'a> {
    maze: Maze,
    legend: Legend,
    /// The legend's meaning of each ASCII character.
    symbols: [Option<Symbol>; 128],
    short_rows: ShortRows,
    marks: EndMarks<'a>,
    first_line: usize,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        maze: Maze,
        legend: Legend,
        short_rows: ShortRows,
        context: &mut Context<'_>,
    ) -> Self {
        let symbols = std::array::from_fn(|byte| legend.symbol(char::from(byte as u8)));
        let letters = [legend.start.unwrap_or('S'), legend.end.unwrap_or('E')];
        let marks = EndMarks::new(letters, legend.several_ends, context.options);
        if legend.floors.is_none() {
            context.uses_legend = true;
            context.would_lose(Loss::ForeignFormat);
        }
        Self { maze, legend, symbols, short_rows, marks, first_line: 0 }
    }

    /// Draws one side from as many `rows` as the maze has.
    pub(crate) fn draw(
        &mut self,
        side: Side,
        rows: impl Iterator<Item = Row<'a>>,
        context: &mut Context<'_>,
    ) -> Result<(), ReadError> {
        for (index, row) in rows.take(self.maze.rows()).enumerate() {
            if self.first_line == 0 {
                self.first_line = row.line_number();
            }
            context.advance(row.span.len() + 1)?;
            self.draw_row(side, index, &row)?;
        }
        Ok(())
    }

    /// The maze as it is drawn, for a format that has no marks and a rule of its own for the ends.
    pub(crate) fn into_walls(self) -> Maze {
        self.maze
    }

    /// Settles which digit is the wall, and where the ends are.
    pub(crate) fn finish(mut self, context: &mut Context<'_>) -> Result<Maze, ReadError> {
        self.explain_walls(context);
        let Self { mut maze, marks, legend, first_line, .. } = self;
        // Stray dots or a banner in a longer text must not pass for a maze with no marks.
        let needs_marks = maze.kind() == Kind::Sheet
            || legend.several_ends
            || context.skipped_lines >= maze.rows();
        if marks.is_empty() && !needs_marks {
            let gaps = Border::of(&maze).two_gaps();
            ends::assume(&mut maze, gaps, first_line, context)?;
        } else {
            marks.place(&mut maze, context)?;
        }
        Ok(maze)
    }

    fn explain_walls(&mut self, context: &mut Context<'_>) {
        let Some(wall) = self.legend.walls.iter().next() else { return };
        let maze = &mut self.maze;
        let is_solid = |pos| maze.is_solid(Cell::front(pos));
        let note = if !self.legend.is_assumed {
            let is_given = !context.options.wall_chars.is_empty();
            if !is_given || maze.size().positions().any(is_solid) || maze.kind() == Kind::Sheet {
                return;
            }
            format!("no cell is `{wall}`, so the maze has no walls")
        } else if wall == '1'
            && self.legend.symbol('0').is_some()
            && is_solid(Pos::default())
            && is_solid(maze.size().last())
            && !Border::of(maze).is_wall()
        {
            for cell in maze.size().positions().map(Cell::front) {
                maze.set_solid(cell, !maze.is_solid(cell));
            }
            self.marks.cells().for_each(|cell| maze.set_solid(cell, false));
            "`0` is read as the wall, since both corners are `1`".to_owned()
        } else if wall == '1' && self.legend.symbol('0').is_some() && is_inside_out(maze) {
            let note =
                "`1` is read as the wall, but `0` runs around the maze and is likely the wall";
            return context.warnings.push_likely_wall(self.first_line, note, '0');
        } else {
            format!("`{wall}` is read as the wall")
        };
        context.warnings.push_assumption(self.first_line, note, &[Setting::WallChars]);
    }

    fn draw_row(&mut self, side: Side, index: usize, row: &Row<'a>) -> Result<(), ReadError> {
        let (line, width) = (row.line, self.maze.cols());
        let mut col = 0;
        row.try_for_each_cell(
            #[inline(always)]
            |offset, c| {
                let cell = Cell { side, pos: Pos::new(index, col) };
                col += 1;
                match self.symbols.get(c as usize) {
                    Some(&Some(symbol @ (Symbol::Wall | Symbol::Floor))) if col <= width => {
                        self.maze.set_solid(cell, symbol == Symbol::Wall);
                        Ok(())
                    }
                    _ => self.draw_unusual(c, MarkedCell { cell, line, offset }),
                }
            },
        )?;
        if col > width || col < width && self.short_rows == ShortRows::Refused {
            let message =
                format!("this row has {}, but the maze is {width} wide", count(col, "cell"));
            let mut cols = 0..;
            let offset = row.find_cell(|_| cols.next() == Some(width)).unwrap_or(row.span.end);
            return Err(line.error_at(
                offset,
                message,
                format!("expected {}", count(width, "cell")),
            ));
        }
        Ok(())
    }

    /// Draws a mark or a character beyond ASCII, which are kept out of the loop over a row.
    #[inline(never)]
    fn draw_unusual(&mut self, c: char, place: MarkedCell<'a>) -> Result<(), ReadError> {
        match self.legend.symbol(c) {
            None => return Err(stray_character(place.line, place.offset, &self.legend)),
            // A row that is too long is still scanned, as a stray character explains it better.
            Some(_) if place.cell.pos.col >= self.maze.cols() => {}
            Some(Symbol::Start) => self.marks.add_start(place)?,
            Some(Symbol::End) => self.marks.add_end(place)?,
            Some(symbol) => self.maze.set_solid(place.cell, symbol == Symbol::Wall),
        }
        Ok(())
    }
}

/// Whether floor surrounds the walls, as a wall would surround the floor.
fn is_inside_out(maze: &Maze) -> bool {
    Border::of(maze).is_floor()
        && maze.size().positions().any(|pos| maze.is_solid(Cell::front(pos)))
}

/// The error for the character at byte `offset`, which `legend` does not know.
pub(super) fn stray_character(line: Line<'_>, offset: usize, legend: &Legend) -> ReadError {
    let message = format!("{} has no place in {}", describe_character(line, offset), legend.name);
    let error = line.error_at(offset, message, format!("expected {}", legend.expected));
    let is_comma = |c| matches!(c, ',' | ';');
    let (before, after) = line.text.split_at_checked(offset).unwrap_or_default();
    if before.ends_with(is_comma) && after.starts_with(is_comma) {
        return error
            .with_help("fill the empty cell, which is floor only if floor has no character");
    }
    error
}

/// Names the character at byte `offset`, so that one that cannot be seen can still be found.
pub(crate) fn describe_character(line: Line<'_>, offset: usize) -> String {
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
pub(crate) fn sides_differ(front: usize, back: usize, back_begins: Mark) -> ReadError {
    let message =
        format!("the sides differ: the front has {} and the back has {back}", count(front, "row"));
    ReadError::new(message).with(back_begins)
}
