//! Which tokens of a grid mark its start and its end.

use crate::format::grid::{Grid, Token};
use crate::format::options::ReadOptions;

/// The tokens of the start and those of the end. A letter may be in either case.
pub(super) fn find(
    grid: &Grid<'_>,
    counts: &[(Token, usize)],
    options: &ReadOptions,
) -> [Vec<Token>; 2] {
    let spelled = |is_it: &dyn Fn(usize, usize, char) -> bool| -> Vec<Token> {
        let mut tokens = Vec::new();
        for (rank, &(token, count)) in counts.iter().enumerate() {
            tokens
                .extend(grid.tokens.char(token).filter(|&c| is_it(rank, count, c)).map(|_| token));
        }
        tokens
    };
    let given = |mark: char| spelled(&|_, _, c| c == mark);
    // A letter that fills much of the grid is its wall or its floor, as `F` is in a frozen lake.
    let letter = |letter: char| {
        spelled(&|rank, count, c| {
            c.to_ascii_uppercase() == letter && !options.names_char(c) && (count < 3 || rank > 1)
        })
    };
    let first_of = |letters: &str| {
        letters.chars().map(letter).find(|tokens| !tokens.is_empty()).unwrap_or_default()
    };

    let (starts, ends) = match (letter('S').is_empty(), letter('A').is_empty()) {
        (false, _) => ("S", "EGF"),
        (true, false) => ("A", "BEGF"),
        (true, true) => ("", "EGFB"),
    };
    [
        options.start_char.map_or_else(|| first_of(starts), given),
        options.end_char.map_or_else(|| first_of(ends), given),
    ]
}
