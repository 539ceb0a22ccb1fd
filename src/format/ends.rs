//! A start and an end that the user gives in place of the file's own.

use super::ReadError;
use crate::maze::{Cell, Maze, Pos};

/// Cells of the front that set or override the ends of a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ends {
    pub(crate) from: Option<Pos>,
    pub(crate) to: Option<Pos>,
}

impl Ends {
    /// Moves the ends of `maze`, and tells whether that changed it.
    pub(super) fn apply(self, maze: &mut Maze) -> Result<bool, ReadError> {
        let mut moved = false;
        if let Some(from) = self.from {
            let start = open_cell(maze, from, "--from")?.pos;
            moved |= maze.start() != start;
            maze.set_start(start);
        }
        if let Some(to) = self.to {
            let end = open_cell(maze, to, "--to")?;
            moved |= maze.ends() != [end];
            maze.set_ends(vec![end]);
        }
        Ok(moved)
    }
}

fn open_cell(maze: &Maze, pos: Pos, option: &str) -> Result<Cell, ReadError> {
    let (size, cell) = (maze.size(), Cell::front(pos));
    let fault = if !size.contains(pos) {
        format!("lies outside this {size} maze")
    } else if maze.is_solid(cell) {
        "is a wall".to_owned()
    } else {
        return Ok(cell);
    };
    let Pos { row, col } = size.last();
    Err(ReadError::new(format!("{option} {},{} {fault}", pos.row, pos.col))
        .with_help(format!("give ROW,COL of an open cell, from 0,0 to {row},{col}")))
}
