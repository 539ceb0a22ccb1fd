//! What the search writes on single cells: costs, waiting states, and arrows to parents.

use ratatui::style::{Color, Modifier};

use super::glyphs::{ARROWS, BEHIND_WALL, FOLD, NEW};
use super::painter::Painter;
use super::paper::Ink;
use super::{Point, Scale};
use crate::maze::{Move, Pos};
use crate::playback::{Heat, HeatLevel};
use crate::search::Waiting;
use crate::tui::look::{Medium, Rgb, Role};

impl Painter<'_> {
    /// Writes each reached cell's cost, if the highest of them fits with a space to spare.
    pub(super) fn costs(&mut self, heat: &Heat<'_>) {
        let digits = heat.highest_cost().to_string().len();
        if (digits as f64) >= self.view.tiling.cell_width(self.view.scale) || !self.is_full() {
            return;
        }
        let walker = self.scene.snapshot.walker.and_then(|walker| self.place_in_its_fold(walker));
        let on_face = heat.on(self.view.face);
        for pos in self.visible_cells().filter(|&pos| Some(pos) != walker) {
            let Some(rank) = on_face.rank(pos) else { continue };
            let is_new = on_face.level(pos) == HeatLevel::New;
            let is_solid = self.cell_at(pos).is_some_and(|cell| self.scene.maze().is_solid(cell));
            // Without colour, the glyphs are all that tells a wall or a new state.
            if self.look.medium() == Medium::Colour || !(is_new || is_solid) {
                self.number(pos, heat.cost(rank), if is_new { 1.0 } else { 0.72 });
            }
        }
    }

    /// Writes a number on a cell, whole or not at all. `strength` is how far it stands out, up to 1.
    pub(super) fn number(&mut self, pos: Pos, number: u64, strength: f32) {
        let (patch, digits) = (self.view.cell_patch(pos), number.to_string());
        let Some(spare) = patch.xs.len().checked_sub(digits.len()) else { return };
        let (left, y) = (patch.xs.start + spare / 2, patch.middle().y);
        if [left, left + digits.len() - 1]
            .iter()
            .any(|&x| self.view.on_screen(Point { x, y }).is_none())
        {
            return;
        }
        let share = self.look.tint_share(strength);
        for (x, digit) in (left..).zip(digits.chars()) {
            let Some(character) = self.at(Point { x, y }) else { continue };
            let ink = Rgb::of(character.bg).map(|paper| paper.mix(paper.ink(), share));
            character.set_char(digit).set_fg(ink.map_or(Color::Reset, Color::from)).modifier =
                if strength < 1.0 { Modifier::empty() } else { Modifier::BOLD };
        }
    }

    /// Where several folds wait on one cell, the cheapest is drawn last, and so shows.
    pub(super) fn queue(&mut self, queue: &[Waiting]) {
        let mut by_cost = Vec::from_iter(queue);
        by_cost.sort_by_key(|waiting| waiting.price);
        by_cost.into_iter().rev().for_each(|waiting| self.waiting(waiting));
    }

    /// A waiting state shows the cost that it has for now. One behind a wall is paler.
    fn waiting(&mut self, waiting: &Waiting) {
        let Some(pos) = self.place_in_its_fold(waiting.state) else { return };
        let heat = self.scene.snapshot.heat.as_ref();
        // On a side, a cell that another fold has reached keeps its own number.
        if heat.is_some_and(|heat| {
            matches!(
                heat.on(self.view.face).level(pos),
                HeatLevel::Reached(_) | HeatLevel::Again(_)
            )
        }) {
            return;
        }
        let (glyph, share) = if waiting.behind_wall { (BEHIND_WALL, 0.45) } else { (NEW, 1.0) };
        let colour = self.look.rgb(Role::Front).mix(self.look.rgb(Role::Frontier), share);
        let (patch, digits) = (self.view.cell_patch(pos), waiting.price.cost.to_string().len());
        let shows_cost =
            self.is_full() && digits < self.view.tiling.cell_width(self.view.scale) as usize;
        match (self.look.medium(), self.view.scale) {
            (Medium::Colour, Scale::Shrunk(tiles)) => {
                self.pixel(self.view.tiling.tile_of(pos), tiles, colour, 1.0)
            }
            (Medium::Colour, Scale::Full(_)) => {
                let style = self.chip_style(Role::Frontier, None).bg(colour.into());
                self.chip(
                    &patch,
                    if waiting.behind_wall && !shows_cost { glyph } else { ' ' },
                    style,
                );
            }
            (Medium::Glyph, _) => {
                let ink = Ink { glyph, style: self.look.text(Role::Warning) };
                if shows_cost {
                    patch.points().for_each(|point| self.put(point, ink));
                }
                self.put(patch.middle(), ink);
            }
        }
        if shows_cost {
            self.number(pos, waiting.price.cost, 1.0);
        }
    }

    /// Among thin walls the arrow stands between the two squares, and otherwise in the cell's corner.
    pub(super) fn parents(&mut self, heat: &Heat<'_>) {
        if !self.is_full() {
            return;
        }
        let (tiling, on_face) = (self.view.tiling, heat.on(self.view.face));
        for pos in self.visible_cells() {
            let Some(by) = on_face.rank(pos).and_then(|rank| heat.arrival(rank)) else {
                continue;
            };
            let (patch, tile) = (self.view.cell_patch(pos), tiling.tile_of(pos));
            let corner = Point {
                x: patch.xs.end - if patch.ys.len() > 1 { 2 } else { 1 },
                y: patch.ys.end - 1,
            };
            let (point, glyph) = match by {
                Move::Walk(dir) => {
                    let gap = tiling.neighbour(tile, dir.opposite()).filter(|_| tiling.is_thin());
                    (
                        gap.map_or(corner, |gap| self.view.patch(gap).middle()),
                        ARROWS[dir.opposite() as usize],
                    )
                }
                Move::Fold(_) | Move::Unfold => (corner, FOLD),
            };
            if let Some(character) = self.at(point) {
                let ink = Rgb::of(character.bg).map_or(Color::Reset, |paper| paper.ink().into());
                character.set_char(glyph).set_fg(ink).modifier = Modifier::BOLD;
            }
        }
    }
}
