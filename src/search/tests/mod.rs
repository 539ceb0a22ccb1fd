mod algorithms;
mod cancelling;
mod dijkstra;
mod queue;
mod sweep;

use crate::maze::{Cell, Kind, Maze, Size};

/// A square maze from corner to corner, with some percentage of its cells solid.
fn strewn(kind: Kind, length: usize, percent: u64) -> Maze {
    let mut maze = Maze::blank(kind, Size::new(length, length)).unwrap();
    let mut random = 1_u64;
    for &side in kind.sides() {
        for cell in maze.size().positions().map(|pos| Cell { side, pos }) {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let is_marked = maze.is_end(cell) || cell == Cell::front(maze.start());
            maze.set_solid(cell, (random >> 33) % 100 < percent && !is_marked);
        }
    }
    maze
}
