//! The parts of a recipe as people type them, on the command line or in the screen's form.

use std::num::IntErrorKind;

use super::{Design, Recipe};
use crate::maze::Size;

/// Which part of a recipe was mistyped. The message says what that part must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error("a size is ROWSxCOLS, such as 12x16")]
    Size,
    #[error("a number of folds is a whole number from 1")]
    Folds,
    #[error("a share is a whole number from 0 to 100")]
    Percent,
    #[error("a seed is a whole number from 0 to {}", u64::MAX)]
    Seed,
}

impl Recipe {
    /// Reads a form for a maze of the same sort as `like`. The `amount` is the least number of
    /// folds of a sheet, the percentage of loops of a wall maze, or that of walls of a grid.
    pub(crate) fn parse(
        like: Design,
        size: &str,
        amount: &str,
        seed: &str,
    ) -> Result<Self, ParseError> {
        let mut design = like;
        match &mut design {
            Design::Fold { min_folds } => *min_folds = parse_folds(amount)?,
            Design::Walls { loops, .. } => *loops = parse_percent(amount)?,
            Design::Grid { walls, .. } => *walls = parse_percent(amount)?,
        }
        Ok(Self { design, size: parse_size(size)?, seed: parse_seed(seed)? })
    }
}

pub(crate) fn parse_folds(text: &str) -> Result<usize, ParseError> {
    text.parse().ok().filter(|&folds| folds > 0).ok_or(ParseError::Folds)
}

pub(crate) fn parse_percent(text: &str) -> Result<u8, ParseError> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    percent.filter(|&percent| percent <= 100).ok_or(ParseError::Percent)
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, ParseError> {
    text.parse().map_err(|_| ParseError::Seed)
}

/// Reads `ROWSxCOLS`. The limits differ with the kind of maze, so they are not checked here.
pub(crate) fn parse_size(text: &str) -> Result<Size, ParseError> {
    let length = |text: &str| match text.trim().parse::<usize>() {
        Ok(length) => Ok(length),
        // Well formed: it should get the message that states the limit.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        Err(_) => Err(ParseError::Size),
    };
    let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(ParseError::Size)?;
    Ok(Size::new(length(rows)?, length(cols)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Algorithm;

    #[test]
    fn the_amount_is_folds_for_a_sheet_and_a_percentage_for_the_others() {
        let design = |like, amount| Recipe::parse(like, "3x4", amount, "7").map(|it| it.design);
        let fold = |min_folds| Design::Fold { min_folds };
        let walls = |loops| Design::Walls { algorithm: Algorithm::Wilson, loops };
        let grid = |walls| Design::Grid { walls, terrain: true };
        assert_eq!(design(fold(3), "101"), Ok(fold(101)));
        assert_eq!(design(fold(3), "0"), Err(ParseError::Folds));
        assert_eq!(design(walls(5), "0"), Ok(walls(0)));
        assert_eq!(design(walls(5), "101"), Err(ParseError::Percent));
        assert_eq!(design(grid(5), "30%"), Ok(grid(30)));
    }

    #[test]
    fn rows_come_first_and_any_cross_will_do() {
        for text in ["12x16", "12X16", "12×16", " 12 x 16 "] {
            assert_eq!(parse_size(text), Ok(Size::new(12, 16)));
        }
        assert_eq!(parse_size("1x99999999999999999999999"), Ok(Size::new(1, usize::MAX)));
        for text in ["", "12", "x16", "12x", "-1x4", "1.5x4", "2x3x4"] {
            assert_eq!(parse_size(text), Err(ParseError::Size), "{text}");
        }
    }
}
