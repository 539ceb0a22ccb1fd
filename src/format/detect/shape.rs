//! Finding a grid in any alphabet, by the block of lines that are alike.

use super::classify::{self, is_gap};
use super::digit_walls::{draws_with, wall_digit};
use super::{SAMPLE, places};
use crate::format::cells::{CharCounts, Row, Split};
use crate::format::text::fields::{SizeLine, numbers};
use crate::format::text::lines::{Line, Lines, head};
use crate::format::{CharSet, ReadOptions};

/// The sample ends after this many bytes, once it has a few lines.
const SAMPLE_BYTES: usize = 1 << 17;

/// What the rows of a grid have in common.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The two commonest characters, and those that the user names.
    pub(crate) symbols: CharSet,
    /// Whether the user has named some, so that any other may be floor.
    has_legend: bool,
    /// Whether one digit is drawn with spaces for floor, so that `1   1` is a row.
    pub(crate) has_digit_walls: bool,
    pub(crate) split: Split,
    /// The number of cells in a typical row.
    pub(crate) width: usize,
}

/// The first lines of a text that have content.
pub(crate) fn sample(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut bytes) = (0, 0);
    let has_room = |line: &Line<'_>| {
        (lines, bytes) = (lines + 1, bytes + line.text.len());
        bytes <= SAMPLE_BYTES || lines <= 8
    };
    Lines::new(text).filter(classify::has_content).take(SAMPLE).take_while(has_room).collect()
}

impl Shape {
    /// The shape of the grid among `lines`, and the number of its first line.
    pub(crate) fn find(lines: &[Line<'_>], options: &ReadOptions) -> Option<(Self, usize)> {
        let shape = Self::of_digit_walls(lines, options)
            .or_else(|| Self::of_largest_block(lines, options))?;
        let mut rows: Vec<_> = (0..lines.len()).filter(|&at| shape.is_row(lines[at])).collect();
        // Above walls of `1`, the line `11 11` may be the size.
        let is_size =
            |line: SizeLine<'_>| [line.size.rows, line.size.cols].contains(&(rows.len() - 1));
        if shape.has_digit_walls
            && rows.len() > 2
            && SizeLine::parse(lines[rows[0]]).is_some_and(is_size)
        {
            rows.remove(0);
        }
        let (first, last) = (*rows.first()?, *rows.last()?);
        let is_grid = match rows.len() {
            _ if options.has_legend() || options.format.is_some() => true,
            1 => lines.len() <= 2 && shape.width > 2 && shape.begins_with_row(lines[first]),
            count => 2 * count > last + 1 - first,
        };
        is_grid.then_some((shape, lines[first].number))
    }

    fn of_digit_walls(lines: &[Line<'_>], options: &ReadOptions) -> Option<Self> {
        let digit = wall_digit(lines.iter().copied(), options)?;
        let rows = lines.iter().filter(|line| draws_with(digit, head(line.text), options));
        let rows: Vec<_> = rows.map(|&line| Row::of_line(line, Split::PACKED)).collect();
        let is_floor = |row: &Row<'_>| {
            (row.text().contains(' ') || row.width() != rows[0].width())
                && !row.text().contains([',', ';', '\t'])
        };
        // Rows with the same number of single digits are those of a matrix.
        let is_matrix = |row: &Row<'_>| {
            !row.text().contains(&format!("{digit}{digit}"))
                && row.count_fields() == rows[0].count_fields()
        };
        (rows.iter().any(is_floor) && !rows.iter().all(is_matrix)).then(|| Self {
            symbols: [digit]
                .into_iter()
                .chain(options.start_char)
                .chain(options.end_char)
                .collect(),
            has_legend: options.has_legend(),
            has_digit_walls: true,
            split: Split::PACKED,
            width: rows.iter().map(Row::width).max().unwrap_or(0),
        })
    }

