//! What an export says about the route.

use crate::maze::{Knocking, Maze, Route};
use crate::progress::Monitor;
use crate::search::{SearchError, best_route};
use crate::words::cost_sum;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The route was not asked for.
    Hidden,
    Route(Route),
    /// Knocking is off, and there would be a route with it on.
    OnlyThroughWalls,
    NoRoute,
}

impl Outcome {
    pub(super) fn solve(
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        Ok(match best_route(maze, knocking, monitor)? {
            Some(route) => Self::Route(route),
            None if maze.can_show_an_end() => Self::OnlyThroughWalls,
            None => Self::NoRoute,
        })
    }

    pub(super) fn route(&self) -> Option<&Route> {
        match self {
            Self::Route(route) => Some(route),
            Self::Hidden | Self::OnlyThroughWalls | Self::NoRoute => None,
        }
    }

    /// "cost 20 = 20 steps", or that there is no route.
    pub(crate) fn summary(&self, knocking: Knocking) -> Option<String> {
        match self {
            Self::Hidden => None,
            Self::Route(route) => Some(cost_sum(route, knocking)),
            Self::OnlyThroughWalls => Some("no route unless walls are knocked down".to_owned()),
            Self::NoRoute => Some("no route".to_owned()),
        }
    }
}
