//! Every state of a maze as one byte in a flat array, laid out for the inner loops.
//!
//! The blank slots around each fold count as settled, so a walk is an addition with no test for the
//! border. A settled state's byte is the one that [`Parents`](crate::search::parents::Parents)
//! keeps, so a finished board is the search's tree as it stands.

use crate::maze::{Dir, Fold, Maze, Side, State, TablePos};
use crate::search::SearchError;
use crate::search::error::with_capacity;
use crate::search::numbering::Numbering;
use crate::search::parents::{Arrival, TAKEN};

/// The way to the state is final, or the walker cannot be there.
pub(super) const SETTLED: u8 = TAKEN;
/// The walker stands on an end.
pub(super) const END: u8 = 0x40;
/// The paper is folded and the walker stands on the front.
pub(super) const UNFOLDS: u8 = 0x20;
/// Until a state is settled, these bits are the sides by which a wall is in the way.
const WALLS: u8 = 0x0f;

/// A lookup table from a state's byte before one kind of move to its byte after it.
///
/// Looking the byte up takes half the instructions of working it out.
pub(super) struct Transition([u8; 256]);

impl Transition {
    pub(super) const START: Self = Self::new(Arrival::Root, 0);
    pub(super) const FOLD: Self = Self::new(Arrival::Fold, 0);
    pub(super) const UNFOLD: Self = Self::new(Arrival::Unfold, 0);
    /// A walk in each of [`Dir::ALL`] that stops at a wall.
    pub(super) const STEPS: [Self; 4] = Self::walks(WALLS);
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
            table[index] = if enters { byte & !WALLS | SETTLED | arrival.code() } else { byte };
            index += 1;
        }
        Self(table)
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
    for state in maze.end_states() {
        board[numbering.id(state) as usize] |= END;
    }
    Ok(board)
}
