//! Places that the text around a maze states, such as `start = (0, 1)`.

use std::ops::Range;

use crate::format::text::fields::numbers;

/// The offset of a word for an end that two numbers follow closely.
pub(crate) fn find_named_end(text: &str) -> Option<usize> {
    const WORDS: [&str; 12] = [
        "start", "begin", "source", "src", "entr", "end", "exit", "goal", "finish", "target",
        "dest", "dst",
    ];
    let mut offset = 0;
    text.split_inclusive(|c: char| !c.is_ascii_alphabetic()).find_map(|word| {
        let start = offset;
        offset += word.len();
        WORDS
            .iter()
            .find(|name| word.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name)))?;
        let after = &text.as_bytes()[start..text.len().min(start + 64)];
        let numbers = after.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
        (numbers.count() > 1).then_some(start)
    })
}

/// The pairs of numbers that could be places, each with its offset.
pub(crate) fn find_pairs(text: &str) -> impl Iterator<Item = (usize, [usize; 2])> {
    // In a program `(0, 1)` is more likely a direction, and a judge's input ends in `0 0`.
    let least = if text.contains(['[', '{']) { 2 } else { usize::from(numbers(text).is_some()) };
    let mut spans = whole_numbers(text).peekable();
    let runs = std::iter::from_fn(move || {
        let first = spans.next()?;
        let (mut second, mut end, mut length) = (0..0, first.end, 1);
        while let Some(next) = spans.next_if(|next| joins(&text[end..next.start])) {
            (end, length) = (next.end, length + 1);
            if length == 2 {
                second = next;
            }
        }
        Some((first, second, length))
    });
    runs.filter(|&(_, _, length)| length == 2 || length == 4)
        .filter_map(|(first, second, _)| {
            Some((first.start, [text[first].parse().ok()?, text[second].parse().ok()?]))
        })
        .filter(move |&(_, [a, b])| usize::max(a, b) >= least)
}

/// Whether the line states places rather than cells, as `S: (3, 3)`, `E 1 7` and `0,0 2,1` do.
pub(crate) fn is_line_of_places(text: &str) -> bool {
    let text = text.trim_ascii();
    let is_labelled = || {
        let label = text.trim_end_matches(|c: char| c.is_ascii_digit() || " ,()".contains(c));
        label.starts_with(char::is_alphabetic)
            && label.chars().all(|c| c.is_alphabetic() || " :=".contains(c))
            && whole_numbers(text).count() == 2
    };
    let is_two_pairs = || {
        let is_pair = |word| numbers(word).is_some_and(|numbers| numbers.len() == 2);
        text.split_once(' ')
            .is_some_and(|(a, b)| is_pair(a) && is_pair(b) && b.contains(',') && !a.ends_with(','))
    };
    text.len() < 80 && (is_labelled() || is_two_pairs())
}

/// The runs of digits that are no part of a word, a fraction or a negative number.
fn whole_numbers(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let runs = std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some(start..end)
    });
    runs.filter(|run| {
        !text[..run.start].ends_with(|c: char| c.is_alphabetic() || "-._".contains(c))
    })
}

/// Whether two numbers with this between them belong together, as in `3, 4` or `x=3 y=4`.
fn joins(gap: &str) -> bool {
    let gap = gap.trim_matches(|c: char| c == ',' || c.is_ascii_whitespace());
    let key = gap.trim_end_matches([':', '=', ' ']).trim_matches(['"', '\'']);
    gap.is_empty() || ["y", "c", "col", "column"].iter().any(|name| key.eq_ignore_ascii_case(name))
}
