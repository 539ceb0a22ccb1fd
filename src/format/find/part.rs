//! Rows that belong together: a maze, or one side of a sheet.

use crate::format::grid::{END_LETTERS, START_LETTERS, is_mark_letter, is_plain_cell};
use crate::format::options::ReadOptions;
use crate::format::split::Syntax;
use crate::format::text::lines::{head, is_blank};
use crate::maze::Side;

pub(super) struct Part<'a> {
    /// As slices of the file. Among lines, the blank ones in and next to the part are included.
    pub(super) rows: Vec<&'a str>,
    pub(super) syntax: Syntax,
    /// The slice of the file that it takes up.
    pub(super) span: &'a str,
    pub(super) label: Option<Side>,
    /// Whether a title or the like stands between this part and the one before.
    pub(super) follows_text: bool,
    /// Whether it stands in JSON or source code, of which the rest gives no warning.
    pub(super) is_in_code: bool,
}

impl<'a> Part<'a> {
    pub(super) fn filled_rows(&self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.rows.iter().copied().filter(|row| self.syntax != Syntax::Lines || !is_blank(row))
    }

    /// Where an error about the whole part points.
    pub(super) fn start(&self) -> &'a str {
        self.filled_rows().next().unwrap_or(self.span).trim_ascii()
    }

    /// Whether it has the mark of a start, and that of an end.
    pub(super) fn marks(&self, options: &ReadOptions) -> [bool; 2] {
        [(options.start_char, START_LETTERS), (options.end_char, END_LETTERS)].map(
            |(given, letters)| {
                let marks: Vec<_> = given.map_or(letters.chars().collect(), |mark| vec![mark]);
                marks.into_iter().any(|mark| self.rows.iter().any(|row| row.contains(mark)))
            },
        )
    }

    /// Whether most of it is the dots, walls, terrain and marks that a sheet is written in.
    pub(super) fn is_like_a_side(&self, options: &ReadOptions) -> bool {
        let chars = self.filled_rows().take(64).flat_map(|row| head(row).chars());
        let cells = chars.filter(|&c| !c.is_ascii_whitespace() && !",;\"'".contains(c));
        let is_cost = |c: char| options.terrain.takes_numbers && c.is_ascii_digit();
        let plain = cells.clone().filter(|&c| {
            is_plain_cell(c) || is_cost(c) || is_mark_letter(c) || options.names_char(c)
        });
        let has_dots = cells.clone().any(|c| c == '.');
        let has_spaces =
            self.filled_rows().take(64).any(|row| head(row).trim_ascii().contains(' '));
        2 * plain.count() >= cells.count()
            && (has_dots || !has_spaces || self.syntax == Syntax::Lists)
    }
}
