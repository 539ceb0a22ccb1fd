//! Moves, and their notation: `N` `E` `S` `W`, `L3`, `R3`, `U`.

use std::fmt::{self, Write};

use super::{Dir, Edge, Flap, Fold};

/// One step of a route. It displays in the usual notation, such as `N`, `R3` or `U`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Walks to a neighbouring cell, through a wall if there is one.
    Walk(Dir),
    /// Folds a flap of the flat sheet over.
    Fold(Flap),
    /// Lays the sheet flat again.
    Unfold,
}

impl Move {
    /// The move that undoes this one, which was made with the paper in `fold`.
    #[inline]
    pub(crate) fn reversed(self, fold: Fold) -> Self {
        match (self, fold) {
            (Self::Walk(dir), _) => Self::Walk(dir.opposite()),
            (_, Fold::Flat) => Self::Unfold,
            (_, Fold::Over(flap)) => Self::Fold(flap),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(dir) => f.write_char(dir.letter()),
            Self::Fold(flap) => flap.fmt(f),
            Self::Unfold => f.write_char('U'),
        }
    }
}

/// A text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "move {number} is {found:?}, but a move is N, E, S, W, U, or L or R with a number of columns"
)]
pub struct NotationError {
    number: usize,
    found: String,
}

/// Reads moves in either case, with or without spaces and commas between them.
pub(crate) fn parse_moves(text: &str) -> Result<Vec<Move>, NotationError> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        let fold = |edge| {
            let number = after.trim_start_matches(' ');
            let tail = number.trim_start_matches(|c: char| c.is_ascii_digit());
            let columns = number[..number.len() - tail.len()].parse().ok();
            (columns.map(|columns| Move::Fold(Flap { edge, columns })), tail)
        };
        let (parsed, tail) = match letter.to_ascii_uppercase() {
            'L' => fold(Edge::Left),
            'R' => fold(Edge::Right),
            'U' => (Some(Move::Unfold), after),
            _ => (Dir::from_letter(letter).map(Move::Walk), after),
        };
        moves.push(parsed.ok_or_else(|| NotationError {
            number: moves.len() + 1,
            found: rest[..rest.len() - tail.len()].trim_end().chars().take(12).collect(),
        })?);
        rest = tail.trim_start_matches(is_gap);
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_gaps_do_not_matter() {
        let moves = parse_moves(" s, e r 12\nU,l1w ").unwrap();
        assert_eq!(moves.iter().map(Move::to_string).collect::<String>(), "SER12UL1W");
    }

    #[test]
    fn an_error_names_the_move() {
        for (text, number, found) in [
            ("NNX", 3, "X"),
            ("RE", 1, "R"),
            ("NL99999", 2, "L99999"),
            ("N2", 2, "2"),
            ("é", 1, "é"),
        ] {
            assert_eq!(parse_moves(text), Err(NotationError { number, found: found.to_owned() }));
        }
    }
}
