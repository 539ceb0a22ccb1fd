//! All best routes of a wall maze together.
//!
//! A search returns one of them, and which one is no part of a seed's promise. This also runs many
//! thousand times on a small maze, so it is Dijkstra's algorithm with nothing recorded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Cell, Dir, Knocking, Maze, Pos};

const UNREACHED: u64 = u64::MAX / 2;

pub(super) struct BestRoutes {
    pub(super) cost: u64,
    pub(super) fewest_walls: usize,
    /// Every step that one of them takes, in the order of the costs.
    pub(super) steps: Vec<RouteStep>,
}

pub(super) struct RouteStep {
    /// The least costs of the square before the step, and of the one after it.
    costs: (u64, u64),
    /// The square after the step, and the side by which it is entered.
    pub(super) entrance: (Pos, Dir),
    pub(super) knocks: bool,
    /// Whether another best route does without this step.
    pub(super) is_tied: bool,
}

impl BestRoutes {
    /// The routes from the first square of `maze` to its last, of which there must be one.
    pub(super) fn of(maze: &Maze, knocking: Knocking) -> Self {
        let size = maze.size();
        let least = least_prices(maze, knocking);

        // From the end, follow every step that makes up the whole difference between two costs.
        let (mut steps, mut to_visit) = (Vec::new(), vec![size.last()]);
        let mut is_seen = vec![false; size.area()];
        while let Some(pos) = to_visit.pop() {
            for side in Dir::ALL {
                let Some((before, knocks)) = beyond(maze, knocking, pos, side) else { continue };
                let costs = (least[size.index(before)].0, least[size.index(pos)].0);
                if costs.0 + knocking.cost(1, knocks.into()) == costs.1 {
                    steps.push(RouteStep { costs, entrance: (pos, side), knocks, is_tied: false });
                    if !std::mem::replace(&mut is_seen[size.index(before)], true) {
                        to_visit.push(before);
                    }
                }
            }
        }

        // A route passes each cost once. So two steps whose costs overlap are on different routes.
        steps.sort_by_key(|step| step.costs);
        let mut highest = 0;
        for index in 0..steps.len() {
            let (before, after) = steps[index].costs;
            let overlaps_the_next = steps.get(index + 1).is_some_and(|next| next.costs.0 < after);
            steps[index].is_tied = before < highest || overlaps_the_next;
            highest = highest.max(after);
        }
        let (cost, fewest_walls) = least[size.index(size.last())];
        Self { cost, fewest_walls, steps }
    }
}

/// Each square's least cost and its fewest walls at that cost, as far as the end needs them.
fn least_prices(maze: &Maze, knocking: Knocking) -> Vec<(u64, usize)> {
    let size = maze.size();
    let mut least = vec![(UNREACHED, 0); size.area()];
    least[0] = (0, 0);
    let mut frontier = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, index))) = frontier.pop() {
        if index + 1 == size.area() {
            break;
        }
        if cost > least[index].0 {
            continue;
        }
        let (pos, walls) = (Pos::new(index / size.cols, index % size.cols), least[index].1);
        for side in Dir::ALL {
            let Some((next, knocks)) = beyond(maze, knocking, pos, side) else { continue };
            let offer = (cost + knocking.cost(1, knocks.into()), walls + usize::from(knocks));
            let old = &mut least[size.index(next)];
            if offer.0 < old.0 {
                frontier.push(Reverse((offer.0, size.index(next))));
            }
            *old = offer.min(*old);
        }
    }
    least
}

/// The square on one `side` of `pos` if a step leads there, and whether that goes through a wall.
fn beyond(maze: &Maze, knocking: Knocking, pos: Pos, side: Dir) -> Option<(Pos, bool)> {
    let next = maze.size().neighbour(pos, side)?;
    let knocks = maze.is_walled(Cell::front(pos), side);
    (!knocks || knocking != Knocking::Off).then_some((next, knocks))
}
