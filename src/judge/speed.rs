//! How a solver's time grows with the maze.
//!
//! With 4 times the squares, a search with a heap takes 4 or 5 times as long, and one that looks
//! through a list at each step takes 16 times. Only CPU time counts, so that other work on the
//! machine changes little, and a result that looks too slow is measured again.

use std::fmt;
use std::time::Duration;

use super::case::Case;
use super::cases;
use super::group::Group;
use super::plan::{MOST_TIMED, Plan};
use super::run::{Abort, Limits};
use super::trial::{Outcome, Trial};
use crate::maze::{Kind, Size};
use crate::words::grouped;

/// Each wall maze has twice the squares of the one before.
const SIDES: [usize; MOST_TIMED] = [31, 44, 62, 88, 125, 177, 250, 354, 500];
/// A sheet has as many folds as columns, so only its rows grow. The contest allows 50 of each.
const SHEET_ROWS: [usize; 5] = [3, 6, 12, 24, 48];
const SHEET_COLS: usize = 50;

/// A solver fails if 4 times the squares take more than this many times as long. One that has a
/// heap, and copies its route for each square, takes 8 to 11 times as long.
const MOST_GROWTH: f64 = 12.0;
/// How often a time is measured before it counts against a solver. The shortest stands.
const MEASUREMENTS: usize = 3;

/// A shorter time is too uncertain to fail a solver.
const MEASURABLE_SECONDS: f64 = 0.5;
/// After a run this long, no larger maze is tried.
const ENOUGH_SECONDS: f64 = 8.0;
/// Reading and a compiler's warm-up hide a quadratic search at first. So while the time grows by
/// more than this factor, the judge goes on for longer.
const DOUBTFUL_GROWTH: f64 = 7.0;
const ENOUGH_SECONDS_IN_DOUBT: f64 = 30.0;
/// However a solver's time has grown, a run ends after this many times the usual time-out.
const MOST_TIMEOUTS: u32 = 18;

/// How long the largest maze took.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Growth {
    pub(crate) squares: usize,
    /// The CPU time, less what the solver needs to start.
    pub(crate) seconds: f64,
    /// How many times as long that is as for a quarter of the squares, if it can be measured.
    pub(crate) factor: Option<f64>,
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (squares, seconds) = (grouped(self.squares), self.seconds);
        match self.factor {
            Some(factor) => write!(
                f,
                "4 times the squares took {factor:.1} times as long ({seconds:.2} s of CPU time \
                 for {squares})"
            ),
            None => write!(f, "{squares} squares took {seconds:.2} s of CPU time"),
        }
    }
}

/// Runs ever larger mazes, and returns the growth and the failure. `tried` hears of each maze.
pub(super) fn measure(
    plan: &Plan,
    timeout: Duration,
    run: impl FnMut(Case, Limits) -> Result<Trial, Abort>,
    mut tried: impl FnMut(&Trial),
) -> Result<(Option<Growth>, Option<Trial>), Abort> {
    let mut clock = Clock { run, timeout, longest: Duration::ZERO };
    let mut growth = None;
    match climb(plan, &mut clock, &mut growth, &mut tried) {
        Ok(()) => Ok((growth, None)),
        Err(Stop::Abort(abort)) => Err(abort),
        Err(Stop::Failure(trial)) => {
            tried(&trial);
            Ok((growth, Some(*trial)))
        }
    }
}

enum Stop {
    Abort(Abort),
    Failure(Box<Trial>),
}

