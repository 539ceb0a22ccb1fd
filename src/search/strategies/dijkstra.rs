//! Dijkstra's algorithm: the cheapest state comes first.
//!
//! No move costs less than nothing, so no later way to that state can be cheaper. While all moves
//! cost the same, the cheapest state is also the oldest, and this is BFS.

use crate::search::fast::FastPath;
use crate::search::strategy::{Prefers, Pricing, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "dijkstra",
    title: "Dijkstra",
    key: |node, _| (node.price.cost, node.price.walls as u64),
    ties: Ties::OldestFirst,
    prefers: Prefers::Cheaper,
    heuristic: None,
    counts_moves: false,
    costs_rise: true,
    searches_from_both_ends: false,
    is_optimal: true,
    run: best_first,
    fast_path,
    words,
};

pub(super) fn fast_path(_: &Strategy, pricing: Pricing) -> Option<FastPath> {
    Some(if pricing.has_terrain { FastPath::Terrain } else { FastPath::Layers })
}

fn words(_: &Strategy, pricing: Pricing) -> Words {
    if pricing.is_plain() {
        return super::bfs::words(&super::bfs::STRATEGY, pricing);
    }
    Words {
        title: STRATEGY.title,
        frontier: "priority queue",
        order: "cheapest first",
        key_name: Some("cost"),
        key_text: |cost, _| cost.to_string(),
        lines: [
            "take the cheapest state in the queue",
            "if it is E, stop",
            "queue each new or cheaper neighbour",
            "and note this state as its parent",
        ],
        rule: "It takes the cheapest states first.",
        why: "Every cheaper state was taken before it, so no route costs less.",
    }
}
