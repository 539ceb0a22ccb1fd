//! What a picture is about: a maze, its name and its route.

use crate::maze::{Flap, Fold, Knocking, Maze, Route, State};
use crate::progress::Monitor;
use crate::search::best_route;
use crate::words::{cost_sum, count, printable};

/// What an export says about the route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The route was not asked for.
    Withheld,
    Route(Route),
    /// Knocking is off, and there would be a route with it on.
    OnlyThroughWalls,
    NoRoute,
}

impl Answer {
    pub(in crate::export) fn new<M: Monitor>(
        maze: &Maze,
        knocking: Knocking,
        monitor: &M,
    ) -> Result<Self, M::Stop> {
        Ok(match best_route(maze, knocking, monitor)? {
            Some(route) => Self::Route(route),
            None if maze.can_show_an_end() => Self::OnlyThroughWalls,
            None => Self::NoRoute,
        })
    }

    pub(in crate::export) fn route(&self) -> Option<&Route> {
        match self {
            Self::Route(route) => Some(route),
            Self::Withheld | Self::OnlyThroughWalls | Self::NoRoute => None,
        }
    }

    /// "cost 20 = 20 steps", or that there is no route.
    pub(crate) fn summary(&self, knocking: Knocking) -> Option<String> {
        match self {
            Self::Withheld => None,
            Self::Route(route) => Some(cost_sum(route, knocking)),
            Self::OnlyThroughWalls => Some("no route unless walls are knocked down".to_owned()),
            Self::NoRoute => Some("no route".to_owned()),
        }
    }
}

/// A state on the route.
#[derive(Clone, Copy, Debug)]
pub(in crate::export) struct Visit {
    pub(super) state: State,
    /// Whether the step to it went through a wall.
    pub(super) knocks: bool,
}

#[derive(Debug)]
pub(in crate::export) struct Subject<'a> {
    pub(super) maze: &'a Maze,
    pub(super) knocking: Knocking,
    pub(super) answer: &'a Answer,
    /// The start and the outcome of each move, or nothing if no route is shown.
    pub(super) visits: Vec<Visit>,
    name: String,
}

impl<'a> Subject<'a> {
    pub(in crate::export) fn new(
        maze: &'a Maze,
        name: &str,
        knocking: Knocking,
        answer: &'a Answer,
    ) -> Self {
        let visits = answer.route().map(|route| follow(maze, route)).unwrap_or_default();
        // XML forbids these two, though they are no control characters.
        let name = printable(name).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        Self { maze, knocking, answer, visits, name }
    }

    pub(in crate::export) fn name(&self) -> &str {
        &self.name
    }

    /// The parts of the route during which the paper lies still. None is empty.
    pub(in crate::export) fn stretches(&self) -> impl Iterator<Item = &[Visit]> {
        self.visits.chunk_by(|a, b| a.state.fold == b.state.fold)
    }

    /// The flap of each fold, in the route's order.
    pub(super) fn flaps(&self) -> impl Iterator<Item = Flap> {
        self.stretches().filter_map(|stretch| stretch[0].state.fold.flap())
    }

    pub(super) fn knocks_walls(&self) -> bool {
        self.answer.route().is_some_and(|route| route.walls() > 0)
    }

    /// "folding maze 6×8 · cost 20 = 20 steps · 2 folds".
    pub(super) fn summary(&self) -> String {
        let mut parts = vec![format!("{} {}", self.maze.kind().name(), self.maze.size())];
        parts.extend(self.answer.summary(self.knocking));
        if let folds @ 1.. = self.flaps().count() {
            parts.push(count(folds, "fold"));
        }
        // Where a wall falls, the sum shows the penalty already.
        if self.knocking != Knocking::Off && !self.knocks_walls() {
            parts.push(format!("penalty {}", self.knocking));
        }
        parts.join(" · ")
    }
}

/// The move that makes the paper lie as `fold`: "R3: fold the right 3 columns".
pub(super) fn turn_in_words(fold: Fold) -> String {
    match fold {
        Fold::Flat => "U: unfold".to_owned(),
        Fold::Over(flap) => format!("{flap}: fold the {}", flap.describe()),
    }
}

fn follow(maze: &Maze, route: &Route) -> Vec<Visit> {
    let start = Visit { state: maze.start_state(), knocks: false };
    let later = maze.steps_along(route).map(|step| Visit { state: step.to, knocks: step.knocks });
    std::iter::once(start).chain(later).collect()
}