fn climb(
    plan: &Plan,
    clock: &mut Clock<impl FnMut(Case, Limits) -> Result<Trial, Abort>>,
    growth: &mut Option<Growth>,
    tried: &mut impl FnMut(&Trial),
) -> Result<(), Stop> {
    let mut cases = cases(plan);
    let Some(tiny) = cases.next() else { return Ok(()) };
    let mut start_up = f64::INFINITY;
    for _ in 0..MEASUREMENTS {
        clock.time(&tiny, &mut start_up)?;
    }
    let mut timed: Vec<(Case, f64)> = Vec::new();
    for case in cases {
        let mut seconds = f64::INFINITY;
        let mut trial = clock.time(&case, &mut seconds)?;
        let mut factor = None;
        if let [.., (quarter, quarter_seconds), _] = &mut timed[..] {
            for _ in 1..MEASUREMENTS {
                let factor = factor_between(*quarter_seconds, seconds, start_up);
                // A run this long varies too little to be worth repeating.
                let is_plain =
                    seconds > ENOUGH_SECONDS_IN_DOUBT && factor > Some(1.25 * MOST_GROWTH);
                if factor > Some(MOST_GROWTH) && !is_plain {
                    clock.time(quarter, quarter_seconds)?;
                    clock.time(&case, &mut seconds)?;
                }
            }
            factor = factor_between(*quarter_seconds, seconds, start_up);
        }
        let now = growth.insert(Growth {
            squares: case.maze.size().area(),
            seconds: (1000.0 * (seconds - start_up).max(0.0)).round() / 1000.0,
            factor: factor.map(|it| (10.0 * it).round() / 10.0),
        });
        if factor > Some(MOST_GROWTH) {
            trial.outcome = Outcome::TooSlow(now.to_string());
            return Err(Stop::Failure(Box::new(trial)));
        }
        tried(&trial);
        // The last doubling shows a change sooner, though it is too noisy to fail a solver.
        let doubled = timed.last().and_then(|half| factor_between(half.1, seconds, start_up));
        let is_in_doubt =
            [factor, doubled.map(|it| it * it)].iter().any(|&it| it > Some(DOUBTFUL_GROWTH));
        let enough = if is_in_doubt { ENOUGH_SECONDS_IN_DOUBT } else { ENOUGH_SECONDS };
        if factor.is_some() && now.seconds > enough {
            break;
        }
        timed.push((case, seconds));
    }
    Ok(())
}

/// A tiny case, which shows how long the solver takes to start, and then the ever larger ones.
fn cases(plan: &Plan) -> impl Iterator<Item = Case> {
    let mut sizes = vec![Size::new(3, 4)];
    match plan.kind {
        Kind::Sheet => sizes.extend(SHEET_ROWS.map(|rows| Size::new(rows, SHEET_COLS))),
        Kind::Walls | Kind::Grid => sizes.extend(SIDES.map(|side| Size::new(side, side))),
    }
    let knocking = plan.penalties_of(Group::Speed).into_iter().max_by_key(|it| it.penalty());
    let mut random = plan.random(Group::Speed);
    let make = move |size| cases::of_size(plan.kind, Group::Speed, size, knocking, &mut random);
    sizes.into_iter().filter_map(make)
}

/// How many times as long the large maze took, unless the times are too short to say.
fn factor_between(small: f64, large: f64, start_up: f64) -> Option<f64> {
    let (small, large) = (small - start_up, large - start_up);
    // The time to start varies, so that a small part of it cannot be told from nothing.
    let noise = (start_up / 4.0).max(0.005);
    let factor = large / small.max(noise);
    let is_sure = if factor > MOST_GROWTH { large >= MEASURABLE_SECONDS } else { small >= noise };
    is_sure.then_some(factor)
}

struct Clock<R> {
    run: R,
    timeout: Duration,
    /// The longest run so far, by the clock on the wall.
    longest: Duration,
}

impl<R: FnMut(Case, Limits) -> Result<Trial, Abort>> Clock<R> {
    /// Runs a case, and lowers `seconds` to its CPU time if that is less.
    fn time(&mut self, case: &Case, seconds: &mut f64) -> Result<Trial, Stop> {
        // On a busy machine a right solver takes long too, so its earlier runs set the time-out.
        let timeout = self.timeout.saturating_add(20 * self.longest);
        let timeout = timeout.min(self.timeout.saturating_mul(MOST_TIMEOUTS));
        let trial =
            (self.run)(case.clone(), Limits { timeout, is_timed: true }).map_err(Stop::Abort)?;
        if !trial.passed() {
            return Err(Stop::Failure(Box::new(trial)));
        }
        self.longest = self.longest.max(trial.run.time);
        *seconds = seconds.min(trial.run.cpu_time.as_secs_f64());
        Ok(trial)
    }
}
