//! The states that wait to be taken: a priority queue in which a state can be given a new way.
//!
//! A binary heap cannot move an entry. So a new way adds a second entry, and the old one, which is
//! now *stale*, is dropped when it comes to the top.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use fnv::FnvHashMap;

use super::SearchError;
use super::heuristic::Heuristic;
use super::node::Node;
use super::numbering::{Id, Numbering};
use super::strategy::{Key, Strategy, Ties};
use crate::maze::{Maze, State};

/// Where a state stands in the frontier. The least comes first.
#[cfg(feature = "screen")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    key: Key,
    /// Decides between equal keys. No two entries have the same.
    turn: u32,
}

#[derive(Debug)]
pub(super) struct Frontier {
    strategy: Strategy,
    heuristic: Option<Heuristic>,
    numbering: Numbering,
    /// Each state that waits, and the turn of its entry in the heap.
    waiting: FnvHashMap<Id, (Node, u32)>,
    heap: BinaryHeap<Reverse<(Key, u32, Id)>>,
    /// How many entries have been made. The largest maze has fewer than 2³⁰ moves.
    entries: u32,
}

impl Frontier {
    pub(super) fn new(strategy: Strategy, maze: &Maze) -> Result<Self, SearchError> {
        Ok(Self {
            strategy,
            heuristic: strategy.heuristic_for(maze)?,
            numbering: Numbering::of(maze),
            waiting: FnvHashMap::default(),
            heap: BinaryHeap::new(),
            entries: 0,
        })
    }

    /// How `state` waits, if it does.
    #[inline]
    pub(super) fn get(&self, state: State) -> Option<&Node> {
        self.waiting.get(&self.numbering.id(state)).map(|(node, _)| node)
    }

    /// Makes a state wait by this way, in place of any other.
    pub(super) fn insert(&mut self, node: Node) -> Result<(), SearchError> {
        let id = self.numbering.id(node.state);
        let turn = match self.strategy.ties {
            Ties::OldestFirst => self.entries,
            Ties::NewestFirst => u32::MAX - self.entries,
        };
        self.entries += 1;
        self.waiting.try_reserve(1)?;
        self.waiting.insert(id, (node, turn));
        self.heap.try_reserve(1)?;
        self.heap.push(Reverse((self.key(&node), turn, id)));
        Ok(())
    }

    /// Removes the state that is next.
    pub(super) fn pop(&mut self) -> Option<Node> {
        loop {
            let Reverse((_, turn, id)) = self.heap.pop()?;
            if let Entry::Occupied(entry) = self.waiting.entry(id)
                && entry.get().1 == turn
            {
                return Some(entry.remove().0);
            }
        }
    }

    /// The state that is next. This drops the stale entries above it.
    pub(super) fn peek(&mut self) -> Option<Node> {
        loop {
            let &Reverse((_, turn, id)) = self.heap.peek()?;
            match self.waiting.get(&id) {
                Some(&(node, current)) if current == turn => return Some(node),
                _ => self.heap.pop(),
            };
        }
    }

    fn key(&self, node: &Node) -> Key {
        self.strategy.key_of(node, self.heuristic.as_ref())
    }
}

/// What it takes to look into a search, and to lead one.
#[cfg(feature = "screen")]
impl Frontier {
    pub(super) fn remove(&mut self, state: State) {
        self.waiting.remove(&self.numbering.id(state));
    }

    /// The states that wait, in no order.
    pub(super) fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.waiting.values().map(|(node, _)| node)
    }

    /// The h of `state`, which is 0 without a heuristic.
    pub(super) fn estimate(&self, state: State) -> super::Estimate {
        self.heuristic.as_ref().map_or(super::Estimate::NONE, |heuristic| heuristic.at(state))
    }

    /// Where `state` stands, if it waits.
    pub(super) fn place(&self, state: State) -> Option<Place> {
        let (node, turn) = self.waiting.get(&self.numbering.id(state))?;
        Some(Place { key: self.key(node), turn: *turn })
    }
}
