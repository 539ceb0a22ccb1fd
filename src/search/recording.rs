//! What a search leaves behind: every state that it took, in order, and the way it came there.

use std::iter;
use std::sync::Arc;

use super::SearchError;
use super::board::{Arrival, END, Id, Numbering, ORIGIN, Origin, SETTLED};
use super::error::{push, with_capacity, zeroed};
use super::graph::Graph;
use crate::maze::{Fold, Knocking, Move, Route};

/// Memory that is not touched costs nothing, while growing leaves the outgrown copies resident.
pub(super) const RESERVED_ITEMS: usize = 1 << 20;

/// What a search has to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    Visits,
    /// The visits of a search that does not stop at an end, and so has no route. For Dijkstra only.
    AllStates,
    /// The route and the number of states taken. The order and the layers are then incomplete.
    Route,
}

/// What it takes to reach a state. Of two equal costs, the one with fewer walls is the cheaper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Price {
    pub(crate) cost: u64,
    pub(crate) walls: usize,
}

impl Price {
    #[inline]
    pub(super) fn new(steps: usize, walls: usize, knocking: Knocking) -> Self {
        Self { cost: knocking.cost(steps, walls), walls }
    }

    /// The price one move on.
    pub(super) fn after(self, knocks: bool, knocking: Knocking) -> Self {
        let step = Self::new(1, usize::from(knocks), knocking);
        Self { cost: self.cost.saturating_add(step.cost), walls: self.walls + step.walls }
    }
}

/// A state, and the steps and the walls of a way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Visit {
    pub(super) id: Id,
    pub(super) steps: u32,
    pub(super) walls: u32,
}

impl Visit {
    #[inline]
    pub(super) fn price(self, knocking: Knocking) -> Price {
        Price::new(self.steps as usize, self.walls as usize, knocking)
    }
}

/// How a state hangs on its parent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    arrival: Arrival,
    /// For an unfold, the index of the fold that it undoes.
    unfolds: u16,
    pub(super) origin: Origin,
}

impl Link {
    pub(super) fn root(origin: Origin) -> Self {
        Self { arrival: Arrival::Start, unfolds: 0, origin }
    }

    #[inline(always)]
    pub(super) fn by(by: Move, unfolds: u16, origin: Origin) -> Self {
        let arrival = match by {
            Move::Walk(dir) => Arrival::Walk(dir),
            Move::Fold(_) => Arrival::Fold,
            Move::Unfold => Arrival::Unfold,
        };
        Self { arrival, unfolds, origin }
    }
}

/// A run of states that were all reached with the same steps and walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layer {
    pub(super) steps: u32,
    pub(super) walls: u32,
    /// How many states this layer and all before it hold.
    pub(super) end: u32,
}

impl Layer {
    /// The same states, priced one move on.
    pub(super) fn next(self, walls: u32) -> Self {
        Self { steps: self.steps + 1, walls: self.walls + walls, ..self }
    }

    pub(super) fn price(self, knocking: Knocking) -> Price {
        Price::new(self.steps as usize, self.walls as usize, knocking)
    }
}

/// A search. A state's *rank* is the number of states that were taken before it.
///
/// Dijkstra's layers are few and rise in price. Another search may need a layer for each state.
#[derive(Debug)]
pub(super) struct Recording {
    pub(super) numbering: Numbering,
    /// What the search counts a wall as.
    pub(super) knocking: Knocking,
    pub(super) board: Vec<u8>,
    /// For each flat state that was reached by unfolding, the index of that fold.
    pub(super) unfolded_from: Vec<u16>,
    pub(super) order: Vec<Id>,
    pub(super) layers: Vec<Layer>,
    /// The states that still waited at the end, in the order of the queue. Dijkstra lists none.
    pub(super) left_waiting: Vec<Id>,
    pub(super) taken: usize,
    pub(super) route: Option<Route>,
}

