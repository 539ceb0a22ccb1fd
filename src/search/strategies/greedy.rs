//! Greedy best-first search: the state that looks nearest to an end comes first, whatever it cost.

use crate::search::heuristic::Guess;
use crate::search::strategy::{Prefers, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "greedy",
    title: "Greedy",
    key: |_, estimate| (estimate.h().whole, 0),
    ties: Ties::NewestFirst,
    prefers: Prefers::First,
    heuristic: Some(Guess::MANHATTAN),
    counts_moves: false,
    costs_rise: false,
    searches_from_both_ends: false,
    is_optimal: false,
    run: best_first,
    fast_path: |_, _| None,
    words: |_, _| WORDS,
};

const WORDS: Words = Words {
    title: "Greedy",
    frontier: "priority queue",
    order: "least h first",
    key_name: Some("h"),
    key_text: |_, estimate| estimate.h().to_string(),
    lines: [
        "take the state that looks nearest E",
        "if it is E, stop",
        "queue each neighbour that is new",
        "and note this state as its parent",
    ],
    rule: "It takes the state that looks nearest to E, whatever that has cost.",
    why: "It never looks at what a way has cost, so its route is a best one only by luck.",
};
