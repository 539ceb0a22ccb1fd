//! The frames of the animation: the search, then the route with its folds.

use super::pacing::{Content, TimedFrame, schedule};
use super::scale::Budget;
use super::snapshot::{Phases, SnapshotPainter};
use super::status::Status;
use super::subject::Subject;
use crate::export::RecordedSearch;
use crate::export::drawing::Frame;
use crate::maze::Route;
use crate::playback::{Snapshot, Walk};

pub(in crate::export) fn frames<'a>(
    subject: &'a Subject,
    search: &'a RecordedSearch,
) -> impl ExactSizeIterator<Item = Frame> {
    let (maze, timeline) = (subject.maze, search.timeline(subject.maze));
    let moves = subject.outcome.route().map(Route::moves);
    let moment = move |frame: TimedFrame| {
        let (snapshot, status) = match (&frame.content, &subject.trail) {
            (Content::Search { steps, fold }, _) => {
                let newest = search.newest(maze, steps.clone());
                let status = Status::of_search(subject, search, newest.clone());
                (Snapshot { fold: *fold, ..timeline.search_snapshot(newest) }, status)
            }
            (&Content::Route(made), trail) => {
                let trail = trail.as_ref()?;
                // The words name a fold from the moment when the flap begins to move.
                let told = made + usize::from(frame.turn.is_some());
                let status = Status::of_walk(subject, Walk { trail, made: told });
                (Snapshot::walking(maze, Walk { trail, made }), status)
            }
        };
        Some((frame, snapshot, status))
    };
    let schedule = schedule(&search.table_folds(maze), moves);
    let moments: Vec<_> = schedule.into_iter().filter_map(moment).collect();

    let scale = Budget::SCREEN.scale(SnapshotPainter::size(maze)).unzoomed();
    let text_width = moments.iter().map(|(.., status)| status.width()).fold(0.0, f32::max);
    let phases = Phases { search: true, route: true };
    let painter = SnapshotPainter::new(subject, scale, phases, text_width);
    moments.into_iter().map(move |(frame, snapshot, status)| Frame {
        drawing: painter.paint(&snapshot, frame.turn, &status),
        centiseconds: frame.centiseconds as u16,
    })
}
