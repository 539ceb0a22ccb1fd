//! What stands on single cells: costs, waiting states, the ends, the walker and the cursor.

use ratatui::style::{Color, Modifier};

use super::glyphs::{BACK_WALL, BEHIND_WALL, FRONT_WALL, NEW, WALKER};
use super::painter::Painter;
use super::paper::{DIMMING, Ink};
use super::{Patch, Point, Scale, View};
use crate::maze::{Cell, Face, Pos, SideTile, State};
use crate::playback::{Heat, HeatLevel};
use crate::search::Waiting;
use crate::tui::look::{Medium, Rgb, Role};

/// A Pacman layout can have more dots than an overview has characters.
const MOST_ENDS_IN_AN_OVERVIEW: usize = 4096;

impl Painter<'_> {
    /// Writes each reached cell's cost, if the highest of them fits with a space to spare.
    pub(super) fn costs(&mut self, heat: &Heat<'_>) {
        let digits = heat.highest_cost().to_string().len();
        if (digits as f64) >= self.view.tiling.cell_width(self.view.scale) || !self.is_full() {
            return;
        }
        let walker = self.scene.snapshot.walker.and_then(|walker| self.place_in_its_fold(walker));
        for pos in self.visible_cells().filter(|&pos| Some(pos) != walker) {
            let Some(rank) = heat.rank(self.view.face, pos) else { continue };
            let is_new = heat.level(self.view.face, pos) == HeatLevel::New;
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
        for (x, digit) in (left..).zip(digits.chars()) {
            let Some(character) = self.at(Point { x, y }) else { continue };
            let ink = Rgb::of(character.bg).map(|paper| paper.mix(paper.ink(), strength));
            character.set_char(digit).set_fg(ink.map_or(Color::Reset, Color::from)).modifier =
                if strength < 1.0 { Modifier::empty() } else { Modifier::BOLD };
        }
    }

    pub(super) fn waiting(&mut self, waiting: &Waiting) {
        let Some(pos) = self.place_in_its_fold(waiting.state) else { return };
        let patch = self.view.cell_patch(pos);
        let (glyph, share) = if waiting.behind_wall { (BEHIND_WALL, 0.3) } else { (NEW, 1.0) };
        let frontier = self.look.rgb(Role::Frontier);
        match (self.look.medium(), self.view.scale) {
            (Medium::Glyph, _) => {
                self.put(patch.middle(), Ink { glyph, style: self.look.text(Role::Warning) });
            }
            (Medium::Colour, Scale::Shrunk(tiles)) => {
                self.pixel(self.view.tiling.tile_of(pos), tiles, frontier, share);
            }
            (Medium::Colour, Scale::Full(_)) => {
                if !waiting.behind_wall {
                    self.chip(&patch, ' ', self.chip_style(Role::Frontier, None));
                } else if let Some(middle) = self.at(patch.middle()) {
                    middle.set_char(glyph).set_fg(frontier.into()).modifier = Modifier::BOLD;
                }
            }
        }
    }

    pub(super) fn ends(&mut self) {
        let maze = self.scene.maze();
        let ends: Vec<_> = if self.is_full() && maze.ends().len() > MOST_ENDS_IN_AN_OVERVIEW {
            let cells = self.visible_cells().filter_map(|pos| self.cell_at(pos));
            cells.filter(|&cell| maze.is_end(cell)).collect()
        } else {
            let stride = maze.ends().len().div_ceil(MOST_ENDS_IN_AN_OVERVIEW);
            maze.ends().iter().copied().step_by(stride).collect()
        };
        let shade = self.look.rgb(Role::Shade);
        let start = (Cell::front(maze.start()), 'S', Role::Start);
        for (cell, letter, role) in ends.into_iter().map(|end| (end, 'E', Role::End)).chain([start])
        {
            // Reversed, a letter would look like a part of the wall beside it.
            let style = self.chip_style(role, Some(Role::Good)).not_reversed();
            let Some(pos) = self.view.face.place_of(cell, maze.cols()) else { continue };
            let patch = self.view.cell_patch(pos);
            self.chip(&patch, letter, style);
            if matches!(self.view.face, Face::Side(_)) && self.scene.is_dimmed(cell) {
                patch
                    .points()
                    .for_each(|point| self.recolour(point, |c| c.mix(shade, DIMMING / 2.0)));
            }
        }
    }

    /// On an end, the walker stands beside the letter, or else lends it its colours.
    pub(super) fn walker(&mut self, walker: State) {
        let Some(pos) = self.place_in_its_fold(walker) else { return };
        let (maze, cell) = (self.scene.maze(), self.scene.maze().cell_under(walker));
        let Patch { xs, .. } = self.view.cell_patch(pos);
        let Point { x, y } = self.view.cell_patch(pos).middle();
        let style = match maze.is_solid(cell) {
            true => self.chip_style(Role::Knock, Some(Role::Error)),
            false => self.chip_style(Role::Walker, None),
        };
        let has_letter = maze.is_end(cell) || cell == Cell::front(maze.start());
        if has_letter && xs.len() > 1 {
            self.put(Point { x: x + 1, y }, Ink { glyph: WALKER, style });
        } else if maze.is_end(cell) {
            self.put(Point { x, y }, Ink { glyph: 'E', style });
        } else if self.look.medium() == Medium::Glyph {
            self.put(Point { x, y }, Ink { glyph: WALKER, style });
        } else {
            let xs = xs.start.max(x.saturating_sub(1))..xs.end.min(x + 2);
            self.chip(&Patch { xs, ys: y..y + 1 }, WALKER, style);
        }
    }

    /// Brackets the cursor's tile, or with round brackets the spot behind it.
    pub(super) fn cursor(&mut self, cursor: SideTile) {
        let (View { tiling, face, .. }, width) = (self.view, self.scene.maze().cols());
        let cell = tiling.side_cell_of(cursor);
        let (tile, brackets, share) = match (face.place_of(cell, width), face.spot_of(cell, width))
        {
            _ if tiling.is_thin() => (cursor.tile, ['[', ']'], 0.5),
            (Some(pos), _) => (tiling.tile_of(pos), ['[', ']'], 0.5),
            (None, Some(pos)) => (tiling.tile_of(pos), ['(', ')'], 0.25),
            (None, None) => return,
        };
        let (patch, colour) = (self.view.patch(tile), self.look.rgb(Role::Cursor));
        let is_narrow = patch.xs.len() == 1;
        for point in patch.points() {
            let Some(character) = self.at(point) else { continue };
            let ink = Ink::of(character);
            let bracket = match point.x {
                _ if ink.glyph.is_alphanumeric() || ink.glyph == WALKER => None,
                _ if is_narrow => (ink.glyph != '│').then_some('+'),
                x if x == patch.xs.start => Some(brackets[0]),
                x => (x + 1 == patch.xs.end).then_some(brackets[1]),
            };
            character.set_char(bracket.unwrap_or(ink.glyph)).modifier |= Modifier::BOLD;
            if let Some(paper) = Rgb::of(character.bg) {
                let paper = paper.mix(colour, if is_narrow { 2.0 * share } else { share });
                character.set_bg(paper.into()).set_fg(paper.ink().into());
            } else if is_narrow || bracket.is_some() && matches!(ink.glyph, FRONT_WALL | BACK_WALL)
            {
                character.modifier |= Modifier::REVERSED;
            }
        }
    }

    /// On a table, a state shows only if the paper lies in that state's fold.
    fn place_in_its_fold(&self, state: State) -> Option<Pos> {
        match self.view.face {
            Face::Table(fold) if fold != state.fold => None,
            _ => self.place(state),
        }
    }

    fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.view.face.cell_at(pos, self.scene.maze().cols())
    }

    pub(super) fn is_full(&self) -> bool {
        self.view.scale >= Scale::SMALLEST_FULL
    }

    pub(super) fn visible_cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let (rows, cols) = self.view.cells();
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }
}
