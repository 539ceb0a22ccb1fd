//! All that is drawn on the paper at one moment.

use super::{Heat, Relief, Tiling, Trail};
use crate::maze::{Cell, Fold, Maze, State};
use crate::search::Waiting;

/// A route, of which some moves have been made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk<'a> {
    pub(crate) trail: &'a Trail,
    pub(crate) made: usize,
}

/// What the modes hand to the painter. It is the same for every pane.
#[derive(Clone, Debug)]
pub(crate) struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) relief: &'a Relief,
    pub(crate) heat: Option<Heat<'a>>,
    pub(crate) waiting: &'a [Waiting],
    /// The fold on the Table.
    pub(crate) fold: Fold,
    /// Whether the sides dim what that fold hides.
    pub(crate) dims_hidden: bool,
    /// Whether the floor shows its cells, as squared paper does.
    pub(crate) is_ruled: bool,
    pub(crate) walk: Option<Walk<'a>>,
    /// A second route, for comparison.
    pub(crate) ghost: Option<&'a Trail>,
    /// Whether a table shows only the moves that are made in its own fold.
    pub(crate) keeps_folds_apart: bool,
    pub(crate) walker: Option<State>,
    /// A side, and a tile of it.
    pub(crate) cursor: Option<Cell>,
}

impl<'a> Scene<'a> {
    /// The maze as it is drawn, and nothing else.
    pub(crate) fn bare(maze: &'a Maze, relief: &'a Relief) -> Self {
        Self {
            maze,
            relief,
            heat: None,
            waiting: &[],
            fold: Fold::Flat,
            dims_hidden: false,
            is_ruled: false,
            walk: None,
            ghost: None,
            keeps_folds_apart: false,
            walker: None,
            cursor: None,
        }
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::of(self.maze)
    }

    pub(super) fn is_dimmed(&self, cell: Cell) -> bool {
        self.dims_hidden && self.fold.place_of(cell, self.maze.cols()).is_none()
    }
}
