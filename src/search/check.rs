//! Judging somebody's route.

use crate::maze::{Knocking, Maze, Move, Problem, Route};

/// How a route compares with the best one. [`check`](crate::check) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(crate) route: Route,
    problem: Option<Problem>,
    finished: bool,
    cost: u64,
    best: Option<u64>,
}

impl Verdict {
    pub(crate) fn new(
        maze: &Maze,
        moves: &[Move],
        knocking: Knocking,
        best: Option<&Route>,
    ) -> Self {
        let replay = maze.replay(moves, knocking);
        Self {
            finished: replay.problem.is_none() && maze.is_finished(replay.last),
            cost: replay.route.cost(knocking),
            best: best.map(|route| route.cost(knocking)),
            problem: replay.problem,
            route: replay.route,
        }
    }

    /// The first illegal move, if there is one.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Whether every move is legal and the last one leaves the walker on an end.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// The cost of the moves, up to the first illegal one.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The cost of a best route, if the maze has one.
    pub fn best(&self) -> Option<u64> {
        self.best
    }

    /// Whether the route is finished, and none is cheaper.
    pub fn is_optimal(&self) -> bool {
        self.finished && self.best == Some(self.cost)
    }
}
