//! What a search leaves behind: every state that it took, in order.

use std::iter;
use std::sync::Arc;

use super::board::{Arrival, Id, Numbering};
use crate::maze::{Fold, Knocking, Move, Route, State};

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

    pub(super) fn key(self, knocking: Knocking) -> Price {
        let walls = self.walls as usize;
        Price { cost: knocking.cost(self.steps as usize, walls), walls }
    }
}

/// What it takes to reach a state. Of two equal costs, the one with fewer walls is the cheaper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Price {
    pub(crate) cost: u64,
    pub(crate) walls: usize,
}

/// A finished search. A state's *rank* is the number of states that were taken before it.
#[derive(Debug)]
pub(crate) struct Recording {
    pub(super) numbering: Numbering,
    pub(super) knocking: Knocking,
    pub(super) board: Vec<u8>,
    /// For each flat state that was reached by unfolding, the index of that fold.
    pub(super) unfolded_from: Vec<u16>,
    pub(super) order: Vec<Id>,
    pub(super) layers: Vec<Layer>,
    /// Whether the last state is an end.
    pub(super) found: bool,
}

impl Recording {
    /// How many states were taken.
    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    pub(crate) fn state(&self, rank: usize) -> State {
        self.numbering.state(self.order[rank])
    }

    pub(crate) fn price(&self, rank: usize) -> Price {
        self.layer_of(rank).key(self.knocking)
    }

    /// The best route to an end.
    pub(crate) fn route(&self) -> Option<Route> {
        self.found.then(|| self.route_to(self.len() - 1))
    }

    /// The best route to the state of some rank.
    pub(super) fn route_to(&self, rank: usize) -> Route {
        let layer = self.layer_of(rank);
        // Made where it will stay, because a route can be as long as the maze is large.
        let mut moves: Arc<[Move]> = iter::repeat_n(Move::Unfold, layer.steps as usize).collect();
        let mut id = self.order[rank] as usize;
        for slot in Arc::make_mut(&mut moves).iter_mut().rev() {
            if let Some(arrival) = self.arrival(id) {
                (*slot, id) = arrival;
            }
        }
        Route::new(moves, layer.walls as usize)
    }

    /// How many states have a price that passes `test`, which must hold up to some price only.
    pub(super) fn count_while(&self, test: impl Fn(Price) -> bool) -> usize {
        let layers = self.layers.partition_point(|layer| test(layer.key(self.knocking)));
        layers.checked_sub(1).map_or(0, |last| self.layers[last].end as usize)
    }

    fn layer_of(&self, rank: usize) -> Layer {
        self.layers[self.layers.partition_point(|layer| layer.end as usize <= rank)]
    }

    /// The move that led to a state, and the state that it was made from.
    #[inline]
    fn arrival(&self, id: usize) -> Option<(Move, usize)> {
        let Numbering { width, plane, .. } = self.numbering;
        match Arrival::of(self.board[id]) {
            Arrival::Walk(dir) => {
                Some((Move::Walk(dir), self.numbering.neighbour(id, dir.opposite())))
            }
            Arrival::Fold => Some((Move::Fold(Fold::nth(id / plane, width).flap()?), id % plane)),
            Arrival::Unfold => {
                Some((Move::Unfold, id + usize::from(self.unfolded_from[id]) * plane))
            }
            Arrival::Start => None,
        }
    }
}
