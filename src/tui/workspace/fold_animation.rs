//! Turning the flap over. Keys act at once, also while it turns: only the picture lags behind.

use std::time::Duration;

use crate::maze::Fold;
use crate::playback::Turn;

const SECONDS_A_TURN: f32 = 0.3;

/// Whether folds move, or jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Motion {
    #[default]
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FoldAnimation {
    motion: Motion,
    target: Fold,
    turn: Option<Turn>,
}

impl FoldAnimation {
    pub(super) fn new(motion: Motion) -> Self {
        Self { motion, target: Fold::Flat, turn: None }
    }

    /// Lies flat at once.
    pub(super) fn rest(&mut self) {
        *self = Self::new(self.motion);
    }

    pub(super) fn turn(&self) -> Option<Turn> {
        self.turn
    }

    /// Sets out for `fold`. A flap that is in the air turns back from where it is.
    pub(super) fn follow(&mut self, fold: Fold) {
        let from = std::mem::replace(&mut self.target, fold);
        if from == fold || self.motion == Motion::Reduced {
            return;
        }
        let at_rest = Turn::between(from, fold, 0.0);
        self.turn =
            at_rest.map(|rest| self.turn.filter(|turn| turn.flap == rest.flap).unwrap_or(rest));
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        let change = elapsed.as_secs_f32() / SECONDS_A_TURN;
        self.turn = self.turn.and_then(|turn| {
            let share = turn.share + if self.target == Fold::Flat { -change } else { change };
            (0.0..=1.0).contains(&share).then_some(Turn { share, ..turn })
        });
    }
}
