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
mod scene;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use error::ExportError;
use options::FileType;
pub(crate) use options::{Layout, Options, Paper, RouteChoice};
pub(crate) use scene::Answer;
use scene::{Film, Subject};

use crate::atomic_file;
use crate::maze::{Knocking, Maze};
use crate::progress::{Monitor, Part, Progress};
use crate::search::Trace;

/// Writes `maze` to `out`, as the file type that the extension names. `name` heads the picture.
///
/// Returns what the file says about the route. After an error or a cancellation, `out` is as it was.
pub(crate) fn export(
    maze: &Maze,
    name: &str,
    knocking: Knocking,
    options: Options,
    out: &Path,
    progress: &Progress,
) -> Result<Answer, ExportError> {
    let file_type = FileType::of(out)?;
    options.check(file_type, maze.kind())?;
    limits::check_size(file_type, maze)?;
    let (bytes, answer) = render(maze, name, knocking, options, file_type, progress)?;
    progress.report(1.0)?;
    atomic_file::write(out, &bytes)
        .map_err(|cause| ExportError::Write { path: out.to_owned(), cause })?;
    Ok(answer)
}

fn render(
    maze: &Maze,
    name: &str,
    knocking: Knocking,
    options: Options,
    file_type: FileType,
    progress: &Progress,
) -> Result<(Vec<u8>, Answer), ExportError> {
    let part = |from, to| Part { whole: progress, from, to };
    let writing = part(0.1, 1.0);

    let answer = if options.shows_route(file_type) {
        Answer::new(maze, knocking, &part(0.0, 0.06))?
    } else {
        Answer::Withheld
    };
    let subject = Subject::new(maze, name, knocking, &answer);
    let picture = || match options.layout {
        Layout::Steps if answer.route().is_some() => {
            limits::check_tables(file_type, maze, subject.stretches().count())
                .map(|()| scene::strip(&subject))
        }
        Layout::Steps | Layout::Overview => Ok(scene::overview(&subject)),
    };
    let bytes = match file_type {
        FileType::Svg => file::svg(&picture()?, subject.name(), &writing)?,
        FileType::Png => file::png(picture()?, &writing)?,
        FileType::Gif => {
            let trace = Trace::record(maze, knocking, &part(0.06, 0.1))?;
            file::gif(Film::new(&subject, &trace).frames(), &writing)?
        }
        FileType::Pdf => {
            let pages = scene::pages(&subject, options.paper.unwrap_or_default());
            file::pdf(&pages, subject.name())?
        }
    };
    Ok((bytes, answer))
}
