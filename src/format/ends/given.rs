//! A start and an end that the user gives in place of the file's own.

use crate::format::{ReadError, ReadOptions, Remedy, Setting};
use crate::maze::{Cell, Maze, Pos};

/// Moves the ends of `maze` to those of `options`, and tells whether that changed it.
pub(crate) fn apply_given(maze: &mut Maze, options: &ReadOptions) -> Result<bool, ReadError> {
    let mut moved = false;
    if let Some(from) = options.from {
        let start = open_cell(maze, from, Setting::From)?.pos;
        moved |= maze.start() != start;
        maze.set_start(start);
    }
    if let Some(to) = options.to {
        let end = open_cell(maze, to, Setting::To)?;
        moved |= maze.ends() != [end];
        maze.set_ends(vec![end]);
    }
    Ok(moved)
}

fn open_cell(maze: &Maze, pos: Pos, setting: Setting) -> Result<Cell, ReadError> {
    let (size, cell) = (maze.size(), Cell::front(pos));
    let mut fault = if !size.contains(pos) {
        format!("lies outside this {size} maze")
    } else if maze.is_solid(cell) {
        "is a wall".to_owned()
    } else {
        return Ok(cell);
    };
    let swapped = Pos::new(pos.col, pos.row);
    if size.contains(swapped) && !maze.is_solid(Cell::front(swapped)) {
        fault += &format!(
            ", but would fit as x,y: the row comes first, so that is {},{}",
            swapped.row, swapped.col
        );
    }
    let Pos { row, col } = size.last();
    Err(ReadError::new(format!("{},{} {fault}", pos.row, pos.col))
        .with_help(format!("give ROW,COL of an open cell, from 0,0 to {row},{col}"))
        .with_remedy(Remedy::Correct(setting)))
}
