//! The state that all readers share: the options, the progress, the warnings and the comments.

use std::fmt::Display;

use super::comments::Place;
use super::detect::classify;
use super::error::Quoted;
use super::text::lines::{Line, Lines};
use super::warning::Warnings;
use super::{Comments, Loss, ReadError, ReadOptions, Reading, ends};
use crate::maze::Maze;
use crate::progress::{Cancelled, Monitor, Progress};

/// What every reader is given, and what it gathers beside the maze.
pub(super) struct Context<'a> {
    pub(super) options: ReadOptions,
    pub(super) warnings: Warnings,
    pub(super) comments: Comments,
    /// The line of the title that is nearest to the maze.
    pub(super) last_title: Option<Line<'a>>,
    /// The last line before the maze, whatever it holds.
    pub(super) line_above: Option<Line<'a>>,
    loss: Option<Loss>,
    progress: &'a Progress,
    bytes_read: usize,
    bytes_in_all: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(options: ReadOptions, progress: &'a Progress, bytes_in_all: usize) -> Self {
        let (warnings, comments) = Default::default();
        Self {
            options,
            warnings,
            comments,
            last_title: None,
            line_above: None,
            loss: None,
            progress,
            bytes_read: 0,
            bytes_in_all,
        }
    }

    /// Reports that `bytes` more have been read, and fails if the reading is cancelled.
    pub(super) fn advance(&mut self, bytes: usize) -> Result<(), Cancelled> {
        self.bytes_read += bytes;
        self.progress.report(self.bytes_read as f32 / self.bytes_in_all as f32)
    }

    pub(super) fn would_lose(&mut self, loss: Loss) {
        self.loss = self.loss.max(Some(loss));
    }

    pub(super) fn skip(&mut self, line: Line<'_>, reason: impl Display) {
        self.warnings.push(line.number, format_args!("skipped: {reason}"));
        self.would_lose(Loss::SkippedLines);
    }

    /// Accounts for the lines of `text` above line `first`, where the maze begins.
    pub(super) fn skip_header(
        &mut self,
        text: &'a str,
        first: usize,
        is_comment: fn(Line<'a>) -> bool,
    ) {
        for line in Lines::new(text).take_while(|line| line.number < first) {
            self.line_above = Some(line);
            if is_comment(line) {
                self.comments.push(line.trimmed());
            } else if classify::is_fence(line.text) {
                self.would_lose(Loss::SurroundingText);
            } else if !classify::is_empty(line.text) {
                self.skip_title(line);
            }
        }
        self.comments.settle(Place::Top);
    }

    fn skip_title(&mut self, line: Line<'a>) {
        self.warnings
            .push(line.number, format_args!("skipped the title {}", Quoted(line.trimmed())));
        self.would_lose(Loss::SurroundingText);
        self.last_title = Some(line);
    }

    /// Accounts for the lines below a maze.
    pub(super) fn skip_rest<'b>(&mut self, lines: impl Iterator<Item = Line<'b>>) {
        for line in lines {
            if line.is_comment() {
                self.comments.push(line.trimmed());
            } else if classify::is_fence(line.text) {
                self.would_lose(Loss::SurroundingText);
            } else if !classify::is_empty(line.text) {
                let text = Quoted(line.trimmed());
                self.warnings.push(line.number, format_args!("skipped {text} below the maze"));
                self.would_lose(Loss::SurroundingText);
            }
        }
    }

    pub(super) fn finish(mut self, mut maze: Maze) -> Result<Reading, ReadError> {
        if ends::apply_given(&mut maze, &self.options)? {
            self.would_lose(Loss::OwnEnds);
        }
        self.comments.settle(Place::Bottom);
        let Self { warnings, comments, loss, .. } = self;
        Ok(Reading { maze, warnings: warnings.into_vec(), comments, loss })
    }
}
