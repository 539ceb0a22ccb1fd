//! What keys, the mouse and time do to Watch mode.

use std::sync::Arc;
use std::time::Duration;

use super::inspector::{Driver, Inspector};
use super::{GivenRoute, SteadyFold, Watch, timeline_with};
use crate::maze::{Dir, Fold, Kind};
use crate::playback::{Moment, ReachedFolds, Timeline, Walk};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Slot;
use crate::tui::modes::stepper::Stepper;
use crate::tui::modes::{Hit, Mode, ModeEvent, ModeKind, Reply, next_algorithm};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

/// Time for the flap to turn, and to be seen at rest.
const LEAST_TIME_A_FOLD: Duration = Duration::from_millis(500);

impl Mode for Watch {
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context> {
        let inner = if self.is_inspecting() {
            Some(Context::Inspecting)
        } else if self.shows_gallery {
            Some(Context::Choosing)
        } else {
            self.is_searching(puzzle).then_some(Context::Searching)
        };
        inner.into_iter().chain([Context::Timeline, Context::Slider, Context::Ranges]).collect()
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        match event {
            ModeEvent::Key(action, slots) => return self.act(action, puzzle, slots),
            ModeEvent::Close => return Reply::done_if(self.close()),
            ModeEvent::Hover(hit) => return Reply::done_if(self.hover(hit)),
            ModeEvent::Press(Hit { slot: Slot::Gallery(fold), .. }, _) => {
                self.chosen = Some(fold);
                // A drag that starts in the gallery pans, as it does anywhere else.
                return Reply::Ignored;
            }
            ModeEvent::Wheel { slot: Slot::Gallery(_), is_down } => self.next_fold(is_down, puzzle),
            ModeEvent::Scrub(column, tracks) => self
                .move_timeline(puzzle, |stepper, timeline| stepper.scrub(column, tracks, timeline)),
            ModeEvent::Seek(moment) => self.stepper = Stepper::new(moment),
            ModeEvent::Tick(elapsed) => self.advance(elapsed, puzzle),
            ModeEvent::MazeEdited => *self = Self::new(puzzle),
            _ => return Reply::Ignored,
        }
        Reply::Done
    }

    fn until_next_frame(&self, puzzle: &Puzzle) -> Option<Duration> {
        if self.reveal.is_moving() {
            return Some(Duration::ZERO);
        }
        self.stepper.until_next(puzzle.speed, self.played(puzzle))
    }

    fn settle(&mut self, _: bool, puzzle: &Puzzle, workers: &Workers) {
        if let Some(given) = &mut self.given {
            given.settle(puzzle, workers);
        }
        self.refresh(puzzle);
    }

    fn is_catching_up(&self) -> bool {
        self.given.as_ref().is_some_and(GivenRoute::is_catching_up)
    }
}

impl Watch {
    fn act(&mut self, action: Action, puzzle: &mut Puzzle, slots: &[Slot]) -> Reply {
        use Action::{First, Last, Left, PageDown, PageUp, Right, Switch};
        let (maze, table) = (&Arc::clone(puzzle.maze()), self.table_fold(puzzle));
        let shown: Vec<_> = slots.iter().copied().filter(|&slot| self.shows(slot)).collect();
        let has_folds_apart = self.reached.is_some()
            && self.is_searching(puzzle)
            && !slots.iter().any(|slot| matches!(slot, Slot::Table | Slot::Gallery(_)));
        match (&mut self.inspector, action, action.arrow()) {
            (Some(inspector), _, Some(dir)) => inspector.step(dir, maze),
            (Some(inspector), Switch, _) => inspector.next_pane(&shown, table, maze.cols()),
            (_, Action::Inspect, _) => self.toggle_inspection(puzzle, slots),
            (_, Left | Right | PageUp | PageDown | First | Last | Switch, _) => {
                self.move_timeline(puzzle, |stepper, timeline| stepper.act(action, timeline))
            }
            (_, _, Some(dir)) if has_folds_apart => {
                self.next_reached_fold(dir == Dir::South, puzzle)
            }
            (_, _, Some(dir)) => self.next_fold_or_event(dir == Dir::South, puzzle),
            (_, Action::PlayPause, _) => self.toggle_playing(puzzle),
            (_, Action::StateBack, _) => self.step_one_state(-1, puzzle),
            (_, Action::StateOn, _) => self.step_one_state(1, puzzle),
            (_, Action::Parents, _) => self.shows_arrows ^= true,
            (_, Action::Algorithm, _) => {
                puzzle.solver.set_algorithm(next_algorithm(puzzle.solver.algorithm()));
                self.stepper.rewind();
            }
            (_, Action::Versus, _) => return Reply::Show(ModeKind::Race),
            (_, Action::Gallery, _) if maze.kind() == Kind::Sheet => self.shows_gallery ^= true,
            (_, Action::Gallery, _) => {
                let text = "This maze has no back, so it has no folds to show.";
                return Reply::Say(Notice::warning(text));
            }
            _ => return Reply::Ignored,
        }
        self.refresh(puzzle);
        Reply::Done
    }

