//! Writing a maze and reading it again.

use proptest::prelude::*;

use super::*;
use crate::format::Unwritable;
use crate::maze::{Cell, Kind};
use crate::testing::{any_maze, maze_of, seeded};

fn rewritten(text: &str) -> String {
    let reading = reading(text);
    write(reading.maze(), &reading.comments).unwrap()
}

#[test]
fn comments_keep_their_places() {
    for text in [
        "// top\nS..\n// row 1\n...\n\n// the back\n...\n..E\n// bottom\n",
        "# top\n// “quoted”\n2 2\n# first\n0 0 E\n// later\n1 0 E\n# bottom\n",
        "// top\n+---+\n| G |\n+   +\n// second row\n| S |\n+---+\n// bottom\n",
    ] {
        assert_eq!(rewritten(text), text);
    }
}

#[test]
fn the_spaces_of_a_comment_are_no_sign_of_blank_floor() {
    assert_eq!(rewritten("// a b\nS\n\nE\n"), "// a b\nS\n\nE\n");
}

#[test]
fn a_comment_after_a_square_moves_above_it() {
    assert_eq!(rewritten("2 2\n0 0 E # east"), "2 2\n# east\n0 0 E\n");
}

#[test]
fn comments_follow_their_squares_into_order() {
    assert_eq!(rewritten("2 2\n# b\n1 0 E\n# a\n0 0 E"), "2 2\n# a\n0 0 E\n# b\n1 0 E\n");
}

#[test]
fn comments_outlive_a_change_of_size_or_format() {
    let comments = reading("# top\n9 9\n# far away\n8 7 E").comments;
    assert_eq!(write(reading("SE").maze(), &comments).unwrap(), "// top\nSE\n// far away\n");
}

#[test]
fn a_heading_cannot_break_out_of_its_comment() {
    let heading = Comments::heading(["one\nS.E".to_owned(), String::new()]);
    assert_eq!(write(reading("SE").maze(), &heading).unwrap(), "// one\n// S.E\n//\nSE\n");
}

#[test]
fn the_recipe_can_be_dropped_from_among_other_comments() {
    let recipe = "// mazetui generate fold --size 2x2 --seed 7\n";
    let mut reading = reading(&format!("// hard\n{recipe}S.\n// mazetui is fun\n.E\n"));
    reading.comments.drop_recipe();
    let text = write(reading.maze(), &reading.comments).unwrap();
    assert_eq!(text, "// hard\nS.\n// mazetui is fun\n.E\n");
}

#[test]
fn a_maze_that_ends_at_its_start_has_no_text() {
    let maze = options("--to 0,0").read(b"S.E").unwrap().into_maze();
    assert!(maze.to_text().unwrap_err().to_string().contains("the same cell"));
}

/// A grid or a wall maze with more ends.
fn with_several_ends() -> impl Strategy<Value = Maze> {
    let maze = prop_oneof![maze_of(Kind::Grid, 5), maze_of(Kind::Walls, 5)];
    (maze, prop::collection::vec((0..5_usize, 0..5_usize), 1..4)).prop_map(|(mut maze, places)| {
        let cells =
            places.into_iter().map(|(row, col)| Cell::front(maze.size().clamp(Pos::new(row, col))));
        let ends =
            cells.filter(|&cell| !maze.is_solid(cell)).chain(maze.ends().iter().copied()).collect();
        maze.set_ends(ends);
        maze
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn writing_then_reading_gives_the_same_maze(maze in prop_oneof![any_maze(6), with_several_ends()]) {
        let comments = Comments::heading(["made by a test".to_owned()]);
        match write(&maze, &comments) {
            Ok(text) => {
                let reading = reading(&text);
                prop_assert_eq!(reading.maze(), &maze, "{}", text);
                let lists_no_wall = maze.kind() == Kind::Walls && text.lines().count() == 2;
                prop_assert_eq!(reading.warnings().len(), usize::from(lists_no_wall));
                prop_assert_eq!(reading.comments, comments);
            }
            Err(reason) => {
                prop_assert_eq!(reason, Unwritable::StartIsEnd);
                prop_assert!(maze.is_end(Cell::front(maze.start())));
            }
        }
    }
}
