//! A recording, indexed so that any moment of the search can be drawn at once.

use std::ops::Range;

use super::recording::Recording;
use crate::maze::{Cell, Fold, Maze, Size, State};
use crate::progress::Monitor;

const STATES_BETWEEN_REPORTS: usize = 1 << 18;

/// The search as a film. A *ring* is all the states of one cost.
#[derive(Debug)]
pub(crate) struct Playback {
    recording: Recording,
    size: Size,
    /// Each state's rank plus one, so that memory for unreached states is never touched.
    ranks: Vec<u32>,
    /// The same for each cell of a sheet, over all its folds. Without folds it would be a copy.
    first_ranks: Vec<u32>,
    /// The first rank in each fold of a sheet.
    fold_ranks: Vec<Option<usize>>,
    ring_ends: Vec<u32>,
}

impl Playback {
    pub(crate) fn new<M: Monitor>(
        maze: &Maze,
        recording: Recording,
        monitor: &M,
    ) -> Result<Self, M::Stop> {
        let mut ranks = vec![0; recording.numbering.len()];
        for (rank, &id) in recording.order.iter().enumerate() {
            if rank % STATES_BETWEEN_REPORTS == 0 {
                monitor.report(rank as f32 / recording.len() as f32)?;
            }
            ranks[id as usize] = rank as u32 + 1;
        }
        let knocking = recording.knocking;
        let rings = recording.layers.chunk_by(|a, b| a.key(knocking).cost == b.key(knocking).cost);
        let mut ring_ends = Vec::with_capacity(recording.layers.len());
        ring_ends.extend(rings.filter_map(|ring| Some(ring.last()?.end)));
        let mut playback = Self {
            recording,
            size: maze.size(),
            ranks,
            first_ranks: Vec::new(),
            fold_ranks: Vec::new(),
            ring_ends,
        };
        if maze.kind().sides().len() > 1 {
            playback.merge_folds(maze, monitor)?;
        }
        Ok(playback)
    }

    pub(crate) fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The index of the last ring. Ring 0 is the start.
    pub(crate) fn last_ring(&self) -> usize {
        self.ring_ends.len() - 1
    }

    /// The ranks of the states in a ring.
    pub(crate) fn ring(&self, ring: usize) -> Range<usize> {
        let first = ring.checked_sub(1).map_or(0, |before| self.ring_ends[before]);
        first as usize..self.ring_ends[ring] as usize
    }

    pub(crate) fn ring_of(&self, rank: usize) -> usize {
        self.ring_ends.partition_point(|&end| end as usize <= rank)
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

    /// When the search first came to a state of a sheet's `fold`.
    pub(crate) fn first_rank_in(&self, fold: Fold) -> Option<usize> {
        *self.fold_ranks.get(fold.index(self.size.cols))?
    }

    fn merge_folds<M: Monitor>(&mut self, maze: &Maze, monitor: &M) -> Result<(), M::Stop> {
        self.first_ranks = vec![0; 2 * self.size.area()];
        for fold in maze.folds() {
            monitor.report(1.0)?;
            let mut first_in_fold = None;
            for state in self.size.positions().map(|pos| State { fold, pos }) {
                let Some(rank) = self.rank(state) else { continue };
                first_in_fold = Some(rank.min(first_in_fold.unwrap_or(rank)));
                let index = maze.cell_under(state).index(self.size);
                self.first_ranks[index] =
                    self.first_ranks[index].wrapping_sub(1).min(rank as u32) + 1;
            }
            self.fold_ranks.push(first_in_fold);
        }
        Ok(())
    }
}