    fn of_largest_block(lines: &[Line<'_>], options: &ReadOptions) -> Option<Self> {
        let form = |line: Line<'_>| {
            let row = Row::of_line(line, Split::PACKED);
            let is_place =
                numbers(line.text).is_some_and(|it| it.len() == 2 && it[0].max(it[1]) > 1);
            let has_wall = head(line.text).contains(|c| options.wall_chars.contains(c));
            match row.count_fields() {
                _ if is_place || places::is_line_of_places(line.text) => None,
                Some(count) => Some((Split::Fields, count)),
                None => (has_wall || !classify::is_prose(line.text))
                    .then(|| (Split::PACKED, row.width())),
            }
        };
        let formed: Vec<_> = lines.iter().map(|&line| (line, form(line))).collect();
        let blocks =
            formed.chunk_by(|a, b| a.1 == b.1).filter_map(|block| Some((block, block[0].1?)));
        let (block, (split, width)) =
            blocks.max_by_key(|(block, (_, width))| (block.len() > 1, block.len() * width))?;

        let counts = CharCounts::of(block.iter().map(|&(line, _)| Row::of_line(line, split)));
        let common =
            counts.ranked().into_iter().filter(|&(c, count)| count > 1 || c.is_ascii_digit());
        let common: Vec<_> = common.take(2).map(|(c, _)| c).collect();
        let symbols = common
            .iter()
            .copied()
            .chain(options.start_char)
            .chain(options.end_char)
            .chain(options.wall_chars.iter())
            .collect();
        let has_legend = options.has_legend();
        // Between the walls of `X X X`, the spaces are the floor and no separators.
        let line = block[0].0;
        let spaces_are_floor = common.len() < 2
            && !common.iter().any(char::is_ascii_digit)
            && line.trimmed().matches([',', ';', '\t']).count() + 1 < width;
        let (split, width) = match split {
            Split::Fields if spaces_are_floor => (Split::PACKED, line.trimmed().chars().count()),
            _ => (split, width),
        };
        Some(Self { symbols, has_legend, has_digit_walls: false, split, width })
    }

    /// Whether the line is a row, whole or damaged.
    pub(crate) fn is_row(&self, line: Line<'_>) -> bool {
        let has_width = || Row::of_line(line, self.split).width() == self.width;
        if numbers(line.text).is_some_and(|numbers| self.could_be_header(&numbers, line))
            || places::is_line_of_places(line.text)
        {
            let could_be_row = self.has_digit_walls || self.split == Split::Fields && has_width();
            return could_be_row && !self.has_other_digit(line);
        }
        let start = Line { text: head(line.text), ..line };
        let (mut symbols, mut marks, mut others) = (0_usize, 0_usize, 0);
        Row::of_line(start, self.split).for_each_cell(|c| match c {
            _ if self.symbols.contains(c) => symbols += 1,
            _ if classify::is_end_mark(c) => marks += 1,
            _ => others += usize::from(!is_gap(c)),
        });
        others += marks.saturating_sub(2);
        others == 0 && symbols + marks > 0
            || symbols > others
                && (self.split == Split::Fields && symbols > 2 || !self.has_word(start.text))
            || match self.split {
                Split::Fields => Row::of_line(line, self.split).count_fields() == Some(self.width),
                _ => symbols > 0 && !self.is_prose(start.text) && has_width(),
            }
    }

    /// Whether the line is a whole row with more after it, such as a note.
    pub(crate) fn begins_with_row(&self, line: Line<'_>) -> bool {
        let mut cells = 0;
        Row::of_line(line, self.split).find_cell(|c| {
            let is_cell = self.symbols.contains(c) || classify::is_end_mark(c) || c == ' ';
            cells += usize::from(is_cell);
            !is_cell
        });
        cells >= self.width.max(3)
    }

    /// Whether a line of numbers is more likely a size or a place than a row that has lost cells.
    fn could_be_header(&self, numbers: &[usize], line: Line<'_>) -> bool {
        let digits = line.trimmed().len();

        match (numbers, self.split) {
            ([_], Split::Stride(_)) => {
                digits != self.width
                    && digits <= 4
                    && (self.has_other_digit(line) || digits + 2 <= self.width)
            }
            ([_] | [_, _], _) => true,
            _ => {
                (numbers.len() != self.width || self.split != Split::Fields)
                    && numbers.iter().any(|&number| number > 1)
                    && numbers.len() <= 6
            }
        }
    }

    fn is_prose(&self, text: &str) -> bool {
        classify::is_prose(text) && (!self.has_legend || text.trim_ascii().contains(' '))
    }

    fn has_other_digit(&self, line: Line<'_>) -> bool {
        line.text.contains(|c: char| c.is_ascii_digit() && !self.symbols.contains(c))
    }

    /// Whether three letters in a row are none of the symbols.
    fn has_word(&self, text: &str) -> bool {
        let mut words = text.split(|c: char| !c.is_alphabetic() || self.symbols.contains(c));
        words.any(|word| word.chars().count() > 2)
    }
}
