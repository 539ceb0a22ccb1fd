//! Edit mode: drawing on the maze, with undo.

mod areas;
mod caption;
mod changes;
mod history;
mod output;
mod verdict;

use std::sync::Arc;

use areas::Rectangle;
use changes::{
    Pen, Refusal, apply, inside, pen_for, place_end, place_start, resize_effects, resized,
};
use crossterm::event::MouseButton;
use history::History;
use verdict::Verdict;

use super::{Hit, Mode};
use crate::maze::{Cell, Flap, Fold, Kind, Maze, Move, SideTile, Size, Tile, Tiling};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Slot;
use crate::tui::memory::has_room_to_edit;
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

#[derive(Debug)]
pub(crate) struct Edit {
    cursor: SideTile,
    pen: Option<Pen>,
    /// Whether the present stroke has its place in the history already.
    is_in_stroke: bool,
    /// Where the rectangle that is being chosen began. The cursor is its opposite corner.
    corner: Option<Tile>,
    history: History,
    verdict: Verdict,
    /// The fold that the Table shows. With none, there is no Table.
    table: Option<Flap>,
}

impl Mode for Edit {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        let selecting = self.corner.map(|_| Context::Selecting);
        selecting.into_iter().chain([Context::Editing, Context::Slider, Context::Ranges]).collect()
    }

    fn act(&mut self, action: Action, puzzle: &mut Puzzle, _: &[Slot]) -> Option<Notice> {
        if let Action::PreviousFold | Action::NextFold = action {
            self.show_another_fold(action == Action::NextFold, puzzle);
            return None;
        }
        let refusal = on_maze(puzzle, |maze| self.take_key(action, maze)).err()?;
        Some(Notice::warning(refusal.to_string()))
    }

    fn close(&mut self) -> bool {
        self.lift_pen() || self.table.take().is_some()
    }

    fn restart(&mut self, puzzle: &Puzzle) {
        self.table.take_if(|&mut flap| puzzle.maze().folds().all(|fold| fold != Fold::Over(flap)));
    }

    fn enter(&mut self, _: &Puzzle) {
        self.lift_pen();
    }

    fn press(&mut self, hit: Hit, button: MouseButton, puzzle: &mut Puzzle) -> bool {
        let Some(at) = side_tile_under(hit, puzzle.maze()) else { return false };
        let pen = match button {
            MouseButton::Left => pen_for(puzzle.maze(), at),
            MouseButton::Right => Pen::Erase,
            MouseButton::Middle => return false,
        };
        on_maze(puzzle, |maze| self.lower_pen(at, pen, maze));
        true
    }

    fn drag(&mut self, hit: Hit, puzzle: &mut Puzzle) {
        let Some(at) = side_tile_under(hit, puzzle.maze()) else { return };
        // On the Table a stroke can cross the edge of the flap, and so jump to the other side.
        if at.side != self.cursor.side {
            self.cursor = at;
        }
        on_maze(puzzle, |maze| self.move_to(at.tile, maze));
    }

    fn release(&mut self, _: &mut Puzzle) -> Option<Notice> {
        self.lift_pen();
        None
    }

    fn is_catching_up(&self) -> bool {
        self.verdict.is_coming()
    }
}

fn change_to_a_rectangle(action: Action) -> Option<fn(&Rectangle, &mut Maze)> {
    Some(match action {
        Action::Rectangle => Rectangle::outline,
        Action::Draw | Action::Fill => |area, maze| area.paint(maze, Pen::Draw),
        Action::Erase => |area, maze| area.paint(maze, Pen::Erase),
        Action::Invert => Rectangle::invert,
        _ => return None,
    })
}

fn side_tile_under(hit: Hit, maze: &Maze) -> Option<SideTile> {
    match hit.slot {
        Slot::Side(side) => Some(SideTile { side, tile: hit.tile }),
        _ => hit.cell.map(|cell| Tiling::of(maze).side_tile_of(cell)),
    }
}

