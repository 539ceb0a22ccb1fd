//! The tree of a search: each state's parent, in one byte a state.

use std::iter;
use std::sync::Arc;

use super::SearchError;
use super::error::zeroed;
use super::node::{Node, Origin};
use super::numbering::{Id, Numbering};
use crate::maze::{Dir, Fold, Maze, Move, Route, State};

/// The bit of a state's byte that says it has been taken.
pub(super) const TAKEN: u8 = 0x80;
/// The bits that hold its [`Origin`].
const ORIGIN: u8 = 0x18;
/// The bits that hold its [`Arrival`].
const ARRIVAL: u8 = 0x07;

/// The kind of move that leads to a state from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    Walk(Dir),
    Fold,
    Unfold,
    /// The state has no parent.
    Root,
}

impl Arrival {
    #[inline(always)]
    pub(super) const fn by(step: Move) -> Self {
        match step {
            Move::Walk(dir) => Self::Walk(dir),
            Move::Fold(_) => Self::Fold,
            Move::Unfold => Self::Unfold,
        }
    }

    #[inline(always)]
    pub(super) const fn code(self) -> u8 {
        match self {
            Self::Walk(dir) => dir as u8,
            Self::Fold => 4,
            Self::Unfold => 5,
            Self::Root => 6,
        }
    }

    const fn of(byte: u8) -> Self {
        match byte & ARRIVAL {
            code @ 0..4 => Self::Walk(Dir::ALL[code as usize]),
            4 => Self::Fold,
            5 => Self::Unfold,
            _ => Self::Root,
        }
    }
}

/// The kind of move tells the parent, except after an unfold, for which the fold is kept as well.
#[derive(Debug)]
pub(super) struct Parents {
    pub(super) numbering: Numbering,
    pub(super) bytes: Vec<u8>,
    /// For each flat state that was reached by unfolding, the index of that fold.
    pub(super) unfolded_from: Vec<u16>,
}

impl Parents {
    pub(super) fn new(numbering: Numbering) -> Result<Self, SearchError> {
        let bytes = zeroed(numbering.len())?;
        Ok(Self { numbering, bytes, unfolded_from: zeroed(numbering.flat_len_if_folding())? })
    }

    /// Notes `parent` as the parent of a state that has not been taken.
    #[inline]
    pub(super) fn set(&mut self, node: &Node, parent: State) {
        let id = self.numbering.id(node.state) as usize;
        self.bytes[id] = byte_of(node);
        if node.by == Some(Move::Unfold) {
            self.unfolded_from[id] = parent.fold.index(self.numbering.width) as u16;
        }
    }

    #[inline]
    pub(super) fn mark_taken(&mut self, node: &Node) {
        self.bytes[self.numbering.id(node.state) as usize] = TAKEN | byte_of(node);
    }

    #[inline]
    pub(super) fn is_taken(&self, state: State) -> bool {
        self.bytes[self.numbering.id(state) as usize] & TAKEN != 0
    }

    /// Where the parents of a state lead back to.
    #[inline]
    pub(super) fn origin(&self, id: Id) -> Origin {
        match (self.bytes[id as usize] & ORIGIN) >> ORIGIN.trailing_zeros() {
            0 => Origin::Start,
            1 => Origin::End,
            _ => Origin::Nowhere,
        }
    }

    /// The move that led to a state, and the state that it was made from.
    #[inline]
    pub(super) fn parent(&self, id: Id) -> Option<(Move, Id)> {
        let (Numbering { width, plane, .. }, id) = (self.numbering, id as usize);
        let (by, parent) = match Arrival::of(self.bytes[id]) {
            Arrival::Walk(dir) => (Move::Walk(dir), self.numbering.neighbour(id, dir.opposite())),
            Arrival::Fold => (Move::Fold(Fold::nth(id / plane, width).flap()?), id % plane),
            Arrival::Unfold => (Move::Unfold, id + usize::from(self.unfolded_from[id]) * plane),
            Arrival::Root => return None,
        };
        Some((by, parent as Id))
    }

    /// A state, its parent, and so on.
    pub(super) fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| Some(self.parent(id)?.1))
    }

    /// The moves that led to a state, which went through some `walls`.
    pub(super) fn route_to(&self, maze: &Maze, state: State, walls: usize) -> Route {
        let id = self.numbering.id(state);
        self.route_of_length(maze, id, self.ancestors(id).count() - 1, walls)
    }

    /// [`Parents::route_to`], for a caller that knows how many `steps` the route has.
    pub(super) fn route_of_length(
        &self,
        maze: &Maze,
        mut id: Id,
        steps: usize,
        walls: usize,
    ) -> Route {
        // A route can be as long as the maze is large, so it is written where it will stay.
        let mut moves: Arc<[Move]> = iter::repeat_n(Move::Unfold, steps).collect();
        for slot in Arc::make_mut(&mut moves).iter_mut().rev() {
            if let Some(parent) = self.parent(id) {
                (*slot, id) = parent;
            }
        }
        let travel = maze.travel(self.numbering.state(id), &moves);
        Route::new(moves, travel, walls)
    }
}

#[inline]
fn byte_of(node: &Node) -> u8 {
    let arrival = node.by.map_or(Arrival::Root, Arrival::by);
    (node.origin as u8) << ORIGIN.trailing_zeros() | arrival.code()
}
