//! A flap in the air.

use std::f32::consts::PI;
use std::ops::Range;

use super::ink::Ink;
use super::painter::Painter;
use super::paper::Paper;
use super::{Patch, Point};
use crate::maze::Face;
use crate::playback::Turn;
use crate::tui::look::{Medium, Rgb, Role};

/// How much taller the free edge of an upright flap looks, for being nearer the eye.
const PERSPECTIVE: f32 = 0.2;
/// The steps of light across a turning flap. Neighbours in one share colours, which are sent once.
const BANDS: f32 = 8.0;

impl Painter<'_> {
    /// Draws a flap in the air, over the rest of the paper, which was painted flat.
    pub(super) fn turning_flap(&mut self, turn: Turn) {
        let (flap, angle, width) = (turn.flap, turn.angle(), self.scene.maze.cols());
        let (face, columns) = turn.showing(width);
        let is_left_of_crease = columns.start < flap.crease(width);
        let paper = Paper::new(self.stage, Face::Table(face), self.view.scale, self.look);
        let crease = self.view.column_x(flap.crease(width));
        let beside = |distance: usize| {
            if is_left_of_crease { crease.wrapping_sub(distance + 1) } else { crease + distance }
        };
        let full = self.columns(columns).len();
        let narrowed = ((full as f32 * angle.cos().abs()).round() as usize).max(1).min(full);
        let shadow = narrowed + (full as f32 * angle.sin() / 3.0).ceil() as usize;
        if self.look.medium() == Medium::Colour {
            for distance in narrowed..shadow {
                let column = self.column(beside(distance));
                column.points().for_each(|point| self.recolour(point, |c| c.mix(Rgb::BLACK, 0.5)));
            }
        }
        for distance in 0..narrowed {
            let outwards = (distance as f32 + 0.5) / narrowed as f32;
            let source = beside((outwards * full as f32) as usize);
            match self.look.medium() {
                Medium::Colour => {
                    self.lifted_column(&paper, source, beside(distance), angle, outwards)
                }
                Medium::Glyph => {
                    for point in self.column(beside(distance)).points() {
                        let edge = Ink { glyph: '│', style: self.look.text(Role::Accent) };
                        let is_edge = distance + 1 == narrowed;
                        self.put(
                            point,
                            if is_edge { edge } else { paper.ink(Point { x: source, ..point }) },
                        );
                    }
                }
            }
        }
    }

    /// Draws canvas column `source` at `x`: stretched by its height above the table, and lit.
    fn lifted_column(
        &mut self,
        paper: &Paper<'_>,
        source: usize,
        x: usize,
        angle: f32,
        outwards: f32,
    ) {
        let (view, window) = (self.view, self.view.window());
        let Some(top) = view.on_screen(Point { x, y: window.ys.start }) else { return };
        let rows = f32::from(view.area.height);
        let headroom = f32::from(view.area.y - view.room.y).max(0.5);
        let stretch = 1.0 + PERSPECTIVE.min(2.0 * headroom / rows) * angle.sin() * outwards;
        let light = if angle < PI / 2.0 { Rgb::BLACK } else { Rgb::WHITE };
        let lighting = angle.sin() * (0.1 + 0.25 * (outwards * BANDS).round() / BANDS);
        let sources: Vec<_> = window.ys.map(|y| paper.pixels(Point { x: source, y })).collect();
        for y in view.room.top()..view.room.bottom() {
            let Some(character) = self.buffer.cell_mut((top.x, y)) else { continue };
            let mut pixels = Ink::of(character).pixels();
            for (half, pixel) in pixels.iter_mut().enumerate() {
                let from_middle =
                    2.0 * (f32::from(y) - f32::from(top.y)) + half as f32 + 0.5 - rows;
                let row = from_middle / stretch + rows;
                if let Some(lifted) =
                    sources.as_flattened().get(row as usize).filter(|_| row >= 0.0)
                {
                    *pixel = lifted.map(|colour| colour.mix(light, lighting)).or(*pixel);
                }
            }
            Ink::halves(pixels[0], pixels[1]).put(character);
        }
    }

    fn columns(&self, cols: Range<usize>) -> Range<usize> {
        self.view.column_x(cols.start)..self.view.column_x(cols.end)
    }

    fn column(&self, x: usize) -> Patch {
        Patch { xs: x..x.saturating_add(1), ys: self.view.window().ys }
    }
}
