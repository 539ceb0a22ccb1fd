//! Undo and redo. Only what a stroke changed is kept, so a large maze has as many as a small one.

use std::mem;
use std::sync::Arc;

use crate::maze::{Cell, Dir, Kind, Maze, Pos};

/// The bytes up to which a list of changes is kept however small its maze is.
const SMALL_LIST: usize = 4096;

/// Some part of a maze as it once was.
#[derive(Debug)]
enum Change {
    /// A cell, and its [`Maze::entrances`].
    Cell(Cell, u8),
    /// A cell, and what it costs.
    Cost(Cell, u16),
    Start(Pos),
    Ends(Vec<Cell>),
    /// A maze of another size, or one with so many changes that it is smaller than their list.
    Whole(Arc<Maze>),
}

impl Change {
    /// The changes that turn `new` back into `old`.
    fn undoing(old: &Arc<Maze>, new: &Maze) -> Vec<Self> {
        if old.size() != new.size() {
            return vec![Self::Whole(Arc::clone(old))];
        }
        let most = old.size().area().max(SMALL_LIST) / size_of::<Self>();
        let mut changes = Vec::new();
        // These come first and so are applied last, since a wall takes no price until it is cleared.
        if old.all_costs() != new.all_costs() {
            let repriced = old.cells().filter(|&cell| old.cost(cell) != new.cost(cell));
            changes.extend(repriced.map(|cell| Self::Cost(cell, old.cost(cell))).take(most + 1));
        }
        for &side in old.kind().sides() {
            for row in
                (0..old.rows()).filter(|&row| old.entrances(side, row) != new.entrances(side, row))
            {
                let pairs = old.entrances(side, row).iter().zip(new.entrances(side, row));
                for (col, (&was, _)) in pairs.enumerate().filter(|(_, (was, is))| was != is) {
                    changes.push(Self::Cell(Cell { side, pos: Pos::new(row, col) }, was));
                }
                if changes.len() > most {
                    break;
                }
            }
        }
        if changes.len() > most {
            return vec![Self::Whole(Arc::clone(old))];
        }
        changes.extend((old.start() != new.start()).then(|| Self::Start(old.start())));
        changes.extend((old.ends() != new.ends()).then(|| Self::Ends(old.ends().to_vec())));
        changes
    }

    fn apply(self, maze: &mut Arc<Maze>) {
        match self {
            Self::Whole(whole) => *maze = whole,
            Self::Cost(cell, cost) => Arc::make_mut(maze).set_cost(cell, cost),
            Self::Start(start) => Arc::make_mut(maze).set_start(start),
            Self::Ends(ends) => Arc::make_mut(maze).set_ends(ends),
            Self::Cell(cell, walls) if maze.kind() == Kind::Walls => {
                for side in Dir::ALL {
                    Arc::make_mut(maze).set_wall(cell.pos, side, walls & side.bit() != 0);
                }
            }
            Self::Cell(cell, walls) => Arc::make_mut(maze).set_solid(cell, walls != 0),
        }
    }
}

/// The strokes that can be undone and redone, the nearest last. Each is applied from its end.
#[derive(Debug, Default)]
pub(super) struct History {
    past: Vec<Vec<Change>>,
    future: Vec<Vec<Change>>,
}

impl History {
    /// Notes an edit, as a new stroke or as more of the last one.
    pub(super) fn record(&mut self, old: &Arc<Maze>, new: &Maze, continues_stroke: bool) {
        self.future.clear();
        let changes = Change::undoing(old, new);
        match self.past.last_mut().filter(|_| continues_stroke) {
            Some(stroke) => stroke.extend(changes),
            None => self.past.push(changes),
        }
    }

    /// Gives `None` if there is nothing to undo.
    pub(super) fn undo(&mut self, maze: &mut Arc<Maze>) -> Option<()> {
        self.future.push(revert(self.past.pop()?, maze));
        Some(())
    }

    /// Gives `None` if there is nothing to redo.
    pub(super) fn redo(&mut self, maze: &mut Arc<Maze>) -> Option<()> {
        self.past.push(revert(self.future.pop()?, maze));
        Some(())
    }
}

/// Applies a stroke's changes, and returns those that would take that back.
fn revert(stroke: Vec<Change>, maze: &mut Arc<Maze>) -> Vec<Change> {
    let mut reverted = Arc::clone(maze);
    stroke.into_iter().rev().for_each(|change| change.apply(&mut reverted));
    Change::undoing(&mem::replace(maze, reverted), maze)
}
