//! One open maze, and the three things to do with it: watch, play and edit.

mod alter;
mod controls;
mod document;
mod edit;
mod hinge;
mod mouse;
mod notice;
mod play;
mod probe;
mod slider;
mod solver;
mod stage;
mod stepper;
mod viewport;
mod watch;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use alter::{Pen, Refusal};
pub(crate) use document::Document;
pub(crate) use edit::Edit;
pub(crate) use hinge::Motion;
pub(crate) use notice::{Notice, Tone};
pub(crate) use play::{Hint, Play};
pub(crate) use probe::Probe;
pub(crate) use solver::{Answer, Solver};
pub(crate) use stepper::{Moment, Speed};
pub(crate) use watch::Watch;

use self::{hinge::Hinge, mouse::Grip, stepper::Stepper, viewport::Viewport};
use super::work::Workers;
use crate::maze::{Kind, Knocking, Maze, Move, Penalty};
use crate::words::count;

/// Where the slider of a wall maze starts, and where Play turns knocking on.
const FIRST_PENALTY: Penalty = Penalty::saturating(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Watch,
    Play,
    Edit,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Watch, Self::Play, Self::Edit];
}

/// How a maze opens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    pub(crate) mode: Mode,
    /// With none, the kind of maze decides.
    pub(crate) knocking: Option<Knocking>,
    pub(crate) paused: bool,
    /// Somebody's route, to play in place of the best one.
    pub(crate) route: Option<Vec<Move>>,
}

#[derive(Debug)]
pub(crate) struct Desk {
    pub(crate) document: Document,
    pub(crate) notice: Option<Notice>,
    mode: Mode,
    solver: Solver,
    watch: Watch,
    play: Play,
    edit: Edit,
    viewport: Viewport,
    hinge: Hinge,
    grip: Option<Grip>,
}

impl Desk {
    pub(crate) fn new(document: Document, opening: Opening, speed: Speed, motion: Motion) -> Self {
        let maze = Arc::clone(document.maze());
        let knocking = opening.knocking.unwrap_or(match maze.kind() {
            Kind::Walls if opening.mode != Mode::Edit => Knocking::On(FIRST_PENALTY),
            _ => Knocking::Off,
        });
        let first = if opening.route.is_some() { Moment::Route(0) } else { Moment::START };
        let mut stepper = Stepper::new(first, speed);
        if !opening.paused && motion == Motion::Full {
            stepper.play();
        }
        let notice = document.warnings.first().map(|warning| match document.warnings.len() - 1 {
            0 => Notice::warning(warning.to_string()),
            others => Notice::warning(format!("{warning} (and {})", count(others, "more warning"))),
        });
        Self {
            notice,
            mode: opening.mode,
            watch: Watch::new(stepper, opening.route),
            play: Play::new(&maze),
            edit: Edit::new(&maze),
            solver: Solver::new(maze, knocking),
            viewport: Viewport::default(),
            hinge: Hinge::new(motion),
            grip: None,
            document,
        }
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn solver(&self) -> &Solver {
        &self.solver
    }

    pub(crate) fn watch(&self) -> &Watch {
        &self.watch
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn edit(&self) -> &Edit {
        &self.edit
    }

    /// Lets time pass.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.hinge.advance(elapsed);
        if self.mode == Mode::Watch {
            self.watching(|watch, solver| watch.advance(elapsed, solver));
        }
    }

    /// Takes in finished work, starts what is missing, and gets ready to be drawn.
    pub(crate) fn settle(&mut self, workers: &Workers) {
        self.solving(|solver| solver.settle(workers));
        self.play.settle(self.document.maze(), self.solver.knocking(), workers);
        self.watch.refresh(&self.solver);
        self.hinge.follow(match self.mode {
            Mode::Play => self.play.state().fold,
            Mode::Watch | Mode::Edit => self.table_fold(),
        });
    }

    /// How long until the picture moves on by itself.
    pub(crate) fn until_next_frame(&self) -> Option<Duration> {
        if self.hinge.turn().is_some() {
            return Some(Duration::ZERO);
        }
        self.watch
            .stepper
            .until_next(self.watch.reel(&self.solver))
            .filter(|_| self.mode == Mode::Watch)
    }

    /// Whether the answer to a key is still being worked out.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.solver.search_share().is_some()
            || self.solver.is_behind()
            || matches!(self.play.hint, Some(Hint::Coming(_)))
    }

    /// Works on the solver, and drops what belonged to the old penalty.
    fn solving(&mut self, work: impl FnOnce(&mut Solver)) {
        let before = self.solver.knocking();
        work(&mut self.solver);
        if self.solver.knocking() != before {
            self.play.hint = None;
        }
        if self.solver.playback().is_none() {
            self.watch.forget_single();
        }
    }

    /// Works on the timeline. A step ends the ghost of the old route.
    fn watching(&mut self, work: impl FnOnce(&mut Watch, &Solver)) {
        let place = |watch: &Watch, solver| (watch.moment(solver), watch.single());
        let before = place(&self.watch, &self.solver);
        work(&mut self.watch, &self.solver);
        if place(&self.watch, &self.solver) != before {
            self.solver.forget_ghost();
        }
    }

    /// Works on the editor, and starts the other modes afresh if the maze has changed.
    fn editing<T>(&mut self, work: impl FnOnce(&mut Edit, &mut Arc<Maze>) -> T) -> T {
        let mut maze = Arc::clone(self.document.maze());
        let outcome = work(&mut self.edit, &mut maze);
        if !Arc::ptr_eq(&maze, self.document.maze()) {
            self.watch = Watch::new(Stepper::new(Moment::START, self.watch.stepper.speed), None);
            self.watch.stepper.play();
            self.play = Play::new(&maze);
            self.hinge.rest();
            self.solver.set_maze(Arc::clone(&maze));
            self.document.set_maze(maze);
        }
        outcome
    }
}
