//! Grids, tables, lists and drawings as other people's programs write them.

use super::*;

const GRID: &str = "S#../.#.#/...E";
const WALLS: &str = "2 3/0 0 S/0 1 E";

#[test]
fn matrices_of_digits() {
    check_read_with(
        "--corners",
        &[
            ("3 4\n0100\n0101\n0000", GRID, &[]),
            ("4 3\n0 1 0 0\n0 1 0 1\n0 0 0 0", GRID, &[]),
            ("3\n4\n0100\n0101\n0000", GRID, &[]),
            ("3x4\n0100\n0101\n0000", GRID, &[]),
            ("3\n010\n010\n000", "S#./.#./..E", &[]),
            ("1\n3 4\n0100\n0101\n0000", GRID, &[1]),
            ("P1\n# by hand\n4 3\n0 1 0 0\n0 1 0 1\n0 0 0 0", GRID, &[1, 2]),
            ("Maze 1\n0,1,0,0,\n0,1,0,1,\n0,0,0,0,\n,,,,\nby me", GRID, &[1, 6]),
            (" 0  1 0 0\n0 1   0 1\n0\t0 0 0", GRID, &[]),
            ("0.0e+00 1.0e+00 0E+00\n0. 0. 0.", "S#./..E", &[]),
            ("FALSE,TRUE,FALSE\nFALSE,FALSE,FALSE", "S#./..E", &[]),
            ("1001\n1010\n1111", "S##./.#.#/...E", &[]),
            ("0 0 1 0", "S.#E", &[]),
            ("1 2\n00", "SE", &[]),
            ("3 4\n0100\n0101\n0000\n0 0", GRID, &[5]),
            ("start: 0, 0\n0100\n0101\n0000\nS 3 3", GRID, &[1, 5]),
        ],
    );
}

#[test]
fn one_is_the_wall_if_it_closes_a_border() {
    check_read(&[
        ("11111\n00001\n10100\n11111", "#####/S...#/#.#.E/#####", &[]),
        ("1 1 1 1\n1 S 0 1\n1 1 E 1\n1 1 1 1", "####/#S.#/##E#/####", &[]),
    ]);
}

#[test]
fn every_size_above_a_grid_is_its_size() {
    for (rows, cols) in (3..=16).flat_map(|rows| (4..=16).map(move |cols| (rows, cols))) {
        for (wall, floor, gap) in [("1", "0", ""), ("1", "0", " "), ("X", "-", "")] {
            let cell = |row, col| {
                if row % 2 == 1 && col % 3 == 1 && col + 1 < cols { wall } else { floor }
            };
            let row = |row| Vec::from_iter((0..cols).map(|col| cell(row, col))).join(gap);
            let grid = Vec::from_iter((0..rows).map(row)).join("\n");
            let expected = plain(options("--corners").read(grid.as_bytes()).unwrap().maze());
            for size in [format!("{rows} {cols}"), format!("{rows}\n{cols}")] {
                check_read_with("--corners", &[(&format!("{size}\n{grid}"), &expected, &[])]);
            }
        }
    }
}

