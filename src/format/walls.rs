//! The wall format: a line `rows cols`, then lines `row col LETTERS`.

use std::fmt::{self, Display};

use super::ReadError;
use super::comments::Place;
use super::error::Quoted;
use super::fields::{SizeLine, is_separator, number, split_field};
use super::lines::{Line, Lines};
use super::looks;
use super::reading::{Context, Loss};
use crate::maze::{Dir, Kind, Maze, Pos, Size};

/// How many lines the fast path takes between two reports of progress.
const BATCH: usize = 1 << 14;

/// For each byte, the [`Dir::bit`] that it names, or 0.
const LETTER_BITS: [u8; 256] = {
    let mut bits = [0; 256];
    let mut index = 0;
    while index < Dir::ALL.len() {
        let dir = Dir::ALL[index];
        bits[dir.letter() as usize] = dir.bit();
        bits[dir.letter().to_ascii_lowercase() as usize] = dir.bit();
        index += 1;
    }
    bits
};

/// Whether this is a `#` line, which in this format alone is a comment.
pub(super) fn is_comment(line: Line<'_>) -> bool {
    line.trimmed().starts_with('#')
}

/// Whether the line could only be a square's: two numbers and at least one letter.
pub(super) fn lists_a_wall(line: Line<'_>) -> bool {
    parse_square(line.text, Size::new(usize::MAX, usize::MAX)).is_ok_and(|(_, sides)| sides != 0)
}

/// Reads the lines that follow the size line.
pub(super) fn read(
    size_line: SizeLine<'_>,
    mut lines: Lines<'_>,
    context: &mut Context<'_>,
) -> Result<Maze, ReadError> {
    let mut maze = size_line.blank(Kind::Walls)?;
    let size = size_line.size;
    let mut listed = vec![0; size.area()];
    loop {
        let unread = lines.rest().len();
        // A comment takes its place from the next square, which the fast path would not tell.
        if !context.comments.is_waiting() {
            read_tidy_lines(&mut lines, size, &mut listed);
        }
        let Some(line) = lines.next() else { break };
        context.advance(unread - lines.rest().len())?;
        match parse_square(line.text, size) {
            Ok((pos, sides)) => {
                listed[size.index(pos)] |= sides;
                context.comments.settle(Place::before(size.index(pos)));
            }
            Err(_) if line.is_comment() || is_comment(line) => {
                context.comments.push(line.trimmed())
            }
            Err(_) if looks::is_fence(line.text) => context.would_lose(Loss::SurroundingText),
            Err(_) if looks::is_empty(line.text) => {}
            Err(fault) => context.skip(line, fault),
        }
    }
    build_walls(&mut maze, &listed);
    Ok(maze)
}

/// The fast path: takes lines such as `12 7 NE` in one pass over their bytes, and stops before
/// any other, which is left to [`parse_square`].
fn read_tidy_lines(lines: &mut Lines<'_>, size: Size, listed: &mut [u8]) {
    let all = lines.rest().as_bytes();
    let (mut rest, mut count) = (all, 0);
    while count < BATCH
        && let Some((pos, sides, after)) = tidy_line(rest)
        && size.contains(pos)
    {
        listed[size.index(pos)] |= sides;
        (rest, count) = (after, count + 1);
    }
    lines.pass(count, all.len() - rest.len());
}

