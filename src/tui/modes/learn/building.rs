//! The task of changing a maze until its search does what the page asks for.

use std::sync::Arc;

use terminput::MouseButton;

use super::{Activity, notice_of, paper};
use crate::course::{Exhibit, Goal, Outcome};
use crate::maze::{Cell, Kind, Maze, SideTile, Tiling};
use crate::playback::Loop;
use crate::quiz::Setting;
use crate::tui::keys::{Action, Context};
use crate::tui::modes::edit::{inside, side_tile_under, toggled};
use crate::tui::modes::{
    CommonHints, Framing, Input, KeyHints, Mode, ModeEvent, ModeOutput, ModeView, Reply,
};
use crate::tui::notice::Notice;
use crate::tui::paint::Stage;
use crate::tui::panels::{LoopPanel, Panels};
use crate::tui::puzzle::Puzzle;

#[derive(Debug)]
pub(super) struct Building {
    goal: Goal,
    /// The price of the ground that is painted. With none, walls are built.
    price: Option<u16>,
    first: Arc<Maze>,
    /// What the search makes of the maze as it is now.
    outcome: Outcome,
    cursor: SideTile,
}

impl Building {
    pub(super) fn new(goal: Goal, price: Option<u16>, outcome: Outcome) -> Self {
        let first = Arc::clone(&outcome.setting.maze);
        let cursor = Tiling::of(&first).side_tile_of(Cell::front(first.start()));
        Self { goal, price, first, outcome, cursor }
    }

    fn set_maze(&mut self, maze: Arc<Maze>, puzzle: &mut Puzzle) -> Reply {
        self.outcome = Outcome::of(Setting { maze, ..self.outcome.setting });
        puzzle.show(&self.outcome.setting);
        Reply::Done
    }

    fn toggle(&mut self, puzzle: &mut Puzzle) -> Reply {
        match toggled(&self.outcome.setting.maze, self.cursor, self.price) {
            Some(maze) => self.set_maze(Arc::new(maze), puzzle),
            None => Reply::Say(Notice::warning("No wall can stand there. Move the cursor first.")),
        }
    }
}

impl Activity for Building {
    fn is_done(&self) -> bool {
        self.goal.check(&self.outcome).is_right
    }
}

impl Mode for Building {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        vec![Context::Building]
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        let (maze, tiling) = (&self.first, Tiling::of(&self.first));
        match event {
            ModeEvent::Key(Action::ToggleWall, _) => return self.toggle(puzzle),
            ModeEvent::Key(Action::First, _) => return self.set_maze(Arc::clone(maze), puzzle),
            ModeEvent::Key(Action::Switch, _) if maze.kind() == Kind::Sheet => {
                self.cursor =
                    tiling.side_tile_of(tiling.side_cell_of(self.cursor).behind(maze.cols()))
            }
            ModeEvent::Key(action, _) => {
                let next = action.arrow().and_then(|dir| tiling.neighbour(self.cursor.tile, dir));
                self.cursor.tile = inside(maze, next.unwrap_or(self.cursor.tile));
            }
            ModeEvent::Press(hit, MouseButton::Left) => {
                let Some(at) = side_tile_under(hit, maze) else { return Reply::Ignored };
                self.cursor = SideTile { tile: inside(maze, at.tile), ..at };
                return self.toggle(puzzle);
            }
            _ => return Reply::Ignored,
        }
        Reply::Done
    }
}

impl ModeOutput for Building {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let mut framing = paper::framing(puzzle.maze(), puzzle.maze().start_state(), None);
        (framing.subject, framing.needs.table) =
            (Tiling::of(puzzle.maze()).side_cell_of(self.cursor), false);
        framing
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, _: &CommonHints) -> ModeView<'a> {
        let Setting { maze, knocking, algorithm } = &self.outcome.setting;
        let exhibit = if self.goal == Goal::Miss { Exhibit::Routes } else { Exhibit::Costs };
        let stage = Stage {
            cursor: Some(self.cursor),
            ..puzzle.stage(paper::scene(exhibit, &self.outcome))
        };
        let feedback = self.goal.check(&self.outcome);
        // A goal that is not met yet is no mistake.
        let text = match self.outcome.best {
            Some(_) if !feedback.is_right => Notice::plain(feedback.text),
            _ => notice_of(Some(&feedback)),
        };
        let hints = KeyHints::of(&[Action::Left, Action::ToggleWall, Action::Switch])
            .only_if(Action::Switch, maze.kind() == Kind::Sheet)
            .worded(Action::ToggleWall, "paint", self.price.is_some());
        let panels: Panels<'a> = vec![Box::new(LoopPanel(Loop {
            note: None,
            ..Loop::of(&algorithm.strategy(), maze, *knocking)
        }))];
        ModeView { hints, panels, ..paper::view(stage, text, Input::None, puzzle) }
    }
}
