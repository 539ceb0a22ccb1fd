//! Greedy best-first search: the state that looks nearest to an end comes first, whatever it cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::State;
use crate::search::SearchError;
use crate::search::heuristic::Heuristic;
use crate::search::recording::Visit;
use crate::search::tree::{Frontier, Offer, Tree};

pub(super) struct Heap {
    heuristic: Heuristic,
    /// Of states that look equally near, the latest comes first.
    waiting: BinaryHeap<(Reverse<u32>, u32, Visit)>,
    pushed: u32,
}

impl Heap {
    pub(super) fn new(heuristic: Heuristic) -> Self {
        Self { heuristic, waiting: BinaryHeap::new(), pushed: 0 }
    }
}

impl Frontier for Heap {
    fn push(&mut self, tree: &mut Tree<'_>, offer: Offer, state: State) -> Result<(), SearchError> {
        tree.claim(offer);
        self.pushed += 1;
        self.waiting.try_reserve(1)?;
        self.waiting.push((Reverse(self.heuristic.at(state)), self.pushed, offer.visit));
        Ok(())
    }

    fn pop(&mut self, _: &mut Tree<'_>) -> Result<Option<Visit>, SearchError> {
        Ok(self.waiting.pop().map(|(.., visit)| visit))
    }
}
