//! The connected parts of each side of a sheet.

use crate::generate::union_find::UnionFind;
use crate::maze::{Cell, Dir, Maze, Pos, Side, Size};

/// A connected set of open cells on one side, numbered from 0.
pub(super) type Region = usize;

const SOLID: u32 = u32::MAX;

/// The regions of both sides.
pub(super) struct Regions {
    size: Size,
    /// For each cell, front then back, its run: the open cells side by side with it in its row.
    run_of_cell: Vec<u32>,
    region_of_run: Vec<Region>,
    /// The number of cells in each region.
    pub(super) areas: Vec<usize>,
}

impl Regions {
    pub(super) fn of(sheet: &Maze) -> Self {
        let size = sheet.size();
        let mut run_of_cell = Vec::with_capacity(2 * size.area());
        let mut lengths = Vec::new();
        for side in [Side::Front, Side::Back] {
            for row in 0..size.rows {
                let mut runs = lengths.len();
                lengths.resize(runs + size.cols, 0);
                let mut was_open = false;
                run_of_cell.extend((0..size.cols).map(|col| {
                    let is_open = !sheet.is_solid(Cell { side, pos: Pos::new(row, col) });
                    runs += usize::from(was_open & !is_open);
                    lengths[runs] += usize::from(is_open);
                    was_open = is_open;
                    if is_open { runs as u32 } else { SOLID }
                }));
                lengths.truncate(runs + usize::from(was_open));
            }
        }
        let mut joined = UnionFind::new(lengths.len());
        for side in run_of_cell.chunks(size.area()) {
            for (&above, &below) in side.iter().zip(&side[size.cols..]) {
                if above.max(below) != SOLID {
                    joined.join(above as usize, below as usize);
                }
            }
        }
        let (mut region_of_run, mut areas) = (Vec::with_capacity(lengths.len()), Vec::new());
        for (run, length) in lengths.into_iter().enumerate() {
            // A root is the least of its set, so it has come before the others.
            let region = region_of_run.get(joined.root(run)).copied().unwrap_or(areas.len());
            areas.resize(areas.len().max(region + 1), 0);
            areas[region] += length;
            region_of_run.push(region);
        }
        Self { size, run_of_cell, region_of_run, areas }
    }

    /// The region of an open cell.
    pub(super) fn at(&self, cell: Cell) -> Option<Region> {
        let run = self.run_of_cell[cell.index(self.size)];
        self.region_of_run.get(run as usize).copied()
    }
}

/// The open cells beside `cell`.
pub(super) fn exits(sheet: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let beside = Dir::ALL.into_iter().filter_map(move |dir| sheet.size().neighbour(cell.pos, dir));
    beside.map(move |pos| Cell { pos, ..cell }).filter(|&next| !sheet.is_solid(next))
}

/// Whether the regions of both rooms hold at least `area` cells. They must have no loops.
pub(super) fn both_have_area(sheet: &Maze, rooms: [Cell; 2], area: usize) -> bool {
    // Both are walked in turns: most cuts leave one tiny region, and then the count ends early.
    let mut walks = rooms.map(|room| vec![(room, room)]);
    (0..area).all(|_| {
        walks.iter_mut().all(|walk| {
            let Some((cell, came_from)) = walk.pop() else { return false };
            walk.extend(
                exits(sheet, cell).filter(|&next| next != came_from).map(|next| (next, cell)),
            );
            true
        })
    })
}
