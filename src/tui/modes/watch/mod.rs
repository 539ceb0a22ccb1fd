//! Watch mode: the timeline, and the ways of looking into it.

mod caption;
mod controls;
mod given;
mod inspection;
mod inspector;
mod output;
mod reveal;

use std::time::Duration;

use given::GivenRoute;
use inspector::{Driver, Inspector};
use reveal::Reveal;

use super::stepper::Stepper;
use crate::maze::{Fold, Knocking};
use crate::playback::{Moment, ReachedFolds, Timeline, Walk};
use crate::search::{Algorithm, Trace};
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
    /// On a small sheet, the folds that the search reaches. While a new search runs they are those
    /// of the one before, so that the layout holds still.
    reached: Option<ReachedFolds>,
    /// The search that they were worked out for.
    reached_by: Option<(Algorithm, Knocking)>,
    reveal: Reveal,
    /// The penalty at the user's last step. Moving the slider shows the route until the next one.
    knocking_at_step: Knocking,
    shows_gallery: bool,
    shows_arrows: bool,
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
            reached: ReachedFolds::may_suit(puzzle.maze()).then(ReachedFolds::default),
            reached_by: None,
            reveal: Reveal::default(),
            knocking_at_step: puzzle.knocking(),
            shows_gallery: false,
            shows_arrows: true,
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

    fn is_searching(&self, puzzle: &Puzzle) -> bool {
        !matches!(self.moment(puzzle), Moment::Route(_))
    }

    /// The route and how much of it is walked, in the route phase.
    fn walk<'a>(&'a self, puzzle: &'a Puzzle) -> Option<Walk<'a>> {
        self.played(puzzle).walk(self.moment(puzzle))
    }

    /// The route that is drawn as a line: in its own phase, or when the slider has just been moved.
    fn revealed<'a>(&'a self, puzzle: &'a Puzzle) -> Option<Walk<'a>> {
        let is_asked_for =
            puzzle.knocking() != self.knocking_at_step || puzzle.solver.before().is_some();
        let trail =
            self.played(puzzle).trail.filter(|_| is_asked_for && !self.is_at_end_of_search(puzzle));
        self.walk(puzzle).or(trail.map(Walk::ahead))
    }

    /// Whether the search has come to its end, or the user has asked by moving the slider.
    fn is_solution_due(&self, puzzle: &Puzzle) -> bool {
        !self.is_searching(puzzle) || self.is_at_end_of_search(puzzle) || puzzle.solver.has_moved()
    }

    fn is_at_end_of_search(&self, puzzle: &Puzzle) -> bool {
        puzzle.timeline().last_step().map(Moment::Search) == Some(self.moment(puzzle))
    }

    /// The search, and how many of its states are done by now.
    fn known<'a>(&self, puzzle: &'a Puzzle) -> Option<(&'a Trace, usize)> {
        let trace = puzzle.solver.trace()?;
        Some((trace, self.played(puzzle).taken(self.moment(puzzle)).unwrap_or(trace.len())))
    }

    /// How far the flap of `fold` has turned in its own maze, if that shows yet.
    fn reveal_of(&self, fold: Fold) -> Option<f32> {
        self.reveal.fold(self.reached.as_ref()?.folds.iter().position(|&other| other == fold)?)
    }

    /// The number of the given route's first mistake.
    fn mistake(&self) -> Option<usize> {
        Some(self.given.as_ref()?.mistake()?.number)
    }

    fn is_inspecting(&self) -> bool {
        self.inspector.as_ref().is_some_and(|inspector| inspector.driver == Driver::Keys)
    }

    /// The fold that the walker is in, or that the search has come to.
    fn due_fold(&self, puzzle: &Puzzle) -> Fold {
        self.played(puzzle).followed(self.moment(puzzle)).map_or(Fold::Flat, |state| state.fold)
    }

    fn table_fold(&self, puzzle: &Puzzle) -> Fold {
        self.chosen
            .or(self.steady.map(|steady| steady.fold))
            .unwrap_or_else(|| self.due_fold(puzzle))
    }
}

/// The puzzle's timeline, with a given route in place of the best one.
fn timeline_with<'a>(given: Option<&'a GivenRoute>, puzzle: &'a Puzzle) -> Timeline<'a> {
    match given {
        Some(given) => Timeline { trail: given.trail(), has_route: true, ..puzzle.timeline() },
        None => puzzle.timeline(),
    }
}