#[test]
fn matrices_in_json_and_source_code() {
    check_read_with(
        "--corners",
        &[
            (r#"{"width": 4, "height": 3, "grid": [[0,1,0,0],[0,1,0,1],[0,0,0,0]]}"#, GRID, &[]),
            ("[[0 1 0 0]\n [0 1 0 1]\n [0 0 0 0]]", GRID, &[]),
            ("3 4\n[0, 1, 0, 0]\n[0, 1, 0, 1]\n[0, 0, 0, 0]", GRID, &[]),
            ("d = [(0, 1), (1, 0)]\nm = ((0,1,0,0), # it's [1]\n(0,1,0,1), (0,0,0,0))", GRID, &[]),
            ("vec![vec![0,1,0,0], vec![0,1,0,1], /* ] */ vec![0,0,0,0]];", GRID, &[]),
            (
                "int main() {\n  int dx[] = {0, 1, 0, -1};\n  int dy[] = {1, 0, -1, 0};\n  int d[2][2] = {{0,1},{-1,0}};\n  int m[3][4] = {{0,1,0,0},\n{0,1,0,1},\n{0,0,0,0}};\n  return m[0][0];\n}",
                GRID,
                &[],
            ),
            ("[['S','#','.','.'],['.','#','.','#'],['.','.','.','E']]", GRID, &[]),
            (r#"[["S","X"," "," "],[" ","X"," ","X"],[" "," "," ","E"]]"#, GRID, &[]),
            ("[[S, #, ., .], [., #, ., #], [., ., ., E]]", GRID, &[]),
            (r#"[["S",".","."],["X","X","E"]]"#, "S../##E", &[]),
            (r#"m = [list("0100"), list("0101"), list("0000")]"#, GRID, &[]),
            ("\"SX  \\n\" +\n\" X X\\n\" +\n\"   E\\n\";", GRID, &[]),
            ("m.add(\"S#..\");\nm.add(\".#.#\");\nm.add(\"...E\");", GRID, &[]),
            ("\"0,1,0,0\"\n\"0,1,0,1\"\n\"0,0,0,0\"", GRID, &[]),
            ("[[0,0,1,0]]", "S.#E", &[]),
            ("maze = \"\"\"0100\n0101\n0000\"\"\"", GRID, &[]),
            ("maze = \"\"\"\nS#..\n.#.#\n...E\"\"\".split()", GRID, &[]),
            ("m = r'''S#  \n         # #\n           E'''", GRID, &[]),
            ("const m = `S#..\n.#.#\n...E`;", GRID, &[]),
            ("'''A maze.'''\nm = '''S#..\n.#.#\n...E\n'''", GRID, &[]),
        ],
    );
}

#[test]
fn grids_of_two_symbols() {
    check_read(&[
        ("S#..\n.#.#\n...F", GRID, &[]),
        ("sx..\n.x.x\n...g", GRID, &[]),
        ("S*\n * *\n   E", GRID, &[]),
        ("A█··\n·█·█\n···B", GRID, &[]),
        ("S%\n % %\n   E", GRID, &[]),
        ("S#==\n=#=#\n===E", GRID, &[]),
        ("+++++\n+S E+\n+++++", "#####/#S.E#/#####", &[]),
        ("1 111\n1   1\n1 1 E\n1S111", "#.###/#...#/#.#.E/#S###", &[]),
        ("==========\nMy maze\n==========\n\nXXXXX\nXS EX\nXXXXX", "#####/#S.E#/#####", &[1, 2, 3]),
        ("2\n3 4\n0 0\n2 3\nS#..\n.#.#\n...E", GRID, &[1, 3, 4]),
        ("BB BB\nB   B\nB BBB", "##S##/#...#/#E###", &[]),
    ]);
}

#[test]
fn wide_cells_inside_a_wall_are_one_cell_each() {
    const MAZE: &str = "#######/#S#...#/#.#.#.#/#...#E#/#######";
    let drawn = |wall: &str| -> String {
        let width = wall.chars().count();
        let cell = |c| match c {
            '/' => "\n".to_owned(),
            '#' => wall.to_owned(),
            '.' => " ".repeat(width),
            mark => format!("{mark:width$}"),
        };
        MAZE.chars().map(cell).collect()
    };
    check_read(&[
        (&drawn("██"), MAZE, &[]),
        (&drawn("██").replace("S ", " S").replace("E ", "EE"), MAZE, &[]),
        (&drawn("██").replace(' ', "░"), MAZE, &[]),
        (&drawn("XXX"), MAZE, &[]),
        (&drawn("# "), MAZE, &[]),
        (&drawn("█  "), MAZE, &[]),
        (&format!("5 7\n{}", drawn("##")), MAZE, &[]),
    ]);
}

#[test]
fn tables() {
    const TABLE: &str = "S#../..../.#.#/...E";
    const CSV: &str = "S,#,,\n,,,\n,#,,#\n,,,E";
    for delimiter in [",", ";", "\t", "|", ", "] {
        for text in [CSV, "S,#, , \n , , , \n ,#, ,#\n , , ,E"] {
            let text = text.replace(',', delimiter);
            check_read(&[(&text, TABLE, &[]), (&text.replace('#', "1"), TABLE, &[])]);
        }
    }
    check_read(&[
        ("\"S\",\"#\",\"\"\n\"\",\" \",\"E\"", "S#./..E", &[]),
        ("S\t#\n\t\tE", "S#./..E", &[]),
        (&format!("Maze 1,,,\n4,4,,\n{CSV}"), TABLE, &[1]),
        (&CSV.replace('\n', "\n\n"), TABLE, &[]),
        (",,,,\n,#,S,#,\n,#,,#,\n,#,E,#,", "#S#/#.#/#E#", &[]),
        ("3,2,\nS,#,\n,#,\nE,#,", "S#/.#/E#", &[]),
        ("3,3,\nS,#,\n,#,\nE,#,", "S#./.#./E#.", &[]),
        ("S, #,  , \n ,  , E, ", "S#./..E", &[]),
        ("| S | # |   |\n|---|---|---|\n|   |   | E |", "S#./..E", &[]),
        ("|S|#|-|\n|-|-|-|\n|-|#|E|", "S#./.../.#E", &[]),
        ("| | | |\n|:-:|:-:|:-:|\n| S | # | . |\n| . | . | E |", "S#./..E", &[]),
        ("| | 0 | 1 | 2 |\n|--|--|--|--|\n| 0 | S | # | . |\n| 1 | . | . | E |", "S#./..E", &[1]),
        (",0,1,2,3\n0,S,#,,\n1,,,,\n2,,#,,#\n3,,,,E", TABLE, &[1]),
    ]);
    check_read_with(
        "--corners",
        &[
            (",0,1,2,3\n0,0,1,0,0\n1,0,0,0,0\n2,0,1,0,1\n3,0,0,0,0", TABLE, &[1]),
            ("0,1,2,3\n0,1,0,0\n0,0,0,0\n0,1,0,1\n0,0,0,0", TABLE, &[1]),
            (",A,B,C,D\n1,0,1,0,0\n2,0,0,0,0\n3,0,1,0,1\n4,0,0,0,0", TABLE, &[1]),
            ("0,0,1,0,0\n1,0,0,0,0\n2,0,1,0,1\n3,0,0,0,0", TABLE, &[1]),
            ("\"V1\",\"V2\",\"V3\"\n0,1,0\n0,0,0", "S#./..E", &[1]),
            (
                "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,1,0\n\"3\",0,0,0",
                "S#./.#./..E",
                &[1],
            ),
            ("\"V1\" \"V2\" \"V3\"\n\"1\" 0 1 0\n\"2\" 0 1 0\n\"3\" 0 0 0", "S#./.#./..E", &[1]),
            (",,,,\n,a1,a2,a3,\n1.0,0.0,1.0,0.0,\n2.0,0.0,0.0,0.0,\n,,,,", "S#./..E", &[2]),
            ("0,0;1,0;0,0\n0,0;0,0;0,0", "S#./..E", &[]),
        ],
    );
}

#[test]
fn drawings() {
    check_read_with(
        "--corners",
        &[
            ("┌───┬─┐\n│   │ │\n├─╴ ╵ │\n│     │\n└─────┘", WALLS, &[]),
            (
                "┌───────┬───┐\n│       │   │\n├────   │   │\n│           │\n└───────────┘",
                WALLS,
                &[],
            ),
            ("╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵", WALLS, &[]),
            ("┌───┬─┐\n├──   │\n└─────┘", WALLS, &[]),
            ("┌─┬┐\n├  │\n└──┘", WALLS, &[]),
            ("╭─┬╮\n├╴╵│\n╰──╯", WALLS, &[]),
            ("+-----+--+\n|     |  |\n+--+  +  |\n|        |\n+--------+", WALLS, &[]),
            (" _ _ _\n|_  | |\n|_ _ _|", WALLS, &[]),
            ("._._._.\n|_. | |\n|_._._|", WALLS, &[]),
            (
                " ___ ___ ___\n|       |   |\n|___    |   |\n|           |\n|___ ___ ___|",
                WALLS,
                &[],
            ),
            (
                " ________\n|        |\n|   __   |\n|  |     |\n|__|__|__|",
                "4 3/1 1 S/2 0 E/3 0 E/3 1 E",
                &[],
            ),
            ("2 3\nD 3 B\nD 4 6", WALLS, &[]),
        ],
    );
    check_read(&[
        ("+--+--+--+\nS     |  |\n+--+     +\n|        E\n+--+--+--+", WALLS, &[]),
        ("+ S +---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+ F +", WALLS, &[]),
        ("+-+-+-+\n|S**| |\n+-+*+ +\n|  **E|\n+-+-+-+", WALLS, &[]),
        (" v\n+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +\n     v", WALLS, &[1, 7]),
        ("2 3\n+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+", WALLS, &[]),
        ("'+-+-+-+'\n'|S  | |'\n'+-+ + +'\n'|    G|'\n'+-+-+-+'", WALLS, &[]),
        (r#"["+-+-+-+","|S  | |","+-+ + +","|    G|","+-+-+-+"]"#, WALLS, &[]),
        ("3 2\n   ___\n|_  | |\n|___  |", WALLS, &[]),
        ("+--+--+\n\n+--+--+", "1 2", &[]),
        ("Mouse\n o-o-o\n |g s|\n o-o-o\nby me", "+---+---+/| G   S |/+---+---+", &[1, 5]),
        ("d3b\nd46\n\n0,0\n2,1\nESE", WALLS, &[]),
        ("╔══════╗\n║ Maze ║\n╚══════╝\n\nS#..\n.#.#\n...E", GRID, &[1, 2, 3]),
    ]);
}

#[test]
fn pacman_layouts_and_maps() {
    check_read(&[("%%%%\n%PG%\n%o.%", "####/#S.#/#.E#", &[]), (".P %.", ".P %.", &[])]);
    let map = "type octile\nheight 2\nwidth 3\nmap\n@SG\nT.W";
    check_read_with("--from 0,1 --to 1,1", &[(map, "#S./#E#", &[])]);
}

#[test]
fn options_say_what_the_file_means() {
    for (text, arguments, expected) in [
        ("2100\n0101\n0003", "--wall-char 1 --start-char 2 --end-char 3", GRID),
        ("S011\n1010\n111E", "--wall-char 0", GRID),
        ("o#ab\nc#d#\nefg*", "--start-char o --end-char *", GRID),
        ("SWPP\nPWPW\nPPPE", "--wall-char W", GRID),
        ("eEss\nsEsE\nsssS", "--wall-char E --start-char e --end-char S", GRID),
        ("+-+-+\n|S E|\n+-+-+", "--wall-char +-|", "#####/#S.E#/#####"),
        ("SX.\n...\n\n..X\n.E.", "--wall-char X", "S#./...//..#/.E."),
        ("+-+-+-+\n|o  | |\n+-+ + +\n|    x|\n+-+-+-+", "--start-char o --end-char x", WALLS),
        ("S,.,#\n#,,E", "--wall-char #", "S.#/#.E"),
        ("1 -1 0\n0 0 0", "--wall-char -1 --corners", "S#./..E"),
        ("0 255 0\n0 25 0", "--wall-char 255 --corners", "S#./..E"),
        ("11E11\n11011\n10000", "--start-char E --to 2,4", "##S##/##.##/#...E"),
        ("# ###\n#   #\n### #", "--from 2,3", "#E###/#...#/###S#"),
        ("S.SE", "--from 0,0", "S..E"),
        ("S..\n\nE..", "--to 0,1", "SE.//..."),
        ("S..\n\n..E", "--format grid", "S../..E"),
        ("S..\n..E", "--format sheet", "S..//..E"),
        ("3 2\n0 1\n0 0\n1 0", "--format grid --corners", "S#/../#E"),
        ("D7", "--format hex --corners", "1 2"),
    ] {
        check_read_with(arguments, &[(text, expected, &[])]);
    }
}
