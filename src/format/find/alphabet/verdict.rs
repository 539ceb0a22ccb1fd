//! Telling a row from a title, a note or a line of numbers.

use super::{Alphabet, Shape, beginning, few_numbers, is_gap, is_heading};
use crate::format::grid::is_mark_letter;
use crate::format::text::decode::UNDECODED;
use crate::format::text::fields::{fields, is_cell, number};
use crate::format::text::lines::{has_words, head};

/// What a line with content is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format::find) enum Verdict {
    Row,
    /// A damaged row if it touches the maze, since a row must never be skipped as a title.
    RowIfAdjacent,
    Text,
    /// A size, a count or a place.
    Numbers,
}

impl Alphabet {
    fn is_known(&self, c: char) -> bool {
        self.is_ink(c) || is_gap(c) || is_mark_letter(c)
    }

    pub(in crate::format::find) fn is_as_wide_as_a_row(&self, line: &str) -> bool {
        Shape::of(line).chars == self.shape.chars
    }

    pub(in crate::format::find) fn is_wider_than_a_row(&self, line: &str) -> bool {
        Shape::of(line).chars > self.shape.chars
    }

    /// Judges a line. The last line with content before it was `previous`.
    pub(in crate::format::find) fn judge(&self, line: &str, previous: Option<Verdict>) -> Verdict {
        if self.is_plainly_a_row(head(line).as_bytes())
            || self.plain_rows.is_some_and(|rows| rows.include(line))
        {
            return Verdict::Row;
        }
        let text = beginning(line);
        let text = text.trim_ascii_end();
        if let Some(verdict) = self.judge_numbers(text, previous) {
            return verdict;
        }
        let ink = text.chars().filter(|&c| self.is_ink(c)).count();
        let foreign = text.chars().filter(|&c| !self.is_known(c)).count();
        if foreign == 0 && ink > 0 {
            return Verdict::Row;
        }

        let shape = Shape::of(text);
        let is_wordy = has_words(text)
            || ink == 0
                && shape.fields > 1
                && text.matches(char::is_alphabetic).count() > shape.fields;
        // A spreadsheet gives a title as many delimiters as a row.
        let begins_with_cell = fields(text).next().is_some_and(is_cell);
        let is_in_table =
            self.delimiters.is_some_and(|(c, count)| text.matches(c).count() == count);
        let is_heading = is_in_table && shape.fields > 1 && shape.fields + 1 >= self.shape.fields;
        let is_title = text.starts_with(char::is_alphabetic) || text.starts_with("# ");
        let known_fields =
            fields(text).filter(|field| field.chars().all(|c| self.is_known(c))).count();
        if !is_wordy && (foreign == 0 || ink > foreign) || is_in_table && begins_with_cell {
            Verdict::Row
        } else if shape.chars == self.shape.chars && !(is_wordy && is_title)
            || is_heading
            || !is_wordy && text.contains(UNDECODED)
            || shape.fields == self.shape.fields && 2 * known_fields > shape.fields.max(2)
            || self.is_a_row(text.split(|c| !self.is_known(c)).next())
            || self.is_a_row(text.rsplit(|c| !self.is_known(c)).next())
        {
            Verdict::RowIfAdjacent
        } else {
            Verdict::Text
        }
    }

    /// The short way for the usual rows, which matters to a maze that is tall and narrow.
    fn is_plainly_a_row(&self, text: &[u8]) -> bool {
        if self.is_numeric {
            let is_alike = |(a, b): (&u8, u8)| (*a == b) | (a | 1 == b'1') & (b | 1 == b'1');
            return text.len() == self.usual.len()
                && text.iter().zip(self.usual.bytes()).all(is_alike);
        }
        text.iter().all(|&byte| self.plain_bytes[usize::from(byte)])
    }

    /// Whether the part of a line that stands before a remark, or after one, is a whole row.
    fn is_a_row(&self, part: Option<&str>) -> bool {
        let (part, usual) = (part.unwrap_or(""), self.shape);
        let (shape, ink) = (Shape::of(part), part.matches(|c| self.is_ink(c)).count());
        let is_packed_row = |field: &str| field.chars().count() >= usual.chars;
        let is_long = if usual.fields > 1 {
            shape.fields >= usual.fields && shape.chars >= usual.chars
        } else {
            fields(part).any(is_packed_row)
        };
        is_long && ink >= 2 && 4 * ink >= shape.chars
    }

    /// Judges a line of a few numbers, which may have a label as in `S 3 3`.
    fn judge_numbers(&self, text: &str, previous: Option<Verdict>) -> Option<Verdict> {
        let unlabelled =
            text.strip_prefix(is_mark_letter).filter(|rest| self.is_numeric && is_heading(rest));
        let values = few_numbers(unlabelled.unwrap_or(text))?;
        if self.only_digit.is_some_and(|digit| {
            self.is_ink(digit)
                && unlabelled.unwrap_or(text).chars().all(|c| c == digit || is_gap(c))
        }) {
            return None;
        }
        let (shape, usual) = (Shape::of(text), self.shape);
        let is_binary = values.iter().all(|&value| value <= 1);
        let is_after_row = previous == Some(Verdict::Row);
        let is_row = match values.len() {
            // A row of costs that is too short or too long must not be skipped as a note.
            count
                if self.options.terrain.takes_numbers
                    && (is_after_row || count > 2 && usual.fields > 1) =>
            {
                true
            }
            2 if self.options.terrain.takes_numbers && usual.fields == 2 => true,
            1 if is_after_row && self.plain_rows.is_some_and(|rows| rows.has_terrain) => true,
            _ if self.is_numeric
                && usual.fields > 1
                && shape.fields == usual.fields
                && self.only_digit.is_none() =>
            {
                true
            }
            1 if self.delimiters.is_some_and(|(c, _)| text.contains(c)) => true,
            1 if usual.fields == 1 && shape.chars == usual.chars => {
                self.is_numeric || shape.chars != 2
            }
            1 => {
                let is_bits = number(text).is_some()
                    && text.bytes().all(|byte| byte <= b'1')
                    && shape.chars > 1;
                self.is_numeric
                    && (shape.chars > 4
                        || is_bits
                            && (is_after_row
                                || text.starts_with('0')
                                || shape.chars + 1 >= usual.chars))
            }
            // A short row of 0 and 1 is damaged, unless it is a place.
            2 => {
                self.is_numeric
                    && is_binary
                    && unlabelled.is_none()
                    && usual.fields == 3
                    && previous != Some(Verdict::Numbers)
            }
            _ => self.is_numeric && is_binary && usual.fields > 1 || shape == usual,
        };
        (!is_row).then_some(Verdict::Numbers)
    }
}
