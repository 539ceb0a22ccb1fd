//! What stands on single cells: costs, waiting states, the ends, the walker and the cursor.

use ratatui::style::Modifier;

use super::glyphs::{BACK_WALL, BEHIND_WALL, FRONT_WALL, FRONTIER, WALKER};
use super::painter::Painter;
use super::paper::{DIMMING, Ink};
use super::{Patch, Point, Scale, View};
use crate::maze::{Cell, Face, Pos, SideTile, State, Tile};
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
        let medium = self.look.medium();
        for pos in self.visible_cells() {
            let Some(rank) = heat.rank(self.view.face, pos) else { continue };
            let is_frontier = heat.level(self.view.face, pos) == HeatLevel::New;
            let is_solid = self.cell_at(pos).is_some_and(|cell| self.scene.maze().is_solid(cell));
            let patch = self.view.cell_patch(pos);
            if medium == Medium::Glyph && (is_frontier || is_solid) {
                continue;
            }
            let cost = heat.cost(rank).to_string();
            let left = patch.xs.start + (patch.xs.len() - cost.len()) / 2;
            for (x, digit) in (left..).zip(cost.chars()) {
                let Some(character) = self.at(Point { x, y: patch.middle().y }) else { continue };
                character.set_char(digit);
                if let Some(paper) = Rgb::of(character.bg) {
                    character.fg =
                        paper.mix(paper.ink(), if is_frontier { 1.0 } else { 0.6 }).into();
                }
            }
        }
    }

    /// Dots the bare floor: each cell of a grid, and each corner between squares.
    pub(super) fn ruling(&mut self) {
        let is_thin = self.view.tiling.is_thin();
        let muted = self.look.rgb(Role::Muted);
        for pos in self.visible_cells() {
            let tile = if is_thin {
                Tile::new(2 * pos.row, 2 * pos.col)
            } else {
                self.view.tiling.tile_of(pos)
            };
            let is_solid = self.cell_at(pos).is_some_and(|cell| self.scene.maze().is_solid(cell));
            let middle = self.view.patch(tile).middle();
            if let Some(character) = self.at(middle).filter(|c| c.symbol() == " " && !is_solid) {
                character.set_char('·').set_fg(muted.into());
            }
        }
    }

    pub(super) fn waiting(&mut self, waiting: &Waiting) {
        let Some(pos) = self.place_in_its_fold(waiting.state) else { return };
        let patch = self.view.cell_patch(pos);
        let (glyph, share) = if waiting.behind_wall { (BEHIND_WALL, 0.3) } else { (FRONTIER, 1.0) };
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
        // Reversed, a letter would look like a part of the wall beside it.
        let style = self.chip_style(Role::Ends, Some(Role::Good)).not_reversed();
        let shade = self.look.rgb(Role::Shade);
        for (cell, letter) in
            ends.into_iter().map(|end| (end, 'E')).chain([(Cell::front(maze.start()), 'S')])
        {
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

    pub(super) fn walker(&mut self, walker: State) {
        if let Some(pos) = self.place_in_its_fold(walker) {
            let mut patch = self.view.cell_patch(pos);
            // A large white square would outshine the knocked walls.
            let Point { x, y } = patch.middle();
            if self.look.medium() == Medium::Glyph {
                patch = Patch { xs: x..x + 1, ys: y..y + 1 };
            } else if patch.ys.len() > 2 {
                patch = Patch { xs: x - 1..x + 2, ys: y..y + 1 };
            }
            let is_in_a_wall =
                self.cell_at(pos).is_some_and(|cell| self.scene.maze().is_solid(cell));
            let (paper, text) =
                if is_in_a_wall { (Role::Knock, Some(Role::Error)) } else { (Role::Walker, None) };
            self.chip(&patch, WALKER, self.chip_style(paper, text));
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

    fn is_full(&self) -> bool {
        self.view.scale >= Scale::SMALLEST_FULL
    }

    fn visible_cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let (rows, cols) = self.view.cells();
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }
}