impl Recording {
    /// A recording whose board holds nothing but the ends.
    pub(super) fn empty(graph: &Graph<'_>, keep: Keep) -> Result<Self, SearchError> {
        let Graph { numbering, knocking, .. } = *graph;
        let reserved = if keep == Keep::Visits { numbering.len().min(RESERVED_ITEMS) } else { 0 };
        let mut board: Vec<u8> = zeroed(numbering.len())?;
        graph.ends().for_each(|end| board[end as usize] = END);
        Ok(Self {
            numbering,
            knocking,
            board,
            unfolded_from: zeroed(numbering.flat_len_if_folding())?,
            order: with_capacity(reserved)?,
            layers: with_capacity(reserved)?,
            left_waiting: Vec::new(),
            taken: 0,
            route: None,
        })
    }

    #[inline(always)]
    pub(super) fn is_claimed(&self, id: Id) -> bool {
        self.board[id as usize] & SETTLED != 0
    }

    #[inline(always)]
    pub(super) fn is_claimed_from(&self, id: Id, origin: Origin) -> bool {
        self.board[id as usize] & (SETTLED | ORIGIN) == SETTLED | origin.bits()
    }

    /// Makes `link` the way to a state for good, unless it has one, and says whether it did.
    #[inline(always)]
    pub(super) fn claim(&mut self, id: Id, link: Link) -> bool {
        let is_new = !self.is_claimed(id);
        self.claim_if(is_new, id, link);
        is_new
    }

    /// Claims a state that is not claimed yet, if `claims`, without a branch on that.
    #[inline(always)]
    pub(super) fn claim_if(&mut self, claims: bool, id: Id, link: Link) {
        if link.arrival == Arrival::Unfold && claims {
            self.unfolded_from[id as usize] = link.unfolds;
        }
        self.board[id as usize] |= link.arrival.mark(link.origin) * u8::from(claims);
    }

    #[inline(always)]
    pub(super) fn append(&mut self, Visit { id, steps, walls }: Visit) -> Result<(), SearchError> {
        push(&mut self.order, id)?;
        let end = self.order.len() as u32;
        match self.layers.last_mut() {
            Some(last) if (last.steps, last.walls) == (steps, walls) => last.end = end,
            _ => push(&mut self.layers, Layer { steps, walls, end })?,
        }
        Ok(())
    }

    pub(super) fn leave_waiting(&mut self, id: Id) -> Result<(), SearchError> {
        push(&mut self.left_waiting, id)
    }

    pub(super) fn visit(&self, rank: usize) -> Visit {
        let layer = self.layers[self.layers.partition_point(|layer| layer.end as usize <= rank)];
        Visit { id: self.order[rank], steps: layer.steps, walls: layer.walls }
    }

    #[inline(always)]
    pub(super) fn origin(&self, id: Id) -> Origin {
        Origin::of(self.board[id as usize])
    }

    /// The moves that led to a state.
    pub(super) fn route_to(&self, Visit { mut id, steps, walls }: Visit) -> Route {
        // Made where it will stay, because a route can be as long as the maze is large.
        let mut moves: Arc<[Move]> = iter::repeat_n(Move::Unfold, steps as usize).collect();
        for slot in Arc::make_mut(&mut moves).iter_mut().rev() {
            if let Some(arrival) = self.arrival(id) {
                (*slot, id) = arrival;
            }
        }
        Route::new(moves, walls as usize)
    }

    /// A state, its parent, and so on.
    pub(super) fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| Some(self.arrival(id)?.1))
    }

    /// The move that led to a state, and the state that it was made from.
    #[inline]
    pub(super) fn arrival(&self, id: Id) -> Option<(Move, Id)> {
        let (Numbering { width, plane, .. }, id) = (self.numbering, id as usize);
        let (by, parent) = match Arrival::of(self.board[id]) {
            Arrival::Walk(dir) => (Move::Walk(dir), self.numbering.neighbour(id, dir.opposite())),
            Arrival::Fold => (Move::Fold(Fold::nth(id / plane, width).flap()?), id % plane),
            Arrival::Unfold => (Move::Unfold, id + usize::from(self.unfolded_from[id]) * plane),
            Arrival::Start => return None,
        };
        Some((by, parent as Id))
    }
}
