//! Cells with costs: when they are sure, when they are asked about, and how they are saved.

use proptest::prelude::*;

use super::questions::check_asked;
use super::*;
use crate::format::prices::Prices;
use crate::maze::{Cell, Kind};
use crate::testing::{any_ground, maze_of, seeded, with_terrain};

#[test]
fn digits_beside_both_marks_are_terrain() {
    check_read(&[
        ("S999E\n.....", "S999E/.....", &[]),
        ("S5E", "S5E", &[]),
        ("23\nS.\n.E\n45", "23/S./.E/45", &[]),
        ("S..\n999\nE..\n\n...\n222\n...", "S../999/E..//.../222/...", &[]),
        ("2 3\nS5.\n.#.\n777\n..E", "S5./.#.//777/..E", &[]),
        ("Week 5\r\n3 3\r\n  s55 \r\n  999\r\n  #.e\r\n", "S55/999/#.E", &[1]),
        ("S,5,#\n2,3,4\n.,.,E", "S5#/234/..E", &[]),
        ("3 3\nS 5 5\n5 4 5\n5 5 E", "S55/545/55E", &[]),
        ("['S5.', '99E']", "S5./99E", &[]),
        // These rows are also hex digits that agree on their walls.
        ("9553\n955E\nS...", "9553/955E/S...", &[]),
    ]);
}

#[test]
fn a_wall_list_with_one_s_and_one_e_is_no_terrain() {
    check_read(&[("5 5\n2 3 S\n3 3 E", "5 5/2 3 S/3 3 E", &[])]);
}

#[test]
fn a_digit_is_the_wall_only_if_it_is_named() {
    check_read_with(
        "--wall-char 5",
        &[("S5.\n..E", "S#./..E", &[]), ("S57\n..E", "S#7/..E", &[]), ("S52\n22E", "S#./..E", &[])],
    );
    check_read_with("--wall-char 9 --terrain numbers", &[("S59\n.#E", "S5#/.#E", &[])]);
}

#[test]
fn characters_are_priced() {
    check_read_with(
        "--terrain F=5,~=9,W=2,M=3",
        &[
            ("S.FF.\n.#F~.\n..F~E", "S.55./.#59./..59E", &[]),
            ("Forest\nSFWM.\nFWM#7\nMWF.E", "S523./523#7/325.E", &[1]),
            ("SF\n~~\n\nFF\n~E", "S5/99//55/9E", &[]),
            ("S.E", "S.E", &[]),
        ],
    );
    let map = "type octile\nheight 1\nwidth 5\nmap\n.SW@.";
    check_read_with("--terrain S=3,W=8 --corners", &[(map, "S38#E", &[])]);
}

#[test]
fn numbers_are_costs() {
    const COUNTING: &str = "type terrain/ S  2  3/ 4  5 E6";
    check_read_with(
        "--terrain numbers --corners",
        &[
            ("131\n251", "S3./25E", &[]),
            ("1 1 1\n1 1 1", "S../..E", &[]),
            ("1,2,3\n4,5,6", COUNTING, &[]),
            ("[[1, 2, 3], [4, 5, 6.0]]", COUNTING, &[]),
            ("2 3\n1 2 3\n4 5 6", COUNTING, &[]),
            (",0,1,2\n0,1,2,3\n1,4,5,6", COUNTING, &[1]),
            ("1 9\n2 9\n3 9\n4 1", "S9/29/39/4E", &[]),
            ("1 120\n# 1", "type terrain/  S 120/  #   E", &[]),
        ],
    );
}

#[test]
fn what_may_be_terrain_is_a_question() {
    const NUMBERS: &str = "--terrain numbers";
    check_asked(
        "--corners",
        &[
            ("131\n242\n511", "these numbers are not", &[(NUMBERS, "S3./242/5.E")]),
            (
                ".5.\n...",
                "`5` may be terrain",
                &[(NUMBERS, "S5./..E"), ("--wall-char 5", "S#./..E")],
            ),
        ],
    );
    check_asked("", &[("S1.\n#5E", "`5` may be terrain", &[(NUMBERS, "S../#5E")])]);
    check_asked(
        "--terrain F=5",
        &[("SF~\n..E", "`~` has no cost", &[("--wall-char ~", "S5#/..E")])],
    );
    let question = read(b"SFF~\n.#~E").unwrap_err();
    assert!(question.help().iter().any(|help| help.contains("--terrain") && help.contains("F=5")));
}

