//! Grids from spreadsheets, pandas and Markdown.

use super::*;

const GRID: &str = "S#../..../.#.#/...E";
const CSV: &str = "S,#,,\n,,,\n,#,,#\n,,,E";

#[test]
fn an_empty_cell_is_floor_if_floor_has_no_character() {
    for delimiter in [",", ";", "\t", "|", ", "] {
        for text in [CSV, "S,#, , \n , , , \n ,#, ,#\n , , ,E"] {
            let text = text.replace(',', delimiter);
            check_read(&[(&text, GRID, &[]), (&text.replace('#', "1"), GRID, &[1])]);
            assert_eq!(read_with_walls(&text, "#").as_deref(), Ok(GRID), "{text:?}");
        }
    }
    check_read(&[
        ("\"S\",\"#\",\"\"\n\"\",\" \",\"E\"", "S#./..E", &[]),
        ("S\t#\n\t\tE", "S#./..E", &[]),
        (&format!("Maze 1,,,\n4,4,,\n{CSV}"), GRID, &[1]),
        (&CSV.replace('\n', "\n\n"), GRID, &[]),
    ]);
    assert_eq!(reading(CSV).loss, Some(Loss::ForeignFormat));
}

#[test]
fn a_given_wall_does_not_make_separators_floor() {
    assert_eq!(read_with_walls("S,.,#\n#,,E", "#").as_deref(), Ok("S.#/#.E"));
    assert!(read_with_walls("S,.,#\n#,E", "#").is_err());
    assert_eq!(read_with_walls("####\nS,,E\n####", "#").as_deref(), Ok("####/S..E/####"));
}

#[test]
fn empty_cells_at_the_edge_are_floor_unless_a_wall_shuts_them_out() {
    check_read(&[
        ("S,#,\n,#,\nE,#,", "S#./.#./E#.", &[1]),
        (",,\nS,#,E\n,,", ".../S#E/...", &[2]),
        (",,,,\n,#,S,#,\n,#,,#,\n,#,E,#,", "#S#/#.#/#E#", &[2]),
        ("3,2,\nS,#,\n,#,\nE,#,", "S#/.#/E#", &[]),
        ("3,3,\nS,#,\n,#,\nE,#,", "S#./.#./E#.", &[]),
    ]);
}

#[test]
fn a_damaged_table_is_refused() {
    check_refused(&[
        ("S,#,,\n,#,\n,,,E", "line 2, column 1: this row has 3 cells, but the first has 4"),
        ("S,#,,\n,#,wall,#\n,,,E", "line 2, column 4: `wall` is no cell"),
        ("S\t#\n\n#\t\t#\n\t\tE", "line 3, column 1: the blank line above this row could be"),
        (",0,1,2\n0,0,1,0\n1,0,,0", "line 3, column 5: this cell is empty"),
    ]);
}

#[test]
fn an_empty_cell_among_dots_is_named_as_the_cause() {
    assert!(read(b"S,,#\n#,.,E").unwrap_err().help().unwrap().starts_with("fill the empty cell"));
}

#[test]
fn markdown_tables() {
    check_read(&[
        ("| S | # |   |\n|---|---|---|\n|   |   | E |", "S#./..E", &[]),
        ("| S | # | . |\n|-|-|-|\n| . | . | E |", "S#./..E", &[]),
        ("|S|#|-|\n|-|-|-|\n|-|#|E|", "S#./.../.#E", &[]),
        ("| | | |\n|:-:|:-:|:-:|\n| S | # | . |\n| . | . | E |", "S#./..E", &[1, 2]),
        ("| | 0 | 1 | 2 |\n|--|--|--|--|\n| 0 | S | # | . |\n| 1 | . | . | E |", "S#./..E", &[1]),
    ]);
}

#[test]
fn the_numbers_of_rows_and_columns_are_no_cells() {
    for text in [
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,0\n2,0,1,0,1\n3,0,0,0,0",
        "0,1,2,3\n0,1,0,0\n0,0,0,0\n0,1,0,1\n0,0,0,0",
        "0.0,1.0,2.0,3.0\n0.0,1.0,0.0,0.0\n0,0,0,0\n0,1,0,1\n0,0,0,0",
        ",A,B,C,D\n1,0,1,0,0\n2,0,0,0,0\n3,0,1,0,1\n4,0,0,0,0",
    ] {
        check_read(&[(text, GRID, &[1, 2, 2])]);
        assert_eq!(read_with_walls(text, "1").as_deref(), Ok(GRID), "{text:?}");
    }
    check_read(&[(",0,1,2,3\n0,S,#,,\n1,,,,\n2,,#,,#\n3,,,,E", GRID, &[1])]);
    for text in ["0,0,1\n1,0,0\n2,1,0\n3,0,0", "0 1 2 3\n0 1 0 0\n0 0 0 0"] {
        assert!(read_with_walls(text, "1").unwrap_err().ends_with("such numbers are no cells"));
    }
}

#[test]
fn a_given_wall_may_be_a_number_of_several_characters() {
    for (text, wall) in [
        ("0 -1 0\n0 0 0", "-1"),
        ("1 -1 0\n0 0 0", "-1"),
        ("[[0,255,0],[0,0,0]]", "255"),
        ("255,0,255\n255,255,255", "0"),
    ] {
        assert_eq!(read_with_walls(text, wall).as_deref(), Ok("S#./..E"), "{text:?}");
    }
    let error = |text, wall| read_with_walls(text, wall).unwrap_err();
    assert_eq!(error("0 -1 0\n0 0 0", ""), "cannot tell whether `-1` is a wall or floor");
    assert_eq!(error("0 -1 0\n0 0 0", "1"), "`-1` would be floor, and no cell would be a wall");
    assert!(error("0 255 0\n0 25 0", "255").starts_with("`255` can be the wall only if"));
}