    /// Whether a pane of the layout is drawn. That of a fold is not, until the search reaches it.
    fn shows(&self, slot: Slot) -> bool {
        !matches!(slot, Slot::Folded(fold) if self.reveal_of(fold).is_none())
    }

    /// Closes the innermost thing that is open, and says whether there was one.
    fn close(&mut self) -> bool {
        self.inspector.take().is_some()
            || std::mem::take(&mut self.shows_gallery)
            || self.chosen.take().is_some()
    }

    /// Inspects the cell under the mouse, unless the timeline plays: the mouse may merely lie there.
    /// Says whether that has moved the cursor of the keys.
    fn hover(&mut self, hit: Option<Hit>) -> bool {
        let Some(Hit { slot, cell: Some(cell), .. }) =
            hit.filter(|hit| self.shows(hit.slot) && !self.stepper.is_playing())
        else {
            self.inspector.take_if(|inspector| inspector.driver == Driver::Mouse);
            return false;
        };
        let driver = if self.is_inspecting() { Driver::Keys } else { Driver::Mouse };
        self.inspector = Some(Inspector::new(driver, slot, cell));
        driver == Driver::Keys
    }

    fn advance(&mut self, elapsed: Duration, puzzle: &mut Puzzle) {
        self.reveal.advance(elapsed);
        if let Some(steady) = &mut self.steady {
            steady.shown_for += elapsed;
        }
        if self.stepper.is_playing() {
            let speed = puzzle.speed;
            self.move_timeline(puzzle, |stepper, timeline| {
                stepper.advance(elapsed, speed, timeline)
            });
        }
    }

    /// Brings what is derived from the search up to the present moment.
    fn refresh(&mut self, puzzle: &Puzzle) {
        let (maze, search) = (puzzle.maze(), (puzzle.solver.algorithm(), puzzle.knocking()));
        if let Some(trace) = puzzle.solver.trace().filter(|_| self.reached_by != Some(search)) {
            (self.reached, self.reached_by) = (ReachedFolds::of(maze, trace), Some(search));
        }
        if let Some((trace, taken)) = self.known(puzzle) {
            // A route that is shown early needs all of its folds.
            let shown = if self.revealed(puzzle).is_some() { trace.len() } else { taken };
            let folds = self.reached.as_ref().map_or(0, |reached| reached.by(shown).len());
            let animates = puzzle.animates && self.is_searching(puzzle);
            self.reveal.follow(folds, taken == trace.len(), animates);
        }
        let fold = self.due_fold(puzzle);
        self.steady = match self.steady {
            _ if !self.is_searching(puzzle) || !self.stepper.is_playing() => None,
            Some(steady) if steady.fold == fold || steady.shown_for < LEAST_TIME_A_FOLD => {
                Some(steady)
            }
            Some(_) => Some(SteadyFold { fold, shown_for: Duration::ZERO }),
            None => Some(SteadyFold { fold, shown_for: LEAST_TIME_A_FOLD }),
        };
        let (table, known) = (self.table_fold(puzzle), self.known(puzzle));
        if let Some(inspector) = &mut self.inspector {
            inspector.refresh(maze, table, known);
        }
    }

    fn seek(&mut self, moment: Moment, puzzle: &mut Puzzle) {
        self.move_timeline(puzzle, |stepper, timeline| stepper.seek(moment, timeline));
    }

