//! What lies under a tile or a pixel, before any colour or glyph is chosen for it.

use std::array;
use std::ops::Range;

use super::{Point, Scale, Scene};
use crate::maze::{Cell, Dir, Face, Pos, Side, Tile, Tiling};
use crate::playback::{FaceHeat, HeatLevel};

/// A piece of paper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) side: Side,
    /// The share of wall, from 0 to 1.
    pub(super) wall: f32,
    pub(super) level: HeatLevel,
    pub(super) dimmed: bool,
    /// Whether it lies on a dark square of a chequerboard.
    pub(super) is_odd: bool,
}

impl Sample {
    pub(super) fn is_plain_floor(self) -> bool {
        self.wall == 0.0 && self.level == HeatLevel::Unreached
    }
}

/// Takes [`Sample`]s of one face. Where the table is bare there are none.
///
/// A frame takes thousands. What leads to one is inlined, since handing it back through memory
/// costs more than working it out.
pub(super) struct Sampler<'a> {
    scene: &'a Scene<'a>,
    heat: Option<FaceHeat<'a>>,
    tiling: Tiling,
    face: Face,
    /// The first column of the face that holds paper.
    first_col: usize,
    /// The columns of the face that are not dimmed.
    lit: Range<usize>,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, face: Face, scale: Scale) -> Self {
        let tiling = Tiling::of(scene.maze());
        let cells_in_a_pixel = tiling.cell_width(scale).recip() as usize;
        let heat = scene
            .snapshot
            .heat
            .as_ref()
            .map(|heat| heat.on(face).widened((2 * cells_in_a_pixel).saturating_sub(1)));
        let width = tiling.cells.cols;
        let first_col = face.fold().unwrap_or_default().span(width).start;
        let lit = if let Face::Side(side) = face { scene.lit_columns(side) } else { 0..width };
        Self { scene, heat, tiling, face, first_col, lit }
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
        let level = match &self.heat {
            None => HeatLevel::Unreached,
            Some(heat) => heat.level(pos),
        };
        Some(self.sample(cell, f32::from(self.scene.maze().is_solid(cell)), level))
    }

    /// A square, a thin wall or a corner. Such a maze has only a front, and never folds.
    #[inline(always)]
    fn thin_tile(&self, tile: Tile) -> Sample {
        let pos = self.tiling.cell_of(tile);
        let level = match &self.heat {
            None => HeatLevel::Unreached,
            Some(heat) if self.tiling.tile_of(pos) == tile => heat.level(pos),
            // What lies between squares is reached once they both are.
            Some(heat) => {
                let before = Tile::new(tile.row.saturating_sub(1), tile.col.saturating_sub(1));
                let other = heat.rank(self.tiling.cell_of(before));
                let both = heat.rank(pos).zip(other);
                both.map_or(HeatLevel::Unreached, |(a, b)| HeatLevel::Reached(heat.shade(a.max(b))))
            }
        };
        self.sample(Cell::front(pos), f32::from(self.has_line(tile)), level)
    }

    /// The block of `tiles` tiles each way that is the `pixel`th, from a fixed number of look-ups.
    #[inline(always)]
    pub(super) fn block(&self, pixel: Point, tiles: usize) -> Option<Sample> {
        let (cell, level) = self.corner_and_level(pixel, tiles)?;
        let span = (tiles / self.tiling.tiles_per_cell()).max(1);
        Some(self.sample(cell, self.scene.density.in_block(self.scene.maze(), cell, span), level))
    }

    /// A [`Sampler::block`] without its walls.
    #[inline(always)]
    pub(super) fn floor_of_block(&self, pixel: Point, tiles: usize) -> Option<Sample> {
        let (cell, level) = self.corner_and_level(pixel, tiles)?;
        Some(self.sample(cell, 0.0, level))
    }

    #[inline(always)]
    fn corner_and_level(&self, pixel: Point, tiles: usize) -> Option<(Cell, HeatLevel)> {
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
        let level = match &self.heat {
            None => HeatLevel::Unreached,
            Some(heat) if self.tiling.is_thin() => heat.level(pos),
            // One sample could land on a solid cell, and in a grid of pillars all would.
            Some(heat) => heat.level_near(pos),
        };
        Some((cell, level))
    }

    /// Which of four tiles, from `top` downwards, are wall.
    #[inline(always)]
    pub(super) fn walls_below(&self, top: Tile) -> [bool; 4] {
        if self.tiling.is_thin() {
            return array::from_fn(|down| self.is_thin_wall(Tile { row: top.row + down, ..top }));
        }
        let (maze, top) = (self.scene.maze(), Pos::new(top.row, top.col));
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
            Some((square, side)) => self.scene.maze().has_line(square, side),
            None => tile.row.is_multiple_of(2) && self.arms(tile).next().is_some(),
        }
    }

    /// The directions in which thin walls leave a corner.
    pub(super) fn arms(&self, corner: Tile) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| {
            self.tiling.neighbour(corner, dir).is_some_and(|wall| self.has_line(wall))
        })
    }

    fn sample(&self, cell: Cell, wall: f32, level: HeatLevel) -> Sample {
        let dimmed = !self.lit.contains(&cell.pos.col);
        let is_odd = (cell.pos.row + cell.pos.col) % 2 == 1;
        Sample { side: cell.side, wall, level, dimmed, is_odd }
    }
}
