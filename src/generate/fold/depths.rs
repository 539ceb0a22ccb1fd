//! How many folds it takes to reach each region of a sheet.
//!
//! This runs thousands of times for one sheet, so it searches over regions: a search over states
//! would take `cols` times as long. It does not count a second fold along the same crease. So a
//! depth may be too low but never too high, and a sheet needs at least the folds that it promises.

use super::regions::{Region, Regions};
use crate::generate::union_find::UnionFind;
use crate::maze::{Cell, Edge, Flap, Fold, Maze, TablePos};

/// The regions of a sheet, and their depths: how many folds each is from the start.
pub(super) struct Depths {
    pub(super) regions: Regions,
    /// For each region, a lower bound on the folds of any route to it.
    pub(super) folds: Vec<Option<usize>>,
}

/// A place where the walker can step between the front and a flap.
struct Contact {
    /// Contacts of one fold have the same number if the walker can get from one to the other.
    network: usize,
    front: Region,
    back: Region,
}

impl Depths {
    pub(super) fn of(sheet: &Maze) -> Self {
        let regions = Regions::of(sheet);
        let mut contacts = Vec::new();
        for edge in [Edge::Left, Edge::Right] {
            find_contacts(sheet, &regions, edge, &mut contacts);
        }
        let mut folds = vec![None; regions.areas.len()];
        if let Some(start) = regions.at(Cell::front(sheet.start())) {
            folds[start] = Some(0);
        }
        let mut entered = vec![false; contacts.len()];
        for done in 0.. {
            for contact in &contacts {
                entered[contact.network] |= folds[contact.front] == Some(done);
            }
            let waiting = contacts.len();
            for contact in contacts.extract_if(.., |contact| entered[contact.network]) {
                folds[contact.front].get_or_insert(done + 1);
                folds[contact.back].get_or_insert(done + 1);
            }
            if contacts.len() == waiting {
                break;
            }
        }
        Self { regions, folds }
    }

    pub(super) fn folds_to(&self, cell: Cell) -> Option<usize> {
        self.folds[self.regions.at(cell)?]
    }

    /// The folds that the deepest region needs.
    pub(super) fn max(&self) -> usize {
        self.folds.iter().flatten().copied().max().unwrap_or(0)
    }
}

/// Adds the contacts of every fold of one edge.
///
/// Each flap is the one before it and one more column, so its corridors are joined up as it grows.
fn find_contacts(sheet: &Maze, regions: &Regions, edge: Edge, contacts: &mut Vec<Contact>) {
    let (rows, width) = (sheet.rows(), sheet.cols());
    let mut corridors = UnionFind::new(rows * Flap::widest(width));
    let mut is_open = Vec::new();
    for flap in sheet.folds().filter_map(Fold::flap).filter(|flap| flap.edge == edge) {
        let covered = flap.covered(width);
        // The table columns of the flap at its crease and at its rim, and of the front beyond.
        let (crease, rim, beyond) = match edge {
            Edge::Left => (covered.start, covered.end - 1, covered.end),
            Edge::Right => (covered.end - 1, covered.start, covered.start - 1),
        };
        let region_at =
            |row, col| regions.at(Fold::Over(flap).cell_at(TablePos::new(row, col), width)?);
        for row in 0..rows {
            let index = is_open.len();
            is_open.push(region_at(row, crease).is_some());
            for (exists, offset) in [(row > 0, 1), (index >= rows, rows)] {
                if exists && is_open[index] && is_open[index - offset] {
                    corridors.join(index - offset, index);
                }
            }
        }

        // The rim's cells have the lowest indices, so a corridor that touches the rim has a root below
        // `rows`. That leaves the numbers from `rows` on for the regions.
        let first = contacts.len();
        let mut networks = UnionFind::new(rows + regions.areas.len());
        for row in 0..rows {
            if let Some(back) = region_at(row, rim)
                && let Some(front) = region_at(row, beyond)
            {
                networks.join(corridors.root(row), rows + front);
                contacts.push(Contact { network: 0, front, back });
            }
        }
        let mut numbers = vec![None; rows];
        for (index, contact) in contacts.iter_mut().enumerate().skip(first) {
            contact.network = *numbers[networks.root(rows + contact.front)].get_or_insert(index);
        }
    }
}
