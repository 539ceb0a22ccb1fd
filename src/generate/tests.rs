use std::cell::RefCell;

use proptest::prelude::*;

use super::*;
use crate::maze::{Cell, Dir, Knocking, Pos, Side};
use crate::testing::{naive, seeded};

fn make(design: Design, rows: usize, cols: usize, seed: u64) -> Result<Maze, GenerateError> {
    Recipe { design, size: Size::new(rows, cols), seed }.make(&Progress::default())
}

fn fold(min_folds: usize) -> Design {
    Design::Fold { min_folds }
}

fn walls(algorithm: Algorithm, loops: u8) -> Design {
    Design::Walls { algorithm, loops }
}

fn grid(walls: u8, terrain: bool) -> Design {
    Design::Grid { walls, terrain }
}

fn inner_wall_count(maze: &Maze) -> usize {
    walls::inner_walls(maze.size()).filter(|&(pos, side)| maze.has_line(pos, side)).count()
}

/// Whether each cell is solid, for every square of some size on either side.
fn blocks(sheet: &Maze, length: usize) -> impl Iterator<Item = Vec<bool>> {
    let corners = Size::new(sheet.rows() + 1 - length, sheet.cols() + 1 - length).positions();
    corners.flat_map(move |corner| {
        [Side::Front, Side::Back].map(|side| {
            let cell =
                |pos: Pos| Cell { side, pos: Pos::new(corner.row + pos.row, corner.col + pos.col) };
            Size::new(length, length).positions().map(|pos| sheet.is_solid(cell(pos))).collect()
        })
    })
}

