//! Every algorithm's route and trace, held to the naive solver.

use proptest::prelude::*;

use crate::maze::{Kind, Knocking, Maze, Size};
use crate::progress::Unwatched;
use crate::search::{Algorithm, Trace, Weight};
use crate::testing::{any_algorithm, any_astar, any_ground, any_knocking, naive, penalty, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_route_is_legal_and_the_exact_ones_are_best(
        maze in any_ground(8),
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
            prop_assert!(!algorithm.is_exact_on(&maze, knocking) || route.cost(knocking) == cost, "{}", algorithm);
            prop_assert_eq!(&maze.replay(route.moves(), knocking).route, route);
            let strategy = algorithm.strategy();
            if strategy.counts_moves {
                prop_assert_eq!(route.steps() as u64, naive::fewest_moves(&maze, knocking).unwrap());
            } else if algorithm.is_exact_on(&maze, knocking) {
                prop_assert_eq!(route.walls(), walls, "{}", algorithm);
            }
        }
    }

    #[test]
    fn a_weight_bounds_how_much_dearer_the_route_is(
        maze in any_ground(9),
        knocking in any_knocking(),
        astar in any_astar(),
    ) {
        let (solution, best) = (astar.solve(&maze, knocking), naive::solve(&maze, knocking));
        prop_assert_eq!(solution.route().is_some(), best.is_some());
        let Some((route, best)) = solution.route().zip(best) else { return Ok(()) };
        prop_assert!(maze.is_finished(naive::replay(&maze, route.moves(), knocking).unwrap().0));
        let thousandths = u64::from(astar.weight().unwrap().thousandths()).max(1000);
        prop_assert!(route.cost(knocking) * 1000 <= best.0 * thousandths);
        prop_assert!(thousandths > 1000 || astar.is_exact_on(&maze, knocking));
        if astar.is_exact_on(&maze, knocking) {
            prop_assert_eq!((route.cost(knocking), route.walls()), best);
        }
    }

    #[test]
    fn a_star_without_a_guess_is_dijkstra(maze in any_ground(8), knocking in any_knocking()) {
        for astar in [Algorithm::AStar.with_weight(Weight::ZERO), "astar:h=zero".parse().unwrap()] {
            prop_assert_eq!(astar.solve(&maze, knocking), Algorithm::Dijkstra.solve(&maze, knocking));
        }
    }

    #[test]
    fn parameters_are_read_back(astar in any_astar()) {
        prop_assert_eq!(astar.to_string().parse(), Ok(astar));
    }

    #[test]
    fn the_steps_and_the_counts_by_fold_add_up_to_the_visits(
        maze in any_ground(12),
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
    let plain = Maze::blank(Kind::Grid, Size::new(1, 2)).unwrap();
    let mut marsh = plain.clone();
    marsh.set_costs(vec![1, 5]);
    let algorithms = [Algorithm::ALL, &["astar:weight=2".parse().unwrap()]].concat();
    for (maze, knocking) in [
        (&plain, Knocking::Off),
        (&plain, penalty(0)),
        (&plain, penalty(5)),
        (&marsh, Knocking::Off),
    ] {
        let title = Algorithm::Dijkstra.strategy().words(maze, knocking).title;
        assert_eq!(title == "BFS", !maze.has_terrain() && knocking == Knocking::Off);
        for words in algorithms.iter().map(|it| it.strategy().words(maze, knocking)) {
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

#[test]
fn parameters_come_in_any_order_and_a_wrong_one_is_named() {
    let astar: Algorithm = "A*:Ties=first: h = euclid:weight=1.50".parse().unwrap();
    assert_eq!(astar.to_string(), "astar:weight=1.5:h=euclid:ties=first");
    assert_eq!(astar.label(), "A* ×1.5 euclid ties=first");
    assert_eq!("astar:weight=1:h=manhattan:ties=last".parse(), Ok(Algorithm::AStar));
    for (text, error) in [
        ("astar:", "the parameters of astar are"),
        ("astar:w=2", "the parameters of astar are"),
        ("astar:weight=-1", "weight is a number"),
        ("astar:h=octile", "h is manhattan"),
        ("astar:ties", "ties is last"),
        ("astar:h=zero:h=zero", "a parameter is given twice"),
        ("bfs:weight=2", "bfs has no parameters"),
    ] {
        assert!(text.parse::<Algorithm>().unwrap_err().to_string().starts_with(error), "{text}");
    }
}
