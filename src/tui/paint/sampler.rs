//! What lies under a tile or a pixel, before any colour or glyph is chosen for it.

use std::ops::Range;

use super::{Point, Scale, Scene};
use crate::maze::{Cell, Dir, Face, Side, Tile, Tiling};
use crate::playback::{Heat, HeatLevel};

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
    heat: Option<Heat<'a>>,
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
            .map(|heat| heat.widened((2 * cells_in_a_pixel).saturating_sub(1)));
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
        let pos = self.tiling.cell_of(tile);
        let cell = self.face.cell_at(pos, self.tiling.cells.cols)?;
        let level = match &self.heat {
            None => HeatLevel::Unreached,
            Some(heat) if self.tiling.tile_of(pos) == tile => heat.level(self.face, pos),
            // What lies between squares is reached once they both are.
            Some(heat) => {
                let before = Tile::new(tile.row.saturating_sub(1), tile.col.saturating_sub(1));
                let other = heat.rank(self.face, self.tiling.cell_of(before));
                let both = heat.rank(self.face, pos).zip(other);
                both.map_or(HeatLevel::Unreached, |(a, b)| HeatLevel::Reached(heat.shade(a.max(b))))
            }
        };
        let is_wall = if self.tiling.is_thin() {
            self.is_thin_wall(tile)
        } else {
            self.scene.maze().is_solid(cell)
        };
        Some(self.sample(cell, f32::from(is_wall), level))
    }

    /// The block of `tiles` tiles each way that is the `pixel`th, from a fixed number of look-ups.
    #[inline(always)]
    pub(super) fn block(&self, pixel: Point, tiles: usize) -> Option<Sample> {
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
        let span = (tiles / self.tiling.tiles_per_cell()).max(1);
        let level = match &self.heat {
            None => HeatLevel::Unreached,
            Some(heat) if self.tiling.is_thin() => heat.level(self.face, pos),
            // One sample could land on a solid cell, and in a grid of pillars all would.
            Some(heat) => heat.level_near(self.face, pos),
        };
        Some(self.sample(cell, self.scene.density.in_block(self.scene.maze(), cell, span), level))
    }

    #[inline]
    pub(super) fn is_wall(&self, tile: Tile) -> bool {
        let maze = self.scene.maze();
        if !self.tiling.contains(tile) {
            false
        } else if self.tiling.is_thin() {
            self.is_thin_wall(tile)
        } else {
            let cell = self.face.cell_at(self.tiling.cell_of(tile), maze.cols());
            cell.is_some_and(|cell| maze.is_solid(cell))
        }
    }

    fn is_thin_wall(&self, tile: Tile) -> bool {
        match self.tiling.wall_of(tile) {
            Some((square, side)) => self.scene.maze().has_line(square, side),
            None => tile.row.is_multiple_of(2) && self.arms(tile).next().is_some(),
        }
    }

    /// The directions in which thin walls leave a corner.
    pub(super) fn arms(&self, corner: Tile) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| {
            self.tiling.neighbour(corner, dir).is_some_and(|wall| self.is_thin_wall(wall))
        })
    }

    fn sample(&self, cell: Cell, wall: f32, level: HeatLevel) -> Sample {
        let dimmed = !self.lit.contains(&cell.pos.col);
        let is_odd = (cell.pos.row + cell.pos.col) % 2 == 1;
        Sample { side: cell.side, wall, level, dimmed, is_odd }
    }
}
