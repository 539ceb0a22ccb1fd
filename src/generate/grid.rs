//! Open ground, with clumps of walls and patches of dear terrain.

use std::collections::VecDeque;

use super::random::Random;
use super::{GenerateError, noise};
use crate::maze::{Cell, Dir, Kind, Maze, Pos, Size};
use crate::progress::{Cancelled, Monitor};

/// The share of the cells that are walls unless another is asked for, in percent.
pub(crate) const USUAL_WALLS: u8 = 20;

/// Walls come in clumps of a few cells, with ragged edges.
const WALL_SPACINGS: [usize; 2] = [2, 1];

/// The cost of each sixteenth of the cells, from the lowest ground to the highest.
const COSTS: [u16; 16] = [1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// A grid with a route from corner to corner, of which `percent`, rounded down, is walls.
pub(super) fn make(
    size: Size,
    percent: u8,
    terrain: bool,
    random: &mut Random,
    monitor: &impl Monitor<Stop = Cancelled>,
) -> Result<Maze, GenerateError> {
    let mut maze = Maze::blank(Kind::Grid, size)?;
    if size.area() < 2 {
        return Err(GenerateError::OneCell);
    }
    // A route needs as many cells as one row and one column have.
    let room = (size.rows - 1) * (size.cols - 1);
    let walls = usize::from(percent) * size.area() / 100;
    if walls > room {
        let most = (100 * room + 99) / size.area();
        return Err(GenerateError::TooManyWalls { size, most });
    }

    let share_of_walls = if terrain { 0.5 } else { 1.0 };
    let report = |share| monitor.report(share * share_of_walls);
    let mut heights = noise::heights(size, &WALL_SPACINGS, random, report)?;
    raise_walls(&mut maze, &heights, walls);
    let mut route = route_through_fewest_walls(&maze, || report(1.0))?;
    if route.len() > size.area() - walls {
        route = size.positions().filter(|pos| pos.row == 0 || pos.col == size.cols - 1).collect();
    }
    // Sinking the route below all other ground moves its walls to the next highest cells.
    for pos in route {
        heights[size.index(pos)] = 0;
    }
    raise_walls(&mut maze, &heights, walls);

    // The terrain is drawn last, so that a seed has the same walls with it and without it.
    if terrain {
        lay_terrain(&mut maze, random, |share| monitor.report(0.5 + share / 2.0))?;
    }
    Ok(maze)
}

/// Makes the highest cells solid, and all others open.
fn raise_walls(maze: &mut Maze, heights: &[u16], walls: usize) {
    for (pos, rank) in maze.size().positions().zip(noise::ranks(heights)) {
        maze.set_solid(Cell::front(pos), rank >= heights.len() - walls);
    }
}

/// The cells of a route from corner to corner, by a breadth-first search that enters a wall only
/// when no open cell waits. The solver is of no use here, since its choice among ties may change.
fn route_through_fewest_walls(
    maze: &Maze,
    report: impl Fn() -> Result<(), Cancelled>,
) -> Result<Vec<Pos>, Cancelled> {
    let (size, start) = (maze.size(), maze.start());
    let mut way_back = vec![None; size.area()];
    let (mut open, mut walled) = (VecDeque::from([start]), VecDeque::new());
    let mut taken = 0_usize;
    while let Some(pos) = open.pop_front() {
        taken += 1;
        if taken.is_multiple_of(noise::CELLS_BETWEEN_REPORTS) {
            report()?;
        }
        for dir in Dir::ALL {
            let Some(next) = size.neighbour(pos, dir) else { continue };
            if next != start && way_back[size.index(next)].is_none() {
                way_back[size.index(next)] = Some(dir.opposite());
                let queue = if maze.is_solid(Cell::front(next)) { &mut walled } else { &mut open };
                queue.push_back(next);
            }
        }
        if open.is_empty() {
            std::mem::swap(&mut open, &mut walled);
        }
    }
    let step_back = |&pos: &Pos| size.neighbour(pos, way_back[size.index(pos)]?);
    Ok(std::iter::successors(Some(size.last()), step_back).collect())
}

fn lay_terrain(
    maze: &mut Maze,
    random: &mut Random,
    report: impl Fn(f32) -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    let size = maze.size();
    // The patches grow with the grid, so that they still show when all of it is on the screen.
    let widest = 4 + size.area().isqrt() / 8;
    let heights = noise::heights(size, &[widest, widest / 2, widest / 4], random, report)?;
    let mut costs: Vec<_> =
        noise::ranks(&heights).map(|rank| COSTS[rank * COSTS.len() / size.area()]).collect();
    // In the file, S and E stand where these two digits would.
    costs[0] = 1;
    costs[size.area() - 1] = 1;
    maze.set_costs(costs);
    Ok(())
}
