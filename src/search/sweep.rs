//! The answer for every penalty at once.
//!
//! A route's cost is a straight line in the penalty, and the least cost is the lower envelope of
//! those lines. So search at both ends, then where the two routes' lines cross, and so on (Eisner
//! and Severance, 1976).

use super::parallel::best_routes;
use super::{SearchError, best_route};
use crate::maze::{Knocking, Maze, Penalty, Route};
use crate::progress::{Monitor, Part, Rising};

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

    pub(super) fn holds(&self, penalty: Penalty) -> bool {
        (self.first..=self.last).contains(&penalty)
    }
}

/// The ranges of a maze in rising order. There are none if no end can be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub(crate) ranges: Vec<PenaltyRange>,
    /// The best route with knocking off. On terrain it can be so dear that no range has it.
    pub(super) without_knocking: Option<Route>,
    /// Whether no route has fewer walls than the last range's. On terrain, a way round a wall can
    /// cost more than the highest penalty.
    is_complete: bool,
}

impl Sweep {
    pub(crate) fn new(maze: &Maze, monitor: &(impl Monitor + Sync)) -> Result<Self, SearchError> {
        let ranges = find_ranges(None, searching(maze, monitor))?;
        let most_travel = maze.state_count() as u64 * u64::from(maze.highest_cost());
        let (mut without_knocking, mut is_complete) = (None, true);
        match ranges.last().map(PenaltyRange::route) {
            Some(route) if route.walls() == 0 => without_knocking = Some(route.clone()),
            Some(route) if most_travel > Penalty::MAX.get().into() => {
                let last_part = &Part { whole: monitor, from: 1.0, to: 1.0 };
                without_knocking = best_route(maze, Knocking::Off, last_part)?;
                is_complete =
                    without_knocking.is_none() && route.walls() == fewest_walls(maze, last_part)?;
            }
            _ => {}
        }
        Ok(Self { ranges, without_knocking, is_complete })
    }

    /// The highest penalty of one of the ranges, unless its route is the best however high that is.
    #[cfg(feature = "screen")]
    pub(crate) fn end_of(&self, range: &PenaltyRange) -> Option<Penalty> {
        (range.last < Penalty::MAX || !self.is_complete).then_some(range.last)
    }
}

/// The fewest walls of any route. Without terrain, no way round costs as much as the highest penalty.
fn fewest_walls(maze: &Maze, monitor: &impl Monitor) -> Result<usize, SearchError> {
    let mut bare = maze.clone();
    bare.set_costs(vec![1; maze.all_costs().len()]);
    let route = best_route(&bare, Knocking::On(Penalty::MAX), monitor)?;
    Ok(route.map_or(0, |route| route.walls()))
}

/// The best route at each of some penalties, or why they were not found.
type Routes = Result<Vec<Option<Route>>, SearchError>;

/// The `search` of [`find_ranges`] for a maze.
pub(super) fn searching(
    maze: &Maze,
    monitor: &(impl Monitor + Sync),
) -> impl FnMut(&[Penalty], f32) -> Routes {
    let (whole, mut done) = (Rising::new(monitor), 0.0);
    move |penalties, to_come| {
        let (before, all) = (done, done + penalties.len() as f32 + to_come);
        done += penalties.len() as f32;
        best_routes(maze, penalties, &Part { whole: &whole, from: before / all, to: done / all })
    }
}

/// Finds all ranges, or at least the one that holds `wanted`. The others may then be incomplete.
///
/// `search` is given penalties that are independent of each other, and a guess at how many more
/// will follow.
pub(super) fn find_ranges(
    wanted: Option<Penalty>,
    mut search: impl FnMut(&[Penalty], f32) -> Routes,
) -> Result<Vec<PenaltyRange>, SearchError> {
    let mut penalties =
        Vec::from_iter([Penalty::ZERO].into_iter().chain(wanted).chain([Penalty::MAX]));
    penalties.dedup();
    let mut to_come = if wanted.is_some() { 10.0 } else { 50.0 };
    // Invariant: these rise in penalty and fall in walls, and each one's route is the best at every
    // penalty from its first to its last. Each search narrows a gap between two of them or splits it.
    let mut known: Vec<PenaltyRange> = Vec::new();
    while !penalties.is_empty() {
        for (&penalty, route) in penalties.iter().zip(search(&penalties, to_come)?) {
            // With knocking on, the penalty has no say in whether there is a route.
            let Some(route) = route else { return Ok(Vec::new()) };
            match known.binary_search_by(|range| route.walls().cmp(&range.route.walls())) {
                // A route that is best at two penalties is best between them.
                Ok(index) => {
                    let range = &mut known[index];
                    (range.first, range.last) = (range.first.min(penalty), range.last.max(penalty));
                }
                Err(index) => {
                    known.insert(index, PenaltyRange { first: penalty, last: penalty, route })
                }
            }
        }
        (penalties, to_come) = (Vec::new(), 0.0);
        for index in 1..known.len() {
            let (low, high) = (&known[index - 1], &known[index]);
            if wanted.is_some_and(|wanted| !low.holds(wanted) && !high.holds(wanted)) {
                continue;
            }
            match next_to_search(low, high) {
                Some(penalty) => {
                    penalties.push(penalty);
                    let spared = (low.route.walls() - high.route.walls()) as f32;
                    to_come +=
                        if wanted.is_some() { spared.log2() } else { 3.0 * (spared.sqrt() - 1.0) };
                }
                None => known[index - 1].last = high.first.offset(-1),
            }
        }
    }
    Ok(known)
}

/// Where a third route could beat both of two neighbours, unless all of their gap belongs to `low`.
fn next_to_search(low: &PenaltyRange, high: &PenaltyRange) -> Option<Penalty> {
    let (crossing, ties) = crossing(&low.route, &high.route);
    if crossing < high.first {
        return Some(crossing);
    }
    // If `low` ties with the best route at the crossing, nothing beats it up to there.
    let before = crossing.offset(-1);
    (low.last < before && !ties).then_some(before)
}

/// The first penalty at which `fewer_walls` costs no more than `more_walls`, and whether they tie.
fn crossing(more_walls: &Route, fewer_walls: &Route) -> (Penalty, bool) {
    let detour = fewer_walls.travel() - more_walls.travel();
    let spared = (more_walls.walls() - fewer_walls.walls()) as u64;
    (Penalty::saturating(detour.div_ceil(spared)), detour.is_multiple_of(spared))
}
