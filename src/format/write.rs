//! A maze as text, in the plainest format that holds all of it.

use std::fmt::Write;

use super::comments::{Comments, Pending, Place};
use crate::maze::{Cell, Dir, Kind, Maze, Pos, Side};

/// The line above a table of costs.
pub(super) const COST_TABLE_HEADER: &str = "type terrain";

/// Why no format can hold a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unwritable {
    #[error("the start and the end are the same cell, and a file cannot mark both there")]
    StartIsEnd,
    #[error("the start or the end lies in a wall")]
    EndInWall,
    #[error("a sheet has one end, and this one has several")]
    SeveralEnds,
}

/// Why [`Maze::to_text`] has no format for a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WriteError(Unwritable);

impl Maze {
    /// The maze in the plainest format that holds it. [`read`](crate::read) gives it back whole.
    ///
    /// ```
    /// let maze = mazetui::read(b"#A #\n#  B")?.into_maze();
    /// assert_eq!(maze.to_text()?, "#S.#\n#..E\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no text could mark the start and the end, as when they are the same cell of a grid.
    pub fn to_text(&self) -> Result<String, WriteError> {
        write(self, &Comments::default()).map_err(WriteError)
    }
}

/// Writes a maze so that [`read`](super::read) gives the same maze and comments again.
pub(crate) fn write(maze: &Maze, comments: &Comments) -> Result<String, Unwritable> {
    let (start, ends) = (Cell::front(maze.start()), maze.ends());
    let mut writer = Writer { maze, text: String::new(), comments: comments.in_order() };
    match maze.kind() {
        Kind::Walls if maze.is_corner_to_corner() => writer.wall_list(),
        _ if maze.is_end(start) => return Err(Unwritable::StartIsEnd),
        _ if ends.iter().chain([&start]).any(|&cell| maze.is_solid(cell)) => {
            return Err(Unwritable::EndInWall);
        }
        Kind::Walls => writer.line_art(),
        Kind::Sheet if ends.len() > 1 => return Err(Unwritable::SeveralEnds),
        _ if maze.has_terrain() && !fits_in_digits(maze) => writer.cost_table(),
        _ if ends.len() == 1 => writer.cells(|text, cell| text.push(plain_symbol(maze, cell))),
        _ => writer.cells(|text, cell| text.push(pacman_symbol(maze, cell))),
    }
    Ok(writer.text)
}

/// Writes a maze with no comments, and never as a wall list, whose numbers compress badly.
#[cfg(feature = "screen")]
pub(crate) fn write_as_grid(maze: &Maze) -> Result<String, Unwritable> {
    let comments = Comments::default();
    if maze.kind() != Kind::Walls || maze.is_end(Cell::front(maze.start())) {
        return write(maze, &comments);
    }
    let mut writer = Writer { maze, text: String::new(), comments: comments.in_order() };
    writer.line_art();
    Ok(writer.text)
}

/// Whether one character a cell can hold the terrain. A mark leaves no room for a digit.
fn fits_in_digits(maze: &Maze) -> bool {
    let &[end] = maze.ends() else { return false };
    maze.highest_cost() <= 9 && maze.cost(Cell::front(maze.start())) == 1 && maze.cost(end) == 1
}

struct Writer<'a> {
    maze: &'a Maze,
    text: String,
    comments: Pending<'a>,
}

