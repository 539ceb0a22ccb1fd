//! One pane of paper: its frame, and the margins for its numbers and notes.

use ratatui::layout::{Margin, Rect};

use super::{cut_bottom, cut_left, cut_top};
use crate::maze::{Face, Fold, Kind, Side, Tiling};
use crate::tui::paint::{Point, Scale};

/// A pane narrower than this has no room for its title.
const LEAST_WIDTH: usize = 12;
/// A zoomed pane smaller than this keeps all its room for the paper.
const LEAST_WITH_MARGINS: Point = Point { x: 24, y: 12 };

/// What a pane of paper is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Side(Side),
    Table,
    /// One fold in the gallery.
    Gallery(Fold),
}

impl Slot {
    /// What the slot shows while the Table holds `table`.
    pub(crate) fn face(self, table: Fold) -> Face {
        match self {
            Self::Side(side) => Face::Side(side),
            Self::Table => Face::Table(table),
            Self::Gallery(fold) => Face::Table(fold),
        }
    }
}

/// What sets a pane off from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Frame {
    None,
    /// A title above it, and a blank column at its right.
    Title,
    Box,
}

/// Where a pane has room for numbers and notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Margins {
    None,
    AboveAndBelow,
    All,
}

impl Frame {
    /// The least room for the paper and this frame.
    pub(super) fn around(self, tiling: Tiling, scale: Scale) -> Point {
        let (Point { x, y }, edge) = (tiling.canvas(scale), self as usize);
        Point { x: (x + edge).max(if self == Self::None { 0 } else { LEAST_WIDTH }), y: y + edge }
    }

    /// The same with margins. The numbers of the rows may stand on the frame.
    pub(super) fn with(self, margins: Margins, tiling: Tiling, scale: Scale) -> Point {
        let Point { x, y } = self.around(tiling, scale);
        let numbers = row_digits(tiling) - usize::from(self == Self::Box);
        let rows = if tiling.kind == Kind::Sheet { 3 } else { 1 };
        match margins {
            Margins::None => Point { x, y },
            Margins::AboveAndBelow => Point { x, y: y + rows },
            Margins::All => Point { x: x + numbers, y: y + rows },
        }
    }

    fn inside(self, outer: Rect) -> Rect {
        match self {
            Self::None => outer,
            Self::Title => Rect { width: outer.width.saturating_sub(1), ..cut_top(outer, 1).1 },
            Self::Box => outer.inner(Margin::new(1, 1)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pane {
    pub(crate) slot: Slot,
    /// In a race, 0 for the first search and 1 for the second.
    pub(crate) racer: usize,
    pub(crate) scale: Scale,
    pub(crate) frame: Frame,
    pub(crate) outer: Rect,
    /// The room for the paper, within the frame and the margins.
    pub(crate) inner: Rect,
}

impl Pane {
    /// Spare rows go to the columns' numbers first, then to the notes below and the fold's arrow.
    pub(super) fn new(slot: Slot, scale: Scale, frame: Frame, outer: Rect, tiling: Tiling) -> Self {
        let (inside, canvas) = (frame.inside(outer), tiling.canvas(scale));
        let spare = |room: u16, paper: usize, least: usize| match usize::from(room) {
            room if room >= paper => room - paper,
            room => {
                if room >= least {
                    usize::MAX
                } else {
                    0
                }
            }
        };
        let columns = spare(inside.width, canvas.x, LEAST_WITH_MARGINS.x);
        let (above, below) = match (slot, spare(inside.height, canvas.y, LEAST_WITH_MARGINS.y)) {
            (Slot::Gallery(_), _) => {
                return Self { slot, racer: 0, scale, frame, outer, inner: inside };
            }
            (_, 0) => (0, 0),
            (_, rows) if rows == 1 || tiling.kind != Kind::Sheet => (1, 0),
            (_, 2) => (1, 1),
            (Slot::Table, _) => (2, 1),
            (Slot::Side(_), _) => (1, 2),
        };
        let inner = cut_left(inside, columns.min(row_digits(tiling) + 1) as u16).1;
        Self {
            slot,
            racer: 0,
            scale,
            frame,
            outer,
            inner: cut_bottom(cut_top(inner, above).1, below).0,
        }
    }

    /// The room within the frame.
    pub(crate) fn inside(&self) -> Rect {
        self.frame.inside(self.outer)
    }
}

fn row_digits(tiling: Tiling) -> usize {
    (tiling.cells.rows - 1).checked_ilog10().map_or(1, |log| log as usize + 1)
}
