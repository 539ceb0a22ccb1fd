//! A*: the state with the least f = g + h comes first, and of those the one with the fewest walls.
//!
//! A move adds 0, 1 or 2 to f, and perhaps a wall. Offers that add the same are made in rising
//! order, so a plain queue for each of these six kinds takes the place of a heap.

use std::collections::VecDeque;

use crate::maze::{Knocking, State};
use crate::search::SearchError;
use crate::search::error::push;
use crate::search::heuristic::Heuristic;
use crate::search::recording::{Price, Visit};
use crate::search::tree::{Frontier, Offer, Tree};

/// How many amounts a move can add to f, walls aside.
const RISES: usize = 3;

/// An offer, and its steps plus its heuristic.
#[derive(Clone, Copy)]
struct Entry {
    offer: Offer,
    estimate: u32,
}

pub(super) struct Buckets {
    heuristic: Heuristic,
    knocking: Knocking,
    /// The estimate and the walls of the states in `least`, or none before the start is pushed.
    level: Option<(u32, u32)>,
    /// The states with the least f. The latest comes first, which on open ground heads for the end.
    least: Vec<Visit>,
    /// The other offers, by the walls and the rise that their move added.
    queues: [VecDeque<Entry>; 2 * RISES],
    /// The queues by what they add, most first. On a tie, that is the order in which they offered.
    oldest_first: [usize; 2 * RISES],
}

impl Buckets {
    pub(super) fn new(heuristic: Heuristic, knocking: Knocking) -> Self {
        let mut oldest_first = std::array::from_fn(|queue| queue);
        oldest_first.sort_by_key(|queue| Price::new(queue % RISES, queue / RISES, knocking));
        oldest_first.reverse();
        let (least, queues) = Default::default();
        Self { heuristic, knocking, level: None, least, queues, oldest_first }
    }

    /// Moves the offers with the least f to `least`. Returns false if there are none.
    fn next_level(&mut self, tree: &mut Tree<'_>) -> Result<bool, SearchError> {
        let level_of = |entry: &Entry| (entry.estimate, entry.offer.visit.walls);
        let levels = self.queues.iter().filter_map(|queue| queue.front().map(level_of));
        let f = |&(steps, walls): &(u32, u32)| {
            Price::new(steps as usize, walls as usize, self.knocking)
        };
        let Some(level) = levels.min_by_key(f) else { return Ok(false) };
        self.level = Some(level);
        for index in self.oldest_first {
            let queue = &mut self.queues[index];
            while let Some(&Entry { offer, .. }) = queue.front().filter(|it| level_of(it) == level)
            {
                queue.pop_front();
                if tree.claim(offer) {
                    push(&mut self.least, offer.visit)?;
                }
            }
        }
        Ok(true)
    }
}

impl Frontier for Buckets {
    #[inline(always)]
    fn push(&mut self, tree: &mut Tree<'_>, offer: Offer, state: State) -> Result<(), SearchError> {
        let estimate = offer.visit.steps + self.heuristic.at(state);
        let (least, walls) = *self.level.get_or_insert((estimate, 0));
        let index = (offer.visit.walls - walls) as usize * RISES + (estimate - least) as usize;
        if index == 0 {
            tree.claim(offer);
            return push(&mut self.least, offer.visit);
        }
        self.queues[index].try_reserve(1)?;
        self.queues[index].push_back(Entry { offer, estimate });
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self, tree: &mut Tree<'_>) -> Result<Option<Visit>, SearchError> {
        while self.least.is_empty() && self.next_level(tree)? {}
        Ok(self.least.pop())
    }
}
