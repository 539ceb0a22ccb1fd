//! A place on the timeline, which keys, the mouse and time move. Any mode can hold one.

use std::time::Duration;

use crate::playback::{Moment, Timeline, Trail};
use crate::tui::keys::Action;
use crate::tui::layout::{Phase, TimelineTracks};
use crate::tui::puzzle::Speed;

const PHASE_SECONDS: f64 = 4.0;
const SLOWEST_STEP_SECONDS: f64 = 0.25;
/// Time for the parents to be followed back, and for the route to be seen.
const SECONDS_BETWEEN_PHASES: f64 = 1.8;
/// How long a fold may hold the timeline up, so that it can be seen.
const FOLD_SECONDS: f64 = 0.6;

/// How long `moment` shows, and how many steps from it on show just as long.
fn pace(timeline: Timeline<'_>, moment: Moment) -> Option<(f64, usize)> {
    let (now, last, next_turn) = match moment {
        Moment::Search(step) if step == timeline.last_step()? => {
            return Some((SECONDS_BETWEEN_PHASES, 1));
        }
        Moment::Search(step) => (step, timeline.last_step()?, timeline.next_turn(step)),
        Moment::State(_) => return Some((SLOWEST_STEP_SECONDS, 1)),
        Moment::Route(made) => {
            let trail = timeline.trail?;
            (made, trail.len(), trail.creases_in(made..usize::MAX).next())
        }
    };
    let each = (PHASE_SECONDS / last as f64).min(SLOWEST_STEP_SECONDS);
    if next_turn != Some(now) {
        return Some((each, next_turn.unwrap_or(last) - now));
    }
    let followed = if let Moment::Route(_) = moment { timeline.trail } else { timeline.guide };
    let turns = followed?.creases_in(0..usize::MAX).len();
    Some((FOLD_SECONDS.min(PHASE_SECONDS / turns as f64).max(each), 1))
}

#[derive(Clone, Debug)]
pub(super) struct Stepper {
    /// Kept as it was asked for, so that a shorter route in between does not lose the place.
    wanted: Moment,
    /// While playing, the seconds for which the present moment has shown.
    shown_for: Option<f64>,
}

impl Stepper {
    pub(super) fn new(wanted: Moment) -> Self {
        Self { wanted, shown_for: None }
    }

    pub(super) fn moment(&self, timeline: Timeline<'_>) -> Moment {
        timeline.clamp(self.wanted)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.shown_for.is_some()
    }

    pub(super) fn is_at_end(&self, timeline: Timeline<'_>) -> bool {
        self.moment(timeline) == timeline.clamp(Moment::END)
    }

    pub(super) fn play(&mut self) {
        self.shown_for = Some(0.0);
    }

    pub(super) fn pause(&mut self) {
        self.shown_for = None;
    }

    /// Goes to the start, unless it is at the end of a phase, which can be compared across searches.
    pub(super) fn rewind(&mut self) {
        if ![Moment::END, Moment::END_OF_SEARCH].contains(&self.wanted) {
            self.wanted = Moment::START;
        }
    }

    /// Pauses at `moment`.
    pub(super) fn seek(&mut self, moment: Moment, timeline: Timeline<'_>) {
        self.pause();
        self.go(moment, timeline);
    }

    /// Takes one of the keys that every timeline has, and ignores the others.
    pub(super) fn act(&mut self, action: Action, timeline: Timeline<'_>) {
        let length = timeline.last_step().unwrap_or(0) + timeline.trail.map_or(0, Trail::len);
        let tenth = (length / 10).max(1) as isize;
        let target = match action {
            Action::Left => timeline.offset(self.wanted, -1),
            Action::Right => timeline.offset(self.wanted, 1),
            Action::PageUp => timeline.offset(self.wanted, -tenth),
            Action::PageDown => timeline.offset(self.wanted, tenth),
            Action::First => Moment::START,
            Action::Last => Moment::END,
            Action::Switch => match self.moment(timeline) {
                Moment::Search(_) | Moment::State(_) => Moment::Route(0),
                Moment::Route(_) => Moment::START,
            },
            _ => return,
        };
        self.seek(target, timeline);
    }

    /// Pauses at the moment under a column of the screen.
    pub(super) fn scrub(&mut self, column: u16, tracks: TimelineTracks, timeline: Timeline<'_>) {
        let (phase, share) = tracks.place_at(column);
        let step = |last: Option<usize>| (share * last.unwrap_or(0) as f64).round() as usize;
        let moment = match phase {
            Phase::Search => Moment::Search(step(timeline.last_step())),
            Phase::Route => Moment::Route(step(timeline.trail.map(Trail::len))),
        };
        self.seek(moment, timeline);
    }

    pub(super) fn advance(&mut self, elapsed: Duration, speed: Speed, timeline: Timeline<'_>) {
        let Some(shown_for) = self.shown_for else { return };
        let mut seconds = shown_for + elapsed.as_secs_f64() * speed.factor();
        loop {
            if self.is_at_end(timeline) {
                return self.seek(Moment::END, timeline);
            }
            let Some((each, most)) = pace(timeline, self.moment(timeline)) else { return };
            let steps = ((seconds / each) as usize).min(most);
            if steps == 0 {
                self.shown_for = Some(seconds);
                return;
            }
            seconds -= steps as f64 * each;
            self.go(timeline.offset(self.wanted, steps as isize), timeline);
        }
    }

    /// How long until playing changes the moment.
    pub(super) fn until_next(&self, speed: Speed, timeline: Timeline<'_>) -> Option<Duration> {
        let (shown_for, (each, _)) = (self.shown_for?, pace(timeline, self.moment(timeline))?);
        let left = if self.is_at_end(timeline) { 0.0 } else { (each - shown_for).max(0.0) };
        Some(Duration::from_secs_f64(left / speed.factor()))
    }

    /// An end is remembered as an end, so that it stays one when the penalty changes.
    fn go(&mut self, moment: Moment, timeline: Timeline<'_>) {
        self.wanted = match timeline.clamp(moment) {
            moment if moment == timeline.clamp(Moment::END) => Moment::END,
            Moment::Search(step) if Some(step) == timeline.last_step() => Moment::END_OF_SEARCH,
            moment => moment,
        };
    }
}
