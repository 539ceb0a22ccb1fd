//! Worksheets for tracing a search by hand, and their keys, as one PDF.

use super::drawing::Printing;
use super::hand_trace::HandTrace;
use super::{ExportError, Paper, file, scene};
use crate::maze::{Kind, Knocking, Maze, Size};
use crate::progress::{Cancelled, Monitor, Part};
use crate::search::Algorithm;

/// In a larger maze, a cell has no room for a handwritten cost.
const LARGEST_MAZE: Size = Size { rows: 20, cols: 25 };
/// A sheet is drawn once for each fold.
const LARGEST_SHEET: Size = Size { rows: 9, cols: 9 };

#[derive(Clone, Copy, Debug)]
pub(crate) struct Worksheets<'a> {
    /// Each maze with its name.
    pub(crate) mazes: &'a [(Maze, String)],
    /// BFS, Dijkstra's algorithm or A*.
    pub(crate) algorithm: Algorithm,
    pub(crate) knocking: Knocking,
    /// A longer search is traced only so far.
    pub(crate) most_rows: usize,
    pub(crate) title: Option<&'a str>,
    pub(crate) has_keys: bool,
    pub(crate) paper: Paper,
}

#[derive(Debug)]
pub(crate) struct WorksheetsReport {
    pub(crate) pages: usize,
    /// The name of each maze whose search may not fit its table, and the most states that it takes.
    pub(crate) cut: Vec<(String, usize)>,
}

impl Worksheets<'_> {
    pub(crate) const USUAL_ROWS: usize = 40;
    pub(crate) const MOST_ROWS: usize = 200;

    /// The bytes of the PDF, and what went into it.
    pub(super) fn render(
        self,
        progress: &impl Monitor<Stop = Cancelled>,
    ) -> Result<(Vec<u8>, WorksheetsReport), ExportError> {
        let (mut traces, mut cut) = (Vec::new(), Vec::new());
        for (maze, name) in self.mazes {
            check_size(maze).map_err(|cause| ExportError::InPuzzle {
                name: name.clone(),
                cause: cause.into(),
            })?;
            let trace = HandTrace::new(maze, name, self.algorithm, self.knocking, self.most_rows)?;
            if trace.is_cut() {
                cut.push((name.clone(), trace.most_states));
            }
            traces.push(trace);
            progress.report(0.5 * traces.len() as f32 / self.mazes.len() as f32)?;
        }
        let title = self.title.map(scene::drawable);
        let pages = scene::worksheets(title.as_deref(), &traces, self.has_keys, self.paper);
        // On both sides of a leaf, the worksheets of two students could not be parted.
        let bytes = file::pdf(
            &pages,
            title.as_deref().unwrap_or("Worksheets"),
            Printing::OneSide,
            &Part { whole: progress, from: 0.5, to: 1.0 },
        )?;
        Ok((bytes, WorksheetsReport { pages: pages.len(), cut }))
    }
}

fn check_size(maze: &Maze) -> Result<(), ExportError> {
    let (kind, size) = (maze.kind(), maze.size());
    let limit = if kind == Kind::Sheet { LARGEST_SHEET } else { LARGEST_MAZE };
    if size.rows > limit.rows || size.cols > limit.cols {
        return Err(ExportError::TooBigForWorksheet { size, kind, limit });
    }
    Ok(())
}
