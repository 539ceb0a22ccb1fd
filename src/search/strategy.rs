//! What makes one search differ from another.

use super::SearchError;
use super::estimate::Estimate;
use super::fast::FastPath;
use super::heuristic::{Guess, Heuristic};
use super::node::{Node, Outcome, Price};
use super::textbook::{OnTake, Search};
use crate::maze::{Knocking, Maze, Penalty, Route, Step};

/// What the frontier is ordered by. The least comes first, and the second number settles a tie.
pub(crate) type Key = (u64, u64);

/// A way to search. Each has a file in `strategies/`, and all other code asks these fields what it
/// needs to know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strategy {
    /// The name on the command line, such as `astar`.
    pub(crate) name: &'static str,
    /// The name for a heading or a sentence, such as `A*`.
    pub(crate) title: &'static str,
    /// The key of a state, from the way there and its heuristic h. Without a heuristic, h is 0.
    pub(super) key: fn(&Node, Estimate) -> Key,
    pub(crate) ties: Ties,
    pub(crate) prefers: Prefers,
    pub(crate) heuristic: Option<Guess>,
    /// Whether it counts each move as 1, whatever the move costs.
    pub(crate) counts_moves: bool,
    /// Whether no state is cheaper, in the search's own count, than one that was taken before it.
    pub(crate) costs_rise: bool,
    /// Whether the ends wait in the frontier too, and the search goes backwards from them.
    pub(crate) searches_from_both_ends: bool,
    /// Whether its route is always a cheapest one in its own count.
    pub(super) is_optimal: bool,
    /// Its loop. For most strategies that is [`best_first`](super::textbook::best_first).
    pub(super) run: fn(&mut Search<'_>, OnTake<'_>) -> Result<Option<Route>, SearchError>,
    /// Faster code that takes the same states in the same order, if there is any.
    pub(super) fast_path: fn(&Self, Pricing) -> Option<FastPath>,
    pub(super) words: fn(&Self, Pricing) -> Words,
}

/// What can make one move cost more than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pricing {
    pub(super) knocking: Knocking,
    pub(super) has_terrain: bool,
}

impl Pricing {
    pub(super) fn of(maze: &Maze, knocking: Knocking) -> Self {
        Self { knocking, has_terrain: maze.has_terrain() }
    }

    /// Whether every move costs 1.
    pub(super) const fn is_uniform(self) -> bool {
        !self.has_terrain && matches!(self.knocking, Knocking::Off | Knocking::On(Penalty::ZERO))
    }

    /// Whether every move costs 1, and there are no walls to count either.
    pub(super) fn is_plain(self) -> bool {
        !self.has_terrain && self.knocking == Knocking::Off
    }
}

/// Which comes first of the states with the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ties {
    OldestFirst,
    NewestFirst,
}

/// Which way a state keeps when it waits already and is offered another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prefers {
    First,
    /// This is what textbooks call relaxing an edge.
    Cheaper,
    Latest,
}

/// How a strategy is explained.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words {
    /// What the search is called here. With knocking off and no terrain, Dijkstra's algorithm is
    /// called BFS.
    pub(crate) title: &'static str,
    /// What its frontier is, such as "queue".
    pub(crate) frontier: &'static str,
    /// The order of the frontier, such as "oldest first".
    pub(crate) order: &'static str,
    /// What its key is called, such as "g + h", if that is a number worth showing.
    pub(crate) key_name: Option<&'static str>,
    /// The number to show for a state, from its cost and its heuristic, such as "7 + 9 = 16".
    pub(crate) key_text: fn(u64, Estimate) -> String,
    /// The loop, in lines of at most 36 characters: take a state, stop at an end, go through the
    /// neighbours, and note the parent.
    pub(crate) lines: [&'static str; 4],
    /// A sentence on how it chooses the next state. It begins with "It".
    pub(crate) rule: &'static str,
    /// A sentence on why its route is a best one, or why it need not be.
    pub(crate) why: &'static str,
}

/// What tells one strategy from another: its name and its parameters.
pub(crate) type StrategyId = (&'static str, Option<Guess>, Ties);

impl Strategy {
    pub(crate) fn id(&self) -> StrategyId {
        (self.name, self.heuristic, self.ties)
    }

    pub(crate) fn words(&self, maze: &Maze, knocking: Knocking) -> Words {
        (self.words)(self, Pricing::of(maze, knocking))
    }

    /// Whether its route is sure to have the least cost.
    pub(crate) fn is_exact(&self, maze: &Maze, knocking: Knocking) -> bool {
        self.is_optimal && self.counts_the_cost(maze, knocking)
    }

    /// Whether what the search counts is what the moves really cost.
    pub(crate) fn counts_the_cost(&self, maze: &Maze, knocking: Knocking) -> bool {
        !self.counts_moves || Pricing::of(maze, knocking).is_uniform()
    }

    pub(super) fn fast_path_for(&self, maze: &Maze, knocking: Knocking) -> Option<FastPath> {
        (self.fast_path)(self, Pricing::of(maze, knocking))
    }

    /// Whether it takes the states in the order of their distance from the start, in its own count.
    /// Each state then gets its least cost, and only the order of ties is left to choose.
    pub(crate) fn has_order_of_costs(&self) -> bool {
        self.costs_rise && !self.searches_from_both_ends
    }

    pub(super) fn heuristic_for(&self, maze: &Maze) -> Result<Option<Heuristic>, SearchError> {
        self.heuristic.map(|guess| Heuristic::new(guess, maze)).transpose()
    }

    #[inline]
    pub(super) fn key_of(&self, node: &Node, heuristic: Option<&Heuristic>) -> Key {
        (self.key)(node, heuristic.map_or(Estimate::NONE, |heuristic| heuristic.at(node.state)))
    }

    /// What the search adds for a move.
    #[inline]
    pub(crate) fn cost_of(&self, step: Step) -> u64 {
        if self.counts_moves { 1 } else { step.cost }
    }

    /// The way to `parent`, whose rank is `rank`, and one step more.
    #[inline]
    pub(super) fn extend(&self, parent: &Node, rank: usize, step: Step) -> Node {
        let cost = self.cost_of(step);
        Node {
            state: step.to,
            price: parent.price + Price { cost, walls: usize::from(step.knocks) },
            parent: Some(rank),
            by: Some(step.by),
            behind_wall: step.knocks,
            origin: parent.origin,
        }
    }

    /// What becomes of a `new` way to a state that has not been taken, but may wait by an `old` one.
    #[inline]
    pub(super) fn compare(&self, new: &Node, old: Option<&Node>) -> Outcome {
        let Some(old) = old.map(|old| old.price) else { return Outcome::New };
        let replaces = match self.prefers {
            Prefers::First => false,
            Prefers::Cheaper => new.price < old,
            Prefers::Latest => true,
        };
        if replaces { Outcome::Replaced { old } } else { Outcome::Kept { old } }
    }
}
