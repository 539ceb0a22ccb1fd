//! What the unit tests share: seeded random mazes, and a naive solver to judge by.

pub(crate) mod naive;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::maze::{Cell, Dir, Kind, Knocking, Maze, Penalty, Pos, Side, Size};
use crate::progress::{Cancelled, Monitor};
use crate::search::Algorithm;

/// A monitor that counts its reports, and cancels the work once it has let some pass.
pub(crate) struct CancelAfter {
    passes: usize,
    reports: AtomicUsize,
}

impl CancelAfter {
    pub(crate) fn new(passes: usize) -> Self {
        Self { passes, reports: AtomicUsize::new(0) }
    }

    pub(crate) fn reports(&self) -> usize {
        self.reports.load(Relaxed)
    }
}

impl Monitor for CancelAfter {
    type Stop = Cancelled;

    fn report(&self, _: f32) -> Result<(), Cancelled> {
        if self.reports.fetch_add(1, Relaxed) < self.passes { Ok(()) } else { Err(Cancelled) }
    }
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x6d61_7a65);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn penalty(value: u32) -> Knocking {
    Knocking::On(Penalty::new(value).unwrap())
}

pub(crate) fn any_knocking() -> impl Strategy<Value = Knocking> {
    prop_oneof![
        3 => Just(Knocking::Off),
        6 => (0..8_u32).prop_map(penalty),
        1 => Just(Knocking::On(Penalty::MAX)),
    ]
}

/// A maze of any kind with up to `most` rows and columns.
pub(crate) fn any_maze(most: usize) -> impl Strategy<Value = Maze> {
    prop_oneof![
        2 => maze_of(Kind::Sheet, most),
        1 => maze_of(Kind::Grid, most),
        2 => maze_of(Kind::Walls, most),
    ]
}

pub(crate) fn any_maze_with_ends(most: usize) -> impl Strategy<Value = Maze> {
    with_more_ends(any_maze(most))
}

/// Gives half of the mazes up to a dozen more ends.
pub(crate) fn with_more_ends(mazes: impl Strategy<Value = Maze>) -> impl Strategy<Value = Maze> {
    let ends = prop::collection::vec((0..100_usize, 0..100_usize, 0..2_usize), 1..=12);
    (mazes, prop::option::weighted(0.5, ends)).prop_map(|(mut maze, ends)| {
        let sides = maze.kind().sides();
        let cell = |(row, col, side)| Cell {
            side: sides[side % sides.len()],
            pos: Pos::new(row % maze.rows(), col % maze.cols()),
        };
        let ends = ends.into_iter().flatten().map(cell).filter(|&end| !maze.is_solid(end));
        maze.set_ends(ends.chain(maze.ends().iter().copied()).collect());
        maze
    })
}

/// Gives every grid and sheet terrain: a few small costs, so that many ways tie, or any costs at all.
pub(crate) fn with_terrain(mazes: impl Strategy<Value = Maze>) -> impl Strategy<Value = Maze> {
    let highest = prop::sample::select(&[2, 3, 9, 9, 40, 300, Maze::MAX_COST][..]);
    let cost = |highest| prop_oneof![Just(1), 1..=highest];
    let costs = highest.prop_flat_map(move |highest| prop::collection::vec(cost(highest), 97));
    (mazes, costs).prop_map(|(mut maze, costs)| {
        if maze.kind() != Kind::Walls {
            maze.set_costs(costs.into_iter().cycle().take(maze.cells().count()).collect());
        }
        maze
    })
}

/// A maze of any kind, often with several ends, and half of the time with terrain.
pub(crate) fn any_ground(most: usize) -> impl Strategy<Value = Maze> {
    let of = |kind| with_terrain(with_more_ends(maze_of(kind, most)));
    prop_oneof![2 => any_maze_with_ends(most), 1 => of(Kind::Grid), 1 => of(Kind::Sheet)]
}

/// A* with any parameters.
pub(crate) fn any_astar() -> impl Strategy<Value = Algorithm> {
    let weight =
        prop::sample::select(&["0", "0.3", "1", "1", "1.001", "1.5", "2", "5", "1000"][..]);
    let h = prop::sample::select(&["manhattan", "manhattan", "manhattan", "euclid", "zero"][..]);
    let ties = prop::sample::select(&["", ":ties=first", ":ties=last"][..]);
    (weight, h, ties)
        .prop_map(|(weight, h, ties)| format!("astar:weight={weight}:h={h}{ties}").parse().unwrap())
}

pub(crate) fn any_algorithm() -> impl Strategy<Value = Algorithm> {
    prop_oneof![3 => prop::sample::select(Algorithm::ALL), 1 => any_astar()]
}

/// A maze whose start and single end lie anywhere, even on the same cell.
pub(crate) fn maze_of(kind: Kind, most: usize) -> impl Strategy<Value = Maze> {
    (1..=most, 1..=most, 0.1..0.6).prop_flat_map(move |(rows, cols, density)| {
        let pos = (0..rows, 0..cols).prop_map(|(row, col)| Pos::new(row, col));
        let walls = prop::collection::vec(prop::bool::weighted(density), 2 * rows * cols);
        (walls, pos.clone(), pos, prop::sample::select(kind.sides())).prop_map(
            move |(walls, start, end, side)| {
                draw(kind, Size::new(rows, cols), &walls, start, Cell { side, pos: end })
            },
        )
    })
}

fn draw(kind: Kind, size: Size, walls: &[bool], start: Pos, end: Cell) -> Maze {
    let mut maze = Maze::blank(kind, size).unwrap();
    for (pos, pair) in size.positions().zip(walls.chunks(2)) {
        if kind == Kind::Walls {
            maze.set_wall(pos, Dir::East, pair[0]);
            maze.set_wall(pos, Dir::South, pair[1]);
            continue;
        }
        for (&side, &solid) in kind.sides().iter().zip(pair) {
            let cell = Cell { side, pos };
            maze.set_solid(cell, solid && cell != end && (side, pos) != (Side::Front, start));
        }
    }
    maze.set_start(start);
    maze.set_ends(vec![end]);
    maze
}
