//! What keys and time do to Watch mode.

use std::ops::Range;
use std::time::Duration;

use super::{Watch, reel};
use crate::maze::{Cell, Dir, Fold, Kind};
use crate::search::Playback;
use crate::tui::desk::Solver;
use crate::tui::desk::probe::{Driver, Probe};
use crate::tui::desk::stepper::{Moment, Reel, Stepper};
use crate::tui::keys::Action;
use crate::tui::layout::Slot;
use crate::tui::paint::{Trail, Walk};

/// More than any pane lists, and the whole queue of a maze that is small enough to study.
const QUEUE_LENGTH: usize = 100;

impl Watch {
    pub(in crate::tui::desk) fn act(&mut self, action: Action, solver: &Solver, slots: &[Slot]) {
        let (maze, table) = (solver.maze(), self.table_fold(solver));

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

    /// Ends an inspection that only the mouse holds open.
    pub(in crate::tui::desk) fn stop_pointing(&mut self) {
        self.probe.take_if(|probe| probe.driver == Driver::Mouse);
    }

    /// Closes the innermost thing that is open, and says whether there was one.
    pub(in crate::tui::desk) fn close(&mut self) -> bool {
        self.probe.take().is_some()
            || self.queue.take().inspect(|_| self.single = None).is_some()
            || std::mem::take(&mut self.shows_gallery)
    }

    pub(in crate::tui::desk) fn seek(&mut self, moment: Moment, solver: &Solver) {
        self.moving(solver, |stepper, reel| stepper.seek(moment, reel));
    }

    pub(in crate::tui::desk) fn choose(&mut self, fold: Fold) {
        self.chosen = Some(fold);
    }

    pub(in crate::tui::desk) fn advance(&mut self, elapsed: Duration, solver: &Solver) {
        if self.stepper.is_playing() {
            self.moving(solver, |stepper, reel| stepper.advance(elapsed, reel));
        }
    }

    /// Brings what is derived from the search up to the present moment.
    pub(in crate::tui::desk) fn refresh(&mut self, solver: &Solver) {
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
    pub(in crate::tui::desk) fn forget_single(&mut self) {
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
    pub(in crate::tui::desk) fn leaf(&mut self, onwards: bool, solver: &Solver) {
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
