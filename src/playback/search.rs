//! One moment of a search: which states are done, and which wait.

use std::rc::Rc;

use super::Parents;
use crate::maze::Maze;
use crate::search::{Node, Queue, Trace};

/// The most waiting states that are listed, and so marked on the paper one by one.
const MOST_LISTED: usize = 5000;
/// The same for a search that is too large to have kept its queue. Each row then takes some work.
const MOST_WORKED_OUT: usize = 24;

/// One of the three numbers that A* has for a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    G,
    H,
    F,
}

impl Figure {
    /// Goes round through the three, and then none.
    pub(crate) fn after(figure: Option<Self>) -> Option<Self> {
        match figure {
            None => Some(Self::G),
            Some(Self::G) => Some(Self::H),
            Some(Self::H) => Some(Self::F),
            Some(Self::F) => None,
        }
    }
}

/// A search that has taken some of its states.
#[derive(Clone, Debug)]
pub(crate) struct Search<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) trace: &'a Trace,
    /// How many states are done.
    pub(crate) taken: usize,
    /// Whether the step that led here took a single state, which is then pointed out.
    pub(crate) is_small_step: bool,
    pub(crate) queue: Rc<Queue>,
    /// At the last step, the route as far as the parents have given it.
    pub(crate) parents: Option<Parents<'a>>,
    /// Whether the state that is taken next is pointed out. In a quiz, that is the question.
    pub(crate) shows_next: bool,
    /// Whether each state points to its parent.
    pub(crate) shows_arrows: bool,
    /// The number that the user wants on every cell. With none, costs show where there is room.
    pub(crate) figure: Option<Figure>,
}

impl<'a> Search<'a> {
    pub(crate) fn after(maze: &'a Maze, trace: &'a Trace, taken: usize) -> Self {
        let wanted = if trace.has_history() { MOST_LISTED } else { MOST_WORKED_OUT };
        let queue = Rc::new(trace.queue(maze, taken, wanted));
        Self {
            maze,
            trace,
            taken,
            is_small_step: false,
            queue,
            parents: None,
            shows_next: true,
            shows_arrows: true,
            figure: None,
        }
    }

    /// The number on a state's cell, without its decimals.
    pub(super) fn number_of(&self, node: &Node) -> u64 {
        let estimate = || self.trace.estimate(node.state);
        match self.figure {
            None | Some(Figure::G) => node.price.cost,
            Some(Figure::H) => estimate().h().whole,
            Some(Figure::F) => estimate().f(node.price.cost).whole,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.taken == self.trace.len()
    }

    /// The rank of the state that a small step has just taken.
    pub(crate) fn just_taken(&self) -> Option<usize> {
        self.taken.checked_sub(1).filter(|_| self.is_small_step)
    }

    /// The state that the search takes next, if that is pointed out.
    pub(crate) fn next(&self) -> Option<&Node> {
        self.queue.waiting.first().filter(|_| self.shows_next && !self.is_over())
    }

    /// Whether the list of the queue holds every state that waits.
    pub(crate) fn lists_all(&self) -> bool {
        self.queue.count == Some(self.queue.waiting.len())
    }
}
