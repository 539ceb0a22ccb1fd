//! The wall format: a line `rows cols`, then lines `row col LETTERS`.

mod doubts;
mod scan;
mod square;

use super::Outcome;
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::interpret::ends::{self, Clues};
use crate::format::options::Format;
use crate::format::reading::Loss;
use crate::format::surroundings::Surroundings;
use crate::format::text::lines::{Lines, has_content, has_words, is_comment, is_fence, split_line};
use crate::maze::{Cell, Dir, Kind, Maze, Pos, Size};
use doubts::List;
use scan::ScanError;
use square::split_comment;

/// How many lines the fast path takes between two reports of progress.
const BATCH: usize = 1 << 14;

/// What the lines of the squares have said so far.
struct Listed {
    size: Size,
    /// The number of the first row and of the first column.
    base: usize,
    /// For each square, the [`Dir::bit`]s of the sides that are listed.
    sides: Vec<u8>,
    skipped: usize,
    /// The index of the latest square, and whether any came before the one above it.
    latest: usize,
    has_turned_back: bool,
}

pub(super) fn read(context: &mut Context<'_>) -> Outcome {
    let Some(whole) = doubts::recognise(context)? else { return Ok(None) };
    let list = match context.options.nth {
        Some(_) => doubts::pick(whole, context)?,
        None => whole,
    };
    let List { size_line, size, .. } = list;
    let admitted = Maze::blank(Kind::Walls, size);
    let mut maze =
        admitted.map_err(|error| context.error(size_line, error, "the size is given here"))?;
    if context.options.nth.is_none() {
        let is_any_comment = |line: &str| is_comment(line) || line.starts_with('#');
        Surroundings::of(size_line, context).skip_above(is_any_comment, context);
    }
    keep_comment(size_line, Place::Top, context);

    let listed = read_squares(list.clone(), context)?;
    if context.options.format.is_none() && context.options.nth.is_none() {
        if listed.skipped > 0 || listed.has_turned_back {
            doubts::pick(list.clone(), context)?;
        }
        if listed.skipped > 0 {
            doubts::check_skipped_lines(&list, context)?;
        }
    }
    if listed.sides.iter().all(|&sides| sides == 0) && listed.skipped == 0 {
        let note = "no line names a wall, so this is read as a wall list with no walls";
        context.warnings.push(context.line_of(size_line), note);
    }
    if listed.skipped > 0 {
        context.would_lose(Loss::SkippedLines);
    }
    build_walls(&mut maze, &listed.sides);
    let [starts, ends] =
        [Pos::default(), size.last()].map(|corner| vec![(Cell::front(corner), size_line)]);
    ends::place(&mut maze, &Clues { starts, ends, ..Clues::default() }, context)?;
    Ok(Some(maze))
}

fn read_squares(
    List { size, mut body, .. }: List<'_>,
    context: &mut Context<'_>,
) -> Result<Listed, ReadError> {
    let base = usize::from(context.options.format == Some(Format::WallListFromOne));
    let sides = vec![0; size.area()];
    let mut listed = Listed { size, base, sides, skipped: 0, latest: 0, has_turned_back: false };
    if base > 0 {
        context.would_lose(Loss::ForeignFormat);
    }
    loop {
        // A comment is saved above the next square, and only the slow path records which that is.
        if !context.comments.is_waiting() {
            read_quickly(&mut body, &mut listed, context);
        }
        context.reach(body.rest())?;
        let Some(line) = body.next() else { return Ok(listed) };
        let (text, comment) = split_comment(line.text);
        match square::parse_from(base, text, size) {
            Ok(square) => {
                let index = size.index(square.pos);
                listed.sides[index] |= square.sides;
                listed.has_turned_back |= index < listed.latest;
                listed.latest = index;
                keep_comment(line.text, Place::before(index), context);
            }
            Err(_) if is_fence(text) => context.would_lose(Loss::SurroundingText),
            Err(_) if !has_content(text) && comment.is_empty() => {}
            Err(_) if !has_content(text) => context.comments.push(comment.trim_ascii()),
            Err(fault) => {
                // Skipping a square that did not decode would lose its walls.
                if text.contains(|c: char| c.is_ascii_digit()) && !has_words(text) {
                    context.check_decoded(text)?;
                }
                context.warnings.push(line.number, format_args!("skipped: {fault}"));
                listed.skipped += 1;
            }
        }
    }
}

/// Keeps the comment at the end of `line`, and puts it and those that wait above `place`.
fn keep_comment(line: &str, place: Place, context: &mut Context<'_>) {
    let comment = split_comment(line).1.trim_ascii();
    if !comment.is_empty() {
        context.comments.push(comment);
    }
    context.comments.settle(place);
}

/// The fast path: takes good lines, and bad ones once they are only counted, and stops before a
/// line that needs a closer look.
#[inline(never)]
fn read_quickly(lines: &mut Lines<'_>, listed: &mut Listed, context: &mut Context<'_>) {
    let all = lines.rest().as_bytes();
    let (size, base, only_counts) = (listed.size, listed.base, context.warnings.is_counting());
    let from_zero = |pos: Pos| Pos::new(pos.row.wrapping_sub(base), pos.col.wrapping_sub(base));
    let (mut rest, mut taken, mut skipped) = (all, 0, 0);
    let (sides, mut latest, mut has_turned_back) =
        (&mut listed.sides[..], listed.latest, listed.has_turned_back);
    while taken < BATCH {
        rest = match scan::square(rest) {
            Ok((square, after)) if size.contains(from_zero(square.pos)) => {
                let index = size.index(from_zero(square.pos));
                sides[index] |= square.sides;
                (latest, has_turned_back) = (index, has_turned_back | (index < latest));
                after
            }
            Ok(_) | Err(ScanError::IllFormed) if only_counts => {
                skipped += 1;
                split_line(rest).1
            }
            _ => break,
        };
        taken += 1;
    }
    lines.pass(taken, all.len() - rest.len());
    context.warnings.count_more(skipped);
    listed.skipped += skipped;
    (listed.latest, listed.has_turned_back) = (latest, has_turned_back);
}

/// A wall belongs to both of its squares, whichever lists it.
fn build_walls(maze: &mut Maze, listed: &[u8]) {
    const CHUNK: usize = 256;
    let width = maze.cols();
    let mut walled = [0; CHUNK];
    // `set_wall` ignores the border, so it does no harm that east of a row's end lies the next row.
    for (dir, distance) in [(Dir::East, 1), (Dir::South, width)] {
        let (bit, opposite) = (dir.bit(), dir.opposite().bit());
        let (mut row, mut row_start) = (0, 0);
        let chunks = listed.chunks(CHUNK).zip(listed[distance..].chunks(CHUNK));
        for (start, (here, beyond)) in (0..).step_by(CHUNK).zip(chunks) {
            // A branch on each wall would be mispredicted half the time, so this loop has none.
            let mut count = 0;
            for (index, (here, beyond)) in (start..).zip(here.iter().zip(beyond)) {
                walled[count] = index;
                count += usize::from((here & bit) | (beyond & opposite) != 0);
            }
            for &index in &walled[..count] {
                while index >= row_start + width {
                    (row, row_start) = (row + 1, row_start + width);
                }
                maze.set_wall(Pos::new(row, index - row_start), dir, true);
            }
        }
    }
}
