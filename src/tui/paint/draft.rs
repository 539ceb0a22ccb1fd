//! What Edit adds to the paper: the route's creases, the part of the back that never shows, and the
//! rectangle that is being chosen.

use std::collections::BTreeSet;

use ratatui::buffer::Cell as Character;
use ratatui::style::Modifier;

use super::Point;
use super::glyphs::{CREASE_LINE, FLOOR, NEVER_SHOWS};
use super::ink::Ink;
use super::painter::Painter;
use super::paper::DIMMING;
use crate::maze::{Face, Flap, Kind, Move, Pos, Side, SideTile, Tile};
use crate::playback::Trail;
use crate::tui::look::{Medium, Rgb, Role};

/// Whether a character shows plain paper, with or without its dot.
fn is_blank(character: &Character) -> bool {
    character.symbol().starts_with([' ', FLOOR])
}

impl Painter<'_> {
    /// Greys and hatches the middle of the back.
    pub(super) fn unseen_columns(&mut self) {
        let maze = self.scene.maze;
        if self.view.face != Face::Side(Side::Back) || !self.is_full() {
            return;
        }
        let (unseen, shade) = (Flap::never_turned_up(maze.cols()), self.look.rgb(Role::Shade));
        for pos in self.visible_cells().filter(|pos| unseen.contains(&pos.col)) {
            for point in self.view.cell_patch(pos).points() {
                self.recolour(point, |colour| colour.mix(shade, DIMMING));
                let Some(character) = self.at(point).filter(|it| is_blank(it)) else {
                    continue;
                };
                character.set_char(NEVER_SHOWS);
                if let Some(paper) = Rgb::of(character.bg) {
                    character.set_fg(paper.mix(paper.ink(), 0.3).into());
                }
            }
        }
    }

    /// Rules each crease of a route down the side, and numbers it in the row where it is folded.
    pub(super) fn creases(&mut self, trail: &Trail) {
        let (maze, face) = (self.scene.maze, self.view.face);
        if maze.kind() != Kind::Sheet || face.fold().is_some() || !self.is_full() {
            return;
        }
        let folds =
            trail.creases_in(0..usize::MAX).filter_map(|stop| match trail.move_to(stop)? {
                Move::Fold(flap) => {
                    Some((face.crease(flap, maze.cols()), trail.state(stop).pos.row))
                }
                Move::Walk(_) | Move::Unfold => None,
            });
        let folds: Vec<_> = folds.collect();
        for col in BTreeSet::from_iter(folds.iter().map(|&(col, _)| col)) {
            self.crease_line(col);
        }
        let mut taken = BTreeSet::new();
        for (number, (col, row)) in (1_usize..).zip(folds) {
            let mut rows = (row..maze.rows()).chain((0..row).rev());
            let is_plain = |pos| {
                face.cell_at(pos, maze.cols()).is_some_and(|cell| {
                    !maze.is_end(cell) && (cell.side, cell.pos) != (Side::Front, maze.start())
                })
            };
            if let Some(row) =
                rows.find(|&row| is_plain(Pos::new(row, col)) && taken.insert((row, col)))
            {
                self.crease_number(Pos::new(row, col), number);
            }
        }
    }

    /// Tints the tiles between two corners.
    pub(super) fn selection(&mut self, cursor: SideTile, corner: Tile) {
        if self.view.face != Face::Side(cursor.side) {
            return;
        }
        let [a, b] = [cursor.tile, corner].map(|tile| self.view.patch(tile));
        let xs = a.xs.start.min(b.xs.start)..a.xs.end.max(b.xs.end);
        let ys = a.ys.start.min(b.ys.start)..a.ys.end.max(b.ys.end);
        let (colour, medium) = (self.look.rgb(Role::Cursor), self.look.medium());
        for point in
            self.view.window().points().filter(|at| xs.contains(&at.x) && ys.contains(&at.y))
        {
            self.recolour(point, |old| old.mix(colour, 0.35));
            if let Some(character) = self.at(point).filter(|_| medium == Medium::Glyph) {
                character.modifier |= Modifier::REVERSED;
            }
        }
    }

    /// The line runs along the left edge of column `col`, over all that is not the route.
    fn crease_line(&mut self, col: usize) {
        let (x, accent) = (self.view.column_x(col), self.look.text(Role::Accent));
        let colour = self.look.rgb(Role::Cursor);
        for y in self.view.window().ys {
            let Some(character) = self.at(Point { x, y }).filter(|it| is_blank(it)) else {
                continue;
            };
            match Rgb::of(character.bg) {
                Some(_) => _ = character.set_char(CREASE_LINE).set_fg(colour.into()),
                None => Ink { glyph: CREASE_LINE, style: accent }.put(character),
            }
        }
    }

    fn crease_number(&mut self, pos: Pos, number: usize) {
        let (patch, style) = (self.view.cell_patch(pos), self.chip_style(Role::Cursor, None));
        let digits = number.to_string();
        let points = (patch.xs.start..).take(digits.len()).map(|x| Point { x, y: patch.ys.start });
        // A number is shown whole or not at all.
        if points.clone().all(|point| self.view.on_screen(point).is_some()) {
            points
                .zip(digits.chars())
                .for_each(|(point, glyph)| self.put(point, Ink { glyph, style }));
        }
    }
}
