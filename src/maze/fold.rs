//! What a folded sheet shows on the table.

use std::fmt;
use std::ops::Range;

use super::{Cell, Pos, Side, TablePos};

/// The edge of the sheet that a fold lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edge {
    /// The edge of the front's first column.
    Left,
    /// The edge of the front's last column.
    Right,
}

impl Edge {
    #[cfg(feature = "screen")]
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// The `columns` columns at one edge, which turn over together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flap {
    /// The edge that is lifted.
    pub edge: Edge,
    /// How many columns turn over.
    pub columns: u16,
}

impl Flap {
    /// The most columns that a flap can have and still leave the walker somewhere to stand.
    pub(crate) const fn widest(width: usize) -> usize {
        width.saturating_sub(1) / 2
    }

    /// The table columns that the flap leaves bare.
    pub(crate) fn lifted(self, width: usize) -> Range<usize> {
        self.band(0, width)
    }

    /// The table columns that the flap lands on.
    pub(crate) fn covered(self, width: usize) -> Range<usize> {
        self.band(1, width)
    }

    /// The columns of the back that the flap turns up.
    pub(crate) fn turned_up(self, width: usize) -> Range<usize> {
        let lifted = self.lifted(width);
        width - lifted.end..width - lifted.start
    }

    /// The columns in the middle of the back, which no flap turns up.
    #[cfg(feature = "screen")]
    pub(crate) const fn never_turned_up(width: usize) -> Range<usize> {
        Self::widest(width)..width - Self::widest(width)
    }

    /// How many table columns lie to the left of the crease.
    pub(crate) fn crease(self, width: usize) -> usize {
        match self.edge {
            Edge::Left => self.lifted(width).end,
            Edge::Right => self.lifted(width).start,
        }
    }

    /// The flap in words: "right 3 columns".
    #[cfg(feature = "screen")]
    pub(crate) fn describe(self) -> String {
        let edge = self.edge.name();
        match self.columns {
            1 => format!("{edge} column"),
            columns => format!("{edge} {columns} columns"),
        }
    }

    fn band(self, nth: usize, width: usize) -> Range<usize> {
        let columns = usize::from(self.columns);
        match self.edge {
            Edge::Left => nth * columns..(nth + 1) * columns,
            Edge::Right => width - (nth + 1) * columns..width - nth * columns,
        }
    }
}

impl fmt::Display for Flap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.edge {
            Edge::Left => 'L',
            Edge::Right => 'R',
        };
        write!(f, "{letter}{}", self.columns)
    }
}

/// How the paper lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fold {
    #[default]
    Flat,
    Over(Flap),
}

impl Fold {
    /// How many ways a sheet can lie, flat included.
    pub(crate) const fn count(width: usize) -> usize {
        1 + 2 * Flap::widest(width)
    }

    /// The fold at `index` in the order flat, `L1`, `L2` …, `R1`, `R2` ….
    pub(crate) fn nth(index: usize, width: usize) -> Self {
        let widest = Flap::widest(width);
        match index {
            0 => Self::Flat,
            _ if index <= widest => Self::Over(Flap { edge: Edge::Left, columns: index as u16 }),
            _ => Self::Over(Flap { edge: Edge::Right, columns: (index - widest) as u16 }),
        }
    }

    /// The inverse of [`Fold::nth`].
    pub(crate) fn index(self, width: usize) -> usize {
        match self {
            Self::Flat => 0,
            Self::Over(Flap { edge: Edge::Left, columns }) => usize::from(columns),
            Self::Over(Flap { edge: Edge::Right, columns }) => {
                Flap::widest(width) + usize::from(columns)
            }
        }
    }

    pub(crate) const fn flap(self) -> Option<Flap> {
        match self {
            Self::Flat => None,
            Self::Over(flap) => Some(flap),
        }
    }

    /// The table columns that hold paper.
    pub(crate) fn span(self, width: usize) -> Range<usize> {
        match self {
            Self::Flat => 0..width,
            Self::Over(flap) if flap.edge == Edge::Left => flap.crease(width)..width,
            Self::Over(flap) => 0..flap.crease(width),
        }
    }

    /// The table columns that show the front: neither lifted nor covered.
    pub(crate) fn uncovered(self, width: usize) -> Range<usize> {
        match self {
            Self::Flat => 0..width,
            Self::Over(flap) if flap.edge == Edge::Left => flap.covered(width).end..width,
            Self::Over(flap) => 0..flap.covered(width).start,
        }
    }

    /// The cell that faces up at a place on the table, unless the table is bare there.
    pub(crate) fn cell_at(self, pos: TablePos, width: usize) -> Option<Cell> {
        if self.uncovered(width).contains(&pos.col) {
            return Some(Cell::front(pos.on_front()));
        }
        let flap = self.flap()?;
        let covered = flap.covered(width);
        covered.contains(&pos.col).then(|| {
            Cell::back(Pos::new(pos.row, flap.turned_up(width).start + pos.col - covered.start))
        })
    }

    /// Where `cell` lies on the table, if it faces up. The inverse of [`Fold::cell_at`].
    pub(crate) fn place_of(self, cell: Cell, width: usize) -> Option<TablePos> {
        let Pos { row, col } = cell.pos;
        if cell.side == Side::Front {
            return self.uncovered(width).contains(&col).then_some(TablePos::of_front(cell.pos));
        }
        let flap = self.flap()?;
        let turned_up = flap.turned_up(width);
        turned_up
            .contains(&col)
            .then(|| TablePos::new(row, flap.covered(width).start + col - turned_up.start))
    }
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flat => f.write_str("flat"),
            Self::Over(flap) => flap.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(fold: Fold, width: usize) -> String {
        let name = |col| match fold.cell_at(TablePos::new(0, col), width) {
            Some(Cell { side: Side::Front, pos }) => format!("F{}", pos.col),
            Some(Cell { side: Side::Back, pos }) => format!("B{}", pos.col),
            None => "--".to_owned(),
        };
        (0..width).map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_flap_shows_the_back_in_its_true_place() {
        let over = |edge| Fold::Over(Flap { edge, columns: 3 });
        assert_eq!(table(over(Edge::Left), 8), "-- -- -- B5 B6 B7 F6 F7");
        assert_eq!(table(over(Edge::Right), 8), "F0 F1 B0 B1 B2 -- -- --");
    }

    #[test]
    fn places_and_indices_invert() {
        for width in 1..10 {
            for index in 0..=2 * Flap::widest(width) {
                let fold = Fold::nth(index, width);
                assert_eq!(fold.index(width), index);
                for pos in fold.span(width).map(|col| TablePos::new(0, col)) {
                    assert_eq!(fold.place_of(fold.cell_at(pos, width).unwrap(), width), Some(pos));
                }
            }
        }
    }
}
