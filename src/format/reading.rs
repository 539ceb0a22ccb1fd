//! The result of reading a file.

use std::fmt::{self, Display};

use super::comments::Comments;
use super::warning::Warning;
use crate::maze::Maze;

/// A maze, and the warnings about the text that it was [`read`](crate::read) from.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) maze: Maze,
    pub(crate) warnings: Vec<Warning>,
    #[cfg_attr(not(feature = "screen"), expect(dead_code, reason = "only saving needs it"))]
    pub(crate) comments: Comments,
    #[cfg_attr(not(feature = "screen"), expect(dead_code, reason = "only saving needs it"))]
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

    /// What was skipped. Past 100 warnings, one more gives the number left out.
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
    UndecodedBytes,
}

impl Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OwnEnds => "its own start and end",
            Self::SurroundingText => "the text around the maze",
            Self::SkippedLines => "the lines that were skipped",
            Self::ForeignFormat => "another tool's format",
            Self::UndecodedBytes => "its text that is not UTF-8",
        })
    }
}
