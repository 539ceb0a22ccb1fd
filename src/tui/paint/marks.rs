//! What stands on single cells: the ends, the walker, a mistake and the cursor.

use ratatui::style::Modifier;

use super::glyphs::{BACK_WALL, FRONT_WALL, MISTAKE, WALKER};
use super::ink::Ink;
use super::painter::Painter;
use super::paper::DIMMING;
use super::{Patch, Point, Scale, View};
use crate::maze::{Cell, Face, Pos, SideTile, State};
use crate::tui::look::{Medium, Rgb, Role};

/// A Pacman layout can have more dots than an overview has characters.
const MOST_ENDS_IN_AN_OVERVIEW: usize = 4096;

impl Painter<'_> {
    pub(super) fn ends(&mut self) {
        let maze = self.scene.maze;
        let ends: Vec<_> = if self.is_full() && maze.ends().len() > MOST_ENDS_IN_AN_OVERVIEW {
            let cells = self.visible_cells().filter_map(|pos| self.cell_at(pos));
            cells.filter(|&cell| maze.is_end(cell)).collect()
        } else {
            let stride = maze.ends().len().div_ceil(MOST_ENDS_IN_AN_OVERVIEW);
            maze.ends().iter().copied().step_by(stride).collect()
        };
        let (face, shade) = (self.view.face, self.look.rgb(Role::Shade));
        let ends = ends.into_iter().map(|end| (face.place_of(end, maze.cols()), 'E', Role::End));
        for (place, letter, role) in
            ends.chain([(self.scene.place_of_start(face), 'S', Role::Start)])
        {
            let Some(pos) = place else { continue };
            // Reversed, a letter would look like a part of the wall beside it.
            let style = self.chip_style(role, Some(Role::Good)).not_reversed();
            let patch = self.view.cell_patch(pos);
            self.chip(&patch, letter, style);
            if matches!(face, Face::Side(side) if self.scene.dims(Cell { side, pos })) {
                for point in patch.points() {
                    self.recolour(point, |colour| colour.mix(shade, DIMMING / 2.0));
                }
            }
        }
    }

    /// On an end, the walker stands beside the letter.
    pub(super) fn walker(&mut self, walker: State) {
        let Some(pos) = self.scene.place_of_state(self.view.face, walker) else { return };
        let (maze, cell) = (self.scene.maze, self.scene.maze.cell_under(walker));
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
            // With no room beside it, the letter matters more.
        } else if self.look.medium() == Medium::Glyph {
            self.put(Point { x, y }, Ink { glyph: WALKER, style });
        } else {
            let xs = xs.start.max(x.saturating_sub(1))..xs.end.min(x + 2);
            self.chip(&Patch { xs, ys: y..y + 1 }, WALKER, style);
        }
    }

    /// Stands in the cell's last column, which no number reaches unless it fills the cell.
    pub(super) fn mistake(&mut self, state: State) {
        let Some(pos) = self.place(state) else { return };
        let patch = self.view.cell_patch(pos);
        let x = if self.is_full() && self.view.tiling.is_thin() {
            patch.xs.end
        } else {
            patch.xs.end - 1
        };
        let style = self.chip_style(Role::Knock, Some(Role::Error));
        if self.look.medium() == Medium::Colour {
            let knock = self.look.rgb(Role::Knock);
            patch.points().for_each(|point| {
                self.at(point).into_iter().for_each(|it| {
                    it.bg = Rgb::of(it.bg).map_or(it.bg, |bg| bg.mix(knock, 0.45).into())
                })
            });
        }
        self.put(Point { x, y: patch.middle().y }, Ink { glyph: MISTAKE, style });
    }

    /// Brackets the cursor's tile, or with round brackets the spot behind it.
    pub(super) fn cursor(&mut self, cursor: SideTile) {
        let (View { tiling, face, .. }, width) = (self.view, self.scene.maze.cols());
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

    pub(super) fn cell_at(&self, pos: Pos) -> Option<Cell> {
        self.view.face.cell_at(pos, self.scene.maze.cols())
    }

    pub(super) fn is_full(&self) -> bool {
        self.view.scale >= Scale::SMALLEST_FULL
    }

    pub(super) fn visible_cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let (rows, cols) = self.view.cells();
        rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }
}
