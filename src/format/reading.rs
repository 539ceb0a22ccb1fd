//! What comes of reading a file, and what the readers gather on the way.

use std::fmt::{self, Display};

use super::comments::Place;
use super::lines::Line;
use super::warning::Warnings;
use super::{Comments, Ends, ReadError, Warning};
use crate::maze::Maze;
use crate::progress::Progress;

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
    pub(super) progress: &'a Progress,
    pub(super) warnings: Warnings,
    pub(super) comments: Comments,
    loss: Option<Loss>,
}

impl<'a> Context<'a> {
    pub(super) fn new(ends: Ends, progress: &'a Progress) -> Self {
        let (warnings, comments) = Default::default();
        Self { ends, progress, warnings, comments, loss: None }
    }

    pub(super) fn would_lose(&mut self, loss: Loss) {
        self.loss = self.loss.max(Some(loss));
    }

    pub(super) fn skip(&mut self, line: Line<'_>, reason: impl Display) {
        self.warnings.push(line.number, format_args!("skipped: {reason}"));
        self.would_lose(Loss::SkippedLines);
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
