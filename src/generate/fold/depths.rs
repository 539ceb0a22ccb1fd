//! How many folds it takes to reach each region of a sheet.
//!
//! This runs thousands of times for one sheet, so it searches over regions: a search over states
//! would take `cols` times as long. It does not count a second fold along the same crease. So a
//! depth may be too low but never too high, and a sheet needs at least the folds that it promises.

use std::collections::BTreeMap;
use std::mem;

use super::paper::Paper;
use super::regions::{Region, exits};
use crate::generate::union_find::UnionFind;
use crate::maze::{Cell, Edge, Flap, Fold, Maze, Pos};

/// For each region that can be reached, a lower bound on the folds of any route to it.
pub(super) type Depths = BTreeMap<Region, usize>;

/// A place where the walker can step between the front and a flap.
struct Contact {
    /// Contacts of one fold have the same number if the walker can get from one to the other.
    network: usize,
    front: Region,
    back: Region,
}

pub(super) fn depths(paper: &Paper) -> Depths {
    let mut contacts = Vec::new();
    for edge in [Edge::Left, Edge::Right] {
        find_contacts(paper, edge, &mut contacts);
    }
    let mut depths = Depths::from([(paper.regions().at(Cell::front(paper.sheet().start())), 0)]);
    let mut entered = vec![false; contacts.len()];
    for done in 0.. {
        for contact in &contacts {
            entered[contact.network] |= depths.get(&contact.front) == Some(&done);
        }
        let waiting = contacts.len();
        for contact in contacts.extract_if(.., |contact| entered[contact.network]) {
            depths.entry(contact.front).or_insert(done + 1);
            depths.entry(contact.back).or_insert(done + 1);
        }
        if contacts.len() == waiting {
            break;
        }
    }
    depths
}

/// Adds the contacts of every fold of one edge.
fn find_contacts(paper: &Paper, edge: Edge, contacts: &mut Vec<Contact>) {
    let (sheet, regions) = (paper.sheet(), paper.regions());
    // The back is numbered as it looks once turned over, so the left edge is its last column.
    let rim = if edge == Edge::Left { sheet.cols() - 1 } else { 0 };
    let doors: Vec<Cell> = paper.open_rim().filter(|cell| cell.pos.col == rim).collect();
    let behind_doors: Vec<Region> = doors.iter().map(|&door| regions.at(door)).collect();
    let mut corridors = Corridors::new(sheet, &doors);

    for flap in sheet.folds().filter_map(Fold::flap).filter(|flap| flap.edge == edge) {
        corridors.extend_over(sheet, flap);
        // The column of the front that lies next to the flap's rim.
        let covered = flap.covered(sheet.cols());
        let beyond = if edge == Edge::Left { covered.end } else { covered.start - 1 };

        // Corridors of the flap are one network if their doors open onto the same region.
        let first = contacts.len();
        let mut networks = UnionFind::new(doors.len());
        let mut corridor_at = BTreeMap::new();
        for (number, door) in doors.iter().enumerate() {
            let outside = Cell::front(Pos::new(door.pos.row, beyond));
            if !sheet.is_solid(outside) {
                let (front, corridor) = (regions.at(outside), corridors.doors.root(number));
                networks.join(corridor, *corridor_at.entry(front).or_insert(corridor));
                contacts.push(Contact { network: 0, front, back: behind_doors[number] });
            }
        }
        let mut numbers = vec![None; doors.len()];
        for (index, contact) in contacts.iter_mut().enumerate().skip(first) {
            let network = networks.root(corridor_at[&contact.front]);
            contact.network = *numbers[network].get_or_insert(index);
        }
    }
}

/// A flood fill of the back from the doors in one edge, which goes only as far as a flap reaches.
struct Corridors {
    /// Which doors are joined by a corridor within the flap.
    doors: UnionFind,
    /// For each place on the back, the number of the door whose flood got there first.
    flooded_by: Vec<u32>,
    /// The cells just past the crease that the floods have come to, each with its door.
    frontier: Vec<(Cell, usize)>,
}

impl Corridors {
    const DRY: u32 = u32::MAX;

    fn new(sheet: &Maze, doors: &[Cell]) -> Self {
        Self {
            doors: UnionFind::new(doors.len()),
            flooded_by: vec![Self::DRY; sheet.size().area()],
            frontier: doors.iter().copied().zip(0..).collect(),
        }
    }

    /// Carries the floods on over a flap that is wider than the last.
    fn extend_over(&mut self, sheet: &Maze, flap: Flap) {
        let columns = flap.turned_up(sheet.cols());
        let mut stack = mem::take(&mut self.frontier);
        while let Some((cell, door)) = stack.pop() {
            let first = &mut self.flooded_by[sheet.size().index(cell.pos)];
            if !columns.contains(&cell.pos.col) {
                self.frontier.push((cell, door));
            } else if *first == Self::DRY {
                *first = door as u32;
                stack.extend(exits(sheet, cell).map(|next| (next, door)));
            } else {
                self.doors.join(*first as usize, door);
            }
        }
    }
}
