//! PNG images.

use png::ColorType;
use proptest::prelude::*;

use super::render::image;
use super::*;
use crate::maze::{Cell, Kind};
use crate::testing::{maze_of, seeded};

const ROWS: [&str; 5] = ["# ###", "#   #", "### #", "#   #", "# ###"];
const READ: &str = "#S###/#...#/###.#/#...#/#E###";

/// [`ROWS`] in black and white, where `cell` gives the row or the column of a pixel.
fn grey(side: usize, cell: impl Fn(usize) -> Option<usize>) -> Vec<u8> {
    image([side; 2], ColorType::Grayscale, |y, x| {
        let is_wall = cell(y).zip(cell(x)).is_some_and(|(row, col)| &ROWS[row][col..=col] == "#");
        vec![if is_wall { 0 } else { 255 }]
    })
}

fn message(bytes: &[u8]) -> String {
    read(bytes).unwrap_err().to_string()
}

#[test]
fn a_margin_of_any_width_is_left_out() {
    for margin in [1, 4, 6] {
        let bytes =
            grey(20 + 2 * margin, |at| Some(at.checked_sub(margin)? / 4).filter(|&cell| cell < 5));
        let reading = read(&bytes).unwrap();
        assert_eq!(plain(reading.maze()), READ);
        assert_eq!(reading.warnings(), []);
    }
}

#[test]
fn walls_and_corridors_of_different_thickness_are_one_cell_each() {
    for (wall, corridor, margin) in [(1, 2, 0), (2, 14, 0), (2, 14, 5), (3, 1, 0)] {
        let side = 3 * wall + 2 * corridor;
        let bytes = grey(side + 2 * margin, |at| {
            let at = at.checked_sub(margin).filter(|&at| at < side)?;
            Some(at / (wall + corridor) * 2 + usize::from(at % (wall + corridor) >= wall))
        });
        let reading = read(&bytes).unwrap();
        assert_eq!(plain(reading.maze()), READ);
    }
}

#[test]
fn cells_need_not_be_square() {
    let bytes = image([20, 30], ColorType::Grayscale, |y, x| {
        vec![if ROWS[y / 6].as_bytes()[x / 4] == b'#' { 0 } else { 255 }]
    });
    let reading = read(&bytes).unwrap();
    assert_eq!(plain(reading.maze()), READ);
}

#[test]
fn an_image_is_solved_in_pixels_only_when_that_is_asked_for() {
    let bytes = grey(10, |at| Some([0, 1, 1, 2, 2, 3, 3, 3, 3, 4][at]));
    assert!(
        read(&bytes).unwrap_err().choices()[0].options().to_string().starts_with("--cell-width 1")
    );
}

#[test]
fn two_coloured_cells_are_the_ends_and_green_is_the_start() {
    let with = |marks: &[(usize, usize, [u8; 3])]| {
        image([10, 10], ColorType::Rgb, |y, x| {
            let mark = marks.iter().find(|mark| (mark.0, mark.1) == (y / 2, x / 2));
            let plain =
                if ROWS[y / 2].as_bytes()[x / 2] == b'#' { [0, 0, 80] } else { [250, 240, 220] };
            mark.map_or(plain, |mark| mark.2).to_vec()
        })
    };
    let (red, green) = ([255, 0, 0], [0, 200, 0]);
    assert_eq!(
        plain(read(&with(&[(1, 1, red), (3, 3, green)])).unwrap().maze()),
        "#.###/#E..#/###.#/#..S#/#.###"
    );
    assert!(message(&with(&[(1, 1, red)])).starts_with("the image has 1 cell in neither"));
    let solved = with(&[(1, 1, red), (1, 2, red), (1, 3, red)]);
    assert!(message(&solved).starts_with("the image has 3 cells in neither"));
    assert_eq!(
        plain(read(&solved).unwrap_err().choices()[0].options().read(&solved).unwrap().maze()),
        READ
    );
}

#[test]
fn other_pictures_are_refused_with_the_cause() {
    let shaded = image([16, 16], ColorType::Grayscale, |y, x| vec![(16 * y + x) as u8]);
    assert!(message(&shaded).contains("as a photograph"));
    assert!(message(&grey(4, |_| None)).ends_with("it is all one colour"));
    assert!(message(&grey(23, |at| Some(at * 5 / 23))).contains("not a whole number of pixels"));
    let lined = image([31, 31], ColorType::Grayscale, |y, x| {
        vec![if [y, x].iter().any(|at| [0, 9, 20, 30].contains(at)) { 0 } else { 255 }]
    });
    assert!(message(&lined).contains("thin lines"));
    let ruled = image([16, 16], ColorType::Grayscale, |y, x| {
        vec![if y % 5 == 0 || x % 5 == 0 { 0 } else { 255 }]
    });
    assert!(message(&ruled).contains("grid lines"));
    let whole = grey(5, Some);
    assert!(message(&whole[..whole.len() / 2]).ends_with("as a PNG image it is cut short"));
    assert_eq!(
        message(b"\xff\xd8\xff\xe0\0\x10JFIF"),
        "this is not a text file: it seems to be a JPEG image"
    );
}

#[test]
fn the_size_limit_needs_only_the_header() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 5001, 5000).write_header().unwrap());
    assert!(message(&header).starts_with("the image is too big: it has 5001×5000 pixels"));
    assert_eq!(crate::format::check_beginning(&header), read(&header).map(drop));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_image_gives_the_same_maze_at_any_scale(mut maze in maze_of(Kind::Grid, 7), scale in 1..5_usize, is_clear: bool) {
        // A lone wall shows the size of a cell, and one in the last corner that there is no margin.
        let (first, last) = (Pos::default(), maze.size().last());
        prop_assume!(last.row > 1 && last.col > 1);
        for (pos, solid) in [(first, true), (Pos::new(0, 1), false), (Pos::new(1, 0), false), (last, true)] {
            maze.set_solid(Cell::front(pos), solid);
        }
        let (from, to) = (Pos::new(0, 1), Pos::new(1, 0));
        maze.set_start(from);
        maze.set_ends(vec![Cell::front(to)]);
        let bytes = image([maze.cols() * scale, maze.rows() * scale], ColorType::Rgba, |y, x| {
            match maze.is_solid(Cell::front(Pos::new(y / scale, x / scale))) {
                true => vec![20, 20, 30, 255],
                false if is_clear => vec![0; 4],
                false => vec![255; 4],
            }
        });
        let options = ReadOptions { from: Some(from), to: Some(to), ..Default::default() };
        let reading = read_with(&bytes, options, &Progress::default()).unwrap();
        prop_assert_eq!((reading.maze(), reading.warnings()), (&maze, &[][..]));
    }
}
