//! A route on the paper, and the walls that it knocks down.

use std::iter::successors;
use std::ops::Range;

use ratatui::style::{Modifier, Style};

use super::glyphs::{self, KNOCK_AHEAD, KNOCK_PASSED, RUBBLE};
use super::painter::Painter;
use super::paper::Ink;
use super::{Patch, Point, Scale};
use crate::maze::{Dir, Face, Move, Pos};
use crate::playback::{Trail, Walk};
use crate::tui::look::{Charset, Medium, Rgb, Role};

/// How a stretch of route is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stroke {
    Ghost,
    Ahead,
    Walked,
}

impl Stroke {
    /// Its colour on paper and as text, and how much of it covers the paper.
    fn colour(self) -> (Role, Role, f32) {
        match self {
            Self::Ghost => (Role::Ghost, Role::Muted, 0.6),
            Self::Ahead => (Role::Route, Role::Good, 0.7),
            Self::Walked => (Role::Route, Role::Good, 1.0),
        }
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

    pub(super) fn knocks(&mut self, Walk { trail, made }: Walk<'_>) {
        for run in self.runs(trail) {
            // A thin wall shows even where the square beyond it does not.
            let (mut from, end) = (run.start, run.end + 1);
            while let Some(stop) = trail.knocks_in(from..end).next() {
                self.knock(trail, stop, stop <= made);
                from = stop + self.stride();
            }
        }
    }

    /// The runs of stops that may show in this view.
    fn runs(&self, trail: &Trail) -> Vec<Range<usize>> {
        let (rows, cols) = self.view.cells();
        match self.view.face {
            Face::Side(_) => trail.near(rows, cols),
            Face::Table(_) => trail.near(rows, 0..usize::MAX),
        }
    }

    /// How many moves it takes at least to cross a pixel, so how many stops can stand as one.
    fn stride(&self) -> usize {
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
        let (paper, text, share) = stroke.colour();
        let (colour, text) = (self.look.rgb(paper), self.look.rgb(text));
        let (glyphs, modifier) = match stroke {
            Stroke::Walked => (glyphs::HEAVY, Modifier::BOLD),
            Stroke::Ahead | Stroke::Ghost => (glyphs::DASHED, Modifier::empty()),
        };
        for (point, joint) in window.points().zip(joints).filter(|&(_, joint)| joint != 0) {
            let Some(character) = self.at(point) else { continue };
            let fg = Rgb::of(character.bg).map_or(text, |paper| paper.mix(colour, share));
            character.set_char(glyphs[usize::from(joint)]).set_fg(fg.into()).modifier = modifier;
        }
    }

    fn pixels(&mut self, stops: &[(Pos, [Option<Dir>; 2])], tiles: usize, stroke: Stroke) {
        let tiling = self.view.tiling;
        let shows_gaps = tiling.is_thin() && tiles == 1;
        let (paper, text, share) = stroke.colour();
        // Mixed with the plain paper, so that a pixel that is drawn twice stays the same.
        let colour = self.look.rgb(Role::Front).mix(self.look.rgb(paper), 0.85 * share * share);
        // Among Braille walls, one more dot would be lost.
        let is_among_dots = self.view.scale == Scale::DOTS && self.look.charset == Charset::Unicode;
        let glyph = match stroke {
            Stroke::Walked if is_among_dots => '■',
            Stroke::Ahead if is_among_dots => '□',
            Stroke::Walked => '•',
            Stroke::Ahead | Stroke::Ghost => '∙',
        };
        let style = if stroke == Stroke::Walked { Style::new().bold() } else { Style::new() };
        for &(pos, arms) in stops {
            let tile = tiling.tile_of(pos);
            let arms = arms.into_iter().flatten().filter(|_| shows_gaps);
            for tile in arms.filter_map(|dir| tiling.neighbour(tile, dir)).chain([tile]) {
                match self.look.medium() {
                    Medium::Colour => self.pixel(tile, tiles, colour, 1.0),
                    Medium::Glyph => {
                        let ink = Ink { glyph, style: style.patch(self.look.text(text)) };
                        self.put(self.view.patch(tile).middle(), ink);
                    }
                }
            }
        }
    }

    fn knock(&mut self, trail: &Trail, stop: usize, passed: bool) {
        let tiling = self.view.tiling;
        let Some(mut tile) = self.place(trail.state(stop)).map(|pos| tiling.tile_of(pos)) else {
            return;
        };
        if let (true, Some(Move::Walk(dir))) = (tiling.is_thin(), trail.move_to(stop)) {
            tile = tiling.neighbour(tile, dir.opposite()).unwrap_or(tile);
        }
        let mut patch = self.view.patch(tile);
        let middle = patch.middle();
        // One character is easily missed, but wider marks must not bury the route.
        let has_room = trail.route().walls() <= usize::from(self.view.area.width) / 6;
        if patch.xs.len() == 1 && (has_room || self.view.scale >= Scale::SMALLEST_FULL) {
            patch.xs = patch.xs.start.saturating_sub(1)..patch.xs.end + 1;
        }
        let style = self.chip_style(Role::Knock, Some(Role::Error));
        let filler = if self.look.medium() == Medium::Glyph && !passed { KNOCK_AHEAD } else { ' ' };
        patch.points().for_each(|point| self.put(point, Ink { glyph: filler, style }));
        self.put(middle, Ink { glyph: if passed { KNOCK_PASSED } else { KNOCK_AHEAD }, style });
        if passed && self.view.scale >= Scale::SMALLEST_FULL {
            let gaps = match self.look.medium() {
                Medium::Colour => style.fg(self.look.rgb(Role::Front).into()),
                Medium::Glyph => style,
            };
            for point @ Point { x, y } in patch.points().filter(|&point| point != middle) {
                self.put(point, Ink { glyph: RUBBLE[(x + y) % 2], style: gaps });
            }
        }
    }
}
