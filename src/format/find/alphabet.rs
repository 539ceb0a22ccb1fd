//! Telling a row from a title, by the characters that most of the text is made of.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::plain::PlainRows;
use crate::format::grid::{is_floor_char, is_mark_letter, is_plain_cell};
use crate::format::options::ReadOptions;
use crate::format::text::decode::UNDECODED;
use crate::format::text::fields::{fields, is_cell, is_separator, number, numbers};
use crate::format::text::lines::{Lines, has_content, has_words, head, is_comment};

/// How many lines show what the rows are made of.
const SAMPLE: usize = 256;
/// A size and two places. A line with more numbers than this is a row.
const MOST_NUMBERS: usize = 6;

/// What a line with content is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Row,
    /// A damaged row if it touches the maze, since a row must never be skipped as a title.
    RowIfAdjacent,
    Text,
    /// A size, a count or a place.
    Numbers,
}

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

    fn is_known(&self, c: char) -> bool {
        self.is_ink(c) || is_gap(c) || is_mark_letter(c)
    }

    pub(super) fn is_as_wide_as_a_row(&self, line: &str) -> bool {
        Shape::of(line).chars == self.shape.chars
    }

    pub(super) fn is_wider_than_a_row(&self, line: &str) -> bool {
        Shape::of(line).chars > self.shape.chars
    }

    /// Judges a line. The last line with content before it was `previous`.
    pub(super) fn judge(&self, line: &str, previous: Option<Verdict>) -> Verdict {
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

fn tally<T: Ord>(items: impl Iterator<Item = (T, usize)>) -> BTreeMap<T, usize> {
    let mut sums = BTreeMap::new();
    items.for_each(|(item, weight)| *sums.entry(item).or_default() += weight);
    sums
}
