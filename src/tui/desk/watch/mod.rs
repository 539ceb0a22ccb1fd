//! Watch mode: the timeline, and the ways of looking into it.

mod controls;

use std::ops::Range;

use super::probe::{Driver, Probe};
use super::stepper::{Moment, Reel, Stepper};
use super::{Answer, Solver};
use crate::maze::{Cell, Fold, Knocking, Move, State};
use crate::search::{Playback, Queue, Verdict};
use crate::tui::paint::{Heat, Scene, Trail, Walk};

/// Somebody's route, which plays in place of the best one.
#[derive(Debug)]
struct Given {
    moves: Vec<Move>,
    /// The legal part, and the setting under which it is.
    trail: Option<(Trail, Knocking)>,
}

#[derive(Debug)]
pub(crate) struct Watch {
    pub(crate) stepper: Stepper,
    /// A fold that the user has put on the Table.
    chosen: Option<Fold>,
    pub(super) shows_gallery: bool,
    /// After a step of one state, that state's rank.
    single: Option<usize>,
    queue: Option<Queue>,
    pub(crate) probe: Option<Probe>,
    given: Option<Given>,
}

impl Watch {
    pub(super) fn new(stepper: Stepper, given: Option<Vec<Move>>) -> Self {
        let given = given.map(|moves| Given { moves, trail: None });
        Self {
            stepper,
            chosen: None,
            shows_gallery: false,
            single: None,
            queue: None,
            probe: None,
            given,
        }
    }

    pub(crate) fn reel<'a>(&'a self, solver: &'a Solver) -> Reel<'a> {
        reel(self.given.as_ref(), solver)
    }

    pub(crate) fn moment(&self, solver: &Solver) -> Moment {
        self.stepper.moment(self.reel(solver))
    }

    /// The route and how much of it is walked, in the route phase.
    pub(crate) fn walk<'a>(&'a self, solver: &'a Solver) -> Option<Walk<'a>> {
        match self.moment(solver) {
            Moment::Route(made) => Some(Walk { trail: self.reel(solver).trail?, made }),
            Moment::Search(_) => None,
        }
    }

    /// The route, once showing it no longer runs ahead of the search.
    pub(crate) fn revealed<'a>(&'a self, solver: &'a Solver) -> Option<Walk<'a>> {
        let reel = self.reel(solver);
        let is_due =
            solver.has_moved() || reel.last_ring.map(Moment::Search) == Some(self.moment(solver));
        self.walk(solver).or(reel.trail.filter(|_| is_due).map(|trail| Walk { trail, made: 0 }))
    }

    /// The ranks on the frontier, in the search phase. Those before them have been taken.
    pub(crate) fn frontier<'a>(&self, solver: &'a Solver) -> Option<(&'a Playback, Range<usize>)> {
        let (Moment::Search(ring), Some(playback)) = (self.moment(solver), solver.playback())
        else {
            return None;
        };
        let Range { start, end } = playback.ring(ring);
        let ran_dry = ring == playback.last_ring() && solver.trail().is_none();
        Some((
            playback,
            self.single.map_or(if ran_dry { end } else { start }, |rank| rank + 1)..end,
        ))
    }

    /// The rank of the state that was just taken on its own.
    pub(crate) fn single(&self) -> Option<usize> {
        self.single
    }

    pub(crate) fn queue(&self, solver: &Solver) -> Option<&Queue> {
        self.queue.as_ref().filter(|_| matches!(self.moment(solver), Moment::Search(_)))
    }

    /// How the given route compares with the best, once that is known.
    pub(crate) fn verdict(&self, solver: &Solver) -> Option<Verdict> {
        let given = self.given.as_ref().filter(|_| !matches!(solver.answer(), Answer::Pending))?;
        Some(Verdict::new(
            solver.maze(),
            &given.moves,
            solver.knocking(),
            solver.trail().map(Trail::route),
        ))
    }

    /// Whether the search has been in `fold` by now.
    pub(crate) fn has_reached(&self, fold: Fold, solver: &Solver) -> bool {
        let first = |playback: &Playback| playback.first_rank_in(fold);
        self.known(solver)
            .is_some_and(|(playback, known)| first(playback).is_some_and(|rank| rank < known))
    }

    /// The search, and how many of its states have shown by now.
    fn known<'a>(&self, solver: &'a Solver) -> Option<(&'a Playback, usize)> {
        let playback = solver.playback()?;
        Some((
            playback,
            self.frontier(solver).map_or(playback.recording().len(), |(_, ranks)| ranks.end),
        ))
    }

    pub(crate) fn has_given_route(&self) -> bool {
        self.given.is_some()
    }

    pub(super) fn is_inspecting(&self) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.driver == Driver::Keys)
    }

    pub(super) fn table_fold(&self, solver: &Solver) -> Fold {
        self.chosen.or(self.walker(solver).map(|walker| walker.fold)).unwrap_or_default()
    }

    fn walker(&self, solver: &Solver) -> Option<State> {
        match self.walk(solver) {
            Some(Walk { trail, made }) => Some(trail.state(made)),
            None => Some(solver.playback()?.recording().state(self.single?)),
        }
    }

    /// What a zoomed view follows. In the search, that is where the frontier crosses the route.
    pub(super) fn subject(&self, solver: &Solver) -> Option<Cell> {
        if let Some(probe) = self.probe.as_ref().filter(|_| self.is_inspecting()) {
            return Some(probe.cell);
        }
        let on_frontier = || {
            let (playback, frontier) = self.frontier(solver)?;
            let (recording, rank) = (playback.recording(), frontier.end - 1);
            let on_route = |trail: &Trail| {
                trail.state(trail.stop_at_cost(recording.price(rank).cost, solver.knocking()))
            };
            Some(solver.trail().map_or(recording.state(rank), on_route))
        };
        Some(solver.maze().cell_under(self.walker(solver).or_else(on_frontier)?))
    }

    pub(super) fn fill<'a>(&'a self, solver: &'a Solver, scene: &mut Scene<'a>) {
        scene.heat = self
            .frontier(solver)
            .map(|(playback, frontier)| Heat::new(solver.maze(), playback, frontier));
        scene.waiting = self.queue(solver).map_or(&[], |queue| &queue.waiting);
        scene.fold = self.table_fold(solver);
        scene.walker = self.walker(solver);
        scene.dims_hidden =
            self.chosen.is_some_and(|fold| fold != Fold::Flat) || self.walk(solver).is_some();
        scene.walk = self.revealed(solver);
        scene.ghost = if self.given.is_some() { solver.trail() } else { solver.ghost() };
        let Some(probe) = &self.probe else { return };
        scene.cursor = Some(Cell { pos: scene.tiling().tile_of(probe.cell.pos), ..probe.cell });
        if let Some(trail) = probe.trail() {
            let route = scene.walk.replace(Walk { trail, made: trail.len() });
            scene.ghost = route.map(|walk| walk.trail);
        }
    }
}

fn reel<'a>(given: Option<&'a Given>, solver: &'a Solver) -> Reel<'a> {
    let last_ring = solver.playback().map(Playback::last_ring);
    match given {
        Some(Given { trail, .. }) => {
            Reel { last_ring, trail: trail.as_ref().map(|(trail, _)| trail), has_route: true }
        }
        None => {
            let has_route = !matches!(solver.answer(), Answer::NoRoute);
            Reel { last_ring, trail: solver.trail(), has_route }
        }
    }
}
