//! The walls that a route knocks down.

use std::ops::Range;

use ratatui::style::Style;

use super::glyphs::KNOCK;
use super::ink::Ink;
use super::painter::Painter;
use super::{Point, Scale};
use crate::maze::Pos;
use crate::playback::{Knock, Trail};
use crate::tui::look::{Look, Medium, Role};

impl Painter<'_> {
    /// Marks the walls that the moves to some `stops` knock down.
    pub(super) fn knocks(&mut self, trail: &Trail, stops: Range<usize>) {
        for run in self.runs(trail) {
            // A thin wall shows even where the square beyond it does not.
            let (mut from, end) = (run.start.max(stops.start), stops.end.min(run.end + 1));
            while let Some(stop) = trail.knocks_in(from..end).next() {
                match self.scene.knock_on(self.view.face, trail, stop) {
                    Some(Knock { pos, is_beneath: true, .. }) => self.knock_beneath(pos),
                    Some(knock) => self.knock(knock),
                    None => {}
                }
                from = stop + self.stride();
            }
        }
    }

    /// Marks the wall itself, and nothing around it.
    fn knock(&mut self, Knock { pos, side, .. }: Knock) {
        let cell = self.view.tiling.tile_of(pos);
        let tile = side.and_then(|side| self.view.tiling.neighbour(cell, side)).unwrap_or(cell);
        if self.look.medium() == Medium::Colour && self.view.scale == Scale::HALF_BLOCKS {
            return self.pixel(tile, 1, self.look.rgb(Role::Knock), 1.0);
        }
        self.chip(&self.view.patch(tile), KNOCK, self.chip_style(Role::Knock, Some(Role::Error)));
    }

    /// Writes the same mark, but hollow, at the foot of the paper that lies over the wall.
    fn knock_beneath(&mut self, pos: Pos) {
        let patch = self.view.cell_patch(pos);
        let x = if patch.ys.len() > 1 { patch.middle().x } else { patch.xs.end - 1 };
        let (foot, style) = (Point { x, y: patch.ys.end - 1 }, beneath_style(self.look));
        if let Some(character) =
            self.at(foot).filter(|it| !it.symbol().starts_with(char::is_alphanumeric))
        {
            Ink { glyph: KNOCK, style }.put(character);
        }
    }
}

/// The style of a knocked wall that lies beneath other paper.
pub(crate) fn beneath_style(look: &Look) -> Style {
    look.in_colour_or(
        look.text(Role::Knock).bg(look.rgb(Role::Front).into()),
        look.text(Role::Knock),
    )
    .bold()
}
