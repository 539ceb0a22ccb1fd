//! The start and the ends that a file marks, and what can be wrong with them.

use super::Loss;
use super::context::Context;
use super::legend::{EndChars, EndCount};
use super::text::lines::Line;
use super::{Mark, ReadError, ReadOptions, Remedy, Setting};
use crate::maze::{Cell, Maze, Side};

/// A mark's cell, and its place in the file.
#[derive(Clone, Copy)]
pub(super) struct MarkedCell<'a> {
    pub(super) cell: Cell,
    pub(super) line: Line<'a>,
    pub(super) offset: usize,
}

impl MarkedCell<'_> {
    fn mark(self, label: &str) -> Mark {
        self.line.mark_at(self.offset, label)
    }

    fn place(self) -> String {
        format!("line {}, column {}", self.line.number, self.mark("").column)
    }
}

/// Gathers the marks as a reader meets them.
///
/// A mark may be missing or repeated if the [`ReadOptions`] give that end.
pub(super) struct EndMarks<'a> {
    marks: EndChars,
    given: ReadOptions,
    start: Option<MarkedCell<'a>>,
    first_end: Option<MarkedCell<'a>>,
    ends: Vec<Cell>,
    repeated: bool,
}

impl<'a> EndMarks<'a> {
    pub(super) fn new(marks: EndChars, given: ReadOptions) -> Self {
        Self { marks, given, start: None, first_end: None, ends: Vec::new(), repeated: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.start.is_none() && self.first_end.is_none()
    }

    pub(super) fn add_start(&mut self, start: MarkedCell<'a>) -> Result<(), ReadError> {
        let on_back = start.cell.side == Side::Back;
        match self.start {
            None if !on_back => self.start = Some(start),
            _ if self.given.from.is_some() => self.repeated = true,
            Some(first) => return Err(twice("start", self.marks.start, first, start)),
            None => {
                let message = format!("the start `{}` must be on the front", self.marks.start);
                return Err(ReadError::new(message)
                    .with(start.mark("this is on the back"))
                    .with_help("the front is the first of the two sides"));
            }
        }
        Ok(())
    }

    pub(super) fn add_end(&mut self, end: MarkedCell<'a>) -> Result<(), ReadError> {
        match self.first_end {
            Some(_) if self.given.to.is_some() => self.repeated = true,
            Some(first) if self.marks.ends == EndCount::One => {
                return Err(twice("end", self.marks.end, first, end));
            }
            _ => {
                self.first_end.get_or_insert(end);
                self.ends.push(end.cell);
            }
        }
        Ok(())
    }

    /// Puts the marks on `maze`, or says which is missing.
    pub(super) fn place(self, maze: &mut Maze, context: &mut Context<'_>) -> Result<(), ReadError> {
        let missing = |what, letter, settings| {
            ReadError::new(format!("the maze has no {what} `{letter}`"))
                .with_help(format!("mark one cell with `{letter}`"))
                .with_remedy(Remedy::Give(settings))
        };
        if self.repeated {
            context.would_lose(Loss::OwnEnds);
        }
        match self.start {
            Some(start) => maze.set_start(start.cell.pos),
            None if self.given.from.is_some() => {}
            None => return Err(missing("start", self.marks.start, &[Setting::From])),
        }
        match self.first_end {
            Some(_) => maze.set_ends(self.ends),
            None if self.given.to.is_some() => {}
            None => return Err(missing("end", self.marks.end, &[Setting::To])),
        }
        Ok(())
    }
}

fn twice(what: &str, letter: char, first: MarkedCell<'_>, second: MarkedCell<'_>) -> ReadError {
    ReadError::new(format!("a second {what} `{letter}`, after the one at {}", first.place()))
        .with(second.mark(&format!("a maze has one {what}")))
        .with(first.mark("the first"))
}
