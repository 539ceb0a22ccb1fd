//! What lies under a tile or a pixel, before any colour or glyph is chosen for it.

use std::array;
use std::ops::Range;

use super::{Point, Scale, Stage};
use crate::maze::{Cell, Dir, Face, Pos, Side, Tile, Tiling};
use crate::playback::{FaceSearch, Ground, Level};

/// A piece of paper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) side: Side,
    /// The share of wall, from 0 to 1.
    pub(super) wall: f32,
    pub(super) ground: Ground,
    pub(super) level: Level,
    pub(super) dimmed: bool,
}

impl Sample {
    pub(super) fn is_plain_floor(self) -> bool {
        self.wall == 0.0 && self.level == Level::Unreached
    }
}

/// Takes [`Sample`]s of one face. Where the table is bare there are none.
///
/// A frame takes thousands. What leads to one is inlined, since handing it back through memory
/// costs more than working it out.
pub(super) struct Sampler<'a> {
    stage: &'a Stage<'a>,
    search: Option<FaceSearch<'a>>,
    tiling: Tiling,
    face: Face,
    /// The first column of the face that holds paper.
    first_col: usize,
    /// The columns of the face that are not dimmed.
    lit: Range<usize>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(stage: &'a Stage<'a>, face: Face, scale: Scale) -> Self {
        let (scene, tiling) = (&stage.scene, stage.tiling());
        // Whole cells get their marks one by one, so there the paper shows only what is done.
        let steps = match scale {
            Scale::Full(_) => 0,
            Scale::Shrunk(_) => (2 * tiling.cell_width(scale).recip() as usize).max(2) - 1,
        };
        let search = scene.search_on(face).map(|search| search.with_band(steps));
        let width = tiling.cells.cols;
        let first_col = face.fold().unwrap_or_default().span(width).start;
        let lit = if let Face::Side(side) = face { scene.lit_columns(side) } else { 0..width };
        Self { stage, search, tiling, face, first_col, lit }
    }

    #[inline(always)]
    pub(super) fn tile(&self, tile: Tile) -> Option<Sample> {
        if !self.tiling.contains(tile) {
            return None;
        }
        if self.tiling.is_thin() {
            return Some(self.thin_tile(tile));
        }
        let pos = Pos::new(tile.row, tile.col);
        let cell = self.face.cell_at(pos, self.tiling.cells.cols)?;
        let level = match &self.search {
            None => Level::Unreached,
            Some(search) => search.level(pos),
        };
        Some(self.sample(cell, f32::from(self.stage.scene.maze.is_solid(cell)), level))
    }

    /// A square, a thin wall or a corner. Such a maze has only a front, and never folds.
    #[inline(always)]
    fn thin_tile(&self, tile: Tile) -> Sample {
        let (pos, is_wall) = (self.tiling.cell_of(tile), self.has_line(tile));
        let is_on_border = tile.row == 0 || tile.row == self.tiling.last().row;
        let level = match &self.search {
            None => Level::Unreached,
            Some(search) if self.tiling.tile_of(pos) == tile => search.level(pos),
            Some(_) if is_wall || is_on_border => Level::Unreached,
            // The gap between two squares is done once they both are.
            Some(search) if self.tiling.wall_of(tile).is_some() => {
                let before = Tile::new(tile.row.saturating_sub(1), tile.col.saturating_sub(1));
                let both = [pos, self.tiling.cell_of(before)].map(|pos| search.level(pos));
                if both == [Level::Done; 2] { Level::Done } else { Level::Unreached }
            }
            // So is a corner that no wall touches, once the squares around it are.
            Some(search) => {
                let before = Tile::new(tile.row.saturating_sub(1), tile.col.saturating_sub(1));
                let Pos { row, col } = self.tiling.cell_of(before);
                let around = [pos, Pos { row, col }, Pos { row, ..pos }, Pos { col, ..pos }];
                let is_done = around.iter().all(|&pos| search.level(pos) == Level::Done);
                if is_done { Level::Done } else { Level::Unreached }
            }
        };
        self.sample(Cell::front(pos), f32::from(is_wall), level)
    }

    /// The block of `tiles` tiles each way that is the `pixel`th, from a fixed number of look-ups.
    #[inline(always)]
    pub(super) fn block(&self, pixel: Point, tiles: usize) -> Option<Sample> {
        let (cell, level) = self.corner_and_level(pixel, tiles)?;
        let span = (tiles / self.tiling.tiles_per_cell()).max(1);
        Some(self.sample(
            cell,
            self.stage.density.in_block(self.stage.scene.maze, cell, span),
            level,
        ))
    }

    /// A [`Sampler::block`] without its walls.
    #[inline(always)]
    pub(super) fn floor_of_block(&self, pixel: Point, tiles: usize) -> Option<Sample> {
        let (cell, level) = self.corner_and_level(pixel, tiles)?;
        Some(self.sample(cell, 0.0, level))
    }

    #[inline(always)]
    fn corner_and_level(&self, pixel: Point, tiles: usize) -> Option<(Cell, Level)> {
        let corner = Tile::new(pixel.y * tiles, pixel.x * tiles);
        if !self.tiling.contains(corner) {
            return None;
        }
        let mut pos = self.tiling.cell_of(corner);
        // A block that begins on the bare table may still hold the edge of the paper.
        if (pos.col..pos.col + tiles).contains(&self.first_col) {
            pos.col = self.first_col;
        }
        let cell = self.face.cell_at(pos, self.tiling.cells.cols)?;
        let level = match &self.search {
            None => Level::Unreached,
            Some(search) if self.tiling.is_thin() => search.level(pos),
            // One sample could land on a solid cell, and in a grid of pillars all would.
            Some(search) => search.level_near(pos),
        };
        Some((cell, level))
    }

    /// Which of four tiles, from `top` downwards, are wall.
    #[inline(always)]
    pub(super) fn walls_below(&self, top: Tile) -> [bool; 4] {
        if self.tiling.is_thin() {
            return array::from_fn(|down| self.is_thin_wall(Tile { row: top.row + down, ..top }));
        }
        let (maze, top) = (self.stage.scene.maze, Pos::new(top.row, top.col));
        match self.face.cell_at(top, maze.cols()) {
            Some(cell) if maze.size().contains(top) => maze.solids_below(cell),
            _ => [false; 4],
        }
    }

    #[inline]
    pub(super) fn is_thin_wall(&self, tile: Tile) -> bool {
        self.tiling.contains(tile) && self.has_line(tile)
    }

    fn has_line(&self, tile: Tile) -> bool {
        match self.tiling.wall_of(tile) {
            Some((square, side)) => self.stage.scene.maze.has_line(square, side),
            None => tile.row.is_multiple_of(2) && self.arms(tile).next().is_some(),
        }
    }

    /// The directions in which thin walls leave a corner.
    pub(super) fn arms(&self, corner: Tile) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| {
            self.tiling.neighbour(corner, dir).is_some_and(|wall| self.has_line(wall))
        })
    }

    fn sample(&self, cell: Cell, wall: f32, level: Level) -> Sample {
        let dimmed = !self.lit.contains(&cell.pos.col);
        let ground = Ground::of(self.stage.scene.maze, cell);
        Sample { side: cell.side, wall, ground, level, dimmed }
    }
}
