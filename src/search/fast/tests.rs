//! Each fast path, held to the textbook search.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::Strategy;

use super::*;
use crate::maze::{Cell, Kind, Move, Pos, Size};
use crate::search::Algorithm;
use crate::search::node::{Node, Origin};
use crate::search::numbering::Id;
use crate::search::run::run_by_the_textbook;
use crate::search::textbook::{Search, best_first};
use crate::testing::{
    any_astar, any_ground, any_knocking, maze_of, naive, penalty, seeded, with_more_ends,
    with_terrain,
};

const UNWATCHED: Report<'_> = &|_| Ok(());

/// A state with its price, and the move from its parent.
type Visit = (Id, Price, Option<(Move, Id)>);

fn tree(recording: &Recording) -> Vec<Visit> {
    recording.visits.iter().map(|(id, price)| (id, price, recording.parents.parent(id))).collect()
}

fn assert_is_the_textbook_search(maze: &Maze, knocking: Knocking, algorithms: &[Algorithm]) {
    for strategy in algorithms.iter().map(|algorithm| algorithm.strategy()) {
        let Some(path) = strategy.fast_path_for(maze, knocking) else { continue };
        for keep in [Keep::Route, Keep::Visits, Keep::AllStates] {
            if !path.can_keep(keep) {
                continue;
            }
            let fast = search(path, &strategy, maze, knocking, keep, UNWATCHED).unwrap();
            let plain = run_by_the_textbook(strategy, maze, knocking, keep, UNWATCHED).unwrap();
            assert_eq!((&fast.route, fast.taken), (&plain.route, plain.taken), "{}", strategy.name);
            if keep != Keep::Route {
                assert_eq!(tree(&fast), tree(&plain), "{}", strategy.name);
            }
        }
    }
}

/// The route of the textbook's Dijkstra from any state.
fn textbook_route(maze: &Maze, from: State, knocking: Knocking) -> Option<Route> {
    let mut search = Search::new(Algorithm::Dijkstra.strategy(), maze, knocking).unwrap();
    search.frontier.pop();
    search.frontier.insert(Node::root(from, Origin::Start)).unwrap();
    best_first(&mut search, &mut |_| Ok(())).unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_fast_path_takes_the_same_states_in_the_same_order_from_the_same_parents(
        maze in any_ground(9),
        knocking in any_knocking(),
        astar in any_astar(),
    ) {
        assert_is_the_textbook_search(&maze, knocking, &[Algorithm::ALL, &[astar]].concat());
    }

    #[test]
    fn a_grid_with_terrain_keeps_its_order_at_penalties_within_the_ring_and_beyond(
        grid in with_terrain(maze_of(Kind::Grid, 14)),
        knocking in prop_oneof![0..20_u32, 0..20_000_u32].prop_map(penalty),
    ) {
        assert_is_the_textbook_search(&grid, knocking, &[Algorithm::Dijkstra]);
    }

    #[test]
    fn terrain_keeps_its_route_from_any_state(
        maze in with_terrain(prop_oneof![maze_of(Kind::Grid, 7), maze_of(Kind::Sheet, 7)]),
        knocking in any_knocking(),
        elsewhere in any::<Index>(),
    ) {
        let states = Vec::from_iter(naive::prices(&maze, knocking).into_keys());
        let from = *elsewhere.get(&states);
        prop_assert_eq!(best_route(&maze, from, knocking, UNWATCHED).unwrap(), textbook_route(&maze, from, knocking));
    }

    #[test]
    fn a_pruned_sheet_keeps_its_route_from_any_state(
        sheet in with_more_ends(maze_of(Kind::Sheet, 18)),
        knocking in any_knocking(),
        elsewhere in any::<Index>(),
    ) {
        let reached = dijkstra::run(&sheet, sheet.start_state(), knocking, Keep::Visits, UNWATCHED).unwrap();
        let numbering = reached.parents.numbering;
        for from in [sheet.start_state(), numbering.state(*elsewhere.get(&reached.visits.order))] {
            let route = textbook_route(&sheet, from, knocking);
            prop_assert_eq!(&best_route(&sheet, from, knocking, UNWATCHED).unwrap(), &route);
            // These two are left out on a narrow sheet, but they must be right there too.
            prop_assert_eq!(&pruned::route(&sheet, from, knocking, UNWATCHED).unwrap(), &route);
            let mut board = board::lay_out(&sheet, numbering).unwrap();
            flap_depth::close_off(&mut board, &sheet, from, knocking, UNWATCHED).unwrap();
            prop_assert_eq!(pruned::route_on(board, &sheet, from, knocking, UNWATCHED).unwrap(), route);
        }
    }
}

#[test]
fn dropping_spent_layers_does_not_change_a_long_route() {
    let mut maze = Maze::blank(Kind::Grid, Size::new(2, 40_000)).unwrap();
    for col in (2..39_998).step_by(7) {
        maze.set_solid(Cell::front(Pos::new(col % 2, col)), true);
    }
    for knocking in [Knocking::Off, penalty(0), penalty(3), penalty(30_000)] {
        let route = best_route(&maze, maze.start_state(), knocking, UNWATCHED).unwrap();
        assert!(route.is_some() && route == textbook_route(&maze, maze.start_state(), knocking));
    }
}

#[test]
fn a_bucket_of_several_batches_keeps_its_order() {
    // On even ground, the states of one cost lie on a diamond around the start.
    let mut maze = Maze::blank(Kind::Grid, Size::new(141, 141)).unwrap();
    maze.set_costs(vec![3; 141 * 141]);
    maze.set_start(Pos::new(70, 70));
    assert_is_the_textbook_search(&maze, Knocking::Off, &[Algorithm::Dijkstra]);
}