/// FNV-1a over everything that is drawn.
fn fingerprint(maze: &Maze) -> u64 {
    let rows = |&side| (0..maze.rows()).flat_map(move |row| maze.entrances(side, row));
    let drawing = maze.kind().sides().iter().flat_map(rows).map(|&bits| usize::from(bits));
    let (start, end) = (maze.start(), maze.ends()[0]);
    let marks = [start.row, start.col, end.side as usize, end.pos.row, end.pos.col];
    let costs = maze.all_costs().iter().map(|&cost| usize::from(cost));
    drawing.chain(marks).chain(costs).fold(0xcbf2_9ce4_8422_2325, |hash, number| {
        (hash ^ number as u64).wrapping_mul(0x0100_0000_01b3)
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_sheet_has_a_route_and_none_with_fewer_folds(
        rows in 7..14_usize, cols in 8..15_usize, min_folds in 1..=3_usize, seed: u64,
    ) {
        let sheet = make(fold(min_folds), rows, cols, seed).unwrap();
        prop_assert!(naive::fewest_folds(&sheet, Knocking::Off) >= Some(min_folds as u64));
        prop_assert!(blocks(&sheet, 2).all(|block| block.contains(&true)), "an open area");
        prop_assert!(blocks(&sheet, 3).all(|block| block.contains(&false)), "a solid area");
    }

    #[test]
    fn even_a_scrap_of_paper_needs_its_fold(rows in 1..5_usize, cols in 3..8_usize, seed: u64) {
        let sheet = make(fold(0), rows, cols, seed).unwrap();
        prop_assert!(naive::fewest_folds(&sheet, Knocking::Off) >= Some(1));
    }

    #[test]
    fn a_wall_maze_is_a_spanning_tree_less_a_share_of_its_walls(
        rows in 1..12_usize, cols in 1..12_usize, loops in 0..=100_u8, seed: u64,
    ) {
        for algorithm in Algorithm::ALL {
            let mut tree = make(walls(algorithm, 0), rows, cols, seed).unwrap();
            let standing = inner_wall_count(&tree);
            prop_assert_eq!(standing, (rows - 1) * (cols - 1));
            prop_assert_eq!(naive::prices(&tree, Knocking::Off).len(), rows * cols);

            let looped = make(walls(algorithm, loops), rows, cols, seed).unwrap();
            for (pos, side) in walls::inner_walls(tree.size()) {
                tree.set_wall(pos, side, tree.has_line(pos, side) && looped.has_line(pos, side));
            }
            prop_assert_eq!(inner_wall_count(&looped), standing * usize::from(100 - loops) / 100);
            prop_assert_eq!(tree, looped, "loops only take walls away");
        }
    }

    #[test]
    fn terrain_leaves_the_walls_and_the_marks_alone(
        rows in 3..30_usize, cols in 3..30_usize, percent in 0..45_u8, seed: u64,
    ) {
        let bare = make(grid(percent, false), rows, cols, seed).unwrap();
        let ground = make(grid(percent, true), rows, cols, seed).unwrap();
        prop_assert!(!bare.has_terrain() && ground.highest_cost() <= 9);
        prop_assert_eq!(bare.all_entrances(), ground.all_entrances());
        let marks = [Cell::front(ground.start()), ground.ends()[0]];
        prop_assert_eq!(marks.map(|cell| ground.cost(cell)), [1, 1]);
    }
}

#[test]
fn a_grid_has_its_share_of_walls_and_a_route_up_to_the_limit_that_it_states() {
    for (rows, cols) in [(1, 2), (9, 1), (2, 2), (3, 7), (10, 10), (13, 6)] {
        let Err(GenerateError::TooManyWalls { most, .. }) = make(grid(100, false), rows, cols, 0)
        else {
            panic!("{rows}×{cols} has no room for so many walls");
        };
        assert!(make(grid(most as u8 + 1, false), rows, cols, 0).is_err());
        for percent in 0..=most {
            let maze = make(grid(percent as u8, false), rows, cols, percent as u64).unwrap();
            let solid = maze.cells().filter(|&cell| maze.is_solid(cell)).count();
            assert_eq!(solid, rows * cols * percent / 100);
            assert!(!maze.is_solid(Cell::front(maze.start())));
            assert!(naive::solve(&maze, Knocking::Off).is_some(), "{rows}×{cols}, {percent}%");
        }
    }
}

#[test]
fn terrain_covers_half_of_the_ground_in_patches() {
    for seed in 0..5 {
        let maze = make(grid(0, true), 40, 40, seed).unwrap();
        let costs = maze.all_costs();
        for cost in 2..=9 {
            let cells = costs.iter().filter(|&&other| other == cost).count();
            assert!((98..=100).contains(&cells), "{cells} cells cost {cost}");
        }
        // Scattered at random, the same costs would leap like this between 3 neighbours in 10.
        let leaps = costs.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 4).count();
        assert!(leaps < costs.len() / 20, "{leaps}");
    }
}

#[test]
fn deep_sheets_need_their_folds() {
    for (rows, cols, min_folds) in [(6, 8, 2), (12, 16, 4), (20, 24, 5), (15, 11, 7)] {
        let sheet = make(fold(min_folds), rows, cols, 7).unwrap();
        assert!(naive::fewest_folds(&sheet, Knocking::Off) >= Some(min_folds as u64));
    }
}

#[test]
fn wilson_gives_every_maze_the_same_odds() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..3000 {
        let maze = make(walls(Algorithm::Wilson, 0), 2, 3, seed).unwrap();
        let lines: Vec<_> = maze
            .size()
            .positions()
            .flat_map(|pos| Dir::ALL.map(|side| maze.has_line(pos, side)))
            .collect();
        *counts.entry(lines).or_insert(0) += 1;
    }
    // A 2×3 grid has 15 spanning trees.
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (160..240).contains(count)), "{:?}", counts.values());
}

/// If this fails, mend the code and not the numbers: people have written these seeds down.
#[test]
fn a_seed_gives_the_same_maze_for_good() {
    for (design, rows, cols, seed, expected) in [
        (walls(Algorithm::Kruskal, 0), 40, 40, 7, 0x21b5_4986_fb74_e95d),
        (walls(Algorithm::Wilson, 0), 30, 41, 7, 0xb47d_8a5f_4bc1_b923),
        (walls(Algorithm::Backtracker, 15), 41, 30, u64::MAX, 0x8631_bb37_2486_0220),
        (fold(2), 6, 8, 0, 0x4c4f_b507_45a1_2540),
        (fold(3), 7, 7, 1, 0x85cc_eeb9_0926_4923),
        (fold(5), 21, 30, u64::MAX, 0x7494_1542_31f8_bdfc),
        (grid(45, false), 30, 41, 7, 0xcaf4_ef6c_cb8b_734d),
        (grid(20, true), 41, 30, u64::MAX, 0x3165_7b65_6967_0189),
    ] {
        let found = fingerprint(&make(design, rows, cols, seed).unwrap());
        assert_eq!(found, expected, "{design:?}");
    }
}

