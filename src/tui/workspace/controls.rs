//! The keys that all modes share, and passing the others on to the present mode.

use ratatui::layout::Rect;

use super::Workspace;
use super::viewport::{Viewport, Zoom};
use crate::maze::{Dir, Knocking, Size};
use crate::search::Algorithm;
use crate::tui::keys::{Action, Context};
use crate::tui::layout::{Layout, Needs};
use crate::tui::modes::{ModeKind, Race, next_algorithm};
use crate::tui::notice::Notice;
use crate::tui::paint::Scale;
use crate::tui::puzzle::{Searcher, SliderMove};

impl Workspace {
    /// Which keys have a meaning now.
    pub(crate) fn contexts(&self) -> Vec<Context> {
        let mut contexts = self.modes.get().contexts(&self.puzzle);
        contexts.extend([Context::Viewing, Context::Maze]);
        contexts
    }

    pub(crate) fn act(&mut self, action: Action, page: Rect) {
        (self.notice, self.scrolled) = Default::default();
        if action != Action::Inspect {
            self.modes.get_mut().hover(None);
        }
        if let Some(dir) = action.pan() {
            return self.pan(dir, page);
        }
        match action {
            Action::Watch => self.switch(ModeKind::Watch),
            Action::Play => self.switch(ModeKind::Play),
            Action::Edit => self.switch(ModeKind::Edit),
            Action::PenaltyDown => self.move_slider(SliderMove::Down),
            Action::PenaltyUp => self.move_slider(SliderMove::Up),
            Action::PreviousRange => self.move_slider(SliderMove::PreviousRange),
            Action::NextRange => self.move_slider(SliderMove::NextRange),
            Action::ToggleKnocking => self.move_slider(SliderMove::Toggle),
            Action::ZoomIn | Action::ZoomOut => self.zoom(action == Action::ZoomIn, page),
            Action::Fit => self.viewport = Viewport::WHOLE,
            Action::Versus => self.next_rival(),
            Action::CloseUp => self.toggle_close_up(page),
            Action::PaperOnly => {
                self.is_paper_only ^= true;
                self.notice =
                    self.is_paper_only.then(|| Notice::plain("The same key brings the rest back."));
            }
            Action::Close => self.close(),
            _ => self.act_in_mode(action, page),
        }
    }

    pub(crate) fn set_knocking(&mut self, knocking: Knocking) {
        self.modes.get_mut().hover(None);
        self.notice = self.modes.get_mut().set_knocking(knocking, &mut self.puzzle);
    }

    /// Changes the size of the maze, or says why it cannot.
    pub(crate) fn resize(&mut self, size: Size) -> Result<(), String> {
        self.notice = self.with_modes(|modes, puzzle| modes.edit.resize(size, puzzle))?;
        Ok(())
    }

    pub(super) fn switch(&mut self, mode: ModeKind) {
        (self.modes.present, self.drag) = (mode, None);
        self.set_rival(None);
        if self.viewport.zoom.scale().is_none() {
            self.viewport = Viewport::default();
        }
        self.puzzle.solver.forget_ghost();
        self.modes.get_mut().enter(&self.puzzle);
    }

    pub(super) fn zoom(&mut self, inwards: bool, page: Rect) {
        let fitted = Layout::new(page, &Needs { zoom: None, ..self.needs() }).smallest_scale();
        let scale = self.layout(page).smallest_scale();
        self.viewport.zoom_to(if inwards { scale.larger() } else { scale.smaller() }, fitted);
    }

    /// Starts a race, changes its second racer, or with none ends it.
    pub(super) fn set_rival(&mut self, rival: Option<Searcher>) {
        let (race, watch) = (self.modes.race.take(), &self.modes.watch);
        self.modes.race = rival
            .as_ref()
            .map(|_| race.unwrap_or_else(|| Race::new(watch.speed(), watch.autoplays())));
        self.puzzle.solver.set_rival(rival);
    }

    fn next_rival(&mut self) {
        let own = self.puzzle.solver.algorithm();
        let next = match self.puzzle.solver.rival().map(|rival| &rival.searcher) {
            Some(&Searcher::Algorithm(rival)) if next_algorithm(rival) == own => {
                next_algorithm(own)
            }
            Some(&Searcher::Algorithm(rival)) => next_algorithm(rival),
            _ if own == Algorithm::AStar => Algorithm::Dijkstra,
            _ => Algorithm::AStar,
        };
        self.set_rival(Some(Searcher::Algorithm(next)));
    }

    fn toggle_close_up(&mut self, page: Rect) {
        let layout = self.layout(page);
        let is_whole = self.main_view(&layout.panes).is_none_or(|view| view.is_whole());
        self.viewport = Viewport::WHOLE;
        if is_whole || layout.smallest_scale() < Scale::SMALLEST_FULL {
            self.viewport.zoom =
                Zoom::At(layout.smallest_scale().larger().max(Scale::SMALLEST_FULL));
        }
    }

    fn pan(&mut self, dir: Dir, page: Rect) {
        match self.main_view(&self.layout(page).panes).filter(|view| !view.is_whole()) {
            Some(view) => self.viewport.pan(&view, dir),
            None => self.notice = Some(Notice::plain("The whole maze shows. Zoom in to pan.")),
        }
    }

    fn act_in_mode(&mut self, action: Action, page: Rect) {
        if action.arrow().is_some() && self.modes.get().arrows_move_subject() {
            self.viewport.follow();
        }
        let slots: Vec<_> = self.layout(page).panes.iter().map(|pane| pane.slot).collect();
        self.notice = self.with_modes(|modes, puzzle| modes.get_mut().act(action, puzzle, &slots));
    }

    fn close(&mut self) {
        if self.modes.get_mut().close() || std::mem::take(&mut self.is_paper_only) {
            return;
        }
        self.set_rival(None);
        self.viewport.follow();
    }

    fn move_slider(&mut self, by: SliderMove) {
        self.notice = self.modes.get_mut().move_slider(by, &mut self.puzzle);
    }
}
