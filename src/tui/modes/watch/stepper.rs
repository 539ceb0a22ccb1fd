//! The place on the timeline, and the pace at which it plays.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;

use crate::playback::{Moment, Timeline};

const PHASE_SECONDS: f64 = 4.0;
const SLOWEST_STEP_SECONDS: f64 = 0.25;
const SECONDS_BETWEEN_PHASES: f64 = 0.6;
/// How long a fold may hold the timeline up, so that it can be seen.
const FOLD_SECONDS: f64 = 0.6;

/// How long `moment` shows, and how many steps from it on show just as long.
fn pace(timeline: Timeline<'_>, moment: Moment) -> Option<(f64, usize)> {
    let (now, last, next_turn) = match moment {
        Moment::Search(step) if step == timeline.last_step()? => {
            return Some((SECONDS_BETWEEN_PHASES, 1));
        }
        Moment::Search(step) => (step, timeline.last_step()?, timeline.next_turn(step)),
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

/// How fast the timeline plays: 1 takes a few seconds a phase.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Speed(f64);

impl Speed {
    const SLOWEST: f64 = 1.0 / 64.0;
    const FASTEST: f64 = 16.0;

    pub(crate) fn factor(self) -> f64 {
        self.0
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self((self.0 * factor).clamp(Self::SLOWEST, Self::FASTEST))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(1.0)
    }
}

impl TryFrom<f64> for Speed {
    type Error = &'static str;

    fn try_from(speed: f64) -> Result<Self, Self::Error> {
        let is_in_range = (Self::SLOWEST..=Self::FASTEST).contains(&speed);
        is_in_range.then_some(Self(speed)).ok_or("the speed is a number from 0.015625 to 16")
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.recip() {
            slowdown if slowdown > 1.0 && slowdown.fract() == 0.0 => write!(f, "1/{slowdown}×"),
            _ => write!(f, "{}×", (self.0 * 100.0).round() / 100.0),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Stepper {
    /// Kept as it was asked for, so that a shorter route in between does not lose the place.
    wanted: Moment,
    /// While playing, the seconds for which the present moment has shown.
    shown_for: Option<f64>,
    pub(crate) speed: Speed,
}

impl Stepper {
    pub(super) fn new(wanted: Moment, speed: Speed) -> Self {
        Self { wanted, shown_for: None, speed }
    }

    pub(crate) fn moment(&self, timeline: Timeline<'_>) -> Moment {
        timeline.clamp(self.wanted)
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.shown_for.is_some()
    }

    pub(crate) fn is_at_end(&self, timeline: Timeline<'_>) -> bool {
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

    pub(super) fn step(&mut self, steps: isize, timeline: Timeline<'_>) {
        self.seek(timeline.offset(self.wanted, steps), timeline);
    }

    pub(super) fn advance(&mut self, elapsed: Duration, timeline: Timeline<'_>) {
        let Some(shown_for) = self.shown_for else { return };
        let mut seconds = shown_for + elapsed.as_secs_f64() * self.speed.0;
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
    pub(super) fn until_next(&self, timeline: Timeline<'_>) -> Option<Duration> {
        let (shown_for, (each, _)) = (self.shown_for?, pace(timeline, self.moment(timeline))?);
        let left = if self.is_at_end(timeline) { 0.0 } else { (each - shown_for).max(0.0) };
        Some(Duration::from_secs_f64(left / self.speed.0))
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
