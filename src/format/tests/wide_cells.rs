//! Grids whose characters are more, or fewer, than their cells.

use super::*;

const MAZE: &str = "#######/#S#...#/#.#.#.#/#...#E#/#######";

/// [`MAZE`] with this text for a wall, and other cells padded to its width.
fn drawn(wall: &str) -> String {
    let width = wall.chars().count();
    let cell = |c| match c {
        '/' => "\n".to_owned(),
        '#' => wall.to_owned(),
        '.' => " ".repeat(width),
        mark => format!("{mark:width$}"),
    };
    MAZE.chars().map(cell).collect()
}

#[test]
fn a_repeated_or_spaced_character_is_one_cell() {
    check_read(&[
        (&drawn("██"), MAZE, &[1]),
        (&drawn("██").replace("S ", " S").replace("E ", "EE"), MAZE, &[1]),
        (&drawn("██").replace(' ', "░"), MAZE, &[1]),
        (&drawn("XXX"), MAZE, &[1, 1]),
        (&drawn("█  "), MAZE, &[1]),
    ]);
}

#[test]
fn wide_cells_of_hashes_give_a_warning_that_a_size_line_settles() {
    for (text, size, narrow) in [
        (drawn("##"), "5 7", MAZE),
        (drawn("###"), "5 7", MAZE),
        (drawn("##").replace(' ', "."), "5 7", MAZE),
        (drawn("#  "), "5 7", MAZE),
        ("S   #\n  # #\n#   E".to_owned(), "3 3", "S.#/.##/#.E"),
    ] {
        let wide = reading(&text);
        assert_eq!(wide.maze().cols(), text.lines().next().unwrap().trim_end().len());
        assert!(wide.warnings()[0].message().starts_with("the cells seem to be"), "{text}");
        check_read(&[(&format!("{size}\n{text}"), narrow, &[])]);
    }
}

#[test]
fn a_blank_column_at_an_open_edge_gives_a_warning() {
    check_read(&[
        (" S#\n ##\n E ", "S#/##/E.", &[1]),
        ("#S \n## \n E ", "#S/##/.E", &[1]),
        ("3 3\n S#\n ##\n E ", ".S#/.##/.E.", &[]),
        ("3 3\n#S \n## \n E ", "#S./##./.E.", &[]),
        (" #S# \n # # \n #E# ", "#S#/#.#/#E#", &[]),
        (" S#\n .E", "S#/.E", &[]),
    ]);
}
