//! What an export says about the route.

use crate::maze::{Knocking, Maze, Route};
use crate::progress::{Monitor, Part};
use crate::search::{Algorithm, SearchError, best_route};
use crate::words::cost_sum;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The route was not asked for.
    Hidden,
    Best(Route),
    /// A route to an end that costs more than the `best`.
    Costlier {
        route: Route,
        best: u64,
    },
    /// Somebody's moves, which stop before an end.
    Unfinished(Route),
    /// Knocking is off, and there would be a route with it on.
    OnlyThroughWalls,
    NoRoute,
}

impl Outcome {
    /// The route that `algorithm` finds.
    pub(super) fn solve(
        algorithm: Algorithm,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        let half = |from| Part { whole: monitor, from, to: from + 0.5 };
        Ok(match algorithm.try_solve(maze, knocking, &half(0.0))?.route() {
            Some(route) if algorithm.is_exact_on(maze, knocking) => Self::Best(route.clone()),
            Some(route) => Self::judge(route, maze, knocking, &half(0.5))?,
            None if maze.can_show_an_end() => Self::OnlyThroughWalls,
            None => Self::NoRoute,
        })
    }

    /// Compares a route, as far as its moves are legal, with a best one.
    pub(super) fn judge(
        route: &Route,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        let replay = maze.replay(route.moves(), knocking);
        let route = replay.route;
        if !maze.is_finished(replay.last) {
            return Ok(Self::Unfinished(route));
        }
        Ok(match best_route(maze, knocking, monitor)?.map(|best| best.cost(knocking)) {
            Some(best) if best < route.cost(knocking) => Self::Costlier { route, best },
            _ => Self::Best(route),
        })
    }

    pub(super) fn route(&self) -> Option<&Route> {
        match self {
            Self::Best(route) | Self::Costlier { route, .. } | Self::Unfinished(route) => {
                Some(route)
            }
            Self::Hidden | Self::OnlyThroughWalls | Self::NoRoute => None,
        }
    }

    /// Whether a route was to be shown, and there is none.
    pub(crate) fn lacks_route(&self) -> bool {
        matches!(self, Self::OnlyThroughWalls | Self::NoRoute)
    }

    /// "cost 20 = 20 steps", and what is wrong with the route, or that there is none.
    pub(crate) fn summary(&self, knocking: Knocking) -> Option<String> {
        let sum = |route| cost_sum(route, knocking);
        Some(match self {
            Self::Hidden => return None,
            Self::Best(route) => sum(route),
            Self::Costlier { route, best } => {
                format!("{} (not a best route: the best costs {best})", sum(route))
            }
            Self::Unfinished(route) => format!("{} (stops short of the end)", sum(route)),
            Self::OnlyThroughWalls => "no route unless walls are knocked down".to_owned(),
            Self::NoRoute => "no route".to_owned(),
        })
    }
}
