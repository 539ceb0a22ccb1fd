//! Texts that must not be read as a maze, and what the user is told.

use super::*;

#[test]
fn no_maze_at_all() {
    check_refused(&[
        ("\u{feff} \n\t\n", "the file is empty"),
        ("// soon", "the file is empty but for comments"),
        ("S.E\0", "this is not a text file"),
        ("\nDear all,", "line 2, column 1: there is no maze"),
        ("front", "there is a label, but no maze"),
    ]);
}

#[test]
fn a_damaged_row_is_never_a_title_or_a_note() {
    check_refused(&[
        ("..x.\nS..E", "line 1, column 3: `x` has no place"),
        ("xxxx\nS#.E\n#..#\n#..#", "line 1, column 1: this line could be a damaged row or a title"),
        (".xyz\nS..E", "line 1, column 2: this line could be a damaged row or a title"),
        ("..#. start here\nS..E", "line 1, column 7: this line could be a damaged row or a title"),
        ("#..#\n#..#\nS#.E\nXXXX", "line 4, column 1: this line could be a damaged row or a note"),
        ("x\nS\nE", "line 1, column 1: this line could be a damaged row"),
        ("#  x\nA# ##\n#B", "line 1, column 4: this line could be a damaged row or a title"),
        ("A# ###\n#B\n# xy #", "line 3, column 3: this line could be a damaged row or a note"),
        ("S,,#\n#,.,E", "line 1, column 3: `,` has no place"),
        ("S...\nand so on\n...E", "line 2, column 1: `a` has no place"),
        ("..\nS..E\n....", "line 1, column 3: this row has 2 cells, but the maze is 4 wide"),
        ("S.é.\n...E", "line 1, column 3: `é` (U+00E9) has no place"),
        ("S.\x1b.\n...E", "line 1, column 3: the control character U+001B"),
        ("#S\t#\n#  E", "line 1, column 3: a tab has no place"),
        ("front: S..\nback: ..E", "line 1, column 1: there is no maze"),
    ]);
}

#[test]
fn two_possible_readings_are_both_named() {
    check_refused(&[
        ("S #\n\n# E\n###\n#", "line 3, column 1: the blank line above this row could be"),
        ("S..  ...\n...  ..\n...  ..E", "line 2, column 1: this could be two sides"),
        ("S.#\n.# .\n..E", "line 2, column 3: this space could be a slip"),
    ]);
    let error = read(b"S #\n###\n\n###\n# E").unwrap_err();
    assert_eq!(error.message(), "a space has no place in a sheet");
    assert!(error.help().unwrap().contains("if this is one grid"));
}

#[test]
fn sides_and_sizes_must_agree() {
    check_refused(&[
        ("front\nS..\nback\n...\n..E", "line 3, column 1: the sides differ"),
        ("front\nS.E\nback", "line 3, column 1: this side has no rows"),
        ("front\nS..\nback\n..E\nback\n...", "line 5, column 1: a sheet has two sides"),
        ("S..\n\n..E.", "line 3, column 4: this row has 4 cells"),
        ("2 3\nS..\n...\n..E", "line 1, column 1: the size line gives 2 rows, but the file has 3"),
        ("1 4\nS.E", "line 2, column 4: this row has 3 cells"),
        ("2 3\n###\n###", "the maze has no open cell"),
        ("1 3\nS.E\n0 0", "line 3, column 1: this line could be"),
        ("4 4 4\n0 0 S", "line 2, column 1: the size line is missing"),
        ("0 0 S\n4 4", "line 1, column 1: the size line is missing"),
    ]);
}

#[test]
fn sizes_past_the_limits() {
    let too_wide = format!("S{0}\n\nE{0}", ".".repeat(11_585));
    check_refused(&[
        ("5000 5001", "line 1, column 1: the maze is too big: the limit is 25,000,000"),
        ("99999999999999999999999 2\n0 0 S", "line 1, column 1: the maze is too big"),
        ("4294967296 4294967296\nS.E", "line 1, column 1: the maze is too big"),
        ("type octile\nheight 9999\nwidth 9999\nmap\n.", "line 2, column 1: the maze is too big"),
        (&too_wide, "line 1, column 1: the sheet is too big"),
    ]);
}

#[test]
fn damaged_lists() {
    check_refused(&[
        (r#"{"S..", "..."} {"..E", "...""#, "line 1, column 29: the list of rows is not closed"),
        ("{\"S..\",\n\"...}", "line 2, column 1: this quote is not closed"),
        (r#"{"S..", ...} {"..E", "..."}"#, "line 1, column 9: `.` has no place in a list"),
        (r#"{"S..", "..."} {"..E"}"#, "line 1, column 18: the sides differ"),
        (r#"{"xxx", "S.."} {"..E", "..."}"#, "line 1, column 3: `x` has no place in a sheet"),
        ("['S.',\n#.',\n] ['E.', '..']", "line 2, column 1: `#` has no place in a list"),
        (
            "['S..', '..'] ['E.', '..'] // ['S.', '..']\n['.#', '..']",
            "line 2, column 3: a sheet has two sides",
        ),
        ("['S.'] ['E.'] ['S..', '...']", "line 1, column 17: a sheet has two sides"),
        (r#"{"S.."} {"..E"} {"S.."}"#, "line 1, column 19: a sheet has two sides"),
    ]);
}

#[test]
fn damaged_files_of_other_tools() {
    check_refused(&[
        ("%P %", "the maze has no end `.`"),
        ("+--+--+\n|  |  |\n+- +--+", "line 3, column 3: a space is out of place"),
        ("+--+--+\n| |   |\n+--+--+", "line 2, column 3: `|` is out of place"),
        ("+--+\n|  |\n+  +\n|  |", "line 4, column 1: the drawing has no bottom border"),
        ("+-+\n| |\n+-+\n\n+-+\n| |\n+-+", "line 5, column 1: `+` is out of place"),
        ("x--+\n|  |\n+--+", "line 1, column 1: `x` is not read as a post"),
        ("├─┐ │\n│ ╵ │\n└───┘", "line 1, column 1: the drawing has no top border"),
        ("|  |\n+--+", "line 1, column 1: the drawing has no top border"),
        ("+--+\n|G |\n+--+", "the maze has no start `S`"),
        ("+--+\n|  |  |\n+--+", "line 2, column 5: this line is longer"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "line 2, column 1: the map has 1 row"),
        ("type octile\nheight 1\nwidth 2\nmap\n..\n..", "line 2, column 1: the map has 2 rows"),
        ("type octile\nheight two\nwidth 2\nmap", "line 2, column 1: the header"),
        ("type octile\nheight 1\nwidth 2\nmap\n@T", "the map has no open cell"),
    ]);
}

#[test]
fn a_compact_drawing_whose_walls_end_in_whole_strokes_is_told_what_it_lacks() {
    let drawing = |end| format!("┌─┬───┐\n│ {end} ┌─┤\n├───┘ │\n└─────┘");
    assert!(read(drawing('╵').as_bytes()).is_ok());
    let error = read(drawing('│').as_bytes()).unwrap_err();
    assert!(error.help().unwrap().contains("two ends that face each other look like one wall"));
}
