//! A sheet that keeps count of what a draft is judged by, so that no change has to go over all of it.

use std::collections::BTreeSet;

use super::regions::{Regions, exits};
use crate::maze::{Cell, Kind, Maze, Pos, Side, Size, SizeError};

pub(super) struct Paper {
    sheet: Maze,
    regions: Regions,
    /// How many open cells have more than two exits.
    junctions: usize,
    /// The open cells in the first and the last column of the back.
    open_rim: BTreeSet<Cell>,
}

impl Paper {
    /// A sheet with no open cell.
    pub(super) fn solid(size: Size) -> Result<Self, SizeError> {
        let mut sheet = Maze::blank(Kind::Sheet, size)?;
        for pos in size.positions() {
            sheet.set_solid(Cell::front(pos), true);
            sheet.set_solid(Cell::back(pos), true);
        }
        Ok(Self { sheet, regions: Regions::new(size), junctions: 0, open_rim: BTreeSet::new() })
    }

    pub(super) fn sheet(&self) -> &Maze {
        &self.sheet
    }

    pub(super) fn regions(&self) -> &Regions {
        &self.regions
    }

    pub(super) fn junctions(&self) -> usize {
        self.junctions
    }

    pub(super) fn open_rim(&self) -> impl Iterator<Item = Cell> {
        self.open_rim.iter().copied()
    }

    pub(super) fn set_start(&mut self, start: Pos) {
        self.sheet.set_start(start);
    }

    /// Opens a cell, which must not close a loop.
    pub(super) fn open(&mut self, cell: Cell) {
        if !self.sheet.is_solid(cell) {
            return;
        }
        self.sheet.set_solid(cell, false);
        self.junctions += self.junctions_that_need(cell);
        for neighbour in exits(&self.sheet, cell) {
            self.regions.connect(cell, neighbour);
        }
        if cell.side == Side::Back && [0, self.sheet.cols() - 1].contains(&cell.pos.col) {
            self.open_rim.insert(cell);
        }
    }

    pub(super) fn shut(&mut self, cell: Cell) {
        if self.sheet.is_solid(cell) {
            return;
        }
        self.open_rim.remove(&cell);
        for neighbour in exits(&self.sheet, cell) {
            self.regions.disconnect(cell, neighbour);
        }
        self.junctions -= self.junctions_that_need(cell);
        self.sheet.set_solid(cell, true);
    }

    /// How many junctions would be none if this open cell were shut.
    fn junctions_that_need(&self, cell: Cell) -> usize {
        let ways = |cell| exits(&self.sheet, cell).count();
        let beside = exits(&self.sheet, cell).filter(|&neighbour| ways(neighbour) == 3);
        usize::from(ways(cell) > 2) + beside.count()
    }
}
