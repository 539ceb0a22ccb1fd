//! Writing a maze in the forms that other people's programs use.

use crate::maze::{Cell, Dir, Kind, Maze, Pos};

/// A way to write a maze.
#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// A wall, floor, and what stands between two cells.
    Grid(&'static str, &'static str, &'static str),
    /// A wall and floor, in lists that begin, are parted and end like this.
    Matrix(&'static str, &'static str, [&'static str; 4]),
    /// A post, and the width and height of a square with its wall.
    LineArt(char, usize, usize),
    /// The character for each set of arms, and the width and height of a square with its wall.
    Boxes(&'static str, usize, usize),
    Underscores(usize),
    Hex,
}

const LIGHT: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const HEAVY: &str = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const DOUBLE: &str = " ║═╚║║╔╠═╝═╩╗╣╦╬";

pub(super) const FORMS: [Form; 41] = [
    Form::Grid("1", "0", ""),
    Form::Grid("1", "0", " "),
    Form::Grid("1", "0", ","),
    Form::Grid("1", "0", ", "),
    Form::Grid("1", "0", ";"),
    Form::Grid("1", "0", "\t"),
    Form::Grid("1.0", "0.0", " "),
    Form::Grid("\"1\"", "\"0\"", ","),
    Form::Grid("#", ".", ""),
    Form::Grid("0", "1", ""),
    Form::Grid("0", "1", " "),
    Form::Grid("#", " ", " "),
    Form::Grid("#", " ", ", "),
    Form::Grid("#", "", "\t"),
    Form::Grid("██", "  ", ""),
    Form::Grid("##", "  ", ""),
    Form::Grid("#", " ", ""),
    Form::Grid("#", "-", " "),
    Form::Grid("#", "", ","),
    Form::Grid("X", "", ";"),
    Form::Grid("#", ".", " | "),
    Form::Grid("1", " ", ""),
    Form::Grid("X", " ", ""),
    Form::Grid("X", ".", ","),
    Form::Grid("*", " ", ""),
    Form::Grid("@", "-", ""),
    Form::Grid("█", " ", ""),
    Form::Grid("⬛", "⬜", ""),
    Form::Matrix("1", "0", ["[[", ",", "],[", "]]"]),
    Form::Matrix("1", "0", ["int maze[R][C] = {\n{ ", ", ", " },\n{ ", " }\n};"]),
    Form::Matrix("true", "false", ["{\"grid\": [\n[\n", ",\n", "\n],\n[\n", "\n]\n]}"]),
    Form::Matrix("1", "0", ["maze = [\"", "", "\",\n\"", "\"]"]),
    Form::LineArt('+', 2, 2),
    Form::LineArt('o', 4, 2),
    Form::LineArt('+', 5, 3),
    Form::Boxes(LIGHT, 3, 2),
    Form::Boxes(HEAVY, 2, 1),
    Form::Boxes(DOUBLE, 4, 2),
    Form::Underscores(2),
    Form::Underscores(3),
    Form::Hex,
];

impl Form {
    pub(super) fn kind(self) -> Kind {
        if matches!(self, Self::Grid(..) | Self::Matrix(..)) { Kind::Grid } else { Kind::Walls }
    }

    /// Whether there is room for `S` and `E`.
    pub(super) fn can_mark(self) -> bool {
        !matches!(self, Self::Boxes(.., 1) | Self::Underscores(_))
    }

    pub(super) fn write(self, maze: &Maze, marked: bool) -> String {
        let mark = |pos: Pos| match pos {
            _ if !marked => None,
            _ if pos == maze.start() => Some("S"),
            _ => maze.is_end(Cell::front(pos)).then_some("E"),
        };
        let rows = |cell: &dyn Fn(Pos) -> String, gap: &str| -> Vec<String> {
            let row = |row| Vec::from_iter((0..maze.cols()).map(|col| cell(Pos::new(row, col))));
            (0..maze.rows()).map(|index| row(index).join(gap)).collect()
        };
        let cells = |wall: &str, floor: &str, gap| {
            let plain = |pos| if maze.is_solid(Cell::front(pos)) { wall } else { floor };
            // A mark in a wide cell has spaces after it.
            let width = if str::is_empty(gap) { wall.chars().count() } else { 1 };
            rows(
                &|pos| mark(pos).map_or(plain(pos).to_owned(), |mark| format!("{mark:width$}")),
                gap,
            )
        };
        let has_wall = |pos: Pos, dir| {
            maze.size().neighbour(pos, dir).is_none() || maze.is_walled(Cell::front(pos), dir)
        };
        let lines = match self {
            Self::Grid(wall, floor, gap) => cells(wall, floor, gap),
            Self::Matrix(wall, floor, [open, gap, between, close]) => {
                vec![format!("{open}{}{close}", cells(wall, floor, gap).join(between))]
            }
            Self::LineArt(post, width, height) => {
                lattice(maze, [width, height], &mark, |_| post, ['-', '|'])
            }
            Self::Boxes(set, width, height) => {
                let with = |arms: u8| set.chars().nth(arms.into()).unwrap();
                lattice(maze, [width, height], &mark, with, [with(10), with(5)])
            }
            Self::Underscores(width) => {
                let square = |pos| {
                    let below = if has_wall(pos, Dir::South) { "_" } else { " " };
                    below.repeat(width - 1) + if has_wall(pos, Dir::East) { "|" } else { " " }
                };
                let top = format!(" {}", "_".repeat(maze.cols() * width - 1));
                let rows = rows(&square, "").into_iter().map(|row| format!("|{row}"));
                [top].into_iter().chain(rows).collect()
            }
            Self::Hex => {
                let walls = |pos| Dir::ALL.into_iter().filter(move |&dir| has_wall(pos, dir));
                let digit = |pos| format!("{:X}", walls(pos).map(Dir::bit).sum::<u8>());
                let place = |pos: Pos| format!("{},{}", pos.col, pos.row);
                let ends = [String::new(), place(maze.start()), place(maze.ends()[0].pos)];
                rows(&digit, "").into_iter().chain(ends.into_iter().filter(|_| marked)).collect()
            }
        };
        lines.join("\n") + "\n"
    }
}

fn lattice(
    maze: &Maze,
    [width, height]: [usize; 2],
    mark: &dyn Fn(Pos) -> Option<&'static str>,
    post: impl Fn(u8) -> char,
    [across, down]: [char; 2],
) -> Vec<String> {
    let (rows, cols) = (maze.rows(), maze.cols());
    let is_walled = |row, col, dir| maze.is_walled(Cell::front(Pos::new(row, col)), dir);
    let above = |row, col| col < cols && (row % rows == 0 || is_walled(row, col, Dir::North));
    let beside = |row, col| row < rows && (col % cols == 0 || is_walled(row, col, Dir::West));
    let character = |y: usize, x: usize| {
        let (row, col) = (y / height, x / width);
        match (y % height, x % width) {
            (0, 0) => {
                let north = row > 0 && beside(row - 1, col);
                let west = col > 0 && above(row, col - 1);
                let arms = [north, above(row, col), beside(row, col), west];
                post(arms.into_iter().rev().fold(0, |bits, arm| 2 * bits + u8::from(arm)))
            }
            (0, _) if above(row, col) => across,
            (1.., 0) if beside(row, col) => down,
            (1, 1) => mark(Pos::new(row, col)).map_or(' ', |letter| letter.parse().unwrap()),
            _ => ' ',
        }
    };
    (0..=rows * height).map(|y| (0..=cols * width).map(|x| character(y, x)).collect()).collect()
}

/// A PNG image, with `pixel` giving the samples at each row and column.
pub(super) fn image(
    [width, height]: [usize; 2],
    color_type: png::ColorType,
    pixel: impl Fn(usize, usize) -> Vec<u8>,
) -> Vec<u8> {
    let places = (0..height).flat_map(|y| (0..width).map(move |x| (y, x)));
    let samples: Vec<_> = places.flat_map(|(y, x)| pixel(y, x)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(color_type);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}
