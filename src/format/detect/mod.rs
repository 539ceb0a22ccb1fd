//! Telling the format from the content, and where the maze begins.

pub(super) mod classify;

use super::ReadError;
use super::readers::{line_art, moving_ai, wall_list};
use super::text::fields::{SizeLine, split_field};
use super::text::lines::{Line, Lines};
use crate::maze::Size;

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
    /// A sheet, a text grid or a Pacman layout.
    Grid(Option<SizeLine<'a>>),
    LineArt,
    MovingAi,
}

/// Passes over titles and comments to the first line that belongs to a maze.
pub(super) fn find_start(text: &str) -> Result<Start<'_>, ReadError> {
    let mut lines = Lines::new(text);
    // A label, or a row that begins with `#`, may still turn out to stand above a wall list.
    let mut undecided: Option<Lines<'_>> = None;
    let mut rows = LineCounts::default();
    let mut last_title = None;
    loop {
        let from_here = lines.clone();
        let Some(line) = lines.next() else { break };
        if line.is_comment() || classify::is_empty(line.text) {
            continue;
        }
        if let Some(size_line) = SizeLine::parse(line) {
            let below = LineCounts::of_sample(lines.clone(), size_line.size);
            return Ok(match undecided {
                _ if below.squares > below.certain => {
                    Start { kind: StartKind::WallList(size_line), lines }
                }
                Some(body) if rows.drawn > 0 => Start { kind: StartKind::Grid(None), lines: body },
                _ if below.drawn == 0 && !below.fills(size_line.size) => {
                    Start { kind: StartKind::WallList(size_line), lines }
                }
                _ => Start { kind: StartKind::Grid(Some(size_line)), lines },
            });
        } else if wall_list::lists_a_wall(line) && rows.drawn == 0 {
            return Err(square_before_size(line, last_title));
        } else if rows.drawn == 0 && line_art::begins(line, &lines) {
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
    match undecided {
        Some(body) => Ok(Start { kind: StartKind::Grid(None), lines: body }),
        None => Err(no_maze(text)),
    }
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
    /// Other lines that are one unbroken run as wide as the maze, such as `0110`.
    foreign: usize,
}

impl LineCounts {
    fn of_sample(lines: Lines<'_>, size: Size) -> Self {
        let mut counts = Self::default();
        for line in lines.filter(|line| !line.is_comment() && !line.is_blank()).take(SAMPLE) {
            if wall_list::lists_a_wall(line) {
                counts.squares += 1;
            } else if classify::is_row(line.text) || classify::is_line_art(line.text) {
                counts.add_row(line, Some(size.cols));
            } else if let (run, "") = split_field(line.trimmed()) {
                counts.foreign +=
                    usize::from(run.chars().count() == size.cols && !wall_list::is_comment(line));
            }
        }
        counts
    }

    /// Whether the lines are a grid in unknown characters, which as a wall list would be empty.
    fn fills(&self, size: Size) -> bool {
        self.squares == 0 && self.foreign >= size.rows.clamp(2, SAMPLE)
    }

    fn add_row(&mut self, line: Line<'_>, width: Option<usize>) {
        let row = line.trimmed();
        let is_banner =
            row.bytes().all(|byte| matches!(byte, b'#' | b' ')) && Some(row.len()) != width;
        self.drawn += usize::from(!is_banner);
        self.certain += usize::from(!wall_list::is_comment(line));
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

fn no_maze(text: &str) -> ReadError {
    let mut lines = Lines::new(text).filter(|line| !line.is_blank());
    match lines.clone().find(|line| !line.is_comment()) {
        Some(line) => line.error("there is no maze in this file", "expected a row of a maze, or a size line").with_help(
            "mazetui reads folding sheets and grids (rows of `.#SE`), wall mazes (`rows cols`, then \
             `row col NSEW`), Pacman layouts, line art (`+---+`) and Moving AI maps",
        ),
        None if lines.next().is_some() => ReadError::new("the file is empty but for comments"),
        None => ReadError::new("the file is empty"),
    }
}
