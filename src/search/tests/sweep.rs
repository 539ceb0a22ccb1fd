use proptest::prelude::*;

use crate::maze::{Cell, Kind, Knocking, Maze, Move, Penalty, Pos, Route, Size};
use crate::progress::Unwatched;
use crate::search::sweep::find_ranges;
use crate::search::{Algorithm, Sweep, range_holding, solve};
use crate::testing::{any_ground, any_maze, maze_of, naive, penalty, seeded};

/// Holds the sweep to the textbook search at each of `penalties`, and with knocking off.
fn assert_routes_are_the_textbook_ones(
    maze: &Maze,
    sweep: &Sweep,
    penalties: impl Iterator<Item = u32>,
) {
    for knocking in penalties.map(penalty).chain([Knocking::Off]) {
        assert_eq!(sweep.route(knocking), Algorithm::Dijkstra.solve(maze, knocking).route());
    }
    for pair in sweep.ranges.windows(2) {
        assert_eq!(pair[0].last().offset(1), pair[1].first());
        assert!(pair[0].route().walls() > pair[1].route().walls());
    }
}

/// How many searches it takes to find all ranges or one, and how many ranges they show.
fn searches_and_ranges(
    best: impl Fn(Knocking) -> Option<Route>,
    wanted: Option<Penalty>,
) -> (usize, usize) {
    let mut searches = 0;
    let ranges = find_ranges(wanted, |penalties, _| {
        searches += penalties.len();
        Ok(penalties.iter().map(|&penalty| best(Knocking::On(penalty))).collect())
    });
    (searches, ranges.unwrap().len())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_sweep_gives_the_route_of_one_search_for_each_penalty(maze in any_maze(10)) {
        let sweep = Sweep::new(&maze, &Unwatched).unwrap();
        let last_change = sweep.ranges.last().map_or(0, |range| range.first().get());
        assert_routes_are_the_textbook_ones(&maze, &sweep, (0..last_change + 3).chain([Penalty::MAX.get()]));
    }

    #[test]
    fn each_range_has_the_naive_price_at_both_of_its_ends(maze in any_ground(6)) {
        let sweep = Sweep::new(&maze, &Unwatched).unwrap();
        // A route that is best at two penalties is best between them.
        let bounds = || sweep.ranges.iter().flat_map(|range| [range.first().get(), range.last().get()]);
        for knocking in bounds().chain([0]).map(penalty).chain([Knocking::Off]) {
            let price = sweep.route(knocking).map(|route| (route.cost(knocking), route.walls()));
            prop_assert_eq!(price, naive::solve(&maze, knocking));
        }
        assert_routes_are_the_textbook_ones(&maze, &sweep, bounds());
    }

    #[test]
    fn the_sweep_takes_two_searches_a_range(maze in maze_of(Kind::Walls, 40)) {
        let (searches, ranges) = searches_and_ranges(|knocking| solve(&maze, knocking), None);
        prop_assert!(searches <= 2 * ranges + 2);
    }

    #[test]
    fn one_range_alone_is_that_of_the_sweep(maze in any_ground(14), wanted in 0..12_u64) {
        let sweep = Sweep::new(&maze, &Unwatched).unwrap();
        for wanted in [Penalty::saturating(wanted), Penalty::MAX] {
            let alone = range_holding(&maze, wanted, &Unwatched).unwrap();
            prop_assert_eq!(alone.as_ref(), sweep.range_at(wanted));
        }
    }
}

#[test]
fn a_sheet_that_is_swept_on_several_threads_keeps_its_routes() {
    let sheet = super::strewn(Kind::Sheet, 40, 45);
    let sweep = Sweep::new(&sheet, &Unwatched).unwrap();
    assert!(sweep.ranges.len() > 3);
    let bounds = sweep.ranges.iter().flat_map(|range| [range.first().get(), range.last().get()]);
    assert_routes_are_the_textbook_ones(&sheet, &sweep, bounds);
}

#[test]
fn one_range_takes_far_fewer_searches_than_all() {
    // Each wall that is spared takes a longer detour than the one before, so each has a range.
    let route = |walls: usize| Route::new([Move::Unfold], (100 - walls as u64).pow(2), walls);
    let routes: Vec<_> = (0..=100).map(route).collect();
    let best = |knocking| routes.iter().min_by_key(|route| route.cost(knocking)).cloned();
    assert!(searches_and_ranges(best, None).0 > 100);
    for wanted in [Penalty::ZERO, Penalty::saturating(77), Penalty::MAX] {
        let (searches, _) = searches_and_ranges(best, Some(wanted));
        assert!(searches <= 20, "{searches} searches");
    }
}

#[test]
fn a_way_round_that_is_dearer_than_any_penalty_is_still_the_route_with_knocking_off() {
    // A wall parts the first row from the last, but for a gap at the far end.
    let mut maze = Maze::blank(Kind::Grid, Size::new(3, 51_000)).unwrap();
    (0..50_999).for_each(|col| maze.set_solid(Cell::front(Pos::new(1, col)), true));
    maze.set_costs(vec![Maze::MAX_COST; 3 * 51_000]);
    maze.set_ends(vec![Cell::front(Pos::new(2, 0))]);
    let sweep = Sweep::new(&maze, &Unwatched).unwrap();
    assert_eq!(sweep.route(Knocking::On(Penalty::MAX)).map(Route::walls), Some(1));
    assert_eq!(sweep.route(Knocking::Off).map(Route::travel), Some(102_000 * 9_999));
}
