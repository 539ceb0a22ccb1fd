//! Drawing on a view, in the canvas's coordinates. What falls outside the view is dropped.

use ratatui::buffer::{Buffer, Cell as Character};
use ratatui::style::Style;

use super::ink::Ink;
use super::paper::Paper;
use super::{Patch, Point, Stage, View};
use crate::maze::{Pos, State, Tile};
use crate::playback::Scene;
use crate::tui::look::{Look, Medium, Rgb, Role};

/// One view of one scene, being drawn.
pub(super) struct Painter<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) scene: &'a Scene<'a>,
    pub(super) view: View,
    pub(super) look: &'a Look,
    pub(super) buffer: &'a mut Buffer,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        stage: &'a Stage<'a>,
        view: View,
        look: &'a Look,
        buffer: &'a mut Buffer,
    ) -> Self {
        Self { stage, scene: &stage.scene, view, look, buffer }
    }

    pub(super) fn at(&mut self, point: Point) -> Option<&mut Character> {
        self.buffer.cell_mut(self.view.on_screen(point)?)
    }

    /// Where this view shows a stop of a route.
    pub(super) fn place(&self, stop: State) -> Option<Pos> {
        self.scene.place_of_stop(self.view.face, stop)
    }

    pub(super) fn put(&mut self, point: Point, ink: Ink) {
        if let Some(character) = self.at(point) {
            ink.put(character);
        }
    }

    /// Lays the paper down over the whole view.
    pub(super) fn paper(&mut self) {
        let paper = Paper::new(self.stage, self.view.face, self.view.scale, self.look);
        let (View { tiling, scale, .. }, window) = (self.view, self.view.window());
        if !self.is_full() {
            return self.fill(&window, |point| paper.ink(point));
        }
        let first = tiling.tile_at(self.view.origin, scale);
        let last = tiling.tile_at(Point { x: window.xs.end, y: window.ys.end }, scale);
        for row in first.row..=last.row {
            for tile in (first.col..=last.col).map(|col| Tile::new(row, col)) {
                let (patch, ink) = (self.view.patch(tile), paper.tile(tile));
                let middle = patch.middle();
                self.fill(&patch, |point| if point == middle { ink.middle } else { ink.around });
            }
        }
    }

    /// Inks the part of `patch` that shows.
    pub(super) fn fill(&mut self, patch: &Patch, ink: impl Fn(Point) -> Ink) {
        let window = self.view.window();
        let xs = patch.xs.start.max(window.xs.start)..patch.xs.end.min(window.xs.end);
        for y in patch.ys.clone() {
            let Some(left) = self.view.on_screen(Point { x: xs.start, y }) else { continue };
            let first = self.buffer.index_of(left.x, left.y);
            for (x, character) in xs.clone().zip(&mut self.buffer.content[first..]) {
                ink(Point { x, y }).put(character);
            }
        }
    }

    /// Fills a patch, and writes `glyph` in its middle.
    pub(super) fn chip(&mut self, patch: &Patch, glyph: char, style: Style) {
        let middle = patch.middle();
        self.fill(patch, |point| Ink { glyph: if point == middle { glyph } else { ' ' }, style });
    }

    /// The style of a chip: `paper` in colour, or else `text` reversed.
    pub(super) fn chip_style(&self, paper: Role, text: Option<Role>) -> Style {
        let colour = self.look.rgb(paper);
        match self.look.medium() {
            Medium::Colour => Style::new().fg(colour.ink().into()).bg(colour.into()).bold(),
            Medium::Glyph => {
                text.map_or(Style::new(), |role| self.look.text(role)).reversed().bold()
            }
        }
    }

    /// Changes the colours of a character, and leaves the terminal's own alone.
    pub(super) fn recolour(&mut self, point: Point, change: impl Fn(Rgb) -> Rgb) {
        if let Some(character) = self.at(point) {
            for colour in [&mut character.fg, &mut character.bg] {
                *colour = Rgb::of(*colour).map_or(*colour, |rgb| change(rgb).into());
            }
        }
    }

    /// Mixes `colour` into the half of a character that holds `tile`, at `tiles` tiles a pixel.
    pub(super) fn pixel(&mut self, tile: Tile, tiles: usize, colour: Rgb, share: f32) {
        let (x, y) = (tile.col / tiles, tile.row / tiles);
        if let Some(character) = self.at(Point { x, y: y / 2 }) {
            let mut pixels = Ink::of(character).pixels();
            pixels[y % 2] = pixels[y % 2].map(|old| old.mix(colour, share));
            Ink::halves(pixels[0], pixels[1]).put(character);
        }
    }
}
