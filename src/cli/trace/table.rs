//! Each cell's cost as a grid, and on a sheet one grid for each fold.

use std::io::{self, Write};

use crate::maze::{Fold, Kind, Maze, State, TablePos};
use crate::search::Trace;

pub(super) fn write(out: &mut impl Write, maze: &Maze, trace: &Trace) -> io::Result<()> {
    let width = trace.highest_cost().to_string().len();
    for fold in maze.folds() {
        if maze.kind() == Kind::Sheet {
            writeln!(out, "{}{fold}", if fold == Fold::Flat { "" } else { "\n" })?;
        }
        for pos in maze.size().positions().map(TablePos::of_front) {
            match (trace.rank(State { fold, pos }), fold.cell_at(pos, maze.cols())) {
                (Some(rank), _) => write!(out, "{:>width$}", trace.price(rank).cost)?,
                (None, Some(cell)) if maze.is_solid(cell) => write!(out, "{:>width$}", '#')?,
                (None, Some(_)) => write!(out, "{:>width$}", '.')?,
                (None, None) => write!(out, "{:>width$}", '-')?,
            }
            out.write_all(if pos.col + 1 < maze.cols() { b" " } else { b"\n" })?;
        }
    }
    Ok(())
}
