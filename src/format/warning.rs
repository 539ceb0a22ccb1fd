//! The text that a reader skipped.

use std::fmt::{self, Display};

use super::error::safe;
use crate::words::count;

const MOST_KEPT: usize = 100;

/// Text that [`read`](crate::read) skipped. It is safe to print.
///
/// ```
/// let reading = mazetui::read(b"2 2\n0 0 E\n7 0 S")?;
/// let warning = &reading.warnings()[0];
/// assert_eq!(warning.to_string(), "line 3: skipped: row 7 is out of range (0 to 1)");
/// # Ok::<(), mazetui::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    line: usize,
    message: String,
}

impl Warning {
    /// The line that it is about, counted from 1, or 0 if it is about no line.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was done and why, without the line's number.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        f.write_str(&self.message)
    }
}

/// Keeps the first warnings and only counts the rest, so a bad line costs no more than a good one.
#[derive(Debug, Default)]
pub(super) struct Warnings {
    kept: Vec<Warning>,
    left_out: usize,
    first_left_out: usize,
}

impl Warnings {
    pub(super) fn push(&mut self, line: usize, message: impl Display) {
        if self.kept.len() < MOST_KEPT {
            self.kept.push(Warning { line, message: safe(message) });
            return;
        }
        if self.left_out == 0 {
            self.first_left_out = line;
        }
        self.left_out += 1;
    }

    /// Whether further warnings are only counted, so that [`Warnings::count_more`] will do.
    pub(super) fn is_counting(&self) -> bool {
        self.left_out > 0
    }

    pub(super) fn count_more(&mut self, warnings: usize) {
        self.left_out += warnings;
    }

    pub(super) fn into_vec(mut self) -> Vec<Warning> {
        self.kept.sort_by_key(Warning::line);
        if self.left_out > 0 {
            let message = format!("{} from here on left out", count(self.left_out, "more warning"));
            self.kept.push(Warning { line: self.first_left_out, message });
        }
        self.kept
    }
}
