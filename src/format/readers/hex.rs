//! One hex digit a square, whose bits are its walls, then the start and the end as `x,y`.

use super::{Input, Outcome};
use crate::format::cells::{Row, Split, describe_character};
use crate::format::context::Context;
use crate::format::detect::classify::has_content;
use crate::format::text::fields::SizeLine;
use crate::format::text::lines::{Line, Lines};
use crate::format::{Loss, ReadError, Remedy, Setting, ends};
use crate::maze::{Cell, Dir, Kind, Maze, Pos, Size};
use crate::words::count;

const MOST_ROWS_TESTED: usize = 16;

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let is_chosen = context.options.format.is_some();
    let sample = input.sample();
    // Even with a gap in the border, the top row has a corner, whose digit is at least 2.
    let has_corner =
        |line: Line<'_>| line.text.bytes().any(|byte| byte.is_ascii_hexdigit() && byte > b'1');
    let begins = |&at: &usize| has_corner(sample[at]) && is_maze(&sample[at..]);
    let first = (0..sample.len().min(20)).find(begins).map(|at| sample[at]);
    let first =
        first.or_else(|| sample.iter().copied().find(|&line| is_chosen && digits(line).is_some()));
    let Some(first) = first.filter(|_| is_chosen || !context.options.has_legend()) else {
        return Ok(None);
    };
    context.skip_header(input.text, first.number, Line::is_comment);
    context.would_lose(Loss::ForeignFormat);

    let lines = Lines::from_line(input.text, first.number);
    let above_places =
        lines.clone().filter(has_content).take_while(|&line| SizeLine::parse(line).is_none());
    let rows =
        above_places.clone().enumerate().filter(|&(_, line)| digits_like(first, line).is_some());
    let (last_index, last) = rows.last().unwrap_or((0, first));
    let size = Size::new(last_index + 1, row_of(first).width());
    let mut maze = row_of(first).blank(Kind::Walls, size)?;
    let mut gaps = Vec::new();
    for (index, line) in above_places.take(size.rows).enumerate() {
        context.advance(line.text.len() + 1)?;
        read_row(line, index, &mut maze, &mut gaps)
            .map_err(|error| if is_chosen { error } else { offer_legend(error) })?;
    }
    context.take_size(size);

    let mut below = Lines::from_line(input.text, last.number + 1);
    let mut next_place = || {
        let mut later = below.clone();
        let place = later.find(has_content).and_then(SizeLine::parse)?;
        below = later;
        Some(place)
    };
    let places = (next_place(), next_place());
    context.skip_rest(below);
    match places {
        (Some(start), Some(end)) => {
            maze.set_start(square(start, size)?);
            maze.set_ends(vec![Cell::front(square(end, size)?)]);
        }
        (Some(start), None) if context.options.to.is_some() => maze.set_start(square(start, size)?),
        (Some(start), None) => {
            return Err(start
                .line
                .error("the maze has a start, but no end", "expected another `x,y` below this"));
        }
        _ => ends::assume(&mut maze, gaps[..].try_into().ok(), first.number, context)?,
    }
    let ends = [
        context.options.from.unwrap_or(maze.start()),
        context.options.to.unwrap_or(maze.ends()[0].pos),
    ];
    if let Some(gap) = gaps.iter().find(|gap| !ends.contains(gap)) {
        context
            .warnings
            .push(first.number, format_args!("the border is open at {gap}, and is read as a wall"));
    }
    Ok(Some(maze))
}

/// A grid that is drawn with the letters a to f can look like hex digits.
fn offer_legend(error: ReadError) -> ReadError {
    error
        .with_help("this is read as hex digits: correct them")
        .with_remedy(Remedy::Give(&[Setting::WallChars]))
}