/// The folds of the best route, in their order.
fn flaps_of_the_route(puzzle: &Puzzle) -> impl Iterator<Item = Flap> {
    puzzle.solver.trail().into_iter().flat_map(|trail| {
        trail.creases_in(0..usize::MAX).filter_map(|stop| match trail.move_to(stop)? {
            Move::Fold(flap) => Some(flap),
            Move::Walk(_) | Move::Unfold => None,
        })
    })
}

/// Lets `edit` replace the puzzle's maze.
fn on_maze<T>(puzzle: &mut Puzzle, edit: impl FnOnce(&mut Arc<Maze>) -> T) -> T {
    let mut maze = Arc::clone(puzzle.maze());
    let outcome = edit(&mut maze);
    puzzle.set_maze(maze);
    outcome
}

impl Edit {
    pub(crate) fn new(maze: &Maze) -> Self {
        let cursor = Tiling::of(maze).side_tile_of(Cell::front(maze.start()));
        Self {
            cursor,
            pen: None,
            is_in_stroke: false,
            corner: None,
            history: History::default(),
            verdict: Verdict::default(),
            table: None,
        }
    }

    /// Keeps the verdict up with the maze while Edit shows, and does no such work otherwise.
    pub(crate) fn settle_verdict(&mut self, is_shown: bool, puzzle: &Puzzle, workers: &Workers) {
        if is_shown {
            self.verdict.settle(puzzle, workers);
        } else {
            self.verdict = Verdict::default();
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

    fn selection(&self) -> Option<Rectangle> {
        self.corner.map(|corner| Rectangle::between(self.cursor, corner))
    }

    fn take_key(&mut self, action: Action, maze: &mut Arc<Maze>) -> Result<(), Refusal> {
        if let Some(dir) = action.arrow() {
            let next =
                Tiling::of(maze).neighbour(self.cursor.tile, dir).unwrap_or(self.cursor.tile);
            self.move_to(next, maze);
            return Ok(());
        }
        let (cursor, pen, selection) = (self.cursor, self.pen, self.selection());
        self.lift_pen();
        if let Some((area, change)) = selection.zip(change_to_a_rectangle(action)) {
            return self.change_tiles(maze, |maze| change(&area, maze));
        }
        match action {
            Action::Rectangle => self.corner = Some(cursor.tile),
            Action::Fill => self.change(maze, |maze| areas::fill(maze, cursor))?,
            Action::Invert => {
                self.change_tiles(maze, |maze| Rectangle::whole(cursor.side, maze).invert(maze))?
            }
            Action::Draw if pen != Some(Pen::Draw) => self.lower_pen(self.cursor, Pen::Draw, maze),
            Action::Erase if pen != Some(Pen::Erase) => {
                self.lower_pen(self.cursor, Pen::Erase, maze)
            }
            Action::ToggleWall => {
                self.change(maze, |maze| apply(maze, cursor, pen_for(maze, cursor)))?
            }
            Action::PlaceStart => self.change(maze, |maze| place_start(maze, cursor))?,
            Action::PlaceEnd => self.change(maze, |maze| place_end(maze, cursor))?,
            Action::Switch if maze.kind() == Kind::Sheet => {
                let tiling = Tiling::of(maze);
                self.cursor = tiling.side_tile_of(tiling.side_cell_of(cursor).behind(maze.cols()));
            }
            Action::Undo | Action::Redo if !has_room_to_edit(maze.kind(), maze.size()) => {
                return Err(Refusal::OutOfMemory);
            }
            Action::Undo => self.history.undo(maze).ok_or(Refusal::NothingToUndo)?,
            Action::Redo => self.history.redo(maze).ok_or(Refusal::NothingToRedo)?,
            _ => {}
        }
        self.cursor.tile = inside(maze, self.cursor.tile);
        Ok(())
    }

    /// Starts a stroke, which one undo takes back whole.
    fn lower_pen(&mut self, at: SideTile, pen: Pen, maze: &mut Arc<Maze>) {
        self.lift_pen();
        self.cursor = SideTile { tile: inside(maze, at.tile), ..at };
        self.pen = Some(pen);
        self.move_to(self.cursor.tile, maze);
    }

    /// Ends the stroke or drops the rectangle, and says whether there was one.
    fn lift_pen(&mut self) -> bool {
        self.is_in_stroke = false;
        self.pen.take().is_some() || self.corner.take().is_some()
    }

    /// Moves the cursor in a straight line. A lowered pen passes over what it cannot change.
    fn move_to(&mut self, tile: Tile, maze: &mut Arc<Maze>) {
        let (SideTile { side, tile: from }, to) = (self.cursor, inside(maze, tile));
        self.cursor.tile = to;
        let Some(pen) = self.pen else { return };
        let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        let between = |a: usize, b: usize, step: usize| {
            (a * (length - step) + b * step + length / 2) / length
        };
        let _ = self.change_tiles(maze, |maze| {
            for step in 0..=length {
                let tile =
                    Tile::new(between(from.row, to.row, step), between(from.col, to.col, step));
                let _ = apply(maze, SideTile { side, tile }, pen);
            }
        });
    }

    /// Changes the size, and tells what else that has changed.
    pub(crate) fn resize(
        &mut self,
        size: Size,
        puzzle: &mut Puzzle,
    ) -> Result<Option<Notice>, String> {
        let old = Arc::clone(puzzle.maze());
        on_maze(puzzle, |maze| self.set_size(size, maze)).map_err(|refusal| refusal.to_string())?;
        Ok(resize_effects(&old, puzzle.maze()).map(Notice::warning))
    }

    fn set_size(&mut self, size: Size, maze: &mut Arc<Maze>) -> Result<(), Refusal> {
        self.lift_pen();
        maze.kind().admits(size)?;
        self.change(maze, |maze| {
            if !has_room_to_edit(maze.kind(), size) {
                return Err(Refusal::OutOfMemory);
            }
            *maze = resized(maze, size)?;
            Ok(())
        })?;
        self.cursor.tile = inside(maze, self.cursor.tile);
        Ok(())
    }

    /// Makes a change that breaks no rule, so that only a lack of memory can refuse it.
    fn change_tiles(
        &mut self,
        maze: &mut Arc<Maze>,
        edit: impl FnOnce(&mut Maze),
    ) -> Result<(), Refusal> {
        self.change(maze, |maze| {
            edit(maze);
            Ok(())
        })
    }

    fn change(
        &mut self,
        maze: &mut Arc<Maze>,
        edit: impl FnOnce(&mut Maze) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if !has_room_to_edit(maze.kind(), maze.size()) {
            return Err(Refusal::OutOfMemory);
        }
        let mut edited = Maze::clone(maze);
        edit(&mut edited)?;
        if edited == **maze {
            return Ok(());
        }
        self.history.record(maze, &edited, self.is_in_stroke);
        *maze = Arc::new(edited);
        self.is_in_stroke = self.pen.is_some();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_maze, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn undo_and_redo_restore_every_state(
            original in any_maze(5),
            actions in prop::collection::vec(prop::sample::select(&[
                Action::Left, Action::Right, Action::Up, Action::Down, Action::ToggleWall,
                Action::Draw, Action::Erase, Action::PlaceStart, Action::PlaceEnd, Action::Switch,
                Action::Resize, Action::Rectangle, Action::Fill, Action::Invert,
            ][..]), 40),
        ) {
            let mut maze = Arc::new(original.clone());
            let mut edit = Edit::new(&maze);
            for (count, action) in actions.into_iter().enumerate() {
                let _ = match action {
                    Action::Resize => edit.set_size(Size::new(1 + count % 5, 1 + count % 7), &mut maze),
                    _ => edit.take_key(action, &mut maze),
                };
                prop_assert!(!maze.is_solid(Cell::front(maze.start())));
                prop_assert!(maze.ends().iter().all(|&end| !maze.is_solid(end)));
            }
            let edited = Arc::clone(&maze);
            while edit.take_key(Action::Undo, &mut maze).is_ok() {}
            prop_assert_eq!(&*maze, &original);
            while edit.take_key(Action::Redo, &mut maze).is_ok() {}
            prop_assert_eq!(maze, edited);
        }
    }
}
