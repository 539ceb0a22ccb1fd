//! Telling the format from the content, and where the maze begins.

use super::comments::Place;
use super::fields::{SizeLine, split_field};
use super::lines::{Line, Lines};
use super::reading::{Context, Loss};
use super::{ReadError, line_art, looks, moving_ai, walls};
use crate::maze::Size;

/// How many lines are weighed where the first one does not settle the format.
const SAMPLE: usize = 500;

/// Which reader a text is for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Format<'a> {
    Walls(SizeLine<'a>),
    /// A sheet, a text grid or a Pacman layout.
    Cells(Option<SizeLine<'a>>),
    LineArt,
    MovingAi,
}

/// Finds the format and the lines that its reader gets, and accounts for the lines above them.
pub(super) fn detect<'a>(
    text: &'a str,
    context: &mut Context<'a>,
) -> Result<(Format<'a>, Lines<'a>), ReadError> {
    let (format, body) = find_body(text)?;
    let first = match format {
        Format::Walls(size) | Format::Cells(Some(size)) => size.line.number,
        _ => body.next_number(),
    };
    for line in Lines::new(text).take_while(|line| line.number < first) {
        context.line_above = Some(line);
        if line.is_comment() || matches!(format, Format::Walls(_)) && walls::is_comment(line) {
            context.comments.push(line.trimmed());
        } else if looks::is_fence(line.text) {
            context.would_lose(Loss::SurroundingText);
        } else if !looks::is_empty(line.text) {
            context.skip_title(line);
        }
    }
    context.comments.settle(Place::Top);
    Ok((format, body))
}

fn find_body(text: &str) -> Result<(Format<'_>, Lines<'_>), ReadError> {
    let mut lines = Lines::new(text);
    // A label, or a row that begins with `#`, may still turn out to stand above a wall list.
    let mut undecided: Option<Lines<'_>> = None;
    let mut rows = Tally::default();
    let mut last_title = None;
    loop {
        let from_here = lines.clone();
        let Some(line) = lines.next() else { break };
        if line.is_comment() || looks::is_empty(line.text) {
            continue;
        }
        if let Some(size_line) = SizeLine::parse(line) {
            let below = Tally::of_sample(lines.clone(), size_line.size);
            return Ok(match undecided {
                _ if below.squares > below.certain => (Format::Walls(size_line), lines),
                Some(body) if rows.drawn > 0 => (Format::Cells(None), body),
                _ if below.drawn == 0 && !below.fills(size_line.size) => {
                    (Format::Walls(size_line), lines)
                }
                _ => (Format::Cells(Some(size_line)), lines),
            });
        } else if walls::lists_a_wall(line) && rows.drawn == 0 {
            return Err(square_before_size(line, last_title));
        } else if rows.drawn == 0 && line_art::begins(line, &lines) {
            return Ok((Format::LineArt, from_here));
        } else if moving_ai::begins_header(line, &lines) && rows.drawn == 0 {
            return Ok((Format::MovingAi, from_here));
        } else if looks::label(line.text).is_some() {
            undecided.get_or_insert(from_here);
        } else if looks::is_row(line.text) {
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
        Some(body) => Ok((Format::Cells(None), body)),
        None => Err(no_maze(text)),
    }
}

/// The evidence on whether a size line heads a wall list or rows of cells.
#[derive(Default)]
struct Tally {
    /// Lines that list a wall.
    squares: usize,
    /// Lines that look like rows, even if they could be `#` comments.
    drawn: usize,
    /// Lines that look like rows and could not be comments.
    certain: usize,
    /// Other lines that are one unbroken run as wide as the maze, such as `0110`.
    foreign: usize,
}

impl Tally {
    fn of_sample(lines: Lines<'_>, size: Size) -> Self {
        let mut tally = Self::default();
        for line in lines.filter(|line| !line.is_comment() && !line.is_blank()).take(SAMPLE) {
            if walls::lists_a_wall(line) {
                tally.squares += 1;
            } else if looks::is_row(line.text) || looks::is_line_art(line.text) {
                tally.add_row(line, Some(size.cols));
            } else if let (run, "") = split_field(line.trimmed()) {
                tally.foreign +=
                    usize::from(run.chars().count() == size.cols && !walls::is_comment(line));
            }
        }
        tally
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
        self.certain += usize::from(!walls::is_comment(line));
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
