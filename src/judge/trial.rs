//! Trying a solver on one case, and on many until it fails.

use std::io;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::answer::{Answer, AnswerError, GivenRoute, Pattern};
use super::case::Case;
use super::cases::Plan;
use super::grade::Grade;
use super::shrink::shrink;
use crate::maze::{Knocking, Penalty, Route};
use crate::progress::Unwatched;
use crate::search::SearchError;

/// Shrinking gives up after this long, and the smallest failure so far stands.
const SHRINKING_TIME: Duration = Duration::from_secs(90);

/// Something that solves mazes: a program, or a function in the tests.
pub(crate) trait Solver {
    fn run(&mut self, case: &Case, timeout: Duration) -> Result<Run, Abort>;
}

/// What a solver did with a case.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) exit: Exit,
    pub(crate) stdout: String,
    /// The last of its standard error.
    pub(crate) stderr: String,
    pub(crate) time: Duration,
}

/// How a solver's run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Code(i32),
    /// A signal, in the system's words.
    Signal(String),
    TimedOut(Duration),
    Flooded,
}

/// Why no more cases can be tried.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Abort {
    #[error("cannot start `{program}`: {cause}")]
    CannotStart { program: String, cause: io::Error },
    #[error("cannot run the solver: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error("stopped by signal {0}")]
    Signal(i32),
}

/// A case, and how a solver fared on it.
#[derive(Debug)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) run: Run,
    pub(crate) outcome: Outcome,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Graded(Box<Grade>),
    Unreadable(AnswerError),
    /// [`Run::exit`] says why.
    NoAnswer,
}

impl Trial {
    pub(crate) fn grade(&self) -> Option<&Grade> {
        if let Outcome::Graded(grade) = &self.outcome { Some(grade) } else { None }
    }

    pub(crate) fn best(&self) -> Option<Route> {
        self.grade()
            .map_or_else(|| crate::solve(&self.case.maze, self.case.knocking), |it| it.best.clone())
    }

    pub(crate) fn passed(&self) -> bool {
        self.grade().is_some_and(Grade::passed)
    }

    /// Why the solver failed, in one line.
    pub(crate) fn reason(&self) -> String {
        match (&self.outcome, &self.run.exit) {
            (Outcome::Graded(grade), _) => grade.reason(&self.case.maze),
            (Outcome::Unreadable(_), _) if self.run.stdout.trim().is_empty() => {
                "the solver printed nothing".to_owned()
            }
            (Outcome::Unreadable(error), _) => format!("cannot read the answer: {error}"),
            (_, Exit::Code(code)) => format!("crash: exit status {code}"),
            (_, Exit::Signal(signal)) => format!("crash: {signal}"),
            (_, Exit::TimedOut(time)) => {
                format!("time-out: still running after {} s", time.as_secs_f32())
            }
            (_, Exit::Flooded) => "too much output: stopped after 16 MiB".to_owned(),
        }
    }

    /// Whether all is right but the number of walls that the answer claims.
    fn only_miscounts_walls(&self) -> bool {
        self.grade().is_some_and(|it| !it.passed() && it.has_right_route_and_cost())
    }

    /// A smaller maze may well fail for another reason, such as a crash on a single row. That is
    /// another bug, and it would hide the one that was found. Nor should a wrong cost shrink to a
    /// penalty of 0, where it shows only in the count of walls.
    fn fails_like(&self, other: &Self) -> bool {
        !self.passed()
            && discriminant(&self.run.exit) == discriminant(&other.run.exit)
            && discriminant(&self.outcome) == discriminant(&other.outcome)
            && (other.only_miscounts_walls() || !self.only_miscounts_walls())
    }
}

/// A solver, and how to run it and read its answers.
pub(crate) struct Judge<S> {
    solver: S,
    pattern: Option<Pattern>,
    timeout: Duration,
    /// The longest that the solver has taken for a right answer.
    slowest: Duration,
}

/// A failure, made as small as it would go.
pub(crate) struct Shrunk {
    pub(crate) trial: Trial,
    /// Whether the time ran out first.
    pub(crate) is_cut_short: bool,
}

enum ShrinkStop {
    Abort(Abort),
    OutOfTime,
}

impl<S: Solver> Judge<S> {
    pub(crate) fn new(solver: S, pattern: Option<Pattern>, timeout: Duration) -> Self {
        Self { solver, pattern, timeout, slowest: Duration::ZERO }
    }

    pub(crate) fn try_case(&mut self, case: Case) -> Result<Trial, Abort> {
        self.try_within(case, self.timeout)
    }

