//! The keys that all modes share, and passing the others on to the present mode.

use ratatui::layout::Rect;

use super::Workspace;
use super::viewport::{Viewport, Zoom};
use crate::maze::{Dir, Knocking, Size, Tiling};
use crate::playback::Figure;
use crate::tui::keys::{Action, Context};
use crate::tui::layout::{Layout, Needs};
use crate::tui::modes::{ModeEvent, ModeKind};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{SliderMove, weight};

impl Workspace {
    /// Which keys have a meaning now.
    pub(crate) fn contexts(&self) -> Vec<Context> {
        let mut contexts = self.modes.get().contexts(&self.puzzle);
        contexts.extend(self.has_weight().then_some(Context::Weighing));
        contexts.push(Context::Viewing);
        contexts.extend(self.has_tabs().then_some(Context::Maze));
        contexts
    }

    pub(crate) fn act(&mut self, action: Action, page: Rect) {
        (self.notice, self.scrolled) = Default::default();
        if action != Action::Inspect {
            self.send(ModeEvent::Hover(None));
        }
        if let Some(dir) = action.pan() {
            return self.pan(dir, page);
        }
        if let Some(mode) = ModeKind::chosen_by(action) {
            return self.switch(mode);
        }
        match action {
            Action::Slower => self.puzzle.speed = self.puzzle.speed.times(0.5),
            Action::Faster => self.puzzle.speed = self.puzzle.speed.times(2.0),
            Action::PenaltyDown => self.move_slider(SliderMove::Down),
            Action::PenaltyUp => self.move_slider(SliderMove::Up),
            Action::PreviousRange => self.move_slider(SliderMove::PreviousRange),
            Action::NextRange => self.move_slider(SliderMove::NextRange),
            Action::ToggleKnocking => self.move_slider(SliderMove::Toggle),
            Action::WeightDown | Action::WeightUp => self.move_weight(action == Action::WeightUp),
            Action::Numbers => self.puzzle.figure = Figure::after(self.puzzle.figure),
            Action::ZoomIn | Action::ZoomOut => self.zoom(action == Action::ZoomIn, page),
            Action::Fit => self.viewport = Viewport::WHOLE,
            Action::CloseUp => self.toggle_close_up(page),
            Action::PaperOnly => self.is_paper_only ^= true,
            Action::Close => self.close(),
            _ => self.act_in_mode(action, page),
        }
    }

    pub(crate) fn set_knocking(&mut self, knocking: Knocking) {
        self.notice = None;
        self.send(ModeEvent::Hover(None));
        if !self.send(ModeEvent::SetKnocking(knocking)) {
            self.puzzle.set_knocking(knocking);
        }
    }

    /// Changes the size of the maze, or says why it cannot.
    pub(crate) fn resize(&mut self, size: Size) -> Result<(), String> {
        self.notice = None;
        self.try_send(ModeEvent::Resize(size)).map(drop)
    }

    /// Types a digit of an answer.
    pub(crate) fn type_digit(&mut self, digit: char) {
        self.notice = None;
        self.send(ModeEvent::Digit(digit));
    }

    /// A lesson's mazes are its own, so they are not played, edited or saved.
    pub(super) fn has_tabs(&self) -> bool {
        self.puzzle.lesson.is_none()
    }

    /// Gives the terrain brush a price.
    pub(crate) fn set_price(&mut self, price: u16) {
        self.send(ModeEvent::SetPrice(price));
    }

    /// Goes to the mode of a tab.
    pub(super) fn switch(&mut self, mode: ModeKind) {
        self.drag = None;
        if self.viewport.zoom.scale().is_none() {
            self.viewport = Viewport::default();
        }
        self.puzzle.solver.forget_ghost();
        self.show(mode);
    }

    pub(super) fn zoom(&mut self, inwards: bool, page: Rect) {
        let fitted = Layout::new(page, &Needs { zoom: None, ..self.needs() }).smallest_scale();
        let scale = self.layout(page).smallest_scale();
        self.viewport.zoom_to(if inwards { scale.larger() } else { scale.smaller() }, fitted);
    }

    fn toggle_close_up(&mut self, page: Rect) {
        let layout = self.layout(page);
        let is_whole = self.main_view(&layout.panes).is_none_or(|view| view.is_whole());
        self.viewport = Viewport::WHOLE;
        let close_up = Tiling::of(self.maze()).close_up();
        if is_whole || layout.smallest_scale() < close_up {
            self.viewport.zoom = Zoom::At(layout.smallest_scale().larger().max(close_up));
        }
    }

    fn pan(&mut self, dir: Dir, page: Rect) {
        match self.main_view(&self.layout(page).panes).filter(|view| !view.is_whole()) {
            Some(view) => self.viewport.pan(&view, dir),
            None => self.notice = Some(Notice::plain("The whole maze shows. Zoom in to pan.")),
        }
    }

    fn act_in_mode(&mut self, action: Action, page: Rect) {
        if action.arrow().is_some() && self.framing().arrows_move_subject {
            self.viewport.follow();
        }
        let slots: Vec<_> = self.layout(page).panes.iter().map(|pane| pane.slot).collect();
        self.send(ModeEvent::Key(action, &slots));
    }

    /// Closes the innermost thing that is open.
    fn close(&mut self) {
        if self.send(ModeEvent::Close) || std::mem::take(&mut self.is_paper_only) {
            return;
        }
        if self.modes.shown != self.mode() {
            self.show(self.mode());
        }
        self.viewport.follow();
    }

    fn move_weight(&mut self, upwards: bool) {
        let solver = &mut self.puzzle.solver;
        if let Some(old) = solver.weighted().and_then(|(_, algorithm)| algorithm.weight()) {
            solver.set_weight(weight::next_stop(old, upwards));
        }
    }

    fn move_slider(&mut self, by: SliderMove) {
        if !self.send(ModeEvent::MoveSlider(by)) {
            self.puzzle.move_slider(by);
        }
    }
}
