//! The part of a maze that one pane shows.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::{Patch, Point, Scale};
use crate::maze::{Face, Fold, Kind, Pos, Tile, Tiling};

/// A place on a face, in cells and parts of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Focus {
    pub(crate) row: f64,
    pub(crate) col: f64,
}

impl From<Pos> for Focus {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as f64 + 0.5, col: pos.col as f64 + 0.5 }
    }
}

/// A window onto the canvas, placed on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub(crate) tiling: Tiling,
    pub(crate) face: Face,
    pub(crate) scale: Scale,
    /// All that the pane may draw on.
    pub(crate) room: Rect,
    /// The part of the room that the canvas covers.
    pub(crate) area: Rect,
    /// The point of the canvas at the area's top left corner.
    pub(crate) origin: Point,
}

impl View {
    /// Centres the canvas in `room` where it fits, and `focus` where it does not.
    pub(crate) fn new(tiling: Tiling, face: Face, scale: Scale, room: Rect, focus: Focus) -> Self {
        let canvas = tiling.canvas(scale);
        let (across, down) = (tiling.cell_width(scale), tiling.cell_height(scale));
        let axis = |canvas: usize, start: u16, room: u16, focus: f64| {
            let length = canvas.min(room.into());
            let origin = (focus - length as f64 / 2.0).round() as usize;
            (start + (room - length as u16) / 2, length as u16, origin.min(canvas - length))
        };
        let (x, width, left) = axis(canvas.x, room.x, room.width, focus.col * across);
        let (y, height, top) = axis(canvas.y, room.y, room.height, focus.row * down);
        let (area, origin) = (Rect { x, y, width, height }, Point { x: left, y: top });
        Self { tiling, face, scale, room, area, origin }
    }

    /// The whole canvas, as large as `room` allows.
    pub(crate) fn whole(tiling: Tiling, face: Face, room: Rect) -> Self {
        let scale = tiling.fit(Point { x: room.width.into(), y: room.height.into() });
        Self::new(tiling, face, scale, room, Pos::default().into())
    }

    /// The columns of a sheet that hold paper in `fold`, which fill `room` exactly.
    pub(crate) fn of_fold(tiling: Tiling, fold: Fold, scale: Scale, room: Rect) -> Self {
        let view = Self {
            tiling,
            face: Face::Table(fold),
            scale,
            room,
            area: room,
            origin: Point::default(),
        };
        Self {
            origin: Point { x: view.column_x(fold.span(tiling.cells.cols).start), y: 0 },
            ..view
        }
    }

    /// The same view with the columns that it leaves out, as far as they lie within `bounds`.
    pub(crate) fn widened(self, bounds: Rect) -> Self {
        let left = self.origin.x.min(usize::from(self.area.x.saturating_sub(bounds.x)));
        let x = self.area.x - left as u16;
        let origin = Point { x: self.origin.x - left, ..self.origin };
        let width =
            (self.tiling.canvas(self.scale).x - origin.x).min(usize::from(bounds.right() - x));
        Self { area: Rect { x, width: width as u16, ..self.area }, origin, ..self }
    }

    /// The screen columns of some columns of a sheet, as far as they show.
    pub(crate) fn screen_columns(&self, cols: Range<usize>) -> Range<u16> {
        debug_assert_eq!(self.tiling.kind, Kind::Sheet);
        let window = self.window().xs;
        let x = |col| {
            self.area.x + (self.column_x(col).clamp(window.start, window.end) - window.start) as u16
        };
        x(cols.start)..x(cols.end)
    }

    /// The part of this view that shows these columns of a sheet.
    pub(super) fn cut_to(self, cols: Range<usize>) -> Self {
        let xs = self.screen_columns(cols);
        Self {
            area: Rect { x: xs.start, width: xs.end - xs.start, ..self.area },
            origin: Point { x: self.origin.x + usize::from(xs.start - self.area.x), ..self.origin },
            ..self
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        let window = self.window();
        self.tiling.canvas(self.scale) == Point { x: window.xs.len(), y: window.ys.len() }
    }

    /// The part of the canvas that shows.
    pub(crate) fn window(&self) -> Patch {
        let Point { x, y } = self.origin;
        Patch { xs: x..x + usize::from(self.area.width), ys: y..y + usize::from(self.area.height) }
    }

    /// The rows and columns of the cells that show, even in part.
    pub(crate) fn cells(&self) -> (Range<usize>, Range<usize>) {
        let Patch { xs, ys } = self.window();
        let cell = |x, y| self.tiling.cell_of(self.tiling.tile_at(Point { x, y }, self.scale));
        let first = cell(xs.start.saturating_sub(1), ys.start.saturating_sub(1));
        let last = cell(xs.end, ys.end);
        (first.row..last.row + 1, first.col..last.col + 1)
    }

    pub(crate) fn on_screen(&self, point: Point) -> Option<Position> {
        let axis = |at: usize, origin: usize, start: u16, length: u16| {
            at.checked_sub(origin).filter(|&at| at < length.into()).map(|at| start + at as u16)
        };
        let x = axis(point.x, self.origin.x, self.area.x, self.area.width)?;
        Some(Position { x, y: axis(point.y, self.origin.y, self.area.y, self.area.height)? })
    }

    pub(crate) fn tile_under(&self, at: Position) -> Option<Tile> {
        self.area.contains(at).then(|| {
            let x = self.origin.x + usize::from(at.x - self.area.x);
            let y = self.origin.y + usize::from(at.y - self.area.y);
            self.tiling.tile_at(Point { x, y }, self.scale)
        })
    }

    pub(crate) fn patch(&self, tile: Tile) -> Patch {
        self.tiling.patch(tile, self.scale)
    }

    pub(crate) fn cell_patch(&self, cell: Pos) -> Patch {
        self.patch(self.tiling.tile_of(cell))
    }

    /// The canvas column at which a column of a sheet begins.
    pub(crate) fn column_x(&self, col: usize) -> usize {
        match self.scale {
            Scale::Full(width) => col * width,
            Scale::Shrunk(tiles) => col.div_ceil(tiles),
        }
    }

    /// What lies in the middle of the window.
    pub(crate) fn focus(&self) -> Focus {
        let Patch { xs, ys } = self.window();
        Focus {
            row: (ys.start + ys.end) as f64 / 2.0 / self.tiling.cell_height(self.scale),
            col: (xs.start + xs.end) as f64 / 2.0 / self.tiling.cell_width(self.scale),
        }
    }
}
