//! The fast path for a square's line that is written in the usual way, such as `12 7 NE`.
//!
//! It works in a window of fixed length, so that no step needs a check of bounds.

use super::square::{Square, letter_bit};
use crate::format::text::lines::after_line_end;
use crate::maze::Pos;

/// Room for two numbers, their separators, four letters and a line end.
const WINDOW: usize = 32;
/// Eight digits, which hold any row or column and cannot overflow, and the byte after them.
const LONGEST_FIELD: usize = 9;

/// Why the fast path did not take a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScanError {
    /// It is certain to be skipped.
    IllFormed,
    /// It is for [`parse`](super::square::parse) to judge.
    Unusual,
}

/// The square of the first line of `bytes`, and the lines after it.
#[inline(always)]
pub(super) fn square(bytes: &[u8]) -> Result<(Square, &[u8]), ScanError> {
    let window = bytes.first_chunk::<WINDOW>().ok_or(ScanError::Unusual)?;
    let (row, end) = number(window, 0)?;
    if !is_gap(window[end]) {
        return Err(error_for(window[end]));
    }
    let (col, mut end) = number(window, end + 1)?;
    let mut sides = 0;
    if is_gap(window[end]) {
        end += 1;
        // How many letters a line has cannot be foreseen, so this does not branch on it.
        let mut unbroken = 1;
        for &byte in &window[end..end + 4] {
            let bit = letter_bit(byte);
            unbroken &= u8::from(bit != 0);
            sides |= bit * unbroken;
            end += usize::from(unbroken);
        }
    }
    let rest = match window[end] {
        b'\n' => &bytes[end + 1..],
        byte => after_line_end(&bytes[end..]).ok_or_else(|| error_for(byte))?,
    };
    Ok((Square { pos: Pos::new(row, col), sides }, rest))
}

/// The number that begins at `start`, and where it ends.
#[inline(always)]
fn number(window: &[u8; WINDOW], start: usize) -> Result<(usize, usize), ScanError> {
    let mut value = 0;
    for length in 0..LONGEST_FIELD {
        match window[start + length] {
            digit @ b'0'..=b'9' => value = value * 10 + usize::from(digit - b'0'),
            byte if length == 0 => return Err(error_for(byte)),
            _ => return Ok((value, start + length)),
        }
    }
    Err(ScanError::Unusual)
}

#[inline(always)]
fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

/// Some bytes have no place anywhere in a square's line, and begin no comment.
fn error_for(byte: u8) -> ScanError {
    let is_foreign =
        matches!(byte, b'-' | b'.') || byte.is_ascii_alphabetic() && letter_bit(byte) == 0;
    if is_foreign { ScanError::IllFormed } else { ScanError::Unusual }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::format::readers::wall_list::square::parse;
    use crate::format::text::lines::Lines;
    use crate::testing::seeded;

    #[test]
    fn the_usual_lines_take_the_fast_path() {
        for line in ["0 0\n", "0 0 \n", "24999999 0 nesw\r\n", "12,7,NE\r"] {
            assert!(square(format!("{line}{:WINDOW$}", "").as_bytes()).is_ok(), "{line:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn the_fast_path_agrees_with_the_careful_one(
            line in "[0-9]{0,10}[ \t,;x.]{1,2}[0-9]{0,3}[ \t,]?[NSEWnsw x1]{0,5}(\n|\r\n|\r)",
        ) {
            let text = format!("{line}{:N<WINDOW$}", "");
            let mut lines = Lines::new(&text);
            let careful = parse(lines.next().unwrap().text);
            match square(text.as_bytes()) {
                Ok((fast, rest)) => prop_assert_eq!((Some(fast), rest), (careful, lines.rest().as_bytes())),
                Err(ScanError::IllFormed) => prop_assert_eq!(careful, None),
                Err(ScanError::Unusual) => {}
            }
        }
    }
}