#[test]
fn a_cost_of_zero_or_none_is_a_question() {
    check_asked(
        "--terrain numbers --corners",
        &[
            (
                "1,0,3\n4,9,1",
                "`0` is no cost",
                &[("--wall-char 0", "S#3/49E"), ("--terrain numbers,0=1", "S.3/49E")],
            ),
            ("1,-1,3\n4,9,1", "`-1` is no cost", &[("--wall-char -1", "S#3/49E")]),
            ("1,,3\n4,9,1", "an empty cell has no cost", &[("--terrain numbers, =1", "S.3/49E")]),
        ],
    );
}

#[test]
fn damaged_terrain_is_refused() {
    check_refused(&[
        ("S999E\n999", "line 2, column 4: this row has 3 cells"),
        ("type terrain", "line 1, column 1: the table of costs has no rows"),
        ("type terrain\nS 10000 E", "line 2, column 3: `10000` is no cell: a cost is"),
        ("type terrain\nS 5 E0", "line 2, column 5: `E0` is no cell"),
        ("type terrain\nS 5 E\n4 4", "line 3, column 1: this row has 2 cells"),
        ("type terrain\nS 5\n. .\n\n4 E", "line 5, column 1: the sides differ"),
    ]);
    let numbers = options("--terrain numbers --corners");
    for (options, text, cause) in [
        (numbers, "1,10000\n1,1", "`10000` is no cost"),
        (numbers, "1,2.5\n1,1", "`2.5` is no cell"),
        (numbers, "7,8,9\n4,5,6\n3,2", "this row has 2 cells"),
        (numbers, "555\n555\n55", "this row has 2 cells"),
        (numbers, "2 2\n0 0 E", "--terrain is for a grid or a sheet"),
        (numbers.format(Format::Hex), "D7", "--terrain is for a grid or a sheet"),
        (numbers.terrain_char('F', 0), "SFE", "`F` cannot cost `0`"),
        (numbers.terrain_char('F', 2).wall_chars("F"), "SFE", "--terrain prices `F`, which"),
    ] {
        let error = options.read(text.as_bytes()).unwrap_err();
        assert!(error.message().starts_with(cause) && !error.is_question(), "{text:?}: {error}");
    }
}

#[test]
fn prices_are_parsed_as_people_type_them() {
    let parsed = |text: &str| text.parse::<Prices>().map(|prices| prices.to_string());
    assert_eq!(parsed("F = 5, ~=9999,Numbers").unwrap(), "numbers,F=5,~=9999");
    assert_eq!(parsed(",=2,==3, =4").unwrap(), ",=2,==3, =4");
    let too_many = ('a'..='q').map(|c| format!("{c}=2,")).collect::<String>();
    for text in ["", "F", "FF=2", "F=", "F=0", "F=-1", "F=1.5", "F=10000", "F=2,F=3", &too_many] {
        assert!(parsed(text).is_err(), "{text}");
    }
}

#[test]
fn saving_over_own_terrain_loses_nothing() {
    for text in [
        "// top\nS9.\n// row 1\n.#E\n",
        "// top\ntype terrain\n  S7  120\n\n// the back\n   # E250\n// bottom\n",
    ] {
        let reading = reading(text);
        assert_eq!(reading.loss, None);
        assert_eq!(write(reading.maze(), &reading.comments).unwrap(), text);
    }
}

/// A grid or a sheet with terrain, but none under its marks, so that digits may hold it.
fn with_plain_marks() -> impl Strategy<Value = Maze> {
    let mazes = prop_oneof![maze_of(Kind::Grid, 5), maze_of(Kind::Sheet, 5)];
    with_terrain(mazes).prop_map(|mut maze| {
        maze.set_cost(Cell::front(maze.start()), 1);
        maze.set_cost(maze.ends()[0], 1);
        maze
    })
}

fn any_writable() -> impl Strategy<Value = Maze> {
    let has_terrain = |maze: &Maze| maze.has_terrain();
    let mazes = prop_oneof![3 => with_plain_marks(), 1 => any_ground(5).prop_filter("no terrain", has_terrain)];
    mazes.prop_filter("no file can mark these ends", |maze| {
        let has_one_end = maze.ends().len() == 1;
        !maze.is_end(Cell::front(maze.start())) && (has_one_end || maze.kind() == Kind::Grid)
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn saving_keeps_every_cost(maze in any_writable()) {
        let comments = Comments::heading(["9 x 9".to_owned()]);
        let text = write(&maze, &comments).unwrap();
        let reading = reading(&text);
        prop_assert_eq!(reading.maze(), &maze, "{}", text);
        prop_assert_eq!(reading.warnings(), []);
        prop_assert_eq!(reading.comments, comments);
    }
}
