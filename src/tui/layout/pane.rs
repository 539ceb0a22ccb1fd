//! One pane of paper, and the margins for its title, its numbers and its notes.

use ratatui::layout::Rect;

use super::{cut_bottom, cut_left, cut_top};
use crate::maze::{Face, Fold, Kind, Side, Tiling};
use crate::tui::paint::{Point, Scale};

/// A pane of a sheet is at least this wide, so that its title fits.
const LEAST_WIDTH: usize = 10;

/// What a pane of paper is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Side(Side),
    Table,
    /// A fold that the search reaches, as a maze of its own.
    Folded(Fold),
    /// One fold in the gallery.
    Gallery(Fold),
}

impl Slot {
    /// What the slot shows while the Table holds `table`.
    pub(crate) fn face(self, table: Fold) -> Face {
        match self {
            Self::Side(side) => Face::Side(side),
            Self::Table => Face::Table(table),
            Self::Folded(fold) | Self::Gallery(fold) => Face::Table(fold),
        }
    }

    /// Whether the pane follows the zoom. The small mazes of single folds do not.
    pub(crate) fn zooms(self) -> bool {
        matches!(self, Self::Side(_) | Self::Table)
    }
}

/// What stands around the paper. Each has all that the ones before it have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Margins {
    Title,
    /// The numbers of the columns.
    Columns,
    /// The numbers of the rows.
    Rows,
    /// The brackets and the arrow that show what a fold does.
    Notes,
}

/// The characters that margins take on each side of the paper.
#[derive(Clone, Copy, Debug)]
struct Border {
    above: usize,
    below: usize,
    left: usize,
}

/// What a pane looks like, wherever it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) tiling: Tiling,
    pub(super) slot: Slot,
    pub(super) margins: Margins,
    /// A maze with only one pane needs no title.
    pub(super) has_title: bool,
}

impl Shape {
    pub(super) fn new(tiling: Tiling, slot: Slot, margins: Margins) -> Self {
        Self { tiling, slot, margins, has_title: tiling.kind == Kind::Sheet }
    }

    /// The least room for the paper and its margins.
    pub(super) fn size(self, scale: Scale) -> Point {
        let (canvas, Border { above, below, left }) = (self.tiling.canvas(scale), self.border());
        let width = match (self.slot, scale) {
            (Slot::Folded(fold), Scale::Full(width)) => {
                fold.span(self.tiling.cells.cols).len() * width
            }
            _ if self.has_title => canvas.x.max(LEAST_WIDTH),
            _ => canvas.x,
        };
        Point { x: left + width, y: above + canvas.y + below }
    }

    /// The largest scale at which the pane fits in `room`.
    pub(super) fn fit(self, room: Point) -> Scale {
        let Border { above, below, left } = self.border();
        self.tiling
            .fit(Point { x: room.x.saturating_sub(left), y: room.y.saturating_sub(above + below) })
    }

    pub(super) fn place(self, scale: Scale, outer: Rect) -> Pane {
        let Border { above, below, left } = self.border();
        let inner =
            cut_left(cut_bottom(cut_top(outer, above as u16).1, below as u16).0, left as u16).1;
        Pane {
            slot: self.slot,
            racer: 0,
            scale,
            margins: self.margins,
            has_title: self.has_title,
            outer,
            inner,
        }
    }

    fn border(self) -> Border {
        let has = |margins| usize::from(self.margins >= margins);
        let notes = has(Margins::Notes) * usize::from(self.tiling.kind == Kind::Sheet);
        let arrow = if self.slot == Slot::Table { notes } else { 0 };
        let digits = (self.tiling.cells.rows - 1).to_string().len();
        Border {
            above: usize::from(self.has_title) + has(Margins::Columns) + arrow,
            below: notes,
            left: has(Margins::Rows) * (digits + 1),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pane {
    pub(crate) slot: Slot,
    /// In a race, 0 for the first search and 1 for the second.
    pub(crate) racer: usize,
    pub(crate) scale: Scale,
    pub(crate) margins: Margins,
    pub(crate) has_title: bool,
    pub(crate) outer: Rect,
    /// The room for the paper, within the margins.
    pub(crate) inner: Rect,
}
