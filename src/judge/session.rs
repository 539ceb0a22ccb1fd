//! Trying one solver on the groups of a plan, and shrinking what it fails on.

use std::time::Duration;

use super::answer::Pattern;
use super::case::Case;
use super::group::Group;
use super::parts::{AnswerPart, Tally};
use super::plan::Plan;
use super::run::{Abort, Limits, Solver};
use super::shrink::shrink;
use super::speed::{self, Growth};
use super::trial::{Outcome, Trial};

/// A solver has shown that it prints routes once one has this many moves. Fewer letters can stand
/// in its other text by chance.
const SURE_ROUTE: usize = 4;
/// Each run on a larger maze takes so long that shrinking it would get nowhere.
const MOST_SQUARES_SHRUNK: usize = 4096;

/// How a solver is run, and what its answers must hold.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) pattern: Option<Pattern>,
    pub(crate) timeout: Duration,
    pub(crate) required: Vec<AnswerPart>,
}

/// A solver, and what it has shown so far.
pub(crate) struct Judge<S> {
    solver: S,
    rules: Rules,
    pub(crate) tally: Tally,
    /// The longest that the solver has taken for a right answer that was not timed.
    pub(crate) slowest: Duration,
    prints_routes: bool,
    /// The first answer without a route, which fails as soon as another has one.
    first_without_route: Option<Trial>,
}

/// How a solver fared on a group.
#[derive(Debug)]
pub(crate) struct Finding {
    pub(crate) group: Group,
    /// How many cases were tried, up to the first failure.
    pub(crate) cases: usize,
    pub(crate) failure: Option<Trial>,
    pub(crate) shrinking: Shrinking,
    /// Only for `speed`.
    pub(crate) growth: Option<Growth>,
}

/// How far a failure has been made smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shrinking {
    NotTried,
    OutOfTime,
    Done,
}

impl<S: Solver> Judge<S> {
    pub(crate) fn new(solver: S, rules: Rules) -> Self {
        Self {
            solver,
            rules,
            tally: Tally::default(),
            slowest: Duration::ZERO,
            prints_routes: false,
            first_without_route: None,
        }
    }

    pub(crate) fn try_case(&mut self, case: Case) -> Result<Trial, Abort> {
        let trial =
            self.try_within(case, Limits { timeout: self.rules.timeout, is_timed: false })?;
        if let Some(grade) = trial.grade() {
            self.tally.add(grade);
        }
        if trial.passed() {
            self.slowest = self.slowest.max(trial.run.time);
        }
        Ok(trial)
    }

    /// Tries the cases of `group` until one fails. `tried` hears of each.
    pub(crate) fn try_group(
        &mut self,
        plan: &Plan,
        group: Group,
        mut tried: impl FnMut(&Trial),
    ) -> Result<Finding, Abort> {
        let mut finding = Finding {
            group,
            cases: 0,
            failure: None,
            shrinking: Shrinking::NotTried,
            growth: None,
        };
        let mut tried = |trial: &Trial| {
            finding.cases += 1;
            tried(trial);
        };
        if group == Group::Speed {
            let timeout = self.rules.timeout;
            let run = |case, limits| {
                let trial = self.try_within(case, limits)?;
                trial.grade().inspect(|grade| self.tally.add(grade));
                Ok(trial)
            };
            (finding.growth, finding.failure) = speed::measure(plan, timeout, run, tried)?;
            return Ok(finding);
        }
        for case in plan.cases(group) {
            let trial = self.try_case(case)?;
            let trial = self.or_earlier_without_route(trial, &mut tried);
            if trial.is_some() {
                finding.failure = trial;
                break;
            }
        }
        Ok(finding)
    }

    /// The failure that `trial` is or brings to light, if any.
    fn or_earlier_without_route(
        &mut self,
        trial: Trial,
        tried: &mut impl FnMut(&Trial),
    ) -> Option<Trial> {
        if trial.passed()
            && self.prints_routes
            && let Some(mut earlier) = self.first_without_route.take()
        {
            self.require_parts(&mut earlier);
            tried(&earlier);
            return Some(earlier);
        }
        tried(&trial);
        if !trial.passed() {
            return Some(trial);
        }
        if trial.grade().is_some_and(|it| it.is_telling() && it.answer.route.is_none()) {
            self.first_without_route.get_or_insert(trial);
        }
        None
    }

    /// Fails an answer that lacks a required part, or the route that other answers have.
    pub(crate) fn require_parts(&self, trial: &mut Trial) {
        let Outcome::Graded(grade) = &mut trial.outcome else { return };
        for &part in &self.rules.required {
            grade.require(part, "which is required");
        }
        if self.prints_routes {
            grade.require(AnswerPart::Route, "though the solver's other answers do");
        }
    }

    fn try_within(&mut self, case: Case, limits: Limits) -> Result<Trial, Abort> {
        let run = self.solver.run(&case, limits)?;
        let mut trial = Trial::new(case, run, self.rules.pattern.as_ref())?;
        let route = trial.grade().and_then(|grade| grade.answer.route.as_ref());
        self.prints_routes |= route.is_some_and(|route| route.moves.len() >= SURE_ROUTE);
        self.require_parts(&mut trial);
        Ok(trial)
    }

    /// Makes a finding's failure smaller, until the solver has run for `patience` in all.
    /// `shrunk` hears of each smaller case that fails.
    pub(crate) fn shrink(
        &mut self,
        plan: &Plan,
        finding: &mut Finding,
        mut patience: Duration,
        mut shrunk: impl FnMut(&Case),
    ) -> Result<(), Abort> {
        let Some(failure) = &mut finding.failure else { return Ok(()) };
        let is_slow = failure.has_timed_out() || matches!(failure.outcome, Outcome::TooSlow(_));
        if finding.group == Group::Speed && is_slow
            || failure.case.maze.size().area() > MOST_SQUARES_SHRUNK
        {
            return Ok(());
        }
        // Each step from one time-out to the next would take the whole time-out. So a shorter one
        // is used, and its result stands if it also fails with the real one.
        let short = (4 * self.slowest).max(Duration::from_millis(500)).min(self.rules.timeout);
        let timeout = if failure.has_timed_out() { short } else { self.rules.timeout };
        let mut smallest = None;
        // The error is none if the time has run out.
        let end = shrink(failure.case.clone(), plan, finding.group, |case| {
            if patience.is_zero() {
                return Err(None);
            }
            let trial = self.try_within(case.clone(), Limits { timeout, is_timed: false })?;
            patience = patience.saturating_sub(trial.run.time);
            let fails = trial.fails_like(failure);
            if fails {
                shrunk(case);
                smallest = Some(trial);
            }
            Ok(fails)
        });
        finding.shrinking = match end {
            Ok(()) => Shrinking::Done,
            Err(None) => Shrinking::OutOfTime,
            Err(Some(abort)) => return Err(abort),
        };
        let Some(mut smallest) = smallest else { return Ok(()) };
        if timeout < self.rules.timeout {
            smallest = self.try_case(smallest.case)?;
        }
        if smallest.fails_like(failure) {
            *failure = smallest;
        } else {
            finding.shrinking = Shrinking::NotTried;
        }
        Ok(())
    }
}
