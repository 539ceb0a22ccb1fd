//! A maze as a graph of numbered states, with nothing laid out in advance.

use super::board::{Id, Numbering};
use crate::maze::{self, Cell, Dir, Flap, Fold, Knocking, Maze, Move, State, Step, TablePos};

/// A move to a neighbouring state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) id: Id,
    pub(super) step: Step,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Graph<'a> {
    pub(super) maze: &'a Maze,
    pub(super) numbering: Numbering,
    pub(super) knocking: Knocking,
}

impl<'a> Graph<'a> {
    pub(super) fn new(maze: &'a Maze, knocking: Knocking) -> Self {
        Self { maze, numbering: Numbering::of(maze), knocking }
    }

    /// Every state in which the walker stands on an end.
    pub(super) fn ends(&self) -> impl Iterator<Item = Id> + use<'a> {
        let Self { maze, numbering, .. } = *self;
        maze.ends().iter().flat_map(|&end| maze.states_on(end)).map(move |end| numbering.id(end))
    }

    /// Visits the moves from a state, in the order of [`Maze::steps_from`].
    ///
    /// Walls aside, every move can be undone. So with `backward`, this visits the states that lead
    /// to `id`, and `knocks` says whether the move from there goes through a wall.
    #[inline(always)]
    pub(super) fn for_each_edge<E>(
        &self,
        id: Id,
        backward: bool,
        mut visit: impl FnMut(Edge) -> Result<(), E>,
    ) -> Result<(), E> {
        let from = self.numbering.state(id);
        // Written out, so that each direction is a constant.
        self.walk(id, from, Dir::North, backward).map_or(Ok(()), &mut visit)?;
        self.walk(id, from, Dir::East, backward).map_or(Ok(()), &mut visit)?;
        self.walk(id, from, Dir::South, backward).map_or(Ok(()), &mut visit)?;
        self.walk(id, from, Dir::West, backward).map_or(Ok(()), &mut visit)?;
        if self.numbering.folds == 1 {
            return Ok(());
        }
        let width = self.numbering.width;
        let is_clear = |fold: &Fold| fold.uncovered(width).contains(&from.pos.col);
        let mut turn = |by, fold| {
            let to = State { fold, ..from };
            visit(Edge { id: self.numbering.id(to), step: Step { by, to, knocks: false } })
        };
        if from.fold != Fold::Flat {
            return if is_clear(&from.fold) { turn(Move::Unfold, Fold::Flat) } else { Ok(()) };
        }
        for edge in [maze::Edge::Left, maze::Edge::Right] {
            let flaps = (1..=Flap::widest(width) as u16).map(|columns| Flap { edge, columns });
            // Once a flap reaches the walker, so does every wider one.
            for flap in flaps.take_while(|&flap| is_clear(&Fold::Over(flap))) {
                turn(Move::Fold(flap), Fold::Over(flap))?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn walk(&self, id: Id, from: State, dir: Dir, backward: bool) -> Option<Edge> {
        let (maze, (down, right)) = (self.maze, dir.offset());
        let TablePos { row, col } = from.pos;
        let pos = TablePos::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let cell = self.cell_at(from.fold, pos)?;
        let knocks = if backward {
            maze.is_walled(self.cell_at(from.fold, from.pos)?, dir)
        } else {
            maze.is_walled(cell, dir.opposite())
        };
        // A move out of a solid cell knocks nothing, but while walls hold nobody gets into one.
        let is_shut = || backward && maze.is_solid(cell) && cell != Cell::front(maze.start());
        if self.knocking == Knocking::Off && (knocks || is_shut()) {
            return None;
        }
        let step = Step { by: Move::Walk(dir), to: State { pos, ..from }, knocks };
        Some(Edge { id: self.numbering.neighbour(id as usize, dir) as Id, step })
    }

    #[inline(always)]
    fn cell_at(&self, fold: Fold, pos: TablePos) -> Option<Cell> {
        match fold {
            _ if !self.maze.size().contains(pos.on_front()) => None,
            Fold::Flat => Some(Cell::front(pos.on_front())),
            Fold::Over(_) => fold.cell_at(pos, self.numbering.width),
        }
    }
}
