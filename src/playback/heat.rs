//! How far the search has come, cell by cell.

use std::ops::Range;
use std::rc::Rc;

use crate::maze::{Cell, Dir, Face, Maze, Move, Pos, Size, State};
use crate::search::Trace;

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

/// How late in the search a cell was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shade(u8);

impl Shade {
    /// They are few, to suit a GIF's palette.
    pub(crate) const COUNT: usize = 24;
    pub(crate) const MIDDLE: Self = Self(Self::COUNT as u8 / 2);

    /// Every shade, in the order of [`Shade::index`].
    pub(crate) fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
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
    /// The first rank of each shade but the first.
    shades: [usize; Shade::COUNT - 1],
    /// For each cell of a sheet, whether a new state stands on it in any fold. Without folds, empty.
    has_new_state: Rc<Vec<bool>>,
    size: Size,
}

impl<'a> Heat<'a> {
    pub(crate) fn new(maze: &Maze, trace: &'a Trace, newest: Range<usize>) -> Self {
        let first_step = |shade: usize| (trace.last_step() * (shade + 1)).div_ceil(Shade::COUNT);
        let shades = std::array::from_fn(|shade| trace.step(first_step(shade)).start);
        let (size, mut has_new_state) = (maze.size(), Vec::new());
        if maze.fold_count() > 1 {
            has_new_state = vec![false; 2 * size.area()];
            for rank in newest.clone().step_by(newest.len() / MOST_LOOKED_UP + 1) {
                has_new_state[maze.cell_under(trace.state(rank)).index(size)] = true;
            }
        }
        Self { trace, newest, shades, has_new_state: Rc::new(has_new_state), size }
    }

    /// The same moment with the last `steps` steps as new, for where one would be too thin to see.
    pub(crate) fn widened(&self, steps: usize) -> Self {
        if self.newest.is_empty() || steps <= 1 {
            return self.clone();
        }
        let step = self.trace.step_of(self.newest.start).saturating_sub(steps - 1);
        Self { newest: self.trace.step(step).start..self.newest.end, ..self.clone() }
    }

    /// When the search first came to `pos` on `face`, if it has by now. A side stands for all folds.
    #[inline(always)]
    pub(crate) fn rank(&self, face: Face, pos: Pos) -> Option<usize> {
        let rank = match face {
            Face::Side(side) => self.trace.first_rank(Cell { side, pos }),
            Face::Table(fold) => self.trace.rank(State { fold, ..State::flat(pos) }),
        };
        rank.filter(|&rank| rank < self.newest.end)
    }

    #[inline(always)]
    pub(crate) fn level(&self, face: Face, pos: Pos) -> HeatLevel {
        match self.rank(face, pos) {
            Some(rank) => self.level_of_reached(face, pos, rank),
            None => HeatLevel::Unreached,
        }
    }

    /// The level of the first cell that is reached, of the two by two that begin at `corner`.
    #[inline(always)]
    pub(crate) fn level_near(&self, face: Face, corner: Pos) -> HeatLevel {
        let Pos { row, col } = self.size.clamp(Pos::new(corner.row + 1, corner.col + 1));
        for pos in [corner, Pos { col, ..corner }, Pos { row, col }, Pos { row, ..corner }] {
            if let Some(rank) = self.rank(face, pos) {
                return self.level_of_reached(face, pos, rank);
            }
        }
        HeatLevel::Unreached
    }

    #[inline]
    fn level_of_reached(&self, face: Face, pos: Pos, rank: usize) -> HeatLevel {
        let has_new_state =
            |side| self.has_new_state.get(Cell { side, pos }.index(self.size)) == Some(&true);
        match face {
            _ if rank >= self.newest.start => HeatLevel::New,
            Face::Side(side) if has_new_state(side) => HeatLevel::Again(self.shade(rank)),
            _ => HeatLevel::Reached(self.shade(rank)),
        }
    }

    pub(crate) fn shade(&self, rank: usize) -> Shade {
        Shade(self.shades.partition_point(|&first| first <= rank) as u8)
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
