use std::collections::BTreeSet;
use std::convert::Infallible;

use proptest::prelude::*;

use crate::maze::{Kind, Knocking, Maze, Penalty, Size, State};
use crate::progress::{Cancelled, Progress, Unwatched};
use crate::search::{Price, Sweep, Trace, best_route, check, solve};
use crate::testing::{any_knocking, any_maze, maze_of, naive, penalty, seeded};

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
        for ((_, to, knocks), arrival) in
            naive::moves(maze, state, knocking).into_iter().zip(&mut arrivals)
        {
            let walls = usize::from(knocks);
            let price =
                Price { cost: price.cost + knocking.cost(1, walls), walls: price.walls + walls };
            queue.insert((price, arrival, to));
        }
    }
    taken
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_route_is_legal_and_as_cheap_as_the_naive_one(maze in any_maze(8), knocking in any_knocking()) {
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
    fn states_are_taken_in_the_order_of_a_textbook_queue(maze in any_maze(8), knocking in any_knocking()) {
        let trace = Trace::record(&maze, knocking, &Unwatched).unwrap();
        let taken = (0..trace.len()).map(|rank| (trace.state(rank), trace.price(rank)));
        prop_assert_eq!(taken.collect::<Vec<_>>(), textbook_order(&maze, knocking));
    }

    #[test]
    fn the_rules_allow_what_the_naive_rules_allow(maze in any_maze(7), knocking in any_knocking()) {
        for &state in naive::prices(&maze, knocking).keys() {
            let steps = maze.steps_from(state, knocking).map(|step| (step.by, step.to, step.knocks));
            prop_assert_eq!(steps.collect::<Vec<_>>(), naive::moves(&maze, state, knocking));
        }
    }

    #[test]
    fn the_sweep_gives_the_route_of_one_search_for_each_penalty(maze in any_maze(10)) {
        let sweep = Sweep::new(&maze, &Unwatched).unwrap();
        let last_change = sweep.ranges.last().map_or(0, |range| range.first().get());
        let penalties = (0..last_change + 3).chain([Penalty::MAX.get()]).map(penalty);
        for knocking in penalties.chain([Knocking::Off]) {
            prop_assert_eq!(sweep.route(knocking).cloned(), solve(&maze, knocking));
        }
        for pair in sweep.ranges.windows(2) {
            prop_assert_eq!(pair[0].last().offset(1), pair[1].first());
            prop_assert!(pair[0].route().walls() > pair[1].route().walls());
        }
    }

    #[test]
    fn the_sweep_takes_two_searches_a_range(maze in maze_of(Kind::Walls, 40)) {
        let mut searches = 0;
        let Ok(sweep) = Sweep::by(|penalty, _| {
            searches += 1;
            Ok::<_, Infallible>(solve(&maze, Knocking::On(penalty)))
        });
        prop_assert!(searches <= 2 * sweep.ranges.len() + 2);
    }
}

#[test]
fn a_cancelled_search_stops() {
    let maze = Maze::blank(Kind::Grid, Size::new(9, 9)).unwrap();
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(best_route(&maze, Knocking::Off, &progress), Err(Cancelled.into()));
}

#[test]
fn dropping_spent_layers_does_not_change_a_long_route() {
    let mut maze = Maze::blank(Kind::Grid, Size::new(2, 40_000)).unwrap();
    for col in (2..39_998).step_by(7) {
        maze.set_solid(crate::maze::Cell::front(crate::maze::Pos::new(col % 2, col)), true);
    }
    for knocking in [Knocking::Off, penalty(0), penalty(3), penalty(30_000)] {
        let trace = Trace::record(&maze, knocking, &Unwatched).unwrap();
        assert_eq!(solve(&maze, knocking), Some(trace.route().unwrap()));
    }
}
