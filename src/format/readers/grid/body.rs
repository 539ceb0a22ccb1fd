//! The lines from the first row of a maze to its last.

use crate::format::cells::{CharCounts, Legend, Row, Split, Symbol, infer_legend};
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::detect::classify::{self, Distance, Label, is_gap};
use crate::format::detect::places::is_line_of_places;
use crate::format::detect::shape::Shape;
use crate::format::text::fields::is_separator;
use crate::format::text::lines::{Line, Lines};
use crate::format::{Loss, ReadError, ReadOptions};

/// What a line among the rows is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Row,
    Empty,
    Comment,
    Label(Label),
}

impl Role {
    #[inline]
    fn of(line: Line<'_>) -> Self {
        // Every pass over the rows asks this of every line, so the commonest case goes first.
        if line.text.bytes().take(16).all(|byte| matches!(byte, b'.' | b'#'))
            && !line.text.is_empty()
        {
            Self::Row
        } else if line.is_comment() {
            Self::Comment
        } else if classify::is_empty(line.text) {
            Self::Empty
        } else {
            classify::label(line.text).map_or(Self::Row, Self::Label)
        }
    }
}

/// Any text between two rows counts as a row, and so is an error. Only text below the last is
/// skipped.
pub(super) struct Body<'a> {
    lines: Lines<'a>,
    pub(super) first: Line<'a>,
    pub(super) last: Line<'a>,
    /// What the rows were found by, unless it was their `#` and `.`.
    pub(super) shape: Option<Shape>,
    /// The characters of the rows, without the separators at either end.
    pub(super) counts: CharCounts,
    /// The legend that the rows have if they are a grid.
    pub(super) legend: Legend,
}

impl<'a> Body<'a> {
    /// Finds the rows, and checks that they hold nothing but cells and separators.
    pub(super) fn find(
        lines: Lines<'a>,
        shape: Option<Shape>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut candidates = lines.clone().filter(|&line| Role::of(line) == Role::Row);
        let first =
            candidates.next().ok_or_else(|| ReadError::new("there is a label, but no maze"))?;
        let is_row = |&line: &Line<'_>| {
            shape.map_or_else(|| classify::is_row(line.text), |it| it.is_row(line))
        };
        let last = candidates.filter(is_row).last().unwrap_or(first);
        let counts = CharCounts::of(std::iter::empty());
        let mut body = Self { lines, first, last, shape, counts, legend: Legend::GRID };
        body.counts = CharCounts::of(body.rows());
        body.legend = infer_legend(&body.counts, body.rows(), options)?;
        Ok(body)
    }

    /// Whether the cells are fields, with any white space between them.
    pub(super) fn has_fields(&self) -> bool {
        self.shape.is_some_and(|shape| shape.split == Split::Fields)
    }

    /// Whether floor has a character that can be seen. A `+` does not count, as it marks a route.
    pub(super) fn has_visible_floor(&self) -> bool {
        !self.counts.all(|c| is_gap(c) || c == '+' || self.legend.symbol(c) != Some(Symbol::Floor))
    }

    /// Whether some cell is the start or an end.
    pub(super) fn is_marked(&self) -> bool {
        !self.counts.all(|c| !matches!(self.legend.symbol(c), Some(Symbol::Start | Symbol::End)))
    }

    /// Every line down to the last row.
    pub(super) fn lines(&self) -> impl Iterator<Item = (Line<'a>, Role)> + Clone + use<'a> {
        let last = self.last.number;
        self.lines
            .clone()
            .take_while(move |line| line.number <= last)
            .map(|line| (line, Role::of(line)))
    }

    /// The rows, without the separators at either end.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let has_fields = self.has_fields();
        let row = move |(line, _)| {
            if has_fields { Row::of_line(line, Split::Fields) } else { trimmed(line) }
        };
        self.lines().filter(|&(_, role)| role == Role::Row).map(row)
    }

    pub(super) fn first_row(&self) -> Row<'a> {
        trimmed(self.first)
    }

    /// The lines below the last row.
    pub(super) fn below(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let last = self.last.number;
        self.lines.clone().skip_while(move |line| line.number <= last)
    }

    /// Whether the cells are all of `.#SE`, as those of a sheet are.
    pub(super) fn is_plain(&self) -> bool {
        self.counts.all(|c| Legend::SHEET.symbol(c).is_some())
    }

    /// [`Body::is_plain`], but with separators allowed between the cells.
    pub(super) fn is_plain_but_for_gaps(&self) -> bool {
        self.counts.all(|c| is_gap(c) || Legend::SHEET.symbol(c).is_some())
    }

    /// Refuses to skip a title, or a line below the maze, that could be a damaged row.
    ///
    /// Where short rows are padded, `padded_to` is the width of the maze.
    pub(super) fn check_neighbours(
        &self,
        title: Option<Line<'a>>,
        padded_to: Option<usize>,
    ) -> Result<(), ReadError> {
        let note = self.below().find(|&line| matches!(Role::of(line), Role::Row | Role::Label(_)));
        for (text, row, what) in [(title, self.first, "title"), (note, self.last, "note")] {
            let Some(text) = text.filter(|line| !is_line_of_places(line.text)) else { continue };
            let touches = text.number.abs_diff(row.number) == 1;
            let distance = if touches { Distance::Touching } else { Distance::Apart };
            let fits = |width| classify::might_be_row(text.text, width, distance);
            if fits(trimmed(row).width())
                || padded_to.is_some_and(fits)
                || touches && classify::might_be_short_row(text.text)
                || touches && self.shape.is_some_and(|shape| shape.begins_with_row(text))
            {
                let stray = Row::of_line(text, Split::PACKED)
                    .find_cell(|c| self.legend.symbol(c).is_none());
                let message = format!("this line could be a damaged row or a {what}");
                let label = format!("in a row, expected {}", self.legend.expected);
                return Err(text
                    .error_at(stray.unwrap_or(text.span().start), message, label)
                    .with_help(format!("mend the row, or begin the {what} with `//`")));
            }
            if let Role::Label(_) = Role::of(text) {
                return Err(text.error("this side has no rows", "expected rows below this label"));
            }
        }
        Ok(())
    }

    /// Keeps the comments at their rows, and accounts for the lines below the maze.
    pub(super) fn keep_comments(&self, context: &mut Context<'_>) {
        let mut rows = 0;
        for (line, role) in self.lines() {
            match role {
                Role::Row => {
                    context.comments.settle(Place::before(rows));
                    rows += 1;
                }
                Role::Comment => context.comments.push(line.trimmed()),
                Role::Empty if classify::is_fence(line.text) => {
                    context.would_lose(Loss::SurroundingText)
                }
                Role::Empty | Role::Label(_) => {}
            }
        }
        context.skip_rest(self.below());
    }
}

/// A comma in front stays, because it stands for a spreadsheet's empty cell.
pub(super) fn trimmed(line: Line<'_>) -> Row<'_> {
    let bytes = line.text.as_bytes();
    let end = bytes.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1);
    let start =
        bytes[..end].iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b'"').count();
    Row::new(line, start..end)
}
