//! The characters that most of a text is made of, and the shape of its usual row.

mod verdict;

pub(super) use verdict::Verdict;

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::plain::PlainRows;
use crate::format::grid::{is_floor_char, is_mark_letter, is_plain_cell};
use crate::format::options::ReadOptions;
use crate::format::text::fields::{fields, is_separator, numbers};
use crate::format::text::lines::{Lines, has_content, has_words, head, is_comment};

/// How many lines show what the rows are made of.
const SAMPLE: usize = 256;
/// A size and two places. A line with more numbers than this is a row.
const MOST_NUMBERS: usize = 6;

/// How long a line is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    fields: usize,
    chars: usize,
}

impl Shape {
    fn of(line: &str) -> Self {
        let text = head(line).trim_ascii_end();
        Self { fields: fields(text).count(), chars: text.chars().count() }
    }
}

pub(super) struct Alphabet {
    options: ReadOptions,
    /// The kinds of character that cells are written in.
    ink: Vec<char>,
    /// Whether a byte is a space, or ink that is neither a letter nor a digit.
    plain_bytes: [bool; 256],
    /// The start of a row that has the usual shape, and that shape.
    usual: String,
    shape: Shape,
    /// The delimiter of the usual row of a table, and how often it has it.
    delimiters: Option<(char, usize)>,
    is_numeric: bool,
    plain_rows: Option<PlainRows>,
    /// The digit, if the walls are of one and floor is blank.
    only_digit: Option<char>,
    /// Whether a blank line could be a row of floor.
    pub(super) has_blank_floor: bool,
}

/// All digits are one kind of character, and so are all strokes of a box drawing.
fn kind(c: char) -> char {
    match c {
        '0'..='9' => '0',
        '─'..='╿' => '─',
        _ => c.to_ascii_lowercase(),
    }
}

fn is_gap(c: char) -> bool {
    u8::try_from(c).is_ok_and(is_separator)
}

/// The start of a line, with `true` and `false` as digits.
fn beginning(line: &str) -> Cow<'_, str> {
    let text = head(line);
    let lower = Some(text).filter(|text| has_words(text)).map(str::to_ascii_lowercase);
    match lower.filter(|lower| lower.starts_with("true") || lower.starts_with("false")) {
        // The last word of a long row may be cut.
        Some(lower) => lower
            .replace("true", "1")
            .replace("false", "0")
            .trim_end_matches(char::is_alphabetic)
            .to_owned()
            .into(),
        None => text.into(),
    }
}

/// The numbers of a line that has a few and nothing else, not even an empty cell before one.
fn few_numbers(line: &str) -> Option<Vec<usize>> {
    let filled = line.trim_end_matches(is_gap);
    let has_empty_cell = || filled.split([',', ';']).any(|cell| cell.trim_ascii().is_empty());
    numbers(line).filter(|numbers| numbers.len() <= MOST_NUMBERS && !has_empty_cell())
}

/// Whether the line is a few numbers that no matrix of 0 and 1 would hold.
fn is_heading(line: &str) -> bool {
    few_numbers(line).is_some_and(|numbers| match numbers[..] {
        [value] => {
            line.trim_ascii().len() <= 4
                && (line.contains(|c| matches!(c, '2'..='9')) || matches!(value, 10 | 11))
        }
        _ => numbers.len() == 2 || numbers.iter().any(|&it| it > 1),
    })
}

/// Whether the line is one character over and over, as a line below a title is.
pub(super) fn is_rule(line: &str) -> bool {
    let text = head(line).trim_ascii_end();
    text.chars()
        .next()
        .is_some_and(|first| !first.is_alphanumeric() && text.chars().all(|c| c == first))
}

