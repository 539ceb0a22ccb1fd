//! The start and the ends that a file marks, and what can be wrong with them.

use crate::format::context::Context;
use crate::format::text::lines::Line;
use crate::format::{Loss, Mark, ReadError, ReadOptions, Remedy, Setting};
use crate::maze::{Cell, Maze, Side};

/// A mark's cell, and its place in the file.
#[derive(Clone, Copy)]
pub(crate) struct MarkedCell<'a> {
    pub(crate) cell: Cell,
    pub(crate) line: Line<'a>,
    pub(crate) offset: usize,
}

impl MarkedCell<'_> {
    fn mark(self, label: &str) -> Mark {
        self.line.mark_at(self.offset, label)
    }

    fn place(self) -> String {
        let Mark { line, column, .. } = self.mark("");
        format!("line {line}, column {column}")
    }
}

/// Gathers the marks as a reader meets them.
///
/// A mark may be missing or repeated if the [`ReadOptions`] give that end.
pub(crate) struct EndMarks<'a> {
    start_char: char,
    end_char: char,
    several_ends: bool,
    given: ReadOptions,
    start: Option<MarkedCell<'a>>,
    first_end: Option<MarkedCell<'a>>,
    ends: Vec<Cell>,
    repeated: bool,
}

impl<'a> EndMarks<'a> {
    pub(crate) fn new(
        [start_char, end_char]: [char; 2],
        several_ends: bool,
        given: ReadOptions,
    ) -> Self {
        Self {
            start_char,
            end_char,
            several_ends,
            given,
            start: None,
            first_end: None,
            ends: Vec::new(),
            repeated: false,
        }
    }

    /// Whether no mark was met, and the user has named none that should have been.
    pub(crate) fn is_empty(&self) -> bool {
        let is_named = self.given.start_char.or(self.given.end_char).is_some();
        self.start.is_none() && self.first_end.is_none() && !is_named
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.start.iter().map(|start| start.cell).chain(self.ends.iter().copied())
    }

    pub(crate) fn add_start(&mut self, start: MarkedCell<'a>) -> Result<(), ReadError> {
        let on_back = start.cell.side == Side::Back;
        match self.start {
            None if !on_back => self.start = Some(start),
            _ if self.given.from.is_some() => self.repeated = true,
            Some(first) => return Err(twice("start", self.start_char, first, start)),
            None => {
                let message = format!("the start `{}` must be on the front", self.start_char);
                return Err(ReadError::new(message)
                    .with(start.mark("this is on the back"))
                    .with_help("the front is the first of the two sides"));
            }
        }
        Ok(())
    }

    pub(crate) fn add_end(&mut self, end: MarkedCell<'a>) -> Result<(), ReadError> {
        match self.first_end {
            Some(_) if self.given.to.is_some() => self.repeated = true,
            Some(first) if !self.several_ends => {
                return Err(twice("end", self.end_char, first, end));
            }
            _ => {
                self.first_end.get_or_insert(end);
                self.ends.push(end.cell);
            }
        }
        Ok(())
    }

    /// Puts the marks on `maze`, or says which is missing.
    pub(crate) fn place(self, maze: &mut Maze, context: &mut Context<'_>) -> Result<(), ReadError> {
        // The one mark that there is may have been meant as the other.
        let (start, first_end) = (self.start, self.first_end);
        let other = || match (start, first_end) {
            (Some(start), _) => format!("the mark at {} is read as the start: ", start.place()),
            (_, Some(end)) => format!("the mark at {} is read as the end: ", end.place()),
            _ => String::new(),
        };
        let missing = |what, letter, settings| {
            ReadError::new(format!("the maze has no {what} `{letter}`"))
                .with_help(format!("{}mark one cell with `{letter}`", other()))
                .with_remedy(Remedy::Give(settings))
        };
        if self.repeated {
            context.would_lose(Loss::OwnEnds);
        }
        match self.start {
            Some(start) => maze.set_start(start.cell.pos),
            None if self.given.from.is_some() => {}
            None => return Err(missing("start", self.start_char, &[Setting::From])),
        }
        match self.first_end {
            Some(_) => maze.set_ends(self.ends),
            None if self.given.to.is_some() => {}
            None => return Err(missing("end", self.end_char, &[Setting::To])),
        }
        Ok(())
    }
}

fn twice(what: &str, letter: char, first: MarkedCell<'_>, second: MarkedCell<'_>) -> ReadError {
    ReadError::new(format!("a second {what} `{letter}`, after the one at {}", first.place()))
        .with(second.mark(&format!("a maze has one {what}")))
        .with(first.mark("the first"))
}
