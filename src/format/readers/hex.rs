//! One hex digit a square, whose bits are its walls. Then the start and the end as `x,y`, and a
//! route, as A-Maze-ing writes them.

use super::Outcome;
use crate::format::context::Context;
use crate::format::error::{Quoted, ReadError};
use crate::format::interpret::ends::{self, Clues, Marked};
use crate::format::reading::Loss;
use crate::format::surroundings::Surroundings;
use crate::format::text::fields::{fields, is_separator, pair};
use crate::format::text::lines::{Lines, has_content, head, is_comment, spanning};
use crate::maze::{Cell, Dir, Kind, Maze, Pos, Size};
use crate::words::count;

/// How many lines may stand above a maze, and how many rows show that it is one.
const SAMPLE: usize = 20;

pub(super) fn read(context: &mut Context<'_>) -> Outcome {
    let is_chosen = context.options.format.is_some();
    if !is_chosen && context.options.has_legend() {
        return Ok(None);
    }
    let lines = Lines::new(context.text).map(|line| line.text).filter(|line| has_content(line));
    let sample: Vec<_> = lines.clone().take(2 * SAMPLE).collect();
    let first = (0..sample.len().min(SAMPLE)).find(|&at| is_maze(&sample[at..]));
    let Some(first) =
        first.or_else(|| sample.iter().position(|line| is_chosen && is_row(line, line)))
    else {
        return Ok(None);
    };

    // Each maze is its rows, and all lines up to the next maze.
    let lines: Vec<_> = lines.skip(first).collect();
    let mut mazes = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let height = height(&lines[at..]);
        let next =
            (at + height..lines.len()).find(|&next| is_maze(&lines[next..])).unwrap_or(lines.len());
        mazes.push(lines[at..next].split_at(height));
        at = next;
    }
    let index = context.pick(&Vec::from_iter(mazes.iter().map(|(rows, _)| rows[0])))?;
    let (rows, below) = mazes[index];

    let size = Size::new(rows.len(), digits(rows[0]).count());
    let mut maze = context.blank_maze(Kind::Walls, size, rows[0])?;
    let mut clues = Clues::default();
    for (index, row) in rows.iter().enumerate() {
        context.reach(row)?;
        read_row(row, index, &mut maze, &mut clues.gaps, context).map_err(
            |error| match is_chosen {
                true => error,
                false => {
                    error.with_help("this is read as hex digits; if it is a grid, give --wall-char")
                }
            },
        )?;
    }
    if let [_, _, (pos, _)] = clues.gaps[..] {
        let message = "the border is open in more than two places, as it is when a row is lost";
        return Err(context.error(rows[pos.row], message, format!("the third gap is at {pos}")));
    }
    let places: Vec<_> =
        below.iter().take(2).map_while(|&line| Some((line, pair(line)?))).collect();
    clues.starts.extend(places.first().map(|&place| square(place, size, context)).transpose()?);
    clues.ends.extend(places.get(1).map(|&place| square(place, size, context)).transpose()?);
    let is_route = |line: &&&str| {
        places.len() == 2 && line.trim_ascii().chars().all(|c| Dir::from_letter(c).is_some())
    };
    let last = below
        .get(2)
        .filter(is_route)
        .or(places.last().map(|(line, _)| line))
        .unwrap_or(&rows[size.rows - 1]);

    let mut surroundings = Surroundings::of(spanning(context.text, rows[0], last), context);
    surroundings.take_size(size);
    clues.places = surroundings.places(size);
    ends::place(&mut maze, &clues, context)?;
    context.would_lose(Loss::ForeignFormat);
    if mazes.len() == 1 {
        surroundings.skip_above(is_comment, context);
        surroundings.skip_below(context);
    }
    Ok(Some(maze))
}

/// Each character that is no separator, and its value if it is a hex digit.
fn digits(line: &str) -> impl Iterator<Item = (&str, Option<u8>)> {
    let chars = line.char_indices().filter(|&(_, c)| !u8::try_from(c).is_ok_and(is_separator));
    chars.map(|(at, c)| (&line[at..at + c.len_utf8()], c.to_digit(16).map(|value| value as u8)))
}

/// Whether the line is hex digits, packed or parted as those of the `first` row are, and is no `x,y`.
fn is_row(line: &str, first: &str) -> bool {
    let is_packed = |line| fields(head(line)).count() == 1;
    digits(head(line)).all(|(_, value)| value.is_some())
        && is_packed(line) == is_packed(first)
        && (is_packed(line)
            || fields(head(line)).all(|field| field.len() == 1) && pair(line).is_none())
}

/// How many of the lines are rows. A damaged row is one if it is as long as the first, or rows follow.
fn height(lines: &[&str]) -> usize {
    let width = digits(lines[0]).count();
    let is_whole = |at: usize| lines.get(at).is_some_and(|line| is_row(line, lines[0]));
    let is_damaged = |at: usize| {
        let (known, all) = digits(lines[at])
            .fold((0, 0), |(known, all), (_, it)| (known + usize::from(it.is_some()), all + 1));
        pair(lines[at]).is_none() && known + 1 == all && (all + 1 >= width || is_whole(at + 1))
    };
    let is_closed = |at: usize| {
        digits(lines[at]).all(|(_, value)| value.is_some_and(|it| it & Dir::South.bit() != 0))
    };
    let starts_anew = |at: usize| {
        at > 1 && is_closed(at - 1) && has_gap_above(lines, at) && is_maze(&lines[at..])
    };
    (1..lines.len())
        .find(|&at| !is_whole(at) && !is_damaged(at) || starts_anew(at))
        .unwrap_or(lines.len())
}

