//! What Play mode shows. Nothing in it gives the best route away, until a winner asks for it.

use super::{Play, caption};
use crate::maze::{Fold, Kind, State, Tiling};
use crate::playback::{Ghost, Scene, Trail, Walk};
use crate::tui::keys::Action::{
    self, Close, Confirm, First, Hint, HintFold, Left, Open, PenaltyDown, ShowBest, ToggleKnocking,
    TryAgain, Undo,
};
use crate::tui::layout::{Needs, PanelRoom, Slot};
use crate::tui::modes::{
    CommonHints, Framing, KeyHints, ModeOutput, ModeView, PaperPane, SliderBar,
};
use crate::tui::panels::{MovesPanel, Panels, ResultPanel};
use crate::tui::puzzle::{Puzzle, Solution};

impl ModeOutput for Play {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let panels =
            if self.has_won(puzzle.maze()) { PanelRoom::Demanded } else { PanelRoom::Leftover };
        let state = self.shown(puzzle).state();
        Framing {
            needs: Needs { whole_cells: true, panels, ..Needs::of(Tiling::of(puzzle.maze())) },
            subject: puzzle.maze().cell_under(state),
            arrows_move_subject: true,
            table_fold: self.table_fold(puzzle),
            animated_fold: self.crease.is_none().then_some(state.fold),
        }
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        ModeView {
            stage: puzzle.stage(self.scene(puzzle)),
            headline: None,
            panels: self.panels(puzzle),
            caption: caption::caption(self, puzzle),
            prompt: None,
            timeline: None,
            slider: self.slider(puzzle),
            hints: self.key_hints(puzzle, common),
        }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        let name = self.crease.map(|_| "Preview").or(self.review.map(|_| "Best route"));
        if let Some(name) = name.filter(|_| paper.pane.slot == Slot::Table) {
            paper.titles = PaperPane::table_titles(name, self.table_fold(puzzle));
            paper.is_highlighted = true;
        }
    }
}

impl Play {
    fn scene<'a>(&'a self, puzzle: &'a Puzzle) -> Scene<'a> {
        if let Some(best) = self.reviewed(puzzle) {
            let yours = Ghost { trail: &self.trail, name: "your route" };
            let ghost = (best.trail.route() != self.trail.route()).then_some(yours);
            return Scene { ghost, ..Scene::walking(puzzle.maze(), best) };
        }
        let fold = self.crease.map_or(self.state().fold, Fold::Over);
        let walker = Some(State { fold: self.table_fold(puzzle), ..self.state() });
        let walking = Scene::walking(puzzle.maze(), Walk::finished(&self.trail));
        // A player plans with the back in plain sight.
        Scene { dims_hidden: fold != Fold::Flat, fold, walker, ..walking }
    }

    fn panels<'a>(&'a self, puzzle: &'a Puzzle) -> Panels<'a> {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        let (title, walk) = match self.reviewed(puzzle) {
            Some(best) => ("Best route", best),
            None if self.has_won(maze) => {
                let (yours, best) = (self.trail.route(), puzzle.solver.trail().map(Trail::route));
                return vec![Box::new(ResultPanel { maze, knocking, yours, best })];
            }
            None => ("Your route", Walk::finished(&self.trail)),
        };
        vec![Box::new(MovesPanel { title, maze, knocking, walk })]
    }

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        let (maze, is_reviewing) = (puzzle.maze(), self.review.is_some());
        if self.crease.is_some() {
            return KeyHints::of(&[Left, Confirm, Close]);
        }
        if self.has_won(maze) {
            return common
                .among(&[Left, Confirm, TryAgain, ShowBest], &[Open, Undo])
                .only_if(Left, is_reviewing)
                .worded(ShowBest, "yours", is_reviewing);
        }
        if matches!(puzzle.solver.solution(), Solution::NoRoute) {
            return common
                .among(&[ToggleKnocking, Open, Left], &[])
                .only_if(ToggleKnocking, maze.can_show_an_end());
        }
        common
            .among(&[Left, Action::Fold, Undo, Hint], &[HintFold, First, PenaltyDown, Open])
            .only_if(Action::Fold, maze.kind() == Kind::Sheet)
            .only_if(HintFold, maze.kind() == Kind::Sheet)
            .worded(Action::Fold, "unfold", self.state().fold != Fold::Flat)
    }

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a> {
        SliderBar {
            route: Some(self.shown(puzzle).trail.route()),
            ..SliderBar::blind(puzzle.knocking())
        }
    }

    /// The present fold, or the chosen one if that is legal.
    fn table_fold(&self, puzzle: &Puzzle) -> Fold {
        self.preview(puzzle.maze())
            .and_then(Result::ok)
            .map_or(self.shown(puzzle).state(), |step| step.to)
            .fold
    }

    /// The route that the walker is on.
    fn shown<'a>(&'a self, puzzle: &'a Puzzle) -> Walk<'a> {
        self.reviewed(puzzle).unwrap_or(Walk::finished(&self.trail))
    }
}
