//! Following somebody else's search, which is known only by the states that it took.

use super::{Pace, Trace};
use crate::maze::{Knocking, Maze, Route, State};
use crate::progress::{Monitor, Unwatched};
use crate::search::SearchError;
use crate::search::error::{or_panic, reporter, zeroed};
use crate::search::estimate::Estimate;
use crate::search::node::{Node, Origin};
use crate::search::numbering::Numbering;
use crate::search::recording::{Keep, Recording, Visits};
use crate::search::strategy::Strategy;
use crate::search::textbook::Search;

impl Search<'_> {
    /// Takes any state, whether it is next or not. A state that is taken twice keeps its first parent.
    pub(super) fn take(&mut self, node: &Node) {
        self.frontier.remove(node.state);
        if !self.parents.is_taken(node.state) {
            self.parents.mark_taken(node);
        }
        self.taken += 1;
    }
}

/// A textbook search that is told which state to take. It takes any state in any order, and keeps
/// the frontier that the strategy would have after the same states.
#[derive(Debug)]
pub(crate) struct TraceBuilder<'a> {
    search: Search<'a>,
    strategy: Strategy,
    knocking: Knocking,
    numbering: Numbering,
    visits: Visits,
    /// Each state's first rank plus one, or 0 if it has not been taken.
    ranks: Vec<u32>,
    next: Option<Node>,
    route: Option<Route>,
}

impl<'a> TraceBuilder<'a> {
    pub(crate) fn new(
        strategy: Strategy,
        maze: &'a Maze,
        knocking: Knocking,
    ) -> Result<Self, SearchError> {
        let (mut search, numbering) = (Search::new(strategy, maze, knocking)?, Numbering::of(maze));
        Ok(Self {
            next: search.frontier.peek(),
            search,
            strategy,
            knocking,
            numbering,
            visits: Visits::new(maze, Keep::Visits)?,
            ranks: zeroed(numbering.len())?,
            route: None,
        })
    }

    /// How many states have been taken.
    pub(crate) fn len(&self) -> usize {
        self.search.taken
    }

    /// When `state` was first taken.
    pub(crate) fn rank(&self, state: State) -> Option<usize> {
        (self.ranks[self.numbering.id(state) as usize] as usize).checked_sub(1)
    }

    /// The state of `rank`, and its cost.
    pub(crate) fn visit(&self, rank: usize) -> (State, u64) {
        (self.numbering.state(self.visits.order[rank]), self.visits.price(rank).cost)
    }

    /// How `state` waits, if it does.
    pub(crate) fn waiting(&self, state: State) -> Option<Node> {
        self.search.frontier.get(state).copied()
    }

    /// All states that wait, in no order.
    pub(crate) fn frontier(&self) -> impl Iterator<Item = &Node> {
        self.search.frontier.nodes()
    }

    /// The h of `state`, which is 0 without a heuristic.
    pub(crate) fn estimate(&self, state: State) -> Estimate {
        self.search.frontier.estimate(state)
    }

    /// The state that the strategy itself would take next.
    pub(crate) fn next(&self) -> Option<Node> {
        self.next
    }

    /// Takes any state of the maze, at `cost` or else at that of the best way to it so far.
    pub(crate) fn take(&mut self, state: State, cost: Option<u64>) -> Result<(), SearchError> {
        let (id, earlier) = (self.numbering.id(state), self.rank(state));
        let mut node = self.waiting(state).unwrap_or(Node::root(state, Origin::Nowhere));
        if let Some(rank) = earlier {
            node.price = self.visits.price(rank);
        }
        node.price.cost = cost.unwrap_or(node.price.cost);
        self.visits.push(id, node.price)?;
        self.search.take(&node);
        if earlier.is_some() {
            return Ok(());
        }
        self.ranks[id as usize] = self.search.taken as u32;
        let is_goal = node.origin == Origin::Start && self.search.maze.is_finished(state);
        if is_goal && self.route.is_none() {
            self.route = Some(self.search.route_to(&node));
        }
        self.search.expand(&node, |_| {})?;
        self.next = self.search.frontier.peek();
        Ok(())
    }

    /// The trace, unless no state was taken.
    pub(crate) fn finish(self, monitor: &impl Monitor) -> Result<Option<Trace>, SearchError> {
        (self.len() > 0).then(|| self.into_trace(monitor)).transpose()
    }

    fn into_trace(self, monitor: &impl Monitor) -> Result<Trace, SearchError> {
        let Self { search, strategy, knocking, visits, ranks, route, .. } = self;
        let Search { maze, parents, taken, frontier, .. } = search;
        drop((ranks, frontier));
        let recording = Recording { parents, visits, taken, route };
        Trace::index(recording, strategy, maze, knocking, Pace::Even, &reporter(monitor))
    }
}

/// Searches of a maze that is so small that neither time nor memory can run out.
impl Trace {
    pub(crate) fn of_small(strategy: Strategy, maze: &Maze, knocking: Knocking) -> Self {
        or_panic(Self::record_with(strategy, maze, knocking, &Unwatched))
    }

    /// The search that takes the `first` states, and from there on goes its own way.
    pub(crate) fn beginning_with(
        first: &[State],
        strategy: Strategy,
        maze: &Maze,
        knocking: Knocking,
    ) -> Self {
        let mut builder = or_panic(TraceBuilder::new(strategy, maze, knocking));
        while builder.route.is_none()
            && let Some(own) = builder.next()
        {
            or_panic(builder.take(first.get(builder.len()).copied().unwrap_or(own.state), None));
        }
        or_panic(builder.into_trace(&Unwatched))
    }
}
