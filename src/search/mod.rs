//! The search, its trace, and the sweep over all penalties.

mod board;
mod check;
mod layered;
mod queue;
mod recording;
mod settled;
mod sweep;
#[cfg(test)]
mod tests;
mod trace;

pub use check::Verdict;
pub(crate) use layered::{best_route, search};
pub(crate) use queue::{Queue, Waiting};
pub(crate) use recording::Price;
pub use sweep::PenaltyRange;
pub(crate) use sweep::Sweep;
pub(crate) use trace::Trace;

use crate::maze::{Knocking, Maze, NotationError, Route, parse_moves};
use crate::progress::Unwatched;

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
pub fn solve(maze: &Maze, knocking: Knocking) -> Option<Route> {
    let Ok(route) = best_route(maze, knocking, &Unwatched);
    route
}

/// Finds the best route for every penalty, as ranges in rising order.
///
/// The list is empty if no end can be reached even through walls.
///
/// ```
/// let maze = mazetui::read(b"S#E\n...")?.into_maze();
/// let ranges = mazetui::sweep(&maze);
/// let summary: Vec<_> = ranges.iter().map(|r| (r.first().get(), r.route().to_string())).collect();
/// assert_eq!(summary, [(0, "EE".into()), (2, "SEEN".into())]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sweep(maze: &Maze) -> Vec<PenaltyRange> {
    let Ok(sweep) = Sweep::new(maze, &Unwatched);
    sweep.ranges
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
