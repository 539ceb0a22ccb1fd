//! The states that a search has been in.

use crate::maze::{Fold, Maze, State, TablePos};
use crate::progress::Monitor;

const STATES_BETWEEN_REPORTS: usize = 1 << 14;

/// A state in four bytes. The states of one fold are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StateId(u32);

impl StateId {
    pub(super) fn of(state: State, maze: &Maze) -> Self {
        let row = state.fold.index(maze.cols()) * maze.rows() + state.pos.row;
        // The limits on a maze's size keep this below 2²⁷.
        Self((row * maze.cols() + state.pos.col) as u32)
    }

    pub(super) fn state(self, maze: &Maze) -> State {
        let (rows, cols) = (maze.rows() as u32, maze.cols() as u32);
        let (row, col) = (self.0 / cols, self.0 % cols);
        State {
            fold: Fold::nth((row / rows) as usize, maze.cols()),
            pos: TablePos::new((row % rows) as usize, col as usize),
        }
    }
}

/// A set of states at one bit each, which reports to a monitor as it fills.
pub(super) struct Visited<'a, M> {
    bits: Vec<u64>,
    len: usize,
    most: usize,
    monitor: &'a M,
}

impl<'a, M: Monitor> Visited<'a, M> {
    pub(super) fn new(maze: &Maze, monitor: &'a M) -> Self {
        let bits = vec![0; (maze.fold_count() * maze.size().area()).div_ceil(64)];
        Self { bits, len: 0, most: maze.state_count(), monitor }
    }

    pub(super) fn contains(&self, StateId(id): StateId) -> bool {
        self.bits[id as usize / 64] >> (id % 64) & 1 == 1
    }

    /// Adds a state, and says whether it is new.
    pub(super) fn insert(&mut self, id: StateId) -> Result<bool, M::Stop> {
        if self.contains(id) {
            return Ok(false);
        }
        if self.len.is_multiple_of(STATES_BETWEEN_REPORTS) {
            self.monitor.report(self.len as f32 / self.most as f32)?;
        }
        self.bits[id.0 as usize / 64] |= 1 << (id.0 % 64);
        self.len += 1;
        Ok(true)
    }
}
