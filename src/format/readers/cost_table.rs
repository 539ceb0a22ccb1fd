//! The table of costs, which holds the terrain that one character a cell cannot.
//!
//! Below the header, spaces part the cells. A cell is `.`, `#`, a cost, or a mark with its cost.

use super::Outcome;
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::error::{Quoted, ReadError};
use crate::format::interpret::ends::{self, Clues};
use crate::format::prices::{as_cost, range_of_costs};
use crate::format::surroundings::Surroundings;
use crate::format::text::fields::{fields, number};
use crate::format::text::lines::{Lines, has_content, is_blank, is_comment, spanning};
use crate::format::write::COST_TABLE_HEADER;
use crate::maze::{Kind, Maze, Size};
use crate::words::count;

/// How many lines may stand above the header.
const SAMPLE: usize = 20;

pub(super) fn read(context: &mut Context<'_>) -> Outcome {
    let text = context.text;
    let lines = Lines::new(text).map(|line| line.text).filter(|line| has_content(line));
    let is_header = |line: &&str| line.trim_ascii().eq_ignore_ascii_case(COST_TABLE_HEADER);
    let Some(header) = lines.take(SAMPLE).find(is_header) else { return Ok(None) };
    context.pick(&[header])?;
    Surroundings::of(header, context).skip_above(is_comment, context);

    let sides = sides(spanning(text, &header[header.len()..], text), context)?;
    let (kind, rows) = match &sides[..] {
        [] => return Err(context.error(header, "the table of costs has no rows", "its header")),
        [front] => (Kind::Grid, front.len()),
        [front, back] if front.len() == back.len() => (Kind::Sheet, front.len()),
        [front, back] => {
            let front = count(front.len(), "row");
            let message =
                format!("the sides differ: the front has {front} and the back has {}", back.len());
            return Err(context.error(back[0], message, "the second side begins here"));
        }
        [_, _, third, ..] => {
            let message = "a sheet has two sides, but here is a third block of rows";
            return Err(context.error(third[0], message, "the third block"));
        }
    };
    let size = Size::new(rows, fields(sides[0][0]).count());
    let mut maze = context.blank_maze(kind, size, sides[0][0])?;
    let clues = read_cells(&sides.concat(), &mut maze, context)?;
    ends::place(&mut maze, &clues, context)?;
    Ok(Some(maze))
}

/// The blocks of rows that blank lines part. Each comment is kept with the row below it.
fn sides<'a>(body: &'a str, context: &mut Context<'a>) -> Result<Vec<Vec<&'a str>>, ReadError> {
    let mut sides = Vec::<Vec<&str>>::new();
    let (mut rows, mut follows_blank) = (0, true);
    for line in Lines::new(body).map(|line| line.text) {
        if is_comment(line) {
            context.comments.push(line.trim_ascii());
        } else if is_blank(line) {
            follows_blank = true;
        } else if has_content(line) {
            context.reach(line)?;
            context.comments.settle(Place::before(rows));
            match sides.last_mut() {
                Some(side) if !follows_blank => side.push(line),
                _ => sides.push(vec![line]),
            }
            (rows, follows_blank) = (rows + 1, false);
        }
    }
    Ok(sides)
}

/// Sets the walls and the costs of `maze`, and gives its marks.
fn read_cells<'a>(
    rows: &[&'a str],
    maze: &mut Maze,
    context: &Context<'a>,
) -> Result<Clues<'a>, ReadError> {
    let mut clues = Clues { has_several_ends: maze.kind() == Kind::Grid, ..Clues::default() };
    let (mut cells, mut costs) = (maze.cells(), Vec::new());
    for &row in rows {
        context.reach(row)?;
        let found = fields(row).count();
        if found != maze.cols() {
            let (found, width) = (count(found, "cell"), maze.cols());
            let message = format!("this row has {found}, but the maze is {width} wide");
            return Err(context.error(row, message, "every row has the same number of cells"));
        }
        for (field, cell) in fields(row).zip(&mut cells) {
            match field.as_bytes() {
                [b'#'] => maze.set_solid(cell, true),
                [b'S' | b's', ..] => clues.starts.push((cell, field)),
                [b'E' | b'e', ..] => clues.ends.push((cell, field)),
                _ => {}
            }
            costs.push(cost_of(field).ok_or_else(|| {
                let message = format!("{} is no cell: {}", Quoted(field), range_of_costs());
                context.error(field, message, "expected `.`, `#`, a cost, or a mark such as `E25`")
            })?);
        }
    }
    maze.set_costs(costs);
    Ok(clues)
}

fn cost_of(field: &str) -> Option<u16> {
    let cost = field.strip_prefix(['S', 's', 'E', 'e']).unwrap_or(field);
    if cost.is_empty() || field == "." || field == "#" { Some(1) } else { as_cost(number(cost)?) }
}
