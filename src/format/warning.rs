//! What a reader skipped or assumed.

use std::fmt::{self, Display};

use super::Setting;
use super::error::safe;

const MOST_KEPT: usize = 100;

/// Something that [`read`](crate::read) skipped or assumed. It is safe to print.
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
    /// The settings that would have made the assumption needless.
    settings: &'static [Setting],
    /// The value that the setting more likely needs than the one that was assumed.
    likely: Option<char>,
}

impl Warning {
    /// The line that it is about, counted from 1, or 0 if it is about no line, as in an image.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What was done and why, without the line's number.
    pub fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn settings(&self) -> &'static [Setting] {
        self.settings
    }

    pub(crate) fn likely(&self) -> Option<char> {
        self.likely
    }

    pub(crate) fn append(&mut self, hint: &str) {
        self.message.push_str(hint);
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
        self.push_assumption(line, message, &[]);
    }

    /// Adds a warning about a choice that `settings` would have made.
    pub(super) fn push_assumption(
        &mut self,
        line: usize,
        message: impl Display,
        settings: &'static [Setting],
    ) {
        if self.kept.len() < MOST_KEPT {
            self.kept.push(Warning { line, message: safe(message), settings, likely: None });
            return;
        }
        if self.left_out == 0 {
            self.first_left_out = line;
        }
        self.left_out += 1;
    }

    /// Adds a warning that the wall is more `likely` another character than the one assumed.
    pub(super) fn push_likely_wall(&mut self, line: usize, message: impl Display, likely: char) {
        let index = self.kept.len();
        self.push_assumption(line, message, &[Setting::WallChars]);
        if let Some(warning) = self.kept.get_mut(index) {
            warning.likely = Some(likely);
        }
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
            let more = crate::words::count(self.left_out, "more warning");
            let message = format!("{more} from here on left out");
            self.kept.push(Warning {
                line: self.first_left_out,
                message,
                settings: &[],
                likely: None,
            });
        }
        self.kept
    }
}
