//! Each fast path, held to the textbook search.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::maze::{Cell, Kind, Move, Pos, Size};
use crate::search::Algorithm;
use crate::search::node::{Node, Origin};
use crate::search::numbering::Id;
use crate::search::run::run_by_the_textbook;
use crate::search::textbook::{Search, best_first};
use crate::testing::{any_knocking, any_maze_with_ends, maze_of, penalty, seeded, with_more_ends};

const UNWATCHED: Report<'_> = &|_| Ok(());

/// A state with its price, and the move from its parent.
type Visit = (Id, Price, Option<(Move, Id)>);

fn tree(recording: &Recording) -> Vec<Visit> {
    recording.visits.iter().map(|(id, price)| (id, price, recording.parents.parent(id))).collect()
}

fn assert_is_the_textbook_search(maze: &Maze, knocking: Knocking) {
    for strategy in Algorithm::ALL.iter().map(|algorithm| algorithm.strategy()) {
        let Some(path) = strategy.fast_path_for(maze, knocking) else { continue };
        for keep in [Keep::Route, Keep::Visits, Keep::AllStates] {
            if !path.can_keep(keep) {
                continue;
            }
            let fast = search(path, maze, knocking, keep, UNWATCHED).unwrap();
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
        maze in any_maze_with_ends(9),
        knocking in any_knocking(),
    ) {
        assert_is_the_textbook_search(&maze, knocking);
    }

    #[test]
    fn a_pruned_sheet_keeps_its_route_from_any_state(
        sheet in with_more_ends(maze_of(Kind::Sheet, 18)),
        knocking in any_knocking(),
        elsewhere in any::<Index>(),
    ) {
        let reached = search(FastPath::Layers, &sheet, knocking, Keep::Visits, UNWATCHED).unwrap();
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
