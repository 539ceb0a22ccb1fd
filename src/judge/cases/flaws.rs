//! Whether a maze misleads a search that is nearly right.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Cell, Dir, Knocking, Maze, Pos};

/// What is wrong with a search's priorities.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    /// They are 32-bit floats. A fair queue breaks ties by arrival, and the other by place.
    Rounds { is_fair: bool },
    /// They are those of A* with its heuristic times 1.05. A maze that misleads this search nearly
    /// always misleads one with a larger factor too.
    Overestimates,
}

/// Whether a search with `flaw` misses the best cost of a wall maze.
pub(super) fn misleads(maze: &Maze, knocking: Knocking, flaw: Flaw) -> bool {
    let (size, end) = (maze.size(), maze.size().last());
    let priority = |cost: u64, pos: Pos| match flaw {
        Flaw::Rounds { .. } => cost as f32 as u64,
        Flaw::Overestimates => 20 * cost + 21 * (end.row - pos.row + end.col - pos.col) as u64,
    };
    let mut costs = vec![u64::MAX; size.area()];
    costs[0] = 0;
    let (mut queue, mut arrivals) = (BinaryHeap::from([Reverse((0, 0, 0, 0))]), 0);
    let mut is_settled = vec![false; size.area()];
    while let Some(Reverse((_, _, row, col))) = queue.pop() {
        let from = Pos::new(row, col);
        if from == end {
            break;
        }
        if std::mem::replace(&mut is_settled[size.index(from)], true) {
            continue;
        }
        for dir in Dir::ALL {
            let Some(to) = size.neighbour(from, dir) else { continue };
            let knocks = maze.is_walled(Cell::front(from), dir);
            let cost = costs[size.index(from)] + knocking.cost(1, knocks.into());
            if cost < costs[size.index(to)] && !(knocks && knocking == Knocking::Off) {
                costs[size.index(to)] = cost;
                // An A* that opens a square again is the harder one to mislead.
                is_settled[size.index(to)] &= !matches!(flaw, Flaw::Overestimates);
                arrivals += usize::from(matches!(flaw, Flaw::Rounds { is_fair: true }));
                queue.push(Reverse((priority(cost, to), arrivals, to.row, to.col)));
            }
        }
    }
    crate::solve(maze, knocking).is_some_and(|best| best.cost(knocking) < costs[size.index(end)])
}
