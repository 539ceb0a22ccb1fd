//! A finished search, indexed so that any moment of it can be looked up at once.

mod builder;
mod costs;
mod folds;
mod history;
mod queue;

use std::ops::Range;

pub(crate) use builder::TraceBuilder;
pub(crate) use costs::states_by_cost;
use folds::FoldIndex;
use history::History;
pub(crate) use queue::Queue;

use super::SearchError;
use super::error::{Report, reporter, with_capacity, zeroed};
use super::estimate::Estimate;
use super::heuristic::Heuristic;
use super::node::{Node, Origin, Price};
use super::numbering::Numbering;
use super::parents::Parents;
use super::recording::{Keep, Recording, Visits};
use super::run::run;
use super::strategy::{Strategy, Words};
use crate::maze::{Cell, Face, Fold, Knocking, Maze, Pos, Route, Size, State};
use crate::progress::Monitor;

const RANKS_BETWEEN_REPORTS: usize = 1 << 18;
/// Up to this many states, a search that does not go by cost shows each in a step of its own.
const MOST_SINGLE_STEPS: usize = 300;

/// The states that a search took, in order. A state's *rank* is the number taken before it.
///
/// The ranks are grouped into the *steps* of a timeline. Callers must not assume that costs rise
/// with the rank, or that the last state is the goal.
#[derive(Debug)]
pub(crate) struct Trace {
    strategy: Strategy,
    knocking: Knocking,
    words: Words,
    heuristic: Option<Heuristic>,
    size: Size,
    parents: Parents,
    visits: Visits,
    route: Option<Route>,
    /// Whether the last state is an end, whose moves were therefore never tried.
    stops_at_an_end: bool,
    /// Each state's rank plus one, so that memory for unreached states is never touched.
    ranks: Vec<u32>,
    /// Only a sheet has one.
    folds: Option<FoldIndex>,
    /// Only a small search has one.
    history: Option<History>,
    step_ends: Vec<u32>,
    highest_cost: u64,
}

/// How the ranks are grouped into steps.
#[derive(Clone, Copy)]
enum Pace {
    /// A step is all the states of one cost.
    ByCost,
    /// A step is one state, or in a long search a run of equal length.
    Even,
}

/// The ranks on one face, row by row, each plus one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FaceRanks<'a> {
    ranks: &'a [u32],
    stride: usize,
}

impl FaceRanks<'_> {
    /// The rank at `pos`, if it is one of the first `taken`.
    #[inline]
    pub(crate) fn before(self, pos: Pos, taken: usize) -> Option<usize> {
        let rank = (self.ranks[pos.row * self.stride + pos.col] as usize).wrapping_sub(1);
        (rank < taken).then_some(rank)
    }
}

impl Trace {
    /// Searches `maze` from its start with the default algorithm.
    #[cfg(test)]
    pub(crate) fn record(
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        Self::record_with(super::Algorithm::default(), maze, knocking, monitor)
    }

    /// Searches `maze` from its start, with an [`Algorithm`](super::Algorithm) or any other strategy.
    pub(crate) fn record_with(
        strategy: impl Into<Strategy>,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        Self::record_keeping(Keep::Visits, strategy.into(), maze, knocking, &reporter(monitor))
    }

    /// The same, but the search goes on until it has taken every state that it can reach.
    #[cfg(feature = "cli")]
    pub(crate) fn record_past_the_ends(
        strategy: Strategy,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        Self::record_keeping(Keep::AllStates, strategy, maze, knocking, &reporter(monitor))
    }

    pub(crate) fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub(crate) fn knocking(&self) -> Knocking {
        self.knocking
    }

    /// How this search is explained.
    pub(crate) fn words(&self) -> Words {
        self.words
    }

    /// Whether the search is small enough to have kept its queue, so that all of that can be listed.
    pub(crate) fn has_history(&self) -> bool {
        self.history.is_some()
    }

    /// How many states were taken.
    pub(crate) fn len(&self) -> usize {
        self.visits.order.len()
    }

    pub(crate) fn state(&self, rank: usize) -> State {
        self.numbering().state(self.visits.order[rank])
    }

