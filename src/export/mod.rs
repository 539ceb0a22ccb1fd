//! Pictures, animations and printable sheets.
//!
//! `scene` says what is to be seen, as `drawing`s of a few plain shapes, and `file` writes any
//! drawing as any file type. Neither knows the other.

mod drawing;
mod error;
mod file;
mod font;
mod limits;
mod options;
mod outcome;
mod recorded_search;
mod scene;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use error::ExportError;
use options::FileType;
pub(crate) use options::{Layout, Options, Paper, RouteChoice};
pub(crate) use outcome::Outcome;
use recorded_search::RecordedSearch;
use scene::Subject;

use crate::atomic_file;
use crate::maze::{Knocking, Maze};
use crate::progress::{Cancelled, Monitor, Part};

/// Writes `maze` to `out`, as the file type that the extension names. `name` heads the picture.
///
/// Returns what the file says about the route. After an error or a cancellation, `out` is as it was.
pub(crate) fn export(
    maze: &Maze,
    name: &str,
    knocking: Knocking,
    options: Options,
    out: &Path,
    progress: &impl Monitor<Stop = Cancelled>,
) -> Result<Outcome, ExportError> {
    let file_type = FileType::of(out)?;
    options.check(file_type, maze.kind())?;
    limits::check_size(file_type, maze)?;
    let (bytes, outcome) = render(maze, name, knocking, options, file_type, progress)?;
    progress.report(1.0)?;
    atomic_file::write(out, &bytes)
        .map_err(|cause| ExportError::Write { path: out.to_owned(), cause })?;
    Ok(outcome)
}

fn render(
    maze: &Maze,
    name: &str,
    knocking: Knocking,
    options: Options,
    file_type: FileType,
    progress: &impl Monitor<Stop = Cancelled>,
) -> Result<(Vec<u8>, Outcome), ExportError> {
    let part = |from, to| Part { whole: progress, from, to };
    let writing = part(0.1, 1.0);

    let outcome = if options.shows_route(file_type) {
        Outcome::solve(maze, knocking, &part(0.0, 0.06))?
    } else {
        Outcome::Hidden
    };
    let subject = Subject::new(maze, name, knocking, &outcome);
    let picture = || match (options.layout, &subject.trail) {
        (Layout::Steps, Some(trail)) => {
            limits::check_tables(file_type, maze, subject.stretches().count())
                .map(|()| scene::strip(&subject, trail))
        }
        _ => Ok(scene::overview(&subject)),
    };
    let bytes = match file_type {
        FileType::Svg => file::svg(&picture()?, subject.name(), &writing)?,
        FileType::Png => file::png(picture()?, &writing)?,
        FileType::Gif => {
            let search = RecordedSearch::new(maze, knocking, &part(0.06, 0.1))?;
            file::gif(scene::frames(&subject, &search), &writing)?
        }
        FileType::Pdf => {
            let pages = scene::pages(&subject, options.paper.unwrap_or_default());
            file::pdf(&pages, subject.name(), &writing)?
        }
    };
    Ok((bytes, outcome))
}
