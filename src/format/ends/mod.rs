//! Where a maze starts and ends: at the given cells, else at its marks, else where [`assume`] says.

mod border;
mod given;
mod marks;

pub(super) use border::Border;
pub(super) use given::apply_given;
pub(super) use marks::{EndMarks, MarkedCell};

use super::context::Context;
use super::{Loss, ReadError, Remedy};
use crate::maze::{Cell, Maze, Pos};

/// Sets the ends of a maze that marks none: at its two `gaps` if it has them, else at its first
/// and last open cell. The warning is about `line`.
pub(super) fn assume(
    maze: &mut Maze,
    gaps: Option<[Pos; 2]>,
    line: usize,
    context: &mut Context<'_>,
) -> Result<(), ReadError> {
    context.would_lose(Loss::ForeignFormat);
    let (from, to) = (context.options.from, context.options.to);
    let missing = context.options.missing_ends();
    if missing.is_empty() {
        return Ok(());
    }
    if let Some(mark) = context.possible_ends(maze.size()) {
        let message = "the maze marks no start or end, and these numbers may be where they are";
        return Err(ReadError::new(message)
            .with(mark)
            .with_help("mark the ends with `S` and `E`")
            .with_remedy(Remedy::Give(missing)));
    }
    let size = maze.size();
    let mut open = (0..size.area())
        .map(|index| Pos::new(index / size.cols, index % size.cols))
        .filter(|&pos| !maze.is_solid(Cell::front(pos)));
    let first = open.next().ok_or_else(|| ReadError::new("the maze has no open cell"))?;
    let last = open.next_back().unwrap_or(first);
    let ([first, last], [near, far]) = match gaps {
        Some(gaps) => (gaps, ["the gap", "the gap"]),
        None if [first, last] == [Pos::default(), size.last()] => {
            ([first, last], ["the corner"; 2])
        }
        None => ([first, last], ["the first open cell", "the last open cell"]),
    };
    let mut ends = [(first, near), (last, far)];
    // One given end may be the very cell that the rule has for the other.
    if from == Some(last) || to == Some(first) {
        ends.reverse();
    }
    let [(start, start_name), (end, end_name)] = ends;
    maze.set_start(start);
    maze.set_ends(vec![Cell::front(end)]);
    let leg =
        |given: Option<Pos>, words: String| if given.is_none() { words } else { String::new() };
    let note = format!(
        "the maze marks no ends, so the route runs{}{}",
        leg(from, format!(" from {start_name} {start}")),
        leg(to, format!(" to {end_name} {end}")),
    );
    context.warnings.push_assumption(line, note, missing);
    Ok(())
}
