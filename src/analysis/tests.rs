use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::input::BUNDLED;
use crate::maze::{Cell, Kind, Pos, Size};
use crate::progress::{Cancelled, Progress, Unwatched};
use crate::testing::{any_knocking, any_maze, maze_of, naive, seeded, with_terrain};

fn analyse(maze: &Maze, knocking: Knocking) -> Option<Analysis> {
    Analysis::of(maze, knocking, &Unwatched).unwrap()
}

fn maze(text: &str) -> Maze {
    crate::read(text.as_bytes()).unwrap().into_maze()
}

/// The fewest folds, the best routes and the distinct ones.
fn facts(maze: &Maze, knocking: Knocking) -> Option<(usize, u32, u32)> {
    analyse(maze, knocking)
        .map(|it| (it.fewest_folds, it.best_routes.get(), it.distinct_routes.get()))
}

/// The same from a list of all best routes. What is left of a route without its timing is the
/// cells that it walks to, and its folds in order.
fn naive_facts(maze: &Maze, knocking: Knocking) -> Option<(usize, u32, u32)> {
    let routes = naive::best_routes(maze, knocking);
    let without_timing = |route: &Vec<(Move, State)>| {
        let walks = route.iter().filter(|(by, _)| matches!(by, Move::Walk(_)));
        let folds = route.iter().filter(|(by, _)| matches!(by, Move::Fold(_)));
        (
            Vec::from_iter(walks.map(|&(_, to)| naive::cell(maze, to))),
            Vec::from_iter(folds.map(|(_, to)| to.fold)),
        )
    };
    let distinct: BTreeSet<_> = routes.iter().map(without_timing).collect();
    let folds = naive::fewest_folds(maze, knocking)?;
    Some((folds as usize, routes.len() as u32, distinct.len() as u32))
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn any_maze_gets_the_naive_verdict(maze in any_maze(7), knocking in any_knocking()) {
        prop_assert_eq!(facts(&maze, knocking), naive_facts(&maze, knocking));
    }

    #[test]
    fn so_does_terrain(maze in with_terrain(any_maze(7)), knocking in any_knocking()) {
        prop_assert_eq!(facts(&maze, knocking), naive_facts(&maze, knocking));
    }

    #[test]
    fn so_does_a_sheet_with_two_ends(mut sheet in maze_of(Kind::Sheet, 8), at in (0..8_usize, 0..8_usize)) {
        let other = Cell::back(sheet.size().clamp(Pos::new(at.0, at.1)));
        sheet.set_solid(other, false);
        sheet.set_ends(vec![sheet.ends()[0], other]);
        prop_assert_eq!(facts(&sheet, Knocking::Off), naive_facts(&sheet, Knocking::Off));
    }
}

/// Random sheets seldom need two folds, so these are puzzles, each with one hole after another.
#[test]
fn so_do_puzzles_with_shortcuts() {
    let mut folds = BTreeSet::new();
    for name in ["left-and-right", "flip-side", "left-handed"] {
        let mut sheet = maze(BUNDLED.iter().find(|maze| maze.name == name).unwrap().text);
        let cells = sheet.size().positions().flat_map(|pos| [Cell::front(pos), Cell::back(pos)]);
        let walls = Vec::from_iter(cells.filter(|&cell| sheet.is_solid(cell)));
        for hole in walls.into_iter().step_by(17) {
            let found = facts(&sheet, Knocking::Off);
            assert_eq!(found, naive_facts(&sheet, Knocking::Off), "{name}, before {hole:?}");
            folds.insert(found.unwrap().0);
            sheet.set_solid(hole, false);
        }
    }
    assert!(folds.is_superset(&[1, 2, 3].into()), "{folds:?}");
}

#[test]
fn a_longer_route_may_need_fewer_folds() {
    let sheet = maze("##S....\n######.\n##.....\n\n######.\n######.\nE#####.");
    let analysis = analyse(&sheet, Knocking::Off).unwrap();
    assert_eq!((&*analysis.route.to_string(), analysis.fewest_folds), ("L1WSSEUR2E", 1));
}

#[test]
fn folding_early_or_late_is_one_distinct_route() {
    // R1 can be made on any of the three cells before the flap.
    assert_eq!(facts(&maze("S##\n.##\n.##\n\n###\n###\nE##"), Knocking::Off), Some((1, 3, 1)));
}

#[test]
fn the_count_stops_at_its_cap() {
    let open = |side| Maze::blank(Kind::Grid, Size::new(side, side)).unwrap();
    assert_eq!(facts(&open(17), Knocking::Off), Some((0, 601_080_390, 601_080_390)));
    assert_eq!(analyse(&open(90), Knocking::Off).unwrap().best_routes, Count::CAP);
}

#[test]
fn every_stage_can_be_cancelled() {
    let (sheet, progress) = (maze("S..\n\nE.."), Progress::default());
    progress.cancel();
    assert_eq!(Analysis::of(&sheet, Knocking::Off, &progress), Err(Cancelled.into()));
    assert_eq!(fewest_folds::find(&sheet, Knocking::Off, 1, &progress), Err(Cancelled));
    assert!(best_routes::count(&sheet, Knocking::Off, 2, &progress).is_err());
}
