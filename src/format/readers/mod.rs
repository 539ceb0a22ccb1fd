//! One reader for each format, and the choice between them.

mod cells;
mod cost_table;
mod drawing;
mod hex;
mod moving_ai;
pub(super) mod png;
mod wall_list;

use super::comments::Place;
use super::context::Context;
use super::error::ReadError;
use super::find::{Found, find};
use super::options::{Format, ReadOptions};
use super::reading::{Loss, Reading};
use super::text::lines::{Lines, has_content, has_words, is_comment, offset_in};
use crate::maze::{Kind, Maze};
use crate::progress::Progress;

/// A reader's maze, or `None` if the text is not in its format.
type Outcome = Result<Option<Maze>, ReadError>;

type Reader = fn(&mut Context<'_>) -> Outcome;

/// Each reader with its formats. Those that a header or a rule gives away come first.
const READERS: [(&[Format], Reader); 5] = [
    (&[Format::Sheet, Format::Grid], cost_table::read),
    (&[Format::MovingAi], moving_ai::read),
    (&[Format::WallList, Format::WallListFromOne], wall_list::read),
    (&[Format::Hex], hex::read),
    (&[Format::Sheet, Format::Grid, Format::Pacman, Format::Drawing], read_rows),
];

pub(super) fn read_text(
    text: &str,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let mut context = Context::new(text, options, progress);
    let mut readers =
        READERS.iter().filter(|(formats, _)| options.format.is_none_or(|it| formats.contains(&it)));
    let error = match readers.find_map(|(_, read)| read(&mut context).transpose()) {
        Some(Ok(maze)) => return Ok(context.finish(maze)),
        Some(Err(error)) => error,
        None => {
            context.check_decoded(text)?;
            no_maze(&context)
        }
    };
    // Bytes that did not decode are the likelier cause of whatever went wrong.
    if !text.is_ascii() && !error.is_question() {
        let lines = Lines::new(text).map(|line| line.text);
        lines
            .filter(|line| !is_comment(line) && !has_words(line))
            .try_for_each(|line| context.check_decoded(line))?;
    }
    Err(error)
}

/// Reads a maze whose rows are lines, strings or lists: a drawing, or else cells.
fn read_rows(context: &mut Context<'_>) -> Outcome {
    let Some(mut found) = find(context)? else { return Ok(None) };
    let options = context.options;
    // Whoever names the characters of walls or terrain takes a drawing for a grid.
    let names_cells = !options.wall_chars.is_empty() || options.has_terrain();
    let may_be_drawn = options.format.map_or(!names_cells, |format| format == Format::Drawing);
    let maze = match drawing::Style::of(&found).filter(|_| may_be_drawn) {
        Some(style) => drawing::read(style, &mut found, context)?,
        None if options.format == Some(Format::Drawing) => return Ok(None),
        None => cells::read(&mut found, context)?,
    };
    account_for_text(&found, &maze, context);
    Ok(Some(maze))
}

/// Warns of the text around the rows, and keeps each comment with the row below it.
fn account_for_text(found: &Found<'_>, maze: &Maze, context: &mut Context<'_>) {
    if found.is_in_code {
        return context.would_lose(Loss::ForeignFormat);
    }
    found.surroundings.skip_above(is_comment, context);
    let mut rows = found.rows.iter().filter(|row| has_content(row)).peekable();
    let mut index = 0;
    for line in Lines::new(found.span).map(|line| line.text) {
        if is_comment(line) {
            context.comments.push(line.trim_ascii());
        } else if rows.next_if(|row| offset_in(line, row).is_some()).is_some() {
            // In a drawing, lines of posts and lines of squares take turns.
            let place = if maze.kind() == Kind::Walls { index / 2 * maze.cols() } else { index };
            context.comments.settle(Place::before(place));
            index += 1;
        }
    }
    found.surroundings.skip_below(context);
}

fn no_maze(context: &Context<'_>) -> ReadError {
    let mut lines =
        Lines::new(context.text).map(|line| line.text.trim_ascii()).filter(|line| !line.is_empty());
    let Some(line) = lines.clone().find(|line| !is_comment(line)) else {
        let but = if lines.next().is_some() { " but for comments" } else { "" };
        return ReadError::new(format!("the file is empty{but}"));
    };
    if let Some(format) = context.options.format {
        let (word, name) = format.names();
        return ReadError::new(format!("there is no {name} in this file, as --format {word} says"));
    }
    context
        .error(line, "there is no maze in this file", "expected a row of a maze, or a size line")
        .with_help(
            "mazetui reads folding sheets (rows of `.#SE`), grids (also of 0 and 1), wall mazes \
         (`rows cols`, then `row col NSEW`), line art (`+---+`), hex digits, Pacman layouts, \
         Moving AI maps and PNG images",
        )
}
