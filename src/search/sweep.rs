//! The answer for every penalty at once.
//!
//! Each route's cost is a line in the penalty, and the least cost is their lower envelope. Solve at
//! both ends, then where the two lines cross, and recurse (Eisner and Severance, 1976).

use super::best_route;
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
    pub(crate) fn new<M: Monitor>(maze: &Maze, monitor: &M) -> Result<Self, M::Stop> {
        Self::by(|penalty, share| {
            let monitor = Part { whole: monitor, from: share, to: share };
            best_route(maze, Knocking::On(penalty), &monitor)
        })
    }

    /// Sweeps with `solve`, which takes a penalty and the share of the work that is done.
    pub(super) fn by<E>(
        mut solve: impl FnMut(Penalty, f32) -> Result<Option<Route>, E>,
    ) -> Result<Self, E> {
        let mut probe = |penalty, share| {
            let route = solve(penalty, share)?;
            Ok(route.map(|route| PenaltyRange { first: penalty, last: penalty, route }))
        };
        let Some(mut low) = probe(Penalty::ZERO, 0.0)? else { return Ok(Self { ranges: vec![] }) };
        let most_walls = low.route.walls();
        let mut ranges = Vec::new();
        // What is known of the ranges above `low`, the nearest last.
        let mut above = Vec::new();
        if most_walls > 0 {
            above.extend(probe(Penalty::MAX, 0.0)?);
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
            // The ranges crowd at few walls, so progress is even on a logarithmic scale.
            let share = 1.0 - (low.route.walls() as f32).ln_1p() / (most_walls as f32).ln_1p();
            match probe(unknown, share)? {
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