    /// A step ends the ghost of the old route. On the route, the Table goes back to the walker's fold.
    fn move_timeline(
        &mut self,
        puzzle: &mut Puzzle,
        change: impl FnOnce(&mut Stepper, Timeline<'_>),
    ) {
        let before = self.moment(puzzle);
        change(&mut self.stepper, timeline_with(self.given.as_ref(), puzzle));
        let after = self.moment(puzzle);
        if before != after {
            puzzle.solver.forget_ghost();
        }
        if before != after && !self.stepper.is_playing() {
            self.knocking_at_step = puzzle.knocking();
        }
        if before != after
            && [before, after].iter().any(|moment| matches!(moment, Moment::Route(_)))
        {
            self.chosen = None;
        }
    }

    fn toggle_playing(&mut self, puzzle: &mut Puzzle) {
        if self.stepper.is_playing() {
            return self.stepper.pause();
        }
        if self.stepper.is_at_end(self.played(puzzle)) {
            self.seek(Moment::START, puzzle);
        }
        self.stepper.play();
    }

    /// On the route, jumps to a fold, a knock or a mistake. Elsewhere, puts another fold on the Table.
    fn next_fold_or_event(&mut self, onwards: bool, puzzle: &mut Puzzle) {
        let Some(Walk { trail, made }) = self.walk(puzzle).filter(|_| !self.shows_gallery) else {
            return self.next_fold(onwards, puzzle);
        };
        let stop = if onwards {
            let ahead = made + 1..usize::MAX;
            let events = [trail.creases_in(ahead.clone()).next(), trail.knocks_in(ahead).next()];
            let mistake = self.mistake().filter(|&stop| stop > made);
            events.into_iter().chain([mistake]).flatten().min().unwrap_or(trail.len())
        } else {
            let crease = trail.creases_in(0..made).next_back();
            crease
                .max(trail.knocks_in(0..made).next_back())
                .max(self.mistake().filter(|&stop| stop < made))
                .unwrap_or(0)
        };
        self.seek(Moment::Route(stop), puzzle);
    }

    fn next_fold(&mut self, onwards: bool, puzzle: &Puzzle) {
        let (width, count) = (puzzle.maze().cols(), puzzle.maze().fold_count());
        let index = self.table_fold(puzzle).index(width) + if onwards { 1 } else { count - 1 };
        self.chosen = Some(Fold::nth(index % count, width));
    }

    /// Goes to the next step at which a fold appears, or to the last such step.
    fn next_reached_fold(&mut self, onwards: bool, puzzle: &mut Puzzle) {
        let Some((reached, (_, now))) = self.reached.as_ref().zip(self.known(puzzle)) else {
            return;
        };
        let timeline = puzzle.timeline();
        let mut steps = reached.appearances().iter().map(|&taken| timeline.step_after(taken));
        let moment = if onwards {
            steps.find(|&step| timeline.taken(step) > Some(now)).unwrap_or(Moment::END_OF_SEARCH)
        } else {
            steps.rfind(|&step| timeline.taken(step) < Some(now)).unwrap_or(Moment::START)
        };
        self.seek(moment, puzzle);
    }

    fn step_one_state(&mut self, change: isize, puzzle: &mut Puzzle) {
        let Some((trace, now)) = self.known(puzzle) else { return };
        // From the route, stepping on starts the search afresh, and stepping back ends it.
        let taken = match self.is_searching(puzzle) {
            true => now.saturating_add_signed(change),
            false if change > 0 => 1,
            false => trace.len(),
        };
        self.seek(Moment::State(taken), puzzle);
        self.chosen = None;
    }

    fn toggle_inspection(&mut self, puzzle: &Puzzle, slots: &[Slot]) {
        match &mut self.inspector {
            Some(inspector) if inspector.driver == Driver::Mouse => inspector.driver = Driver::Keys,
            Some(_) => self.inspector = None,
            None => {
                let cell = self.subject(puzzle);
                let slot = Some(Slot::Side(cell.side)).filter(|slot| slots.contains(slot));
                self.inspector =
                    Some(Inspector::new(Driver::Keys, slot.unwrap_or(Slot::Table), cell));
                self.stepper.pause();
            }
        }
    }
}
