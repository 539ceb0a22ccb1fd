//! One moment of a search: which states are done, and which wait.

use std::rc::Rc;

use super::Parents;
use crate::maze::Maze;
use crate::search::{Node, Queue, Trace};

/// The most waiting states that are listed, and so marked on the paper one by one.
const MOST_LISTED: usize = 5000;
/// The same for a search that is too large to have kept its queue. Each row then takes some work.
const MOST_WORKED_OUT: usize = 24;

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
    /// Whether each state points to its parent.
    pub(crate) shows_arrows: bool,
}

impl<'a> Search<'a> {
    pub(crate) fn after(maze: &'a Maze, trace: &'a Trace, taken: usize) -> Self {
        let wanted = if trace.has_history() { MOST_LISTED } else { MOST_WORKED_OUT };
        let queue = Rc::new(trace.queue(maze, taken, wanted));
        Self { maze, trace, taken, is_small_step: false, queue, parents: None, shows_arrows: true }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.taken == self.trace.len()
    }

    /// The rank of the state that a small step has just taken.
    pub(crate) fn just_taken(&self) -> Option<usize> {
        self.taken.checked_sub(1).filter(|_| self.is_small_step)
    }

    /// The state that the search takes next.
    pub(crate) fn next(&self) -> Option<&Node> {
        self.queue.waiting.first().filter(|_| !self.is_over())
    }

    /// Whether the list of the queue holds every state that waits.
    pub(crate) fn lists_all(&self) -> bool {
        self.queue.count == Some(self.queue.waiting.len())
    }
}
