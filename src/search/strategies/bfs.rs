//! Breadth-first search: first in, first out.
//!
//! It finds the fewest moves. It wades through dear ground, and through walls where they may be
//! knocked, as if that were free.

use crate::maze::Knocking;
use crate::search::fast::FastPath;
use crate::search::strategy::{Prefers, Pricing, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "bfs",
    title: "BFS",
    // No state is fewer moves away than an older one, so this is the order of a plain queue.
    key: |node, _| (node.price.cost, 0),
    ties: Ties::OldestFirst,
    prefers: Prefers::First,
    heuristic: None,
    counts_moves: true,
    costs_rise: true,
    searches_from_both_ends: false,
    is_optimal: true,
    run: best_first,
    fast_path: |_, pricing| (pricing.knocking == Knocking::Off).then_some(FastPath::Layers),
    words,
};

pub(super) fn words(_: &Strategy, pricing: Pricing) -> Words {
    Words {
        title: STRATEGY.title,
        frontier: "queue",
        order: "oldest first",
        key_name: Some(if pricing.is_uniform() { "cost" } else { "moves" }),
        key_text: |moves, _| moves.to_string(),
        lines: [
            "take the oldest state in the queue",
            "if it is E, stop",
            "queue each neighbour that is new",
            "and note this state as its parent",
        ],
        rule: match (pricing.has_terrain, pricing.knocking) {
            (false, Knocking::Off) => "It takes the cheapest states first.",
            (false, Knocking::On(_)) => {
                "It takes the states with the fewest moves first, and ignores the penalty."
            }
            (true, _) => {
                "It takes the states with the fewest moves first, whatever the moves cost."
            }
        },
        why: if pricing.is_uniform() {
            "Every cheaper state was taken before it, so no route costs less."
        } else if pricing.has_terrain {
            "It finds the fewest moves, but a move onto dear ground costs more than the others."
        } else {
            "It finds the fewest moves, but a move through a wall costs more than the others."
        },
    }
}
