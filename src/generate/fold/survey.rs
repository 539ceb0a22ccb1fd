//! How many folds it takes to reach each zone of a sheet.
//!
//! A search over every state would take `cols` times as long, and this runs thousands of times for
//! one sheet. In return it takes folding again along the same crease to be free. So a count may be
//! too low but never too high, which is the safe side, and what it calls reachable is reachable.

use super::zones::{Zone, Zones};
use crate::generate::sets::Sets;
use crate::maze::{Cell, Edge, Flap, Fold, Maze, Pos};

/// The zones of a sheet, and how far each is from the start.
pub(super) struct Survey {
    pub(super) zones: Zones,
    /// For each zone, a number of folds that no route to it can do without.
    pub(super) folds: Vec<Option<usize>>,
}

/// A place where the walker can step between the front and a flap.
struct Contact {
    /// Contacts of one fold have the same number if the walker can get from one to the other.
    network: usize,
    front: Zone,
    back: Zone,
}

impl Survey {
    pub(super) fn of(sheet: &Maze) -> Self {
        let zones = Zones::of(sheet);
        let mut contacts = Vec::new();
        for edge in [Edge::Left, Edge::Right] {
            find_contacts(sheet, &zones, edge, &mut contacts);
        }
        let mut folds = vec![None; zones.areas.len()];
        if let Some(start) = zones.at(Cell::front(sheet.start())) {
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
        Self { zones, folds }
    }

    pub(super) fn folds_to(&self, cell: Cell) -> Option<usize> {
        self.folds[self.zones.at(cell)?]
    }

    /// The count of the farthest zone.
    pub(super) fn depth(&self) -> usize {
        self.folds.iter().flatten().copied().max().unwrap_or(0)
    }
}

/// Adds the contacts of every fold of one edge.
///
/// Each flap is the one before it and one more column, so its corridors are joined up as it grows.
fn find_contacts(sheet: &Maze, zones: &Zones, edge: Edge, contacts: &mut Vec<Contact>) {
    let (rows, width) = (sheet.rows(), sheet.cols());
    let mut corridors = Sets::new(rows * Flap::widest(width));
    let mut is_open = Vec::new();
    for flap in sheet.folds().filter_map(Fold::flap).filter(|flap| flap.edge == edge) {
        let covered = flap.covered(width);
        // The table columns of the flap at its crease and at its rim, and of the front beyond.
        let (crease, rim, beyond) = match edge {
            Edge::Left => (covered.start, covered.end - 1, covered.end),
            Edge::Right => (covered.end - 1, covered.start, covered.start - 1),
        };
        let zone_at = |row, col| zones.at(Fold::Over(flap).cell_at(Pos::new(row, col), width)?);
        for row in 0..rows {
            let index = is_open.len();
            is_open.push(zone_at(row, crease).is_some());
            for (exists, offset) in [(row > 0, 1), (index >= rows, rows)] {
                if exists && is_open[index] && is_open[index - offset] {
                    corridors.join(index - offset, index);
                }
            }
        }

        // The rim was the first column to be added, so the root of its corridors is a row.
        let first = contacts.len();
        let mut networks = Sets::new(rows + zones.areas.len());
        for row in 0..rows {
            if let Some(back) = zone_at(row, rim)
                && let Some(front) = zone_at(row, beyond)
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
