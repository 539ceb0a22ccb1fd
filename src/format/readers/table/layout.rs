//! Finding a table in a text: its delimiter, its first row and its heading.

use crate::format::cells::{
    CharCounts, LONG_FIELD, Row, Split, counts_up, is_usual_floor, table_cell, table_fields,
};
use crate::format::detect::classify::is_end_mark;
use crate::format::readers::{Input, wall_list};
use crate::format::text::fields::numbers;
use crate::format::text::lines::{Line, Lines};
use crate::format::{Format, ReadOptions};

/// How the lines of a table are written.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub(super) delimiter: u8,
    /// The first line that has a cell.
    pub(super) first: Line<'a>,
    /// The line that numbers the columns, and how many it numbers.
    pub(super) heading: Option<(Line<'a>, usize)>,
    /// Whether floor is written as an empty field, since it has no character.
    pub(super) has_empty_floor: bool,
    /// Whether the cells are digits, so that a line of numbers may be a row.
    has_digit_cells: bool,
}

impl<'a> Layout<'a> {
    /// The layout, if the text is a table that is more than cells with a separator between them.
    pub(super) fn find(input: &Input<'a>, options: &ReadOptions) -> Option<Self> {
        let is_named = |c| {
            options.wall_chars.contains(c)
                || [options.start_char, options.end_char].contains(&Some(c))
        };
        let is_wanted = options.format.is_none_or(|format| format == Format::Grid);
        let mut delimiters = b",;\t|".iter().filter(|&&byte| is_wanted && !is_named(byte.into()));
        delimiters.find_map(|&delimiter| Self::with(delimiter, input, options))
    }

    fn with(delimiter: u8, input: &Input<'a>, options: &ReadOptions) -> Option<Self> {
        let sample = input.sample();
        let has_delimiter =
            |line: &Line<'_>| memchr::memchr(delimiter, line.text.as_bytes()).is_some();
        let first = sample.iter().copied().find(has_delimiter)?;
        let mut layout =
            Self { delimiter, first, heading: None, has_empty_floor: false, has_digit_cells: true };
        if layout.is_big_matrix(sample, options) {
            return None;
        }
        let row = |&line: &Line<'a>| all_fields(line, delimiter);
        let mut rows: Vec<_> =
            sample.iter().copied().filter(|&line| layout.is_whole_row(line)).collect();
        let commonest = CharCounts::of(rows.iter().map(row)).ranked().first()?.0;
        layout.heading = rows.first().and_then(|&line| Some((line, layout.count_labels(line)?)));
        layout.has_digit_cells =
            commonest.is_ascii_digit() || commonest == LONG_FIELD || layout.heading.is_some();
        let below = layout.heading.map_or(0, |(line, _)| line.number);
        let is_row = |&line: &Line<'_>| line.number > below && layout.is_row(line);
        rows.retain(is_row);
        layout.first = sample.iter().copied().find(is_row)?;
        let has_two_cells =
            |&line: &Line<'a>| layout.cells(line).filter(|&c| c != ' ').nth(1).is_some();
        if 2 * rows.len() < sample.len() || !rows.iter().any(has_two_cells) {
            return None;
        }

        // Below a heading, the first field may be the row's number.
        let cells = |line| {
            let row = row(line);
            let skipped =
                layout.heading.and(row.text().find(char::from(delimiter))).map_or(0, |at| at + 1);
            Row { span: row.span.start + skipped..row.span.end, ..row }
        };
        let counts = CharCounts::of(rows.iter().map(cells));
        let is_hex = counts.ranked().len() > 3 && counts.all(|c| c == ' ' || c.is_ascii_hexdigit());
        let last = rows.last()?.number;
        let lines =
            Lines::new(input.text).take(last + 1).skip(layout.first.number.saturating_sub(2));
        let empty_rows = lines.filter(|&line| layout.is_empty_row(line));
        let empty =
            counts.exactly(' ') + empty_rows.map(|line| layout.cells(line).count()).sum::<usize>();
        let second = counts.ranked().get(1).map_or(1, |&(_, count)| count);
        layout.has_empty_floor =
            counts.all(|c| !is_floor(c, options)) && empty >= second && !is_hex;
        let is_table = if delimiter == b'|' {
            // Without a wall of their own, the bars are the walls of a drawing.
            !counts.all(|c| c == ' ' || is_usual_floor(c) || is_end_mark(c))
        } else {
            layout.has_empty_floor || layout.heading.is_some()
        };
        let is_wall_list = || {
            sample.iter().any(|&line| wall_list::lists_a_wall(line))
                && !input.has_digit_walls(options)
        };
        (is_table && !is_wall_list()).then_some(layout)
    }

