//! Moving AI's `.map` files: a header that ends in `map`, then rows of terrain.

use super::Outcome;
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::interpret::{Convention, interpret};
use crate::format::reading::Loss;
use crate::format::split::{Separator, Syntax, split};
use crate::format::surroundings::Surroundings;
use crate::format::text::fields::{fields, number};
use crate::format::text::lines::{Lines, has_content, has_words, head, is_comment, spanning};
use crate::maze::{Kind, Size};
use crate::words::count;

/// How many lines may stand above the header.
const MOST_TITLES: usize = 20;

pub(super) fn read(context: &mut Context<'_>) -> Outcome {
    let lines = Lines::new(context.text).map(|line| line.text).filter(|line| has_content(line));
    if let [version, problem] = lines.clone().take(2).collect::<Vec<_>>()[..]
        && value_of("version", version).is_some()
        && problem.contains(".map")
    {
        let error = context.error(
            version,
            "this is a Moving AI scenario, which holds no maze",
            "this begins a scenario",
        );
        return Err(error.with_help("open its map, and give the ends with --from and --to"));
    }
    let has_key =
        |line: &str| ["type", "height", "width"].iter().any(|key| value_of(key, line).is_some());
    let Some(start) = lines.clone().take(MOST_TITLES).position(has_key) else { return Ok(None) };
    let mut lines = lines.skip(start);
    let first = lines.clone().next().unwrap_or("");
    let is_octile = value_of("type", first).is_some_and(|kind| kind.eq_ignore_ascii_case("octile"));
    if !is_octile && !lines.clone().take(8).any(ends_header) {
        return Ok(None);
    }

    let (height_line, size) = read_header(&mut lines, context)?;
    Kind::Grid
        .admits(size)
        .map_err(|error| context.error(height_line, error, "the size is given here"))?;
    let is_terrain =
        |line: &&str| !has_words(line) || line.trim_ascii().chars().all(|c| ".@OTWGS".contains(c));
    let mut rows: Vec<_> = lines.by_ref().take(size.rows).map(str::trim_ascii).collect();
    rows.extend(lines.take_while(is_terrain).filter(|line| line.trim_ascii().len() == size.cols));
    if rows.len() != size.rows {
        let message =
            format!("the map has {}, but its height is {}", count(rows.len(), "row"), size.rows);
        return Err(context.error(height_line, message, "the height is given here"));
    }
    let surroundings =
        Surroundings::of(spanning(context.text, first, rows[rows.len() - 1]), context);
    let grid = split(&rows, (Syntax::Strings, Separator::None), false, &surroundings, context)?;
    if grid.width != size.cols {
        let message = format!(
            "the rows have {}, but the map's width is {}",
            count(grid.width, "cell"),
            size.cols
        );
        return Err(context.error(rows[0], message, "the first row"));
    }
    context.would_lose(Loss::ForeignFormat);
    let maze = interpret(&grid, Convention::MovingAi, &surroundings, context)?;
    surroundings.skip_above(is_comment, context);
    surroundings.skip_below(context);
    Ok(Some(maze))
}

/// The line of the height, and the size.
fn read_header<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    context: &Context<'_>,
) -> Result<(&'a str, Size), ReadError> {
    let (mut height, mut width) = (None, None);
    for line in lines {
        if let Some(rows) = value_of("height", line).and_then(number) {
            height = Some((line, rows));
        } else if let Some(cols) = value_of("width", line).and_then(number) {
            width = Some(cols);
        } else if let (true, Some((line, rows)), Some(cols)) = (ends_header(line), height, width) {
            return Ok((line, Size::new(rows, cols)));
        } else if value_of("type", line).is_none() {
            let expected = match (height, width) {
                (None, _) => "expected `height` and a whole number",
                (_, None) => "expected `width` and a whole number",
                _ => "expected `map`",
            };
            return Err(context.error(
                line,
                "the header of this Moving AI map is damaged",
                expected,
            ));
        }
    }
    Err(ReadError::new("this Moving AI map ends before its `map` line"))
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    match fields(head(line)).collect::<Vec<_>>()[..] {
        [name, value] if name.eq_ignore_ascii_case(key) => Some(value),
        _ => None,
    }
}

fn ends_header(line: &str) -> bool {
    fields(head(line)).map(str::to_ascii_lowercase).eq(["map"])
}
