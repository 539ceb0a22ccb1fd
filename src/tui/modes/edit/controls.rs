//! What keys and the mouse do to Edit mode.

use std::sync::Arc;

use terminput::MouseButton;

use super::changes::{Pen, resize_effects};
use super::{Edit, Verdict, flaps_of_the_route};
use crate::maze::{Fold, Kind, Maze, SideTile, Size, Tiling};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Slot;
use crate::tui::modes::{Hit, Mode, ModeEvent, Reply};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

impl Mode for Edit {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        let selecting = self.corner.map(|_| Context::Selecting);
        let brushing = self.brush.is_held.then_some(Context::Brushing);
        selecting
            .into_iter()
            .chain(brushing)
            .chain([Context::Editing, Context::Slider, Context::Ranges])
            .collect()
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        match event {
            ModeEvent::Key(Action::PreviousFold, _) => self.show_another_fold(false, puzzle),
            ModeEvent::Key(Action::NextFold, _) => self.show_another_fold(true, puzzle),
            ModeEvent::Key(action, _) => {
                if let Err(refusal) = on_maze(puzzle, |maze| self.take_key(action, maze)) {
                    return Reply::Say(Notice::warning(refusal.to_string()));
                }
            }
            ModeEvent::Close => {
                return Reply::done_if(
                    self.lift_pen()
                        || std::mem::take(&mut self.brush.is_held)
                        || self.table.take().is_some(),
                );
            }
            ModeEvent::Resize(size) => return self.resize(size, puzzle),
            ModeEvent::SetPrice(price) => self.brush.price = price,
            ModeEvent::Wheel { is_down, .. } if self.brush.is_held => {
                self.brush.change_price(!is_down)
            }
            ModeEvent::Press(hit, button) => return self.press(hit, button, puzzle),
            ModeEvent::Drag(hit) => self.drag(hit, puzzle),
            ModeEvent::Enter | ModeEvent::Release => _ = self.lift_pen(),
            ModeEvent::MazeEdited => {
                self.brush.is_held &= puzzle.maze().kind() != Kind::Walls;
                // A narrower sheet may no longer have the fold that the Table shows.
                self.table
                    .take_if(|flap| puzzle.maze().folds().all(|fold| fold != Fold::Over(*flap)));
            }
            _ => return Reply::Ignored,
        }
        Reply::Done
    }

    /// The verdict takes a search of its own, so it is worked out only while it can be seen.
    fn settle(&mut self, is_shown: bool, puzzle: &Puzzle, workers: &Workers) {
        if is_shown {
            self.verdict.settle(puzzle, workers);
        } else {
            self.verdict = Verdict::default();
        }
    }

    fn is_catching_up(&self) -> bool {
        self.verdict.is_coming()
    }
}

impl Edit {
    fn press(&mut self, hit: Hit, button: MouseButton, puzzle: &mut Puzzle) -> Reply {
        let Some(at) = side_tile_under(hit, puzzle.maze()) else { return Reply::Ignored };
        let pen = match button {
            MouseButton::Left => self.brush.pen_for(puzzle.maze(), at),
            MouseButton::Right => Pen::Erase,
            MouseButton::Middle | MouseButton::Unknown => return Reply::Ignored,
        };
        on_maze(puzzle, |maze| self.lower_pen(at, pen, maze));
        Reply::Done
    }

    fn drag(&mut self, hit: Hit, puzzle: &mut Puzzle) {
        let Some(at) = side_tile_under(hit, puzzle.maze()) else { return };
        // On the Table a stroke can cross the edge of the flap, and so jump to the other side.
        if at.side != self.cursor.side {
            self.cursor = at;
        }
        on_maze(puzzle, |maze| self.move_to(at.tile, maze));
    }

    /// Changes the size, and tells what else that has changed.
    fn resize(&mut self, size: Size, puzzle: &mut Puzzle) -> Reply {
        let old = Arc::clone(puzzle.maze());
        if let Err(refusal) = on_maze(puzzle, |maze| self.set_size(size, maze)) {
            return Reply::Refused(refusal.to_string());
        }
        match resize_effects(&old, puzzle.maze()) {
            Some(effects) => Reply::Say(Notice::warning(effects)),
            None => Reply::Done,
        }
    }

    /// Goes round through the folds of the best route, then all the others, then no Table.
    fn show_another_fold(&mut self, onwards: bool, puzzle: &Puzzle) {
        let mut round = vec![None];
        for flap in flaps_of_the_route(puzzle).chain(puzzle.maze().folds().filter_map(Fold::flap)) {
            round.extend((!round.contains(&Some(flap))).then_some(Some(flap)));
        }
        let present = round.iter().position(|&flap| flap == self.table).unwrap_or(0);
        self.table = round[(present + if onwards { 1 } else { round.len() - 1 }) % round.len()];
    }
}

pub(crate) fn side_tile_under(hit: Hit, maze: &Maze) -> Option<SideTile> {
    match hit.slot {
        Slot::Side(side) => Some(SideTile { side, tile: hit.tile }),
        _ => hit.cell.map(|cell| Tiling::of(maze).side_tile_of(cell)),
    }
}

/// Lets `edit` replace the puzzle's maze.
fn on_maze<T>(puzzle: &mut Puzzle, edit: impl FnOnce(&mut Arc<Maze>) -> T) -> T {
    let mut maze = Arc::clone(puzzle.maze());
    let outcome = edit(&mut maze);
    puzzle.set_maze(maze);
    outcome
}
