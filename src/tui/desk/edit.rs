//! Edit mode: drawing on the maze, with undo.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::maze::{Cell, Dir, Kind, Maze, Pos, Side, Size, SizeError};
use crate::tui::keys::Action;
use crate::tui::paint::Tiling;

/// The history keeps whole mazes, and forgets the oldest beyond this many cells.
const MOST_CELLS_IN_HISTORY: usize = 1 << 27;

/// What moving over a tile does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pen {
    Draw,
    Erase,
}

/// Why an edit cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("The start and the end cannot be walls. Move them first.")]
    WallOnMark,
    #[error("Walls stand between the squares. Move onto a line first.")]
    NotALine,
    #[error("That goes on a square, not on a line.")]
    NotASquare,
    #[error("The start must be on the front.")]
    StartOnBack,
    #[error("The start and the end need a cell each.")]
    SameCell,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error(transparent)]
    Size(#[from] SizeError),
}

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
        let pen = self.pen;
        self.lift_pen();
        match action {
            Action::Draw if pen != Some(Pen::Draw) => self.lower_pen(self.cursor, Pen::Draw, maze),
            Action::Erase if pen != Some(Pen::Erase) => {
                self.lower_pen(self.cursor, Pen::Erase, maze)
            }
            Action::ToggleWall => {
                let (cursor, pen) = (self.cursor, pen_for(maze, self.cursor));
                self.change(maze, |maze| apply(maze, cursor, pen))?;
            }
            Action::PlaceStart | Action::PlaceEnd => {
                let cursor = self.cursor;
                self.change(maze, |maze| place(maze, cursor, action))?;
            }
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

/// The pen that would change `tile`. From a square it carves, and from a corner it draws.
pub(super) fn pen_for(maze: &Maze, tile: Cell) -> Pen {
    let tiling = Tiling::of(maze);
    let erases = match tiling.wall_of(tile.pos) {
        Some((square, side)) => maze.has_line(square, side),
        None if tiling.is_thin() => tile.pos.row % 2 == 1,
        None => maze.is_solid(tile),
    };
    if erases { Pen::Erase } else { Pen::Draw }
}

/// The nearest tile that can be edited: the border of a wall maze cannot.
fn inside(maze: &Maze, tile: Pos) -> Pos {
    let tiling = Tiling::of(maze);
    let (first, last) = (tiling.tile_of(Pos::default()), tiling.tile_of(maze.size().last()));
    Pos::new(tile.row.clamp(first.row, last.row), tile.col.clamp(first.col, last.col))
}

fn apply(maze: &mut Maze, tile: Cell, pen: Pen) -> Result<(), Refusal> {
    if maze.kind() == Kind::Walls {
        let (square, side) = Tiling::of(maze).wall_of(tile.pos).ok_or(Refusal::NotALine)?;
        maze.set_wall(square, side, pen == Pen::Draw);
    } else if tile == Cell::front(maze.start()) || maze.is_end(tile) {
        return Err(Refusal::WallOnMark);
    } else {
        maze.set_solid(tile, pen == Pen::Draw);
    }
    Ok(())
}

fn place(maze: &mut Maze, tile: Cell, action: Action) -> Result<(), Refusal> {
    let tiling = Tiling::of(maze);
    let cell = Cell { pos: tiling.cell_of(tile.pos), ..tile };
    match action {
        _ if tiling.tile_of(cell.pos) != tile.pos => return Err(Refusal::NotASquare),
        Action::PlaceStart if cell.side == Side::Back => return Err(Refusal::StartOnBack),
        Action::PlaceStart if maze.is_end(cell) => return Err(Refusal::SameCell),
        Action::PlaceStart => maze.set_start(cell.pos),
        _ if cell == Cell::front(maze.start()) => return Err(Refusal::SameCell),
        _ => maze.set_ends(vec![cell]),
    }
    if maze.is_solid(cell) {
        maze.set_solid(cell, false);
    }
    Ok(())
}

/// Cuts or extends the paper at its bottom and right. Each back cell stays behind its front cell.
fn resized(old: &Maze, size: Size) -> Result<Maze, Refusal> {
    let mut maze = Maze::blank(old.kind(), size)?;
    let moved = |cell: Cell| match cell.side {
        Side::Front => Cell::front(size.clamp(cell.pos)),
        Side::Back => Cell::front(size.clamp(cell.behind(old.cols()).pos)).behind(size.cols),
    };
    let start = moved(Cell::front(old.start()));
    let keeps_corner = old.kind() == Kind::Walls && old.ends() == [Cell::front(old.size().last())];
    if !keeps_corner {
        maze.set_ends(old.ends().iter().copied().map(moved).collect());
    }
    if maze.is_end(start) {
        return Err(Refusal::SameCell);
    }
    maze.set_start(start.pos);
    for pos in Size::new(size.rows.min(old.rows()), size.cols.min(old.cols())).positions() {
        let front = Cell::front(pos);
        if old.kind() == Kind::Walls {
            for side in [Dir::East, Dir::South] {
                maze.set_wall(pos, side, old.is_walled(front, side));
            }
            continue;
        }
        for cell in [front, front.behind(old.cols())].into_iter().take(old.kind().sides().len()) {
            let new = moved(cell);
            maze.set_solid(new, old.is_solid(cell) && new != start && !maze.is_end(new));
        }
    }
    Ok(maze)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_maze, seeded};

    fn maze(text: &str) -> Maze {
        crate::read(text.as_bytes()).unwrap().into_maze()
    }

    #[test]
    fn resizing_keeps_the_back_behind_the_front() {
        let wider = resized(&maze("S#.\n\n#.E"), Size::new(2, 4)).unwrap();
        assert_eq!(wider, maze("S#..\n....\n\n.#.E\n...."));
        assert_eq!(resized(&wider, Size::new(1, 2)).unwrap(), maze("S#\n\n.E"));
    }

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
