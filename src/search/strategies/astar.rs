//! A*: the state with the least f = g + h comes first, and of those the one with the fewest walls.
//!
//! g is the cost so far, and h is a guess at the rest. The guess is consistent, so the first way by
//! which a state is taken is a cheapest one, as in Dijkstra's algorithm.

use crate::search::fast::FastPath;
use crate::search::strategy::{Prefers, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "astar",
    title: "A*",
    key: |node, h| (node.price.cost + h, node.price.walls),
    // On open ground many states tie, and the newest is the one that is nearest to the end.
    ties: Ties::NewestFirst,
    prefers: Prefers::Cheaper,
    has_heuristic: true,
    counts_moves: false,
    costs_rise: false,
    searches_from_both_ends: false,
    is_optimal: true,
    run: best_first,
    fast_path: |_| Some(FastPath::Buckets),
    words: |_| WORDS,
};

const WORDS: Words = Words {
    title: "A*",
    frontier: "priority queue",
    order: "least g + h first",
    key_name: Some("g + h"),
    key_text: |g, h| format!("{g} + {h} = {}", g + h),
    lines: [
        "take the state with the least g + h",
        "if it is E, stop",
        "queue each new or cheaper neighbour",
        "and note this state as its parent",
    ],
    rule: "It takes the least g + h first: the cost so far, plus a guess at the rest that is never too high.",
    why: "h is never too high, so no state that waits leads to a cheaper route.",
};
