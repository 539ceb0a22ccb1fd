//! Several puzzles, and their answers, as one PDF.

use super::drawing::Printing;
use super::scene::{self, Subject};
use super::{ExportError, FileType, Options, Outcome, file, find_route, limits};
use crate::maze::{Knocking, Maze};
use crate::progress::{Cancelled, Monitor, Part};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Booklet<'a> {
    /// Each maze with its name.
    pub(crate) puzzles: &'a [(Maze, String)],
    pub(crate) title: Option<&'a str>,
    pub(crate) has_answers: bool,
}

/// What went into a booklet.
#[derive(Debug)]
pub(crate) struct BookletReport {
    pub(crate) pages: usize,
    /// What it says about each puzzle's route.
    pub(crate) outcomes: Vec<Outcome>,
}

impl Booklet<'_> {
    /// The bytes of the booklet, and what went into it.
    pub(super) fn render(
        self,
        knocking: Knocking,
        options: &Options,
        file_type: FileType,
        progress: &impl Monitor<Stop = Cancelled>,
    ) -> Result<(Vec<u8>, BookletReport), ExportError> {
        if file_type != FileType::Pdf {
            return Err(ExportError::BookletNeedsPdf(file_type));
        }
        for (maze, name) in self.puzzles {
            options.check(file_type, maze.kind())?;
            limits::check_size(file_type, maze).map_err(|cause| ExportError::InPuzzle {
                name: name.clone(),
                cause: cause.into(),
            })?;
        }

        let shows_routes = options.needs_route(file_type);
        let mut outcomes = vec![Outcome::Hidden; self.puzzles.len()];
        if shows_routes || self.has_answers {
            let share = 0.5 / self.puzzles.len() as f32;
            for (index, (maze, _)) in self.puzzles.iter().enumerate() {
                let from = index as f32 * share;
                let part = Part { whole: progress, from, to: from + share };
                outcomes[index] = find_route(maze, knocking, options, &part)?;
            }
        }
        let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
        for (number, ((maze, name), outcome)) in (1..).zip(self.puzzles.iter().zip(&outcomes)) {
            let (heading, answer) = match self.puzzles {
                [_] => (name.clone(), format!("Answer: {name}")),
                _ => (format!("{number}. {name}"), format!("Answer {number}: {name}")),
            };
            let shown = if shows_routes { outcome } else { &Outcome::Hidden };
            puzzles.push(Subject::new(maze, &heading, knocking, options, shown));
            answers.extend(
                self.has_answers.then(|| Subject::new(maze, &answer, knocking, options, outcome)),
            );
        }

        let title = self.title.map(scene::drawable);
        let pages =
            scene::booklet(title.as_deref(), &puzzles, &answers, options.paper.unwrap_or_default());
        let writing = Part { whole: progress, from: 0.5, to: 1.0 };
        let bytes =
            file::pdf(&pages, title.as_deref().unwrap_or("Mazes"), Printing::BothSides, &writing)?;
        progress.report(1.0)?;
        Ok((bytes, BookletReport { pages: pages.len(), outcomes }))
    }
}
