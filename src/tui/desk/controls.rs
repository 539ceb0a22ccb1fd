//! What the keys do on the desk, and which of them go on to the present mode.

use ratatui::layout::Rect;

use super::slider::Nudge;
use super::viewport::Viewport;
use super::{Desk, FIRST_PENALTY, Mode, Notice, Refusal};
use crate::maze::{Kind, Knocking, Size};
use crate::tui::keys::{Action, Context};

impl Desk {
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
        if action != Action::Inspect {
            self.watch.stop_pointing();
        }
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
            Action::Fit => self.viewport = Viewport::WHOLE,
            Action::Close => self.close(),
            _ => self.act_in_mode(action, page),
        }
    }

    pub(crate) fn set_knocking(&mut self, knocking: Knocking) {
        self.watch.stop_pointing();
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

    pub(super) fn switch(&mut self, mode: Mode) {
        (self.mode, self.grip) = (mode, None);
        if self.viewport.zoom.scale().is_none() {
            self.viewport = Viewport::default();
        }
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
}
