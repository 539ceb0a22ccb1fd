//! Pictures, animations and printable sheets.
//!
//! `scene` says what is to be seen, as `drawing`s of a few plain shapes, and `file` writes any
//! drawing as any file type. Neither knows the other. The result is bytes, and only `disk` puts
//! them into a file.

mod booklet;
#[cfg(feature = "cli")]
mod disk;
mod drawing;
mod error;
mod file;
mod font;
#[cfg(feature = "cli")]
mod hand_trace;
mod limits;
mod options;
mod outcome;
mod recorded_search;
mod scene;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod worksheets;

pub(crate) use booklet::Booklet;
use drawing::{Drawing, Printing};
pub(crate) use error::ExportError;
pub(crate) use options::{FileType, Layout, Options, Paper, RouteChoice, ScaleFactor};
pub(crate) use outcome::Outcome;
use recorded_search::RecordedSearch;
use scene::Subject;
#[cfg(feature = "cli")]
pub(crate) use {disk::export, worksheets::Worksheets};

use crate::maze::{Knocking, Maze};
use crate::playback::Moment;
use crate::progress::{Cancelled, Monitor, Part};

/// The bytes of a file that shows `maze`, and what it says about the route. `name` heads the picture.
pub(crate) fn render(
    maze: &Maze,
    name: &str,
    knocking: Knocking,
    options: Options,
    file_type: FileType,
    progress: &impl Monitor<Stop = Cancelled>,
) -> Result<(Vec<u8>, Outcome), ExportError> {
    options.check(file_type, maze.kind())?;
    limits::check_size(file_type, maze)?;
    let part = |from, to| Part { whole: progress, from, to };
    let outcome = if options.needs_route(file_type) {
        find_route(maze, knocking, &options, &part(0.0, 0.06))?
    } else {
        Outcome::Hidden
    };
    let subject = Subject::new(maze, name, knocking, &options, &outcome);
    let algorithm = options.algorithm.unwrap_or_default();
    let search = || Ok(RecordedSearch::new(algorithm, maze, knocking, &part(0.06, 0.1))?);
    let picture = || picture(&subject, options.layout, file_type, search);

    let (scale, writing) = (options.scale.map_or(1.0, |scale| scale.0), part(0.1, 1.0));
    let bytes = match file_type {
        FileType::Svg => file::svg(&picture()?, subject.name(), scale, &writing)?,
        FileType::Png => file::png(picture()?, scale, &writing)?,
        FileType::Gif => file::gif(scene::frames(&subject, &search()?), scale, &writing)?,
        FileType::Pdf => {
            let paper = options.paper.unwrap_or_default();
            let pages = match options.layout {
                Layout::Overview => scene::pages(&subject, paper),
                _ => vec![scene::picture_page(picture()?, paper)],
            };
            file::pdf(&pages, subject.name(), Printing::BothSides, &writing)?
        }
    };
    progress.report(1.0)?;
    Ok((bytes, outcome))
}

fn find_route(
    maze: &Maze,
    knocking: Knocking,
    options: &Options,
    monitor: &impl Monitor,
) -> Result<Outcome, ExportError> {
    Ok(match &options.route {
        RouteChoice::Given(route) => Outcome::judge(route, maze, knocking, monitor)?,
        _ => Outcome::solve(options.algorithm.unwrap_or_default(), maze, knocking, monitor)?,
    })
}

/// The still picture of a layout. Only one that shows the search records it.
fn picture(
    subject: &Subject,
    layout: Layout,
    file_type: FileType,
    search: impl FnOnce() -> Result<RecordedSearch, ExportError>,
) -> Result<Drawing, ExportError> {
    Ok(match (layout, &subject.trail) {
        (Layout::Overview, _) | (Layout::Steps, None) => scene::overview(subject),
        (Layout::Steps, Some(trail)) => {
            limits::check_tables(file_type, subject.maze, subject.stretches().count())?;
            scene::strip(subject, trail)
        }
        (Layout::AtCost(cost), _) => {
            let search = search()?;
            scene::search_slide(subject, &search, Moment::Search(search.step_at_cost(cost)?), None)
        }
        (Layout::AfterStates(states), _) => {
            let search = search()?;
            scene::search_slide(subject, &search, search.moment_after(states)?, None)
        }
        (Layout::Moment { moment: Moment::Route(made), fold }, Some(trail)) => {
            scene::route_slide(subject, trail, made, fold)
        }
        (Layout::Moment { moment: Moment::Route(_), fold }, None) => {
            scene::search_slide(subject, &search()?, Moment::END_OF_SEARCH, fold)
        }
        (Layout::Moment { moment, fold }, _) => {
            scene::search_slide(subject, &search()?, moment, fold)
        }
    })
}
