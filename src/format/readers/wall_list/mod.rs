//! The wall format: a line `rows cols`, then lines `row col LETTERS`.

mod scan;
mod square;

use super::{Input, Outcome};
use crate::format::Loss;
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::detect::classify;
use crate::format::detect::{Start, StartKind};
use crate::format::text::fields::SizeLine;
use crate::format::text::lines::{Line, Lines, split_line};
use crate::maze::{Dir, Kind, Maze, Pos, Size};
use scan::ScanError;

/// How many lines the fast path takes between two reports of progress.
const BATCH: usize = 1 << 14;

/// Whether this is a `#` line, which in this format alone is a comment.
pub(in crate::format) fn is_comment(line: Line<'_>) -> bool {
    line.trimmed().starts_with('#')
}

/// Whether the line could only be a square's: two numbers and at least one letter.
pub(in crate::format) fn lists_a_wall(line: Line<'_>) -> bool {
    square::parse(line.text, Size::new(usize::MAX, usize::MAX))
        .is_ok_and(|square| square.sides != 0)
}

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Ok(Start { kind: StartKind::WallList(size_line), mut lines }) = input.start.clone() else {
        return Ok(None);
    };
    context.skip_header(input.text, size_line.line.number, |line| {
        line.is_comment() || is_comment(line)
    });
    let mut maze = size_line.blank(Kind::Walls)?;
    let size = size_line.size;
    let mut listed = vec![0; size.area()];
    let first =
        lines.clone().find(|&line| !line.is_blank() && !line.is_comment() && !is_comment(line));
    loop {
        let unread = lines.rest().len();
        // A comment is saved above the next square, and only the slow path records which that is.
        if !context.comments.is_waiting() {
            read_quickly(&mut lines, size, &mut listed, context);
        }
        let Some(line) = lines.next() else { break };
        context.advance(unread - lines.rest().len())?;
        match square::parse(line.text, size) {
            Ok(square) => {
                listed[size.index(square.pos)] |= square.sides;
                context.comments.settle(Place::before(size.index(square.pos)));
            }
            Err(_) if line.is_comment() || is_comment(line) => {
                context.comments.push(line.trimmed())
            }
            Err(_) if classify::is_fence(line.text) => context.would_lose(Loss::SurroundingText),
            Err(_) if classify::is_empty(line.text) => {}
            Err(fault) => context.skip(line, fault),
        }
    }
    if let Some(SizeLine { line, size: inner }) = first.and_then(SizeLine::parse)
        && size.contains(Pos::new(inner.rows, inner.cols))
        && inner.area() > 1
        && extent(&listed, size) == inner
    {
        let above = size_line.line.number;
        let note =
            format_args!("read as a square; if it is the size line, begin line {above} with `//`");
        context.warnings.push(line.number, note);
    }
    build_walls(&mut maze, &listed);
    Ok(Some(maze))
}

/// The fast path: takes good lines, and bad ones once they are only counted, and stops before a
/// line that needs a closer look.
#[inline(never)]
fn read_quickly(lines: &mut Lines<'_>, size: Size, listed: &mut [u8], context: &mut Context<'_>) {
    let all = lines.rest().as_bytes();
    let only_counts = context.warnings.is_counting();
    let (mut rest, mut taken, mut skipped) = (all, 0, 0);
    while taken < BATCH {
        rest = match scan::square(rest) {
            Ok((square, after)) if size.contains(square.pos) => {
                listed[size.index(square.pos)] |= square.sides;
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
    if skipped > 0 {
        context.warnings.count_more(skipped);
        context.would_lose(Loss::SkippedLines);
    }
}

/// The least size that holds every square with a listed wall.
///
/// If the line below the size line gives just this, the one above may be a title such as `2024 12`.
fn extent(listed: &[u8], size: Size) -> Size {
    let walled = size.positions().zip(listed).filter(|&(_, &sides)| sides != 0);
    walled.fold(Size::new(0, 0), |most, (pos, _)| {
        Size::new(most.rows.max(pos.row + 1), most.cols.max(pos.col + 1))
    })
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
