//! How a log and a table of costs write a state. On a sheet, the columns are those of the table.

use crate::maze::{Fold, Kind, Maze, Move, State, parse_moves};

/// "(2,1)", or on a sheet "R3 (2,1)".
pub(crate) fn name(State { fold, pos }: State, maze: &Maze) -> String {
    if maze.kind() == Kind::Sheet { format!("{fold} {pos}") } else { pos.to_string() }
}

/// Reads `flat`, `L3` or `R3`, in either case.
pub(super) fn parse_fold(field: &str) -> Option<Fold> {
    if field.eq_ignore_ascii_case("flat") {
        return Some(Fold::Flat);
    }
    if !field.starts_with(['L', 'R', 'l', 'r']) {
        return None;
    }
    match parse_moves(field).ok()?[..] {
        [Move::Fold(flap)] => Some(Fold::Over(flap)),
        _ => None,
    }
}

/// Refuses a fold that `maze` does not have.
pub(super) fn check_fold(fold: Fold, maze: &Maze) -> Result<(), String> {
    let widest = maze.fold_count() / 2;
    match fold.flap() {
        Some(_) if widest == 0 => Err(format!("there is no fold {fold}: this maze does not fold")),
        Some(flap) if !(1..=widest).contains(&flap.columns.into()) => Err(format!(
            "there is no fold {fold}: a flap of this sheet is 1 to {widest} columns wide"
        )),
        _ => Ok(()),
    }
}
