//! Depth-first search: last in, first out.
//!
//! It takes states in the order of the recursive form, which tries north, east, south, west and then
//! the folds. So a state's parent is the last one to offer it a way, not the first.

use crate::search::strategy::{Prefers, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "dfs",
    title: "DFS",
    // The children of the latest state come first, in the order of their moves.
    key: |node, _| (u64::MAX - node.parent.unwrap_or(0) as u64, 0),
    ties: Ties::OldestFirst,
    prefers: Prefers::Latest,
    heuristic: None,
    counts_moves: false,
    costs_rise: false,
    searches_from_both_ends: false,
    is_optimal: false,
    run: best_first,
    fast_path: |_, _| None,
    words: |_, _| WORDS,
};

const WORDS: Words = Words {
    title: "DFS",
    frontier: "stack",
    order: "newest first",
    key_name: None,
    key_text: |cost, _| cost.to_string(),
    lines: [
        "take the state on top of the stack",
        "if it is E, stop",
        "stack each neighbour not yet taken",
        "and note this state as its parent",
    ],
    rule: "It goes on from the state that it reached last, and turns back only at dead ends.",
    why: "It keeps the first route that it comes upon, which is a best one only by luck.",
};