fn row_of(line: Line<'_>) -> Row<'_> {
    let row = Row::of_line(line, Split::PACKED);
    if row.count_fields().is_some() { Row::of_line(line, Split::Fields) } else { row }
}

/// The values of a line that has nothing but hex digits, and is no `x,y`.
fn digits(line: Line<'_>) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    let stray =
        row_of(line).find_cell(|c| c.to_digit(16).map(|digit| digits.push(digit as u8)).is_none());
    (stray.is_none() && SizeLine::parse(line).is_none()).then_some(digits)
}

/// [`digits`], if they are packed or parted as in the `first` row. Below `D3B`, `0,0 2,1` is no row.
fn digits_like(first: Line<'_>, line: Line<'_>) -> Option<Vec<u8>> {
    digits(line).filter(|_| row_of(line).split == row_of(first).split)
}

/// Whether `lines` begin with rows that mostly agree on their walls, and are walled at the top and
/// at the sides. The digits of a table or of a grid of weights do not.
fn is_maze(lines: &[Line<'_>]) -> bool {
    let rows: Vec<_> = lines
        .iter()
        .take(MOST_ROWS_TESTED)
        .map_while(|&line| digits_like(lines[0], line))
        .collect();
    let has_places = lines.get(rows.len()).copied().and_then(SizeLine::parse).is_some();
    let Some(top) = rows
        .first()
        .filter(|top| (rows.len() > 1 || has_places) && top.len() == rows[rows.len() / 2].len())
    else {
        return false;
    };
    let has = |digit: u8, dir: Dir| digit & dir.bit() != 0;
    let across = rows
        .iter()
        .flat_map(|row| row.windows(2))
        .map(|pair| has(pair[0], Dir::East) == has(pair[1], Dir::West));
    let down = rows
        .windows(2)
        .flat_map(|pair| pair[0].iter().zip(&pair[1]))
        .map(|(&above, &below)| has(above, Dir::South) == has(below, Dir::North));
    let holds_for = |share: usize, tests: &mut dyn Iterator<Item = bool>| {
        let (passed, all) =
            tests.fold((0, 0), |(passed, all), test| (passed + usize::from(test), all + 1));
        4 * passed >= share * all
    };
    // A matrix of 0 and 1 has at most two other digits, which are marks such as `E`.
    let large_digits = rows.iter().flatten().filter(|&&digit| digit > 1).count();
    // A few lines of decimal digits with more below them are the heading of something else.
    let is_heading = rows.len() < MOST_ROWS_TESTED
        && lines.len() > rows.len() + 2
        && rows.iter().flatten().all(|&digit| digit < 10);
    !is_heading
        && (large_digits > 2 || large_digits == rows.len() * top.len())
        && holds_for(2, &mut top.iter().map(|&digit| has(digit, Dir::North)))
        && holds_for(2, &mut rows.iter().filter_map(|row| Some(has(*row.first()?, Dir::West))))
        && holds_for(2, &mut rows.iter().filter_map(|row| Some(has(*row.last()?, Dir::East))))
        && holds_for(3, &mut across.chain(down))
}

/// The bits are those of [`Dir::bit`]: north 1, east 2, south 4 and west 8.
fn read_row(
    line: Line<'_>,
    index: usize,
    maze: &mut Maze,
    gaps: &mut Vec<Pos>,
) -> Result<(), ReadError> {
    let (row, size) = (row_of(line), maze.size());
    if row.width() != size.cols {
        let message = format!(
            "this row has {}, but the maze is {} wide",
            count(row.width(), "square"),
            size.cols
        );
        return Err(line.error(message, "expected one hex digit a square"));
    }
    let mut pos = Pos::new(index, 0);
    row.try_for_each_cell(|offset, c| {
        let stray = || {
            line.error_at(
                offset,
                format!("{} is no hex digit", describe_character(line, offset)),
                "expected 0 to 9, or A to F",
            )
        };
        let digit = c.to_digit(16).ok_or_else(stray)? as u8;
        for dir in Dir::ALL {
            let walled = digit & dir.bit() != 0;
            match (size.neighbour(pos, dir), dir) {
                (None, _) => gaps.extend((!walled && gaps.len() < 3).then_some(pos)),
                (_, Dir::East | Dir::South) => maze.set_wall(pos, dir, walled),
                _ if maze.is_walled(Cell::front(pos), dir) == walled => {}
                _ => {
                    let message = format!(
                        "this square and the one to its {} disagree on the wall between them",
                        dir.name()
                    );
                    return Err(line.error_at(
                        offset,
                        message,
                        "a wall is north 1, east 2, south 4 or west 8",
                    ));
                }
            }
        }
        pos.col += 1;
        Ok(())
    })
}

/// The square that a line `x,y` names.
fn square(
    SizeLine { line, size: Size { rows: x, cols: y } }: SizeLine<'_>,
    size: Size,
) -> Result<Pos, ReadError> {
    let Pos { row, col } = size.last();
    let outside = || {
        line.error(
            format!("this place lies outside the {size} maze"),
            format!("expected x,y from 0,0 to {col},{row}"),
        )
    };
    Some(Pos::new(y, x)).filter(|&pos| size.contains(pos)).ok_or_else(outside)
}