#[test]
fn a_refusal_says_what_to_change() {
    let message = |design, rows, cols| make(design, rows, cols, 7).unwrap_err().to_string();
    assert_eq!(
        message(fold(2), 1, 3),
        "found no 1×3 sheet that needs 2 folds, only 1: ask for fewer folds or a larger size"
    );
    assert!(message(fold(1), 9, 2).contains("more columns"));
    assert!(message(fold(1), 600, 600).contains("512×512"));
    assert!(message(walls(Algorithm::Kruskal, 0), 0, 4).contains("at least 1 row"));
    assert!(message(walls(Algorithm::Wilson, 0), 1, 1_000_000).contains("choose kruskal"));
    assert!(message(grid(0, true), 1, 1).contains("larger size"));
}

/// Keeps every share that it is told, and cancels at the first that reaches `at`.
struct CancelAt {
    at: f32,
    shares: RefCell<Vec<f32>>,
}

impl Monitor for CancelAt {
    type Stop = Cancelled;

    fn report(&self, share: f32) -> Result<(), Cancelled> {
        self.shares.borrow_mut().push(share);
        if share >= self.at { Err(Cancelled) } else { Ok(()) }
    }
}

#[test]
fn every_design_stops_when_it_is_cancelled_in_the_middle() {
    let carvers = Algorithm::ALL.map(|algorithm| (walls(algorithm, 0), 400, 0.2));
    let others = [(fold(3), 20, 0.3), (fold(3), 20, 0.7), (grid(20, true), 400, 0.6)];
    for (design, length, at) in carvers.into_iter().chain(others) {
        let monitor = CancelAt { at, shares: RefCell::default() };
        let recipe = Recipe { design, size: Size::new(length, length), seed: 7 };
        assert_eq!(recipe.make_with(&monitor).err(), Some(Cancelled.into()), "{design:?}");
        let shares = monitor.shares.into_inner();
        let late: Vec<_> = shares.iter().filter(|&&share| share >= at).collect();
        assert!(
            shares.len() > 1 && matches!(late[..], [&share] if share < 0.9),
            "{design:?}: {late:?}"
        );
    }
}

#[cfg(feature = "cli")]
mod homework {
    use super::*;
    use crate::analysis::{Analysis, Count};
    use crate::testing::{any_knocking, penalty};

    fn recipe(loops: u8, rows: usize, cols: usize, seed: u64) -> Recipe {
        Recipe { design: walls(Algorithm::Kruskal, loops), size: Size::new(rows, cols), seed }
    }

    fn analyse(maze: &Maze, knocking: Knocking) -> Option<Analysis> {
        Analysis::of(maze, knocking, &Progress::default()).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn a_maze_meets_its_demands_and_keeps_its_walls_and_its_ways(
            (rows, cols, loops) in (6..10_usize, 6..10_usize, 0..10_u8),
            (price, min_knocks, unique) in (0..4_u32, 0..2_usize, any::<bool>()),
            seed: u64,
        ) {
            let (recipe, knocking) = (recipe(loops, rows, cols, seed), penalty(price.max(unique.into())));
            let maze = Demands { knocking, min_knocks, unique }.make(&recipe, &Progress::default()).unwrap();
            let analysis = analyse(&maze, knocking).unwrap();
            prop_assert!(analysis.route.walls() >= min_knocks);
            prop_assert!(!unique || analysis.best_routes == Count::ONE);
            let plain = recipe.make(&Progress::default()).unwrap();
            prop_assert_eq!(inner_wall_count(&maze), inner_wall_count(&plain));
            prop_assert_eq!(naive::prices(&maze, Knocking::Off).len(), rows * cols);
            prop_assert!(min_knocks > 0 || unique || maze == plain);
        }

        #[test]
        fn the_best_routes_are_those_of_the_analysis(
            (rows, cols, loops) in (1..9_usize, 1..9_usize, 0..50_u8),
            knocking in any_knocking(),
            seed: u64,
        ) {
            let maze = recipe(loops, rows, cols, seed).make(&Progress::default()).unwrap();
            let routes = best_routes::BestRoutes::of(&maze, knocking);
            let Analysis { route, best_routes, .. } = analyse(&maze, knocking).unwrap();
            prop_assert_eq!((routes.cost, routes.fewest_walls), (route.cost(knocking), route.walls()));
            prop_assert_eq!(routes.steps.iter().any(|step| step.is_tied), best_routes > Count::ONE);
        }
    }

    #[test]
    fn a_seed_gives_the_same_homework_in_every_release() {
        let demands = Demands { knocking: penalty(3), min_knocks: 2, unique: true };
        let maze = demands.make(&recipe(0, 6, 6, 7), &Progress::default()).unwrap();
        assert_eq!(fingerprint(&maze), 5_568_405_960_303_545_003);
    }
}
