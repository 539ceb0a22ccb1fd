//! Every state of a maze as one byte in a flat array, laid out for the search's inner loop.
//!
//! Each fold has a plane of its own. A blank column and a blank row lie between rows and planes,
//! and count as settled, so a walk is an addition with no test for the border.

use super::SearchError;
use super::error::with_capacity;
use crate::maze::{Dir, Fold, Maze, Move, Side, State, TablePos};

/// A state's place on the board.
pub(super) type Id = u32;

/// The search has reached the state, or the walker cannot be there.
pub(super) const SETTLED: u8 = 0x80;
/// The walker stands on an end.
pub(super) const END: u8 = 0x40;
/// The paper is folded and the walker stands on the front.
pub(super) const UNFOLDS: u8 = 0x20;
/// The state's walled entrances until it is settled.
const DETAIL: u8 = 0x0f;
/// Where a settled state keeps its [`Arrival`] and its [`Origin`].
const ARRIVAL: u8 = 0x07;
pub(super) const ORIGIN: u8 = 0x18;

/// Where the way to a state begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Start,
    /// The backward half of a bidirectional search took the state. Its cost is that *to* the end.
    End,
    /// A log names the state, though no way from the start had led there.
    Nowhere,
}

impl Origin {
    #[inline(always)]
    pub(super) const fn bits(self) -> u8 {
        (self as u8) << ORIGIN.trailing_zeros()
    }

    #[inline(always)]
    pub(super) const fn of(byte: u8) -> Self {
        match (byte & ORIGIN) >> ORIGIN.trailing_zeros() {
            0 => Self::Start,
            1 => Self::End,
            _ => Self::Nowhere,
        }
    }
}

/// The kind of move by which the search first came to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    Walk(Dir),
    Fold,
    Unfold,
    Start,
}

impl Arrival {
    const fn code(self) -> u8 {
        match self {
            Self::Walk(dir) => dir as u8,
            Self::Fold => 4,
            Self::Unfold => 5,
            Self::Start => 6,
        }
    }

    /// The bits that settling a state sets.
    #[inline(always)]
    pub(super) const fn mark(self, origin: Origin) -> u8 {
        SETTLED | origin.bits() | self.code()
    }

    pub(super) const fn of(byte: u8) -> Self {
        match byte & ARRIVAL {
            code @ 0..4 => Self::Walk(Dir::ALL[code as usize]),
            4 => Self::Fold,
            5 => Self::Unfold,
            _ => Self::Start,
        }
    }
}

/// What one kind of move makes of each byte that it can meet.
///
/// Looking that up takes half the instructions of working it out.
pub(super) struct Entry([u8; 256]);

impl Entry {
    pub(super) const START: Self = Self::new(Arrival::Start, 0);
    pub(super) const FOLD: Self = Self::new(Arrival::Fold, 0);
    pub(super) const UNFOLD: Self = Self::new(Arrival::Unfold, 0);
    /// A walk in each of [`Dir::ALL`] that stops at a wall.
    pub(super) const STEPS: [Self; 4] = Self::walks(DETAIL);
    /// A walk in each of [`Dir::ALL`] that goes through a wall if there is one.
    pub(super) const KNOCKS: [Self; 4] = Self::walks(0);

    /// Settles a state unless it is settled or walled off, and says whether it did.
    #[inline(always)]
    pub(super) fn settle(&self, byte: &mut u8) -> bool {
        let before = *byte;
        *byte = self.0[usize::from(before)];
        // `SETTLED` is the top bit.
        before < *byte
    }

    #[inline(always)]
    pub(super) fn admits(&self, byte: u8) -> bool {
        byte < self.0[usize::from(byte)]
    }

    const fn walks(walls_that_hold: u8) -> [Self; 4] {
        let mut walks = [Self::START; 4];
        let mut index = 0;
        while index < walks.len() {
            let dir = Dir::ALL[index];
            walks[index] = Self::new(Arrival::Walk(dir), dir.opposite().bit() & walls_that_hold);
            index += 1;
        }
        walks
    }

