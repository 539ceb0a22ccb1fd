//! What comes of reading a file, and what the readers gather on the way.

use std::fmt::{self, Display};

use super::comments::Place;
use super::error::Quoted;
use super::lines::Line;
use super::warning::Warnings;
use super::{Comments, Ends, ReadError, Warning, looks};
use crate::maze::Maze;
use crate::progress::{Cancelled, Monitor, Progress};

/// A maze, and the warnings about the text that it was [`read`](crate::read) from.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) maze: Maze,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) comments: Comments,
    pub(crate) loss: Option<Loss>,
}

impl Reading {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the warnings.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// What was skipped or assumed. Past 100 warnings, one more gives the number left out.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// What a file holds that writing its maze again would not, from the least to the most.
///
/// It displays as the end of the sentence "saving over it would drop …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    OwnEnds,
    SurroundingText,
    SkippedLines,
    ForeignFormat,
}

impl Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OwnEnds => "its own start and end",
            Self::SurroundingText => "the text around the maze",
            Self::SkippedLines => "the lines that were skipped",
            Self::ForeignFormat => "another tool's format",
        })
    }
}

/// What every reader is given, and what it gathers beside the maze.
pub(super) struct Context<'a> {
    pub(super) ends: Ends,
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
    pub(super) fn new(ends: Ends, progress: &'a Progress, bytes_in_all: usize) -> Self {
        let (warnings, comments) = Default::default();
        Self {
            ends,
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

    pub(super) fn skip_title(&mut self, line: Line<'a>) {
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
            } else if looks::is_fence(line.text) {
                self.would_lose(Loss::SurroundingText);
            } else if !looks::is_empty(line.text) {
                let text = Quoted(line.trimmed());
                self.warnings.push(line.number, format_args!("skipped {text} below the maze"));
                self.would_lose(Loss::SurroundingText);
            }
        }
    }

    pub(super) fn finish(mut self, mut maze: Maze) -> Result<Reading, ReadError> {
        if self.ends.apply(&mut maze)? {
            self.would_lose(Loss::OwnEnds);
        }
        self.comments.settle(Place::Bottom);
        let Self { warnings, comments, loss, .. } = self;
        Ok(Reading { maze, warnings: warnings.into_vec(), comments, loss })
    }
}
