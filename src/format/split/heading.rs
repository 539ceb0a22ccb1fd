//! The heading of a table, and the numbers of its rows. They are no cells.

use super::margins::content;
use crate::format::context::Context;
use crate::format::grid::{EMPTY, Grid, Token};
use crate::format::text::fields::{is_cell, number};

pub(super) fn remove(grid: &mut Grid<'_>, context: &mut Context<'_>) {
    // A spreadsheet may write empty rows around the table.
    let mut filled =
        (0..grid.rows.len()).filter(|&row| grid.row(row).iter().any(|&token| token != EMPTY));
    let (Some(first), Some(last)) = (filled.next(), filled.next_back()) else { return };
    let first_column = |from: usize| {
        (first + from..=last).map(|row| grid.row(row).first().copied().unwrap_or(EMPTY))
    };
    let top = grid.row(first);
    // R leaves out the corner above the names of the rows, and pandas leaves it empty.
    let has_corner = top.first() == Some(&EMPTY) || top.len() + 1 == grid.row(first + 1).len();
    let names = &top[usize::from(top[0] == EMPTY)..content(top, EMPTY).end];
    let is_long = last - first >= 3;
    let rows_are_named = counts_up(grid, first_column(1));

    let is_word = |&token: &Token| !is_cell(grid.tokens.name(token));
    // Costs may count up by chance, so only the corner shows that such numbers are names.
    let are_costs = context.options.terrain.takes_numbers && !(has_corner && rows_are_named);
    let begins_with_number =
        names.first().is_some_and(|&it| number(grid.tokens.name(it)).is_some());
    let is_heading = 2 * names.iter().filter(|token| is_word(token)).count() > names.len()
        || counts_up(grid, names.iter().copied())
            && !(are_costs && begins_with_number)
            && (has_corner && rows_are_named
                || names.len() >= 3 && !are_cells(grid, &names[2..], first, context));
    let has_numbers = if are_costs {
        false
    } else if is_heading {
        rows_are_named && (has_corner || is_long)
    } else {
        is_long && counts_up(grid, first_column(0))
    };

    if is_heading || has_numbers {
        let what = match (is_heading, has_numbers) {
            (true, true) => "the heading, and the numbers of the rows",
            (true, false) => "the heading",
            (false, _) => "the numbers of the rows",
        };
        context
            .warnings
            .push(context.line_of(grid.rows[first].text), format_args!("skipped {what}"));
    }
    if has_numbers {
        grid.rows.truncate(last + 1);
    }
    if is_heading || has_numbers {
        grid.rows.drain(..first + usize::from(is_heading));
    }
    if has_numbers {
        grid.rows.iter_mut().for_each(|row| row.cells.start += 1);
    }
}

/// Whether the tokens are 0, 1, 2 and so on, or 1, 2, 3, or A, B, C.
fn counts_up(grid: &Grid<'_>, tokens: impl Iterator<Item = Token>) -> bool {
    let value = |token| match grid.tokens.char(token) {
        Some(letter) if letter.is_ascii_alphabetic() => {
            Some(letter.to_ascii_uppercase() as usize - 'A' as usize)
        }
        _ => number(grid.tokens.name(token)),
    };
    let mut values = tokens.map(value).peekable();
    let Some(Some(first @ 0..=1)) = values.next() else { return false };
    values.peek().is_some()
        && values.zip(first + 1..).all(|(value, expected)| value == Some(expected))
}

/// Whether these tokens of a `row` are cells, since they are named or occur among the cells.
fn are_cells(grid: &Grid<'_>, tokens: &[Token], row: usize, context: &Context<'_>) -> bool {
    let is_named =
        |&token: &Token| grid.tokens.char(token).is_some_and(|c| context.options.names_char(c));
    // Beside a 2 for the start, a 3 is the end.
    let is_like = |token: &Token| *token == tokens[0] || *token == tokens[0].saturating_add(1);
    tokens.iter().any(is_named)
        || (row + 1..grid.rows.len()).any(|row| grid.row(row).iter().skip(1).any(is_like))
}
