//! Telling the format from the content, and where the maze begins.
//!
//! [`find_start`] goes by the syntax of single lines, and [`shape`] by what the lines have in common.

pub(super) mod classify;
pub(super) mod digit_walls;
pub(super) mod places;
pub(super) mod shape;
pub(super) mod unsupported;

use super::ReadError;
use super::context::MOST_NUMBER_LINES;
use super::readers::{drawing, moving_ai, wall_list};
use super::text::fields::{SizeLine, numbers};
use super::text::lines::{Line, Lines};

/// How many lines are examined where the first one does not settle the format.
const SAMPLE: usize = 500;

/// Where a maze begins, and what its first lines show it to be.
#[derive(Clone, Debug)]
pub(super) struct Start<'a> {
    pub(super) kind: StartKind<'a>,
    /// The lines of the maze and all that follow, without the size line.
    pub(super) lines: Lines<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum StartKind<'a> {
    WallList(SizeLine<'a>),
    /// A sheet, a grid of `#` or a Pacman layout.
    Grid,
    LineArt,
    MovingAi,
}

/// Passes over titles and comments to the first line that has the syntax of some format.
pub(super) fn find_start(text: &str) -> Result<Start<'_>, ReadError> {
    let mut lines = Lines::new(text);
    // A label, or a row that begins with `#`, may still turn out to stand above a wall list.
    let mut undecided: Option<Lines<'_>> = None;
    let mut rows = LineCounts::default();
    let mut last_title = None;
    loop {
        let from_here = lines.clone();
        let Some(line) = lines.next() else { break };
        if !classify::has_content(&line) {
            continue;
        }
        if let Some(size_line) = SizeLine::parse(line) {
            let below = LineCounts::of_sample(lines.clone(), size_line.size.cols);
            let wall_list = StartKind::WallList(size_line);
            let (kind, lines) = match undecided {
                _ if below.squares > below.certain => (wall_list, lines),
                Some(body) if rows.are_rows() => (StartKind::Grid, body),
                _ if below.are_rows() => (StartKind::Grid, after_numbers(lines)),
                _ => (wall_list, lines),
            };
            return Ok(Start { kind, lines });
        } else if wall_list::lists_a_wall(line) && rows.drawn == 0 {
            return Err(square_before_size(line, last_title));
        } else if rows.drawn == 0 && drawing::begins_line_art(line, &lines) {
            return Ok(Start { kind: StartKind::LineArt, lines: from_here });
        } else if moving_ai::begins_header(line, &lines) && rows.drawn == 0 {
            return Ok(Start { kind: StartKind::MovingAi, lines: from_here });
        } else if classify::label(line.text).is_some() {
            undecided.get_or_insert(from_here);
        } else if classify::is_row(line.text) {
            undecided.get_or_insert(from_here);
            rows.add_row(line, None);
            if rows.drawn > SAMPLE || rows.certain > 1 {
                break;
            }
        } else {
            last_title = Some(line);
        }
    }
    undecided.map(|lines| Start { kind: StartKind::Grid, lines }).ok_or_else(|| no_maze(text))
}

/// Passes the further lines of numbers below a size line, and the empty lines among them.
fn after_numbers(mut lines: Lines<'_>) -> Lines<'_> {
    for _ in 1..MOST_NUMBER_LINES {
        let mut later = lines.clone();
        if later.find(classify::has_content).and_then(|line| numbers(line.text)).is_none() {
            break;
        }
        lines = later;
    }
    lines
}

/// The evidence on whether a size line heads a wall list or rows of cells.
#[derive(Default)]
struct LineCounts {
    /// Lines that list a wall.
    squares: usize,
    /// Lines that look like rows, even if they could be `#` comments.
    drawn: usize,
    /// Lines that look like rows and could not be comments.
    certain: usize,
    /// Lines of nothing but `#` and spaces, which may be rows or adorn a comment.
    banners: usize,
}

impl LineCounts {
    fn of_sample(lines: Lines<'_>, width: usize) -> Self {
        let mut counts = Self::default();
        for line in lines.filter(|line| !line.is_comment() && !line.is_blank()).take(SAMPLE) {
            if wall_list::lists_a_wall(line) {
                counts.squares += 1;
            } else if classify::is_row(line.text) || classify::is_line_art(line.text) {
                counts.add_row(line, Some(width));
            }
        }
        counts
    }

    fn add_row(&mut self, line: Line<'_>, width: Option<usize>) {
        let row = line.trimmed();
        let is_banner =
            row.bytes().all(|byte| matches!(byte, b'#' | b' ')) && Some(row.len()) != width;
        self.drawn += usize::from(!is_banner);
        self.banners += usize::from(is_banner);
        self.certain += usize::from(!wall_list::is_comment(line));
    }

    fn are_rows(&self) -> bool {
        self.drawn > 0 || self.banners > 2
    }
}

fn square_before_size(square: Line<'_>, last_title: Option<Line<'_>>) -> ReadError {
    let error = square
        .error("the size line is missing", "a square's line, with no size line above it")
        .with_help("a wall maze begins with its numbers of rows and columns, such as `4 4`");
    match last_title.filter(|title| title.text.contains(|c: char| c.is_ascii_digit())) {
        Some(title) => error.with(title.mark("not a size line, which is two whole numbers alone")),
        None => error,
    }
}

pub(super) fn no_maze(text: &str) -> ReadError {
    let mut lines = Lines::new(text).filter(|line| !line.is_blank());
    match lines.clone().find(|line| !line.is_comment()) {
        Some(line) => line.error("there is no maze in this file", "expected a row of a maze, or a size line").with_help(
            "mazetui reads folding sheets (rows of `.#SE`), grids (also of 0 and 1), wall mazes \
             (`rows cols`, then `row col NSEW`), line art (`+---+`), hex digits, Pacman layouts, \
             Moving AI maps and PNG images",
        ),
        None if lines.next().is_some() => ReadError::new("the file is empty but for comments"),
        None => ReadError::new("the file is empty"),
    }
}
