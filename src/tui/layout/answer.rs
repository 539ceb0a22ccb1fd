//! The row in which a learner answers. Its buttons let a mouse do what the keys do.

use ratatui::layout::Rect;

use super::{cut_bottom, cut_left, cut_right};

const BUTTON_WIDTH: u16 = 22;
const DIGIT_WIDTH: u16 = 3;
const ERASE_WIDTH: u16 = 5;

/// The answer itself needs this much, so a narrower row has no digits to click.
const LEAST_FIELD_WIDTH: u16 = 21;

#[derive(Clone, Copy, Debug)]
pub(crate) struct AnswerRow {
    pub(crate) whole: Rect,
    /// Where a number shows as it is typed.
    pub(crate) field: Rect,
    /// The digits from 0 to 9, and then the button that erases one.
    pad: Rect,
    /// What the key that confirms does now.
    pub(crate) button: Rect,
}

impl AnswerRow {
    /// The last row of the `prose`.
    pub(crate) fn of(prose: Rect) -> Self {
        let whole = cut_bottom(prose, 1).1;
        let (rest, button) = cut_right(whole, BUTTON_WIDTH.min(whole.width / 2));
        let width = 10 * DIGIT_WIDTH + ERASE_WIDTH;
        let (field, pad) =
            cut_right(rest, if rest.width >= LEAST_FIELD_WIDTH + width { width } else { 0 });
        Self { whole, field, pad, button }
    }

    pub(crate) fn digits(self) -> impl Iterator<Item = (char, Rect)> {
        let place =
            move |index: u16| cut_left(cut_left(self.pad, index * DIGIT_WIDTH).1, DIGIT_WIDTH).0;
        ('0'..='9').zip((0..).map(place))
    }

    pub(crate) fn erase(self) -> Rect {
        cut_right(self.pad, ERASE_WIDTH).1
    }
}