/// Whether more stands between two lines than does between the first two.
fn has_gap_above(lines: &[&str], at: usize) -> bool {
    let gap =
        |at: usize| lines[at].as_ptr().addr() - lines[at - 1].as_ptr().addr() - lines[at - 1].len();
    gap(at) > gap(1)
}

/// Whether `lines` begin with rows that mostly agree on their walls, and are walled at the top and
/// at the sides. The digits of a matrix or of a grid of terrain are not.
fn is_maze(lines: &[&str]) -> bool {
    let rows = lines.iter().take(SAMPLE).take_while(|line| is_row(line, lines[0]));
    let rows: Vec<Vec<u8>> =
        rows.map(|line| digits(line).take(256).filter_map(|(_, value)| value).collect()).collect();
    let has_places = lines.get(rows.len()).is_some_and(|line| pair(line).is_some());
    let Some(top) = rows
        .first()
        .filter(|top| (rows.len() > 1 || has_places) && top.len() == rows[rows.len() / 2].len())
    else {
        return false;
    };
    let has = |digit: u8, dir: Dir| digit & dir.bit() != 0;
    let mut agreements = Vec::new();
    for row in &rows {
        agreements
            .extend(row.windows(2).map(|pair| has(pair[0], Dir::East) == has(pair[1], Dir::West)));
    }
    for pair in rows.windows(2) {
        agreements.extend(
            pair[0].iter().zip(&pair[1]).map(|(&a, &b)| has(a, Dir::South) == has(b, Dir::North)),
        );
    }
    let mostly = |quarters: usize, tests: Vec<bool>| {
        4 * tests.iter().filter(|&&it| it).count() >= quarters * tests.len()
    };
    // A matrix of 0 and 1 has at most two other digits, which are marks such as `E`.
    let large_digits = rows.iter().flatten().filter(|&&digit| digit > 1).count();
    // The bottom left corner of a maze is a letter. A single `E` is the end of a maze of terrain.
    let letters: Vec<_> = rows.iter().flatten().filter(|&&digit| digit >= 10).collect();
    !matches!(letters[..], [] | [0xE])
        && (large_digits > 2 || large_digits == rows.len() * top.len())
        && top.iter().any(|&digit| digit > 1)
        && mostly(2, top.iter().map(|&digit| has(digit, Dir::North)).collect())
        && mostly(2, rows.iter().filter_map(|row| Some(has(*row.first()?, Dir::West))).collect())
        && (top.len() == 256
            || mostly(
                2,
                rows.iter().filter_map(|row| Some(has(*row.last()?, Dir::East))).collect(),
            ))
        && mostly(3, agreements)
}

/// The bits are those of [`Dir::bit`]: north 1, east 2, south 4 and west 8.
fn read_row(
    line: &str,
    row: usize,
    maze: &mut Maze,
    gaps: &mut Vec<(Pos, usize)>,
    context: &Context<'_>,
) -> Result<(), ReadError> {
    let (size, found) = (maze.size(), digits(line).count());
    if found != size.cols {
        let message =
            format!("this row has {}, but the maze is {} wide", count(found, "square"), size.cols);
        return Err(context.error(line, message, "expected one hex digit a square"));
    }
    for (col, (text, value)) in digits(line).enumerate() {
        let Some(digit) = value else {
            return Err(context.error(
                text,
                format!("{} is no hex digit", Quoted(text)),
                "expected 0 to 9, or A to F",
            ));
        };
        let pos = Pos::new(row, col);
        for dir in Dir::ALL {
            let is_walled = digit & dir.bit() != 0;
            match (size.neighbour(pos, dir), dir) {
                (None, _) => gaps.extend((!is_walled && gaps.len() < 3).then_some((pos, 1))),
                (_, Dir::East | Dir::South) => maze.set_wall(pos, dir, is_walled),
                _ if maze.is_walled(Cell::front(pos), dir) == is_walled => {}
                _ => {
                    let message = format!(
                        "this square and the one to its {} disagree on the wall between them",
                        dir.name()
                    );
                    return Err(context.error(
                        text,
                        message,
                        "a wall is north 1, east 2, south 4 or west 8",
                    ));
                }
            }
        }
    }
    Ok(())
}

/// The square that a line `x,y` names.
fn square<'a>(
    (line, [x, y]): (&'a str, [usize; 2]),
    size: Size,
    context: &Context<'_>,
) -> Result<Marked<'a>, ReadError> {
    if size.contains(Pos::new(y, x)) {
        return Ok((Cell::front(Pos::new(y, x)), line));
    }
    let Pos { row, col } = size.last();
    let message = format!("this place lies outside the {size} maze");
    Err(context.error(line, message, format!("expected x,y from 0,0 to {col},{row}")))
}
