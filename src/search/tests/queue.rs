//! The frontier at every moment of a trace, held to a plain map of the states that wait.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::maze::{Kind, Knocking, Maze, Move, Size, State};
use crate::progress::Unwatched;
use crate::search::node::Price;
use crate::search::strategy::Prefers;
use crate::search::{Algorithm, Origin, Outcome, Trace};
use crate::testing::{any_algorithm, any_ground, any_knocking, naive, penalty, seeded};

/// The states next to `state`, and the price of the move, for one half of a search.
fn neighbours(
    maze: &Maze,
    state: State,
    knocking: Knocking,
    origin: Origin,
) -> Vec<(State, Price)> {
    let moves = |from, knocking| naive::moves(maze, from, knocking).into_iter();
    let price = |step: (Move, State, bool)| Price {
        cost: naive::cost(maze, step, knocking),
        walls: step.2.into(),
    };
    if origin == Origin::Start {
        return moves(state, knocking).map(|step| (step.1, price(step))).collect();
    }
    let can_stand_on =
        |from| knocking != Knocking::Off || !maze.is_solid(naive::cell(maze, from).unwrap());
    moves(state, penalty(0))
        .filter(|&(_, from, _)| can_stand_on(from))
        .filter_map(|(_, from, _)| {
            Some((from, price(moves(from, knocking).find(|it| it.1 == state)?)))
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_record_follows_a_plain_frontier(
        maze in any_ground(6),
        knocking in any_knocking(),
        algorithm in any_algorithm(),
    ) {
        let trace = Trace::record_with(algorithm, &maze, knocking, &Unwatched).unwrap();
        let strategy = algorithm.strategy();
        // The price and the parent of each state that waits.
        let mut frontier = BTreeMap::from([(maze.start_state(), (Price::default(), None))]);
        if strategy.searches_from_both_ends {
            frontier.extend(maze.end_states().map(|end| (end, (Price::default(), None))));
        }
        let mut done = BTreeSet::new();
        for rank in 0..=trace.len() {
            let queue = trace.queue(&maze, rank, usize::MAX);
            let listed = queue.waiting.iter().map(|it| (it.state, (it.price, it.parent)));
            prop_assert_eq!(&listed.collect::<BTreeMap<_, _>>(), &frontier);
            prop_assert_eq!(trace.queue(&maze, rank, 1).count, Some(frontier.len()));
            prop_assert!(queue.waiting.is_sorted_by_key(|node| trace.key(node)));
            if rank == trace.len() {
                break;
            }

            let node = trace.node(rank);
            prop_assert_eq!(queue.waiting[0], node);
            if node.origin == Origin::Start {
                let walked = naive::replay(&maze, trace.route_to(&maze, rank).moves(), knocking);
                prop_assert_eq!(walked, Some((node.state, node.price.walls)));
            }
            done.insert(node.state);
            frontier.remove(&node.state);

            let stops = node.origin == Origin::Start && maze.is_finished(node.state);
            let mut offers = Vec::new();
            for (to, Price { cost, walls }) in neighbours(&maze, node.state, knocking, node.origin).into_iter().filter(|_| !stops) {
                let cost = if strategy.counts_moves { 1 } else { cost };
                let new = node.price + Price { cost, walls };
                let outcome = match (frontier.get(&to), strategy.prefers) {
                    _ if done.contains(&to) => Outcome::Taken,
                    (None, _) => Outcome::New,
                    (Some(&(old, _)), Prefers::Latest) => Outcome::Replaced { old },
                    (Some(&(old, _)), Prefers::Cheaper) if new < old => Outcome::Replaced { old },
                    (Some(&(old, _)), _) => Outcome::Kept { old },
                };
                if outcome.is_accepted() {
                    frontier.insert(to, (new, Some(rank)));
                }
                offers.push((to, new, outcome));
            }
            let recorded = trace.offers(&maze, rank).into_iter().map(|it| (it.node.state, it.node.price, it.outcome));
            prop_assert_eq!(recorded.collect::<Vec<_>>(), offers);
        }
    }

    #[test]
    fn a_large_search_works_out_what_a_small_one_records(
        maze in any_ground(5),
        knocking in any_knocking(),
        algorithm in any_algorithm(),
    ) {
        let record = || Trace::record_with(algorithm, &maze, knocking, &Unwatched).unwrap();
        let (small, large) = (record(), record().without_history());
        let states: Vec<_> = maze.cells().flat_map(|cell| maze.states_on(cell)).collect();
        for taken in 0..=small.len() {
            let queue = small.queue(&maze, taken, usize::MAX).waiting;
            for &state in &states {
                let recorded = queue.iter().find(|node| node.state == state).copied();
                prop_assert_eq!(large.waiting(&maze, state, taken), recorded);
            }
            let front = large.queue(&maze, taken, usize::MAX).waiting;
            prop_assert!(queue.starts_with(&front));
            if taken < small.len() {
                prop_assert!(!front.is_empty());
                prop_assert_eq!(large.offers(&maze, taken), small.offers(&maze, taken));
            }
        }
    }
}

#[test]
fn a_large_search_gives_the_first_rows_of_its_queue_and_no_count() {
    let maze = Maze::blank(Kind::Grid, Size::new(200, 200)).unwrap();
    let trace = Trace::record_with(Algorithm::Dijkstra, &maze, Knocking::Off, &Unwatched).unwrap();
    let queue = trace.queue(&maze, 20_000, 100);
    assert_eq!(queue.count, None);
    assert_eq!(queue.waiting, Vec::from_iter((20_000..20_100).map(|rank| trace.node(rank))));
}
