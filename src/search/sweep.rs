//! The answer for every penalty at once.
//!
//! Each route's cost is a line in the penalty, and the least cost is their lower envelope. Solve at
//! both ends, then where the two lines cross, and recurse (Eisner and Severance, 1976).

use super::{SearchError, best_route};
use crate::maze::{Knocking, Maze, Penalty, Route};
use crate::progress::{Monitor, Part};

/// A run of penalties that share one best route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PenaltyRange {
    first: Penalty,
    last: Penalty,
    route: Route,
}

impl PenaltyRange {
    /// The lowest penalty of the range.
    pub fn first(&self) -> Penalty {
        self.first
    }

    /// The highest penalty of the range. For the final range, that is [`Penalty::MAX`].
    pub fn last(&self) -> Penalty {
        self.last
    }

    /// The route that [`solve`](crate::solve) gives at each of these penalties.
    pub fn route(&self) -> &Route {
        &self.route
    }
}

/// The ranges of a maze in rising order. There are none if no end can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub(crate) ranges: Vec<PenaltyRange>,
}

impl Sweep {
    pub(crate) fn new(maze: &Maze, monitor: &impl Monitor) -> Result<Self, SearchError> {
        let (mut searches, mut from) = (0.0, 0.0);
        Self::by(|penalty, walls| {
            // A guess at the searches to come, which only the progress figure rests on.
            let to_come = walls.map_or(50.0, |walls| 1.0 + 3.0 * (walls as f32).sqrt());
            searches += 1.0;
            let to = f32::max(from, searches / (searches + to_come));
            let monitor = Part { whole: monitor, from: std::mem::replace(&mut from, to), to };
            best_route(maze, Knocking::On(penalty), &monitor)
        })
    }

    /// Sweeps with `solve`, which is also told the walls of the lowest range that is still open.
    pub(super) fn by<E>(
        mut solve: impl FnMut(Penalty, Option<usize>) -> Result<Option<Route>, E>,
    ) -> Result<Self, E> {
        let mut probe = |penalty, walls| {
            let route = solve(penalty, walls)?;
            Ok(route.map(|route| PenaltyRange { first: penalty, last: penalty, route }))
        };
        let Some(mut low) = probe(Penalty::ZERO, None)? else { return Ok(Self { ranges: vec![] }) };
        let mut ranges = Vec::new();
        // What is known of the ranges above `low`, the nearest last.
        let mut above = Vec::new();
        if low.route.walls() > 0 {
            above.extend(probe(Penalty::MAX, Some(low.route.walls()))?);
        }
        while let Some(mut high) = above.pop() {
            if high.route.walls() == low.route.walls() {
                low.last = high.last;
                continue;
            }
            let (crossing, ties) = crossing(&low.route, &high.route);
            let before = crossing.offset(-1);
            let unknown = if crossing < high.first {
                crossing
            } else if low.last < before && !ties {
                before
            } else {
                ranges.push(PenaltyRange { last: before, ..low });
                low = high;
                continue;
            };
            match probe(unknown, Some(low.route.walls()))? {
                Some(found) if found.route.walls() == high.route.walls() => {
                    high.first = unknown;
                    above.push(high);
                }
                found => above.extend([high].into_iter().chain(found)),
            }
        }
        ranges.push(PenaltyRange { last: Penalty::MAX, ..low });
        Ok(Self { ranges })
    }

    pub(crate) fn range_at(&self, penalty: Penalty) -> Option<&PenaltyRange> {
        self.ranges.get(self.ranges.partition_point(|range| range.last < penalty))
    }

    /// The best route, as a search would give it.
    pub(crate) fn route(&self, knocking: Knocking) -> Option<&Route> {
        let route = self.range_at(knocking.penalty().unwrap_or(Penalty::MAX))?.route();
        (knocking != Knocking::Off || route.walls() == 0).then_some(route)
    }
}

/// The first penalty at which `fewer_walls` costs no more than `more_walls`, and whether they tie.
fn crossing(more_walls: &Route, fewer_walls: &Route) -> (Penalty, bool) {
    let detour = (fewer_walls.steps() - more_walls.steps()) as u64;
    let spared = (more_walls.walls() - fewer_walls.walls()) as u64;
    (Penalty::saturating(detour.div_ceil(spared)), detour.is_multiple_of(spared))
}