    /// Whether long rows show at once that floor has a character, which saves measuring them.
    fn is_big_matrix(&self, sample: &[Line<'a>], options: &ReadOptions) -> bool {
        const ENOUGH: usize = 16;
        let has_floor = |&line: &Line<'a>| {
            self.cells(line).take(8 * ENOUGH).filter(|&c| is_floor(c, options)).count() >= ENOUGH
        };
        self.delimiter != b'|'
            && sample.iter().any(has_floor)
            && sample.iter().all(|&line| self.count_labels(line).is_none())
    }

    pub(super) fn fields(&self, line: Line<'a>) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let row = all_fields(line, self.delimiter).text();
        table_fields(row, self.delimiter).map(move |span| &row[span])
    }

    pub(super) fn cells(&self, line: Line<'a>) -> impl Iterator<Item = char> + use<'a> {
        self.fields(line).map(table_cell)
    }

    /// All the fields of a line.
    pub(super) fn row(&self, line: Line<'a>) -> Row<'a> {
        all_fields(line, self.delimiter)
    }

    /// How many fields of the line could be cells, and how many are words.
    fn count_cells_and_words(&self, line: Line<'a>) -> (usize, usize) {
        if memchr::memchr(self.delimiter, line.text.as_bytes()).is_none() || line.is_comment() {
            return (0, 1);
        }
        self.fields(line).fold((0, 0), |(cells, words), field| match table_cell(field) {
            ' ' => (cells, words),
            LONG_FIELD if field.trim_ascii().parse::<f32>().is_err() => (cells, words + 1),
            _ => (cells + 1, words),
        })
    }

    fn is_whole_row(&self, line: Line<'a>) -> bool {
        matches!(self.count_cells_and_words(line), (1.., 0))
    }

    pub(super) fn is_empty_row(&self, line: Line<'a>) -> bool {
        self.count_cells_and_words(line) == (0, 0)
    }

    /// Whether the line is a row with a cell in it, whole or damaged, and no size or place.
    pub(super) fn is_row(&self, line: Line<'a>) -> bool {
        let (cells, words) = self.count_cells_and_words(line);
        let leads_with_two = || self.cells(line).take(2).all(|c| c != ' ');
        let is_header = |numbers: Vec<usize>| {
            !self.has_digit_cells
                || self.heading.is_none()
                    && numbers.len() == 2
                    && numbers[0].min(numbers[1]) > 1
                    && leads_with_two()
        };
        cells > words && !numbers(line.text).is_some_and(is_header)
    }

    /// Whether the line is the `|---|---|` below the first of a Markdown table.
    pub(super) fn is_rule(&self, line: Line<'a>) -> bool {
        let is_drawn =
            |field: &str| field.contains('-') && field.trim_matches([' ', ':', '-']).is_empty();
        // With a single dash a field, it could be a row of floor, but for the spaces of the first row.
        let is_no_floor = line.text.contains("--")
            || line.text.contains(':')
            || self.first.text.contains(' ') && !line.trimmed().contains(' ');
        self.delimiter == b'|'
            && line.number == self.first.number + 1
            && is_no_floor
            && self.fields(line).all(is_drawn)
    }

    /// How many columns the line numbers, if it is a heading as pandas writes it.
    fn count_labels(&self, line: Line<'a>) -> Option<usize> {
        let labels = self.fields(line).filter(|field| table_cell(field) != ' ');
        let fewest = if self.cells(line).next() == Some(' ') { 3 } else { 4 };
        counts_up(labels.clone()).then(|| labels.count()).filter(|&count| count >= fewest)
    }
}

fn is_floor(c: char, options: &ReadOptions) -> bool {
    (c == '0' || is_usual_floor(c)) && !options.wall_chars.contains(c)
}

/// A line without the bars that a Markdown table has at either end.
fn all_fields(line: Line<'_>, delimiter: u8) -> Row<'_> {
    let is_barred = delimiter == b'|'
        && line.trimmed().strip_prefix('|').is_some_and(|rest| rest.ends_with('|'));
    let span =
        if is_barred { line.span().start + 1..line.span().end - 1 } else { 0..line.text.len() };
    Row { line, span, split: Split::Table(delimiter) }
}
