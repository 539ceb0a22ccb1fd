//! Watch mode: the timeline, and the ways of looking into it.

mod caption;
mod controls;
mod details;
mod given;
mod inspector;
mod output;

use std::ops::Range;
use std::time::Duration;

use given::GivenRoute;
use inspector::{Driver, Inspector};

use super::stepper::Stepper;
use crate::maze::{Fold, State};
use crate::playback::{Moment, Timeline, Walk};
use crate::search::{Queue, Trace};
use crate::tui::puzzle::Puzzle;

/// A fold that stays for a while, so that a fast search does not make the Table flicker.
#[derive(Clone, Copy, Debug)]
struct SteadyFold {
    fold: Fold,
    shown_for: Duration,
}

#[derive(Debug)]
pub(super) struct Watch {
    stepper: Stepper,
    /// A fold that the user has put on the Table.
    chosen: Option<Fold>,
    /// While the search plays, the fold that the Table lies in.
    steady: Option<SteadyFold>,
    shows_gallery: bool,
    shows_parents: bool,
    /// After a step of one state, that state's rank.
    single: Option<usize>,
    queue: Option<Queue>,
    inspector: Option<Inspector>,
    given: Option<GivenRoute>,
}

impl Watch {
    /// With a given route, the timeline starts at that.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let given = puzzle.given_route.clone();
        let first = if given.is_some() { Moment::Route(0) } else { Moment::START };
        let mut stepper = Stepper::new(first);
        if puzzle.autoplays {
            stepper.play();
        }
        Self {
            stepper,
            chosen: None,
            steady: None,
            shows_gallery: false,
            shows_parents: false,
            single: None,
            queue: None,
            inspector: None,
            given: given.map(GivenRoute::new),
        }
    }

    fn has_given_route(&self) -> bool {
        self.given.is_some()
    }

    fn played<'a>(&'a self, puzzle: &'a Puzzle) -> Timeline<'a> {
        timeline_with(self.given.as_ref(), puzzle)
    }

    fn moment(&self, puzzle: &Puzzle) -> Moment {
        self.stepper.moment(self.played(puzzle))
    }

    /// The route and how much of it is walked, in the route phase.
    fn walk<'a>(&'a self, puzzle: &'a Puzzle) -> Option<Walk<'a>> {
        self.played(puzzle).walk(self.moment(puzzle))
    }

    /// The route, once showing it no longer runs ahead of the search.
    fn revealed<'a>(&'a self, puzzle: &'a Puzzle) -> Option<Walk<'a>> {
        let trail = self.played(puzzle).trail.filter(|_| self.is_solution_due(puzzle));
        self.walk(puzzle).or(trail.map(Walk::ahead))
    }

    /// Whether the search has come to its end, or the user has asked by moving the slider.
    fn is_solution_due(&self, puzzle: &Puzzle) -> bool {
        let is_on_route = matches!(self.moment(puzzle), Moment::Route(_));
        is_on_route || self.is_at_end_of_search(puzzle) || puzzle.solver.has_moved()
    }

    fn is_at_end_of_search(&self, puzzle: &Puzzle) -> bool {
        puzzle.timeline().last_step().map(Moment::Search) == Some(self.moment(puzzle))
    }

    /// The ranks that are new, in the search phase. Those before them have been taken.
    fn newest<'a>(&self, puzzle: &'a Puzzle) -> Option<(&'a Trace, Range<usize>)> {
        let moment @ Moment::Search(_) = self.moment(puzzle) else { return None };
        let Range { start, end } = puzzle.timeline().newest(moment)?;
        let trace = puzzle.solver.trace()?;
        // What is left of a step waits in the queue only if the step is all the states of one cost.
        let is_by_cost = trace.strategy().takes_cheapest_first();
        let rest = |rank: usize| rank + 1..if is_by_cost { end } else { rank + 1 };
        Some((trace, self.single.map_or(start..end, rest)))
    }

    /// The search, and how many of its states have shown by now.
    fn known<'a>(&self, puzzle: &'a Puzzle) -> Option<(&'a Trace, usize)> {
        let trace = puzzle.solver.trace()?;
        Some((trace, self.newest(puzzle).map_or(trace.len(), |(_, ranks)| ranks.end)))
    }

    fn queue(&self, puzzle: &Puzzle) -> Option<&Queue> {
        self.queue.as_ref().filter(|_| matches!(self.moment(puzzle), Moment::Search(_)))
    }

    /// The number of the given route's first mistake.
    fn mistake(&self) -> Option<usize> {
        Some(self.given.as_ref()?.mistake()?.number)
    }

    fn is_inspecting(&self) -> bool {
        self.inspector.as_ref().is_some_and(|inspector| inspector.driver == Driver::Keys)
    }

    /// The fold that the walker is in, or that the search has come to along its route.
    fn due_fold(&self, puzzle: &Puzzle) -> Fold {
        let lead = || Some(puzzle.timeline().lead(self.newest(puzzle)?.1.end)?.state());
        self.walker(puzzle).or_else(lead).map_or(Fold::Flat, |state| state.fold)
    }

    fn walker(&self, puzzle: &Puzzle) -> Option<State> {
        match self.walk(puzzle) {
            Some(walk) => Some(walk.state()),
            None => Some(puzzle.solver.trace()?.state(self.single?)),
        }
    }
}

/// The puzzle's timeline, with a given route in place of the best one.
fn timeline_with<'a>(given: Option<&'a GivenRoute>, puzzle: &'a Puzzle) -> Timeline<'a> {
    match given {
        Some(given) => Timeline { trail: given.trail(), has_route: true, ..puzzle.timeline() },
        None => puzzle.timeline(),
    }
}
