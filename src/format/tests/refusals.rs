//! Texts that are broken, and what the user is told.

use super::*;

#[test]
fn no_maze_at_all() {
    check_refused(&[
        ("\u{feff} \n\t\n", "the file is empty"),
        ("// soon", "the file is empty but for comments"),
        ("S.E\0", "this is not a text file"),
        ("\nDear all,", "line 2, column 1: there is no maze"),
        ("3 3\nhello\nworld", "line 1, column 1: there is no maze"),
        (
            "version 1\n0\ta.map\t9\t9\t1\t1\t2\t2\t1.4",
            "line 1, column 1: this is a Moving AI scenario",
        ),
    ]);
}

#[test]
fn damaged_rows() {
    check_refused(&[
        ("..\nS..E\n....", "line 1, column 3: this row has 2 cells, but the maze is 4 wide"),
        ("S.#\n.# .\n..E", "line 2, column 4: this row has 4 cells"),
        ("0100\n0101\n00", "line 3, column 3: this row has 2 cells"),
        ("0 1 0 0\n0 1 1\n0 0 0 0", "line 2, column 6: this row has 3 cells"),
        ("..#. start here\nS..E\n....", "line 1, column 5: this row has 15 cells"),
        ("S,#,,\n,#,\n,,,E", "line 2, column 4: this row has 3 cells"),
        ("S,#,,\n,#,wall,#\n,,,E", "line 2, column 4: `wall` is no cell"),
        ("#DIV/0!,1,0,0\n0,1,0,1\n0,0,0,0", "line 1, column 1: `#DIV/0!` is no cell"),
        ("0,0.5,0\n0,1,0", "line 1, column 3: `0.5` is no cell"),
        ("A = [0 1 0;\n0 1 0;\n0 0 0\n];", "line "),
    ]);
}

#[test]
fn sides_and_sizes_must_agree() {
    let too_wide = format!("S{0}\n\nE{0}", ".".repeat(11_585));
    check_refused(&[
        ("front\nS..\nback\n...\n..E", "line 4, column 1: the sides differ"),
        ("front\nS.E\nback", "line 2, column 1: the back of the sheet has no rows"),
        (
            "2 3\nS..\n...\n..E",
            "line 1, column 1: the size line gives 2×3, but the maze has 3 rows",
        ),
        ("4 4\n0100\n0101\n0000", "line 1, column 1: the size line gives 4×4"),
        ("2 3\n###\n###", "the maze has no open cell"),
        ("0 0 S\n4 4", "line 1, column 1: the size line is missing"),
        ("2 2\n0 1\n5 5", "line 3, column 1: this is no wall list"),
        ("5000 5001", "line 1, column 1: the maze is too big: the limit is 25,000,000"),
        ("99999999999999999999999 2\n0 0 S", "line 1, column 1: the maze is too big"),
        ("type octile\nheight 9999\nwidth 9999\nmap\n.", "line 2, column 1: the maze is too big"),
        (&too_wide, "line 1, column 1: the sheet is too big"),
    ]);
}

