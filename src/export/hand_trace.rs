//! A search as a worksheet asks for it, and as its key gives it.

use super::Outcome;
use super::scene::drawable;
use crate::maze::{Knocking, Maze};
use crate::progress::Unwatched;
use crate::search::{Algorithm, Decimal, Node, SearchError, Trace};

/// A table has a round number of rows, so that it does not tell how many states are taken.
const ROUND_NUMBER: usize = 5;

#[derive(Debug)]
pub(super) struct HandTrace<'a> {
    pub(super) maze: &'a Maze,
    /// Safe to draw.
    pub(super) name: String,
    pub(super) algorithm: Algorithm,
    /// One right search, which is the key's.
    pub(super) trace: Trace,
    pub(super) outcome: Outcome,
    /// No right search takes more states than this, whatever it does at a tie.
    pub(super) most_states: usize,
    /// How many rows the table has.
    pub(super) rows: usize,
}

impl<'a> HandTrace<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        name: &str,
        algorithm: Algorithm,
        knocking: Knocking,
        most_rows: usize,
    ) -> Result<Self, SearchError> {
        let most_states = most_states(algorithm, maze, knocking)?;
        Ok(Self {
            maze,
            name: drawable(name),
            algorithm,
            trace: Trace::record_with(algorithm, maze, knocking, &Unwatched)?,
            outcome: Outcome::solve(algorithm, maze, knocking, &Unwatched)?,
            most_states,
            rows: most_states.next_multiple_of(ROUND_NUMBER).min(most_rows),
        })
    }

    /// Whether a right search can fill the table before it ends.
    pub(super) fn is_cut(&self) -> bool {
        self.most_states > self.rows
    }

    /// How many rows the key fills.
    pub(super) fn len(&self) -> usize {
        self.trace.len().min(self.rows)
    }

    pub(super) fn is_astar(&self) -> bool {
        self.trace.strategy().heuristic.is_some()
    }

    /// Whether another state could as well have been taken as that of `rank`.
    pub(super) fn is_tie(&self, rank: usize) -> bool {
        match &self.trace.queue(self.maze, rank, 2).waiting[..] {
            [first, second] => f(&self.trace, first) == f(&self.trace, second),
            _ => false,
        }
    }
}

/// A search takes no state whose f is above the end's. With a heuristic that overestimates, the
/// end's f depends on the ties, so any state that can be reached is counted.
fn most_states(
    algorithm: Algorithm,
    maze: &Maze,
    knocking: Knocking,
) -> Result<usize, SearchError> {
    let strategy = algorithm.strategy();
    let all = Trace::record_past_the_ends(strategy, maze, knocking, &Unwatched)?;
    let (ends, others): (Vec<_>, Vec<_>) =
        (0..all.len()).map(|rank| all.node(rank)).partition(|node| maze.is_finished(node.state));
    let Some(end) = ends.first() else { return Ok(others.len()) };
    let may_overestimate = strategy.heuristic.is_some_and(|guess| guess.may_overestimate());
    let may_be_taken = |node: &&Node| may_overestimate || f(&all, node) <= f(&all, end);
    Ok(others.iter().filter(may_be_taken).count() + 1)
}

/// Without a heuristic, this is the cost.
fn f(trace: &Trace, node: &Node) -> Decimal {
    trace.estimate(node.state).f(node.price.cost)
}
