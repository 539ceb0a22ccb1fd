//! Sizes as people type them.

use std::num::IntErrorKind;

use crate::maze::Size;

/// A text is not `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is ROWSxCOLS, such as 12x16")]
pub(crate) struct ParseSizeError;

/// Reads `ROWSxCOLS`. The limits differ with the kind of maze, so they are not checked here.
pub(crate) fn parse_size(text: &str) -> Result<Size, ParseSizeError> {
    let length = |text: &str| match text.trim().parse::<usize>() {
        Ok(length) => Ok(length),
        // Well formed: it should get the message that states the limit.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        Err(_) => Err(ParseSizeError),
    };
    let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
    Ok(Size::new(length(rows)?, length(cols)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_come_first_and_any_cross_will_do() {
        for text in ["12x16", "12X16", "12×16", " 12 x 16 "] {
            assert_eq!(parse_size(text), Ok(Size::new(12, 16)));
        }
        assert_eq!(parse_size("1x99999999999999999999999"), Ok(Size::new(1, usize::MAX)));
        for text in ["", "12", "x16", "12x", "-1x4", "1.5x4", "2x3x4"] {
            assert_eq!(parse_size(text), Err(ParseSizeError), "{text}");
        }
    }
}
