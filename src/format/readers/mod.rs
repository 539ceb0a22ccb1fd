//! The table of readers, with one file or folder a reader.

pub(super) mod drawing;
mod grid;
mod hex;
mod lists;
pub(super) mod moving_ai;
pub(super) mod png;
mod table;
pub(super) mod wall_list;

use std::cell::OnceCell;

use super::context::Context;
use super::detect::{self, Start, digit_walls, shape, unsupported};
use super::text::lines::Line;
use super::text::literal;
use super::{Format, Loss, ReadError, ReadOptions, Reading};
use crate::maze::Maze;
use crate::progress::Progress;

/// What a reader is given.
struct Input<'a> {
    text: &'a str,
    start: Result<Start<'a>, ReadError>,
    sample: OnceCell<Vec<Line<'a>>>,
}

impl<'a> Input<'a> {
    /// The first lines that have content.
    fn sample(&self) -> &[Line<'a>] {
        self.sample.get_or_init(|| shape::sample(self.text))
    }

    /// Whether the lines that look like numbers are rows with a digit for the wall.
    fn has_digit_walls(&self, options: &ReadOptions) -> bool {
        digit_walls::wall_digit(self.sample().iter().copied(), options).is_some()
    }
}

/// A reader's maze, or `None` if the text is not in its format.
type Outcome = Result<Option<Maze>, ReadError>;

/// The formats that a reader knows, and the reader.
type Reader = (&'static [Format], for<'a> fn(&Input<'a>, &mut Context<'a>) -> Outcome);

const CELLS: &[Format] = &[Format::Sheet, Format::Grid, Format::Pacman];

/// The readers of formats that show in the syntax of a single line.
const BY_SYNTAX: &[Reader] = &[
    (CELLS, lists::read_quoted),
    (&[Format::WallList], wall_list::read),
    (CELLS, grid::read),
    (&[Format::Drawing], drawing::read_at_start),
    (&[Format::MovingAi], moving_ai::read),
];

/// The readers of formats that show only in several lines together. They get a text that the
/// others cannot read, so a table or a boxed title beside a maze never takes its place.
const BY_SHAPE: &[Reader] = &[
    (&[Format::Grid], table::read),
    (&[], refuse_unsupported),
    (&[Format::Hex], hex::read),
    (&[Format::Grid, Format::Drawing], lists::read_largest),
    (&[Format::Drawing], drawing::read_anywhere),
    (CELLS, grid::read_any_alphabet),
];

pub(super) fn read_text(
    text: &str,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let unquoted = literal::without_quotes(text);
    let text = unquoted.as_deref().unwrap_or(text);
    let input = Input { text, start: detect::find_start(text), sample: OnceCell::new() };
    let first_to_recognise = |readers: &[Reader]| {
        let mut allowed = readers
            .iter()
            .filter(|(formats, _)| options.format.is_none_or(|it| formats.contains(&it)));
        allowed.find_map(|(_, read)| {
            let mut context = Context::new(options, progress, text.len());
            if unquoted.is_some() {
                context.would_lose(Loss::ForeignFormat);
            }
            let maze = read(&input, &mut context).transpose()?;
            Some(maze.map(|maze| (maze, context)))
        })
    };
    let outcome = match first_to_recognise(BY_SYNTAX) {
        Some(Ok(found)) => Some(Ok(found)),
        failure => first_to_recognise(BY_SHAPE).or(failure),
    };
    match (outcome, options.format) {
        (Some(outcome), _) => outcome.and_then(|(maze, context)| context.finish(maze)),
        (None, Some(format)) => {
            Err(ReadError::new(format!("there is no {} in this file", format.names().1)))
        }
        (None, None) => Err(input.start.err().unwrap_or_else(|| detect::no_maze(text))),
    }
}

/// The greatest common divisor, by which drawings and images show the size of their cells.
fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn refuse_unsupported<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let refusal = unsupported::refusal(input.sample());
    refusal.filter(|_| !input.has_digit_walls(&context.options)).map_or(Ok(None), Err)
}
