//! From the text of each row to its tokens. This knows syntax, and not what a token means.

mod heading;
mod margins;
mod table;
mod wide;

use super::context::Context;
use super::error::ReadError;
use super::grid::{EMPTY, Grid, SPACE, is_floor_char, is_mark_letter};
use super::surroundings::Surroundings;
use super::text::fields::{is_cell, unquoted};
use super::text::lexer::{Lexeme, Lexer};
use super::text::lines::{head, is_blank};
use crate::maze::{Kind, Size};

/// How many rows show how the cells are parted.
const SAMPLE: usize = 64;

/// How the rows of a maze stand in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    /// Each is a line.
    Lines,
    /// Each is what stands between two quotes.
    Strings,
    /// Each is what stands between two brackets.
    Lists,
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// Each character is a cell.
    None,
    Spaces,
    /// The delimiter of a table.
    Byte(u8),
    /// Whatever parts the items of a list.
    Lexer,
}

impl Separator {
    pub(super) fn of(rows: &[&str], syntax: Syntax, context: &Context<'_>) -> Self {
        if syntax == Syntax::Lists {
            return Self::Lexer;
        }
        let rows = rows.iter().filter(|row| !row.trim_ascii().is_empty());
        let sample: Vec<_> =
            rows.take(SAMPLE).map(|row| &row[..row.floor_char_boundary(1024)]).collect();
        match table::delimiter(&sample, &context.options) {
            Some(delimiter) => Self::Byte(delimiter),
            None if is_spaced(&sample, context.options.terrain.takes_numbers) => Self::Spaces,
            None => Self::None,
        }
    }
}

/// Whether spaces part the cells. They do if each word is one cell, and floor is written out.
fn is_spaced(sample: &[&str], numbers_are_floor: bool) -> bool {
    // R names the columns `V1`, `V2` and so on.
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic) && word.ends_with(|c: char| c.is_ascii_digit())
    };
    let has_heading = sample.len() > 1
        && head(sample[0])
            .split_ascii_whitespace()
            .take(2)
            .map(unquoted)
            .filter(|it| is_name(it))
            .count()
            == 2;
    let sample = &sample[usize::from(has_heading)..];
    let words = || sample.iter().flat_map(|row| head(row).split_ascii_whitespace().map(unquoted));
    let mut kinds = words().flat_map(str::chars).filter(|&c| !is_mark_letter(c));
    let shows_floor = kinds
        .next()
        .is_some_and(|first| first == '0' || is_floor_char(first) || kinds.any(|c| c != first));
    let is_parted = |row: &&&str| row.split_ascii_whitespace().nth(1).is_some();
    // The head of a long row may end in half a word.
    let is_word_of_cells =
        |word: &str| !is_cell(word) && !"truefalse".contains(&word.to_ascii_lowercase());
    (shows_floor || numbers_are_floor)
        && 2 * sample.iter().filter(is_parted).count() > sample.len()
        && !words().any(is_word_of_cells)
}

/// Splits the rows, and makes them a rectangle.
pub(super) fn split<'a>(
    rows: &[&'a str],
    (syntax, separator): (Syntax, Separator),
    may_be_wide: bool,
    surroundings: &Surroundings<'_>,
    context: &mut Context<'_>,
) -> Result<Grid<'a>, ReadError> {
    let mut grid = Grid::new();
    let bytes: usize = rows.iter().map(|row| row.len()).sum();
    // Without the memory, the limit on size or the allocator says so later.
    let _ = grid.cells.try_reserve(if separator == Separator::None {
        bytes
    } else {
        bytes / 2 + rows.len()
    });
    match separator {
        Separator::Byte(delimiter) => table::split(rows, delimiter, &mut grid, context)?,
        _ => split_rows(rows, separator, &mut grid, context)?,
    }
    if matches!(separator, Separator::Byte(_) | Separator::Spaces) {
        heading::remove(&mut grid, context);
    }
    match separator {
        Separator::None => {
            if may_be_wide {
                wide::narrow(&mut grid, surroundings, context)?;
            }
            margins::settle(
                &mut grid,
                SPACE,
                syntax == Syntax::Strings,
                true,
                surroundings,
                context,
            )?;
        }
        // Editors cut off the tabs at the end of a line, as they do spaces.
        Separator::Byte(byte) => {
            margins::settle(&mut grid, EMPTY, false, byte == b'\t', surroundings, context)?
        }
        Separator::Spaces | Separator::Lexer => margins::check_rectangle(&mut grid, context)?,
    }
    Ok(grid)
}

fn split_rows<'a>(
    rows: &[&'a str],
    separator: Separator,
    grid: &mut Grid<'a>,
    context: &Context<'_>,
) -> Result<(), ReadError> {
    // A tab is never floor, so the tabs before every row are indentation.
    let tabs = |row: &str| row.len() - row.trim_start_matches('\t').len();
    let indent = rows.iter().filter(|row| !is_blank(row)).map(|row| tabs(row)).min().unwrap_or(0);
    for &row in rows {
        check_room(grid, row, context)?;
        let row = row[indent.min(tabs(row))..].trim_end_matches('\t');
        match separator {
            Separator::None if row.is_ascii() => grid.cells.extend(row.bytes().map(u16::from)),
            Separator::None => row.chars().for_each(|c| grid.push(c.encode_utf8(&mut [0; 4]))),
            Separator::Lexer if grid.push_singles(row, b',') => {}
            Separator::Spaces if grid.push_singles(row, b' ') => {}
            Separator::Lexer => {
                for (lexeme, item) in Lexer::new(row) {
                    grid.push(if lexeme == Lexeme::String && item.is_empty() { " " } else { item });
                }
            }
            _ if is_blank(row) => continue,
            _ => row
                .split_ascii_whitespace()
                .for_each(|word| grid.push(if word.len() > 2 { unquoted(word) } else { word })),
        }
        grid.end_row(row);
    }
    Ok(())
}

/// Reports the progress, and refuses a grid that is too big however wide its cells turn out to be.
fn check_room(grid: &Grid<'_>, row: &str, context: &Context<'_>) -> Result<(), ReadError> {
    context.reach(row)?;
    let least = Size::new(1, 1 + (grid.cells.len() + row.len() / 32) / (wide::WIDEST + 2));
    Kind::Grid
        .admits(least)
        .map_err(|error| context.error(row, error, "this row is past the limit"))
}
