//! A trace of somebody else's search, which is known only by the states that it took.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Id, Origin};
use super::error::{push, reporter};
use super::graph::Graph;
use super::recording::{Keep, Link, Recording, Visit};
use super::{Algorithm, SearchError, Trace, Waiting};
use crate::maze::{Knocking, Maze, State};
use crate::progress::Monitor;

/// Takes states in any order, and keeps the queue that Dijkstra's algorithm or BFS would have.
pub(crate) struct TraceBuilder<'a> {
    graph: Graph<'a>,
    trace: Trace,
    /// Every cost at which a state was offered. Those of taken states are dropped from the top.
    offers: BinaryHeap<Reverse<(u64, Id)>>,
}

impl<'a> TraceBuilder<'a> {
    pub(crate) fn new(
        algorithm: Algorithm,
        maze: &'a Maze,
        knocking: Knocking,
    ) -> Result<Self, SearchError> {
        let graph = Graph::new(maze, algorithm.counts(knocking));
        let recording = Recording::empty(&graph, Keep::Visits)?;
        Ok(Self {
            graph,
            trace: Trace::unindexed(recording, algorithm, maze, knocking)?,
            offers: [Reverse((0, graph.numbering.id(maze.start_state())))].into(),
        })
    }

    /// How many states have been taken.
    pub(crate) fn len(&self) -> usize {
        self.trace.len()
    }

    /// When `state` was first taken.
    pub(crate) fn rank(&self, state: State) -> Option<usize> {
        self.trace.rank(state)
    }

    /// The state of `rank`, and its cost.
    pub(crate) fn visit(&self, rank: usize) -> (State, u64) {
        (self.trace.state(rank), self.trace.price(rank).cost)
    }

    /// How `state` waits, if it does.
    pub(crate) fn waiting(&self, state: State) -> Option<Waiting> {
        self.trace.waiting(self.graph.maze, state, self.len())
    }

    /// A state that waits at the least cost, and that cost.
    pub(crate) fn cheapest(&self) -> Option<(State, u64)> {
        self.offers.peek().map(|&Reverse((cost, id))| (self.graph.numbering.state(id), cost))
    }

    /// Takes any state of the maze, at `cost` or else at that of the best way to it so far.
    pub(crate) fn take(&mut self, state: State, cost: Option<u64>) -> Result<(), SearchError> {
        let (graph, rank) = (self.graph, self.len());
        let (id, waiting) = (graph.numbering.id(state), self.waiting(state));
        let earlier = self.rank(state);
        let known = waiting.map(|it| it.price.cost).or(earlier.map(|rank| self.visit(rank).1));
        let cost = cost.or(known).unwrap_or(0);

        let recording = &mut self.trace.recording;
        let root = Visit { id, steps: 0, walls: 0 };
        let (visit, link) = match waiting {
            Some(Waiting { parent: Some(parent), behind_wall, .. }) => {
                let (from, numbering) = (recording.visit(parent), graph.numbering);
                let (by, fold) =
                    (numbering.move_between(from.id, id), from.id as usize / numbering.plane);
                let walls = from.walls + u32::from(behind_wall);
                (
                    Visit { id, steps: from.steps + 1, walls },
                    Link::by(by, fold as u16, recording.origin(from.id)),
                )
            }
            Some(_) => (root, Link::root(Origin::Start)),
            None => {
                (earlier.map_or(root, |rank| recording.visit(rank)), Link::root(Origin::Nowhere))
            }
        };
        recording.append(visit)?;
        push(&mut self.trace.logged_costs, cost)?;
        if !recording.claim(id, link) {
            return Ok(());
        }
        self.trace.ranks[id as usize] = rank as u32 + 1;
        if recording.route.is_none()
            && link.origin == Origin::Start
            && graph.maze.is_finished(state)
        {
            recording.route = Some(recording.route_to(visit));
        }

        graph.for_each_edge(id, false, |edge| {
            if !recording.is_claimed(edge.id) {
                let weight = graph.knocking.cost(1, edge.step.knocks.into());
                self.offers.try_reserve(1)?;
                self.offers.push(Reverse((cost.saturating_add(weight), edge.id)));
            }
            Ok::<_, SearchError>(())
        })?;
        while self.offers.peek().is_some_and(|&Reverse((_, id))| recording.is_claimed(id)) {
            self.offers.pop();
        }
        Ok(())
    }

    /// The trace, unless no state was taken.
    pub(crate) fn finish(self, monitor: &impl Monitor) -> Result<Option<Trace>, SearchError> {
        let Self { graph, mut trace, mut offers } = self;
        if trace.len() == 0 {
            return Ok(None);
        }
        while let Some(Reverse((_, id))) = offers.pop() {
            if trace.recording.claim(id, Link::root(Origin::Nowhere)) {
                trace.recording.leave_waiting(id)?;
            }
        }
        let report = reporter(monitor);
        trace.index(graph.maze, false, &|share| report(0.5 * share))?;
        trace.index_queue(graph.maze, &|share| report(0.5 + 0.5 * share))?;
        Ok(Some(trace))
    }
}
