//! Breadth-first search: first in, first out.
//!
//! It finds the fewest moves. Where walls may be knocked it walks through them as if they were free.

use crate::maze::Knocking;
use crate::search::fast::FastPath;
use crate::search::strategy::{Prefers, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "bfs",
    title: "BFS",
    // No state is fewer moves away than an older one, so this is the order of a plain queue.
    key: |node, _| (node.price.cost, 0),
    ties: Ties::OldestFirst,
    prefers: Prefers::First,
    has_heuristic: false,
    counts_moves: true,
    costs_rise: true,
    searches_from_both_ends: false,
    is_optimal: true,
    run: best_first,
    fast_path: |knocking| (knocking == Knocking::Off).then_some(FastPath::Layers),
    words,
};

fn words(knocking: Knocking) -> Words {
    Words {
        title: STRATEGY.title,
        frontier: "queue",
        order: "oldest first",
        key_name: Some(if STRATEGY.counts_the_cost(knocking) { "cost" } else { "moves" }),
        key_text: |moves, _| moves.to_string(),
        lines: [
            "take the oldest state in the queue",
            "if it is E, stop",
            "queue each neighbour that is new",
            "and note this state as its parent",
        ],
        rule: match knocking {
            Knocking::Off => "It takes the cheapest states first.",
            Knocking::On(_) => {
                "It takes the states with the fewest moves first, and ignores the penalty."
            }
        },
        why: if STRATEGY.is_exact(knocking) {
            "Every cheaper state was taken before it, so no route costs less."
        } else {
            "It finds the fewest moves, but a move through a wall costs more than the others."
        },
    }
}
