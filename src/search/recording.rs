//! What a search leaves behind: every state that it took, in order, and the way it came there.

use super::SearchError;
use super::error::{push, with_capacity};
use super::node::Price;
use super::numbering::Id;
use super::parents::Parents;
use crate::maze::{Maze, Route};

/// How many items to make room for in advance. Memory that is not touched costs nothing, while a
/// list that grows leaves its outgrown copies resident.
pub(super) const RESERVED_ITEMS: usize = 1 << 20;

/// What a search has to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    /// The route and the number of states taken. The visits are then incomplete.
    Route,
    Visits,
    /// The visits of a search that does not stop at an end, and so has no route.
    AllStates,
}

/// A finished search.
#[derive(Debug)]
pub(super) struct Recording {
    pub(super) parents: Parents,
    pub(super) visits: Visits,
    pub(super) taken: usize,
    pub(super) route: Option<Route>,
}

/// A run of states that were taken one after another, at the same price.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layer {
    pub(super) cost: u64,
    pub(super) walls: u32,
    /// How many states this layer and all before it hold.
    pub(super) end: u32,
}

impl Layer {
    #[inline(always)]
    pub(super) fn price(self) -> Price {
        Price { cost: self.cost, walls: self.walls as usize }
    }
}

/// The states that were taken, and their prices. A state's *rank* is the number taken before it.
///
/// A search that goes by cost has few layers. Another may need one for each state.
#[derive(Debug, Default)]
pub(super) struct Visits {
    pub(super) order: Vec<Id>,
    pub(super) layers: Vec<Layer>,
}

impl Visits {
    /// An empty list, with room for a search of `maze` if its visits are to be kept.
    pub(super) fn new(maze: &Maze, keep: Keep) -> Result<Self, SearchError> {
        let room = if keep == Keep::Route { 0 } else { maze.state_count().min(RESERVED_ITEMS) };
        Ok(Self { order: with_capacity(room)?, layers: with_capacity(room)? })
    }

    #[inline(always)]
    pub(super) fn push(&mut self, id: Id, price: Price) -> Result<(), SearchError> {
        push(&mut self.order, id)?;
        let end = self.order.len() as u32;
        match self.layers.last_mut() {
            Some(last) if last.price() == price => last.end = end,
            _ => {
                push(&mut self.layers, Layer { cost: price.cost, walls: price.walls as u32, end })?
            }
        }
        Ok(())
    }

    pub(super) fn price(&self, rank: usize) -> Price {
        self.layers[self.layers.partition_point(|layer| layer.end as usize <= rank)].price()
    }

    /// The states of the layer with this index.
    pub(super) fn layer(&self, index: usize) -> &[Id] {
        let first = index.checked_sub(1).map_or(0, |before| self.layers[before].end);
        &self.order[first as usize..self.layers[index].end as usize]
    }

    /// Each state with its price, in order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Id, Price)> {
        let layers = self.layers.iter().enumerate();
        layers.flat_map(|(index, layer)| self.layer(index).iter().map(|&id| (id, layer.price())))
    }
}
