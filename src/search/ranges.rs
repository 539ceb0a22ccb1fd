//! The answer for one penalty, from a sweep or from a part of one.

use super::SearchError;
use super::sweep::{PenaltyRange, Sweep, find_ranges, searching};
use crate::maze::{Knocking, Maze, Penalty, Route};
use crate::progress::Monitor;

impl Sweep {
    pub(crate) fn range_at(&self, penalty: Penalty) -> Option<&PenaltyRange> {
        self.ranges.get(self.ranges.partition_point(|range| range.last() < penalty))
    }

    /// The best route, as a search would give it.
    pub(crate) fn route(&self, knocking: Knocking) -> Option<&Route> {
        match knocking {
            Knocking::Off => self.without_knocking.as_ref(),
            Knocking::On(penalty) => self.range_at(penalty).map(PenaltyRange::route),
        }
    }
}

/// The range of the [`Sweep`] that holds `penalty`, in a few searches. There is none without a route.
pub(crate) fn range_holding(
    maze: &Maze,
    penalty: Penalty,
    monitor: &(impl Monitor + Sync),
) -> Result<Option<PenaltyRange>, SearchError> {
    let ranges = find_ranges(Some(penalty), searching(maze, monitor))?;
    Ok(ranges.into_iter().find(|range| range.holds(penalty)))
}
