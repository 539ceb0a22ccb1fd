//! The wall format: a line `rows cols`, then lines `row col LETTERS`.

mod scan;
mod square;

use super::{Input, Outcome};
use crate::format::cells::{Row, Split};
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::detect::classify;
use crate::format::detect::digit_walls::wall_digit;
use crate::format::detect::unsupported::WALL_LIST;
use crate::format::detect::{Start, StartKind};
use crate::format::text::fields::{SizeLine, with_short_first_field};
use crate::format::text::lines::{Line, Lines, split_line};
use crate::format::{Loss, ReadError, Remedy, Setting};
use crate::maze::{Dir, Kind, Maze, Pos, Size};
use scan::ScanError;

/// How many lines the fast path takes between two reports of progress.
const BATCH: usize = 1 << 14;

/// Whether this is a `#` line, which in this format alone is a comment.
pub(crate) fn is_comment(line: Line<'_>) -> bool {
    line.trimmed().starts_with('#')
}

/// Whether the line could only be a square's: two numbers and at least one letter.
pub(crate) fn lists_a_wall(line: Line<'_>) -> bool {
    let square = |text| square::parse(text, Size::new(usize::MAX, usize::MAX)).ok();
    with_short_first_field(line.text).and_then(square).is_some_and(|square| square.sides != 0)
}

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let is_chosen = context.options.format.is_some();
    let (size_line, mut lines) = match input.start.clone() {
        Ok(Start { kind: StartKind::WallList(size_line), lines }) => (size_line, lines),
        _ if is_chosen => {
            let mut lines = Lines::new(input.text);
            let Some(size_line) = lines.find_map(SizeLine::parse) else { return Ok(None) };
            (size_line, lines)
        }
        _ => return Ok(None),
    };
    context.skip_header(input.text, size_line.line.number, |line| {
        line.is_comment() || is_comment(line)
    });
    let mut maze = size_line.blank(Kind::Walls)?;
    let size = size_line.size;
    let mut listed = vec![0; size.area()];
    let body = lines.clone();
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
    if !is_chosen {
        check_is_wall_list(size_line, body.clone(), context)?;
    }
    if !body.clone().any(lists_a_wall) {
        let note = "no line names a wall, so this is read as a wall list with no walls";
        context.warnings.push(size_line.line.number, note);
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

/// Refuses a text that only its size line has in common with a wall list, as a matrix may.
fn check_is_wall_list(
    size_line: SizeLine<'_>,
    body: Lines<'_>,
    context: &Context<'_>,
) -> Result<(), ReadError> {
    let titles = context.skipped_lines + context.number_lines.len();
    let has_odd_titles =
        titles > 2 || context.last_title.is_some_and(|title| !classify::is_prose(title.text));
    let mut content = body.filter(|line| classify::has_content(line) && !is_comment(*line));
    let is_false = if content.clone().any(|line| lists_a_wall(line) || has_shape_of_square(line)) {
        context.has_skipped_squares()
            && (is_marked_matrix(content.clone())
                || wall_digit(content.clone(), &context.options).is_some())
    } else {
        context.has_skipped_squares() || has_odd_titles
    };
    if !is_false {
        return Ok(());
    }
    let misfit =
        content.find_map(|line| Some(line.mark(square::parse(line.text, size_line.size).err()?)));
    let size_mark = size_line.line.mark("this could be a size line");
    let error =
        ReadError::new("this is no wall list: no line names a wall, and some lines do not fit");
    Err(misfit
        .into_iter()
        .chain([size_mark])
        .fold(error, ReadError::with)
        .with_help(format!("{WALL_LIST}; mend the lines"))
        .with_remedy(Remedy::Give(&[Setting::Format])))
}

/// Whether the line is two numbers and then letters, even if they name no wall.
fn has_shape_of_square(line: Line<'_>) -> bool {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let mut fields = line.text.split(is_gap).filter(|field| !field.is_empty());
    fields.by_ref().take(2).filter(|field| field.parse::<i64>().is_ok()).count() == 2
        && fields.clone().next().is_some()
        && fields.all(|field| field.chars().all(char::is_alphabetic))
}

/// Whether the lines are a matrix of 0 and 1, of which the row `0 1 E` is no square's line.
pub(crate) fn is_marked_matrix<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let (mut width, mut rows, mut marks) = (None, 0, 0);
    for row in lines.map(|line| Row::of_line(line, Split::Fields)) {
        let is_foreign = |c| {
            marks += usize::from(matches!(c, 'S' | 's' | 'E' | 'e'));
            !"01SsEe".contains(c)
        };
        if row.find_cell(is_foreign).is_some() || *width.get_or_insert(row.width()) != row.width() {
            return false;
        }
        rows += 1;
    }
    rows > 1 && marks <= 2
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
