//! The walls that a route knocks down.

use ratatui::style::Modifier;

use super::glyphs::{KNOCK_AHEAD, KNOCK_BENEATH, KNOCK_PASSED, RUBBLE};
use super::painter::Painter;
use super::paper::Ink;
use super::{Point, Scale};
use crate::maze::{Move, Pos};
use crate::playback::{Trail, Walk};
use crate::tui::look::{Medium, Rgb, Role};

impl Painter<'_> {
    pub(super) fn knocks(&mut self, Walk { trail, made }: Walk<'_>) {
        for run in self.runs(trail) {
            // A thin wall shows even where the square beyond it does not.
            let (mut from, end) = (run.start, run.end + 1);
            while let Some(stop) = trail.knocks_in(from..end).next() {
                let cell = self.scene.maze().cell_under(trail.state(stop));
                match self.place(trail.state(stop)) {
                    Some(pos) => self.knock(trail, stop, pos, stop <= made),
                    None if self.scene.keeps_folds_apart => {}
                    None => {
                        self.knock_beneath(self.view.face.above(cell, self.scene.maze().cols()))
                    }
                }
                from = stop + self.stride();
            }
        }
    }

    /// Marks the wall itself, and nothing around it.
    fn knock(&mut self, trail: &Trail, stop: usize, pos: Pos, is_passed: bool) {
        let tiling = self.view.tiling;
        let mut tile = tiling.tile_of(pos);
        if let (true, Some(Move::Walk(dir))) = (tiling.is_thin(), trail.move_to(stop)) {
            tile = tiling.neighbour(tile, dir.opposite()).unwrap_or(tile);
        }
        let is_in_colour = self.look.medium() == Medium::Colour;
        if is_in_colour && self.view.scale == Scale::HALF_BLOCKS {
            return self.pixel(tile, 1, self.look.rgb(Role::Knock), 1.0);
        }
        let (patch, style) =
            (self.view.patch(tile), self.chip_style(Role::Knock, Some(Role::Error)));
        self.chip(&patch, if is_passed { KNOCK_PASSED } else { KNOCK_AHEAD }, style);
        if is_passed && patch.ys.len() > 1 && !tiling.is_thin() {
            let style =
                if is_in_colour { style.fg(self.look.rgb(Role::Front).into()) } else { style };
            let rubble = patch.points().filter(|point| point.y + 1 == patch.ys.end);
            rubble.for_each(|point| self.put(point, Ink { glyph: RUBBLE[point.x % 2], style }));
        }
    }

    /// Writes on the paper that lies over the wall, in a corner, and leaves that paper its colour.
    fn knock_beneath(&mut self, pos: Pos) {
        let patch = self.view.cell_patch(pos);
        let is_roomy = patch.ys.len() > 1;
        let (mark, y) =
            (if is_roomy { KNOCK_BENEATH } else { &KNOCK_BENEATH[1..2] }, patch.ys.end - 1);
        let (knock, error) = (self.look.rgb(Role::Knock), self.look.rgb(Role::Error));
        for (x, glyph) in (patch.xs.end - mark.len()..).zip(mark.chars()) {
            let Some(character) = self.at(Point { x, y }) else { continue };
            if is_roomy || !character.symbol().starts_with(char::is_alphanumeric) {
                let ink = match Rgb::of(character.bg) {
                    Some(paper) if paper.is_light() => knock,
                    Some(_) => knock.mix(Rgb::WHITE, 0.55),
                    None => error,
                };
                character.set_char(glyph).set_fg(ink.into()).modifier = Modifier::BOLD;
            }
        }
    }
}
