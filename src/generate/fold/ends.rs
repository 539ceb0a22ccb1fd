//! Where the start and the end of a finished sheet go.

use super::depths::depths;
use super::paper::Paper;
use super::regions::exits;
use crate::maze::{Cell, Knocking, Maze, Pos};
use crate::progress::Monitor;
use crate::search::{SearchError, states_by_cost};

/// Moves the start to a dead end of its region, and puts the end as far from it as can be, in a region
/// that takes at least `min_folds` folds. The paper must have such a region.
pub(super) fn place(
    paper: &Paper,
    min_folds: usize,
    monitor: &impl Monitor,
) -> Result<Maze, SearchError> {
    let depths = depths(paper);
    let folds_to = |cell| depths.get(&paper.regions().at(cell)).copied();
    let mut sheet = paper.sheet().clone();
    let size = sheet.size();
    let could_start = |&cell: &Cell| folds_to(cell) == Some(0) && is_dead_end(&sheet, cell);
    if let Some(start) = size.positions().map(Cell::front).find(could_start) {
        sheet.set_start(start.pos);
    }
    // An end in the middle of the back is never found, so the search visits every reachable state.
    sheet.set_ends(vec![Cell::back(Pos::new(0, size.cols / 2))]);
    let mut seen = vec![false; 2 * size.area()];
    let farthest = states_by_cost(&sheet, Knocking::Off, monitor)?
        .map(|(state, cost)| (cost, sheet.cell_under(state)))
        .filter(|(_, cell)| !std::mem::replace(&mut seen[cell.index(size)], true))
        .filter(|&(_, cell)| folds_to(cell) >= Some(min_folds))
        .map(|(cost, cell)| (is_dead_end(&sheet, cell), cost, cell))
        .max();
    if let Some((.., end)) = farthest {
        sheet.set_ends(vec![end]);
    }
    Ok(sheet)
}

fn is_dead_end(sheet: &Maze, cell: Cell) -> bool {
    exits(sheet, cell).count() <= 1
}
