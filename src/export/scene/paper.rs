//! Painting the maze itself on a board: floor, walls, ends and creases.

use std::collections::BTreeMap;
use std::ops::Range;

use super::board::Board;
use super::marks::Mark;
use super::palette::{CREASE, DONE, FAINT, INK, Tint};
use super::prices::Spot;
use crate::export::drawing::{Drawing, Pen, Point, Rect};
use crate::maze::{Cell, Dir, Flap, Kind, Pos, Side};
use crate::playback::{Ground, Scene};
use crate::rgb::Rgb;

/// Smaller cells get no lines between them.
const SMALLEST_RULED: f32 = 9.0;
/// In a wall maze, lines between smaller squares would pass for walls.
const SMALLEST_RULED_AMONG_WALLS: f32 = 36.0;
/// More ends than this lose their letters where those would be too small to read.
const MOST_LETTERED_ENDS: usize = 1000;

impl Board<'_> {
    pub(super) fn paint(&self, drawing: &mut Drawing) {
        self.paint_with(drawing, |_| None);
    }

    /// Paints the paper, with some cells in the colours that `highlight` gives them.
    pub(super) fn paint_with(
        &self,
        drawing: &mut Drawing,
        highlight: impl Fn(Cell) -> Option<Rgb>,
    ) {
        if self.maze.kind() == Kind::Walls {
            self.fill(drawing, highlight);
            if self.cell >= SMALLEST_RULED_AMONG_WALLS {
                self.rule(drawing, 0..self.maze.cols(), 1.0, FAINT.mix(Rgb::WHITE, 0.6));
            }
            // Black walls that close together would drown the route.
            let color = if self.cell < SMALLEST_RULED { INK.mix(Rgb::WHITE, 0.5) } else { INK };
            return self.paint_thin_walls(drawing, color);
        }
        for (side, cols) in self.faces() {
            drawing.blocks(&[self.columns(cols)], Tint::of(side).floor);
        }
        self.fill(drawing, |cell| match (highlight(cell), Ground::of(self.maze, cell)) {
            _ if self.maze.is_solid(cell) => None,
            (colour, ground) if ground.grade().is_none() => colour,
            (None, ground) => Some(ground.tint(Tint::of(cell.side).floor)),
            (Some(DONE), ground) => Some(ground.tint(DONE)),
            (colour, _) => colour,
        });
        self.write_prices(drawing, Spot::Corner, |cell| {
            highlight(cell).map_or(Rgb::BLACK, Rgb::ink)
        });
        for (side, cols) in self.faces() {
            let Tint { floor, wall, .. } = Tint::of(side);
            self.rule(drawing, cols, 1.0, floor.mix(wall, 0.25));
        }
        self.fill(drawing, |cell| {
            let Tint { wall, ink, .. } = self.maze.is_solid(cell).then(|| Tint::of(cell.side))?;
            // Beside terrain, a pale wall would pass for dear ground.
            highlight(cell).or(Some(if self.maze.has_terrain() { ink } else { wall }))
        });
        for (side, cols) in self.faces() {
            let edge = self.columns(cols).outline();
            drawing.line(&edge, Pen::solid(self.cell.min(2.0)), Tint::of(side).ink);
        }
    }

    /// Paints one side for a printer: no floor, and solid cells as pale shapes with outlines.
    pub(super) fn paint_for_print(&self, drawing: &mut Drawing, side: Side) {
        if self.maze.kind() == Kind::Walls {
            return self.paint_thin_walls(drawing, INK);
        }
        let Tint { wall, ink, .. } = Tint::of(side);
        let is_solid = |pos| self.maze.is_solid(Cell { side, pos });
        self.fill(drawing, |cell| match Ground::of(self.maze, cell) {
            _ if is_solid(cell.pos) => Some(Rgb::WHITE.mix(wall, 0.35)),
            ground => ground.grade().map(|_| ground.tint(Rgb::WHITE).mix(Rgb::WHITE, 0.5)),
        });
        self.write_prices(drawing, Spot::Middle, |_| Rgb::BLACK);
        self.rule(drawing, 0..self.maze.cols(), 0.4, FAINT.mix(ink, 0.15));
        let outlines = self.borders(|pos, dir| match self.maze.size().neighbour(pos, dir) {
            Some(beyond) => is_solid(pos) != is_solid(beyond),
            // The left and right edges of a sheet are drawn as the line to cut along.
            None => self.maze.kind() != Kind::Sheet || matches!(dir, Dir::North | Dir::South),
        });
        drawing.segments(&outlines, Pen::solid((self.cell / 16.0).clamp(0.3, 1.2)), ink);
    }

    /// Marks the start and the ends so that they are found at a glance, even on tiny cells.
    pub(super) fn paint_ends(&self, drawing: &mut Drawing) {
        for (mark, square) in self.single_ends(drawing) {
            // Enlarged, a crowd of ends would hide the maze.
            let is_crowd = mark == Mark::End && self.maze.ends().len() > 1;
            let fills_cell = square.extent().width > 0.9 * self.cell;
            let radius = if fills_cell && !is_crowd { self.mark_radius() } else { fitted(square) };
            mark.paint(drawing, square.centre(), radius);
        }
    }

    /// Marks the start and the ends that a scene shows. Among numbers, they keep within their cells.
    pub(super) fn paint_ends_of_scene(
        &self,
        drawing: &mut Drawing,
        scene: &Scene,
        has_numbers: bool,
    ) {
        if !has_numbers {
            return self.paint_ends(drawing);
        }
        let has_start = scene.place_of_start(self.view).is_some();
        for (mark, square) in self.ends().filter(|&(mark, _)| mark != Mark::Start || has_start) {
            mark.paint(drawing, square.centre(), 0.85 * fitted(square));
        }
    }

    /// Marks the start and the ends of a puzzle, in which no wall may be hidden.
    pub(super) fn paint_ends_of_puzzle(&self, drawing: &mut Drawing) {
        for (mark, square) in self.single_ends(drawing) {
            let centre = square.centre();
            mark.paint(drawing, centre, fitted(square));
            if self.cell < SMALLEST_RULED && (mark == Mark::Start || self.maze.ends().len() == 1) {
                mark.paint_halo(drawing, centre);
            }
        }
    }

    /// Draws a flap's crease, which sticks out of the paper's top by `above`.
    pub(super) fn paint_crease(&self, drawing: &mut Drawing, flap: Flap, above: f32) {
        let [top, bottom] = self.crease(flap);
        let width = (self.cell / 8.0).clamp(1.0, 2.5);
        let line = [top.moved(0.0, -above), bottom.moved(0.0, 6.0)];
        drawing.line(&line, Pen::dashed(width, 5.0), CREASE);
    }

    /// Paints a great crowd of ends as plain squares in one shape, and returns the marks that are
    /// left to paint one by one.
    fn single_ends(&self, drawing: &mut Drawing) -> Vec<(Mark, Rect)> {
        let is_crowd = self.maze.ends().len() > MOST_LETTERED_ENDS && self.cell < SMALLEST_RULED;
        let (crowd, single): (Vec<_>, Vec<_>) =
            self.ends().partition(|&(mark, _)| is_crowd && mark == Mark::End);
        let squares =
            crowd.into_iter().map(|(_, cell)| Rect::square(cell.centre(), 0.9 * fitted(cell)));
        drawing.blocks(&squares.collect::<Vec<_>>(), INK);
        single
    }

    /// The marks of the ends and of the start, each with its cell or its share of one.
    fn ends(&self) -> impl Iterator<Item = (Mark, Rect)> {
        let start = Cell::front(self.maze.start());
        let ends = self.maze.ends().iter().map(|&end| (Mark::End, end));
        ends.chain([(Mark::Start, start)]).filter_map(move |(mark, cell)| {
            let square @ Rect { min, max } = self.square(self.place_of(cell)?);
            let share = match mark {
                _ if cell != start || !self.maze.is_end(start) => square,
                Mark::Start => Rect::new(min, square.centre()),
                _ => Rect::new(square.centre(), max),
            };
            Some((mark, share))
        })
    }

    /// Colours cells, with one rectangle for each run of them in a row.
    fn fill(&self, drawing: &mut Drawing, color_of: impl Fn(Cell) -> Option<Rgb>) {
        let mut rects = BTreeMap::<Rgb, Vec<Rect>>::new();
        for row in 0..self.maze.rows() {
            let color_at = |col| self.cell_at(Pos::new(row, col)).and_then(&color_of);
            for (color, cols) in runs(self.maze.cols(), color_at) {
                let run = Rect::new(self.corner(row, cols.start), self.corner(row + 1, cols.end));
                rects.entry(color).or_default().push(run);
            }
        }
        rects.iter().for_each(|(&color, rects)| drawing.blocks(rects, color));
    }

    /// Draws the lines between the cells of some columns.
    fn rule(&self, drawing: &mut Drawing, cols: Range<usize>, width: f32, color: Rgb) {
        if self.cell < SMALLEST_RULED {
            return;
        }
        let rows = self.maze.rows();
        let across = (1..rows).map(|row| {
            Rect::new(self.corner(row, cols.start), self.corner(row, cols.end).moved(0.0, width))
        });
        let down = (cols.start + 1..cols.end)
            .map(|col| Rect::new(self.corner(0, col), self.corner(rows, col).moved(width, 0.0)));
        drawing.blocks(&across.chain(down).collect::<Vec<_>>(), color);
    }

    pub(super) fn paint_thin_walls(&self, drawing: &mut Drawing, color: Rgb) {
        let lines = self.borders(|pos, dir| self.maze.has_line(pos, dir));
        let walls: Vec<_> = lines.into_iter().map(|[from, to]| self.wall(from, to)).collect();
        drawing.blocks(&walls, color);
    }

    /// The longest straight lines along those borders of cells for which `has_line`.
    fn borders(&self, has_line: impl Fn(Pos, Dir) -> bool) -> Vec<[Point; 2]> {
        let (rows, cols) = (self.maze.rows(), self.maze.cols());
        let mut lines = Vec::new();
        for row in 0..=rows {
            let (inside, dir) = if row < rows { (row, Dir::North) } else { (row - 1, Dir::South) };
            let runs = runs(cols, |col| has_line(Pos::new(inside, col), dir).then_some(()));
            lines.extend(runs.map(|(_, run)| [run.start, run.end].map(|c| self.corner(row, c))));
        }
        for col in 0..=cols {
            let (inside, dir) = if col < cols { (col, Dir::West) } else { (col - 1, Dir::East) };
            let runs = runs(rows, |row| has_line(Pos::new(row, inside), dir).then_some(()));
            lines.extend(runs.map(|(_, run)| [run.start, run.end].map(|r| self.corner(r, col))));
        }
        lines
    }
}

/// The radius of a mark that stays inside `square`.
fn fitted(square: Rect) -> f32 {
    let side = square.extent().width;
    (side * 0.34).max((side * 0.42).min(7.0))
}

/// The ranges within `0..len` over which `value_at` gives one and the same value.
fn runs<T: Copy + PartialEq>(
    len: usize,
    value_at: impl Fn(usize) -> Option<T>,
) -> impl Iterator<Item = (T, Range<usize>)> {
    let mut values = (0..len).map(move |index| (index, value_at(index))).peekable();
    std::iter::from_fn(move || {
        let (start, value) = values.find_map(|(index, value)| Some((index, value?)))?;
        let mut end = start + 1;
        while values.next_if(|&(_, next)| next == Some(value)).is_some() {
            end += 1;
        }
        Some((value, start..end))
    })
}
