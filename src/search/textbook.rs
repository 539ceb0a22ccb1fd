//! Best-first search, as a textbook has it. Read this file first.
//!
//! The states that have been seen but not yet taken wait in the *frontier*. The search takes the
//! first of them, stops if that is an end, and otherwise offers each of its neighbours the way
//! through it. A neighbour that accepts notes the state as its *parent*, so the parents lead back
//! from the end to the start.
//!
//! BFS, Dijkstra's algorithm, A* and the rest are all this loop. They differ in their
//! [`Strategy`], which says who is first in the frontier, and whether a state that waits there
//! accepts a second way. [`Maze::successors`] says which moves there are, and what each costs.

use super::SearchError;
use super::frontier::Frontier;
use super::node::{Node, Offer, Origin, Outcome};
use super::numbering::Numbering;
use super::parents::Parents;
use super::strategy::Strategy;
use crate::maze::{Knocking, Maze, Route, State, Step};

/// Hears of each state as it is taken. An error stops the search.
pub(super) type OnTake<'a> = &'a mut dyn FnMut(&Node) -> Result<(), SearchError>;

/// Takes state after state until one is an end, and returns the route there. If the frontier runs
/// dry first, there is no route.
pub(super) fn best_first(
    search: &mut Search<'_>,
    on_take: OnTake<'_>,
) -> Result<Option<Route>, SearchError> {
    while let Some(node) = search.take_next() {
        on_take(&node)?;
        if search.maze.is_finished(node.state) {
            return Ok(Some(search.route_to(&node)));
        }
        search.expand(&node, |_| {})?;
    }
    Ok(None)
}

/// A search under way.
#[derive(Debug)]
pub(crate) struct Search<'a> {
    pub(super) maze: &'a Maze,
    knocking: Knocking,
    strategy: Strategy,
    pub(super) frontier: Frontier,
    /// The parent of each state that has been seen, and whether the state has been taken.
    pub(super) parents: Parents,
    /// How many states have been taken.
    pub(super) taken: usize,
}

impl<'a> Search<'a> {
    /// A search in which nothing has been taken yet, and the start waits.
    pub(crate) fn new(
        strategy: Strategy,
        maze: &'a Maze,
        knocking: Knocking,
    ) -> Result<Self, SearchError> {
        let mut frontier = Frontier::new(strategy, maze)?;
        frontier.insert(Node::root(maze.start_state(), Origin::Start))?;
        if strategy.searches_from_both_ends {
            for end in maze.end_states().filter(|&end| end != maze.start_state()) {
                frontier.insert(Node::root(end, Origin::End))?;
            }
        }
        let parents = Parents::new(Numbering::of(maze))?;
        Ok(Self { maze, knocking, strategy, frontier, parents, taken: 0 })
    }

    /// Takes the first state of the frontier. The way to it is final from now on.
    pub(crate) fn take_next(&mut self) -> Option<Node> {
        let node = self.frontier.pop()?;
        self.parents.mark_taken(&node);
        self.taken += 1;
        Some(node)
    }

    /// Offers each neighbour the way through `node`, which is the state that was taken last.
    pub(crate) fn expand(
        &mut self,
        node: &Node,
        mut on_offer: impl FnMut(Offer),
    ) -> Result<(), SearchError> {
        let (maze, knocking) = (self.maze, self.knocking);
        let offer = |step: Step| {
            let next = self.strategy.extend(node, self.taken - 1, step);
            let outcome = self.relax(node.state, next)?;
            on_offer(Offer { node: next, outcome });
            Ok(())
        };
        if node.origin == Origin::End {
            maze.predecessors(node.state, knocking).try_for_each(offer)
        } else {
            maze.successors(node.state, knocking).try_for_each(offer)
        }
    }

    /// Makes `next` the way to its state, unless the search prefers the one that it has.
    #[inline]
    fn relax(&mut self, parent: State, next: Node) -> Result<Outcome, SearchError> {
        if self.parents.is_taken(next.state) {
            return Ok(Outcome::Taken);
        }
        let outcome = self.strategy.compare(&next, self.frontier.get(next.state));
        if outcome.is_accepted() {
            self.frontier.insert(next)?;
            self.parents.set(&next, parent);
        }
        Ok(outcome)
    }

    /// Follows the parents back from a state to the start.
    pub(crate) fn route_to(&self, node: &Node) -> Route {
        self.parents.route_to(self.maze, node.state, node.price.walls)
    }
}
