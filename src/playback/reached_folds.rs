//! The folds that a search reaches on a small sheet, each of which is shown as a maze of its own.

use crate::maze::{Fold, Kind, Maze};
use crate::search::Trace;

/// More mazes than this could not be taken in at a glance.
const MOST_FOLDS: usize = 12;
/// On a sheet with more cells a side, the mazes would be too large for any screen.
const MOST_CELLS: usize = 400;

/// Each fold but the flat one, in the order in which the search reaches them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReachedFolds {
    pub(crate) folds: Vec<Fold>,
    /// For each, how many states have been taken when the first of its own waits.
    taken: Vec<usize>,
}

impl ReachedFolds {
    /// Whether a search of `maze` may have its folds shown like this.
    pub(crate) fn may_suit(maze: &Maze) -> bool {
        maze.kind() == Kind::Sheet && maze.fold_count() > 1 && maze.size().area() <= MOST_CELLS
    }

    /// There are none if the sheet is too large, or the search reaches too many.
    pub(crate) fn of(maze: &Maze, trace: &Trace) -> Option<Self> {
        if !Self::may_suit(maze) {
            return None;
        }
        let first = trace.queue(maze, 0, usize::MAX).waiting.into_iter().map(|node| (0, node));
        let later = (0..trace.len()).flat_map(|rank| {
            trace.offers(maze, rank).into_iter().map(move |offer| (rank + 1, offer.node))
        });
        let mut reached = Self::default();
        for (taken, node) in first.chain(later) {
            if node.state.fold != Fold::Flat && !reached.folds.contains(&node.state.fold) {
                if reached.folds.len() == MOST_FOLDS {
                    return None;
                }
                reached.folds.push(node.state.fold);
                reached.taken.push(taken);
            }
        }
        Some(reached)
    }

    /// Those that have been reached once `taken` states are taken.
    pub(crate) fn by(&self, taken: usize) -> &[Fold] {
        &self.folds[..self.taken.partition_point(|&first| first <= taken)]
    }

    /// How many states have been taken when each appears, in rising order.
    pub(crate) fn appearances(&self) -> &[usize] {
        &self.taken
    }
}
