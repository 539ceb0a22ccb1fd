//! The fast paths: code that gives what the [textbook search](super::textbook) gives, many times
//! sooner. Nothing here is needed to understand a search, and this file is the only way in.
//!
//! They work on a board of one byte a state, and read the walls for themselves. All but [`ring`]
//! and [`keyed`] know no terrain: they rely on a move costing 1, or 1 and the penalty. Property tests
//! hold each of them to the textbook search, the order of ties included.

mod board;
mod buckets;
mod dijkstra;
mod flap_depth;
mod graph;
mod keyed;
mod layers;
mod pruned;
mod ring;
mod settled;
#[cfg(test)]
mod tests;

use super::error::Report;
use super::node::Price;
use super::recording::{Keep, Recording};
use super::strategy::Strategy;
use super::{Algorithm, SearchError};
use crate::maze::{Knocking, Maze, Route, State};

/// The searches that have a fast path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FastPath {
    /// The cheapest state first, and of those the oldest, as if there were no terrain.
    Layers,
    /// The least cost plus heuristic first, and of those the newest, without terrain.
    Buckets,
    /// The cheapest state first, and of those the oldest, on terrain.
    Terrain,
    /// The least f first, for any heuristic, weight and order of ties.
    Keyed,
}

impl FastPath {
    pub(super) fn can_keep(self, keep: Keep) -> bool {
        self != Self::Buckets || keep != Keep::AllStates
    }
}

/// Searches `maze` from its start.
pub(super) fn search(
    path: FastPath,
    strategy: &Strategy,
    maze: &Maze,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let start = maze.start_state();
    match path {
        FastPath::Layers => dijkstra::run(maze, start, knocking, keep, report),
        FastPath::Buckets => buckets::run(maze, knocking, keep, report),
        FastPath::Terrain => dijkstra_on_terrain(maze, start, knocking, keep, report),
        FastPath::Keyed => keyed::run(strategy, maze, start, knocking, keep, report),
    }
}

fn dijkstra_on_terrain(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    if maze.fold_count() == 1 {
        ring::run(maze, from, knocking, keep, report)
    } else {
        keyed::run(&Algorithm::Dijkstra.strategy(), maze, from, knocking, keep, report)
    }
}

/// The route that Dijkstra's algorithm finds from any state. A wide sheet without terrain is not
/// searched in full.
pub(super) fn best_route(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    report: Report<'_>,
) -> Result<Option<Route>, SearchError> {
    if maze.has_terrain() {
        return Ok(dijkstra_on_terrain(maze, from, knocking, Keep::Route, report)?.route);
    }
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
