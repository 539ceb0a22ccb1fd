//! The connected parts of each side of a sheet, kept up to date as cells are opened and shut.
//!
//! A draft has no loops, so each region is a tree. It is stored as its Euler tour: the cyclic
//! sequence of steps that walks every corridor once in each direction, with each cell listed once
//! on the way. Opening a passage splices two tours, and shutting one cuts a tour in two. Both take
//! logarithmic time, which matters because a larger sheet also takes more changes.

use super::sequences::{Item, Sequence, Sequences};
use crate::maze::{Cell, Dir, Maze, Size};

/// A connected set of open cells on one side. The number holds until the sheet is next changed.
pub(super) type Region = Sequence;

/// A tour can hold a cell itself, and the step from it in each direction.
const ITEMS_OF_A_CELL: usize = 1 + Dir::ALL.len();

pub(super) struct Regions {
    size: Size,
    tours: Sequences,
}

impl Regions {
    /// Every cell of both sides as a region of its own.
    pub(super) fn new(size: Size) -> Self {
        Self { size, tours: Sequences::new(2 * size.area() * ITEMS_OF_A_CELL) }
    }

    /// The region of an open cell.
    pub(super) fn at(&self, cell: Cell) -> Region {
        self.tours.sequence_of(self.item(cell))
    }

    pub(super) fn area(&self, region: Region) -> usize {
        cells_in_tour(self.tours.len(region))
    }

    /// The area that the region of `cell` would have if it were parted from its `neighbour`.
    pub(super) fn area_apart_from(&self, cell: Cell, neighbour: Cell) -> usize {
        let leaving = self.tours.position(self.step(cell, neighbour));
        let returning = self.tours.position(self.step(neighbour, cell));
        let between = cells_in_tour(leaving.abs_diff(returning) - 1);
        if returning < leaving { between } else { self.area(self.at(cell)) - between }
    }

    /// Makes one region of those of two neighbouring cells.
    pub(super) fn connect(&mut self, a: Cell, b: Cell) {
        debug_assert_ne!(self.at(a), self.at(b), "a loop");
        let there = self.tour_ending_in(a, self.step(a, b));
        let back = self.tour_ending_in(b, self.step(b, a));
        self.tours.join(there, back);
    }

    /// Parts two neighbouring cells that are connected.
    pub(super) fn disconnect(&mut self, a: Cell, b: Cell) {
        let (before, after) = self.tours.cut_out(self.step(a, b));
        // Turned like this, the tour is that of `b`'s part, the step back, and that of `a`'s part.
        self.tours.join(after, before);
        self.tours.cut_out(self.step(b, a));
    }

    /// Turns the tour of `cell` so that it ends there, and adds a `step` away from the cell.
    fn tour_ending_in(&mut self, cell: Cell, step: Item) -> Sequence {
        let item = self.item(cell);
        let (before, after) = self.tours.cut_out(item);
        let turned = self.tours.join(after, before);
        let ending = self.tours.join(item, step);
        self.tours.join(turned, ending)
    }

    fn item(&self, cell: Cell) -> Item {
        (1 + cell.index(self.size) * ITEMS_OF_A_CELL) as Item
    }

    fn step(&self, from: Cell, to: Cell) -> Item {
        let is_level = from.pos.row == to.pos.row;
        self.item(from) + 1 + 2 * Item::from(is_level) + Item::from(from < to)
    }
}

/// A tree of n cells has n − 1 passages, so its tour has n + 2(n − 1) items.
fn cells_in_tour(items: usize) -> usize {
    items.div_ceil(3)
}

/// The open cells beside `cell`.
pub(super) fn exits(sheet: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let beside = Dir::ALL.into_iter().filter_map(move |dir| sheet.size().neighbour(cell.pos, dir));
    beside.map(move |pos| Cell { pos, ..cell }).filter(|&next| !sheet.is_solid(next))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::generate::Random;
    use crate::maze::Pos;

    /// The cells that `passages` connect with `cell`.
    fn flood(passages: &BTreeSet<[Cell; 2]>, cell: Cell) -> BTreeSet<Cell> {
        let mut found = BTreeSet::from([cell]);
        while let Some(passage) =
            passages.iter().find(|[a, b]| found.contains(a) != found.contains(b))
        {
            found.extend(passage);
        }
        found
    }

    #[test]
    fn regions_and_areas_are_those_of_a_flood_fill_after_any_changes() {
        let (size, random) = (Size::new(5, 6), &mut Random::new(1));
        let (mut regions, mut passages) = (Regions::new(size), BTreeSet::new());
        for _ in 0..2000 {
            let pos = Pos::new(random.below(size.rows), random.below(size.cols));
            let dir = random.pick(&[Dir::East, Dir::South]).unwrap();
            let Some(beside) = size.neighbour(pos, dir) else { continue };
            let [a, b] = [pos, beside].map(Cell::back);
            if passages.remove(&[a, b]) {
                assert_eq!(regions.area_apart_from(a, b), flood(&passages, a).len());
                assert_eq!(regions.area_apart_from(b, a), flood(&passages, b).len());
                regions.disconnect(a, b);
            } else if regions.at(a) != regions.at(b) {
                passages.insert([a, b]);
                regions.connect(a, b);
            }
            let region = flood(&passages, a);
            assert_eq!(regions.area(regions.at(a)), region.len());
            for cell in size.positions().map(Cell::back) {
                assert_eq!(regions.at(cell) == regions.at(a), region.contains(&cell));
            }
        }
    }
}
