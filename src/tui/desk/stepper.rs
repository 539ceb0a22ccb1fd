//! One timeline: the search ring by ring, then the route move by move.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;

use crate::tui::paint::Trail;

const PHASE_SECONDS: f64 = 4.0;
const SLOWEST_STEP_SECONDS: f64 = 0.25;
const SECONDS_BETWEEN_PHASES: f64 = 0.6;
/// How long a fold may hold the route up, so that it can be seen.
const FOLD_SECONDS: f64 = 0.6;
/// Stands for a phase's last step, whichever that turns out to be.
const LAST: usize = usize::MAX;

/// A step of the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// This ring is the frontier.
    Search(usize),
    /// This many moves are made.
    Route(usize),
}

impl Moment {
    pub(super) const START: Self = Self::Search(0);
    pub(super) const END: Self = Self::Route(LAST);
}

/// What there is to play, as far as it is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reel<'a> {
    /// Unknown while the search runs.
    pub(crate) last_ring: Option<usize>,
    pub(crate) trail: Option<&'a Trail>,
    /// False once it is known that there is no route.
    pub(crate) has_route: bool,
}

impl Reel<'_> {
    fn clamp(self, moment: Moment) -> Moment {
        let last_ring = self.last_ring.unwrap_or(LAST);
        match moment {
            Moment::Search(ring) => Moment::Search(ring.min(last_ring)),
            Moment::Route(_) if !self.has_route => Moment::Search(last_ring),
            Moment::Route(made) => Moment::Route(made.min(self.trail.map_or(LAST, Trail::len))),
        }
    }

    fn offset(self, moment: Moment, steps: isize) -> Moment {
        let first_move = self.last_ring.unwrap_or(LAST) as i128 + 1;
        let index = steps as i128
            + match self.clamp(moment) {
                Moment::Search(ring) => ring as i128,
                Moment::Route(made) => first_move + made as i128,
            };
        match index - first_move {
            ..0 => Moment::Search(index.max(0) as usize),
            made => Moment::Route(made.try_into().unwrap_or(LAST)),
        }
    }

    pub(super) fn tenth(self) -> isize {
        ((self.last_ring.unwrap_or(0) + self.trail.map_or(0, Trail::len)) / 10).max(1) as isize
    }

    /// How long `moment` shows, and how many steps from it on show just as long.
    fn pace(self, moment: Moment) -> Option<(f64, usize)> {
        let step = |steps: usize| (PHASE_SECONDS / steps as f64).min(SLOWEST_STEP_SECONDS);
        match moment {
            Moment::Search(ring) if ring == self.last_ring? => Some((SECONDS_BETWEEN_PHASES, 1)),
            Moment::Search(ring) => self.last_ring.map(|last| (step(last), last - ring)),
            Moment::Route(made) => {
                let trail = self.trail?;
                let fold = FOLD_SECONDS.min(PHASE_SECONDS / trail.creases_in(0..LAST).len() as f64);
                match trail.creases_in(made..LAST).next() {
                    Some(crease) if crease == made => Some((fold.max(step(trail.len())), 1)),
                    crease => Some((step(trail.len()), crease.unwrap_or(trail.len()) - made)),
                }
            }
        }
    }
}

/// How fast the timeline plays: 1 takes a few seconds a phase.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Speed(f64);

impl Speed {
    const SLOWEST: f64 = 1.0 / 64.0;
    const FASTEST: f64 = 16.0;

    pub(super) fn times(self, factor: f64) -> Self {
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

    pub(crate) fn moment(&self, reel: Reel<'_>) -> Moment {
        reel.clamp(self.wanted)
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.shown_for.is_some()
    }

    pub(crate) fn is_at_end(&self, reel: Reel<'_>) -> bool {
        self.moment(reel) == reel.clamp(Moment::END)
    }

    pub(super) fn play(&mut self) {
        self.shown_for = Some(0.0);
    }

    pub(super) fn pause(&mut self) {
        self.shown_for = None;
    }

    /// Pauses at `moment`.
    pub(super) fn seek(&mut self, moment: Moment, reel: Reel<'_>) {
        self.pause();
        self.go(moment, reel);
    }

    pub(super) fn step(&mut self, steps: isize, reel: Reel<'_>) {
        self.seek(reel.offset(self.wanted, steps), reel);
    }

    pub(super) fn advance(&mut self, elapsed: Duration, reel: Reel<'_>) {
        let Some(shown_for) = self.shown_for else { return };
        let mut seconds = shown_for + elapsed.as_secs_f64() * self.speed.0;
        loop {
            if self.is_at_end(reel) {
                return self.seek(Moment::END, reel);
            }
            let Some((each, most)) = reel.pace(self.moment(reel)) else { return };
            let steps = ((seconds / each) as usize).min(most);
            if steps == 0 {
                self.shown_for = Some(seconds);
                return;
            }
            seconds -= steps as f64 * each;
            self.go(reel.offset(self.wanted, steps as isize), reel);
        }
    }

    /// How long until playing changes the moment.
    pub(super) fn until_next(&self, reel: Reel<'_>) -> Option<Duration> {
        let (shown_for, (each, _)) = (self.shown_for?, reel.pace(self.moment(reel))?);
        let left = if self.is_at_end(reel) { 0.0 } else { (each - shown_for).max(0.0) };
        Some(Duration::from_secs_f64(left / self.speed.0))
    }

    /// An end is remembered as an end, so that it stays one when the penalty changes.
    fn go(&mut self, moment: Moment, reel: Reel<'_>) {
        self.wanted = match reel.clamp(moment) {
            moment if moment == reel.clamp(Moment::END) => Moment::END,
            Moment::Search(ring) if Some(ring) == reel.last_ring => Moment::Search(LAST),
            moment => moment,
        };
    }
}
