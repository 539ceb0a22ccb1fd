//! The search that an animation or a slide shows.

use super::ExportError;
use crate::maze::{Knocking, Maze};
use crate::playback::{Moment, Timeline, Trail};
use crate::progress::Monitor;
use crate::search::{Algorithm, SearchError, Trace};

/// Owns what a [`Timeline`] of the search borrows.
#[derive(Debug)]
pub(super) struct RecordedSearch {
    pub(super) trace: Trace,
    guide: Trail,
    has_route: bool,
}

impl RecordedSearch {
    pub(super) fn new(
        algorithm: Algorithm,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        let trace = Trace::record_with(algorithm, maze, knocking, monitor)?;
        let route = trace.route().map(|route| Trail::new(maze, route));
        let has_route = route.is_some();
        let guide = route.unwrap_or_else(|| Trail::to_last_state(maze, &trace));
        Ok(Self { trace, guide, has_route })
    }

    pub(super) fn timeline<'a>(&'a self, maze: &'a Maze) -> Timeline<'a> {
        let Self { trace, guide, has_route } = self;
        Timeline {
            maze,
            trace: Some(trace),
            trail: None,
            guide: Some(guide),
            has_route: *has_route,
        }
    }

    pub(super) fn moment_after(&self, states: usize) -> Result<Moment, ExportError> {
        match self.trace.len() {
            all if states > all => Err(ExportError::BeyondStates { states, all }),
            _ => Ok(Moment::State(states)),
        }
    }

    /// The last step before any state is taken that costs more than `cost`.
    pub(super) fn step_at_cost(&self, cost: u64) -> Result<usize, ExportError> {
        let (trace, highest) = (&self.trace, self.trace.highest_cost());
        if cost > highest {
            return Err(ExportError::BeyondSearch { cost, highest });
        }
        let costlier = (0..trace.len()).find(|&rank| trace.price(rank).cost > cost);
        Ok(costlier.map_or(trace.last_step(), |rank| trace.step_of(rank).saturating_sub(1)))
    }
}
