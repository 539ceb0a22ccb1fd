//! Watch mode as a race: two searches of one maze, on one timeline that counts the states taken.

mod output;

use std::time::Duration;

use super::{Mode, Speed, next_algorithm};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::{Slot, TimelineTracks};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, SearchJob};
use crate::tui::work::Workers;

/// How long the longer search takes to play.
const RACE_SECONDS: f64 = 8.0;
const FEWEST_STATES_A_SECOND: f64 = 5.0;
/// In a longer race, an arrow takes several states.
const MOST_STEPS: usize = 2000;

#[derive(Debug)]
pub(crate) struct Race {
    /// How many states each has taken. Infinity stands for the end, wherever that turns out to be.
    taken: f64,
    is_playing: bool,
    speed: Speed,
    /// Whether to pause at a log's first wrong line, once that is known.
    awaits_log: bool,
}

impl Race {
    pub(crate) fn new(speed: Speed, is_playing: bool) -> Self {
        Self { taken: 1.0, is_playing, speed, awaits_log: true }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    fn taken(&self, puzzle: &Puzzle) -> usize {
        (self.taken as usize).min(length(puzzle).unwrap_or(1))
    }

    fn states_a_second(&self, length: usize) -> f64 {
        (length as f64 / RACE_SECONDS).max(FEWEST_STATES_A_SECOND) * self.speed.factor()
    }

    /// Pauses there.
    fn seek(&mut self, taken: f64, puzzle: &Puzzle) {
        let is_end = length(puzzle).is_some_and(|length| taken >= length as f64);
        (self.taken, self.is_playing) =
            (if is_end { f64::INFINITY } else { taken.max(1.0) }, false);
    }
}

impl Mode for Race {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        vec![Context::Racing, Context::Slider, Context::Ranges]
    }

    fn act(&mut self, action: Action, puzzle: &mut Puzzle, _: &[Slot]) -> Option<Notice> {
        let (taken, length) = (self.taken(puzzle), length(puzzle).unwrap_or(1));
        let (step, tenth) = (length.div_ceil(MOST_STEPS), length.div_ceil(10));
        let milestones = || milestones(puzzle).into_iter().flatten();
        let target = match action {
            Action::Left => taken.saturating_sub(step),
            Action::Right => taken + step,
            Action::Up => milestones().filter(|&it| it < taken).max().unwrap_or(1),
            Action::Down => milestones().filter(|&it| it > taken).min().unwrap_or(length),
            Action::PageUp => taken.saturating_sub(tenth),
            Action::PageDown => taken + tenth,
            Action::First => 1,
            Action::Last => usize::MAX,
            _ => {
                match action {
                    Action::PlayPause if !self.is_playing && taken == length => {
                        *self = Self { awaits_log: false, ..Self::new(self.speed, true) }
                    }
                    Action::PlayPause => self.is_playing ^= true,
                    Action::Slower => self.speed = self.speed.times(0.5),
                    Action::Faster => self.speed = self.speed.times(2.0),
                    Action::Algorithm => {
                        puzzle.solver.set_algorithm(next_algorithm(puzzle.solver.algorithm()))
                    }
                    _ => {}
                }
                return None;
            }
        };
        self.seek(target as f64, puzzle);
        None
    }

    fn close(&mut self) -> bool {
        false
    }

    fn arrows_move_subject(&self) -> bool {
        false
    }

    fn scrub(&mut self, column: u16, tracks: TimelineTracks, puzzle: &mut Puzzle) {
        let length = length(puzzle).unwrap_or(1) as f64;
        self.seek((tracks.whole().share(column) * length).round(), puzzle);
    }

    fn advance(&mut self, elapsed: Duration, puzzle: &mut Puzzle) {
        let Some(length) = length(puzzle).filter(|_| self.is_playing) else { return };
        self.taken += elapsed.as_secs_f64() * self.states_a_second(length);
        if self.taken >= length as f64 {
            self.seek(self.taken, puzzle);
        }
    }

    fn until_next_frame(&self, puzzle: &Puzzle) -> Option<Duration> {
        let rate = self.states_a_second(length(puzzle).filter(|_| self.is_playing)?);
        Some(Duration::try_from_secs_f64((1.0 - self.taken.fract()) / rate).unwrap_or_default())
    }

    fn settle(&mut self, puzzle: &Puzzle, _: &Workers) {
        if length(puzzle).is_some()
            && std::mem::take(&mut self.awaits_log)
            && let [.., Some(problem)] = milestones(puzzle)
        {
            self.seek(problem as f64, puzzle);
        }
    }
}

/// The left racer and the right one.
fn racers(puzzle: &Puzzle) -> [&SearchJob; 2] {
    let first = puzzle.solver.search();
    [first, puzzle.solver.rival().unwrap_or(first)]
}

/// How many states a racer takes in all, once it has searched.
fn states_of(racer: &SearchJob) -> Option<usize> {
    racer.search().map(|search| search.trace.as_ref().map_or(0, |trace| trace.len()))
}

fn length(puzzle: &Puzzle) -> Option<usize> {
    let [first, second] = racers(puzzle).map(states_of);
    Some(first?.max(second?))
}

/// How many states are taken when each racer finishes, and when a log goes wrong.
fn milestones(puzzle: &Puzzle) -> [Option<usize>; 3] {
    let [first, second] = racers(puzzle);
    let problem = second.search().and_then(|search| search.problem.as_ref());
    [states_of(first), states_of(second), problem.map(|problem| problem.taken + 1)]
}
