//! The ways of looking at the paper.

use super::{Cell, Flap, Fold, Pos, Side, TablePos};

/// What a pane or a picture looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    /// One side as it is drawn.
    Side(Side),
    /// The paper as it lies in some fold.
    Table(Fold),
}

impl Face {
    pub(crate) fn fold(self) -> Option<Fold> {
        match self {
            Self::Side(_) => None,
            Self::Table(fold) => Some(fold),
        }
    }

    pub(crate) fn cell_at(self, pos: Pos, width: usize) -> Option<Cell> {
        match self {
            Self::Side(side) => Some(Cell { side, pos }),
            Self::Table(fold) => fold.cell_at(TablePos::of_front(pos), width),
        }
    }

    pub(crate) fn place_of(self, cell: Cell, width: usize) -> Option<Pos> {
        match self {
            Self::Side(side) => (cell.side == side).then_some(cell.pos),
            Self::Table(fold) => fold.place_of(cell, width).map(TablePos::on_front),
        }
    }

    /// Where the spot of paper that holds `cell` lies, whichever of its sides shows.
    pub(crate) fn spot_of(self, cell: Cell, width: usize) -> Option<Pos> {
        self.place_of(cell, width).or_else(|| self.place_of(cell.behind(width), width))
    }

    /// What shows over `cell`, wherever in the pile of paper that lies.
    pub(crate) fn above(self, cell: Cell, width: usize) -> Pos {
        let on_front = if cell.side == Side::Front { cell } else { cell.behind(width) };
        // Only paper that the flap covers has no side up, and it lies where it lay flat.
        self.spot_of(cell, width).unwrap_or(on_front.pos)
    }

    /// How many columns of this face lie to the left of a flap's crease.
    pub(crate) fn crease(self, flap: Flap, width: usize) -> usize {
        match self {
            Self::Side(Side::Back) => width - flap.crease(width),
            Self::Side(Side::Front) | Self::Table(_) => flap.crease(width),
        }
    }
}
