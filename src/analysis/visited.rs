//! The states that a search has been in.

use fixedbitset::FixedBitSet;

use crate::maze::Maze;
use crate::progress::Monitor;
use crate::search::{Id, Numbering};

const STATES_BETWEEN_REPORTS: usize = 1 << 14;

/// A set of states at one bit each, which reports to a monitor as it fills.
pub(super) struct Visited<'a, M> {
    bits: FixedBitSet,
    len: usize,
    most: usize,
    monitor: &'a M,
}

impl<'a, M: Monitor> Visited<'a, M> {
    pub(super) fn new(maze: &Maze, monitor: &'a M) -> Self {
        let bits = FixedBitSet::with_capacity(Numbering::of(maze).len());
        Self { bits, len: 0, most: maze.state_count(), monitor }
    }

    pub(super) fn contains(&self, id: Id) -> bool {
        self.bits.contains(id as usize)
    }

    /// Adds a state, and says whether it is new.
    pub(super) fn insert(&mut self, id: Id) -> Result<bool, M::Stop> {
        if self.bits.put(id as usize) {
            return Ok(false);
        }
        if self.len.is_multiple_of(STATES_BETWEEN_REPORTS) {
            self.monitor.report(self.len as f32 / self.most as f32)?;
        }
        self.len += 1;
        Ok(true)
    }
}
