//! Depth-first search: last in, first out.
//!
//! It takes states in the order of the recursive form, which tries north, east, south, west and then
//! the folds. So a state's parent is the last one to offer it, not the first.

use crate::maze::State;
use crate::search::SearchError;
use crate::search::error::push;
use crate::search::recording::Visit;
use crate::search::tree::{Frontier, Offer, Tree};

#[derive(Default)]
pub(super) struct Stack {
    offers: Vec<Offer>,
    /// How many offers there were after the last pop.
    older: usize,
}

impl Frontier for Stack {
    #[inline(always)]
    fn push(&mut self, _: &mut Tree<'_>, offer: Offer, _: State) -> Result<(), SearchError> {
        push(&mut self.offers, offer)
    }

    #[inline(always)]
    fn pop(&mut self, tree: &mut Tree<'_>) -> Result<Option<Visit>, SearchError> {
        // The first move of the last state belongs on top.
        self.offers[self.older..].reverse();
        let next = std::iter::from_fn(|| self.offers.pop()).find(|&offer| tree.claim(offer));
        self.older = self.offers.len();
        Ok(next.map(|offer| offer.visit))
    }
}
