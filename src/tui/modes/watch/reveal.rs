//! The two things in a search that take a moment to appear: a fold that is reached, and the route
//! from the parents. Keys act at once, and only the picture lags behind.

use std::time::Duration;

const FOLD_SECONDS: f32 = 0.5;
const PARENTS_SECONDS: f32 = 0.9;

#[derive(Clone, Debug, Default)]
pub(super) struct Reveal {
    /// For each fold that shows, how far its flap has turned, from 0 to 1.
    folds: Vec<f32>,
    /// How much of the way back the parents have given, once the search is over.
    parents: Option<f32>,
}

impl Reveal {
    /// Starts whatever is new. Without `animates` it is there at once.
    pub(super) fn follow(&mut self, folds: usize, is_over: bool, animates: bool) {
        let first = if animates { 0.0 } else { 1.0 };
        self.folds.resize(folds, first);
        self.parents = is_over.then(|| self.parents.unwrap_or(first));
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        let advance = |share: &mut f32, seconds: f32| {
            *share = (*share + elapsed.as_secs_f32() / seconds).min(1.0)
        };
        self.folds.iter_mut().for_each(|share| advance(share, FOLD_SECONDS));
        self.parents.iter_mut().for_each(|share| advance(share, PARENTS_SECONDS));
    }

    pub(super) fn is_moving(&self) -> bool {
        self.folds.iter().chain(&self.parents).any(|&share| share < 1.0)
    }

    /// How far the flap of the `nth` fold has turned, if that fold shows.
    pub(super) fn fold(&self, nth: usize) -> Option<f32> {
        self.folds.get(nth).copied()
    }

    pub(super) fn parents(&self) -> f32 {
        self.parents.unwrap_or(1.0)
    }
}
