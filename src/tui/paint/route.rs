//! A route on the paper.

use std::iter::successors;
use std::ops::Range;

use ratatui::style::Style;

use super::glyphs::{self};
use super::ink::Ink;
use super::painter::Painter;
use super::{Patch, Point, Scale};
use crate::maze::{Dir, Face, Kind, Move, Pos};
use crate::playback::{Parents, Trail, Walk};
use crate::tui::look::{Charset, Look, Medium, Rgb, Role};

/// How a stretch of route is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Ghost,
    Ahead,
    Walked,
}

impl Stroke {
    pub(crate) fn glyphs(self) -> glyphs::Joints {
        match self {
            Self::Walked => glyphs::HEAVY,
            Self::Ahead => glyphs::DASHED,
            Self::Ghost => glyphs::DOUBLE,
        }
    }

    /// In colour, the line runs on a band of its own, so that it is bold on any paper.
    pub(crate) fn style(self, look: &Look) -> Style {
        let (colour, band) = (look.rgb(self.role()), self.band(look));
        let ink = if band == colour { colour.ink() } else { colour };
        look.in_colour_or(Style::new().bg(band.into()), Style::new())
            .fg(look.in_colour_or(ink, colour).into())
            .bold()
    }

    fn band(self, look: &Look) -> Rgb {
        let share = look.tint_share(if self == Self::Walked { 1.0 } else { 0.4 });
        look.rgb(Role::Back).mix(look.rgb(self.role()), share)
    }

    fn role(self) -> Role {
        if self == Self::Ghost { Role::Ghost } else { Role::Route }
    }
}

impl Painter<'_> {
    pub(super) fn ghost(&mut self, trail: &Trail) {
        self.stroke(trail, 0..trail.len(), Stroke::Ghost);
    }

    pub(super) fn route(&mut self, Walk { trail, made }: Walk<'_>) {
        self.stroke(trail, made..trail.len(), Stroke::Ahead);
        self.stroke(trail, 0..made, Stroke::Walked);
    }

    /// Draws the part of the route that the parents have given, where cells cannot show it.
    pub(super) fn line_of_parents(&mut self, Parents { trail, first }: Parents<'_>) {
        self.stroke(trail, first..trail.len(), Stroke::Walked);
    }

    /// The runs of stops that may show in this view.
    pub(super) fn runs(&self, trail: &Trail) -> Vec<Range<usize>> {
        let (rows, cols) = self.view.cells();
        match self.view.face {
            Face::Side(_) if self.view.tiling.kind != Kind::Sheet => trail.near(rows, cols),
            // The same spot of paper has other columns on the other side and on the table.
            _ => trail.near(rows, 0..usize::MAX),
        }
    }

    /// How many moves it takes at least to cross a pixel, so how many stops can stand as one.
    pub(super) fn stride(&self) -> usize {
        (self.view.tiling.cell_width(self.view.scale).recip() as usize).max(1)
    }

    /// Draws the moves from stop `span.start` to stop `span.end`.
    fn stroke(&mut self, trail: &Trail, span: Range<usize>, stroke: Stroke) {
        if span.is_empty() {
            return;
        }
        let stride = self.stride();
        let stops = self
            .runs(trail)
            .into_iter()
            .flat_map(|run| (run.start.max(span.start)..run.end.min(span.end + 1)).step_by(stride));
        // Each stop draws its half of the move in, and its half of the move out.
        let arms = |stop: usize| {
            let walk = |stop| match trail.move_to(stop) {
                Some(Move::Walk(dir)) if span.start < stop && stop <= span.end => Some(dir),
                _ => None,
            };
            [walk(stop).map(Dir::opposite), walk(stop + 1)]
        };
        let placed: Vec<_> =
            stops.filter_map(|stop| Some((self.place(trail.state(stop))?, arms(stop)))).collect();
        match self.view.scale {
            Scale::Full(_) => self.line(&placed, stroke),
            Scale::Shrunk(tiles) => self.pixels(&placed, tiles, stroke),
        }
    }

    fn line(&mut self, stops: &[(Pos, [Option<Dir>; 2])], stroke: Stroke) {
        let (area, window) = (self.view.area, self.view.window());
        let mut joints = vec![0_u8; area.area() as usize];
        for &(pos, arms) in stops {
            let mut patch = self.view.cell_patch(pos);
            let middle = patch.middle();
            if self.view.tiling.is_thin() {
                // The gap in the wall belongs to both squares.
                patch = Patch {
                    xs: patch.xs.start - 1..patch.xs.end + 1,
                    ys: patch.ys.start - 1..patch.ys.end + 1,
                };
            }
            for dir in arms.into_iter().flatten() {
                let (down, right) = dir.offset();
                let next = |&Point { x, y }: &Point| {
                    Some(Point { x: x.checked_add_signed(right)?, y: y.checked_add_signed(down)? })
                };
                let arm = successors(Some(middle), next).take_while(|&point| patch.contains(point));
                for point @ Point { x, y } in arm.filter(|&point| window.contains(point)) {
                    let inwards = if point == middle { 0 } else { dir.opposite().bit() };
                    joints[(y - window.ys.start) * window.xs.len() + x - window.xs.start] |=
                        dir.bit() | inwards;
                }
            }
        }
        let (style, glyphs) = (stroke.style(self.look), stroke.glyphs());
        for (point, joint) in window.points().zip(joints).filter(|&(_, joint)| joint != 0) {
            let Some(character) = self.at(point) else { continue };
            // A wall that only the other route knocks down still stands, so the two lines cross.
            let glyph = match (stroke, character.symbol()) {
                (Stroke::Ghost, "│") => '╪',
                (Stroke::Ghost, "─") => '╫',
                _ => glyphs[usize::from(joint)],
            };
            Ink { glyph, style }.put(character);
        }
    }

    fn pixels(&mut self, stops: &[(Pos, [Option<Dir>; 2])], tiles: usize, stroke: Stroke) {
        let tiling = self.view.tiling;
        let shows_gaps = tiling.is_thin() && tiles == 1;
        // A pixel has no line on its band, so only the way ahead is left pale.
        let colour = if stroke == Stroke::Ahead {
            stroke.band(self.look)
        } else {
            self.look.rgb(stroke.role())
        };
        // Among Braille walls, one more dot would be lost.
        let is_among_dots = self.view.scale == Scale::DOTS && self.look.charset == Charset::Unicode;
        let glyph = match stroke {
            Stroke::Walked if is_among_dots => '■',
            Stroke::Ahead if is_among_dots => '□',
            Stroke::Walked => '•',
            Stroke::Ahead => '∙',
            Stroke::Ghost => '=',
        };
        let style = if stroke == Stroke::Walked { Style::new().bold() } else { Style::new() };
        for &(pos, arms) in stops {
            let tile = tiling.tile_of(pos);
            let arms = arms.into_iter().flatten().filter(|_| shows_gaps);
            for tile in arms.filter_map(|dir| tiling.neighbour(tile, dir)).chain([tile]) {
                match self.look.medium() {
                    Medium::Colour => self.pixel(tile, tiles, colour, 1.0),
                    Medium::Glyph => {
                        let ink = Ink { glyph, style: style.patch(self.look.text(stroke.role())) };
                        self.put(self.view.patch(tile).middle(), ink);
                    }
                }
            }
        }
    }
}
