//! What a search of a sheet did in each fold, and on each cell over all folds.

use crate::maze::Maze;
use crate::search::SearchError;
use crate::search::error::{Report, with_capacity, zeroed};
use crate::search::numbering::{Id, Numbering};

/// The counts are stored once in so many states a fold, which keeps them small beside the states.
const STATES_BETWEEN_COUNTS: usize = 64;

#[derive(Debug)]
pub(super) struct FoldIndex {
    numbering: Numbering,
    /// For each cell, the first rank in any fold plus one, or 0 if the search never stood there.
    pub(super) first_ranks: Vec<u32>,
    /// For each fold, how many of its states come before a rank. There is one such row for every
    /// `interval`th rank, and a last one for the whole search.
    counts: Vec<u32>,
    interval: usize,
}

impl FoldIndex {
    /// `order` holds the states of the search, here and in the other functions.
    pub(super) fn new(order: &[Id], sheet: &Maze, report: Report<'_>) -> Result<Self, SearchError> {
        let (numbering, size) = (Numbering::of(sheet), sheet.size());
        let interval = STATES_BETWEEN_COUNTS * numbering.folds;
        let mut first_ranks: Vec<u32> = zeroed(2 * size.area())?;
        let mut counts = with_capacity((order.len() / interval + 2) * numbering.folds)?;
        let mut row = vec![0; numbering.folds];
        counts.extend(&row);
        for (chunk, ids) in order.chunks(interval).enumerate() {
            report((chunk * interval) as f32 / order.len() as f32)?;
            for (rank, &id) in (chunk * interval..).zip(ids) {
                let state = numbering.state(id);
                row[state.fold.index(numbering.width)] += 1;
                // Subtracting 1 turns "never" into the highest number, so no test for it is needed.
                let first = &mut first_ranks[sheet.cell_under(state).index(size)];
                *first = first.wrapping_sub(1).min(rank as u32) + 1;
            }
            counts.extend(&row);
        }
        Ok(Self { numbering, first_ranks, counts, interval })
    }

    /// How many of the first `taken` states are in each fold.
    pub(super) fn count(&self, order: &[Id], taken: usize) -> Vec<usize> {
        let Self { numbering, interval, .. } = *self;
        // Counting goes on, or back, from the nearest row.
        let row = if taken == order.len() {
            taken.div_ceil(interval)
        } else {
            (taken + interval / 2) / interval
        };
        let counted = (row * interval).min(order.len());
        let mut counts: Vec<_> = self.row(row).iter().map(|&count| count as usize).collect();
        let change = if counted < taken { 1 } else { -1 };
        for &id in &order[counted.min(taken)..counted.max(taken)] {
            let count = &mut counts[(id / numbering.plane as Id) as usize];
            *count = count.wrapping_add_signed(change);
        }
        counts
    }

    /// Whether one of the first `taken` states is in the fold of this index.
    pub(super) fn has_reached(&self, order: &[Id], fold: usize, taken: usize) -> bool {
        let (plane, row) = (self.numbering.plane, taken / self.interval);
        let ids = fold * plane..(fold + 1) * plane;
        let since = &order[row * self.interval..taken];
        self.row(row)[fold] > 0 || since.iter().any(|&id| ids.contains(&(id as usize)))
    }

    fn row(&self, index: usize) -> &[u32] {
        &self.counts[index * self.numbering.folds..][..self.numbering.folds]
    }
}
