//! Sheets, grids, tables and Pacman layouts: split the rows, and interpret the tokens.

use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::find::Found;
use crate::format::grid::Grid;
use crate::format::interpret::{Convention, interpret};
use crate::format::options::Format;
use crate::format::reading::Loss;
use crate::format::split::{Separator, Syntax, split};
use crate::format::text::lines::is_blank;
use crate::maze::{Maze, Size};
use crate::words::count;

pub(super) fn read<'a>(
    found: &mut Found<'a>,
    context: &mut Context<'a>,
) -> Result<Maze, ReadError> {
    let options = context.options;
    let is_pacman = options
        .format
        .map_or_else(|| !options.has_legend() && is_pacman(found), |it| it == Format::Pacman);
    let separator =
        if is_pacman { Separator::None } else { Separator::of(&found.rows, found.syntax, context) };
    if separator == Separator::None && !is_pacman && options.format != Some(Format::Grid) {
        take_side_by_side(found, context)?;
    }
    let may_be_wide = !is_pacman && !found.is_sheet;
    let mut grid =
        split(&found.rows, (found.syntax, separator), may_be_wide, &found.surroundings, context)?;

    // A size line may give the rows of one side, above the rows of both.
    let half = Size::new(grid.rows.len() / 2, grid.width);
    let is_stated = grid.rows.len() % 2 == 0
        && found.surroundings.states(half)
        && !found.surroundings.states(grid.size());
    let may_fold = options.format.is_none() && is_stated && is_like_a_sheet(&grid);
    grid.is_sheet = found.is_sheet || options.format == Some(Format::Sheet) || may_fold;
    if grid.is_sheet && grid.rows.len() % 2 == 1 {
        let message = format!(
            "a sheet has two sides of equal size, but this has {}",
            count(grid.rows.len(), "row")
        );
        return Err(context.error(found.span, message, "the maze begins here"));
    }
    found.surroundings.is_of_sheet = grid.is_sheet;
    if found.is_in_code {
        found.surroundings.take_size(grid.size());
    } else {
        found.surroundings.check_size(grid.size(), context)?;
    }

    if separator != Separator::None || options.has_terrain() {
        context.would_lose(Loss::ForeignFormat);
    }
    let convention = if is_pacman { Convention::Pacman } else { Convention::None };
    interpret(&grid, convention, &found.surroundings, context)
}

fn is_like_a_sheet(grid: &Grid<'_>) -> bool {
    grid.counts()
        .iter()
        .all(|&(token, _)| grid.tokens.char(token).is_some_and(|c| ".#SEse23456789".contains(c)))
}

/// Whether the rows have a `P`, and otherwise only what a Pacman layout has.
fn is_pacman(found: &Found<'_>) -> bool {
    let has_only =
        |chars: &str| found.rows.iter().all(|row| row.chars().all(|c| chars.contains(c)));
    let count =
        |marks: &[char]| found.rows.iter().map(|row| row.matches(marks).count()).sum::<usize>();
    found.syntax != Syntax::Lists
        && has_only("% .PpoGg1234\t")
        && (count(&['%']) > 0 && count(&['P', 'p']) > 0 || has_only(" .Po") && count(&['P']) == 1)
}

/// Takes two blocks of dots and walls with spaces between them as the sides of a sheet.
fn take_side_by_side(found: &mut Found<'_>, context: &Context<'_>) -> Result<(), ReadError> {
    let rows = found.rows.iter().filter(|row| !is_blank(row));
    let halves = rows.map(|row| {
        let (front, back) = row.trim_ascii().split_once([' ', '\t'])?;
        Some([front, back.trim_ascii_start()]).filter(|[_, back]| !back.contains([' ', '\t']))
    });
    let Some(halves) = halves.collect::<Option<Vec<_>>>().filter(|_| !found.is_sheet) else {
        return Ok(());
    };
    let has_dots = halves.iter().flatten().any(|half| half.contains('.'));
    let whole = Size::new(halves.len(), found.span.lines().next().unwrap_or("").trim_ascii().len());
    if !has_dots && context.options.format != Some(Format::Sheet)
        || found.surroundings.states(whole)
    {
        return Ok(());
    }
    let Some([first, _]) = halves.first() else { return Ok(()) };
    let width = first.chars().count();
    if let Some(odd) = halves.iter().flatten().find(|half| half.chars().count() != width) {
        let message = "this could be two sides of a sheet with a row out of line, or a grid with spaces for floor";
        let question = context.error(odd, message, format!("a side would be {width} wide"));
        return Err(question.or("one grid", context.options.format(Format::Grid)));
    }
    found.rows = (0..2).flat_map(|side| halves.iter().map(move |row| row[side])).collect();
    found.is_sheet = true;
    Ok(())
}
