//! What Play mode shows. Nothing in it gives the best route away.

use super::{Play, caption};
use crate::maze::{Cell, Fold, Kind, Penalty, State, Tiling};
use crate::playback::{Snapshot, Walk, narration};
use crate::tui::keys::Action::{self, Close, Confirm, First, Hint, Left, PenaltyDown, Undo};
use crate::tui::layout::{Needs, PanelRoom, Slot};
use crate::tui::look::Role;
use crate::tui::modes::{CommonHints, KeyHints, ModeOutput, PaperPane, SliderBar};
use crate::tui::notice::Notice;
use crate::tui::paint::Scene;
use crate::tui::panels::{MovesPanel, Panels, TextPanel};
use crate::tui::puzzle::Puzzle;

/// The same for every maze, since the usual top tells where the best route last changes.
const SLIDER_TOP: Penalty = Penalty::saturating(100);
/// More than a panel can show.
const MOST_LETTERS: usize = 10_000;

impl ModeOutput for Play {
    fn scene<'a>(&'a self, puzzle: &'a Puzzle) -> Scene<'a> {
        let fold = self.crease.map_or(self.state().fold, Fold::Over);
        let walker = Some(State { fold: self.table_fold(puzzle), ..self.state() });
        let walking = Snapshot::walking(puzzle.maze(), Walk::finished(&self.trail));
        // A player plans with the back in plain sight.
        Scene {
            dims_hidden: fold != Fold::Flat,
            ..puzzle.scene(Snapshot { fold, walker, ..walking })
        }
    }

    fn caption(&self, puzzle: &Puzzle) -> Notice {
        caption::caption(self, puzzle)
    }

    fn panels<'a>(&'a self, puzzle: &'a Puzzle) -> Panels<'a> {
        let (title, maze) = ("Your route", puzzle.maze());
        if maze.is_finished(self.state()) {
            let text = narration::notation(self.trail.route(), MOST_LETTERS);
            return vec![Box::new(TextPanel { title, text, role: Role::Good })];
        }
        vec![Box::new(MovesPanel {
            title,
            maze,
            knocking: puzzle.knocking(),
            walk: Walk::finished(&self.trail),
        })]
    }

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        if self.crease.is_some() {
            return KeyHints::of(&[Left, Confirm, Close]);
        }
        common
            .among(&[Left, Action::Fold, Undo, Hint], &[First, PenaltyDown])
            .only_if(Action::Fold, puzzle.maze().kind() == Kind::Sheet)
            .worded(Action::Fold, "unfold", self.state().fold != Fold::Flat)
    }

    fn needs(&self, puzzle: &Puzzle) -> Needs {
        let is_solved = puzzle.maze().is_finished(self.state());
        let panels = if is_solved { PanelRoom::Demanded } else { PanelRoom::Leftover };
        Needs { whole_cells: true, panels, ..Needs::of(Tiling::of(puzzle.maze())) }
    }

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a> {
        SliderBar {
            knocking: puzzle.knocking(),
            top: SLIDER_TOP,
            ranges: &[],
            route: Some(self.trail.route()),
            has_no_route: false,
            sweep_share: None,
        }
    }

    fn subject(&self, puzzle: &Puzzle) -> Cell {
        puzzle.maze().cell_under(self.state())
    }

    /// The present fold, or the chosen one if that is legal.
    fn table_fold(&self, puzzle: &Puzzle) -> Fold {
        self.preview(puzzle.maze()).and_then(Result::ok).map_or(self.state(), |step| step.to).fold
    }

    fn animated_fold(&self, _: &Puzzle) -> Option<Fold> {
        self.crease.is_none().then(|| self.state().fold)
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        if paper.pane.slot == Slot::Table && self.crease.is_some() {
            paper.titles = PaperPane::table_titles("Preview", self.table_fold(puzzle));
            paper.is_highlighted = true;
        }
    }
}
