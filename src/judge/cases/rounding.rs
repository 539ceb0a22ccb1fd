//! Whether a maze misleads a solver whose priorities are rounded, as 32-bit floats are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Cell, Dir, Knocking, Maze, Penalty, Pos};

/// Which of two squares with one priority leaves the queue first.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ties {
    ByPlace,
    ByArrival,
}

/// Whether Dijkstra's algorithm, with such priorities, misses the best cost of a wall maze.
pub(super) fn misleads(maze: &Maze, penalty: Penalty, ties: Ties) -> bool {
    let size = maze.size();
    let (mut costs, mut is_settled) = (vec![u64::MAX; size.area()], vec![false; size.area()]);
    costs[0] = 0;
    let (mut queue, mut arrivals) = (BinaryHeap::from([Reverse((0, 0, 0, 0))]), 0);
    while let Some(Reverse((_, _, row, col))) = queue.pop() {
        let from = Pos::new(row, col);
        if std::mem::replace(&mut is_settled[size.index(from)], true) {
            continue;
        }
        if from == size.last() {
            break;
        }
        for (dir, to) in
            Dir::ALL.into_iter().filter_map(|dir| Some((dir, size.neighbour(from, dir)?)))
        {
            let knock = if maze.is_walled(Cell::front(from), dir) { penalty.get() } else { 0 };
            let cost = costs[size.index(from)] + 1 + u64::from(knock);
            if cost < costs[size.index(to)] {
                costs[size.index(to)] = cost;
                arrivals += usize::from(matches!(ties, Ties::ByArrival));
                queue.push(Reverse((cost as f32 as u64, arrivals, to.row, to.col)));
            }
        }
    }
    let knocking = Knocking::On(penalty);
    crate::solve(maze, knocking).is_some_and(|best| best.cost(knocking) < costs[size.area() - 1])
}
