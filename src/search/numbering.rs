//! A number for each state, so that a flat array can hold something for all of them.
//!
//! Each fold has a plane of its own. A blank column lies between the rows and a blank row between
//! the planes, so every state has a slot on each of its four sides.

use crate::maze::{Dir, Fold, Maze, Move, State, TablePos};

/// The number of a state. The limits on a maze's size keep it below 2²⁹.
pub(crate) type Id = u32;

/// The translation between states and [`Id`]s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbering {
    pub(crate) width: usize,
    pub(crate) folds: usize,
    /// The distance between a state and its southern neighbour.
    pub(crate) stride: usize,
    /// The distance between the same place in consecutive folds.
    pub(crate) plane: usize,
}

impl Numbering {
    pub(crate) fn of(maze: &Maze) -> Self {
        let stride = maze.cols() + 1;
        Self {
            width: maze.cols(),
            folds: maze.fold_count(),
            stride,
            plane: stride * (maze.rows() + 1),
        }
    }

    /// The length of an array with a slot for every [`Id`].
    pub(crate) fn len(self) -> usize {
        self.plane * self.folds + self.stride
    }

    /// The length of an array of the flat states, or 0 if there are no others.
    pub(crate) fn flat_len_if_folding(self) -> usize {
        if self.folds > 1 { self.plane } else { 0 }
    }

    #[inline]
    pub(crate) fn id(self, State { fold, pos }: State) -> Id {
        (fold.index(self.width) * self.plane + (pos.row + 1) * self.stride + pos.col) as Id
    }

    #[inline(always)]
    pub(crate) fn state(self, id: Id) -> State {
        let plane = self.plane as Id;
        if id < plane {
            return self.flat_state(id);
        }
        State { fold: Fold::nth((id / plane) as usize, self.width), ..self.flat_state(id % plane) }
    }

    #[inline(always)]
    pub(crate) fn flat_state(self, id: Id) -> State {
        let stride = self.stride as Id;
        State {
            fold: Fold::Flat,
            pos: TablePos::new((id / stride - 1) as usize, (id % stride) as usize),
        }
    }

    /// The [index](crate::maze::Cell::index) of the cell under a flat state.
    #[inline(always)]
    pub(super) fn front_index(self, id: Id) -> usize {
        (id - id / self.stride as Id) as usize - self.width
    }

    /// The move between two neighbouring states.
    pub(crate) fn move_between(self, from: Id, to: Id) -> Move {
        let leads_there = |&dir: &Dir| self.neighbour(from as usize, dir) == to as usize;
        match Dir::ALL.into_iter().find(leads_there) {
            Some(dir) => Move::Walk(dir),
            None => self.state(to).fold.flap().map_or(Move::Unfold, Move::Fold),
        }
    }

    #[inline(always)]
    pub(crate) fn neighbour(self, id: usize, dir: Dir) -> usize {
        match dir {
            Dir::North => id - self.stride,
            Dir::East => id + 1,
            Dir::South => id + self.stride,
            Dir::West => id - 1,
        }
    }
}
