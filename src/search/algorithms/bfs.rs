//! Breadth-first search: first in, first out.
//!
//! It finds the fewest moves. Where walls may be knocked it walks through them as if they were free.

use std::collections::VecDeque;

use crate::maze::State;
use crate::search::SearchError;
use crate::search::error::push_back;
use crate::search::recording::Visit;
use crate::search::tree::{Frontier, Offer, Tree};

#[derive(Default)]
pub(super) struct Fifo(VecDeque<Visit>);

impl Frontier for Fifo {
    #[inline(always)]
    fn push(&mut self, tree: &mut Tree<'_>, offer: Offer, _: State) -> Result<(), SearchError> {
        tree.claim(offer);
        push_back(&mut self.0, offer.visit)
    }

    #[inline(always)]
    fn pop(&mut self, _: &mut Tree<'_>) -> Result<Option<Visit>, SearchError> {
        Ok(self.0.pop_front())
    }
}
