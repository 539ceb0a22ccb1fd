//! One timeline: the search step by step, then the route move by move.

use std::ops::Range;

use super::{Heat, Snapshot, Trail, Walk};
use crate::maze::{Fold, Maze};
use crate::search::{Origin, Trace};

/// Stands for a phase's last step, whichever that turns out to be.
const LAST: usize = usize::MAX;

/// A place on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The states of this step of the trace are the newest.
    Search(usize),
    /// This many moves are made.
    Route(usize),
}

impl Moment {
    pub(crate) const START: Self = Self::Search(0);
    pub(crate) const END_OF_SEARCH: Self = Self::Search(LAST);
    pub(crate) const END: Self = Self::Route(LAST);
}

/// What there is to play, as far as it is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timeline<'a> {
    pub(crate) maze: &'a Maze,
    /// Missing while the search runs.
    pub(crate) trace: Option<&'a Trace>,
    pub(crate) trail: Option<&'a Trail>,
    /// What the Table follows during the search: the route that it finds, or [`Trail::to_last_state`].
    pub(crate) guide: Option<&'a Trail>,
    /// False once it is known that there is no route.
    pub(crate) has_route: bool,
}

impl<'a> Timeline<'a> {
    pub(crate) fn last_step(self) -> Option<usize> {
        self.trace.map(Trace::last_step)
    }

    /// The nearest moment that there is.
    pub(crate) fn clamp(self, moment: Moment) -> Moment {
        let last_step = self.last_step().unwrap_or(LAST);
        match moment {
            Moment::Search(step) => Moment::Search(step.min(last_step)),
            Moment::Route(_) if !self.has_route => Moment::Search(last_step),
            Moment::Route(made) => Moment::Route(made.min(self.trail.map_or(LAST, Trail::len))),
        }
    }

    /// The moment that comes a number of steps after `moment`, in either phase.
    pub(crate) fn offset(self, moment: Moment, steps: isize) -> Moment {
        let first_move = self.last_step().unwrap_or(LAST) as i128 + 1;
        let index = steps as i128
            + match self.clamp(moment) {
                Moment::Search(step) => step as i128,
                Moment::Route(made) => first_move + made as i128,
            };
        match index - first_move {
            ..0 => Moment::Search(index.max(0) as usize),
            made => Moment::Route(made.try_into().unwrap_or(LAST)),
        }
    }

    /// The ranks that are new at a moment of the search. Once a search has run dry, none is.
    pub(crate) fn newest(self, moment: Moment) -> Option<Range<usize>> {
        let (Moment::Search(step), trace) = (self.clamp(moment), self.trace?) else { return None };
        let Range { start, end } = trace.step(step);
        Some(if step == trace.last_step() && !self.has_route { end } else { start }..end)
    }

    /// The route and how much of it is walked, at a moment of the route.
    pub(crate) fn walk(self, moment: Moment) -> Option<Walk<'a>> {
        match self.clamp(moment) {
            Moment::Route(made) => Some(Walk { trail: self.trail?, made }),
            Moment::Search(_) => None,
        }
    }

    /// How far the first `taken` states of the search lead along the guide.
    pub(crate) fn lead(self, taken: usize) -> Option<Walk<'a>> {
        let (trace, trail) = (self.trace?, self.guide?);
        // The backward half of a bidirectional search takes the route's states last to first.
        let is_from_start = |rank| rank < taken && trace.origin(rank) != Origin::End;
        let is_taken = |stop| trace.rank(trail.state(stop)).is_some_and(is_from_start);
        Some(Walk { trail, made: trail.last_stop_where(is_taken) })
    }

    /// The first step of the search from `step` on at which the Table folds or unfolds.
    pub(crate) fn next_turn(self, step: usize) -> Option<usize> {
        let trace = self.trace?;
        let Walk { trail, made } = self.lead(trace.step(step).start)?;
        let crease = trail.creases_in(made + 1..usize::MAX).next()?;
        Some(trace.step_of(trace.rank(trail.state(crease))?).max(step))
    }

    pub(crate) fn snapshot(self, moment: Moment) -> Snapshot<'a> {
        match (self.walk(moment), self.newest(moment)) {
            (Some(walk), _) => Snapshot::walking(self.maze, walk),
            (None, Some(newest)) => self.search_snapshot(newest),
            (None, None) => Snapshot::bare(self.maze),
        }
    }

    /// The search with any run of ranks as the newest, for a pace other than one step at a time.
    pub(crate) fn search_snapshot(self, newest: Range<usize>) -> Snapshot<'a> {
        let fold = self.lead(newest.end).map_or(Fold::Flat, |walk| walk.state().fold);
        let heat = self.trace.map(|trace| Heat::new(self.maze, trace, newest));
        Snapshot { fold, heat, ..Snapshot::bare(self.maze) }
    }
}
