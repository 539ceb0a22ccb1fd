//! Moving AI's `.map` files: a header that ends in `map`, then rows of terrain.

use super::{Input, Outcome};
use crate::format::Loss;
use crate::format::ReadError;
use crate::format::cells::{Canvas, CharCounts, Legend, Row, ShortRows, Split, infer_legend};
use crate::format::context::Context;
use crate::format::detect::classify;
use crate::format::detect::{Start, StartKind};
use crate::format::text::fields::{SizeLine, number, pair, split_field, with_short_first_field};
use crate::format::text::lines::{Line, Lines};
use crate::maze::{Cell, Kind, Maze, Side, Size};
use crate::words::count;

/// Whether `line` is the first of a header, which `later` goes on with.
pub(crate) fn begins_header(line: Line<'_>, later: &Lines<'_>) -> bool {
    let has_key =
        |line: Line<'_>, keys: &[&str]| keys.iter().any(|key| value_of(key, line).is_some());
    let is_octile = value_of("type", line).is_some_and(|kind| kind.eq_ignore_ascii_case("octile"));
    is_octile
        || has_key(line, &["type", "height", "width"]) && later.clone().take(8).any(ends_header)
}

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Ok(Start { kind: StartKind::MovingAi, lines }) = input.start.clone() else {
        return Ok(None);
    };
    context.skip_header(input.text, lines.next_number(), Line::is_comment);
    context.would_lose(Loss::ForeignFormat);
    let header_line = lines.next_number();
    lines
        .clone()
        .filter(|line| line.is_comment())
        .for_each(|line| context.comments.push(line.trimmed()));
    let mut lines = lines.filter(|line| !line.is_comment() && !classify::is_empty(line.text));
    let size_line = read_header(&mut lines)?;
    let maze = size_line.blank(Kind::Grid)?;

    let is_terrain =
        |line: &Line<'_>| line.trimmed().chars().all(|c| Legend::MOVING_AI.symbol(c).is_some());
    let below = lines.clone().skip(maze.rows());
    let found = lines.clone().take(maze.rows()).count() + below.clone().filter(is_terrain).count();
    if found != maze.rows() {
        let message =
            format!("the map has {}, but its height is {}", count(found, "row"), maze.rows());
        return Err(size_line.line.error(message, "the height is given here"));
    }
    let rows = lines.take(maze.rows()).map(|line| Row::of_line(line, Split::PACKED));
    let legend = if context.options.wall_chars.is_empty() {
        Legend::MOVING_AI
    } else {
        let given = infer_legend(&CharCounts::of(rows.clone()), rows.clone(), &context.options)?;
        Legend { start: context.options.start_char, end: context.options.end_char, ..given }
    };
    let mut canvas = Canvas::new(maze, legend, ShortRows::Refused, context);
    canvas.draw(Side::Front, rows, context)?;
    context.skip_rest(below);
    if legend.start.or(legend.end).is_some() {
        return canvas.finish(context).map(Some);
    }
    let mut maze = canvas.into_walls();
    choose_ends(&mut maze, header_line, context)?;
    Ok(Some(maze))
}

fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<SizeLine<'a>, ReadError> {
    let (mut height, mut width) = (None, None);
    for line in lines {
        if let Some(rows) = value_of("height", line).and_then(number) {
            height = Some((line, rows));
        } else if let Some(cols) = value_of("width", line).and_then(number) {
            width = Some(cols);
        } else if let (true, Some((line, rows)), Some(cols)) = (ends_header(line), height, width) {
            return Ok(SizeLine { line, size: Size::new(rows, cols) });
        } else if value_of("type", line).is_none() {
            let expected = match (height, width) {
                (None, _) => "expected `height` and a whole number",
                (_, None) => "expected `width` and a whole number",
                _ => "expected `map`",
            };
            return Err(line.error("the header of this Moving AI map is damaged", expected));
        }
    }
    Err(ReadError::new("this Moving AI map ends before its `map` line"))
}

fn value_of<'a>(key: &str, line: Line<'a>) -> Option<&'a str> {
    pair(with_short_first_field(line.text)?)
        .filter(|(name, _)| name.eq_ignore_ascii_case(key))
        .map(|(_, value)| value)
}

fn ends_header(line: Line<'_>) -> bool {
    let (word, rest) = split_field(line.text);
    word.eq_ignore_ascii_case("map") && classify::is_empty(rest)
}

/// A map marks no ends, so those that the user has not given are its first and last open cells.
fn choose_ends(maze: &mut Maze, line: usize, context: &mut Context<'_>) -> Result<(), ReadError> {
    let mut open = maze.size().positions().filter(|&pos| !maze.is_solid(Cell::front(pos)));
    let first = open.next().ok_or_else(|| ReadError::new("the map has no open cell"))?;
    let last = open.last().unwrap_or(first);
    maze.set_start(first);
    maze.set_ends(vec![Cell::front(last)]);
    let choice = match (context.options.from, context.options.to) {
        (Some(_), Some(_)) => return Ok(()),
        (Some(_), None) => format!("to its last open cell {last}"),
        (None, Some(_)) => format!("from its first open cell {first}"),
        (None, None) => format!("from its first open cell {first} to its last {last}"),
    };
    let note = format_args!("a map marks no ends, so the route runs {choice}");
    context.warnings.push_assumption(line, note, context.options.missing_ends());
    Ok(())
}
