//! Dijkstra's algorithm forwards from the start and backwards from every end, in one queue.
//!
//! Each move between the two halves completes a route. A route that is cheaper than the best of
//! those has a state that neither half has taken, so it costs at least twice the cheapest that
//! waits. The search stops once that is no gain, or once either half runs dry.

use std::sync::Arc;

use crate::maze::Route;
use crate::search::SearchError;
use crate::search::error::zeroed;
use crate::search::node::{Node, Origin, Outcome, Price};
use crate::search::numbering::Id;
use crate::search::strategy::{Strategy, Words};
use crate::search::textbook::{OnTake, Search};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "bidirectional",
    title: "Bidirectional",
    searches_from_both_ends: true,
    run,
    fast_path: |_, _| None,
    words: |_, _| WORDS,
    ..super::dijkstra::STRATEGY
};

const WORDS: Words = Words {
    title: "Bidirectional",
    frontier: "priority queue",
    order: "cheapest first",
    key_name: Some("cost"),
    key_text: |cost, _| cost.to_string(),
    lines: [
        "take the cheapest state from S or E",
        "stop if no better meeting is left",
        "queue each new or cheaper neighbour",
        "and note this state as its parent",
    ],
    rule: "It spreads from S and from E until the two meet, and counts each cost from its own end.",
    why: "Each half took its states cheapest first, until no cheaper meeting was possible.",
};

/// A route through two neighbouring states, of which each half has taken one.
#[derive(Clone, Copy)]
struct Meeting {
    price: Price,
    forward: Id,
    backward: Id,
}

fn run(search: &mut Search<'_>, on_take: OnTake<'_>) -> Result<Option<Route>, SearchError> {
    let numbering = search.parents.numbering;
    // The cost and the walls of each state that has been taken.
    let mut costs: Vec<u64> = zeroed(numbering.len())?;
    let mut walls: Vec<u32> = zeroed(numbering.len())?;
    // For each half, the turn of its hindmost offer. Once that has passed, the half has run dry.
    let root = Some((Price::default(), None));
    let mut last_turns = [root, root.filter(|_| search.maze.can_show_an_end())];
    let mut best: Option<Meeting> = None;
    let mut taken_neighbours = Vec::new();

    while let Some(node) = search.take_next() {
        on_take(&node)?;
        if node.origin == Origin::Start && search.maze.is_finished(node.state) {
            return Ok(Some(search.route_to(&node)));
        }
        let id = numbering.id(node.state);
        (costs[id as usize], walls[id as usize]) = (node.price.cost, node.price.walls as u32);
        let last_turn = &mut last_turns[half(&node)];
        search.expand(&node, |offer| match offer.outcome {
            Outcome::Taken => {
                taken_neighbours.push((numbering.id(offer.node.state), offer.node.price))
            }
            _ => *last_turn = turn(&offer.node).max(*last_turn),
        })?;

        for (other, price) in taken_neighbours.drain(..) {
            if search.parents.origin(other) == node.origin {
                continue;
            }
            let rest = Price { cost: costs[other as usize], walls: walls[other as usize] as usize };
            let (forward, backward) =
                if node.origin == Origin::Start { (id, other) } else { (other, id) };
            if best.is_none_or(|best| price + rest < best.price) {
                best = Some(Meeting { price: price + rest, forward, backward });
            }
        }

        let Some(next) = search.frontier.peek() else { break };
        let other_half_is_dry = last_turns[1 - half(&next)] <= turn(&next);
        if other_half_is_dry || best.is_some_and(|best| best.price <= next.price + next.price) {
            break;
        }
    }
    Ok(best.map(|meeting| join(search, meeting)))
}

/// 0 for the half from the start, and 1 for the half from the ends.
fn half(node: &Node) -> usize {
    usize::from(node.origin == Origin::End)
}

/// The queue comes to the offers of different parents in the order of this.
fn turn(node: &Node) -> Option<(Price, Option<usize>)> {
    Some((node.price, node.parent))
}

/// The way from the start to the meeting, and from there on to the end.
fn join(
    Search { maze, parents, .. }: &Search<'_>,
    Meeting { price, forward, backward }: Meeting,
) -> Route {
    let mut states: Vec<_> = parents.ancestors(forward).collect();
    states.reverse();
    states.extend(parents.ancestors(backward));
    let moves = states.windows(2).map(|pair| parents.numbering.move_between(pair[0], pair[1]));
    let moves = Arc::from_iter(moves);
    let travel = maze.travel(maze.start_state(), &moves);
    Route::new(moves, travel, price.walls)
}
