//! The heuristic of A* and the greedy search: the fewest moves to an end if there were no walls.
//!
//! That is an exact distance in a maze with more moves and cheaper ones, so it is consistent, and
//! one move changes it by at most 1.

use super::SearchError;
use super::error::zeroed;
use crate::maze::{Cell, Flap, Fold, Maze, Side, Size, State, TablePos};

/// With more ends than this, a table of all cells is quicker than measuring to each end.
const MOST_MEASURED_ENDS: usize = 8;

#[derive(Debug)]
pub(super) enum Heuristic {
    /// The only end of a maze that does not fold.
    Manhattan(TablePos),
    /// The ends that some fold turns face up. If there is none, the heuristic is 0.
    Nearest { ends: Vec<Cell>, width: usize },
    /// The distance of each cell of a maze that does not fold.
    Table { distances: Vec<u32>, size: Size },
}

impl Heuristic {
    pub(super) fn of(maze: &Maze) -> Result<Self, SearchError> {
        let can_show = |&end: &Cell| maze.states_on(end).next().is_some();
        let ends: Vec<_> = maze.ends().iter().copied().filter(can_show).collect();
        Ok(match (maze.fold_count(), &ends[..]) {
            (1, [end]) => Self::Manhattan(TablePos::of_front(end.pos)),
            (1, _) if ends.len() > MOST_MEASURED_ENDS => {
                Self::Table { distances: distances(maze.size(), &ends)?, size: maze.size() }
            }
            _ => Self::Nearest { ends, width: maze.cols() },
        })
    }

    #[inline(always)]
    pub(super) fn at(&self, state: State) -> u32 {
        let TablePos { row, col } = state.pos;
        match self {
            Self::Manhattan(end) => (row.abs_diff(end.row) + col.abs_diff(end.col)) as u32,
            Self::Nearest { ends, width } => nearest(state, ends, *width),
            Self::Table { distances, size } => distances[size.index(state.pos.on_front())],
        }
    }
}

fn nearest(State { fold, pos }: State, ends: &[Cell], width: usize) -> u32 {
    let uncovered = fold.uncovered(width);
    let unfold_at = pos.col.clamp(uncovered.start, uncovered.end - 1);
    let unfolding = pos.col.abs_diff(unfold_at) + usize::from(fold != Fold::Flat);
    let moves_to = |&end: &Cell| {
        let by_unfolding = unfolding + across_flat(unfold_at, end, width);
        let in_this_fold = fold.place_of(end, width).map(|place| place.col.abs_diff(pos.col));
        pos.row.abs_diff(end.pos.row) + in_this_fold.unwrap_or(usize::MAX).min(by_unfolding)
    };
    ends.iter().map(moves_to).min().unwrap_or(0) as u32
}

/// The fewest moves from a column of the flat sheet to the column of `end`.
fn across_flat(col: usize, end: Cell, width: usize) -> usize {
    if end.side == Side::Front {
        return col.abs_diff(end.pos.col);
    }
    // Count from the edge whose flaps turn the end up. A flap of k columns does so if k ≥ `depth`.
    // The walker folds it from column 2k, and the end then lies `depth` steps away.
    let widest = Flap::widest(width);
    let (col, depth) = if end.pos.col < widest {
        (width - 1 - col, end.pos.col + 1)
    } else {
        (col, width - end.pos.col)
    };
    col.abs_diff(2 * (col / 2).clamp(depth, widest)) + 1 + depth
}

/// The Manhattan distance from each cell to the nearest end, in one pass down and one pass up.
fn distances(size: Size, ends: &[Cell]) -> Result<Vec<u32>, SearchError> {
    let mut distances = zeroed(size.area())?;
    distances.fill((size.rows + size.cols) as u32);
    ends.iter().for_each(|end| distances[size.index(end.pos)] = 0);
    for _ in 0..2 {
        for pos in size.positions() {
            let index = size.index(pos);
            let earlier =
                [(pos.row > 0).then(|| index - size.cols), (pos.col > 0).then(|| index - 1)];
            for neighbour in earlier.into_iter().flatten() {
                distances[index] = distances[index].min(distances[neighbour] + 1);
            }
        }
        distances.reverse();
    }
    Ok(distances)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_maze_with_ends, naive, penalty, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_is_consistent_on_every_edge_and_exact_without_walls(maze in any_maze_with_ends(9)) {
            let heuristic = Heuristic::of(&maze).unwrap();
            for &state in naive::prices(&maze, penalty(0)).keys() {
                let here = heuristic.at(state);
                let moves = naive::moves(&maze, state, penalty(0));
                let next: Vec<_> = moves.iter().map(|&(_, to, _)| heuristic.at(to)).collect();
                prop_assert!(next.iter().all(|&next| here <= next + 1));
                if maze.is_finished(state) || !maze.can_show_an_end() {
                    prop_assert_eq!(here, 0);
                } else {
                    prop_assert!(next.iter().any(|&next| here == next + 1));
                }
            }
        }
    }
}
