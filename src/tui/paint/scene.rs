//! All that the screen draws on the paper at one moment.

use std::ops::Range;

use crate::maze::{Maze, Side, SideTile, State, Tile, Tiling, WallDensity};
use crate::playback::{Snapshot, Trail};
use crate::search::Waiting;

/// A snapshot, and what only the screen adds to it. The modes hand it to the painter.
#[derive(Clone, Debug)]
pub(crate) struct Scene<'a> {
    pub(crate) snapshot: Snapshot<'a>,
    pub(crate) density: &'a WallDensity,
    pub(crate) waiting: &'a [Waiting],
    /// Whether the sides dim what the snapshot's fold hides.
    pub(crate) dims_hidden: bool,
    /// A second route, for comparison.
    pub(crate) ghost: Option<&'a Trail>,
    /// Whether a table shows only the moves that are made in its own fold.
    pub(crate) keeps_folds_apart: bool,
    /// Whether each reached cell points back to the one that it was reached from.
    pub(crate) shows_parents: bool,
    /// Where somebody's route or search first goes wrong.
    pub(crate) mistake: Option<State>,
    pub(crate) cursor: Option<SideTile>,
    /// With the cursor, it spans a rectangle.
    pub(crate) corner: Option<Tile>,
    /// Whether the maze is being drawn, and so shows what a designer needs to see.
    pub(crate) is_draft: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(snapshot: Snapshot<'a>, density: &'a WallDensity) -> Self {
        Self {
            snapshot,
            density,
            waiting: &[],
            dims_hidden: false,
            ghost: None,
            keeps_folds_apart: false,
            shows_parents: false,
            mistake: None,
            cursor: None,
            corner: None,
            is_draft: false,
        }
    }

    pub(crate) fn maze(&self) -> &'a Maze {
        self.snapshot.maze
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::of(self.maze())
    }

    /// The columns of a side that are not dimmed.
    pub(super) fn lit_columns(&self, side: Side) -> Range<usize> {
        let (fold, width) = (self.snapshot.fold, self.maze().cols());
        match side {
            _ if !self.dims_hidden => 0..width,
            Side::Front => fold.uncovered(width),
            Side::Back => fold.flap().map_or(0..0, |flap| flap.turned_up(width)),
        }
    }
}
