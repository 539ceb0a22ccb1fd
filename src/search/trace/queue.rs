//! The frontier at any moment of a trace, and what each state did to it.
//!
//! A small search has a [`History`](super::history::History) to read this from. For a large one it
//! is worked out from the neighbours of a state, so only the first rows of the queue are known.

use super::Trace;
use crate::maze::{Maze, State, Step};
use crate::search::node::{Node, Offer, Origin, Outcome};
use crate::search::strategy::Key;

/// How far a large search is read ahead for the states that wait.
const MOST_READ_AHEAD: usize = 1 << 12;

/// The front of the frontier.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Queue {
    /// The first states, in the order that the search would take them if no other came.
    pub(crate) waiting: Vec<Node>,
    /// How many states wait in all. That is not known for a large search.
    pub(crate) count: Option<usize>,
}

impl Trace {
    /// The first `wanted` states that wait once `taken` states have been taken. A large search may
    /// give fewer, but always the state that it takes next.
    pub(crate) fn queue(&self, maze: &Maze, taken: usize, wanted: usize) -> Queue {
        let Some(history) = &self.history else {
            return Queue { waiting: self.read_ahead(maze, taken, wanted), count: None };
        };
        let mut frontier = history.frontier(taken);
        let waiting: Vec<_> = frontier.by_ref().take(wanted).collect();
        Queue { count: Some(waiting.len() + frontier.count()), waiting }
    }

    /// What the state of `rank` offered to each of its neighbours, in the order of its moves. An end
    /// that stops the search offers nothing.
    pub(crate) fn offers(&self, maze: &Maze, rank: usize) -> Vec<Offer> {
        if let Some(history) = &self.history {
            return history.offers(rank).to_vec();
        }
        if !self.is_expanded(rank) {
            return Vec::new();
        }
        let parent = self.node(rank);
        let offer = |step: Step| {
            let node = self.strategy.extend(&parent, rank, step);
            let outcome = if self.is_taken(step.to, rank) {
                Outcome::Taken
            } else {
                self.strategy.compare(&node, self.waiting(maze, step.to, rank).as_ref())
            };
            Offer { node, outcome }
        };
        if parent.origin == Origin::End {
            maze.predecessors(parent.state, self.knocking).map(offer).collect()
        } else {
            maze.successors(parent.state, self.knocking).map(offer).collect()
        }
    }

    /// How `state` waits once `taken` states have been taken, if it does. This looks only at its
    /// neighbours, and is exact in a search of any size.
    pub(crate) fn waiting(&self, maze: &Maze, state: State, taken: usize) -> Option<Node> {
        let has_halves = self.strategy.searches_from_both_ends;
        if self.is_taken(state, taken) {
            return None;
        } else if state == maze.start_state() {
            return Some(Node::root(state, Origin::Start));
        } else if has_halves && maze.is_finished(state) {
            return Some(Node::root(state, Origin::End));
        }
        let mut best = None;
        let mut consider = |step: Step, is_backward: bool| {
            let Some(rank) = self.rank(step.to).filter(|&rank| rank < taken) else { return };
            if !self.is_expanded(rank) || (self.origin(rank) == Origin::End) != is_backward {
                return;
            }
            let towards = Step { by: step.by.reversed(state.fold), to: state, ..step };
            let offer = self.strategy.extend(&self.node(rank), rank, towards);
            best = Some(best.map_or(offer, |best| self.preferred(best, offer)));
        };
        maze.predecessors(state, self.knocking).for_each(|step| consider(step, false));
        if has_halves && maze.can_stand(state, self.knocking) {
            maze.successors(state, self.knocking).for_each(|step| consider(step, true));
        }
        best
    }

    /// What the frontier is ordered by.
    pub(crate) fn key(&self, node: &Node) -> Key {
        self.strategy.key_of(node, self.heuristic.as_ref())
    }

    /// The one that the search kept of two ways to a state.
    fn preferred(&self, one: Node, other: Node) -> Node {
        let (old, new) = if one.parent < other.parent { (one, other) } else { (other, one) };
        if self.strategy.compare(&new, Some(&old)).is_accepted() { new } else { old }
    }

    /// Finds the front of the queue among the states that are taken next.
    ///
    /// Those that keep their present way are taken in their present order. One that gets a new way
    /// first jumps the queue, so the list ends where that one may have stood.
    fn read_ahead(&self, maze: &Maze, taken: usize, wanted: usize) -> Vec<Node> {
        let mut waiting = Vec::new();
        let mut least_that_jumps: Option<Key> = None;
        for rank in (taken..self.len()).take(MOST_READ_AHEAD) {
            let Some(now) = self.waiting(maze, self.state(rank), taken) else { continue };
            let key = self.key(&now);
            if now.parent != self.parent(rank) {
                least_that_jumps = Some(least_that_jumps.map_or(key, |least| least.min(key)));
            } else if waiting.len() < wanted && least_that_jumps.is_none_or(|least| key < least) {
                waiting.push(now);
            } else {
                break;
            }
        }
        waiting
    }

    fn is_taken(&self, state: State, taken: usize) -> bool {
        self.rank(state).is_some_and(|rank| rank < taken)
    }
}
