//! One open maze, and the three things to do with it: watch, play and edit.

mod alter;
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

use ratatui::layout::Rect;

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

use self::{hinge::Hinge, mouse::Grip, slider::Nudge, stepper::Stepper, viewport::Viewport};
use super::keys::{Action, Context};
use super::work::Workers;
use crate::maze::{Kind, Knocking, Maze, Move, Penalty, Size};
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
            Kind::Walls if opening.mode == Mode::Watch => Knocking::On(FIRST_PENALTY),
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

    /// Which keys have a meaning now.
    pub(crate) fn contexts(&self) -> Vec<Context> {
        let mut contexts = match self.mode {
            Mode::Watch if self.watch.is_inspecting() => {
                vec![Context::Inspecting, Context::Timeline]
            }
            Mode::Watch if self.watch.shows_gallery => vec![Context::Choosing, Context::Timeline],
            Mode::Watch if self.watch.walk(&self.solver).is_none() => {
                vec![Context::Searching, Context::Timeline]
            }
            Mode::Watch => vec![Context::Timeline],
            Mode::Play if self.play.crease.is_some() => vec![Context::Creasing, Context::Playing],
            Mode::Play => vec![Context::Playing],
            Mode::Edit => vec![Context::Editing],
        };
        contexts.push(Context::Slider);
        contexts.extend((self.mode != Mode::Play).then_some(Context::Ranges));
        contexts.extend([Context::Viewing, Context::Maze]);
        contexts
    }

    pub(crate) fn act(&mut self, action: Action, page: Rect) {
        self.notice = None;
        if let Some(dir) = action.pan() {
            return self.pan(dir, page);
        }
        match action {
            Action::Watch => self.switch(Mode::Watch),
            Action::Play => self.switch(Mode::Play),
            Action::Edit => self.switch(Mode::Edit),
            Action::PenaltyDown => self.nudge(Nudge::Down),
            Action::PenaltyUp => self.nudge(Nudge::Up),
            Action::PreviousRange => self.nudge(Nudge::PreviousRange),
            Action::NextRange => self.nudge(Nudge::NextRange),
            Action::ToggleKnocking => self.nudge(Nudge::Toggle),
            Action::ZoomIn | Action::ZoomOut => self.zoom(action == Action::ZoomIn, page),
            Action::Fit => self.viewport = Viewport::default(),
            Action::Close => self.close(),
            _ => self.act_in_mode(action, page),
        }
    }

    pub(crate) fn set_knocking(&mut self, knocking: Knocking) {
        if self.mode == Mode::Play
            && knocking == Knocking::Off
            && self.play.trail.route().walls() > 0
        {
            self.notice =
                Some(Notice::warning("Your route knocks walls down. Undo those moves first."));
        } else {
            self.solving(|solver| solver.set(knocking));
        }
    }

    pub(crate) fn resize(&mut self, size: Size) -> Result<(), Refusal> {
        self.editing(|edit, maze| edit.resize(size, maze))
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
            Mode::Watch | Mode::Edit => self.scene().fold,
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

    fn act_in_mode(&mut self, action: Action, page: Rect) {
        if action.arrow().is_some() && (self.mode != Mode::Watch || self.watch.is_inspecting()) {
            self.viewport.follow();
        }
        let refusal = match self.mode {
            Mode::Watch => {
                let slots: Vec<_> =
                    self.layout(page).body.panes.iter().map(|pane| pane.slot).collect();
                self.watching(|watch, solver| watch.act(action, solver, &slots));
                self.watch.refresh(&self.solver);
                let has_no_folds = action == Action::Gallery && self.maze().kind() != Kind::Sheet;
                has_no_folds
                    .then(|| "This maze has no back, so it has no folds to show.".to_owned())
            }
            Mode::Play => {
                let outcome = self.play.act(action, self.document.maze(), self.solver.knocking());
                outcome.err().map(|illegal| format!("You can't: {illegal}."))
            }
            Mode::Edit => {
                self.editing(|edit, maze| edit.act(action, maze)).err().map(|e| e.to_string())
            }
        };
        self.notice = refusal.map(Notice::warning);
    }

    fn switch(&mut self, mode: Mode) {
        (self.mode, self.grip) = (mode, None);
        self.edit.lift_pen();
        self.solver.forget_ghost();
        if mode == Mode::Play {
            self.play.keep(self.play.trail.len(), self.document.maze(), self.solver.knocking());
        }
    }

    fn close(&mut self) {
        let has_closed = match self.mode {
            Mode::Watch => self.watch.close(),
            Mode::Play => self.play.crease.take().is_some(),
            Mode::Edit => self.edit.lift_pen(),
        };
        if !has_closed {
            self.viewport.follow();
        }
    }

    /// In Play, where the slider goes must not tell where the best route changes.
    fn nudge(&mut self, nudge: Nudge) {
        match (self.mode, self.solver.knocking(), nudge) {
            (Mode::Play, Knocking::Off, Nudge::Down | Nudge::Toggle) => {
                self.set_knocking(Knocking::On(
                    self.solver.latest_penalty().unwrap_or(FIRST_PENALTY),
                ));
            }
            (Mode::Play, _, Nudge::Toggle) => self.set_knocking(Knocking::Off),
            _ => self.solving(|solver| solver.nudge(nudge)),
        }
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
