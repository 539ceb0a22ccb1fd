use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::maze::{Knocking, Maze, State};
use crate::progress::Unwatched;
use crate::search::node::Price;
use crate::search::{Trace, check, solve};
use crate::testing::{any_ground, any_knocking, naive, seeded};

/// Dijkstra's algorithm with a priority queue that is first in, first out among equal prices.
fn textbook_order(maze: &Maze, knocking: Knocking) -> Vec<(State, Price)> {
    let mut queue = BTreeSet::from([(Price { cost: 0, walls: 0 }, 0, maze.start_state())]);
    let (mut taken, mut seen, mut arrivals) = (Vec::new(), BTreeSet::new(), 1..);
    while let Some((price, _, state)) = queue.pop_first() {
        if !seen.insert(state) {
            continue;
        }
        taken.push((state, price));
        if maze.is_finished(state) {
            break;
        }
        for ((by, to, knocks), arrival) in
            naive::moves(maze, state, knocking).into_iter().zip(&mut arrivals)
        {
            let walls = usize::from(knocks);
            let price = Price {
                cost: price.cost + naive::cost(maze, (by, to, knocks), knocking),
                walls: price.walls + walls,
            };
            queue.insert((price, arrival, to));
        }
    }
    taken
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_route_is_legal_and_as_cheap_as_the_naive_one(maze in any_ground(8), knocking in any_knocking()) {
        let route = solve(&maze, knocking);
        let price = route.as_ref().map(|route| (route.cost(knocking), route.walls()));
        prop_assert_eq!(price, naive::solve(&maze, knocking));
        if let Some(route) = route {
            let (last, walls) = naive::replay(&maze, route.moves(), knocking).unwrap();
            prop_assert!(maze.is_end(naive::cell(&maze, last).unwrap()));
            prop_assert_eq!(walls, route.walls());
            prop_assert!(check(&maze, &route.to_string(), knocking).unwrap().is_optimal());
        }
    }

    #[test]
    fn states_are_taken_in_the_order_of_a_textbook_queue(maze in any_ground(8), knocking in any_knocking()) {
        let trace = Trace::record(&maze, knocking, &Unwatched).unwrap();
        let taken = (0..trace.len()).map(|rank| (trace.state(rank), trace.price(rank)));
        prop_assert_eq!(taken.collect::<Vec<_>>(), textbook_order(&maze, knocking));
    }

    #[test]
    fn the_rules_allow_what_the_naive_rules_allow(maze in any_ground(7), knocking in any_knocking()) {
        for &state in naive::prices(&maze, knocking).keys() {
            let steps = maze.successors(state, knocking).map(|step| (step.by, step.to, step.knocks));
            prop_assert_eq!(steps.collect::<Vec<_>>(), naive::moves(&maze, state, knocking));
            for step in maze.successors(state, knocking) {
                prop_assert_eq!(step.cost, naive::cost(&maze, (step.by, step.to, step.knocks), knocking));
                let back = maze.predecessors(step.to, knocking).find(|back| back.to == state);
                prop_assert_eq!(back.map(|back| (back.knocks, back.cost)), Some((step.knocks, step.cost)));
            }
        }
    }
}
