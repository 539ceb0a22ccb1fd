//! How far the search has come, cell by cell.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::rc::Rc;

use crate::maze::{Cell, Dir, Face, Maze, Move, Pos, Size};
use crate::search::{FaceRanks, Trace};

/// Of more new states than this, only a sample is marked as reached again.
const MOST_LOOKED_UP: usize = 4096;

/// What the search has made of a cell, from the least to the most striking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HeatLevel {
    Unreached,
    Reached(Shade),
    /// Reached before, and now in one more fold. Only a side of the paper has such cells.
    Again(Shade),
    New,
}

impl HeatLevel {
    pub(crate) const COUNT: usize = 2 + 2 * Shade::COUNT;

    /// Its place in the order of all levels.
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Unreached => 0,
            Self::Reached(shade) => 1 + shade.index(),
            Self::Again(shade) => 1 + Shade::COUNT + shade.index(),
            Self::New => Self::COUNT - 1,
        }
    }
}

/// How late in the search a cell was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shade(u8);

impl Shade {
    /// They are few, to suit a GIF's palette.
    pub(crate) const COUNT: usize = 24;
    pub(crate) const MIDDLE: Self = Self(Self::COUNT as u8 / 2);

    fn index(self) -> usize {
        self.0.into()
    }

    /// The nearest of half as many shades.
    pub(crate) fn coarse(self) -> Self {
        Self(self.0 / 2 * 2)
    }

    /// From 0 for the first state to 1 for the last.
    pub(crate) fn share(self) -> f32 {
        f32::from(self.0) / (Self::COUNT - 1) as f32
    }
}

/// One moment of a search.
#[derive(Clone, Debug)]
pub(crate) struct Heat<'a> {
    trace: &'a Trace,
    /// The ranks that are new. All before them have been reached.
    newest: Range<usize>,
    /// The first rank of each shade.
    shades: [u32; Shade::COUNT],
    /// For each cell of a sheet, whether a new state stands on it in any fold. Without folds, empty.
    has_new_state: Rc<Vec<bool>>,
    size: Size,
}

impl<'a> Heat<'a> {
    pub(crate) fn new(maze: &Maze, trace: &'a Trace, newest: Range<usize>) -> Self {
        let first_step = |shade: usize| (trace.last_step() * shade).div_ceil(Shade::COUNT);
        let shades = std::array::from_fn(|shade| trace.step(first_step(shade)).start as u32);
        let (size, mut has_new_state) = (maze.size(), Vec::new());
        if maze.fold_count() > 1 {
            has_new_state = vec![false; 2 * size.area()];
            for rank in newest.clone().step_by(newest.len() / MOST_LOOKED_UP + 1) {
                has_new_state[maze.cell_under(trace.state(rank)).index(size)] = true;
            }
        }
        Self { trace, newest, shades, has_new_state: Rc::new(has_new_state), size }
    }

    /// What shows of this moment on `face`. A side stands for all folds.
    #[inline]
    pub(crate) fn on(&self, face: Face) -> FaceHeat<'_> {
        let has_new_state = match face {
            Face::Side(side) => {
                let first = Cell { side, pos: Pos::new(0, 0) }.index(self.size);
                self.has_new_state.get(first..).unwrap_or_default()
            }
            Face::Table(_) => &[],
        };
        let (ranks, newest) = (self.trace.ranks_on(face), self.newest.clone());
        FaceHeat { heat: self, ranks, newest, has_new_state }
    }

    /// The move by which the search came to the state of `rank`.
    pub(crate) fn arrival(&self, rank: usize) -> Option<Move> {
        let (from, to) = (self.trace.state(self.trace.parent(rank)?), self.trace.state(rank));
        if from.fold != to.fold {
            return Some(to.fold.flap().map_or(Move::Unfold, Move::Fold));
        }
        let leads_there =
            |&dir: &Dir| self.size.neighbour(from.pos.on_front(), dir) == Some(to.pos.on_front());
        Dir::ALL.into_iter().find(leads_there).map(Move::Walk)
    }

    pub(crate) fn cost(&self, rank: usize) -> u64 {
        self.trace.price(rank).cost
    }

    pub(crate) fn highest_cost(&self) -> u64 {
        self.trace.highest_cost()
    }
}

/// One moment of a search on one face, set up once for the thousands of look-ups of a picture.
#[derive(Clone, Debug)]
pub(crate) struct FaceHeat<'a> {
    heat: &'a Heat<'a>,
    ranks: FaceRanks<'a>,
    newest: Range<usize>,
    /// By place. It is empty where no cell can be reached again.
    has_new_state: &'a [bool],
}

impl FaceHeat<'_> {
    /// The same moment with the last `steps` steps as new, for where one would be too thin to see.
    pub(crate) fn widened(self, steps: usize) -> Self {
        if self.newest.is_empty() || steps <= 1 {
            return self;
        }
        let trace = self.heat.trace;
        let step = trace.step_of(self.newest.start).saturating_sub(steps - 1);
        Self { newest: trace.step(step).start..self.newest.end, ..self }
    }

    /// When the search first came to `pos`, if it has by now.
    #[inline(always)]
    pub(crate) fn rank(&self, pos: Pos) -> Option<usize> {
        self.ranks.before(pos, self.newest.end)
    }

    #[inline(always)]
    pub(crate) fn level(&self, pos: Pos) -> HeatLevel {
        match self.rank(pos) {
            Some(rank) => self.level_of_reached(pos, rank),
            None => HeatLevel::Unreached,
        }
    }

    /// The level of the first cell that is reached, of the two by two that begin at `corner`.
    #[inline(always)]
    pub(crate) fn level_near(&self, corner: Pos) -> HeatLevel {
        let Pos { row, col } = self.heat.size.clamp(Pos::new(corner.row + 1, corner.col + 1));
        let mut pos = Pos { row, ..corner };
        // Among walls, a branch on each cell would often be guessed wrong.
        for earlier in [Pos { row, col }, Pos { col, ..corner }, corner] {
            pos = select_unpredictable(self.rank(earlier).is_some(), earlier, pos);
        }
        self.level(pos)
    }

    #[inline(always)]
    fn level_of_reached(&self, pos: Pos, rank: usize) -> HeatLevel {
        if rank >= self.newest.start {
            HeatLevel::New
        } else if self.has_new_state.get(self.heat.size.index(pos)) == Some(&true) {
            HeatLevel::Again(self.shade(rank))
        } else {
            HeatLevel::Reached(self.shade(rank))
        }
    }

    #[inline(always)]
    pub(crate) fn shade(&self, rank: usize) -> Shade {
        // So few are counted faster than they are bisected.
        let begun = self.heat.shades.iter().map(|&first| u32::from(first <= rank as u32));
        Shade(begun.sum::<u32>() as u8 - 1)
    }
}