#[inline]
fn tidy_line(bytes: &[u8]) -> Option<(Pos, u8, &[u8])> {
    let (row, [b' ' | b'\t' | b',', rest @ ..]) = tidy_number(bytes)? else { return None };
    let (col, mut rest) = tidy_number(rest)?;
    let mut sides = 0;
    if let [b' ' | b'\t' | b',', letters @ ..] = rest {
        rest = letters;
        while let [letter, after @ ..] = rest
            && let bit @ 1.. = LETTER_BITS[usize::from(*letter)]
        {
            (sides, rest) = (sides | bit, after);
        }
    }
    match rest {
        [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => {
            Some((Pos::new(row, col), sides, after))
        }
        _ => None,
    }
}

/// A number of one to eight digits, which cannot overflow, and what follows it.
#[inline]
fn tidy_number(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let mut value = 0;
    for (length, byte) in bytes.first_chunk::<9>()?.iter().enumerate() {
        if !byte.is_ascii_digit() {
            return (length > 0).then_some((value, &bytes[length..]));
        }
        value = value * 10 + usize::from(byte - b'0');
    }
    None
}

/// A square, and the [`Dir::bit`]s of the sides that its line lists.
fn parse_square(text: &str, size: Size) -> Result<(Pos, u8), Fault<'_>> {
    let (row, rest) = split_field(text);
    let (col, letters) = split_field(rest);
    let pos = Pos::new(coordinate("row", row, size.rows)?, coordinate("column", col, size.cols)?);
    let mut sides = 0;
    for (offset, byte) in letters.bytes().enumerate() {
        match LETTER_BITS[usize::from(byte)] {
            0 if !is_separator(byte) => {
                return Err(Fault::Letter(
                    &letters[offset..letters.ceil_char_boundary(offset + 1)],
                ));
            }
            bit => sides |= bit,
        }
    }
    Ok((pos, sides))
}

fn coordinate<'a>(axis: &'static str, field: &'a str, count: usize) -> Result<usize, Fault<'a>> {
    match number(field) {
        Some(index) if index < count => Ok(index),
        None if field.is_empty() => Err(Fault::Missing { axis }),
        None if field.strip_prefix('-').and_then(number).is_none() => {
            Err(Fault::NoNumber { axis, field })
        }
        _ => Err(Fault::OutOfRange { axis, field, count }),
    }
}

/// Why a line is skipped. It borrows the line, and is put into words only if it is shown.
enum Fault<'a> {
    Missing { axis: &'static str },
    NoNumber { axis: &'static str, field: &'a str },
    OutOfRange { axis: &'static str, field: &'a str, count: usize },
    Letter(&'a str),
}

impl Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Missing { axis } => write!(f, "the {axis} is missing from `row col LETTERS`"),
            Self::NoNumber { axis, field } => {
                write!(f, "the {axis} {} is not a whole number", Quoted(field))
            }
            Self::OutOfRange { axis, field, count } => {
                write!(f, "{axis} {field:.24} is out of range (0 to {})", count - 1)
            }
            Self::Letter(letter) => write!(f, "{} is not one of N, S, E, W", Quoted(letter)),
        }
    }
}

/// A wall belongs to both of its squares, whichever lists it.
fn build_walls(maze: &mut Maze, listed: &[u8]) {
    let rows = listed.chunks_exact(maze.cols());
    let lists = |sides: u8, dir: Dir| sides & dir.bit() != 0;
    for (row, squares) in rows.clone().enumerate() {
        for (col, &[west, east]) in squares.array_windows().enumerate() {
            maze.set_wall(
                Pos::new(row, col),
                Dir::East,
                lists(west, Dir::East) | lists(east, Dir::West),
            );
        }
    }
    for (row, (upper, lower)) in rows.clone().zip(rows.skip(1)).enumerate() {
        for (col, (&north, &south)) in upper.iter().zip(lower).enumerate() {
            maze.set_wall(
                Pos::new(row, col),
                Dir::South,
                lists(north, Dir::South) | lists(south, Dir::North),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_fast_path_agrees_with_the_careful_one(
            line in "[0-9]{0,10}[ \t,;x]{0,2}[0-9]{0,3}[ \t,]?[NSEWnswx 1]{0,3}(\n|\r\n|\r)",
        ) {
            let text = format!("{line}// the rest of the file");
            if let Some((pos, sides, rest)) = tidy_line(text.as_bytes()) {
                let careful = parse_square(&line, Size::new(usize::MAX, usize::MAX)).ok();
                prop_assert_eq!(careful, Some((pos, sides)));
                prop_assert_eq!(rest, b"// the rest of the file");
            }
        }
    }
}
