//! The heading of a table, and the numbers of its rows. They are no cells.

use crate::format::context::Context;
use crate::format::grid::{EMPTY, Grid, Token};
use crate::format::text::fields::{is_cell, number};

pub(super) fn remove(grid: &mut Grid<'_>, context: &mut Context<'_>) {
    if grid.rows.len() < 2 {
        return;
    }
    let first_column = |from: usize| {
        (from..grid.rows.len()).map(|row| grid.row(row).first().copied().unwrap_or(EMPTY))
    };
    let top = grid.row(0);
    // R leaves out the corner above the names of the rows, and pandas leaves it empty.
    let has_corner = top.first() == Some(&EMPTY) || top.len() + 1 == grid.row(1).len();
    let names = top.strip_prefix(&[EMPTY]).unwrap_or(top);
    let rows_are_named = counts_up(grid, first_column(1));

    let is_word = |&token: &Token| !is_cell(grid.tokens.name(token));
    // Costs may count up by chance, so only the corner shows that such numbers are names.
    let are_costs = context.options.terrain.takes_numbers && !(has_corner && rows_are_named);
    let begins_with_number =
        names.first().is_some_and(|&it| number(grid.tokens.name(it)).is_some());
    let is_heading = !names.is_empty() && names.iter().all(is_word)
        || counts_up(grid, names.iter().copied())
            && !(are_costs && begins_with_number)
            && (has_corner && rows_are_named
                || names.len() >= 3 && !are_cells(grid, &names[2..], context));
    let has_numbers = if are_costs {
        false
    } else if is_heading {
        rows_are_named && (has_corner || grid.rows.len() > 3)
    } else {
        grid.rows.len() > 3 && counts_up(grid, first_column(0))
    };

    if is_heading || has_numbers {
        let what = match (is_heading, has_numbers) {
            (true, true) => "the heading, and the numbers of the rows",
            (true, false) => "the heading",
            (false, _) => "the numbers of the rows",
        };
        context.warnings.push(context.line_of(grid.rows[0].text), format_args!("skipped {what}"));
    }
    if is_heading {
        grid.rows.remove(0);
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

/// Whether these tokens of the first row are cells, since they are named or occur among the cells.
fn are_cells(grid: &Grid<'_>, tokens: &[Token], context: &Context<'_>) -> bool {
    let is_named =
        |&token: &Token| grid.tokens.char(token).is_some_and(|c| context.options.names_char(c));
    // Beside a 2 for the start, a 3 is the end.
    let is_like = |token: &Token| *token == tokens[0] || *token == tokens[0].saturating_add(1);
    tokens.iter().any(is_named)
        || (1..grid.rows.len()).any(|row| grid.row(row).iter().skip(1).any(is_like))
}
