//! A case, and how a solver fared on it.

use std::mem::discriminant;

use super::answer::{Answer, AnswerError, Pattern};
use super::case::Case;
use super::grade::Grade;
use super::run::{Exit, Run};
use crate::maze::Route;
use crate::progress::Unwatched;
use crate::search::SearchError;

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
    /// The answer is right, but this sentence says how its time grew.
    TooSlow(String),
}

impl Trial {
    pub(super) fn new(
        case: Case,
        run: Run,
        pattern: Option<&Pattern>,
    ) -> Result<Self, SearchError> {
        let Case { maze, knocking, .. } = &case;
        let read = || match run.stdout.trim() {
            "" if !maze.is_finished(maze.start_state()) => Err(AnswerError::Nothing),
            text => Answer::read(text, maze, *knocking, pattern),
        };
        let answer = match run.exit {
            Exit::Code(0) => Some(read()),
            // Some solvers, such as `mazetui solve`, say "no route" with this status.
            Exit::Code(1) => read().ok().filter(Answer::claims_no_route).map(Ok),
            _ => None,
        };
        let outcome = match answer {
            Some(Ok(answer)) => {
                Outcome::Graded(Box::new(Grade::new(maze, *knocking, answer, &Unwatched)?))
            }
            Some(Err(error)) => Outcome::Unreadable(error),
            None => Outcome::NoAnswer,
        };
        Ok(Self { case, run, outcome })
    }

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

    pub(super) fn has_timed_out(&self) -> bool {
        matches!(self.run.exit, Exit::TimedOut(_))
    }

    /// Why the solver failed, in one line.
    pub(crate) fn reason(&self) -> String {
        match (&self.outcome, &self.run.exit) {
            (Outcome::Graded(grade), _) => grade.reason(&self.case.maze),
            (Outcome::Unreadable(_), _) if self.run.stdout.trim().is_empty() => {
                "the solver printed nothing".to_owned()
            }
            (Outcome::Unreadable(error), _) => format!("cannot read the answer: {error}"),
            (Outcome::TooSlow(growth), _) => format!("too slow: {growth}"),
            (Outcome::NoAnswer, exit @ (Exit::Code(_) | Exit::Signal(_))) => {
                format!("crash: {exit}")
            }
            (Outcome::NoAnswer, exit) => exit.to_string(),
        }
    }

    /// A smaller maze may well fail for another reason, such as a crash. That is another bug, and
    /// it would hide the one that was found. Nor should a wrong cost shrink to a maze on which
    /// only a count is wrong.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        let is_slight = |trial: &Self| trial.grade().is_some_and(Grade::has_right_route_and_cost);
        let lacks_a_part = |trial: &Self| trial.grade().is_some_and(Grade::lacks_a_part);
        !self.passed()
            && discriminant(&self.run.exit) == discriminant(&other.run.exit)
            && discriminant(&self.outcome) == discriminant(&other.outcome)
            && lacks_a_part(self) == lacks_a_part(other)
            && (is_slight(other) || !is_slight(self))
    }
}
