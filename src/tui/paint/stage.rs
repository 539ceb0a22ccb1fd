//! A scene, and what only the screen adds to it.

use crate::maze::{SideTile, Tile, Tiling, WallDensity};
use crate::playback::Scene;

/// All that the screen draws on the paper at one moment. The modes hand it to the painter.
#[derive(Clone, Debug)]
pub(crate) struct Stage<'a> {
    pub(crate) scene: Scene<'a>,
    pub(crate) density: &'a WallDensity,
    pub(crate) cursor: Option<SideTile>,
    /// With the cursor, it spans a rectangle.
    pub(crate) corner: Option<Tile>,
    /// Whether the maze is being drawn, and so shows what a designer needs to see.
    pub(crate) is_draft: bool,
}

impl<'a> Stage<'a> {
    pub(crate) fn new(scene: Scene<'a>, density: &'a WallDensity) -> Self {
        Self { scene, density, cursor: None, corner: None, is_draft: false }
    }

    pub(crate) fn tiling(&self) -> Tiling {
        Tiling::of(self.scene.maze)
    }
}
