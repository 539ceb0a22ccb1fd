//! What a search knows of a state: the way there, and its price.

use crate::maze::{Move, State};

/// What it takes to reach a state. Of two equal costs, the one with fewer walls is the cheaper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Price {
    pub(crate) cost: u64,
    pub(crate) walls: usize,
}

impl std::ops::Add for Price {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        // A log may claim any cost.
        Self { cost: self.cost.saturating_add(other.cost), walls: self.walls + other.walls }
    }
}

/// Where the way to a state begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Start,
    /// A search backwards from the ends found the state. Its cost is that *to* the end.
    End,
    /// A log names the state, though no way from the start had led there.
    Nowhere,
}

/// A state, and one way to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) state: State,
    /// The price of the whole way, which textbooks call g.
    pub(crate) price: Price,
    /// The rank of the state before it, which is how many states were taken before that one.
    /// A state where a search begins has no parent.
    pub(crate) parent: Option<usize>,
    /// The move from the parent.
    pub(crate) by: Option<Move>,
    /// Whether that move goes through a wall.
    pub(crate) behind_wall: bool,
    pub(crate) origin: Origin,
}

impl Node {
    /// A state where a search begins.
    pub(crate) fn root(state: State, origin: Origin) -> Self {
        Self { state, price: Price::default(), parent: None, by: None, behind_wall: false, origin }
    }
}

/// The way from a state that was just taken to one of its neighbours, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) node: Node,
    pub(crate) outcome: Outcome,
}

/// What an offer did to the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The neighbour had not been seen, and now waits.
    New,
    /// The neighbour waited at the `old` price, and now waits by the new way.
    Replaced { old: Price },
    /// The neighbour waits at the `old` price, and goes on doing so.
    Kept { old: Price },
    /// The neighbour has been taken already.
    Taken,
}

impl Outcome {
    /// Whether the neighbour now waits by the way that was offered.
    pub(crate) fn is_accepted(self) -> bool {
        matches!(self, Self::New | Self::Replaced { .. })
    }
}
