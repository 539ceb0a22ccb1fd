//! How far the search has come, cell by cell.

use std::ops::Range;
use std::rc::Rc;

use crate::maze::{Cell, Face, Maze, Pos, Size, State};
use crate::search::Playback;

/// The steps of the gradient from near to far.
pub(super) const SHADES: usize = 24;

/// A larger frontier is sampled. Its cells still light up in the fold that reaches them first.
const MOST_LIT: usize = 4096;

/// What the search has made of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Warmth {
    Unreached,
    /// With its place in the gradient.
    Settled(usize),
    Frontier,
}

/// One moment of a search.
#[derive(Clone, Debug)]
pub(crate) struct Heat<'a> {
    playback: &'a Playback,
    /// The ranks on the frontier. All before them are settled.
    frontier: Range<usize>,
    /// The first rank of each shade but the first.
    shades: [usize; SHADES - 1],
    /// For each cell of a sheet, whether it is on the frontier in any fold. Without folds, empty.
    lit: Rc<Vec<bool>>,
    size: Size,
}

impl<'a> Heat<'a> {
    pub(crate) fn new(maze: &Maze, playback: &'a Playback, frontier: Range<usize>) -> Self {
        let first_ring = |shade: usize| (playback.last_ring() * (shade + 1)).div_ceil(SHADES);
        let shades = std::array::from_fn(|shade| playback.ring(first_ring(shade)).start);
        let (size, mut lit) = (maze.size(), Vec::new());
        if maze.fold_count() > 1 {
            lit = vec![false; 2 * size.area()];
            for rank in frontier.clone().step_by(frontier.len() / MOST_LIT + 1) {
                lit[maze.cell_under(playback.recording().state(rank)).index(size)] = true;
            }
        }
        Self { playback, frontier, shades, lit: Rc::new(lit), size }
    }

    /// The same moment with a frontier that is `rings` deep, for where one ring would be too thin.
    pub(super) fn widened(&self, rings: usize) -> Self {
        if self.frontier.is_empty() || rings <= 1 {
            return self.clone();
        }
        let ring = self.playback.ring_of(self.frontier.start).saturating_sub(rings - 1);
        Self { frontier: self.playback.ring(ring).start..self.frontier.end, ..self.clone() }
    }

    /// The rank of what lies at `pos` on `face`, if the search has come that far.
    pub(crate) fn rank(&self, face: Face, pos: Pos) -> Option<usize> {
        let rank = match face {
            Face::Side(side)
                if self.lit.get(Cell { side, pos }.index(self.size)) == Some(&true) =>
            {
                Some(self.frontier.end - 1)
            }
            Face::Side(side) => self.playback.first_rank(Cell { side, pos }),
            Face::Table(fold) => self.playback.rank(State { fold, pos }),
        };
        rank.filter(|&rank| rank < self.frontier.end)
    }

    pub(super) fn warmth(&self, rank: Option<usize>) -> Warmth {
        match rank {
            None => Warmth::Unreached,
            Some(rank) if rank >= self.frontier.start => Warmth::Frontier,
            Some(rank) => self.settled(rank),
        }
    }

    pub(super) fn settled(&self, rank: usize) -> Warmth {
        Warmth::Settled(self.shades.partition_point(|&first| first <= rank))
    }

    pub(super) fn cost(&self, rank: usize) -> u64 {
        self.playback.recording().price(rank).cost
    }

    pub(super) fn highest_cost(&self) -> u64 {
        self.cost(self.playback.recording().len() - 1)
    }
}
