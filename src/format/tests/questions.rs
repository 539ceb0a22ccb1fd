//! Texts that can be read in several ways, and the options that choose each.

use super::*;

/// A text, the start of its question, and the first readings: their options and their mazes.
type Case<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)]);

#[track_caller]
pub(super) fn check_asked(given: &str, cases: &[Case<'_>]) {
    assert_no_faults(cases.iter().filter_map(|&(text, cause, expected)| {
        let question = match options(given).read(text.as_bytes()) {
            Ok(reading) => return Some(format!("{text:?} is read as {}", plain(reading.maze()))),
            Err(question) => question,
        };
        // The options are printed and parsed again, as if they were pasted.
        let pasted = question.choices().iter().map(|choice| options(&choice.options().to_string()));
        let found: Vec<_> =
            pasted.map(|it| (it, plain(it.read(text.as_bytes()).unwrap().maze()))).collect();
        let expected: Vec<_> = expected
            .iter()
            .map(|(more, maze)| (options(&format!("{given} {more}")), maze.to_string()))
            .collect();
        let shown: Vec<_> =
            found.iter().map(|(options, maze)| format!("{options}: {maze}")).collect();
        let is_right = question.message().starts_with(cause) && found.starts_with(&expected);
        (!is_right).then(|| format!("{text:?} asks {question}: {shown:?}"))
    }));
}

#[test]
fn the_ends() {
    const UNMARKED: &str = "the maze marks no start or end";
    check_asked(
        "",
        &[
            (".#.\n...", UNMARKED, &[("--corners", "S#./..E")]),
            ("#####\n#   #\n#####", UNMARKED, &[("--from 1,1 --to 1,3", "#####/#S.E#/#####")]),
            (
                "#  ##\n#   #\n#   #\n### #",
                UNMARKED,
                &[("--from 0,1 --to 3,3", "#S.##/#...#/#...#/###E#")],
            ),
            ("+-+-+\n|   |\n+-+-+", UNMARKED, &[("--corners", "1 2")]),
            (
                "type octile\nheight 1\nwidth 3\nmap\n@..",
                UNMARKED,
                &[("--from 0,1 --to 0,2", "#SE")],
            ),
            ("+-+-+\n|p g|\n+-+-+", "the maze has no start", &[("--start-char p", "1 2")]),
            ("#####\n#S  #\n### #", "the maze has no end", &[("--to 2,3", "#####/#S..#/###E#")]),
            (
                "3 5\n2 2\n4 2\n#####\n#...#\n#####",
                UNMARKED,
                &[("--from 1,1 --to 1,3", "#####/#S.E#/#####")],
            ),
            (
                "# ###\n#   #\n### #\nfrom (1,1) to (1,3)",
                UNMARKED,
                &[("--from 1,1 --to 1,3", "#.###/#S.E#/###.#")],
            ),
        ],
    );
}

#[test]
fn two_gaps_are_the_ends_unless_the_text_names_others() {
    for (text, warned) in
        [("", &[][..]), ("Maze 2 of 3\n", &[1]), ("May 3, 2024\n", &[1]), ("1 0\n3 2\n", &[1, 2])]
    {
        check_read(&[(&format!("{text}# ####\n#    #\n### ##"), "#S####/#....#/###E##", warned)]);
    }
    check_read(&[("#S###\n#   #\n### #", "#S###/#...#/###E#", &[])]);
}

#[test]
fn in_source_code_only_numbers_with_the_name_of_an_end_may_be_the_ends() {
    let maze = "maze = [[1,0,1,1],[1,0,0,1],[1,1,0,1]]\nsteps = [(0, 1), (1, 0)]\n";
    check_read(&[(maze, "#S##/#..#/##E#", &[])]);
    for ends in
        ["start = (1, 1)\nend = (1, 2)", "startRow = 1\nstartCol = 1\ngoal_row = 1\ngoal_col = 2"]
    {
        check_asked(
            "",
            &[(
                &format!("{maze}{ends}"),
                "the maze marks no",
                &[("--from 1,1 --to 1,2", "#.##/#SE#/##.#")],
            )],
        );
    }
}

#[test]
fn the_wall() {
    check_asked(
        "",
        &[
            (
                "S10\n00E",
                "either digit",
                &[("--wall-char 1", "S#./..E"), ("--wall-char 0", "S.#/##E")],
            ),
            ("00000\n0S1E0\n01110\n00000", "either digit", &[]),
            (
                "010\n000",
                "either digit may be the wall, and the maze marks no",
                &[("--wall-char 1 --corners", "S#./..E")],
            ),
            ("101\n111", "either digit", &[("--wall-char 0 --corners", "S#./..E")]),
            (
                "2100\n0003",
                "cannot tell",
                &[("--wall-char 1 --start-char 2 --end-char 3", "S#../...E")],
            ),
            (
                "BBBBB\nBo.*B\nBBBBB",
                "cannot tell",
                &[("--wall-char B --start-char o --end-char *", "#####/#S.E#/#####")],
            ),
            (
                "S.#\n.x.\n#.E",
                "`x` has no known meaning",
                &[("--wall-char #", "S.#/.../#.E"), ("--wall-char #x", "S.#/.#./#.E")],
            ),
            ("S,,#\n#,.,E", "an empty cell", &[("--wall-char #", "S.#/#.E")]),
        ],
    );
    check_asked(
        "--corners",
        &[
            ("111\n101\n111", "`1` closes the border", &[("--wall-char 0", "S../.#./..E")]),
            ("0 255 0\n0 0 0", "cannot tell", &[("--wall-char 255", "S#./..E")]),
            ("OXO\nOOO", "cannot tell", &[]),
        ],
    );
}

#[test]
fn a_damaged_row_is_never_a_title_or_a_note() {
    check_asked(
        "",
        &[
            ("..x.\nS#.E", "`x`", &[("--wall-char #", "..../S#.E")]),
            ("xxxx\nS#.E\n#..#\n#..#", "`x`", &[("--wall-char #", "..../S#.E/#..#/#..#")]),
            ("#  x\nA# ##\n#B", "`x`", &[("--wall-char #", "#..../S#.##/#E...")]),
        ],
    );
}

#[test]
fn several_mazes() {
    const TWO: &str = "the file may hold 2 mazes";
    check_asked(
        "",
        &[
            ("S.E\n...\n\nE.S\n#..", TWO, &[("--nth 1", "S.E/..."), ("--nth 2", "E.S/#..")]),
            (
                "a = ['S.', '.E']\nb = ['S#', '.E']",
                TWO,
                &[("--nth 1", "S./.E"), ("--nth 2", "S#/.E")],
            ),
            (
                "{'S..'} {'E..'} {'.S.'} {'.E.'}",
                TWO,
                &[("--nth 1", "S..//E.."), ("--nth 2", ".S.//.E.")],
            ),
            (
                "2 2\n0 0 E\n\n1 2\n0 0 E",
                TWO,
                &[("--nth 1", "2 2/0 0 E"), ("--nth 2", "1 2/0 0 E")],
            ),
            ("2 2\n1 0 E\n2 2\n0 0 S", TWO, &[("--nth 1", "2 2/1 0 E"), ("--nth 2", "2 2/0 0 S")]),
            ("D7\n0,0\n1,0\n\nFF\n0,0\n1,0", TWO, &[("--nth 1", "1 2"), ("--nth 2", "1 2/0 0 E")]),
            (
                "24 12\n2 2\n1 1 N",
                "either of two lines",
                &[("--nth 1", "2 2/0 1 S"), ("--format walls", "24 12/0 1 S")],
            ),
            (
                "S..\n...\n\n..E\n...\n\n...\n...",
                "a sheet has two sides",
                &[("--nth 1", "S../...//..E/...")],
            ),
            ("S..\n\n...\n..E", "the sides differ", &[("--format grid", "S../.../..E")]),
            ("S...\nand so on\n...E", TWO, &[("--format sheet", "S...//...E")]),
        ],
    );
    check_asked(
        "--corners",
        &[
            (
                "maze = [[0,1],[0,0]]\nvisited = [[0,0,0],[0,0,0]]",
                TWO,
                &[("--nth 1", "S#/.E"), ("--nth 2", "S../..E")],
            ),
            (
                "2\n2 3\n010\n000\n2 3\n000\n100",
                TWO,
                &[("--nth 1", "S#./..E"), ("--nth 2", "S../#.E")],
            ),
            (
                "010\n000\n\n000\n100",
                TWO,
                &[
                    ("--nth 1", "S#./..E"),
                    ("--nth 2", "S../#.E"),
                    ("--blanks skip", "S#./.../.../#.E"),
                ],
            ),
            (" _ _ _\n|_  | |\n|_ _ _|\n\n _ _ _\n| |_  |\n|_ _ _|", TWO, &[]),
            ("0 1 0\n0 1 0\n0 0 0\n\n.@.\n.@.\n...", TWO, &[]),
        ],
    );
}

#[test]
fn blanks_and_wide_cells() {
    check_asked(
        "",
        &[
            (
                " # \nE#S\n   ",
                "a blank row",
                &[("--blanks floor", ".#./E#S/..."), ("--blanks skip", ".#./E#S")],
            ),
            (
                " S#\n ##\n E ",
                "a blank column",
                &[("--blanks skip", "S#/##/E."), ("--blanks floor", ".S#/.##/.E.")],
            ),
            (
                "S,#,\n,#,\nE,#,",
                "a blank column",
                &[("--blanks floor", "S#./.#./E#."), ("--blanks skip", "S#/.#/E#")],
            ),
            (
                "S ##\n\n## E\n#",
                "a blank row",
                &[("--blanks skip", "S.##/##.E/#..."), ("--blanks floor", "S.##/..../##.E/#...")],
            ),
            (
                "########\n##S E ##\n########",
                "the cells may be 2",
                &[
                    ("--cell-width 2", "####/#SE#/####"),
                    ("--cell-width 1", "########/##S.E.##/########"),
                ],
            ),
        ],
    );
    // A wall at the end of a row is no sign of spaces between the cells.
    assert_eq!(plain(reading("S.#\n.G.").maze()), "S.#/.E.");
    // An end that only one reading has settles it.
    check_read_with("--from 0,0 --to 2,2", &[(" # \n## \n   ", "S#./##./..E", &[])]);
}

#[test]
fn wall_lists() {
    check_asked(
        "",
        &[
            (
                "2 2\n1 1 E\n2 2 N",
                "this wall list seems to count from 1",
                &[("--format walls-from-1", "2 2/0 0 E/0 1 S"), ("--format walls", "2 2")],
            ),
            (
                "3 8\n1 1 N\nS.#.....\n..#.....\n#......E",
                "this may be a grid",
                &[("--format grid", "S.#...../..#...../#......E")],
            ),
        ],
    );
}
