//! Ground on which some cells cost more than others.

use super::{Cell, Kind, Maze};

/// What each cell of a maze costs to step onto.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Terrain {
    /// The costs by [`Cell::index`]. If all are 1 the list is empty, so that equal mazes compare equal.
    costs: Vec<u16>,
    /// The highest cost in the list, and how many cells have it.
    highest: u16,
    cells_at_highest: usize,
}

impl Terrain {
    fn new(costs: Vec<u16>) -> Self {
        let highest = costs.iter().copied().max().unwrap_or(1);
        if highest == 1 {
            return Self::default();
        }
        let cells_at_highest = costs.iter().filter(|&&cost| cost == highest).count();
        Self { costs, highest, cells_at_highest }
    }

    #[inline]
    pub(super) fn cost(&self, index: usize) -> u16 {
        self.costs.get(index).copied().unwrap_or(1)
    }

    /// Prices one of so many `cells`.
    #[inline]
    pub(super) fn set(&mut self, index: usize, cost: u16, cells: usize) {
        let old = self.cost(index);
        if cost == old {
            return;
        }
        self.costs.resize(cells, 1);
        self.costs[index] = cost;
        if cost > self.highest {
            (self.highest, self.cells_at_highest) = (cost, 1);
        } else if cost == self.highest {
            self.cells_at_highest += 1;
        } else if old == self.highest {
            self.cells_at_highest -= 1;
            if self.cells_at_highest == 0 {
                *self = Self::new(std::mem::take(&mut self.costs));
            }
        }
    }
}

impl Maze {
    /// No cell costs more than this.
    pub const MAX_COST: u16 = 9_999;

    /// What it costs to step onto `cell`, from 1 to [`Maze::MAX_COST`]. A solid cell costs 1, and
    /// the penalty comes on top of that.
    ///
    /// # Panics
    ///
    /// If the maze has no such cell.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u16 {
        self.assert_has(cell);
        self.terrain.cost(cell.index(self.size()))
    }

    /// Whether any cell costs more than 1.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        !self.terrain.costs.is_empty()
    }

    /// The cost of the dearest cell.
    pub(crate) fn highest_cost(&self) -> u16 {
        self.terrain.highest.max(1)
    }

    /// The cost of every cell by [`Cell::index`], or nothing if the maze has no terrain.
    pub(crate) fn all_costs(&self) -> &[u16] {
        &self.terrain.costs
    }

    /// Prices a cell of a sheet or a grid. A solid cell stays at 1.
    #[cfg(feature = "screen")]
    pub(crate) fn set_cost(&mut self, cell: Cell, cost: u16) {
        debug_assert!(self.kind() != Kind::Walls && (1..=Self::MAX_COST).contains(&cost));
        if !self.is_solid(cell) {
            self.terrain.set(cell.index(self.size()), cost, self.all_entrances().len());
        }
    }

    /// Prices every cell of a sheet or a grid, in the order of [`Maze::cells`]. A solid cell stays
    /// at 1, whatever is given for it.
    pub(crate) fn set_costs(&mut self, mut costs: Vec<u16>) {
        assert_eq!(costs.len(), self.all_entrances().len(), "each cell needs one cost");
        for (cost, &entrances) in costs.iter_mut().zip(self.all_entrances()) {
            *cost = if entrances == 0 { *cost } else { 1 };
        }
        debug_assert_ne!(self.kind(), Kind::Walls);
        debug_assert!(costs.iter().all(|cost| (1..=Self::MAX_COST).contains(cost)));
        self.terrain = Terrain::new(costs);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Pos, Size};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_maze_is_the_same_however_it_came_by_its_costs(
            edits in prop::collection::vec((0..3_usize, 0..4_u16), 0..12),
        ) {
            let blank = Maze::blank(Kind::Grid, Size::new(1, 3)).unwrap();
            let (mut edited, mut priced_at_once, mut costs) = (blank.clone(), blank, vec![1; 3]);
            for (col, cost) in edits {
                // A cost of 0 stands for a wall.
                let cell = Cell::front(Pos::new(0, col));
                edited.set_solid(cell, cost == 0);
                priced_at_once.set_solid(cell, cost == 0);
                costs[col] = if cost == 0 { 7 } else { cost };
                edited.set_cost(cell, costs[col]);
            }
            priced_at_once.set_costs(costs);
            prop_assert_eq!(&edited, &priced_at_once);
            let highest = edited.cells().map(|cell| edited.cost(cell)).max().unwrap();
            prop_assert!(highest < 7);
            prop_assert_eq!((edited.highest_cost(), edited.has_terrain()), (highest, highest > 1));
        }
    }
}
