//! The frames of the animation: the search, then the route with its folds.

use super::arrangement::Arrangement;
use super::moment::{MomentPainter, Motion};
use super::pacing::{Content, TimedFrame, schedule};
use super::scale::Budget;
use super::subject::Subject;
use crate::export::RecordedSearch;
use crate::export::drawing::Frame;
use crate::maze::{Fold, Route};
use crate::playback::{Moment, Parents, ReachedFolds, Scene, Timeline, Turn};

pub(in crate::export) fn frames<'a>(
    subject: &'a Subject,
    search: &'a RecordedSearch,
) -> impl ExactSizeIterator<Item = Frame> {
    let maze = subject.maze;
    let timeline =
        Timeline { trail: subject.trail.as_ref(), has_route: true, ..search.timeline(maze) };
    let reached = ReachedFolds::of(maze, &search.trace);
    let last_step = search.trace.last_step();

    // Where the folds are mazes of their own, they appear one by one, and there is no Table to turn.
    let table = |step| timeline.followed(Moment::Search(step)).filter(|_| reached.is_none());
    let folds: Vec<_> =
        (0..=last_step).map(|step| table(step).map_or(Fold::Flat, |state| state.fold)).collect();
    let appearances = reached.iter().flat_map(|reached| reached.appearances());
    let mut reveals: Vec<_> =
        appearances.filter_map(|&taken| timeline.step(timeline.step_after(taken))).collect();
    reveals.extend(search.trace.route().map(|_| last_step));
    let schedule = schedule(&folds, &reveals, subject.outcome.route().map(Route::moves));

    let scale = Budget::ANIMATION.scale(Arrangement::size(maze)).unzoomed();
    let painter = MomentPainter::new(subject, timeline, reached.clone(), scale);
    schedule.into_iter().map(move |frame| {
        let (moment, scene, motion) = moment_of(&frame, timeline, reached.as_ref());
        Frame {
            drawing: painter.paint(moment, scene, motion),
            centiseconds: frame.centiseconds as u16,
        }
    })
}

fn moment_of<'a>(
    frame: &TimedFrame,
    timeline: Timeline<'a>,
    reached: Option<&ReachedFolds>,
) -> (Moment, Scene<'a>, Motion) {
    let (mut moment, mut scene) = match frame.content {
        Content::Search { ref steps, fold } => {
            let moment = Moment::Search(*steps.end());
            (moment, Scene { fold, ..timeline.scene(moment) })
        }
        Content::Route(made) => (Moment::Route(made), timeline.scene(Moment::Route(made))),
    };
    let turn = frame.turn.and_then(|(to, share)| Turn::between(scene.fold, to, share));
    let mut motion = Motion { turn, new_folds: None };
    match (&frame.content, &mut scene.search, frame.reveal) {
        // The words name a fold from the moment when the flap begins to move.
        (&Content::Route(made), ..) if turn.is_some() => moment = Moment::Route(made + 1),
        (Content::Search { steps, .. }, Some(search), Some(share)) => {
            let before =
                steps.start().checked_sub(1).and_then(|step| timeline.taken(Moment::Search(step)));
            let still = reached.zip(before).map_or(0, |(reached, taken)| reached.by(taken).len());
            motion.new_folds = Some((still, share));
            search.parents = search.parents.map(|all| Parents::followed(all.trail, share));
        }
        _ => {}
    }
    (moment, scene, motion)
}
