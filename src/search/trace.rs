//! A finished search, indexed so that any moment of it can be looked up at once.

use std::ops::Range;

use super::recording::Recording;
use super::{Price, search};
use crate::maze::{Cell, Knocking, Maze, Route, Size, State};
use crate::progress::{Monitor, Part};

const STATES_BETWEEN_REPORTS: usize = 1 << 18;
/// The counts of the folds are stored once in so many states a fold, which keeps them small beside
/// the states themselves.
const STATES_BETWEEN_COUNTS: usize = 64;

/// The states that a search took, in order. A state's *rank* is the number taken before it.
///
/// The ranks are grouped into the *steps* of a timeline. Callers must not assume that costs rise
/// with the rank, or that the last state is the goal.
#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) recording: Recording,
    size: Size,
    /// Each state's rank plus one, so that memory for unreached states is never touched.
    ranks: Vec<u32>,
    /// The same for each cell of a sheet, over all its folds. Without folds it would be a copy.
    first_ranks: Vec<u32>,
    /// For each fold of a sheet, how many of its states come before a rank. One such row follows
    /// another, for every [`Trace::count_interval`]th rank.
    fold_counts: Vec<u32>,
    step_ends: Vec<u32>,
}

impl Trace {
    /// Searches `maze` from its start. One step of the timeline is all the states of one cost.
    pub(crate) fn record<M: Monitor>(
        maze: &Maze,
        knocking: Knocking,
        monitor: &M,
    ) -> Result<Self, M::Stop> {
        let part = |from, to| Part { whole: monitor, from, to };
        let recording = search(maze, maze.start_state(), knocking, &part(0.0, 0.6))?;
        let indexing = part(0.6, 1.0);
        let mut ranks = vec![0; recording.numbering.len()];
        for (rank, &id) in recording.order.iter().enumerate() {
            if rank % STATES_BETWEEN_REPORTS == 0 {
                indexing.report(rank as f32 / recording.len() as f32)?;
            }
            ranks[id as usize] = rank as u32 + 1;
        }
        let steps = recording.layers.chunk_by(|a, b| a.key(knocking).cost == b.key(knocking).cost);
        let mut step_ends = Vec::with_capacity(recording.layers.len());
        step_ends.extend(steps.filter_map(|layers| Some(layers.last()?.end)));
        let mut trace = Self {
            recording,
            size: maze.size(),
            ranks,
            first_ranks: Vec::new(),
            fold_counts: Vec::new(),
            step_ends,
        };
        if maze.kind().sides().len() > 1 {
            trace.index_folds(maze, &indexing)?;
        }
        Ok(trace)
    }

    pub(crate) fn knocking(&self) -> Knocking {
        self.recording.knocking
    }

    /// How many states were taken.
    pub(crate) fn len(&self) -> usize {
        self.recording.len()
    }

    pub(crate) fn state(&self, rank: usize) -> State {
        self.recording.state(rank)
    }

    /// What it cost the search to reach the state of `rank`.
    pub(crate) fn price(&self, rank: usize) -> Price {
        self.recording.price(rank)
    }

    pub(crate) fn highest_cost(&self) -> u64 {
        self.price(self.len() - 1).cost
    }

    /// The route that the search found.
    pub(crate) fn route(&self) -> Option<Route> {
        self.recording.route()
    }

    /// The way by which the search came to the state of `rank`.
    pub(crate) fn route_to(&self, rank: usize) -> Route {
        self.recording.route_to(rank)
    }

    /// The index of the timeline's last step. Step 0 is the start.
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

    /// When the search took `state`, if it ever did.
    pub(crate) fn rank(&self, state: State) -> Option<usize> {
        (self.ranks[self.recording.numbering.id(state) as usize] as usize).checked_sub(1)
    }

    /// When the search first stood on `cell`, in any fold.
    pub(crate) fn first_rank(&self, cell: Cell) -> Option<usize> {
        if self.first_ranks.is_empty() {
            return self.rank(State::flat(cell.pos));
        }
        (self.first_ranks[cell.index(self.size)] as usize).checked_sub(1)
    }

    /// How many of the first `taken` states are in each fold, in the order of [`Maze::folds`].
    pub(crate) fn count_by_fold(&self, taken: usize) -> Vec<usize> {
        let (folds, row) = (self.recording.numbering.folds, taken / self.count_interval());
        let Some(stored) = self.fold_counts.chunks(folds).nth(row) else { return vec![taken] };
        let mut counts: Vec<_> = stored.iter().map(|&count| count as usize).collect();
        for &id in &self.recording.order[row * self.count_interval()..taken] {
            counts[(id / self.recording.numbering.plane as u32) as usize] += 1;
        }
        counts
    }

    fn count_interval(&self) -> usize {
        STATES_BETWEEN_COUNTS * self.recording.numbering.folds
    }

    fn index_folds<M: Monitor>(&mut self, maze: &Maze, monitor: &M) -> Result<(), M::Stop> {
        let (folds, interval) = (maze.fold_count(), self.count_interval());
        self.first_ranks = vec![0; 2 * self.size.area()];
        self.fold_counts = vec![0; (self.len() / interval + 2) * folds];
        for (index, fold) in maze.folds().enumerate() {
            monitor.report(1.0)?;
            for state in self.size.positions().map(|pos| State { fold, ..State::flat(pos) }) {
                let Some(rank) = self.rank(state) else { continue };
                self.fold_counts[(rank / interval + 1) * folds + index] += 1;
                let first = &mut self.first_ranks[maze.cell_under(state).index(self.size)];
                *first = first.wrapping_sub(1).min(rank as u32) + 1;
            }
        }
        for index in folds..self.fold_counts.len() {
            self.fold_counts[index] += self.fold_counts[index - folds];
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::progress::Unwatched;
    use crate::testing::{any_knocking, any_maze, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_counts_by_fold_are_those_of_the_visits(maze in any_maze(14), knocking in any_knocking()) {
            let Ok(trace) = Trace::record(&maze, knocking, &Unwatched);
            let mut counts = vec![0; maze.fold_count()];
            for rank in 0..trace.len() {
                counts[trace.state(rank).fold.index(maze.cols())] += 1;
                prop_assert_eq!(&trace.count_by_fold(rank + 1), &counts);
            }
        }
    }
}
