//! Places that the text around a maze states, which must not be passed over.

use super::*;
use crate::format::{Remedy, Setting};

const MAZES: [&str; 5] = [
    "0100\n0101\n0000\n0110",
    "0 1 0 0\n0 1 0 1\n0 0 0 0\n0 1 1 0",
    "#########\n#       #\n# ##### #\n#       #\n#########",
    "D553\n9556\nC553\nD556",
    "[[0,1,0,0],[0,1,0,1],[0,0,0,0],[0,1,1,0]]",
];

#[test]
fn a_place_beside_a_maze_with_no_marks_asks_for_the_ends() {
    for maze in MAZES {
        for place in [
            "3,3  # entry\n1,1  # exit",
            "0,0 2,1",
            "S: (3, 3)\nE: (1, 1)",
            "S 3 3\nE 1 1",
            "from (3,3) to (1,1)",
            "A is at x=2, y=3",
            r#""src": [0, 0], "dst": [1, 1]"#,
        ] {
            for text in [format!("{maze}\n\n{place}"), format!("{place}\n\n{maze}")] {
                let error = read(text.as_bytes()).expect_err(&text);
                let remedy = Remedy::Give(&[Setting::From, Setting::To]);
                assert_eq!(error.remedy(), Some(&remedy), "{error} in {text:?}");
            }
        }
    }
}

#[test]
fn other_numbers_are_only_text() {
    for maze in MAZES {
        for title in ["Maze 2 of 3", "Made on 2024-01-02 at 3:04", "May 3, 2024", "Weights 1.5, 2"]
        {
            assert_eq!(reading(&format!("{title}\n\n{maze}")).maze(), reading(maze).maze());
        }
    }
    check_read(&[("Size: 2, 3\n010\n000", "S#./..E", &[1, 2, 2])]);
}

#[test]
fn every_size_above_a_grid_is_its_size() {
    for (rows, cols) in (3..=16).flat_map(|rows| (4..=16).map(move |cols| (rows, cols))) {
        for (wall, floor, gap) in [("1", "0", ""), ("1", "0", " "), ("X", "-", "")] {
            let cell = |row, col| if row % 2 == 1 && col % 2 == 0 { wall } else { floor };
            let row = |row| Vec::from_iter((0..cols).map(|col| cell(row, col))).join(gap);
            let grid = Vec::from_iter((0..rows).map(row)).join("\n");
            for size in [format!("{rows} {cols}"), format!("{rows}\n{cols}")] {
                let text = format!("{size}\n{grid}");
                assert_eq!(reading(&text).maze(), reading(&grid).maze(), "{text}");
            }
        }
    }
}