    /// Tries the cases of `plan` until one fails. `tried` hears of each.
    pub(crate) fn find_failure(
        &mut self,
        plan: &Plan,
        mut tried: impl FnMut(&Trial),
    ) -> Result<Option<Trial>, Abort> {
        for case in plan.cases() {
            let trial = self.try_case(case)?;
            tried(&trial);
            if !trial.passed() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Shrinks a failure. `shrunk` hears of each smaller case that fails.
    pub(crate) fn shrink(
        &mut self,
        plan: &Plan,
        mut failure: Trial,
        mut shrunk: impl FnMut(&Case),
    ) -> Result<Shrunk, Abort> {
        let deadline = Instant::now() + SHRINKING_TIME;
        // A wall that the solver overlooks shows more plainly once it costs something.
        if failure.only_miscounts_walls()
            && failure.case.knocking == Knocking::On(Penalty::ZERO)
            && plan.penalties.is_empty()
        {
            let dearer = self.try_case(
                failure.case.clone().with_knocking(Knocking::On(Penalty::saturating(1))),
            )?;
            if !dearer.passed() {
                failure = dearer;
            }
        }
        // Each step from one time-out to the next would take the whole time-out. So a shorter one
        // is tried first, and its result stands if it also fails with the real one.
        let short = (4 * self.slowest).max(Duration::from_millis(500));
        if matches!(failure.run.exit, Exit::TimedOut(_)) && short < self.timeout {
            let (smallest, is_cut_short) =
                self.smallest_like(plan, &failure, short, deadline, &mut shrunk)?;
            let trial = smallest.map(|it| self.try_case(it.case)).transpose()?;
            match trial {
                None => return Ok(Shrunk { trial: failure, is_cut_short }),
                Some(trial) if trial.fails_like(&failure) => {
                    return Ok(Shrunk { trial, is_cut_short });
                }
                Some(_) => {}
            }
        }
        let (smallest, is_cut_short) =
            self.smallest_like(plan, &failure, self.timeout, deadline, &mut shrunk)?;
        Ok(Shrunk { trial: smallest.unwrap_or(failure), is_cut_short })
    }

    /// The smallest failure like `failure`, if there is a smaller one, and whether time ran out.
    fn smallest_like(
        &mut self,
        plan: &Plan,
        failure: &Trial,
        timeout: Duration,
        deadline: Instant,
        shrunk: &mut impl FnMut(&Case),
    ) -> Result<(Option<Trial>, bool), Abort> {
        let mut smallest = None;
        let end = shrink(failure.case.clone(), plan, |case| {
            if Instant::now() > deadline {
                return Err(ShrinkStop::OutOfTime);
            }
            let trial = self.try_within(case.clone(), timeout).map_err(ShrinkStop::Abort)?;
            let fails = trial.fails_like(failure);
            if fails {
                shrunk(case);
                smallest = Some(trial);
            }
            Ok(fails)
        });
        match end {
            Err(ShrinkStop::Abort(abort)) => Err(abort),
            end => Ok((smallest, end.is_err())),
        }
    }

    fn try_within(&mut self, case: Case, timeout: Duration) -> Result<Trial, Abort> {
        let run = self.solver.run(&case, timeout)?;
        let answer = match run.exit {
            Exit::Code(0) => Some(self.read(&run.stdout, &case)),
            // Some solvers, such as `mazetui solve`, say "no route" with this status.
            Exit::Code(1) => {
                self.read(&run.stdout, &case).ok().filter(Answer::claims_no_route).map(Ok)
            }
            _ => None,
        };
        let outcome = match answer {
            Some(Ok(answer)) => {
                let grade = Grade::new(&case.maze, case.knocking, answer, &Unwatched)?;
                Outcome::Graded(Box::new(grade))
            }
            Some(Err(error)) => Outcome::Unreadable(error),
            None => Outcome::NoAnswer,
        };
        let trial = Trial { case, run, outcome };
        if trial.passed() {
            self.slowest = self.slowest.max(trial.run.time);
        }
        Ok(trial)
    }

    fn read(&self, text: &str, Case { maze, knocking, .. }: &Case) -> Result<Answer, AnswerError> {
        match Answer::read(text, maze, *knocking, self.pattern.as_ref()) {
            // In a maze of one square, a solver that prints only its moves has nothing to print.
            Err(_) if maze.is_finished(maze.start_state()) => {
                Ok(Answer { route: Some(GivenRoute::default()), ..Answer::default() })
            }
            Ok(_) if text.trim().is_empty() && !maze.is_finished(maze.start_state()) => {
                Err(AnswerError::Nothing)
            }
            answer => answer,
        }
    }
}
