//! A finished search, indexed so that any moment of it can be looked up at once.

use std::ops::Range;

use super::board::Origin;
use super::error::{Report, reporter, with_capacity, zeroed};
use super::heuristic::Heuristic;
use super::recording::{Keep, Recording};
use super::{Algorithm, Price, SearchError};
use crate::maze::{Cell, Face, Fold, Knocking, Maze, Pos, Route, Size, State};
use crate::progress::Monitor;

const STATES_BETWEEN_REPORTS: usize = 1 << 18;
/// The counts of the folds are stored once in so many states a fold, which keeps them small beside
/// the states themselves.
const STATES_BETWEEN_COUNTS: usize = 64;
/// Up to this many states, a search that does not go by cost shows each in a step of its own.
const MOST_SINGLE_STEPS: usize = 300;

/// The states that a search took, in order. A state's *rank* is the number taken before it.
///
/// The ranks are grouped into the *steps* of a timeline. Callers must not assume that costs rise
/// with the rank, or that the last state is the goal.
#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) recording: Recording,
    algorithm: Algorithm,
    knocking: Knocking,
    heuristic: Option<Heuristic>,
    size: Size,
    /// How many states had their moves tried: all but an end that stopped the search.
    pub(super) expanded: usize,
    /// Each state's rank plus one, so that memory for unreached states is never touched.
    pub(super) ranks: Vec<u32>,
    /// The same for each cell of a sheet, over all its folds. Without folds it would be a copy.
    first_ranks: Vec<u32>,
    /// For each fold of a sheet, how many of its states come before a rank. One such row follows
    /// another, for every [`Trace::count_interval`]th rank.
    fold_counts: Vec<u32>,
    /// For each block of states in the order of leaving the queue, how many were taken before the
    /// first of them waited. Dijkstra's own trace does without.
    pub(super) first_waits: Vec<u32>,
    /// The cost of each rank in a log, which need not be that of the way there.
    pub(super) logged_costs: Vec<u64>,
    step_ends: Vec<u32>,
    highest_cost: u64,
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
        Self::record_with(Algorithm::default(), maze, knocking, monitor)
    }

    pub(crate) fn record_with(
        algorithm: Algorithm,
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        Self::record_keeping(Keep::Visits, algorithm, maze, knocking, &reporter(monitor))
    }

    /// The default search, but it goes on until it has taken every state that it can reach.
    pub(crate) fn record_past_the_ends(
        maze: &Maze,
        knocking: Knocking,
        monitor: &impl Monitor,
    ) -> Result<Self, SearchError> {
        Self::record_keeping(
            Keep::AllStates,
            Algorithm::Dijkstra,
            maze,
            knocking,
            &reporter(monitor),
        )
    }

    fn record_keeping(
        keep: Keep,
        algorithm: Algorithm,
        maze: &Maze,
        knocking: Knocking,
        report: Report<'_>,
    ) -> Result<Self, SearchError> {
        let recording = algorithm.run(maze, knocking, keep, &|share| report(0.5 * share))?;
        let mut trace = Self::unindexed(recording, algorithm, maze, knocking)?;
        let by_cost = !matches!(algorithm, Algorithm::AStar | Algorithm::Greedy | Algorithm::Dfs);
        trace.index(maze, by_cost, &|share| report(0.5 + 0.3 * share))?;
        if algorithm != Algorithm::Dijkstra {
            trace.index_queue(maze, &|share| report(0.8 + 0.2 * share))?;
        }
        Ok(trace)
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    pub(crate) fn knocking(&self) -> Knocking {
        self.knocking
    }

    /// How many states were taken.
    pub(crate) fn len(&self) -> usize {
        self.recording.order.len()
    }

    pub(crate) fn state(&self, rank: usize) -> State {
        self.recording.numbering.state(self.recording.order[rank])
    }

    /// What it cost to reach the state of `rank` from its [origin](Trace::origin), as the search
    /// counts: for BFS, that is the moves alone.
    pub(crate) fn price(&self, rank: usize) -> Price {
        let price = self.recording.visit(rank).price(self.recording.knocking);
        Price { cost: self.logged_costs.get(rank).copied().unwrap_or(price.cost), ..price }
    }

    pub(crate) fn highest_cost(&self) -> u64 {
        self.highest_cost
    }

    /// The rank of the state from which the search came to that of `rank`.
    pub(crate) fn parent(&self, rank: usize) -> Option<usize> {
        let (_, parent) = self.recording.arrival(self.recording.order[rank])?;
        (self.ranks[parent as usize] as usize).checked_sub(1)
    }

    /// Where the parents of the state of `rank` lead back to.
    pub(crate) fn origin(&self, rank: usize) -> Origin {
        self.recording.origin(self.recording.order[rank])
    }

    /// The h of `state`, if the algorithm has one.
    pub(crate) fn heuristic(&self, state: State) -> Option<u64> {
        Some(self.heuristic.as_ref()?.at(state).into())
    }

    /// The route that the search found.
    pub(crate) fn route(&self) -> Option<Route> {
        self.recording.route.clone()
    }

    /// The way by which the search came from the start to the state of `rank`. It is empty if the
    /// state has another [origin](Trace::origin).
    pub(crate) fn route_to(&self, rank: usize) -> Route {
        match self.origin(rank) {
            Origin::Start => self.recording.route_to(self.recording.visit(rank)),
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
        (self.ranks[self.recording.numbering.id(state) as usize] as usize).checked_sub(1)
    }

    /// When the search first stood on `cell`, in any fold.
    pub(crate) fn first_rank(&self, cell: Cell) -> Option<usize> {
        self.ranks_on(Face::Side(cell.side)).before(cell.pos, self.len())
    }

    /// When the search first came to each place of `face`. A side stands for all folds.
    #[inline]
    pub(crate) fn ranks_on(&self, face: Face) -> FaceRanks<'_> {
        let (numbering, corner) = (self.recording.numbering, Pos::new(0, 0));
        let fold = match face {
            Face::Side(side) if !self.first_ranks.is_empty() => {
                let first = Cell { side, pos: corner }.index(self.size);
                return FaceRanks { ranks: &self.first_ranks[first..], stride: self.size.cols };
            }
            Face::Side(_) => Fold::Flat,
            Face::Table(fold) => fold,
        };
        let first = numbering.id(State { fold, ..State::flat(corner) }) as usize;
        FaceRanks { ranks: &self.ranks[first..], stride: numbering.stride }
    }

    /// How many of the first `taken` states are in each fold, in the order of [`Maze::folds`].
    pub(crate) fn count_by_fold(&self, taken: usize) -> Vec<usize> {
        let (numbering, interval) = (self.recording.numbering, self.count_interval());
        // Counting goes on, or back, from the nearest row. The last row is that of the whole search.
        let row = if taken == self.len() {
            taken.div_ceil(interval)
        } else {
            (taken + interval / 2) / interval
        };
        let Some(stored) = self.fold_counts.chunks(numbering.folds).nth(row) else {
            return vec![taken];
        };
        let counted = (row * interval).min(self.len());
        let mut counts: Vec<_> = stored.iter().map(|&count| count as usize).collect();
        let change = if counted < taken { 1 } else { -1 };
        for &id in &self.recording.order[counted.min(taken)..counted.max(taken)] {
            let count = &mut counts[(id / numbering.plane as u32) as usize];
            *count = count.wrapping_add_signed(change);
        }
        counts
    }

    /// Whether one of the first `taken` states is in the fold of this index.
    pub(crate) fn has_reached_fold(&self, fold: usize, taken: usize) -> bool {
        let (numbering, row) = (&self.recording.numbering, taken / self.count_interval());
        let ids = fold * numbering.plane..(fold + 1) * numbering.plane;
        let since = &self.recording.order[row * self.count_interval()..taken];
        let Some(&stored) = self.fold_counts.get(row * numbering.folds + fold) else {
            return taken > 0;
        };
        stored > 0 || since.iter().any(|&id| ids.contains(&(id as usize)))
    }

    fn count_interval(&self) -> usize {
        STATES_BETWEEN_COUNTS * self.recording.numbering.folds
    }

    pub(super) fn unindexed(
        recording: Recording,
        algorithm: Algorithm,
        maze: &Maze,
        knocking: Knocking,
    ) -> Result<Self, SearchError> {
        let has_heuristic = matches!(algorithm, Algorithm::AStar | Algorithm::Greedy);
        Ok(Self {
            ranks: zeroed(recording.numbering.len())?,
            heuristic: has_heuristic.then(|| Heuristic::of(maze)).transpose()?,
            recording,
            algorithm,
            knocking,
            size: maze.size(),
            expanded: usize::MAX,
            first_ranks: Vec::new(),
            fold_counts: Vec::new(),
            first_waits: Vec::new(),
            logged_costs: Vec::new(),
            step_ends: Vec::new(),
            highest_cost: 0,
        })
    }

    /// Works out all that is looked up, but for the queue. There must be a visit.
    pub(super) fn index(
        &mut self,
        maze: &Maze,
        by_cost: bool,
        report: Report<'_>,
    ) -> Result<(), SearchError> {
        let last = self.len() - 1;
        let stopped = self.origin(last) != Origin::End && maze.is_finished(self.state(last));
        self.expanded = self.len() - usize::from(stopped);
        let Recording { layers, knocking, .. } = &self.recording;
        let costs = layers.iter().map(|layer| layer.price(*knocking).cost);
        self.highest_cost =
            self.logged_costs.iter().copied().max().or_else(|| costs.max()).unwrap_or(0);
        self.step_ends = if by_cost { self.steps_by_cost()? } else { self.even_steps()? };

        // Backwards, so that the first visit counts where a log has two.
        for (rank, &id) in self.recording.order.iter().enumerate().rev() {
            if rank % STATES_BETWEEN_REPORTS == 0 {
                report(0.5 * (1.0 - rank as f32 / self.len() as f32))?;
            }
            self.ranks[id as usize] = rank as u32 + 1;
        }
        if maze.kind().sides().len() > 1 {
            self.index_folds(maze, &|share| report(0.5 + 0.5 * share))?;
        }
        Ok(())
    }

    fn steps_by_cost(&self) -> Result<Vec<u32>, SearchError> {
        let Recording { layers, knocking, .. } = &self.recording;
        let steps = layers.chunk_by(|a, b| a.price(*knocking).cost == b.price(*knocking).cost);
        let mut ends = with_capacity(layers.len())?;
        ends.extend(steps.filter_map(|layers| Some(layers.last()?.end)));
        Ok(ends)
    }

    /// About as many steps as Dijkstra's algorithm would have, so that both play at one pace.
    fn even_steps(&self) -> Result<Vec<u32>, SearchError> {
        let most = MOST_SINGLE_STEPS.max(2 * (self.size.rows + self.size.cols));
        let length = self.len().div_ceil(most);
        let mut ends = with_capacity(self.len() / length + 2)?;
        ends.extend((1..self.len() as u32).step_by(length).chain([self.len() as u32]));
        Ok(ends)
    }

    fn index_folds(&mut self, maze: &Maze, report: Report<'_>) -> Result<(), SearchError> {
        let (numbering, interval) = (self.recording.numbering, self.count_interval());
        self.first_ranks = zeroed(2 * self.size.area())?;
        self.fold_counts = with_capacity((self.len() / interval + 2) * numbering.folds)?;
        let mut counts = vec![0; numbering.folds];
        self.fold_counts.extend(&counts);
        for (chunk, ids) in self.recording.order.chunks(interval).enumerate() {
            report((chunk * interval) as f32 / self.len() as f32)?;
            for (rank, &id) in (chunk * interval..).zip(ids) {
                let state = numbering.state(id);
                counts[state.fold.index(numbering.width)] += 1;
                let first = &mut self.first_ranks[maze.cell_under(state).index(self.size)];
                *first = first.wrapping_sub(1).min(rank as u32) + 1;
            }
            self.fold_counts.extend(&counts);
        }
        Ok(())
    }
}
