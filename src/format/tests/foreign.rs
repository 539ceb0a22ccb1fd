//! Grids, matrices and drawings as other people's programs write them.

use super::*;
use crate::format::{Format, Remedy, Setting};

const GRID: &str = "S#../.#.#/...E";
const WALLS: &str = "2 3/0 0 S/0 1 E";

#[test]
fn matrices_of_digits() {
    check_read(&[
        ("3 4\n0100\n0101\n0000", GRID, &[2, 2]),
        ("4 3\n0 1 0 0\n0 1 0 1\n0 0 0 0", GRID, &[2, 2]),
        ("3\n4\n0100\n0101\n0000", GRID, &[3, 3]),
        ("3x4\n0100\n0101\n0000", GRID, &[2, 2]),
        ("3\n010\n010\n000", "S#./.#./..E", &[2, 2]),
        ("1\n3 4\n0100\n0101\n0000", GRID, &[1, 3, 3]),
        ("P1\n# by hand\n4 3\n0 1 0 0\n0 1 0 1\n0 0 0 0", GRID, &[1, 2, 4, 4]),
        ("Maze 1\n0,1,0,0,\n0,1,0,1,\n0,0,0,0,\n,,,,\nby me", GRID, &[1, 2, 2, 6]),
        (" 0  1 0 0\n0 1   0 1\n0\t0 0 0", GRID, &[1, 1]),
        ("0.0e+00 1.0e+00 0E+00\n0. 0. 0.", "S#./..E", &[1, 1]),
        ("1001\n1010\n1111", "S##./.#.#/...E", &[1, 1]),
        ("S 1 0 0\n0 1 0 1\n0 0 0 E", GRID, &[1]),
        ("3 3\nS 0 0\n1 1 0\n0 0 E", "S../##./..E", &[2]),
        ("S 0 0\n1 1 0\n0 0 E", "S../##./..E", &[1]),
        ("0 0 1 0", "S.#E", &[1, 1]),
        ("0 1\n0 0\n1 0", "S#/../#E", &[1, 1]),
        ("11111\n00001\n10100\n11111", "#####/S...#/#.#.E/#####", &[1, 1]),
        ("10111\n00001\n10100\n11111", "#S###/....#/#.#.E/#####", &[1, 1]),
        ("3 4\n0100\n0101\n0000\n0 0", GRID, &[2, 2, 5]),
    ]);
}

