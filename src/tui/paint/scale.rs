//! How large a maze is drawn, and where its parts then lie.
//!
//! The *canvas* is the whole maze in characters, of which a pane shows a part.

use std::cmp::Ordering;
use std::ops::Range;

use crate::maze::{Tile, Tiling};

/// A level of zoom. Larger scales compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Cells are this many columns apart, and about half as many rows.
    Full(usize),
    /// Half a character holds this many tiles each way.
    Shrunk(usize),
}

impl Scale {
    pub(crate) const HALF_BLOCKS: Self = Self::Shrunk(1);
    /// A Braille dot for each tile: the smallest scale that shows every wall.
    pub(crate) const DOTS: Self = Self::Shrunk(2);
    pub(crate) const SMALLEST_FULL: Self = Self::Full(2);
    const WIDEST: usize = 16;

    /// The next level of the zoom, which skips the odd widths.
    pub(crate) fn larger(self) -> Self {
        match self {
            Self::Full(width) => Self::Full((width / 2 * 2 + 2).min(Self::WIDEST)),
            Self::HALF_BLOCKS => Self::SMALLEST_FULL,
            Self::Shrunk(tiles) => Self::Shrunk(tiles.div_ceil(2)),
        }
    }

    pub(crate) fn smaller(self) -> Self {
        match self {
            Self::SMALLEST_FULL => Self::HALF_BLOCKS,
            Self::Full(width) => Self::Full((width - 1) / 2 * 2),
            Self::Shrunk(tiles) => Self::Shrunk(tiles * 2),
        }
    }

    /// The scale, with those that differ only in size made equal.
    pub(crate) fn detail(self) -> Self {
        self.clamp(Self::Shrunk(3), Self::SMALLEST_FULL)
    }
}

impl Ord for Scale {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Full(a), Self::Full(b)) | (Self::Shrunk(b), Self::Shrunk(a)) => a.cmp(b),
            (Self::Full(_), Self::Shrunk(_)) => Ordering::Greater,
            (Self::Shrunk(_), Self::Full(_)) => Ordering::Less,
        }
    }
}

impl PartialOrd for Scale {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A place on the canvas, or its size, in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: usize,
    pub(crate) y: usize,
}

/// A rectangle of characters on the canvas.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    pub(crate) xs: Range<usize>,
    pub(crate) ys: Range<usize>,
}

impl Patch {
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        self.ys.clone().flat_map(|y| self.xs.clone().map(move |x| Point { x, y }))
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.xs.contains(&point.x) && self.ys.contains(&point.y)
    }

    pub(crate) fn middle(&self) -> Point {
        Point { x: (self.xs.start + self.xs.end - 1) / 2, y: (self.ys.start + self.ys.end - 1) / 2 }
    }
}

impl Tiling {
    /// The largest scale at which the canvas fits in `room`.
    pub(crate) fn fit(self, room: Point) -> Scale {
        let fits = |scale: &Scale| {
            let canvas = self.canvas(*scale);
            canvas.x <= room.x && canvas.y <= room.y
        };
        let widest = Scale::WIDEST / 2 * self.tiles_per_cell();
        (2..=widest).rev().map(Scale::Full).find(fits).unwrap_or_else(|| {
            let Tile { row, col } = self.last();
            Scale::Shrunk((col / room.x.max(1)).max(row / (2 * room.y.max(1))) + 1)
        })
    }

    /// The smallest scale at which cells are square, and have room for a cursor.
    pub(crate) fn close_up(self) -> Scale {
        Scale::Full(2 * self.tiles_per_cell())
    }

    pub(crate) fn canvas(self, scale: Scale) -> Point {
        let last = self.patch(self.last(), scale);
        Point { x: last.xs.end, y: last.ys.end }
    }

    /// The characters that show a tile.
    pub(crate) fn patch(self, tile: Tile, scale: Scale) -> Patch {
        let spread = |tile: usize, pitch: usize| match (self.is_thin(), tile % 2) {
            (false, _) => tile * pitch..(tile + 1) * pitch,
            (true, 0) => tile / 2 * pitch..tile / 2 * pitch + 1,
            (true, _) => tile / 2 * pitch + 1..(tile / 2 + 1) * pitch,
        };
        let squeeze = |tile: usize, tiles: usize| tile / tiles..tile / tiles + 1;
        match scale {
            Scale::Full(width) => {
                Patch { xs: spread(tile.col, width), ys: spread(tile.row, self.rows_apart(width)) }
            }
            Scale::Shrunk(tiles) => {
                Patch { xs: squeeze(tile.col, tiles), ys: squeeze(tile.row, 2 * tiles) }
            }
        }
    }

    /// The tile that a character shows, or the first of them.
    pub(crate) fn tile_at(self, point: Point, scale: Scale) -> Tile {
        let gather = |at: usize, pitch: usize| {
            if self.is_thin() {
                at / pitch * 2 + usize::from(!at.is_multiple_of(pitch))
            } else {
                at / pitch
            }
        };
        let (row, col) = match scale {
            Scale::Full(width) => (gather(point.y, self.rows_apart(width)), gather(point.x, width)),
            Scale::Shrunk(tiles) => (point.y * 2 * tiles, point.x * tiles),
        };
        Tile::new(row.min(self.last().row), col.min(self.last().col))
    }

    /// How many characters a cell is wide.
    pub(crate) fn cell_width(self, scale: Scale) -> f64 {
        match scale {
            Scale::Full(width) => width as f64,
            Scale::Shrunk(tiles) => self.tiles_per_cell() as f64 / tiles as f64,
        }
    }

    /// How many characters a cell is high.
    pub(crate) fn cell_height(self, scale: Scale) -> f64 {
        match scale {
            Scale::Full(width) => self.rows_apart(width) as f64,
            Scale::Shrunk(_) => self.cell_width(scale) / 2.0,
        }
    }

    /// A character is twice as high as it is wide, but each tile needs a row of its own.
    fn rows_apart(self, width: usize) -> usize {
        (width / 2).max(self.tiles_per_cell())
    }
}
