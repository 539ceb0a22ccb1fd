//! Putting an export into a file. After an error or a cancellation, that file is as it was.

use std::path::Path;

use super::booklet::BookletReport;
use super::worksheets::WorksheetsReport;
use super::{Booklet, ExportError, FileType, Options, Outcome, Worksheets, render};
use crate::atomic_file;
use crate::maze::{Knocking, Maze};
use crate::progress::{Cancelled, Monitor};

/// [`render`]s `maze` to `out`, as the file type that the extension names.
pub(crate) fn export(
    maze: &Maze,
    name: &str,
    knocking: Knocking,
    options: Options,
    out: &Path,
    progress: &impl Monitor<Stop = Cancelled>,
) -> Result<Outcome, ExportError> {
    let (bytes, outcome) = render(maze, name, knocking, options, FileType::of(out)?, progress)?;
    write(out, &bytes)?;
    Ok(outcome)
}

impl Booklet<'_> {
    pub(crate) fn export(
        self,
        knocking: Knocking,
        options: &Options,
        out: &Path,
        progress: &impl Monitor<Stop = Cancelled>,
    ) -> Result<BookletReport, ExportError> {
        let (bytes, report) = self.render(knocking, options, FileType::of(out)?, progress)?;
        write(out, &bytes)?;
        Ok(report)
    }
}

impl Worksheets<'_> {
    pub(crate) fn export(
        self,
        out: &Path,
        progress: &impl Monitor<Stop = Cancelled>,
    ) -> Result<WorksheetsReport, ExportError> {
        let (bytes, report) = self.render(progress)?;
        write(out, &bytes)?;
        Ok(report)
    }
}

fn write(out: &Path, bytes: &[u8]) -> Result<(), ExportError> {
    atomic_file::write(out, bytes)
        .map_err(|cause| ExportError::Write { path: out.to_owned(), cause })
}
