//! A*: the state with the least f = g + h comes first, and of those the one with the fewest walls.
//!
//! g is the cost so far, and h is a guess at the rest. The guess is consistent, so the first way by
//! which a state is taken is a cheapest one, as in Dijkstra's algorithm.
//!
//! With a weight w, the key is g + w × h. A weight above 1 hurries towards the end, and may take a
//! state by a way that is not the cheapest. No state is taken twice, and yet the route costs at most
//! w times the least (Likhachev, Gordon and Thrun, 2003).

use crate::search::estimate::{Estimate, Weight};
use crate::search::fast::FastPath;
use crate::search::heuristic::Guess;
use crate::search::node::Node;
use crate::search::parameters::Parameters;
use crate::search::strategy::{Key, Prefers, Pricing, Strategy, Ties, Words};
use crate::search::textbook::best_first;

pub(super) const STRATEGY: Strategy = with(Parameters::PLAIN);

pub(super) const fn with(Parameters { guess, ties }: Parameters) -> Strategy {
    Strategy {
        name: "astar",
        title: "A*",
        key,
        ties: match ties {
            Some(ties) => ties,
            // Without a guess this is Dijkstra's algorithm, down to its order of ties.
            None if guess.is_zero() => Ties::OldestFirst,
            // On open ground many states tie, and the newest is the one that is nearest to the end.
            None => Ties::NewestFirst,
        },
        prefers: Prefers::Cheaper,
        heuristic: Some(guess),
        counts_moves: false,
        costs_rise: false,
        searches_from_both_ends: false,
        is_optimal: !guess.may_overestimate(),
        run: best_first,
        fast_path,
        words,
    }
}

/// The whole part of f, then its decimals, and then the walls.
fn key(node: &Node, estimate: Estimate) -> Key {
    let f = estimate.f(node.price.cost);
    (f.whole, u64::from(f.millionths) << 32 | node.price.walls as u64)
}

fn fast_path(strategy: &Strategy, pricing: Pricing) -> Option<FastPath> {
    if strategy.heuristic.is_some_and(Guess::is_zero) && strategy.ties == Ties::OldestFirst {
        super::dijkstra::fast_path(strategy, pricing)
    } else if strategy.id() == STRATEGY.id() && !pricing.has_terrain {
        Some(FastPath::Buckets)
    } else {
        Some(FastPath::Keyed)
    }
}

fn words(strategy: &Strategy, _: Pricing) -> Words {
    if strategy.heuristic.is_some_and(|guess| guess.weight == Weight::ONE) {
        return WORDS;
    }
    let mut words = Words {
        order: "least g + w×h first",
        key_name: Some("g + w×h"),
        key_text: |g, it| format!("{g} + {}×{} = {}", it.weight, it.h(), it.f(g)),
        rule: "It takes the least g + w×h first: the cost so far, plus a guess at the rest times the weight w.",
        why: if strategy.is_optimal {
            "w×h is never too high, so no state that waits leads to a cheaper route."
        } else {
            "w×h may be too high, so the route can cost up to w times the least."
        },
        ..WORDS
    };
    words.lines[0] = "take the state with least g + w×h";
    words
}

const WORDS: Words = Words {
    title: "A*",
    frontier: "priority queue",
    order: "least g + h first",
    key_name: Some("g + h"),
    key_text: |g, estimate| format!("{g} + {} = {}", estimate.h(), estimate.f(g)),
    lines: [
        "take the state with the least g + h",
        "if it is E, stop",
        "queue each new or cheaper neighbour",
        "and note this state as its parent",
    ],
    rule: "It takes the least g + h first: the cost so far, plus a guess at the rest that is never too high.",
    why: "h is never too high, so no state that waits leads to a cheaper route.",
};
