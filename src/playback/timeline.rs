//! One timeline: the search step by step, then the route move by move.

use super::{Parents, Scene, Search, Trail, Walk};
use crate::maze::{Fold, Maze, State};
use crate::search::{Origin, Trace};

/// Stands for a phase's last step, whichever that turns out to be.
const LAST: usize = usize::MAX;

/// A place on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) enum Moment {
    /// The states of this step of the trace wait to be taken. At the last step, the search is over.
    Search(usize),
    /// A small step has just taken one more state, so that this many are done.
    State(usize),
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
            Moment::State(0) => Moment::START,
            Moment::State(taken) if self.trace.is_some_and(|trace| taken >= trace.len()) => {
                Moment::Search(last_step)
            }
            Moment::State(taken) if self.trace.is_some_and(|trace| is_small_step(trace, taken)) => {
                Moment::Search(taken)
            }
            Moment::State(_) => moment,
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
                // Going back, the first large step leads to the beginning of the present one.
                Moment::State(_) => self.step(moment).unwrap_or(0) as i128 + i128::from(steps < 0),
                Moment::Route(made) => first_move + made as i128,
            };
        match index - first_move {
            ..0 => Moment::Search(index.max(0) as usize),
            made => Moment::Route(made.try_into().unwrap_or(LAST)),
        }
    }

    /// The step of the search that a moment lies in, unless it is one of the route.
    pub(crate) fn step(self, moment: Moment) -> Option<usize> {
        match self.clamp(moment) {
            Moment::Search(step) => Some(step),
            Moment::State(taken) => Some(self.trace?.step_of(taken - 1)),
            Moment::Route(_) => None,
        }
    }

    /// What a moment is called: its phase, its number, and that of the phase's last step if known.
    pub(crate) fn readout(self, moment: Moment) -> (&'static str, usize, Option<usize>) {
        match self.clamp(moment) {
            Moment::Route(made) => ("Move", made, self.trail.map(Trail::len)),
            _ => ("Search", self.step(moment).unwrap_or(0), self.last_step()),
        }
    }

    /// How many states are done at a moment of the search.
    pub(crate) fn taken(self, moment: Moment) -> Option<usize> {
        let trace = self.trace?;
        match self.clamp(moment) {
            Moment::Search(step) if step == trace.last_step() => Some(trace.len()),
            Moment::Search(step) => Some(trace.step(step).start),
            Moment::State(taken) => Some(taken),
            Moment::Route(_) => None,
        }
    }

    /// The first large step at which at least `taken` states are done.
    pub(crate) fn step_after(self, taken: usize) -> Moment {
        let step =
            self.trace.zip(taken.checked_sub(1)).map(|(trace, rank)| trace.step_of(rank) + 1);
        self.clamp(Moment::Search(step.unwrap_or(0)))
    }

    /// The route and how much of it is walked, at a moment of the route.
    pub(crate) fn walk(self, moment: Moment) -> Option<Walk<'a>> {
        match self.clamp(moment) {
            Moment::Route(made) => Some(Walk { trail: self.trail?, made }),
            Moment::Search(_) | Moment::State(_) => None,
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

    /// The state that the Table and a zoomed view follow. In the search, that is the one that a
    /// small step has taken, or else the last of the guide's that is done or next to be.
    pub(crate) fn followed(self, moment: Moment) -> Option<State> {
        let (trace, step) = match self.walk(moment) {
            Some(walk) => return Some(walk.state()),
            None => (self.trace?, self.step(moment)?),
        };
        match self.clamp(moment) {
            Moment::State(taken) => Some(trace.state(taken - 1)),
            _ if is_small_step(trace, step) => Some(trace.state(step - 1)),
            _ => self.lead(trace.step(step).end).map(Walk::state),
        }
    }

    /// The search at a moment, unless that is one of the route.
    pub(crate) fn search(self, moment: Moment) -> Option<Search<'a>> {
        let is_small_step = match self.clamp(moment) {
            Moment::Search(step) => is_small_step(self.trace?, step),
            Moment::State(_) | Moment::Route(_) => true,
        };
        let search = self.search_after(self.taken(moment)?)?;
        Some(Search { is_small_step: is_small_step && !search.is_over(), ..search })
    }

    /// The search once `taken` states are done, for a pace other than the timeline's own.
    pub(crate) fn search_after(self, taken: usize) -> Option<Search<'a>> {
        let search = Search::after(self.maze, self.trace?, taken);
        let route = self.guide.filter(|_| search.is_over() && search.trace.route().is_some());
        Some(Search { parents: route.map(|trail| Parents::followed(trail, 1.0)), ..search })
    }

    pub(crate) fn scene(self, moment: Moment) -> Scene<'a> {
        if let Some(walk) = self.walk(moment) {
            return Scene::walking(self.maze, walk);
        }
        let fold = self.followed(moment).map_or(Fold::Flat, |state| state.fold);
        Scene { fold, search: self.search(moment), ..Scene::bare(self.maze) }
    }
}

/// Whether a large step is no larger than a small one, as in a short search that does not go by cost.
fn is_small_step(trace: &Trace, step: usize) -> bool {
    let is_inner = (1..trace.last_step()).contains(&step);
    is_inner && !trace.strategy().costs_rise && trace.len() == trace.last_step() + 1
}
