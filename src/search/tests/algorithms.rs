//! Every algorithm's route and trace, held to the naive solver.

use proptest::prelude::*;

use crate::maze::{Kind, Knocking, Maze, Size};
use crate::progress::Unwatched;
use crate::search::{Algorithm, Trace};
use crate::testing::{any_algorithm, any_knocking, any_maze_with_ends, naive, penalty, seeded};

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
            let strategy = algorithm.strategy();
            if strategy.counts_moves {
                let free = if knocking == Knocking::Off { knocking } else { penalty(0) };
                prop_assert_eq!(route.steps() as u64, naive::solve(&maze, free).unwrap().0);
            } else if algorithm.is_exact(knocking) {
                prop_assert_eq!(route.walls(), walls, "{}", algorithm);
            }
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
fn the_words_fit_their_places() {
    for knocking in [Knocking::Off, penalty(0), penalty(5)] {
        for words in Algorithm::ALL.iter().map(|it| it.strategy().words(knocking)) {
            assert!(words.lines.iter().all(|line| line.chars().count() <= 36), "{words:?}");
            assert!(words.rule.starts_with("It ") && words.why.ends_with('.'), "{words:?}");
        }
    }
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
