//! One moment of a search or a route as a still picture.

use super::arrangement::Arrangement;
use super::moment::{MomentPainter, Motion};
use super::scale::{Budget, Scale};
use super::search::smallest_numbered_cell;
use super::subject::Subject;
use crate::export::RecordedSearch;
use crate::export::drawing::Drawing;
use crate::maze::Fold;
use crate::playback::{Moment, ReachedFolds, Timeline, Trail};

/// Up to this many cells, the picture grows until each has room for its cost.
const MOST_NUMBERED_CELLS: usize = 30_000;

/// A moment of the search. With a `fold`, the Table lies in that one.
pub(in crate::export) fn search_slide(
    subject: &Subject,
    search: &RecordedSearch,
    moment: Moment,
    fold: Option<Fold>,
) -> Drawing {
    let smallest_cell = match Arrangement::size(subject.maze).area() {
        ..=MOST_NUMBERED_CELLS => smallest_numbered_cell(search.trace.highest_cost()),
        _ => 0.0,
    };
    let reached = ReachedFolds::of(subject.maze, &search.trace).filter(|_| fold.is_none());
    slide(subject, search.timeline(subject.maze), reached, moment, fold, smallest_cell)
}

/// The route after some of its moves. Without a `fold`, the Table lies in the walker's.
pub(in crate::export) fn route_slide(
    subject: &Subject,
    trail: &Trail,
    made: usize,
    fold: Option<Fold>,
) -> Drawing {
    let timeline = Timeline {
        maze: subject.maze,
        trace: None,
        trail: Some(trail),
        guide: None,
        has_route: true,
    };
    slide(subject, timeline, None, Moment::Route(made), fold, 0.0)
}

fn slide(
    subject: &Subject,
    timeline: Timeline,
    reached: Option<ReachedFolds>,
    moment: Moment,
    fold: Option<Fold>,
    smallest_cell: f32,
) -> Drawing {
    let size = Arrangement::size(subject.maze);
    let scale = Scale::of_slide(size, Budget::SCREEN.pixels(size).max(smallest_cell));
    let mut scene = timeline.scene(moment);
    scene.fold = fold.unwrap_or(scene.fold);
    MomentPainter::new(subject, timeline, reached, scale).paint(moment, scene, Motion::default())
}
