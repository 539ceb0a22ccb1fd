//! The search's inner loops: settling whatever lies one move from some settled states.

use std::ops::{ControlFlow, Range};

use super::board::{END, SETTLED, Transition, UNFOLDS};
use crate::maze::{Dir, Edge, Flap, Fold};
use crate::search::numbering::{Id, Numbering};

/// The states that have been reached: the first `len` of `order`.
pub(super) struct Settled<'a> {
    pub(super) numbering: Numbering,
    pub(super) board: &'a mut [u8],
    pub(super) order: &'a mut [Id],
    pub(super) len: usize,
    pub(super) unfolded_from: &'a mut [u16],
}

impl Settled<'_> {
    /// Takes every step that knocks no wall. Breaks with the rank of a source that is an end.
    #[inline(always)]
    pub(super) fn step_from(&mut self, sources: Range<usize>) -> ControlFlow<usize> {
        if self.numbering.folds > 1 {
            return self.step_from_many::<true>(sources);
        }
        let id = self.order[sources.start] as usize;
        if sources.len() > 1 || self.board[id] & END != 0 {
            return self.step_from_many::<false>(sources);
        }
        self.offer_along_corridor(id, &Transition::STEPS);
        ControlFlow::Continue(())
    }

    /// The sources' steps have been taken, so a neighbour that is still open lies behind a wall.
    #[inline(always)]
    pub(super) fn knock_from(&mut self, sources: Range<usize>) {
        if sources.len() > 1 {
            self.knock_from_many(sources);
        } else {
            self.offer_along_corridor(self.order[sources.start] as usize, &Transition::KNOCKS);
        }
    }

    /// Not inlined, and compiled once more without `FOLDS`, so that the loop's variables fit in registers.
    #[inline(never)]
    fn step_from_many<const FOLDS: bool>(&mut self, sources: Range<usize>) -> ControlFlow<usize> {
        self.on_a_copy(|settled| {
            for rank in sources {
                let id = settled.order[rank] as usize;
                if settled.board[id] & END != 0 {
                    return ControlFlow::Break(rank);
                }
                settled.offer_neighbours(id, &Transition::STEPS);
                if FOLDS && id < settled.numbering.plane {
                    settled.on_a_copy(|settled| settled.fold_from(id));
                } else if FOLDS {
                    settled.unfold_from(id);
                }
            }
            ControlFlow::Continue(())
        })
    }

    #[inline(never)]
    fn knock_from_many(&mut self, sources: Range<usize>) {
        self.on_a_copy(|settled| {
            for rank in sources {
                settled.offer_neighbours(settled.order[rank] as usize, &Transition::KNOCKS);
            }
        });
    }

    /// Runs `work` on a local copy of the fields, which the compiler need not keep in memory.
    #[inline(always)]
    pub(super) fn on_a_copy<T>(&mut self, work: impl FnOnce(&mut Settled<'_>) -> T) -> T {
        let Self { numbering, board, order, len, unfolded_from } = self;
        let mut copy = Settled { numbering: *numbering, board, order, len: *len, unfolded_from };
        let outcome = work(&mut copy);
        *len = copy.len;
        outcome
    }

    /// Few states are flat, so this is kept out of line to leave the main loop small.
    #[inline(never)]
    fn fold_from(&mut self, id: usize) {
        let Numbering { width, stride, plane, .. } = self.numbering;
        let col = id % stride;
        for edge in [Edge::Left, Edge::Right] {
            let folds =
                (1..=Flap::widest(width) as u16).map(|columns| Fold::Over(Flap { edge, columns }));
            // Once a flap reaches the walker, so does every wider one.
            for fold in folds.take_while(|fold| fold.uncovered(width).contains(&col)) {
                self.offer(id + fold.index(width) * plane, &Transition::FOLD);
            }
        }
    }

    #[inline(always)]
    fn unfold_from(&mut self, id: usize) {
        let plane = self.numbering.plane as Id;
        let (fold, flat) = (id as Id / plane, (id as Id % plane) as usize);
        // Each test alone is unpredictable, but both rarely pass, so they make one branch.
        if (self.board[id] & UNFOLDS) | (self.board[flat] & SETTLED) == UNFOLDS {
            self.unfolded_from[flat] = fold as u16;
            self.offer(flat, &Transition::UNFOLD);
        }
    }

    /// Settles a state if `transition` lets the walker in.
    ///
    /// In a maze the processor cannot predict that test, so this is written without a branch.
    #[inline(always)]
    pub(super) fn offer(&mut self, id: usize, transition: &Transition) {
        self.order[self.len] = id as Id;
        self.len += usize::from(transition.settle(&mut self.board[id]));
    }

    /// [`Settled::offer_neighbours`] for a layer of one state.
    ///
    /// In a corridor the branches are predictable, which lets the processor start on the next layer early.
    #[inline(always)]
    fn offer_along_corridor(&mut self, id: usize, walks: &[Transition; 4]) {
        for dir in Dir::ALL {
            let (neighbour, transition) = (self.numbering.neighbour(id, dir), &walks[dir as usize]);
            if transition.admits(self.board[neighbour]) {
                transition.settle(&mut self.board[neighbour]);
                self.order[self.len] = neighbour as Id;
                self.len += 1;
            }
        }
    }

    /// [`Settled::offer`] in each direction, with one bounds check on `order` for all four.
    #[inline(always)]
    pub(super) fn offer_neighbours(&mut self, id: usize, walks: &[Transition; 4]) {
        let slots = &mut self.order[self.len..][..Dir::ALL.len()];
        let mut new = 0;
        for dir in Dir::ALL {
            let neighbour = self.numbering.neighbour(id, dir);
            slots[new] = neighbour as Id;
            new += usize::from(walks[dir as usize].settle(&mut self.board[neighbour]));
        }
        self.len += new;
    }
}