impl Alphabet {
    pub(super) fn of(text: &str, options: ReadOptions) -> Self {
        let lines = Lines::new(text).map(|line| line.text).filter(|line| has_content(line));
        let all: Vec<_> = lines.take(SAMPLE).map(beginning).collect();
        let plain_rows = PlainRows::of(text).filter(|_| options.wall_chars.is_empty());
        let is_cell = |c| {
            is_mark_letter(c) || options.names_char(c) || options.has_terrain() && is_plain_cell(c)
        };
        let is_spelled = |line: &str| {
            line.contains(|c| options.names_char(c))
                && line.chars().all(|c| is_gap(c) || is_cell(c))
        };
        let wordless =
            all.iter().map(|line| &**line).filter(|line| !has_words(line) || is_spelled(line));
        let is_underline = |line: &str| {
            is_rule(line) && line.trim_ascii().len() >= 3 && line.starts_with(['=', '-', '~', '*'])
        };
        // Several lines with as many numbers are rows, unless there are rows with no numbers.
        let widths = tally(wordless.clone().map(|line| (fields(line).count(), 1)));
        let has_symbols =
            wordless.clone().filter(|line| !line.contains(|c: char| c.is_ascii_digit())).count()
                > 1;
        let is_in_matrix = |width: usize| !has_symbols && width > 2 && widths[&width] > 1;
        let is_row = |line: &&str| {
            !is_underline(line) && (!is_heading(line) || is_in_matrix(fields(line).count()))
        };
        let mut sample: Vec<_> = wordless.clone().filter(is_row).collect();
        if sample.is_empty() {
            sample = wordless.collect();
        }

        let counts = tally(
            sample
                .iter()
                .flat_map(|line| line.chars())
                .filter(|&c| !is_gap(c))
                .map(|c| (kind(c), 1)),
        );
        let total: usize = counts.values().sum();
        let mut ink: Vec<_> = counts
            .iter()
            .filter(|&(&c, &count)| 8 * count >= total && (count > 2 || !is_mark_letter(c)))
            .map(|(&c, _)| c)
            .collect();
        let kinds = ink.iter().filter(|&&c| !is_mark_letter(c)).count();
        let is_numeric = 2 * counts.get(&'0').unwrap_or(&0) >= total.max(1);
        let is_drawn = ink.iter().any(|&c| "+_─|".contains(c))
            || ink.contains(&'-') && counts.contains_key(&'|');
        let is_pacman = counts.contains_key(&'%') || counts.keys().all(|&c| "p.o".contains(c));
        ink.extend(['#', '.'].into_iter().filter(|c| !is_numeric || counts.contains_key(c)));
        ink.extend(options.has_terrain().then_some('0'));
        ink.extend(
            if is_drawn {
                "+-|_o─"
            } else if is_pacman {
                "po%"
            } else {
                ""
            }
            .chars(),
        );

        let is_row = |line: &&&str| line.chars().any(|c| ink.contains(&kind(c)));
        let shapes = tally(
            sample
                .iter()
                .filter(is_row)
                .map(|line| Shape::of(line))
                .map(|shape| (shape, shape.chars)),
        );
        let shape = shapes
            .into_iter()
            .max_by_key(|&(_, weight)| weight)
            .map(|(shape, _)| shape)
            .unwrap_or_default();
        let usual = sample.iter().rfind(|line| Shape::of(line) == shape).copied().unwrap_or("");
        let delimiters = [';', ',']
            .map(|c| (c, usual.matches(c).count()))
            .into_iter()
            .find(|&(_, count)| count >= 2);

        let digits = tally(
            sample
                .iter()
                .flat_map(|line| line.chars())
                .filter(char::is_ascii_digit)
                .map(|c| (c, 1)),
        );
        let is_only = |digit: &char| digits.len() == 1 && *digit != '0';
        let only_digit = digits
            .keys()
            .next()
            .copied()
            .filter(is_only)
            .filter(|_| !options.terrain.takes_numbers);
        let has_floor = counts.keys().any(|&c| is_floor_char(c))
            || kinds > 1
            || options.terrain.takes_numbers
            || plain_rows.is_some_and(|rows| rows.has_terrain)
            || is_numeric && only_digit.is_none();
        let has_gaps = Lines::new(text)
            .take(SAMPLE)
            .map(|line| line.text)
            .any(|line| !is_comment(line) && !has_words(line) && line.contains(is_gap));
        let has_blank_floor =
            is_drawn || is_pacman && counts.contains_key(&'p') || !has_floor && has_gaps;
        let is_plain = |c: char| c == ' ' || c.is_ascii_punctuation() && ink.contains(&c);
        let plain_bytes = std::array::from_fn(|byte| is_plain(char::from(byte as u8)));
        Self {
            options,
            ink,
            plain_bytes,
            usual: usual.to_owned(),
            shape,
            delimiters,
            is_numeric,
            plain_rows,
            only_digit,
            has_blank_floor,
        }
    }

    pub(super) fn is_ink(&self, c: char) -> bool {
        self.ink.contains(&kind(c)) || self.options.names_char(c)
    }
}

fn tally<T: Ord>(items: impl Iterator<Item = (T, usize)>) -> BTreeMap<T, usize> {
    let mut sums = BTreeMap::new();
    items.for_each(|(item, weight)| *sums.entry(item).or_default() += weight);
    sums
}
