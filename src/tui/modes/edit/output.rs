//! What Edit mode shows.

use super::{Edit, caption};
use crate::maze::{Cell, Kind, Tiling};
use crate::playback::{Snapshot, Walk};
use crate::tui::keys::Action::{
    Draw, Left, PenaltyDown, PlaceStart, Resize, Save, Switch, ToggleWall, Undo,
};
use crate::tui::layout::Needs;
use crate::tui::modes::{CommonHints, KeyHints, ModeOutput, SliderBar};
use crate::tui::notice::Notice;
use crate::tui::paint::Scene;
use crate::tui::panels::{MovesPanel, Panel, Panels, TextPanel, with_penalty};
use crate::tui::puzzle::{Puzzle, Solution};

impl ModeOutput for Edit {
    fn scene<'a>(&'a self, puzzle: &'a Puzzle) -> Scene<'a> {
        let walk = puzzle.solver.trail().map(Walk::ahead);
        let scene = puzzle.scene(Snapshot { walk, ..Snapshot::bare(puzzle.maze()) });
        Scene { cursor: Some(self.cursor), ..scene }
    }

    fn caption(&self, puzzle: &Puzzle) -> Notice {
        caption::caption(self, puzzle)
    }

    fn panels<'a>(&'a self, puzzle: &'a Puzzle) -> Panels<'a> {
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

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        let first = [Left, ToggleWall, Draw, PlaceStart, Switch, Undo, Resize, Save];
        common.among(&first, &[PenaltyDown]).only_if(Switch, puzzle.maze().kind() == Kind::Sheet)
    }

    fn needs(&self, puzzle: &Puzzle) -> Needs {
        let paper = Needs::of(Tiling::of(puzzle.maze()));
        Needs { whole_cells: true, table: false, many_keys: true, ..paper }
    }

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a> {
        SliderBar::of(&puzzle.solver)
    }

    fn subject(&self, puzzle: &Puzzle) -> Cell {
        Tiling::of(puzzle.maze()).side_cell_of(self.cursor)
    }
}
