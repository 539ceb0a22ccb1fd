//! One view of the paper: where its cells lie in the drawing.

use std::ops::Range;

use crate::export::drawing::{Point, Rect};
use crate::maze::{Cell, Face, Flap, Kind, Maze, Pos, Side, State};

#[derive(Clone, Copy, Debug)]
pub(super) struct Board<'a> {
    pub(super) maze: &'a Maze,
    pub(super) view: Face,
    /// The side of a cell.
    pub(super) cell: f32,
    origin: Point,
    /// The first column that is shown, and the one past the last.
    shown: (usize, usize),
}

impl<'a> Board<'a> {
    pub(super) fn new(maze: &'a Maze, view: Face, origin: Point, cell: f32) -> Self {
        // Thin walls straddle the borders of cells, and it is the walls that must be sharp.
        let nudge = if maze.kind() == Kind::Walls { (thickness(cell) / 2.0).fract() } else { 0.0 };
        Self { maze, view, cell, origin: origin.moved(nudge, nudge), shown: (0, maze.cols()) }
    }

    pub(super) fn with_view(self, view: Face) -> Self {
        Self { view, ..self }
    }

    /// This board without its other columns.
    pub(super) fn only(self, cols: Range<usize>) -> Self {
        Self { shown: (cols.start, cols.end), ..self }
    }

    /// The top left corner of a place, which may lie one past the last row or column.
    pub(super) fn corner(&self, row: usize, col: usize) -> Point {
        self.origin + Point::new(col as f32, row as f32) * self.cell
    }

    pub(super) fn square(&self, Pos { row, col }: Pos) -> Rect {
        Rect::new(self.corner(row, col), self.corner(row + 1, col + 1))
    }

    pub(super) fn columns(&self, cols: Range<usize>) -> Rect {
        Rect::new(self.corner(0, cols.start), self.corner(self.maze.rows(), cols.end))
    }

    /// All that the flat paper covers.
    pub(super) fn area(&self) -> Rect {
        self.columns(0..self.maze.cols())
    }

    pub(super) fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.view.cell_at(pos, self.maze.cols()).filter(|_| self.shows(pos))
    }

    /// Where `cell` is, if this view shows it.
    pub(super) fn place_of(&self, cell: Cell) -> Option<Pos> {
        self.view.place_of(cell, self.maze.cols()).filter(|&pos| self.shows(pos))
    }

    /// The middle of the cell that the walker stands on, if this view shows it.
    pub(super) fn locate(&self, state: State) -> Option<Point> {
        Some(self.square(self.place_of(self.maze.cell_under(state))?).centre())
    }

    /// The top and the bottom of a flap's crease.
    pub(super) fn crease(&self, flap: Flap) -> [Point; 2] {
        let col = self.view.crease(flap, self.maze.cols());
        [self.corner(0, col), self.corner(self.maze.rows(), col)]
    }

    /// The radius of a mark: as large as a cell allows, but never too small to be found.
    pub(super) fn mark_radius(&self) -> f32 {
        (self.cell * 0.34).max(7.0)
    }

    /// The line of a thin wall between two corners.
    pub(super) fn wall(&self, from: Point, to: Point) -> Rect {
        Rect::new(from, to).grown(thickness(self.cell) / 2.0)
    }

    /// The sides that face up, each with its columns.
    pub(super) fn faces(&self) -> impl Iterator<Item = (Side, Range<usize>)> {
        let width = self.maze.cols();
        let (below, flap) = match self.view {
            Face::Side(side) => ((side, 0..width), None),
            Face::Table(fold) => ((Side::Front, fold.uncovered(width)), fold.flap()),
        };
        let faces = [below].into_iter().chain(flap.map(|flap| (Side::Back, flap.covered(width))));
        let (first, end) = self.shown;
        faces
            .map(move |(side, cols)| (side, cols.start.max(first)..cols.end.min(end)))
            .filter(|(_, cols)| !cols.is_empty())
    }

    pub(super) fn shows(&self, pos: Pos) -> bool {
        (self.shown.0..self.shown.1).contains(&pos.col)
    }
}

/// How thick the walls of a wall maze are.
fn thickness(cell: f32) -> f32 {
    (cell / 12.0).round().clamp((cell / 4.0).min(1.0), 4.0)
}
