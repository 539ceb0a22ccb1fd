//! Searching one maze at several penalties, on several cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

use super::{SearchError, best_route};
use crate::maze::{Knocking, Maze, Penalty, Route};
use crate::progress::{Monitor, Part};

/// A smaller maze is searched in about the time that it takes to start a thread.
const FEWEST_STATES: usize = 1 << 14;
/// Each thread has a board of its own. Together they hold no more states than the largest sheet.
const MOST_STATES: usize = 1 << 27;

/// The best route at each of `penalties`, in their order.
pub(super) fn best_routes(
    maze: &Maze,
    penalties: &[Penalty],
    monitor: &(impl Monitor + Sync),
) -> Result<Vec<Option<Route>>, SearchError> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<Vec<_>, SearchError> {
        let mut routes = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(&penalty) = penalties.get(index) else { return Ok(routes) };
            let [from, to] = [index, index + 1].map(|done| done as f32 / penalties.len() as f32);
            let route = best_route(maze, Knocking::On(penalty), &Part { whole: monitor, from, to });
            // After an error the other threads begin nothing new.
            routes.push((index, route.inspect_err(|_| next.store(penalties.len(), Relaxed))?));
        }
    };
    let mut routes = thread::scope(|scope| {
        // The work gets done also if no other thread can be had.
        let helpers: Vec<_> = (1..threads(maze).min(penalties.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut routes = work()?;
        for helper in helpers {
            routes.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        Ok::<_, SearchError>(routes)
    })?;
    routes.sort_unstable_by_key(|&(index, _)| index);
    Ok(routes.into_iter().map(|(_, route)| route).collect())
}

fn threads(maze: &Maze) -> usize {
    match maze.state_count() {
        ..FEWEST_STATES => 1,
        states => thread::available_parallelism().map_or(1, NonZero::get).min(MOST_STATES / states),
    }
}
