//! A race: two searches of one maze, on one timeline that counts the states taken.

mod output;

use std::time::Duration;

use super::{Mode, ModeEvent, Reply, next_algorithm};
use crate::playback::Moment;
use crate::search::Algorithm;
use crate::tui::keys::{Action, Context};
use crate::tui::puzzle::{Puzzle, SearchJob, Searcher, Speed};
use crate::tui::work::Workers;

/// How long the longer search takes to play.
const RACE_SECONDS: f64 = 8.0;
const FEWEST_STATES_A_SECOND: f64 = 5.0;
/// In a longer race, an arrow takes several states.
const MOST_STEPS: usize = 2000;

#[derive(Debug)]
pub(super) struct Race {
    /// How many states each has taken. Infinity stands for the end, wherever that turns out to be.
    taken: f64,
    is_playing: bool,
    /// The speed to go back to when the race is over.
    speed_before: Speed,
    /// Whether to pause at a log's first wrong line, once that is known.
    awaits_log: bool,
}

impl Race {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            taken: 1.0,
            is_playing: puzzle.autoplays,
            speed_before: puzzle.speed,
            awaits_log: true,
        }
    }

    fn taken(&self, puzzle: &Puzzle) -> usize {
        (self.taken as usize).min(length(puzzle).unwrap_or(1))
    }

    fn toggle_playing(&mut self, puzzle: &Puzzle) {
        if !self.is_playing && self.taken(puzzle) == length(puzzle).unwrap_or(1) {
            (self.taken, self.awaits_log) = (1.0, false);
        }
        self.is_playing ^= true;
    }

    fn step(&mut self, action: Action, puzzle: &Puzzle) {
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
            _ => return,
        };
        self.seek(target as f64, puzzle);
    }

    fn advance(&mut self, elapsed: Duration, puzzle: &Puzzle) {
        let Some(length) = length(puzzle).filter(|_| self.is_playing) else { return };
        self.taken += elapsed.as_secs_f64() * states_a_second(length, puzzle.speed);
        if self.taken >= length as f64 {
            self.seek(self.taken, puzzle);
        }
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

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        match event {
            ModeEvent::Enter => {
                *self = Self::new(puzzle);
                next_rival(puzzle);
            }
            ModeEvent::Leave => {
                puzzle.solver.set_rival(None);
                puzzle.speed = self.speed_before;
            }
            ModeEvent::Key(Action::PlayPause, _) => self.toggle_playing(puzzle),
            ModeEvent::Key(Action::Algorithm, _) => {
                puzzle.solver.set_algorithm(next_algorithm(puzzle.solver.algorithm()))
            }
            ModeEvent::Key(Action::Versus, _) => next_rival(puzzle),
            ModeEvent::Key(action, _) => self.step(action, puzzle),
            ModeEvent::Scrub(column, tracks) => {
                let length = length(puzzle).unwrap_or(1) as f64;
                self.seek((tracks.whole().share(column) * length).round(), puzzle);
            }
            ModeEvent::Seek(Moment::State(taken)) => self.seek(taken as f64, puzzle),
            ModeEvent::Seek(Moment::END) => self.seek(f64::INFINITY, puzzle),
            ModeEvent::Seek(_) => self.seek(0.0, puzzle),
            ModeEvent::Tick(elapsed) => self.advance(elapsed, puzzle),
            _ => return Reply::Ignored,
        }
        Reply::Done
    }

    fn until_next_frame(&self, puzzle: &Puzzle) -> Option<Duration> {
        let rate = states_a_second(length(puzzle).filter(|_| self.is_playing)?, puzzle.speed);
        Some(Duration::try_from_secs_f64((1.0 - self.taken.fract()) / rate).unwrap_or_default())
    }

    fn settle(&mut self, is_shown: bool, puzzle: &Puzzle, _: &Workers) {
        if is_shown
            && length(puzzle).is_some()
            && std::mem::take(&mut self.awaits_log)
            && let [.., Some(problem)] = milestones(puzzle)
        {
            self.seek(problem as f64, puzzle);
        }
    }
}

fn states_a_second(length: usize, speed: Speed) -> f64 {
    (length as f64 / RACE_SECONDS).max(FEWEST_STATES_A_SECOND) * speed.factor()
}

/// Changes the right racer to the next algorithm that is not the left one, or chooses the first.
fn next_rival(puzzle: &mut Puzzle) {
    let own = puzzle.solver.algorithm();
    let next = match puzzle.solver.rival().map(|rival| &rival.searcher) {
        Some(&Searcher::Algorithm(rival)) if next_algorithm(rival) == own => next_algorithm(own),
        Some(&Searcher::Algorithm(rival)) => next_algorithm(rival),
        _ if own.without_parameters() == Algorithm::AStar => Algorithm::Dijkstra,
        _ => Algorithm::AStar,
    };
    puzzle.solver.set_rival(Some(Searcher::Algorithm(next)));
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
