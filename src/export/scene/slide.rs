//! One moment of a search or a route as a still picture.

use super::heat::smallest_numbered_cell;
use super::scale::{Budget, Scale};
use super::snapshot::{Phases, SnapshotPainter};
use super::status::Status;
use super::subject::Subject;
use crate::export::RecordedSearch;
use crate::export::drawing::Drawing;
use crate::maze::Fold;
use crate::playback::{Snapshot, Trail, Walk};

/// Up to this many cells, the picture grows until each has room for its cost.
const MOST_NUMBERED_CELLS: usize = 30_000;

/// The search after one of its steps. Without a `fold`, the Table follows the route.
pub(in crate::export) fn search_slide(
    subject: &Subject,
    search: &RecordedSearch,
    step: usize,
    fold: Option<Fold>,
) -> Drawing {
    let (maze, step) = (subject.maze, step.min(search.trace.last_step()));
    let newest = search.newest(maze, step..=step);
    let status = Status::of_search(subject, search, newest.clone());
    let smallest_cell = match SnapshotPainter::size(maze).area() {
        ..=MOST_NUMBERED_CELLS => smallest_numbered_cell(search.trace.highest_cost()),
        _ => 0.0,
    };
    slide(subject, search.timeline(maze).search_snapshot(newest), fold, &status, smallest_cell)
}

/// The route after some of its moves. Without a `fold`, the Table lies in the walker's.
pub(in crate::export) fn route_slide(
    subject: &Subject,
    trail: &Trail,
    made: usize,
    fold: Option<Fold>,
) -> Drawing {
    let walk = Walk { trail, made: made.min(trail.len()) };
    slide(
        subject,
        Snapshot::walking(subject.maze, walk),
        fold,
        &Status::of_walk(subject, walk),
        0.0,
    )
}

fn slide(
    subject: &Subject,
    snapshot: Snapshot,
    fold: Option<Fold>,
    status: &Status,
    smallest_cell: f32,
) -> Drawing {
    let size = SnapshotPainter::size(subject.maze);
    let scale = Scale::of_slide(size, Budget::SCREEN.pixels(size).max(smallest_cell));
    let phases = Phases { search: snapshot.heat.is_some(), route: snapshot.walk.is_some() };
    let snapshot = Snapshot { fold: fold.unwrap_or(snapshot.fold), ..snapshot };
    // With room for the last slide's summary, all slides of a search have one size.
    let width = Status { summary: subject.summary(), ..status.clone() }.width();
    SnapshotPainter::new(subject, scale, phases, width).paint(&snapshot, None, status)
}