    const fn new(arrival: Arrival, wall: u8) -> Self {
        let mut table = [0; 256];
        let mut index = 0;
        while index < table.len() {
            let byte = index as u8;
            let enters = byte & (SETTLED | wall) == 0;
            table[index] = if enters { byte & !DETAIL | arrival.mark(Origin::Start) } else { byte };
            index += 1;
        }
        Self(table)
    }
}

/// The translation between states and [`Id`]s.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    pub(super) width: usize,
    pub(super) folds: usize,
    /// The distance between a state and its southern neighbour.
    pub(super) stride: usize,
    /// The distance between the same place in consecutive folds.
    pub(super) plane: usize,
}

impl Numbering {
    pub(super) fn of(maze: &Maze) -> Self {
        let stride = maze.cols() + 1;
        Self {
            width: maze.cols(),
            folds: maze.fold_count(),
            stride,
            plane: stride * (maze.rows() + 1),
        }
    }

    pub(super) fn len(self) -> usize {
        self.plane * self.folds + self.stride
    }

    /// The length of an array of the flat states, or 0 if there are no others.
    pub(super) fn flat_len_if_folding(self) -> usize {
        if self.folds > 1 { self.plane } else { 0 }
    }

    #[inline]
    pub(super) fn id(self, State { fold, pos }: State) -> Id {
        (fold.index(self.width) * self.plane + (pos.row + 1) * self.stride + pos.col) as Id
    }

    #[inline(always)]
    pub(super) fn state(self, id: Id) -> State {
        let plane = self.plane as Id;
        if id < plane {
            return self.flat_state(id);
        }
        State { fold: Fold::nth((id / plane) as usize, self.width), ..self.flat_state(id % plane) }
    }

    #[inline(always)]
    pub(super) fn flat_state(self, id: Id) -> State {
        let stride = self.stride as Id;
        State {
            fold: Fold::Flat,
            pos: TablePos::new((id / stride - 1) as usize, (id % stride) as usize),
        }
    }

    /// The move between two neighbouring states.
    pub(super) fn move_between(self, from: Id, to: Id) -> Move {
        let leads_there = |&dir: &Dir| self.neighbour(from as usize, dir) == to as usize;
        match Dir::ALL.into_iter().find(leads_there) {
            Some(dir) => Move::Walk(dir),
            None => self.state(to).fold.flap().map_or(Move::Unfold, Move::Fold),
        }
    }

    #[inline(always)]
    pub(super) fn neighbour(self, id: usize, dir: Dir) -> usize {
        match dir {
            Dir::North => id - self.stride,
            Dir::East => id + 1,
            Dir::South => id + self.stride,
            Dir::West => id - 1,
        }
    }
}

/// The board of `maze` before any search.
pub(super) fn lay_out(maze: &Maze, numbering: Numbering) -> Result<Vec<u8>, SearchError> {
    let width = maze.cols();
    let mut board = with_capacity(numbering.len())?;
    board.resize(numbering.len(), SETTLED);
    for fold in maze.folds() {
        let uncovered = fold.uncovered(width);
        let unfolds = if fold == Fold::Flat { 0 } else { UNFOLDS };
        for row in 0..maze.rows() {
            let first = numbering.id(State { fold, pos: TablePos::new(row, 0) }) as usize;
            let table = &mut board[first..first + width];
            let front = &maze.entrances(Side::Front, row)[uncovered.clone()];
            for (state, entrances) in table[uncovered.clone()].iter_mut().zip(front) {
                *state = entrances | unfolds;
            }
            if let Fold::Over(flap) = fold {
                let back = &maze.entrances(Side::Back, row)[flap.turned_up(width)];
                table[flap.covered(width)].copy_from_slice(back);
            }
        }
    }
    for state in maze.ends().iter().flat_map(|&end| maze.states_on(end)) {
        board[numbering.id(state) as usize] |= END;
    }
    Ok(board)
}
