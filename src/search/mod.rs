//! The search, its strategies, their traces, and the sweep over all penalties.
//!
//! Start with [`textbook`], which is the search, and go on to any file of [`strategies`].

mod check;
mod distances;
mod error;
mod estimate;
mod fast;
mod frontier;
mod heuristic;
mod node;
mod numbering;
mod parallel;
mod parameters;
mod parents;
#[cfg(feature = "screen")]
mod ranges;
// A strategy has words and a recording has parents, which only the screen and the commands read.
#[cfg_attr(not(feature = "screen"), expect(dead_code))]
mod recording;
mod run;
mod strategies;
#[cfg_attr(not(feature = "screen"), expect(dead_code))]
mod strategy;
mod sweep;
#[cfg(test)]
mod tests;
mod textbook;
#[cfg(feature = "screen")]
mod trace;

pub use check::Verdict;
pub(crate) use error::SearchError;
#[cfg(feature = "cli")]
pub(crate) use heuristic::Distance;
pub use parameters::Parameters;
pub use strategies::{Algorithm, AlgorithmError, Solution};
pub use sweep::PenaltyRange;
pub(crate) use sweep::Sweep;
#[cfg(feature = "screen")]
pub(crate) use {
    estimate::{Decimal, Estimate, Weight},
    node::{Node, Offer, Origin, Outcome, Price},
    numbering::{Id, Numbering},
    ranges::range_holding,
    strategy::{Strategy, StrategyId},
    trace::{FaceRanks, Queue, Trace, TraceBuilder, states_by_cost},
};

use crate::maze::{Knocking, Maze, NotationError, Route, State, parse_moves};
use crate::progress::{Monitor, Unwatched};
use error::{or_panic, reporter};

/// Finds the cheapest route from the start to an end, if there is one.
///
/// Of routes with equal cost, one with the fewest walls wins. The same input always gives the
/// same route.
///
/// ```
/// use mazetui::Knocking;
///
/// let sheet = mazetui::read(b"S..\n\nE..")?.into_maze();
/// let route = mazetui::solve(&sheet, Knocking::Off).ok_or("no route")?;
/// assert_eq!(route.to_string(), "R1E");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If there is too little memory for the search.
pub fn solve(maze: &Maze, knocking: Knocking) -> Option<Route> {
    or_panic(best_route(maze, knocking, &Unwatched))
}

/// Finds the best route for every penalty, as ranges in rising order.
///
/// The list is empty if no end can be reached even through walls. A large maze is searched on
/// several threads.
///
/// ```
/// let maze = mazetui::read(b"S#E\n...")?.into_maze();
/// let ranges = mazetui::sweep(&maze);
/// let summary: Vec<_> = ranges.iter().map(|r| (r.first().get(), r.route().to_string())).collect();
/// assert_eq!(summary, [(0, "EE".into()), (2, "SEEN".into())]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If there is too little memory for the search.
pub fn sweep(maze: &Maze) -> Vec<PenaltyRange> {
    or_panic(Sweep::new(maze, &Unwatched)).ranges
}

/// Judges a route, written in either case, with or without spaces and commas.
///
/// ```
/// use mazetui::Knocking;
///
/// let maze = mazetui::read(b"S#E\n...")?.into_maze();
/// assert!(mazetui::check(&maze, "s e e n", Knocking::Off)?.is_optimal());
/// let verdict = mazetui::check(&maze, "SEN", Knocking::Off)?;
/// assert_eq!(verdict.problem().map(|problem| problem.number()), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `route` holds something that is no move. An illegal move is no error: see
/// [`Verdict::problem`].
pub fn check(maze: &Maze, route: &str, knocking: Knocking) -> Result<Verdict, NotationError> {
    let moves = parse_moves(route)?;
    Ok(Verdict::new(maze, &moves, knocking, solve(maze, knocking).as_ref()))
}

/// [`solve`], for work that can be cancelled and must survive a lack of memory.
pub(crate) fn best_route(
    maze: &Maze,
    knocking: Knocking,
    monitor: &impl Monitor,
) -> Result<Option<Route>, SearchError> {
    best_route_from(maze, maze.start_state(), knocking, monitor)
}

/// The best moves from any state to an end.
pub(crate) fn best_route_from(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    monitor: &impl Monitor,
) -> Result<Option<Route>, SearchError> {
    fast::best_route(maze, from, knocking, &reporter(monitor))
}
