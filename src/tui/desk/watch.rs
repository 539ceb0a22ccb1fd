//! Watch mode: the timeline, and the ways of looking into it.

use std::ops::Range;
use std::time::Duration;

use super::probe::{Driver, Probe};
use super::stepper::{Moment, Reel, Stepper};
use super::{Answer, Solver};
use crate::maze::{Cell, Dir, Fold, Kind, Knocking, Move, State};
use crate::search::{Playback, Queue, Verdict};
use crate::tui::keys::Action;
use crate::tui::layout::Slot;
use crate::tui::paint::{Heat, Scene, Trail, Walk};

/// More than any pane lists, and enough to mark the whole queue of a maze that is small enough to study.
const QUEUE_LENGTH: usize = 100;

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
        scene.heat =
            self.frontier(solver).map(|(playback, frontier)| Heat::new(playback, frontier));
        scene.waiting = self.queue(solver).map_or(&[], |queue| &queue.waiting);
        scene.fold = self.table_fold(solver);
        scene.walker = self.walker(solver);
        scene.dims_hidden =
            self.chosen.is_some_and(|fold| fold != Fold::Flat) || self.walk(solver).is_some();
        if let Some(probe) = &self.probe {
            scene.cursor = Some(Cell { pos: scene.tiling().tile_of(probe.cell.pos), ..probe.cell });
            scene.walk = probe.trail().map(|trail| Walk { trail, made: trail.len() });
        } else {
            scene.walk = self.revealed(solver);
            scene.ghost = if self.given.is_some() { solver.trail() } else { solver.ghost() };
        }
    }

    pub(super) fn act(&mut self, action: Action, solver: &Solver, slots: &[Slot]) {
        let (maze, table) = (solver.maze(), self.table_fold(solver));
        self.probe.take_if(|probe| probe.driver == Driver::Mouse && action != Action::Inspect);
        let tenth = self.reel(solver).tenth();
        match (&mut self.probe, action, action.arrow()) {
            (Some(probe), _, Some(dir)) => probe.step(dir, maze),
            (Some(probe), Action::Switch, _) => probe.next_pane(slots, table, maze.cols()),
            (_, Action::Inspect, _) => self.toggle_inspection(solver, slots),
            (_, Action::Left, _) => self.step(-1, solver),
            (_, Action::Right, _) => self.step(1, solver),
            (_, _, Some(dir)) => self.leaf_or_jump(dir == Dir::South, solver),
            (_, Action::PageUp, _) => self.step(-tenth, solver),
            (_, Action::PageDown, _) => self.step(tenth, solver),
            (_, Action::First, _) => self.seek(Moment::START, solver),
            (_, Action::Last, _) => self.seek(Moment::END, solver),
            (_, Action::Switch, _) => match self.moment(solver) {
                Moment::Search(_) => self.seek(Moment::Route(0), solver),
                Moment::Route(_) => self.seek(Moment::START, solver),
            },
            (_, Action::PlayPause, _) => self.toggle_playing(solver),
            (_, Action::Slower, _) => self.stepper.speed = self.stepper.speed.times(0.5),
            (_, Action::Faster, _) => self.stepper.speed = self.stepper.speed.times(2.0),
            (_, Action::StateBack, _) => self.step_one_state(-1, solver),
            (_, Action::StateOn, _) => self.step_one_state(1, solver),
            (_, Action::Gallery, _) => self.shows_gallery ^= maze.kind() == Kind::Sheet,
            _ => {}
        }
    }

    /// Closes the innermost thing that is open, and says whether there was one.
    pub(super) fn close(&mut self) -> bool {
        self.probe.take().is_some()
            || self.queue.take().inspect(|_| self.single = None).is_some()
            || std::mem::take(&mut self.shows_gallery)
    }

    pub(super) fn seek(&mut self, moment: Moment, solver: &Solver) {
        self.moving(solver, |stepper, reel| stepper.seek(moment, reel));
    }

    pub(super) fn choose(&mut self, fold: Fold) {
        self.chosen = Some(fold);
    }

    pub(super) fn advance(&mut self, elapsed: Duration, solver: &Solver) {
        if self.stepper.is_playing() {
            self.moving(solver, |stepper, reel| stepper.advance(elapsed, reel));
        }
    }

    /// Brings what is derived from the search up to the present moment.
    pub(super) fn refresh(&mut self, solver: &Solver) {
        let (maze, knocking) = (solver.maze(), solver.knocking());
        if let Some(given) = &mut self.given
            && given.trail.as_ref().is_none_or(|&(_, old)| old != knocking)
        {
            given.trail =
                Some((Trail::new(maze, maze.replay(&given.moves, knocking).route), knocking));
        }
        let frontier = self.frontier(solver);
        if let Some(queue) = &mut self.queue {
            let waiting = |(playback, ranks): &(&Playback, Range<usize>)| {
                playback.queue(maze, ranks.start, QUEUE_LENGTH)
            };
            *queue = frontier.as_ref().map(waiting).unwrap_or_default();
        }
        let (table, known) = (self.table_fold(solver), self.known(solver));
        if let Some(probe) = &mut self.probe {
            probe.refresh(maze, table, known);
        }
    }

    /// A rank means nothing in another search.
    pub(super) fn forget_single(&mut self) {
        self.single = None;
    }

    fn step(&mut self, steps: isize, solver: &Solver) {
        self.moving(solver, |stepper, reel| stepper.step(steps, reel));
    }

    /// Moves the timeline. On the route, the Table goes back to the walker's fold.
    fn moving(&mut self, solver: &Solver, change: impl FnOnce(&mut Stepper, Reel<'_>)) {
        let before = self.moment(solver);
        change(&mut self.stepper, reel(self.given.as_ref(), solver));
        let after = self.moment(solver);
        self.single = None;
        if before != after
            && [before, after].iter().any(|moment| matches!(moment, Moment::Route(_)))
        {
            self.chosen = None;
        }
    }

    fn toggle_playing(&mut self, solver: &Solver) {
        if self.stepper.is_playing() {
            return self.stepper.pause();
        }
        if self.stepper.is_at_end(self.reel(solver)) {
            self.seek(Moment::START, solver);
        }
        self.stepper.play();
    }

    fn leaf_or_jump(&mut self, onwards: bool, solver: &Solver) {
        if let Some(Walk { trail, made }) = self.walk(solver).filter(|_| !self.shows_gallery) {
            let stop = if onwards {
                let ahead = made + 1..usize::MAX;
                let events =
                    trail.creases_in(ahead.clone()).take(1).chain(trail.knocks_in(ahead).take(1));
                events.min().unwrap_or(trail.len())
            } else {
                trail
                    .creases_in(0..made)
                    .next_back()
                    .max(trail.knocks_in(0..made).next_back())
                    .unwrap_or(0)
            };
            self.seek(Moment::Route(stop), solver);
        } else {
            self.leaf(onwards, solver);
        }
    }

    /// Puts the next or the previous fold on the Table.
    pub(super) fn leaf(&mut self, onwards: bool, solver: &Solver) {
        let (width, count) = (solver.maze().cols(), solver.maze().fold_count());
        let index = self.table_fold(solver).index(width) + if onwards { 1 } else { count - 1 };
        self.choose(Fold::nth(index % count, width));
    }

    fn step_one_state(&mut self, change: isize, solver: &Solver) {
        let Some(playback) = solver.playback() else { return };
        let all = playback.recording().len();
        // From the route, stepping on starts the search afresh, and stepping back ends it.
        let taken = match self.frontier(solver) {
            Some((_, frontier)) => frontier.start.saturating_add_signed(change).min(all),
            None if change > 0 => 1,
            None => all,
        };
        let rank = taken.checked_sub(1);
        self.seek(Moment::Search(rank.map_or(0, |rank| playback.ring_of(rank))), solver);
        (self.single, self.chosen) = (rank, None);
        self.queue.get_or_insert_default();
    }

    fn toggle_inspection(&mut self, solver: &Solver, slots: &[Slot]) {
        match &mut self.probe {
            Some(probe) if probe.driver == Driver::Mouse => probe.driver = Driver::Keys,
            Some(_) => self.probe = None,
            None => {
                let cell = self.subject(solver).unwrap_or(Cell::front(solver.maze().start()));
                let slot = Some(Slot::Side(cell.side)).filter(|slot| slots.contains(slot));
                self.probe = Some(Probe::new(Driver::Keys, slot.unwrap_or(Slot::Table), cell));
                self.stepper.pause();
            }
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
