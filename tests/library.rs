//! The library as another crate sees it.

#![cfg(test)]

use mazetui::{
    Algorithm, Cell, Dir, Edge, Flap, FoldingMaze, Knocking, Maze, Move, Penalty, Pos, Side,
};

const EXAMPLES: [(&str, i32); 5] = [
    (include_str!("../mazes/example0"), 5),
    (include_str!("../mazes/example1"), 9),
    (include_str!("../mazes/example2"), 6),
    (include_str!("../mazes/example3"), 20),
    (include_str!("../mazes/example4"), -1),
];

fn knock4x4() -> Maze {
    mazetui::read(include_bytes!("../mazes/knock4x4")).unwrap().into_maze()
}

fn penalty(value: u32) -> Knocking {
    Knocking::On(Penalty::new(value).unwrap())
}

#[test]
fn the_contests_examples_give_their_published_answers() {
    for (text, steps) in EXAMPLES {
        let rows: Vec<_> =
            text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
        let (front, back) = rows.split_at(rows.len() / 2);
        assert_eq!(FoldingMaze::solve(front, back), Ok(steps));

        let route = mazetui::solve(mazetui::read(text.as_bytes()).unwrap().maze(), Knocking::Off);
        assert_eq!(route.map_or(-1, |route| route.steps() as i32), steps);
    }
}

#[test]
fn the_assignments_example_gives_its_published_routes() {
    let route = |knocking| mazetui::solve(&knock4x4(), knocking).unwrap().to_string();
    assert_eq!(route(Knocking::Off), "ESENESSWWSEE");
    assert_eq!(route(penalty(2)), "ESSSEE");
}

#[test]
fn the_sweep_and_the_check_agree_with_the_search() {
    let maze = knock4x4();
    let ranges = mazetui::sweep(&maze);
    let bounds: Vec<_> =
        ranges.iter().map(|range| (range.first().get(), range.last().get())).collect();
    assert_eq!(bounds, [(0, 5), (6, Penalty::MAX.get())]);
    for range in ranges {
        let verdict = mazetui::check(&maze, &range.route().to_string(), Knocking::On(range.last()));
        assert!(verdict.unwrap().is_optimal());
    }
}

#[test]
fn every_algorithm_finds_a_route_that_the_check_accepts() {
    let (maze, knocking) = (knock4x4(), penalty(9));
    for &algorithm in Algorithm::ALL {
        let solution = algorithm.solve(&maze, knocking);
        let route = solution.route().unwrap();
        let verdict = mazetui::check(&maze, &route.to_string(), knocking).unwrap();
        assert!(verdict.is_finished() && solution.expanded() > route.steps());
        assert_eq!(verdict.is_optimal(), algorithm.is_exact(knocking), "{algorithm}");
    }
}

#[test]
fn a_caller_can_draw_a_maze_and_follow_its_route() {
    let sheet = mazetui::read(b"S#.\n\nE.#").unwrap().into_maze();
    let cell = |side, col| Cell { side, pos: Pos { row: 0, col } };
    let drawn: String =
        sheet.cells().map(|cell| if sheet.is_solid(cell) { '#' } else { '.' }).collect();
    assert_eq!(drawn, ".#...#");
    assert_eq!((sheet.start(), sheet.ends()), (Pos::default(), &[cell(Side::Back, 0)][..]));

    let route = mazetui::solve(&sheet, Knocking::Off).unwrap();
    assert_eq!(
        route.moves(),
        [Move::Fold(Flap { edge: Edge::Right, columns: 1 }), Move::Walk(Dir::East)]
    );
    let cells = [cell(Side::Front, 0), cell(Side::Front, 0), cell(Side::Back, 0)];
    assert_eq!(Vec::from_iter(route.cells(&sheet)), cells);

    let ways = [Dir::North, Dir::East, Dir::South, Dir::West];
    assert_eq!(
        ways.map(|dir| knock4x4().is_blocked(cell(Side::Front, 0), dir)),
        [true, false, true, true]
    );
}

#[test]
#[should_panic(expected = "no such cell")]
fn a_column_beyond_the_maze_is_not_taken_for_the_next_row() {
    knock4x4().is_blocked(Cell { side: Side::Front, pos: Pos { row: 0, col: 4 } }, Dir::West);
}

#[test]
fn rows_may_be_any_kind_of_string() {
    assert_eq!(FoldingMaze::solve(&[String::from("S.E")], &["###"]), Ok(2));
}

#[test]
fn malformed_rows_are_an_error_that_names_the_place() {
    let cases: [(&[&str], &[&str], &str); _] = [
        (&[], &[], "a maze needs at least 1 row and 1 column"),
        (&["SE"], &["..", ".."], "the front has 1 row, but the back has 2"),
        (&["SE"], &["."], "back[0] has 1 cell, but front[0] has 2"),
        (&["Sé"], &["E."], "front[0][1] is 'é', but a cell is '.', '#', 'S' or 'E'"),
        (&["SE"], &[".E"], "front[0][1] and back[0][1] are both 'E'"),
        (&["S."], &[".."], "there is no 'E'"),
        (&["E."], &[".S"], "back[0][1] is 'S', but the start must be on the front"),
    ];
    for (front, back, message) in cases {
        assert_eq!(FoldingMaze::solve(front, back).unwrap_err().to_string(), message);
    }
}

#[test]
fn errors_can_cross_threads_in_a_box() {
    fn boxed(error: impl std::error::Error + Send + Sync + 'static) -> String {
        Box::<dyn std::error::Error + Send + Sync>::from(error).to_string()
    }
    assert_eq!(boxed(mazetui::read(b"").unwrap_err()), "the file is empty");
    assert_eq!(boxed(FoldingMaze::solve(&["E"], &["."]).unwrap_err()), "there is no 'S'");
}