impl Writer<'_> {
    fn wall_list(&mut self) {
        let size = self.maze.size();
        self.comments_as_written(Place::Top);
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{} {}", size.rows, size.cols);
        for pos in size.positions() {
            self.comments_as_written(Place::before(size.index(pos)));
            // The squares to the north and west have listed the other two sides.
            let letters =
                [Dir::East, Dir::South].map(|dir| self.maze.is_walled(Cell::front(pos), dir));
            let letters = match letters {
                [true, true] => "ES",
                [true, false] => "E",
                [false, true] => "S",
                [false, false] => continue,
            };
            let _ = writeln!(self.text, "{} {} {letters}", pos.row, pos.col);
        }
        self.comments_as_written(Place::Bottom);
    }

    fn cost_table(&mut self) {
        let maze = self.maze;
        self.comments_with_slashes(Place::Top);
        self.text.extend([COST_TABLE_HEADER, "\n"]);
        let marks = maze.ends().iter().copied().chain([Cell::front(maze.start())]);
        let widest_mark = marks.map(|cell| table_cell(maze, cell).len()).max().unwrap_or(1);
        let width = widest_mark.max(maze.highest_cost().to_string().len());
        self.cells(|text, cell| {
            let width = width + usize::from(cell.pos.col > 0);
            let _ = write!(text, "{:>width$}", table_cell(maze, cell));
        });
    }

    fn cells(&mut self, write_cell: impl Fn(&mut String, Cell)) {
        let maze = self.maze;
        for (index, &side) in maze.kind().sides().iter().enumerate() {
            if side == Side::Back {
                self.text.push('\n');
            }
            for row in 0..maze.rows() {
                self.comments_with_slashes(Place::before(index * maze.rows() + row));
                let cells = (0..maze.cols()).map(|col| Cell { side, pos: Pos::new(row, col) });
                cells.for_each(|cell| write_cell(&mut self.text, cell));
                self.text.push('\n');
            }
        }
        self.comments_with_slashes(Place::Bottom);
    }

    fn line_art(&mut self) {
        let (maze, size) = (self.maze, self.maze.size());
        let squares = |row| (0..size.cols).map(move |col| Cell::front(Pos::new(row, col)));
        self.comments_with_slashes(Place::Top);
        self.text += &"+---".repeat(size.cols);
        self.text += "+\n";
        for row in 0..size.rows {
            self.comments_with_slashes(Place::before(size.index(Pos::new(row, size.cols - 1))));
            self.text.push('|');
            for square in squares(row) {
                self.text += match square {
                    _ if square.pos == maze.start() => " S ",
                    _ if maze.is_end(square) => " G ",
                    _ => "   ",
                };
                self.text.push(if maze.has_line(square.pos, Dir::East) { '|' } else { ' ' });
            }
            self.text += "\n+";
            for square in squares(row) {
                let walled = row + 1 == size.rows || maze.is_walled(square, Dir::South);
                self.text += if walled { "---+" } else { "   +" };
            }
            self.text.push('\n');
        }
        self.comments_with_slashes(Place::Bottom);
    }

    fn comments_as_written(&mut self, place: Place) {
        for line in self.comments.up_to(place) {
            self.text.extend([line, "\n"]);
        }
    }

    /// Only a wall list is sure to tell a `#` comment from a row.
    fn comments_with_slashes(&mut self, place: Place) {
        for line in self.comments.up_to(place) {
            let (marker, rest) = line.strip_prefix('#').map_or(("", line), |rest| ("//", rest));
            self.text.extend([marker, rest, "\n"]);
        }
    }
}

fn plain_symbol(maze: &Maze, cell: Cell) -> char {
    match cell {
        _ if maze.is_solid(cell) => '#',
        _ if cell == Cell::front(maze.start()) => 'S',
        _ if maze.is_end(cell) => 'E',
        _ => match maze.cost(cell) {
            1 => '.',
            cost => char::from(b'0' + cost.min(9) as u8),
        },
    }
}

fn table_cell(maze: &Maze, cell: Cell) -> String {
    match (plain_symbol(maze, cell), maze.cost(cell)) {
        (symbol, 1) => symbol.to_string(),
        (mark @ ('S' | 'E'), cost) => format!("{mark}{cost}"),
        (_, cost) => cost.to_string(),
    }
}

fn pacman_symbol(maze: &Maze, cell: Cell) -> char {
    match plain_symbol(maze, cell) {
        '#' => '%',
        'S' => 'P',
        'E' => '.',
        // A space at either edge would be read as indentation, but a capsule is floor too.
        _ if cell.pos.col == 0 || cell.pos.col + 1 == maze.cols() => 'o',
        _ => ' ',
    }
}
