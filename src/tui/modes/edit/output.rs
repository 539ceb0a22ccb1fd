//! What Edit mode shows.

use super::{Edit, caption, flaps_of_the_route};
use crate::maze::{Fold, Kind, Tiling};
use crate::playback::{Scene, Search, Walk};
use crate::tui::keys::Action::{
    Brush, Close, Draw, Fill, Invert, Left, NextFold, PenaltyDown, PlaceStart, PriceDown,
    Rectangle, Resize, Save, Switch, ToggleWall, TypePrice, Undo,
};
use crate::tui::layout::{Needs, Slot};
use crate::tui::modes::{
    CommonHints, Framing, KeyHints, ModeOutput, ModeView, PaperPane, SliderBar,
};
use crate::tui::paint::Stage;
use crate::tui::panels::{MovesPanel, Panel, Panels, TextPanel, with_penalty};
use crate::tui::puzzle::{Puzzle, Solution};

impl ModeOutput for Edit {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let tiling = Tiling::of(puzzle.maze());
        let table = self.table.is_some();
        Framing {
            needs: Needs { whole_cells: true, table, many_keys: true, ..Needs::of(tiling) },
            subject: tiling.side_cell_of(self.cursor),
            arrows_move_subject: true,
            table_fold: self.table_fold(),
            animated_fold: None,
        }
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        ModeView {
            stage: self.stage(puzzle),
            headline: None,
            panels: panels(puzzle),
            caption: caption::caption(self, puzzle),
            prompt: None,
            timeline: None,
            slider: SliderBar::of(&puzzle.solver),
            hints: self.key_hints(puzzle, common),
        }
    }

    /// The Table says which of the route's folds it shows.
    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        let numbered = (1..).zip(flaps_of_the_route(puzzle));
        let shown = numbered.filter(|&(_, flap)| Some(flap) == self.table);
        let numbers: Vec<_> = shown.map(|(number, _): (usize, _)| number.to_string()).collect();
        if paper.pane.slot == Slot::Table && !numbers.is_empty() {
            let name = format!("Fold {}", numbers.join(" and "));
            paper.titles = PaperPane::table_titles(&name, self.table_fold());
            paper.stage.scene.keeps_folds_apart = true;
        }
    }
}

impl Edit {
    fn stage<'a>(&'a self, puzzle: &'a Puzzle) -> Stage<'a> {
        let (maze, solver) = (puzzle.maze(), &puzzle.solver);
        // A search that finds no route has been wherever one can go.
        let reachable = solver.trace().filter(|_| matches!(solver.solution(), Solution::NoRoute));
        let scene = Scene {
            fold: self.table_fold(),
            search: reachable.map(|trace| Search::after(maze, trace, trace.len())),
            walk: solver.trail().map(Walk::ahead),
            ..Scene::bare(maze)
        };
        Stage {
            cursor: Some(self.cursor),
            corner: self.corner,
            is_draft: true,
            ..puzzle.stage(scene)
        }
    }

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        if self.corner.is_some() {
            return KeyHints::of(&[Left, Rectangle, Draw, Invert, Close]);
        }
        if self.brush.is_held {
            let keys = [Left, ToggleWall, Draw, PriceDown, TypePrice, Brush, Undo, Save];
            let hints = common.among(&keys, &[Rectangle, Fill]);
            return hints.worded(ToggleWall, "paint", true).worded(Brush, "walls", true);
        }
        let first = [Left, ToggleWall, Draw, PlaceStart, Switch, Undo, NextFold, Save];
        common
            .among(&first, &[Rectangle, Fill, Invert, Resize, Brush, PenaltyDown])
            .only_if(Brush, puzzle.maze().kind() != Kind::Walls)
            .only_if(Switch, puzzle.maze().kind() == Kind::Sheet)
            .only_if(NextFold, puzzle.maze().fold_count() > 1)
    }

    fn table_fold(&self) -> Fold {
        self.table.map_or(Fold::Flat, Fold::Over)
    }
}

fn panels(puzzle: &Puzzle) -> Panels<'_> {
    let (title, maze) = ("Best route", puzzle.maze());
    let list: Box<dyn Panel> = match puzzle.solver.solution() {
        Solution::Found(trail) => Box::new(MovesPanel {
            title,
            maze,
            knocking: puzzle.knocking(),
            walk: Walk::ahead(trail),
        }),
        Solution::NoRoute => Box::new(TextPanel::note(title, "No route leads from S to E.")),
        Solution::Pending => Box::new(TextPanel::note(title, "")),
    };
    with_penalty(list, &puzzle.solver)
}
