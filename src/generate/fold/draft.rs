//! An unfinished sheet: rooms on a lattice, and gates between them that are open or shut.
//!
//! Rooms are always open and the corners between them never are, so whatever the gates do, the
//! sheet is made of corridors one cell wide.

use super::paper::Paper;
use crate::generate::random::Random;
use crate::generate::walls::inner_walls;
use crate::generate::{Algorithm, GenerateError};
use crate::maze::{Cell, Dir, Pos, Side, Size};
use crate::progress::{Cancelled, Monitor};

/// From this many rows on, the back gets walls along its left and right edges. Without them every
/// second row would lead onto a flap, and no region would be many folds away.
const ROWS_THAT_NEED_A_BORDER: usize = 12;

/// The cells between two neighbouring rooms, or between a room and the edge of the paper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    side: Side,
    first: Pos,
    last: Pos,
}

impl Gate {
    /// A gate is one cell or two, so this may give the same cell twice.
    fn cells(self) -> impl Iterator<Item = Cell> {
        [self.first, self.last].into_iter().map(move |pos| Cell { side: self.side, pos })
    }
}

/// A gate, and the rooms on either side of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passage {
    pub(super) gate: Gate,
    pub(super) rooms: [Cell; 2],
}

/// The rows and the columns of one side on which rooms lie.
struct Lattice {
    side: Side,
    rows: Vec<usize>,
    cols: Vec<usize>,
}

impl Lattice {
    fn size(&self) -> Size {
        Size::new(self.rows.len(), self.cols.len())
    }

    fn room(&self, square: Pos) -> Cell {
        Cell { side: self.side, pos: Pos::new(self.rows[square.row], self.cols[square.col]) }
    }

    fn rooms(&self) -> impl Iterator<Item = Cell> {
        self.size().positions().map(|square| self.room(square))
    }

    /// The passage to the east or to the south of a room that has a neighbour there.
    fn passage(&self, square: Pos, dir: Dir) -> Passage {
        let (down, right) = (usize::from(dir == Dir::South), usize::from(dir == Dir::East));
        let (from, to) =
            (self.room(square), self.room(Pos::new(square.row + down, square.col + right)));
        let first = Pos::new(from.pos.row + down, from.pos.col + right);
        let last = Pos::new(to.pos.row - down, to.pos.col - right);
        Passage { gate: Gate { side: self.side, first, last }, rooms: [from, to] }
    }

    fn any_square(&self, random: &mut Random) -> Pos {
        Pos::new(random.below(self.rows.len()), random.below(self.cols.len()))
    }
}

/// Every second number from `first` to `last`. If they are an odd distance apart, one gap is 3.
fn lines(first: usize, last: usize, random: &mut Random) -> Vec<usize> {
    let (gaps, slack) = ((last - first) / 2, (last - first) % 2);
    let wide_gap = random.below(gaps.max(1));
    (0..=gaps).map(|line| first + 2 * line + if line > wide_gap { slack } else { 0 }).collect()
}

/// A sheet, and the gates by which it can be changed.
pub(super) struct Draft {
    pub(super) paper: Paper,
    lattices: [Lattice; 2],
    /// The gates in the back's border. Only by its outer edge can the walker enter a flap.
    doors: Vec<Gate>,
}

impl Draft {
    /// A sheet with one connected maze on each side. It must be at least three columns wide.
    pub(super) fn new(
        size: Size,
        random: &mut Random,
        monitor: &impl Monitor<Stop = Cancelled>,
    ) -> Result<Self, GenerateError> {
        let mut paper = Paper::solid(size)?;
        let last = size.last();
        let [left, right] = [(); 2].map(|()| {
            size.cols >= 5 && (size.rows >= ROWS_THAT_NEED_A_BORDER || random.chance(1, 2))
        });
        // Both sides have the same rows, so that corridors meet across the edge of a flap.
        let rows = lines(0, last.row, random);
        let door_cols = [left.then_some(0), right.then_some(last.col)].into_iter().flatten();
        let doors = door_cols.flat_map(|col| rows.iter().map(move |&row| Pos::new(row, col)));
        let doors = doors.map(|pos| Gate { side: Side::Back, first: pos, last: pos }).collect();
        let front =
            Lattice { side: Side::Front, rows: rows.clone(), cols: lines(0, last.col, random) };
        let cols = lines(usize::from(left), last.col - usize::from(right), random);
        let back = Lattice { side: Side::Back, rows, cols };

        for lattice in [&front, &back] {
            let tree = Algorithm::Kruskal.carve(lattice.size(), random, monitor)?;
            let open = inner_walls(lattice.size()).filter(|&(pos, dir)| !tree.has_line(pos, dir));
            let gates = open.flat_map(|(square, dir)| lattice.passage(square, dir).gate.cells());
            for cell in lattice.rooms().chain(gates) {
                paper.open(cell);
            }
        }
        let mut draft = Self { paper, lattices: [front, back], doors };
        draft.move_start(random);
        Ok(draft)
    }

    pub(super) fn is_open(&self, gate: Gate) -> bool {
        gate.cells().all(|cell| !self.paper.sheet().is_solid(cell))
    }

    pub(super) fn toggle(&mut self, gate: Gate) {
        let change = if self.is_open(gate) { Paper::shut } else { Paper::open };
        gate.cells().for_each(|cell| change(&mut self.paper, cell));
    }

    /// Whether shutting an open passage would leave at least `area` cells on either side of it.
    pub(super) fn leaves_area(&self, passage: Passage, area: usize) -> bool {
        let mut sides = passage.rooms.into_iter().zip(passage.gate.cells());
        sides.all(|(room, gate)| self.paper.regions().area_apart_from(room, gate) >= area)
    }

    pub(super) fn move_start(&mut self, random: &mut Random) {
        let [front, _] = &self.lattices;
        self.paper.set_start(front.room(front.any_square(random)).pos);
    }

    /// A random door, and often one near it: a short way through the back suits few creases.
    pub(super) fn any_doors(&self, random: &mut Random) -> Vec<Gate> {
        let first = random.below(self.doors.len().max(1));
        let second = random.chance(2, 3).then(|| first + 1 + random.below(3));
        [first]
            .into_iter()
            .chain(second)
            .filter_map(|index| self.doors.get(index).copied())
            .collect()
    }

    /// A random passage of one side, or none if the draw fell on the edge of the paper.
    pub(super) fn any_passage(&self, side: Side, random: &mut Random) -> Option<Passage> {
        let lattice = &self.lattices[side as usize];
        let (square, dir) = (lattice.any_square(random), random.pick(&[Dir::East, Dir::South])?);
        lattice.size().neighbour(square, dir).map(|_| lattice.passage(square, dir))
    }
}
