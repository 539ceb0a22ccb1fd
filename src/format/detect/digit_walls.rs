//! Telling rows such as `1   1`, with a digit for the wall, from lines of numbers.

use super::SAMPLE;
use super::classify::{self, is_gap};
use crate::format::ReadOptions;
use crate::format::text::lines::{Line, head};

/// The digit, if most of the lines draw with one and the same and have nothing else but two marks.
pub(crate) fn wall_digit<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    options: &ReadOptions,
) -> Option<char> {
    let lines = lines.take(SAMPLE);
    let heads = || lines.clone().map(|line| head(line.text));
    let is_wall = |&digit: &char| digit != '0' || options.wall_chars.contains('0');
    ('0'..='9').filter(is_wall).find(|&digit| {
        let rows = || heads().filter(|text| draws_with(digit, text, options));
        let marks = || rows().flat_map(str::chars).filter(|&c| c != digit && !is_gap(c)).count();
        // The lines of a wall list have two numbers each.
        2 * rows().count() > heads().count().max(2)
            && rows().any(|text| text.matches(digit).count() != 2)
            && marks() <= 2
    })
}

/// Whether the text has `digit`, and nothing else but gaps and marks.
pub(super) fn draws_with(digit: char, text: &str, options: &ReadOptions) -> bool {
    let is_mark =
        |c| classify::is_end_mark(c) || [options.start_char, options.end_char].contains(&Some(c));
    text.contains(digit) && text.chars().all(|c| c == digit || is_gap(c) || is_mark(c))
}
