//! Wall mazes: a random spanning tree of the squares, and then some loops.

use std::fmt;

use super::GenerateError;
use super::random::Random;
use super::union_find::UnionFind;
use crate::maze::{Dir, Kind, Maze, Pos, Size};
use crate::progress::{Cancelled, Monitor};

/// Wilson's random walk needs about n² steps to cross a strip of n squares.
pub(super) const LONGEST_WILSON_SIDE: usize = 10_000;

const STEPS_BETWEEN_REPORTS: usize = 1 << 16;

/// A way to choose the spanning tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Algorithm {
    /// Many short dead ends
    Kruskal,
    /// No bias: every maze is as likely as any other
    Wilson,
    /// Long winding corridors
    Backtracker,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 3] = [Self::Kruskal, Self::Wilson, Self::Backtracker];

    /// A maze with exactly one way between any two squares.
    pub(super) fn carve(
        self,
        size: Size,
        random: &mut Random,
        monitor: &impl Monitor<Stop = Cancelled>,
    ) -> Result<Maze, GenerateError> {
        let mut maze = Maze::blank(Kind::Walls, size)?;
        if self == Self::Wilson && size.rows.max(size.cols) > LONGEST_WILSON_SIDE {
            return Err(GenerateError::TooLongForWilson);
        }
        for (pos, side) in inner_walls(size) {
            maze.set_wall(pos, side, true);
        }
        let mut carver = Carver { maze, size, random, monitor, steps: 0, opened: 0 };
        match self {
            Self::Kruskal => carver.kruskal()?,
            Self::Wilson => carver.wilson()?,
            Self::Backtracker => carver.backtrack()?,
        }
        Ok(carver.maze)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Backtracker => "backtracker",
        })
    }
}

/// Removes `percent` of the inner walls, rounded up. Each one closes a loop.
pub(super) fn open_loops(
    maze: &mut Maze,
    percent: u8,
    random: &mut Random,
    progress: &impl Monitor<Stop = Cancelled>,
) -> Result<(), Cancelled> {
    let size = maze.size();
    // This many are left of the inner walls once a spanning tree is carved.
    let mut standing = (size.rows - 1) * (size.cols - 1);
    let mut wanted = (standing as u64 * u64::from(percent.min(100))).div_ceil(100) as usize;
    for (pos, side) in inner_walls(size) {
        if wanted == 0 {
            break;
        }
        if maze.has_line(pos, side) {
            if standing.is_multiple_of(STEPS_BETWEEN_REPORTS) {
                progress.report(1.0)?;
            }
            if random.chance(wanted, standing) {
                maze.set_wall(pos, side, false);
                wanted -= 1;
            }
            standing -= 1;
        }
    }
    Ok(())
}

/// Every place for a wall between two squares, once.
pub(super) fn inner_walls(size: Size) -> impl Iterator<Item = (Pos, Dir)> {
    let walls = size.positions().flat_map(|pos| [(pos, Dir::East), (pos, Dir::South)]);
    walls.filter(move |&(pos, side)| size.neighbour(pos, side).is_some())
}

/// Opens walls in a maze that starts with all of them.
struct Carver<'a, M> {
    maze: Maze,
    size: Size,
    random: &'a mut Random,
    monitor: &'a M,
    steps: usize,
    opened: usize,
}

impl<M: Monitor<Stop = Cancelled>> Carver<'_, M> {
    /// Takes the walls in random order, and opens each that parts two unconnected squares.
    fn kruskal(&mut self) -> Result<(), Cancelled> {
        let size = self.size;
        // Four bytes a wall, since there can be fifty million.
        let pack = |(pos, side)| (2 * size.index(pos)) as u32 + u32::from(side == Dir::South);
        let mut walls: Vec<u32> = inner_walls(size).map(pack).collect();
        let mut connected = UnionFind::new(size.area());
        while !walls.is_empty() {
            self.tick()?;
            let wall = walls.swap_remove(self.random.below(walls.len())) as usize;
            let (square, (side, offset)) =
                (wall / 2, [(Dir::East, 1), (Dir::South, size.cols)][wall % 2]);
            if connected.join(square, square + offset) {
                self.open(Pos::new(square / size.cols, square % size.cols), side);
            }
        }
        Ok(())
    }

    /// From each square, walks at random until it meets the tree, and adds the walk less its loops.
    fn wilson(&mut self) -> Result<(), Cancelled> {
        let size = self.size;
        let mut in_tree = vec![false; size.area()];
        // Any root gives the same odds, and the middle is found soonest.
        in_tree[size.index(Pos::new(size.rows / 2, size.cols / 2))] = true;
        // Keeping only the last way out of each square erases the loops.
        let mut exits = vec![Dir::North; size.area()];
        for first in size.positions() {
            let mut pos = first;
            while !in_tree[size.index(pos)] {
                self.tick()?;
                let dir = Dir::ALL[self.random.below(4)];
                exits[size.index(pos)] = dir;
                pos = size.neighbour(pos, dir).unwrap_or(pos);
            }
            pos = first;
            while !std::mem::replace(&mut in_tree[size.index(pos)], true) {
                pos = self.open(pos, exits[size.index(pos)]);
            }
        }
        Ok(())
    }

    /// Walks to a random new square for as long as there is one, and otherwise steps back.
    fn backtrack(&mut self) -> Result<(), Cancelled> {
        let size = self.size;
        let mut pos = Pos::new(self.random.below(size.rows), self.random.below(size.cols));
        let mut visited = vec![false; size.area()];
        let (mut trail, mut choices) = (Vec::new(), Vec::new());
        loop {
            self.tick()?;
            visited[size.index(pos)] = true;
            let is_new = |next| !visited[size.index(next)];
            choices.clear();
            choices.extend(
                Dir::ALL.iter().filter(|&&dir| size.neighbour(pos, dir).is_some_and(is_new)),
            );
            if let Some(dir) = self.random.pick::<Dir>(&choices) {
                trail.push(dir.opposite());
                pos = self.open(pos, dir);
            } else if let Some(back) = trail.pop().and_then(|dir| size.neighbour(pos, dir)) {
                pos = back;
            } else {
                return Ok(());
            }
        }
    }

    /// Removes an inner wall, and returns the square beyond it.
    fn open(&mut self, pos: Pos, side: Dir) -> Pos {
        self.maze.set_wall(pos, side, false);
        self.opened += 1;
        self.size.neighbour(pos, side).unwrap_or(pos)
    }

    fn tick(&mut self) -> Result<(), Cancelled> {
        if self.steps == 0 {
            self.monitor.report(self.opened as f32 / self.size.area() as f32)?;
        }
        self.steps = (self.steps + 1) % STEPS_BETWEEN_REPORTS;
        Ok(())
    }
}
