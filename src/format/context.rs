//! What every reader is given, and what it gathers beside the maze.

use std::fmt::Display;

use super::comments::{Comments, Place};
use super::error::{Mark, ReadError};
use super::options::ReadOptions;
use super::reading::{Loss, Reading};
use super::text::decode::UNDECODED;
use super::text::lines::offset_in;
use super::warning::Warnings;
use crate::maze::{Kind, Maze, Size};
use crate::progress::{Cancelled, Monitor, Progress};

/// One attempt to read a text. A place in the text is given as a slice of it.
pub(super) struct Context<'a> {
    pub(super) text: &'a str,
    pub(super) options: ReadOptions,
    pub(super) warnings: Warnings,
    pub(super) comments: Comments,
    loss: Option<Loss>,
    progress: &'a Progress,
}

impl<'a> Context<'a> {
    pub(super) fn new(text: &'a str, options: ReadOptions, progress: &'a Progress) -> Self {
        let (warnings, comments) = Default::default();
        Self { text, options, warnings, comments, loss: None, progress }
    }

    pub(super) fn offset(&self, piece: &str) -> usize {
        offset_in(self.text, piece).unwrap_or(0)
    }

    /// The number of the line in which `piece` begins. This reads the text up to there.
    pub(super) fn line_of(&self, piece: &str) -> usize {
        self.mark(piece, "").map_or(0, |mark| mark.line)
    }

    pub(super) fn mark(&self, piece: &str, label: impl Display) -> Option<Mark> {
        Mark::new(self.text, piece, label)
    }

    pub(super) fn error(
        &self,
        piece: &str,
        message: impl Display,
        label: impl Display,
    ) -> ReadError {
        ReadError::new(message).with(self.mark(piece, label))
    }

    /// The error for bytes in `piece` that did not decode, if there are any.
    pub(super) fn check_decoded(&self, piece: &str) -> Result<(), ReadError> {
        let Some(bytes) = piece.matches(UNDECODED).next() else { return Ok(()) };
        let error =
            self.error(bytes, "the maze has bytes that are not UTF-8", "this did not decode");
        Err(error.with_help("save the file as UTF-8"))
    }

    /// A maze with no walls yet, unless the size that `piece` gives is past the limits.
    pub(super) fn blank_maze(
        &self,
        kind: Kind,
        size: Size,
        piece: &str,
    ) -> Result<Maze, ReadError> {
        Maze::blank(kind, size).map_err(|error| self.error(piece, error, "the maze begins here"))
    }

    /// Reports that the reading has come to `piece`, and fails if it is cancelled.
    pub(super) fn reach(&self, piece: &str) -> Result<(), Cancelled> {
        self.progress.report(self.offset(piece) as f32 / self.text.len().max(1) as f32)
    }

    pub(super) fn would_lose(&mut self, loss: Loss) {
        self.loss = self.loss.max(Some(loss));
    }

    /// Picks the one of a file's mazes that the options name, or asks. Each is given by its start.
    pub(super) fn pick(&self, mazes: &[&str]) -> Result<usize, ReadError> {
        const MOST_SHOWN: usize = 4;
        let count = mazes.len();
        match self.options.nth {
            None if count <= 1 => return Ok(0),
            Some(number) if number <= count => return Ok(number - 1),
            Some(number) => {
                let message = format!("there is no --nth {number}, since the file holds {count}");
                return Err(ReadError::new(message));
            }
            None => {}
        }
        let mut question = ReadError::new(format!("the file may hold {count} mazes"));
        for (number, start) in (1..).zip(mazes).take(MOST_SHOWN) {
            let description = format!("the maze at line {}", self.line_of(start));
            question = question.with(self.mark(start, format!("maze {number}")));
            question = question.or(description, self.options.nth(number));
        }
        Err(question.with_help(format!("choose one with --nth, from 1 to {count}")))
    }

    pub(super) fn finish(mut self, maze: Maze) -> Reading {
        if !self.text.is_ascii() && self.text.contains(UNDECODED) {
            self.would_lose(Loss::UndecodedBytes);
        }
        if self.options.nth.is_some() {
            self.would_lose(Loss::SurroundingText);
        }
        self.comments.settle(Place::Bottom);
        let Self { warnings, comments, loss, .. } = self;
        Reading { maze, warnings: warnings.into_vec(), comments, loss }
    }
}