    /// What it cost to reach the state of `rank` from its [origin](Trace::origin), in the search's
    /// own count. In a log it is the cost that the log gives.
    pub(crate) fn price(&self, rank: usize) -> Price {
        self.visits.price(rank)
    }

    pub(crate) fn highest_cost(&self) -> u64 {
        self.highest_cost
    }

    /// The rank of the state from which the search came to that of `rank`.
    pub(crate) fn parent(&self, rank: usize) -> Option<usize> {
        let (_, parent) = self.parents.parent(self.visits.order[rank])?;
        (self.ranks[parent as usize] as usize).checked_sub(1)
    }

    /// Where the parents of the state of `rank` lead back to.
    pub(crate) fn origin(&self, rank: usize) -> Origin {
        self.parents.origin(self.visits.order[rank])
    }

    /// The state of `rank`, and the way by which it was taken.
    pub(crate) fn node(&self, rank: usize) -> Node {
        let (price, parent) = (self.price(rank), self.parent(rank));
        Node {
            state: self.state(rank),
            price,
            parent,
            by: self.parents.parent(self.visits.order[rank]).map(|(by, _)| by),
            behind_wall: parent.is_some_and(|parent| self.price(parent).walls < price.walls),
            origin: self.origin(rank),
        }
    }

    /// The h of `state`, from which its f follows, if the strategy has one.
    pub(crate) fn heuristic(&self, state: State) -> Option<Estimate> {
        Some(self.heuristic.as_ref()?.at(state))
    }

    /// The h of `state`, which is 0 without a heuristic.
    pub(crate) fn estimate(&self, state: State) -> Estimate {
        self.heuristic(state).unwrap_or(Estimate::NONE)
    }

    /// The route that the search found.
    pub(crate) fn route(&self) -> Option<Route> {
        self.route.clone()
    }

    /// The way by which the search came from the start to the state of `rank`. It is empty if the
    /// state has another [origin](Trace::origin).
    pub(crate) fn route_to(&self, maze: &Maze, rank: usize) -> Route {
        match self.origin(rank) {
            Origin::Start => self.parents.route_to(maze, self.state(rank), self.price(rank).walls),
            Origin::End | Origin::Nowhere => Route::default(),
        }
    }

    /// The index of the timeline's last step. Step 0 is the start.
    ///
    /// Where states come in order of cost, a step is all those of one cost. Otherwise it is one
    /// state, or in a long search a run of equal length.
    pub(crate) fn last_step(&self) -> usize {
        self.step_ends.len() - 1
    }

    /// The ranks of the states that one step of the timeline takes.
    pub(crate) fn step(&self, step: usize) -> Range<usize> {
        let first = step.checked_sub(1).map_or(0, |before| self.step_ends[before]);
        first as usize..self.step_ends[step] as usize
    }

    pub(crate) fn step_of(&self, rank: usize) -> usize {
        self.step_ends.partition_point(|&end| end as usize <= rank)
    }

    /// When the search first took `state`, if it ever did.
    #[inline]
    pub(crate) fn rank(&self, state: State) -> Option<usize> {
        (self.ranks[self.numbering().id(state) as usize] as usize).checked_sub(1)
    }

    /// When the search first stood on `cell`, in any fold.
    pub(crate) fn first_rank(&self, cell: Cell) -> Option<usize> {
        self.ranks_on(Face::Side(cell.side)).before(cell.pos, self.len())
    }

