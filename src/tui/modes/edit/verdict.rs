//! The analysis of the maze that is being drawn, kept in step with it.

use std::sync::{Arc, Weak};

use crate::analysis::Analysis;
use crate::maze::{Knocking, Maze};
use crate::progress::Progress;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::{Lane, Task, Workers};

#[derive(Debug, Default)]
pub(super) struct Verdict {
    /// What the rest is about.
    subject: Option<(Weak<Maze>, Knocking)>,
    task: Option<Task<Analysis>>,
    analysis: Option<Analysis>,
}

impl Verdict {
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    pub(super) fn is_coming(&self) -> bool {
        self.task.is_some()
    }

    /// The route matters more, so the analysis starts only once that is known.
    pub(super) fn settle(&mut self, puzzle: &Puzzle, workers: &Workers) {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        let is_current = |(old, old_knocking): &(Weak<Maze>, Knocking)| {
            old.as_ptr() == Arc::as_ptr(maze) && *old_knocking == knocking
        };
        if self.subject.as_ref().is_some_and(is_current) {
            self.analysis = self.analysis.take().or(Task::finish(&mut self.task));
            return;
        }
        *self = Self::default();
        if puzzle.solver.trail().is_some() {
            self.subject = Some((Arc::downgrade(maze), knocking));
            let maze = Arc::clone(maze);
            let analyse =
                move |progress: &Progress| Analysis::of(&maze, knocking, progress).ok()?;
            self.task = Some(workers.spawn(Lane::Search, analyse));
        }
    }
}
