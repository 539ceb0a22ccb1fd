//! A*: the state with the least f = g + h comes first, and of those the one with the fewest walls.
//!
//! A move adds 0, 1 or 2 to f, and perhaps a wall. Offers that add the same are made in rising
//! order, so a plain queue for each of these six kinds takes the place of a heap.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::maze::{Knocking, Maze, State};
use crate::search::SearchError;
use crate::search::error::push_back;
use crate::search::heuristic::Heuristic;
use crate::search::recording::{Price, Visit};
use crate::search::tree::{Frontier, Offer, Tree};

/// How many amounts a move can add to f, walls aside.
const RISES: usize = 3;
/// The states with the least f. The latest comes first, which on open ground heads for the end.
const LEAST: usize = 0;

/// An offer, and its steps plus its heuristic.
#[derive(Clone, Copy)]
struct Entry {
    offer: Offer,
    estimate: u32,
}

pub(super) struct Buckets {
    heuristic: Heuristic,
    knocking: Knocking,
    /// The estimate and the walls of the states with the least f.
    level: (u32, u32),
    /// The offers by the walls and the rise that their move added. [`LEAST`] is a stack.
    queues: [VecDeque<Entry>; 2 * RISES],
    /// The other queues by what they add, most first. On a tie, they offered in that order.
    oldest_first: [usize; 2 * RISES - 1],
}

impl Buckets {
    pub(super) fn new(maze: &Maze, knocking: Knocking) -> Result<Self, SearchError> {
        let heuristic = Heuristic::of(maze)?;
        let level = (heuristic.at(maze.start_state()), 0);
        let mut oldest_first = std::array::from_fn(|queue| queue + 1);
        oldest_first
            .sort_by_key(|queue| Reverse(Price::new(queue % RISES, queue / RISES, knocking)));
        Ok(Self { heuristic, knocking, level, queues: Default::default(), oldest_first })
    }

    /// Moves the offers with the least f to [`LEAST`]. Returns false if there are none.
    #[inline(never)]
    fn next_level(&mut self, tree: &mut Tree<'_>) -> Result<bool, SearchError> {
        let level_of = |entry: &Entry| (entry.estimate, entry.offer.visit.walls);
        let levels = self.queues.iter().filter_map(|queue| queue.front().map(level_of));
        let f = |&(steps, walls): &(u32, u32)| {
            Price::new(steps as usize, walls as usize, self.knocking)
        };
        let Some(level) = levels.min_by_key(f) else { return Ok(false) };
        self.level = level;
        for index in self.oldest_first {
            while let Some(&entry) = self.queues[index].front().filter(|it| level_of(it) == level) {
                self.queues[index].pop_front();
                if tree.claim(entry.offer) {
                    self.add(LEAST, entry)?;
                }
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn add(&mut self, queue: usize, entry: Entry) -> Result<(), SearchError> {
        push_back(&mut self.queues[queue], entry)
    }
}

impl Frontier for Buckets {
    #[inline(always)]
    fn push(&mut self, tree: &mut Tree<'_>, offer: Offer, state: State) -> Result<(), SearchError> {
        let estimate = offer.visit.steps + self.heuristic.at(state);
        let (least, walls) = self.level;
        let queue = (offer.visit.walls - walls) as usize * RISES + (estimate - least) as usize;
        tree.recording.claim_if(queue == LEAST, offer.visit.id, offer.link);
        self.add(queue, Entry { offer, estimate })
    }

    #[inline(always)]
    fn pop(&mut self, tree: &mut Tree<'_>) -> Result<Option<Visit>, SearchError> {
        while self.queues[LEAST].is_empty() && self.next_level(tree)? {}
        // Popping would copy the whole entry, and stall on the stores that have just made it.
        let stack = &mut self.queues[LEAST];
        let Some(top) = stack.back() else { return Ok(None) };
        let Visit { id, steps, walls } = top.offer.visit;
        stack.truncate(stack.len() - 1);
        Ok(Some(Visit { id, steps, walls }))
    }
}
