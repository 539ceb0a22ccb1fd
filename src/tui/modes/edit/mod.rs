//! Edit mode: drawing on the maze, with undo.

mod areas;
mod brush;
mod caption;
mod changes;
mod controls;
mod history;
mod output;
mod verdict;

use std::sync::Arc;

use areas::Rectangle;
use brush::Brush;
pub(super) use changes::inside;
use changes::{Pen, Refusal, apply, place_end, place_start, resized};
pub(super) use controls::side_tile_under;
use history::History;
use verdict::Verdict;

use crate::maze::{Cell, Flap, Kind, Maze, Move, SideTile, Size, Tile, Tiling};
use crate::tui::keys::Action;
use crate::tui::memory::has_room_to_edit;
use crate::tui::puzzle::Puzzle;

#[derive(Debug)]
pub(super) struct Edit {
    cursor: SideTile,
    pen: Option<Pen>,
    brush: Brush,
    /// Whether the present stroke has its place in the history already.
    is_in_stroke: bool,
    /// Where the rectangle that is being chosen began. The cursor is its opposite corner.
    corner: Option<Tile>,
    history: History,
    verdict: Verdict,
    /// The fold that the Table shows. With none, there is no Table.
    table: Option<Flap>,
}

fn change_to_a_rectangle(action: Action) -> Option<fn(&Rectangle, &mut Maze, Pen)> {
    Some(match action {
        Action::Rectangle => Rectangle::outline,
        Action::Draw | Action::Fill => Rectangle::paint,
        Action::Erase => |area, maze, _| area.paint(maze, Pen::Erase),
        Action::Invert => |area, maze, _| area.invert(maze),
        _ => return None,
    })
}

/// The maze with a wall built or taken away at a tile, unless none can stand there. With a `price`,
/// ground is painted or cleared in place of that.
pub(super) fn toggled(maze: &Maze, at: SideTile, price: Option<u16>) -> Option<Maze> {
    let brush = price.map_or_else(Brush::default, |price| Brush { is_held: true, price });
    let mut edited = maze.clone();
    apply(&mut edited, at, brush.pen_for(maze, at)).ok().map(|()| edited)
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

impl Edit {
    pub(super) fn new(maze: &Maze) -> Self {
        let cursor = Tiling::of(maze).side_tile_of(Cell::front(maze.start()));
        Self {
            cursor,
            pen: None,
            brush: Brush::default(),
            is_in_stroke: false,
            corner: None,
            history: History::default(),
            verdict: Verdict::default(),
            table: None,
        }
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
        let brush = self.brush;
        self.lift_pen();
        if let Some((area, change)) = selection.zip(change_to_a_rectangle(action)) {
            return self.change_tiles(maze, |maze| change(&area, maze, brush.pen()));
        }
        match action {
            Action::Rectangle => self.corner = Some(cursor.tile),
            Action::Fill => self.change(maze, |maze| areas::fill(maze, cursor, brush.pen()))?,
            Action::Invert => {
                self.change_tiles(maze, |maze| Rectangle::whole(cursor.side, maze).invert(maze))?
            }
            Action::Brush if maze.kind() == Kind::Walls => return Err(Refusal::NoTerrain),
            Action::Brush => self.brush.is_held ^= true,
            Action::PriceDown | Action::PriceUp => {
                self.brush.change_price(action == Action::PriceUp)
            }
            Action::Draw if pen != Some(brush.pen()) => {
                self.lower_pen(self.cursor, brush.pen(), maze)
            }
            Action::Erase if pen != Some(Pen::Erase) => {
                self.lower_pen(self.cursor, Pen::Erase, maze)
            }
            Action::ToggleWall => {
                self.change(maze, |maze| apply(maze, cursor, brush.pen_for(maze, cursor)))?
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
                Action::Resize, Action::Rectangle, Action::Fill, Action::Invert, Action::Brush,
                Action::PriceUp,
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