#[test]
fn matrices_in_json_and_source_code() {
    check_read(&[
        (r#"{"width": 4, "height": 3, "grid": [[0,1,0,0],[0,1,0,1],[0,0,0,0]]}"#, GRID, &[1, 1]),
        ("[[0 1 0 0]\n [0 1 0 1]\n [0 0 0 0]]", GRID, &[1, 1]),
        ("3 4\n[0, 1, 0, 0]\n[0, 1, 0, 1]\n[0, 0, 0, 0]", GRID, &[2, 2]),
        ("d = [(0, 1), (1, 0)]\nm = ((0,1,0,0), # it's [1]\n(0,1,0,1), (0,0,0,0))", GRID, &[2, 2]),
        ("vec![vec![0,1,0,0], vec![0,1,0,1], /* ] */ vec![0,0,0,0]];", GRID, &[1, 1]),
        ("[['S','#','.','.'],['.','#','.','#'],['.','.','.','E']]", GRID, &[]),
        (r#"[["S","X"," "," "],[" ","X"," ","X"],[" "," "," ","E"]]"#, GRID, &[1]),
        (r#"[["S",1,0,0],[0,1,0,1],[0,0,0,"E"]]"#, GRID, &[1]),
        (r#"[["S","."],["X","X"],[".","E"]]"#, "S./##/.E", &[1]),
        ("[[S, #, ., .], [., #, ., #], [., ., ., E]]", GRID, &[]),
        (r#"m = [list("0100"), list("0101"), list("0000")]"#, GRID, &[1, 1]),
        ("\"SX  \\n\" +\n\" X X\\n\" +\n\"   E\\n\";", GRID, &[1]),
        ("\"0,1,0,0\"\n\"0,1,0,1\"\n\"0,0,0,0\"", GRID, &[1, 1]),
        ("[[0,0,1,0]]", "S.#E", &[1, 1]),
        ("S#..\n.#.#\n...E\n\ncosts = [[0,9,9],[1,2,3],[4,5,6]]", GRID, &[5]),
    ]);
}

#[test]
fn the_quotes_of_a_long_string_may_share_a_line_with_a_row() {
    check_read(&[
        ("maze = \"\"\"0100\n0101\n0000\"\"\"", GRID, &[1, 1]),
        ("maze = \"\"\"\nS#..\n.#.#\n...E\"\"\".split()", GRID, &[1]),
        ("m = r'''S#  \n         # #\n           E'''", GRID, &[1]),
        ("const m = `S#..\n.#.#\n...E`;", GRID, &[]),
        ("'''A maze.'''\nm = '''S#..\n.#.#\n...E\n'''", GRID, &[1, 5]),
    ]);
    assert_eq!(reading("m = `S#\n.E`").loss, Some(Loss::ForeignFormat));
}

#[test]
fn a_digit_may_be_the_wall_where_space_is_floor() {
    let room = "11111\n1   1\n1   1\n1   1\n11111";
    let plain = "#####/#S..#/#...#/#..E#/#####";
    check_read(&[
        (room, plain, &[1, 1]),
        (&format!("5 5\n{room}"), plain, &[2, 2]),
        ("1 111\n1   1\n1 1 E\n1S111", "#.###/#...#/#.#.E/#S###", &[1]),
        ("1 1 1 1\n1 S   1\n1 1 E 1", "####/#S.#/##E#", &[1, 1]),
    ]);
    assert_eq!(read_with_walls(&room.replace('1', "0"), "0").as_deref(), Ok(plain));
    let big = format!("11 11\n{0}\n{1}{0}", "1".repeat(11), "1         1\n".repeat(9));
    assert_eq!(reading(&big).maze().rows(), 11);
}

#[test]
fn a_border_of_zeros_is_said_to_be_the_likely_wall() {
    let likely = |text| reading(text).warnings()[0].likely();
    assert_eq!(likely("00000\n01110\n00000"), Some('0'));
    assert_eq!(likely("01000\n01110\n00010\n01110\n01000"), Some('0'));
    assert_eq!(likely("0100\n0101\n0000"), None);
}

#[test]
fn a_drawing_with_other_posts_is_refused_at_the_post() {
    for post in ['.', ':', '*'] {
        let text = "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+".replace('+', &post.to_string());
        check_refused(&[(&text, &format!("line 1, column 1: `{post}` is not read as a post"))]);
    }
    check_refused(&[("---+\n|  |\n+--+", "line 1, column 1: `-` is not read as a post")]);
}

#[test]
fn a_lone_b_is_the_end_and_many_are_the_wall() {
    check_read(&[("BBBBB\nB   B\nBBBBB", "#####/#S.E#/#####", &[1, 1])]);
    let error = read(b"#####\n#  B#\n#####").unwrap_err();
    assert!(error.help().unwrap().starts_with("the mark at line 2, column 4 is read as the end"));
}

#[test]
fn grids_of_two_symbols() {
    check_read(&[
        ("S#..\n.#.#\n...F", GRID, &[]),
        ("F\nS#..\n.#.#\n...E", GRID, &[1]),
        ("sx..\n.x.x\n...g", GRID, &[1]),
        ("S*\n * *\n   E", GRID, &[1]),
        ("A█··\n·█·█\n···B", GRID, &[]),
        ("S%\n % %\n   E", GRID, &[1]),
        ("+++++\n+S E+\n+++++", "#####/#S.E#/#####", &[1]),
        (
            "==========\nMy maze\n==========\n\nXXXXX\nXS EX\nXXXXX",
            "#####/#S.E#/#####",
            &[1, 2, 3, 5],
        ),
        ("# # # #\n# S   #\n# # E #", "####/#S.#/##E#", &[1]),
        ("4 3\nS#..\n.#.#\n...E", GRID, &[]),
        ("2\n3 4\n0 0\n2 3\nS#..\n.#.#\n...E", GRID, &[1, 3, 4]),
        ("1 2\n#####\n#   #\n#####", "#####/#S.E#/#####", &[2]),
        ("5 3\n#####\n#   #\n#####", "#####/#S.E#/#####", &[2]),
    ]);
}

#[test]
fn the_ends_are_the_marks_or_two_gaps_or_the_corners_or_the_outermost_open_cells() {
    check_read(&[
        ("# ###\n#S E#\n### #", "#.###/#S.E#/###.#", &[]),
        ("#####\n#    \n    #\n#####", "#####/#...S/E...#/#####", &[1]),
        (".#..\n.#.#\n....", GRID, &[1]),
        ("#####\n#   #\n#####", "#####/#S.E#/#####", &[1]),
        (
            "#######\n#      \n#      \n#     #\n      #\n      #\n#######",
            "#######/#.....S/#....../#.....#/......#/E.....#/#######",
            &[1],
        ),
        (
            "+-+ +\n|   |\n+-+-+\n    |\n+-+-+",
            "+---+---+/|     S |/+---+---+/| G     |/+---+---+",
            &[1],
        ),
        ("+-+-+\n|    \n+-+-+", "1 2", &[1]),
    ]);
    let between = |text, from, to| read_between(text, from, to).unwrap();
    let reversed = between("# ###\n#   #\n### #", Some((2, 3)), None);
    assert_eq!(plain(reversed.maze()), "#E###/#...#/###S#");
    assert_eq!(reversed.warnings()[0].settings(), [Setting::To]);
    assert_eq!(between("+-+-+\n|   |\n+-+-+", Some((0, 1)), Some((0, 0))).warnings(), []);
}

#[test]
fn a_place_that_would_fit_as_x_y_is_told() {
    let message =
        |to| read_between("S#..\n.#.#\n...E", None, Some(to)).unwrap_err().message().to_owned();
    assert!(message((3, 0)).ends_with("would fit as x,y: the row comes first, so that is 0,3"));
    assert!(message((0, 1)).starts_with("0,1 is a wall, but would fit as x,y"));
    assert_eq!(message((1, 1)), "1,1 is a wall");
}

#[test]
fn drawings() {
    check_read(&[
        ("┌───┬─┐\n│   │ │\n├─╴ ╵ │\n│     │\n└─────┘", WALLS, &[1]),
        ("┌───────┬───┐\n│       │   │\n├────   │   │\n│           │\n└───────────┘", WALLS, &[1]),
        ("╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵", WALLS, &[1]),
        ("┌───┬─┐\n├──   │\n└─────┘", WALLS, &[1]),
        ("┌─┬┐\n├  │\n└──┘", WALLS, &[1]),
        ("╭─┬╮\n├╴╵│\n╰──╯", "2 3/0 0 S/0 1 E", &[1]),
        ("+-----+--+\n|     |  |\n+--+  +  |\n|        |\n+--------+", WALLS, &[1, 1]),
        ("+--+--+--+\nS     |  |\n+--+     +\n|        E\n+--+--+--+", WALLS, &[]),
        ("+ S +---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+ F +", WALLS, &[]),
        ("+-+-+-+\n|S**| |\n+-+*+ +\n|  **E|\n+-+-+-+", WALLS, &[2]),
        (" v\n+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +\n     v", WALLS, &[1, 2, 7]),
        ("2 3\n+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+", WALLS, &[]),
        ("'+-+-+-+'\n'|S  | |'\n'+-+ + +'\n'|    G|'\n'+-+-+-+'", WALLS, &[]),
        (r#"["+-+-+-+","|S  | |","+-+ + +","|    G|","+-+-+-+"]"#, WALLS, &[]),
        (" _ _ _\n|_  | |\n|_ _ _|", WALLS, &[1]),
        ("._._._.\n|_. | |\n|_._._|", WALLS, &[1]),
        ("3 2\n   ___\n|_  | |\n|___  |", WALLS, &[2]),
        (" ___ ___ ___\n|       |   |\n|___    |   |\n|           |\n|___ ___ ___|", WALLS, &[1]),
        ("d3b\nd46\n\n0,0\n2,1", WALLS, &[]),
        ("2 3\nD 3 B\nD 4 6", WALLS, &[2]),
        ("╔══════╗\n║ Maze ║\n╚══════╝\nS#..\n.#.#\n...E", GRID, &[1, 2, 3]),
    ]);
}

#[test]
fn what_could_be_misread_is_refused() {
    check_refused(&[
        ("3 4\n0 0\n2 3\n0100\n0101\n0000", "line 2, column 1: the maze marks no start or end"),
        ("0100\n0101\n0000\n0 0\n2 3", "line 5, column 1: the maze marks no start or end"),
        ("start: 0, 0\n0100\n0101\n0000", "line 1, column 1: the maze marks no start or end"),
        (
            r#"{"m": [[0,1,0],[0,0,0]], "end": [1, 2]}"#,
            "line 1, column 27: the maze marks no start",
        ),
        ("0 0\n1 1\n+-+-+\n|   |\n+-+-+", "line 1, column 1: the maze marks no start or end"),
        ("S100\n0101\n0000", "the maze has no end `E`"),
        ("4 4\n0100\n0101\n0000", "line 1, column 1: the size line gives 4 rows"),
        ("010\n0101\n0000", "line 1, column 4: this row has 3 cells"),
        ("0 1 0 0\n0 1 1\n0 0 0 0", "line 2, column 6: this row has 3 cells"),
        ("0,1,0,0\n0,,0,1\n0,0,0,0", "line 2, column 3: `,` has no place"),
        ("0 1 0 0 # top\n0 1 0 1\n0 0 0 0", "line 1, column"),
        ("0100\n0101\n\n0000\n0110", "line 4, column 1: a blank line parts these rows"),
        ("[[0,1,0],\n[0,0]]", "line 2, column 5: this row has 2 cells"),
        ("[[0,1,0,\n[0,0,0],[1,0,0]]", "line 2, column 2: the brackets"),
        ("a = [[0,1,0],[0,0,0]]\nb = [[0,1,0],[0,0,0]]", "line 1, column 7: there are two lists"),
        ("2100\n0101\n0003", "line 1, column 1: cannot tell what the characters"),
        ("OXOO\nOXOX\nOOOO", "line 1, column 1: cannot tell what the characters"),
        (
            "131\n242\n515",
            "line 1, column 2: this seems to be a table of numbers or a grid of weights",
        ),
        ("0 12 0\n70 0 0", "line 1, column 3: this seems to be a table of numbers"),
        (
            "version 1\n0\ta.map\t9\t9\t1\t1\t2\t2\t1.4",
            "line 1, column 1: this seems to be a Moving AI scenario",
        ),
        ("S.#\n.x#\n#.E\n\nmoves = [[0,1,0],[1,0,1]]", "line 2, column 2: `x` has no place"),
        (r#"[["n/a",1,0],[0,1,0],[0,0,0]]"#, "line 1, column 12: this list stands among the rows"),
        (r#"[[0,1,0],[0,0,0],["n/a",1,0]]"#, "line 1, column 18: this list stands among the rows"),
        ("#DIV/0!,1,0,0\n0,1,0,1\n0,0,0,0", "line 1, column 1: `#DIV/0!` is no cell"),
        ("0,0.5,0\n0,1,0", "line 1, column 3: cannot tell whether `0.5` is a wall"),
        ("A = [0 1 0;\n0 1 0;\n0 0 0];", "line 1, column"),
        ("[0,1,0,0,1,0,0,0,0]", "line 1, column"),
        ("3 3\nhello\nworld", "line 2, column 1: this is no wall list"),
        ("Dear all,\n...\nBye", "the maze has no start"),
        ("D3B\nD56\n\n0,0\n2,1", "line 2, column 2: this square and the one to its north disagree"),
        ("D3B\nD46\n\n0,0\n1,2", "line 5, column 1: this place lies outside"),
        ("D3B\nD46\n\n0,0", "line 4, column 1: the maze has a start, but no end"),
        (" _____\n|_  | |\n|  |  |", "line 1, column 1: the upright walls"),
        (" _____\n|_  | |\n|     |", "line 3, column 1: the drawing has no bottom border"),
    ]);
}

fn read_as(text: &str, options: ReadOptions) -> Result<(String, usize), String> {
    let reading = read_with(text.as_bytes(), options, &Progress::default());
    reading
        .map(|it| (plain(it.maze()), it.warnings().len()))
        .map_err(|error| error.message().to_owned())
}

#[test]
fn a_given_legend_says_what_the_characters_mean() {
    let with = |walls: &str, start_char, end_char| ReadOptions {
        wall_chars: walls.chars().collect(),
        start_char,
        end_char,
        ..Default::default()
    };
    for (text, options, expected) in [
        ("2100\n0101\n0003", with("1", Some('2'), Some('3')), (GRID, 0)),
        ("2 1 0 0\n0 1 0 1\n0 0 0 3", with("", Some('2'), Some('3')), (GRID, 1)),
        ("S011\n1010\n111E", with("0", None, None), (GRID, 0)),
        ("o#ab\nc#d#\nefg*", with("", Some('o'), Some('*')), (GRID, 0)),
        ("SWPP\nPWPW\nPPPE", with("W", None, None), (GRID, 0)),
        ("eEss\nsEsE\nsssS", with("E", Some('e'), Some('S')), (GRID, 0)),
        ("+-+-+\n|S E|\n+-+-+", with("+-|", None, None), ("#####/#S.E#/#####", 0)),
        ("SX.\n...\n\n..X\n.E.", with("X", None, None), ("S#./...//..#/.E.", 0)),
        ("+-+-+-+\n|o  | |\n+-+ + +\n|    x|\n+-+-+-+", with("", Some('o'), Some('x')), (WALLS, 0)),
        ("S#..\n.#.#\n...E", with("X", None, None), ("S.../..../...E", 1)),
        ("2 3\n0 0 S\n0 1 E", with("X", None, None), (WALLS, 1)),
    ] {
        assert_eq!(read_as(text, options), Ok((expected.0.to_owned(), expected.1)), "{text:?}");
    }
    assert_eq!(
        read_as("0100\n0000", with("1", Some('2'), None)),
        Err("the maze has no start `2`".to_owned())
    );
    assert_eq!(
        read_as("S.E", with("#", Some('#'), None)),
        Err("`#` already has another meaning".to_owned())
    );
    let error = read(b"OXO\nOXO").unwrap_err();
    assert_eq!(error.remedy(), Some(&Remedy::GiveLegend(vec![('O', 4), ('X', 2)])));
}

#[test]
fn a_given_format_skips_the_detection() {
    let read = |text, format| {
        read_as(text, ReadOptions { format: Some(format), ..Default::default() }).map(|it| it.0)
    };
    for (text, format, expected) in [
        ("S..\n\n..E", Format::Grid, "S../..E"),
        ("S..\n..E", Format::Sheet, "S..//..E"),
        ("S. ..\n## .E", Format::Grid, "S..../##..E"),
        ("[['S','.','#'],['.','.','E']]", Format::Grid, "S.#/..E"),
        ("3 2\n0 1\n0 0\n1 0", Format::Grid, "S#/../#E"),
        ("2 3\n010\n000", Format::WallList, "2 3"),
        ("D7", Format::Hex, "1 2"),
    ] {
        assert_eq!(read(text, format).as_deref(), Ok(expected), "{text:?}");
    }
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Grid) {
        assert!(read("S#.\n.#.\n..E", format).is_err(), "{format:?}");
    }
}

#[test]
fn saving_over_a_foreign_form_would_lose_it() {
    for text in [
        "010\n000",
        "..\n#.",
        "SX\nXE\n..",
        "[[0,1,0],[0,0,0]]",
        " ___\n|___|",
        "D7\n0,0\n1,0",
        "1 2\n+---+---+\n| G   S |\n+---+---+",
    ] {
        assert_eq!(reading(text).loss, Some(Loss::ForeignFormat), "{text:?}");
    }
}
