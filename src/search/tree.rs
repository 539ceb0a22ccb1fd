//! The loop that most algorithms share. They differ only in their [`Frontier`].
//!
//! Nothing here visits every state in advance, so a search that takes few states is quick in a maze
//! of any size.

use super::SearchError;
use super::board::{END, Id, Origin};
use super::error::Report;
use super::graph::{Edge, Graph};
use super::recording::{Keep, Link, Recording, Visit};
use crate::maze::{Knocking, Maze, State};

const STATES_BETWEEN_REPORTS: usize = 1 << 14;

/// A way to reach a state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub(super) visit: Visit,
    pub(super) link: Link,
}

impl Offer {
    pub(super) fn root(id: Id, origin: Origin) -> Self {
        Self { visit: Visit { id, steps: 0, walls: 0 }, link: Link::root(origin) }
    }

    #[inline(always)]
    pub(super) fn along(from: Visit, Edge { id, step, unfolds }: Edge, origin: Origin) -> Self {
        let (steps, walls) = (from.steps + 1, from.walls + u32::from(step.knocks));
        Self { visit: Visit { id, steps, walls }, link: Link::by(step.by, unfolds, origin) }
    }
}

/// The states that wait to be taken. Each must be [claimed](Tree::claim) by the time it is popped.
pub(super) trait Frontier {
    /// Takes an offer for `state`, which is not claimed yet.
    fn push(&mut self, tree: &mut Tree<'_>, offer: Offer, state: State) -> Result<(), SearchError>;

    fn pop(&mut self, tree: &mut Tree<'_>) -> Result<Option<Visit>, SearchError>;
}

/// A search under way.
pub(super) struct Tree<'a> {
    pub(super) graph: Graph<'a>,
    pub(super) recording: Recording,
    pub(super) keep: Keep,
    report: Report<'a>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        knocking: Knocking,
        keep: Keep,
        report: Report<'a>,
    ) -> Result<Self, SearchError> {
        let graph = Graph::new(maze, knocking);
        Ok(Self { graph, recording: Recording::empty(&graph, keep)?, keep, report })
    }

    /// Takes state after state from `frontier`, until one is an end or none is left.
    pub(super) fn grow(self, frontier: impl Frontier) -> Result<Recording, SearchError> {
        if self.graph.numbering.folds > 1 {
            self.grow_with::<true>(frontier)
        } else {
            self.grow_with::<false>(frontier)
        }
    }

    /// Not inlined, and compiled once more without `FOLDS`, so that more fits in registers.
    #[inline(never)]
    fn grow_with<const FOLDS: bool>(
        mut self,
        mut frontier: impl Frontier,
    ) -> Result<Recording, SearchError> {
        let (graph, start) = (self.graph, self.graph.maze.start_state());
        frontier.push(&mut self, Offer::root(graph.numbering.id(start), Origin::Start), start)?;
        while let Some(visit) = frontier.pop(&mut self)? {
            self.take(visit)?;
            if self.is_end(visit.id) {
                self.recording.route = Some(self.recording.route_to(visit));
                break;
            }
            graph.edges::<FOLDS, _, _>(
                &mut self,
                visit.id,
                false,
                |tree, id| !tree.is_claimed(id),
                #[inline(always)]
                |tree, edge| {
                    frontier.push(tree, Offer::along(visit, edge, Origin::Start), edge.step.to)
                },
            )?;
        }
        while self.keep == Keep::Visits
            && let Some(visit) = frontier.pop(&mut self)?
        {
            self.recording.leave_waiting(visit.id)?;
        }
        Ok(self.recording)
    }

    /// Makes `offer` the way to its state for good, unless the state has one, and says if it did.
    #[inline(always)]
    pub(super) fn claim(&mut self, offer: Offer) -> bool {
        self.recording.claim(offer.visit.id, offer.link)
    }

    #[inline(always)]
    pub(super) fn is_claimed(&self, id: Id) -> bool {
        self.recording.is_claimed(id)
    }

    #[inline(always)]
    pub(super) fn is_end(&self, id: Id) -> bool {
        self.recording.board[id as usize] & END != 0
    }

    #[inline(always)]
    pub(super) fn take(&mut self, visit: Visit) -> Result<(), SearchError> {
        let recording = &mut self.recording;
        if recording.taken.is_multiple_of(STATES_BETWEEN_REPORTS) {
            (self.report)(recording.taken as f32 / recording.board.len() as f32)?;
        }
        recording.taken += 1;
        if self.keep == Keep::Visits { recording.append(visit) } else { Ok(()) }
    }
}
