//! A number that the learner is typing.

use crate::tui::keys::Action;
use crate::tui::modes::{Input, ModeEvent};

/// Any number of so many digits fits in a `u64`, and no cost has more.
const MOST_DIGITS: usize = 15;

pub(super) const NOTHING_TYPED: &str = "Type a number first.";

#[derive(Debug, Default)]
pub(super) struct Number(String);

impl Number {
    /// Types or erases a digit, and says whether `event` was one of those.
    pub(super) fn take(&mut self, event: ModeEvent<'_>) -> bool {
        match event {
            ModeEvent::Digit(digit) if self.0.len() < MOST_DIGITS => self.0.push(digit),
            ModeEvent::Key(Action::Undo, _) => _ = self.0.pop(),
            _ => return false,
        }
        true
    }

    /// The number, if a digit has been typed. The field is then empty again.
    pub(super) fn submit(&mut self) -> Option<u64> {
        std::mem::take(&mut self.0).parse().ok()
    }

    pub(super) fn input(&self) -> Input {
        Input::Number(self.0.clone())
    }
}