#[test]
fn damaged_lists() {
    check_refused(&[
        (r#"{"S..", "..."} {"..E", "...""#, "line 1, column 16: this list of rows is not closed"),
        (r#"{"S..", ...} {"..E", "..."}"#, "line 1, column 9: `...` has no place in a list"),
        (r#"{"S..", "..."} {"..E"}"#, "line 1, column 18: the sides differ"),
        ("[[0,1,0],\n[0,0]]", "line 2, column 5: this row has 2 cells"),
        ("[[0,1,0,\n[0,0,0],[1,0,0]]", "line 1, column 3: `0` has no place"),
        (r#"[["n/a",1,0],[0,1,0],[0,0,0]]"#, "line 1, column 4: `n/a` is no cell"),
    ]);
}

#[test]
fn damaged_files_of_other_tools() {
    check_refused(&[
        ("%P %", "line 1, column 2: the maze has no end `.`"),
        ("+--+--+\n|  |  |\n+- +--+", "line 3, column 3: a space is out of place"),
        ("+--+--+\n| |   |\n+--+--+", "line 2, column 3: `|` is out of place"),
        ("+--+\n|  |\n+  +\n|  |", "line 4, column 1: the drawing has no bottom border"),
        ("├─┐ │\n│ ╵ │\n└───┘", "line 1, column 1: the drawing has no top border"),
        ("┌─┬───┐\n│ │ ┌─┤\n├───┘ │\n└─────┘", "line 3, column 3: `─` is out of place"),
        ("+--+\n|G |\n+--+", "line 2, column 2: the maze has no start `S`"),
        ("+--+\n|  |  |\n+--+", "line 2, column 5: this line is longer"),
        (" _____\n|_  | |\n|     |", "line 3, column 1: the drawing has no bottom border"),
        ("D3B\nD56\n\n0,0\n2,1", "line 2, column 2: this square and the one to its north disagree"),
        ("D3B\nD46\n\n0,0\n1,2", "line 5, column 1: this place lies outside"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "line 2, column 1: the map has 1 row"),
        ("type octile\nheight two\nwidth 2\nmap", "line 2, column 1: the header"),
    ]);
}

#[test]
fn options_that_do_not_fit_are_named_with_what_was_assumed() {
    let told = |text: &str, arguments| {
        let error = options(arguments).read(text.as_bytes()).unwrap_err();
        format!("{error}; {}", error.help().join("; "))
    };
    for (text, arguments, expected) in [
        (
            "S#..\n.#.#\n...E",
            "--to 3,0",
            "--to 3,0 lies outside this 3×4 maze, but would fit as x,y",
        ),
        ("SX.\n.XE", "--from 1,1", "`X` is read as the wall; --wall-char names another"),
        ("#.\n..", "--corners", "--corners does not fit: 0,0 is a wall"),
        ("01\n01", "--corners", "one end is given on a `0` and the other on a `1`"),
        ("S#.\n..E", "--wall-char X", "--wall-char `X` names no cell: the grid has `.` ×3"),
        ("S.E", "--wall-char # --start-char #", "`#` already has another meaning"),
        ("S.E", "--wall-char 123456789", "at most 8 characters"),
        ("S.E", "--nth 2", "there is no --nth 2"),
        ("S.E", "--format hex", "there is no maze of hex digits"),
    ] {
        assert!(told(text, arguments).contains(expected), "{}", told(text, arguments));
    }
}

#[test]
fn bytes_that_do_not_decode_may_stand_only_in_a_title_or_a_comment() {
    for bytes in
        [&b"\xcb\xe0\xe1\xe8\xf0\xe8\xed\xf2\nS.E"[..], b"// \xe9t\xe9\nS.E", b"1 2\n0 0 E # \xe9"]
    {
        assert_eq!(read(bytes).unwrap().loss, Some(Loss::UndecodedBytes));
    }
    for bytes in [
        &b"2 2\n0\xa00\xa0E\n0 0 S"[..],
        b"S.E\n\x85",
        b"S\xdbE",
        b"\xdb\xdb\xdb\xdb\n\xdbSE\xdb\n\xdb\xdb\xdb\xdb",
    ] {
        let error = read(bytes).unwrap_err();
        assert_eq!(error.help(), ["save the file as UTF-8"], "{error}");
    }
}

#[test]
fn blank_rows_are_not_taken_for_two_sides() {
    for (text, cause) in [
        ("{\"  \",\n \"  \"}\n{}", "marks no start or end"),
        ("[\" \", \" \"]", "marks no start or end"),
        ("{\"\", \"\"}", "at least 1 row and 1 column"),
    ] {
        let error = options("--format sheet").read(text.as_bytes()).unwrap_err();
        assert!(error.message().contains(cause), "{text}: {error}");
    }
}
