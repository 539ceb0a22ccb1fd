//! The sizes that a maze may have.

use super::{Kind, Size};

const MOST_SQUARES: u128 = 25_000_000;
/// A sheet has about one state for each cell in each of `cols` folds.
const MOST_SHEET_STATES: u128 = 1 << 27;

/// Why there can be no maze of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SizeError {
    #[error("a maze needs at least 1 row and 1 column")]
    Empty,
    #[error("the maze is too big: the limit is 25,000,000 squares")]
    TooManySquares,
    #[error("the sheet is too big: the limit is rows × columns² ≤ 134,217,728, such as 512×512")]
    SheetTooBig,
}

impl Kind {
    /// Checks `size` against the limits for this kind of maze.
    pub(crate) fn admits(self, size: Size) -> Result<(), SizeError> {
        let squares = size.rows as u128 * size.cols as u128;
        match self {
            _ if squares == 0 => Err(SizeError::Empty),
            Self::Sheet if squares.saturating_mul(size.cols as u128) > MOST_SHEET_STATES => {
                Err(SizeError::SheetTooBig)
            }
            Self::Grid | Self::Walls if squares > MOST_SQUARES => Err(SizeError::TooManySquares),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_exact_and_survive_overflow() {
        assert_eq!(Kind::Sheet.admits(Size::new(512, 512)), Ok(()));
        assert_eq!(Kind::Sheet.admits(Size::new(513, 512)), Err(SizeError::SheetTooBig));
        assert_eq!(Kind::Walls.admits(Size::new(5000, 5000)), Ok(()));
        assert_eq!(Kind::Grid.admits(Size::new(25_000_001, 1)), Err(SizeError::TooManySquares));
        assert_eq!(Kind::Walls.admits(Size::new(0, 4)), Err(SizeError::Empty));
        let huge = Size::new(usize::MAX, usize::MAX);
        assert_eq!(Kind::Sheet.admits(huge), Err(SizeError::SheetTooBig));
    }
}