    /// When the search first came to each place of `face`. A side stands for all folds.
    #[inline]
    pub(crate) fn ranks_on(&self, face: Face) -> FaceRanks<'_> {
        let (numbering, corner) = (self.numbering(), Pos::new(0, 0));
        if let (Face::Side(side), Some(folds)) = (face, &self.folds) {
            let first = Cell { side, pos: corner }.index(self.size);
            return FaceRanks { ranks: &folds.first_ranks[first..], stride: self.size.cols };
        }
        let fold = face.fold().unwrap_or(Fold::Flat);
        let first = numbering.id(State { fold, ..State::flat(corner) }) as usize;
        FaceRanks { ranks: &self.ranks[first..], stride: numbering.stride }
    }

    /// How many of the first `taken` states are in each fold, in the order of [`Maze::folds`].
    pub(crate) fn count_by_fold(&self, taken: usize) -> Vec<usize> {
        match &self.folds {
            Some(folds) => folds.count(&self.visits.order, taken),
            None => vec![taken],
        }
    }

    /// Whether one of the first `taken` states is in the fold of this index.
    pub(crate) fn has_reached_fold(&self, fold: usize, taken: usize) -> bool {
        match &self.folds {
            Some(folds) => folds.has_reached(&self.visits.order, fold, taken),
            None => taken > 0,
        }
    }

    /// The same trace as if it were too large for a record.
    #[cfg(test)]
    pub(super) fn without_history(self) -> Self {
        Self { history: None, ..self }
    }

    /// Whether the search tried the moves from the state of `rank`. It does not at an end that stops
    /// it, or where a log takes a state for the second time.
    fn is_expanded(&self, rank: usize) -> bool {
        let is_first_visit = self.ranks[self.visits.order[rank] as usize] as usize == rank + 1;
        is_first_visit && !(self.stops_at_an_end && rank + 1 == self.len())
    }

    fn numbering(&self) -> Numbering {
        self.parents.numbering
    }

    fn record_keeping(
        keep: Keep,
        strategy: Strategy,
        maze: &Maze,
        knocking: Knocking,
        report: Report<'_>,
    ) -> Result<Self, SearchError> {
        let recording = run(strategy, maze, knocking, keep, &|share| report(0.6 * share))?;
        let pace = if strategy.costs_rise { Pace::ByCost } else { Pace::Even };
        Self::index(recording, strategy, maze, knocking, pace, &|share| report(0.6 + 0.4 * share))
    }

    /// Works out all that is looked up. The search must have taken a state.
    fn index(
        Recording { parents, visits, route, .. }: Recording,
        strategy: Strategy,
        maze: &Maze,
        knocking: Knocking,
        pace: Pace,
        report: Report<'_>,
    ) -> Result<Self, SearchError> {
        let (order, numbering) = (&visits.order, parents.numbering);
        let mut ranks = zeroed(numbering.len())?;
        // This goes backwards, so that the first visit counts where a log has two.
        for (rank, &id) in order.iter().enumerate().rev() {
            if rank % RANKS_BETWEEN_REPORTS == 0 {
                report(0.5 * (1.0 - rank as f32 / order.len() as f32))?;
            }
            ranks[id as usize] = rank as u32 + 1;
        }
        let index_folds = || FoldIndex::new(order, maze, &|share| report(0.5 + 0.5 * share));
        let last = order[order.len() - 1];
        let mut trace = Self {
            strategy,
            knocking,
            words: strategy.words(maze, knocking),
            heuristic: strategy.heuristic_for(maze)?,
            size: maze.size(),
            stops_at_an_end: parents.origin(last) != Origin::End
                && maze.is_finished(numbering.state(last)),
            ranks,
            folds: (maze.kind().sides().len() > 1).then(index_folds).transpose()?,
            history: None,
            step_ends: match pace {
                Pace::ByCost => steps_by_cost(&visits)?,
                Pace::Even => even_steps(order.len(), maze.size())?,
            },
            highest_cost: visits.layers.iter().map(|layer| layer.cost).max().unwrap_or(0),
            parents,
            visits,
            route,
        };
        trace.history = History::record(&trace, maze)?;
        Ok(trace)
    }
}

fn steps_by_cost(visits: &Visits) -> Result<Vec<u32>, SearchError> {
    let steps = visits.layers.chunk_by(|a, b| a.cost == b.cost);
    let mut ends = with_capacity(visits.layers.len())?;
    ends.extend(steps.filter_map(|layers| Some(layers.last()?.end)));
    Ok(ends)
}

/// About as many steps as Dijkstra's algorithm would have, so that both play at one pace.
fn even_steps(states: usize, size: Size) -> Result<Vec<u32>, SearchError> {
    let length = states.div_ceil(MOST_SINGLE_STEPS.max(2 * (size.rows + size.cols)));
    let mut ends = with_capacity(states / length + 2)?;
    ends.extend((1..states as u32).step_by(length).chain([states as u32]));
    Ok(ends)
}
