//! Edit mode: drawing on the maze, with undo.

use std::collections::VecDeque;
use std::sync::Arc;

use super::alter::{Pen, Refusal, apply, inside, pen_for, place_end, place_start, resized};
use crate::maze::{Cell, Kind, Maze, Pos, Size};
use crate::tui::keys::Action;
use crate::tui::paint::Tiling;

/// The history keeps whole mazes, and forgets the oldest beyond this many cells.
const MOST_CELLS_IN_HISTORY: usize = 1 << 27;

#[derive(Debug)]
pub(crate) struct Edit {
    /// A side, and a tile of it.
    pub(crate) cursor: Cell,
    pub(crate) pen: Option<Pen>,
    /// Whether the present stroke has its place in the history already.
    is_in_stroke: bool,
    past: VecDeque<Arc<Maze>>,
    future: Vec<Arc<Maze>>,
}

impl Edit {
    pub(super) fn new(maze: &Maze) -> Self {
        let cursor = Cell::front(Tiling::of(maze).tile_of(maze.start()));
        Self { cursor, pen: None, is_in_stroke: false, past: VecDeque::new(), future: Vec::new() }
    }

    pub(super) fn act(&mut self, action: Action, maze: &mut Arc<Maze>) -> Result<(), Refusal> {
        if let Some(dir) = action.arrow() {
            let tiles = Tiling::of(maze).tiles();
            let next = tiles.neighbour(self.cursor.pos, dir).unwrap_or(self.cursor.pos);
            self.move_to(next, maze);
            return Ok(());
        }
        let (cursor, pen) = (self.cursor, self.pen);
        self.lift_pen();
        match action {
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
                self.cursor = self.cursor.behind(maze.cols())
            }
            Action::Undo => {
                let older = self.past.pop_back().ok_or(Refusal::NothingToUndo)?;
                self.future.push(std::mem::replace(maze, older));
            }
            Action::Redo => {
                let newer = self.future.pop().ok_or(Refusal::NothingToRedo)?;
                self.past.push_back(std::mem::replace(maze, newer));
            }
            _ => {}
        }
        self.cursor.pos = inside(maze, self.cursor.pos);
        Ok(())
    }

    /// Starts a stroke, which one undo takes back whole.
    pub(super) fn lower_pen(&mut self, at: Cell, pen: Pen, maze: &mut Arc<Maze>) {
        self.lift_pen();
        self.cursor = Cell { pos: inside(maze, at.pos), ..at };
        self.pen = Some(pen);
        self.move_to(self.cursor.pos, maze);
    }

    /// Ends the stroke, and says whether there was one.
    pub(super) fn lift_pen(&mut self) -> bool {
        self.is_in_stroke = false;
        self.pen.take().is_some()
    }

    /// Moves the cursor in a straight line. A lowered pen passes over what it cannot change.
    pub(super) fn move_to(&mut self, tile: Pos, maze: &mut Arc<Maze>) {
        let (Cell { side, pos: from }, to) = (self.cursor, inside(maze, tile));
        self.cursor.pos = to;
        let Some(pen) = self.pen else { return };
        let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        let between = |a: usize, b: usize, step: usize| {
            (a * (length - step) + b * step + length / 2) / length
        };
        let _ = self.change(maze, |maze| {
            for step in 0..=length {
                let pos =
                    Pos::new(between(from.row, to.row, step), between(from.col, to.col, step));
                let _ = apply(maze, Cell { side, pos }, pen);
            }
            Ok(())
        });
    }

    pub(super) fn resize(&mut self, size: Size, maze: &mut Arc<Maze>) -> Result<(), Refusal> {
        self.lift_pen();
        self.change(maze, |maze| {
            *maze = resized(maze, size)?;
            Ok(())
        })?;
        self.cursor.pos = inside(maze, self.cursor.pos);
        Ok(())
    }

    fn change(
        &mut self,
        maze: &mut Arc<Maze>,
        edit: impl FnOnce(&mut Maze) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut edited = Maze::clone(maze);
        edit(&mut edited)?;
        if edited == **maze {
            return Ok(());
        }
        let old = std::mem::replace(maze, Arc::new(edited));
        self.future.clear();
        if !self.is_in_stroke {
            let room = MOST_CELLS_IN_HISTORY / old.size().area();
            self.past.drain(..self.past.len().saturating_sub(room));
            self.past.push_back(old);
        }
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
                Action::Resize,
            ][..]), 40),
        ) {
            let mut maze = Arc::new(original.clone());
            let mut edit = Edit::new(&maze);
            for (count, action) in actions.into_iter().enumerate() {
                let _ = match action {
                    Action::Resize => edit.resize(Size::new(1 + count % 5, 1 + count % 7), &mut maze),
                    _ => edit.act(action, &mut maze),
                };
                prop_assert!(!maze.is_solid(Cell::front(maze.start())));
                prop_assert!(maze.ends().iter().all(|&end| !maze.is_solid(end)));
            }
            let edited = Arc::clone(&maze);
            while edit.act(Action::Undo, &mut maze).is_ok() {}
            prop_assert_eq!(&*maze, &original);
            while edit.act(Action::Redo, &mut maze).is_ok() {}
            prop_assert_eq!(maze, edited);
        }
    }
}
