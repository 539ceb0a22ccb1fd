//! The fast paths: code that gives what the [textbook search](super::textbook) gives, many times
//! sooner. Nothing here is needed to understand a search, and this file is the only way in.
//!
//! They work on a board of one byte a state, and read the walls for themselves. They rely on what
//! the rest of the crate may not: that a move costs 1, or 1 and the penalty. Property tests hold each
//! of them to the textbook search, the order of ties included.

mod board;
mod buckets;
mod dijkstra;
mod flap_depth;
mod graph;
mod layers;
mod pruned;
mod settled;
#[cfg(test)]
mod tests;

use super::SearchError;
use super::error::Report;
use super::node::Price;
use super::recording::{Keep, Recording};
use crate::maze::{Knocking, Maze, Route, State};

/// The searches that have a fast path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FastPath {
    /// The cheapest state first, and of those the oldest.
    Layers,
    /// The least cost plus heuristic first, and of those the newest.
    Buckets,
}

impl FastPath {
    pub(super) fn can_keep(self, keep: Keep) -> bool {
        self == Self::Layers || keep != Keep::AllStates
    }
}

/// Searches `maze` from its start.
pub(super) fn search(
    path: FastPath,
    maze: &Maze,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    match path {
        FastPath::Layers => dijkstra::run(maze, maze.start_state(), knocking, keep, report),
        FastPath::Buckets => buckets::run(maze, knocking, keep, report),
    }
}

/// The route that Dijkstra's algorithm finds from any state. A wide sheet is not searched in full.
pub(super) fn best_route(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    report: Report<'_>,
) -> Result<Option<Route>, SearchError> {
    if maze.fold_count() >= pruned::FEWEST_FOLDS {
        return pruned::route(maze, from, knocking, report);
    }
    Ok(dijkstra::run(maze, from, knocking, Keep::Route, report)?.route)
}

/// The price of a way with so many steps, of which some go through walls.
#[inline(always)]
fn price_of(steps: u32, walls: u32, knocking: Knocking) -> Price {
    Price { cost: knocking.cost(steps.into(), walls as usize), walls: walls as usize }
}

/// The number of steps of a way with this price.
#[inline(always)]
fn steps_of(price: Price, knocking: Knocking) -> u32 {
    (price.cost - knocking.cost(0, price.walls)) as u32
}
