//! Every algorithm's trace, held to a search that is written as a textbook would.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::maze::{Kind, Knocking, Maze, Size, State};
use crate::progress::Unwatched;
use crate::search::{Algorithm, Origin, Price, Trace};
use crate::testing::{any_algorithm, any_knocking, any_maze_with_ends, naive, seeded};

/// The states next to `state`, and whether a wall is in the way, for one half of a search.
fn neighbours(maze: &Maze, state: State, knocking: Knocking, origin: Origin) -> Vec<(State, bool)> {
    let moves = |from, knocking| naive::moves(maze, from, knocking).into_iter();
    if origin == Origin::Start {
        return moves(state, knocking).map(|(_, to, knocks)| (to, knocks)).collect();
    }
    let can_stand_on =
        |from| knocking != Knocking::Off || !maze.is_solid(naive::cell(maze, from).unwrap());
    moves(state, crate::testing::penalty(0))
        .filter(|&(_, from, _)| can_stand_on(from))
        .filter_map(|(_, from, _)| Some((from, moves(from, knocking).find(|it| it.1 == state)?.2)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_route_is_legal_and_the_exact_ones_are_best(
        maze in any_maze_with_ends(8),
        knocking in any_knocking(),
    ) {
        let best = naive::solve(&maze, knocking);
        for &algorithm in Algorithm::ALL {
            let solution = algorithm.solve(&maze, knocking);
            let trace = Trace::record_with(algorithm, &maze, knocking, &Unwatched).unwrap();
            prop_assert_eq!((trace.route(), trace.len()), (solution.route().cloned(), solution.expanded()));
            prop_assert_eq!(solution.route().is_some(), best.is_some());
            let Some((route, (cost, walls))) = solution.route().zip(best) else { continue };
            let (last, knocked) = naive::replay(&maze, route.moves(), knocking).unwrap();
            prop_assert!(maze.is_finished(last) && knocked == route.walls(), "{}", algorithm);
            prop_assert!(!algorithm.is_exact(knocking) || route.cost(knocking) == cost, "{}", algorithm);
            match algorithm {
                Algorithm::Bfs => {
                    let fewest = naive::solve(&maze, algorithm.counts(knocking)).unwrap().0;
                    prop_assert_eq!(route.steps() as u64, fewest);
                }
                Algorithm::Greedy | Algorithm::Dfs => {}
                _ => prop_assert_eq!(route.walls(), walls, "{}", algorithm),
            }
        }
    }

    #[test]
    fn single_steps_follow_a_textbook_queue(
        maze in any_maze_with_ends(6),
        knocking in any_knocking(),
        algorithm in any_algorithm(),
    ) {
        let trace = Trace::record_with(algorithm, &maze, knocking, &Unwatched).unwrap();
        // The price and the parent of each state that waits for the start's half or the ends'.
        let mut halves = [BTreeMap::from([(maze.start_state(), (Price::default(), None))]), BTreeMap::new()];
        if algorithm == Algorithm::Bidirectional {
            let ends = maze.ends().iter().flat_map(|&end| maze.states_on(end));
            halves[1].extend(ends.map(|end| (end, (Price::default(), None))));
        }
        let mut done = BTreeSet::new();
        for rank in 0..=trace.len() {
            let mut textbook = halves[0].clone();
            for (&state, &offer) in &halves[1] {
                textbook.entry(state).and_modify(|old| *old = offer.min(*old)).or_insert(offer);
            }
            let queue = trace.queue(&maze, rank, usize::MAX);
            let listed = queue.waiting.iter().map(|it| (it.state, (it.price, it.parent)));
            prop_assert_eq!(&listed.collect::<BTreeMap<_, _>>(), &textbook);
            prop_assert!(queue.is_whole && queue.waiting.len() == textbook.len());
            let front = trace.queue(&maze, rank, 3).waiting;
            prop_assert!(front.len() >= textbook.len().min(3));
            prop_assert_eq!(&front[..front.len().min(2)], &queue.waiting[..front.len().min(2)]);
            if rank == trace.len() {
                break;
            }

            let (state, price, origin) = (trace.state(rank), trace.price(rank), trace.origin(rank));
            prop_assert_eq!(queue.waiting[0].state, state);
            prop_assert_eq!(textbook[&state], (price, trace.parent(rank)));
            let key = |state, (price, parent): (Price, Option<usize>)| match algorithm {
                Algorithm::Bfs => price.cost,
                Algorithm::Greedy => trace.heuristic(state).unwrap(),
                Algorithm::Dfs => (rank - parent.unwrap_or(0)) as u64,
                _ => price.cost + trace.heuristic(state).unwrap_or(0),
            };
            prop_assert!(queue.waiting.is_sorted_by_key(|it| key(it.state, textbook[&it.state])));
            if origin == Origin::Start {
                let route = trace.route_to(rank);
                prop_assert_eq!(naive::replay(&maze, route.moves(), knocking), Some((state, price.walls)));
                prop_assert_eq!(route.cost(algorithm.counts(knocking)), price.cost);
            }
            done.insert(state);
            halves.iter_mut().for_each(|half| _ = half.remove(&state));

            let (half, mut reached) = (&mut halves[usize::from(origin == Origin::End)], Vec::new());
            let stops = origin == Origin::Start && maze.is_finished(state);
            for (to, knocks) in neighbours(&maze, state, knocking, origin) {
                let new = price.after(knocks, algorithm.counts(knocking));
                let old = half.get(&to).map(|&(old, _)| old);
                let replaces = old.is_none_or(|old| match algorithm {
                    Algorithm::Bfs | Algorithm::Greedy => false,
                    Algorithm::Dfs => true,
                    _ => new < old,
                });
                if replaces && !stops && !done.contains(&to) {
                    half.insert(to, (new, Some(rank)));
                    reached.push((to, new, old));
                }
            }
            let traced = trace.reached(&maze, rank).into_iter().map(|it| (it.step.to, it.price, it.old));
            prop_assert_eq!(traced.collect::<Vec<_>>(), reached);
        }
    }

    #[test]
    fn the_steps_and_the_counts_by_fold_add_up_to_the_visits(
        maze in any_maze_with_ends(12),
        knocking in any_knocking(),
        algorithm in any_algorithm(),
    ) {
        let trace = Trace::record_with(algorithm, &maze, knocking, &Unwatched).unwrap();
        let steps: Vec<_> = (0..=trace.last_step()).map(|step| trace.step(step)).collect();
        prop_assert!(steps.iter().all(|ranks| !ranks.is_empty()));
        prop_assert!(steps.into_iter().flatten().eq(0..trace.len()));
        prop_assert_eq!(Some(trace.highest_cost()), (0..trace.len()).map(|rank| trace.price(rank).cost).max());
        let mut counts = vec![0; maze.fold_count()];
        for rank in 0..trace.len() {
            let state = trace.state(rank);
            counts[state.fold.index(maze.cols())] += 1;
            prop_assert!(trace.step(trace.step_of(rank)).contains(&rank));
            prop_assert!(trace.first_rank(maze.cell_under(state)).is_some_and(|first| first <= rank));
            if rank % 7 == 0 {
                prop_assert_eq!(&trace.count_by_fold(rank + 1), &counts);
                for (fold, &count) in counts.iter().enumerate() {
                    prop_assert_eq!(trace.has_reached_fold(fold, rank + 1), count > 0);
                }
            }
        }
    }
}

#[test]
fn the_counts_by_fold_are_right_at_every_rank_of_a_long_search() {
    let maze = super::strewn(Kind::Sheet, 24, 10);
    let trace = Trace::record_with(Algorithm::Dijkstra, &maze, Knocking::Off, &Unwatched).unwrap();
    assert!(trace.len() > 5000, "too few states to pass several stored counts");
    let mut counts = vec![0; maze.fold_count()];
    for rank in 0..trace.len() {
        assert_eq!(trace.count_by_fold(rank), counts);
        counts[trace.state(rank).fold.index(maze.cols())] += 1;
    }
    assert_eq!(trace.count_by_fold(trace.len()), counts);
}

#[test]
fn on_open_ground_a_star_goes_straight_to_the_end() {
    let maze = Maze::blank(Kind::Grid, Size::new(1000, 1000)).unwrap();
    assert_eq!(Algorithm::AStar.solve(&maze, Knocking::Off).expanded(), 1999);
}

#[test]
fn names_and_titles_are_read_back() {
    for &algorithm in Algorithm::ALL {
        assert_eq!(algorithm.to_string().parse(), Ok(algorithm));
        assert_eq!(algorithm.title().parse(), Ok(algorithm));
    }
    let error = "best".parse::<Algorithm>().unwrap_err().to_string();
    assert_eq!(error, "an algorithm is one of dijkstra, bfs, astar, bidirectional, greedy, dfs");
}
