//! The paper itself: floor, walls and the search's colours, one character at a time.

use ratatui::buffer::Cell as Character;
use ratatui::style::{Color, Modifier, Style};

use super::glyphs::{
    self, BACK_WALL, FRONT_WALL, FRONTIER, HIDDEN_WALL, LOWER_HALF, SETTLED, UPPER_HALF,
};
use super::sampler::{Sample, Sampler};
use super::{Point, Scale, Scene};
use crate::maze::{Dir, Face, Side, Tile, Tiling};
use crate::playback::HeatLevel;
use crate::tui::look::{Charset, Look, Medium, Rgb, Role};

/// How much of its colour a hidden column loses.
pub(super) const DIMMING: f32 = 0.52;

/// What one character shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    pub(super) glyph: char,
    pub(super) style: Style,
}

impl Ink {
    pub(super) const BARE: Self = Self { glyph: ' ', style: Style::new() };

    fn on(glyph: char, fg: Rgb, bg: Rgb) -> Self {
        Self { glyph, style: Style::new().fg(fg.into()).bg(bg.into()) }
    }

    /// Two pixels, either of which may be bare table.
    pub(super) fn halves(upper: Option<Rgb>, lower: Option<Rgb>) -> Self {
        match (upper, lower) {
            (Some(upper), Some(lower)) if upper == lower => Self::on(' ', upper, lower),
            (Some(upper), Some(lower)) => Self::on(UPPER_HALF, upper, lower),
            (Some(upper), None) => Self { glyph: UPPER_HALF, style: Style::new().fg(upper.into()) },
            (None, Some(lower)) => Self { glyph: LOWER_HALF, style: Style::new().fg(lower.into()) },
            (None, None) => Self::BARE,
        }
    }

    /// The colours of the upper and the lower pixel.
    pub(super) fn pixels(self) -> [Option<Rgb>; 2] {
        let (fg, bg) = (self.style.fg.and_then(Rgb::of), self.style.bg.and_then(Rgb::of));
        match self.glyph {
            UPPER_HALF => [fg, bg],
            LOWER_HALF => [bg, fg],
            _ => [bg, bg],
        }
    }

    pub(super) fn of(character: &Character) -> Self {
        Self { glyph: character.symbol().chars().next().unwrap_or(' '), style: character.style() }
    }

    pub(super) fn put(self, character: &mut Character) {
        character.set_char(self.glyph);
        character.fg = self.style.fg.unwrap_or(Color::Reset);
        character.bg = self.style.bg.unwrap_or(Color::Reset);
        character.modifier = self.style.add_modifier;
    }
}

/// Gives the [`Ink`] of any point of one face's canvas.
pub(super) struct Paper<'a> {
    sampler: Sampler<'a>,
    look: &'a Look,
    medium: Medium,
    tiling: Tiling,
    scale: Scale,
}

impl<'a> Paper<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, face: Face, scale: Scale, look: &'a Look) -> Self {
        let sampler = Sampler::new(scene, face, scale);
        Self { sampler, look, medium: look.medium(), tiling: Tiling::of(scene.maze()), scale }
    }

    pub(super) fn ink(&self, point: Point) -> Ink {
        let pixels = [0, 1].map(|half| Point { x: point.x, y: 2 * point.y + half });
        match self.scale {
            Scale::Full(_) => self.full(point).unwrap_or(Ink::BARE),
            Scale::HALF_BLOCKS => {
                self.half_blocks(pixels.map(|Point { x, y }| self.sampler.tile(Tile::new(y, x))))
            }
            Scale::DOTS => self.dots(point, pixels.map(|pixel| self.sampler.block(pixel, 2))),
            Scale::Shrunk(tiles) => {
                self.overview(pixels.map(|pixel| self.sampler.block(pixel, tiles)))
            }
        }
    }

    fn full(&self, point: Point) -> Option<Ink> {
        let tile = self.tiling.tile_at(point, self.scale);
        let sample = self.sampler.tile(tile)?;
        let is_wall = sample.wall > 0.0;
        if is_wall && self.tiling.is_thin() {
            let arms = match self.tiling.wall_of(tile) {
                Some((_, Dir::North | Dir::South)) => Dir::East.bit() | Dir::West.bit(),
                Some(_) => Dir::North.bit() | Dir::South.bit(),
                None => self.sampler.arms(tile).map(Dir::bit).sum(),
            };
            return Some(self.line(glyphs::THIN[usize::from(arms)], sample));
        }
        Some(match self.medium {
            Medium::Colour => {
                let colour = self.colour(sample);
                Ink::on(' ', colour, colour)
            }
            Medium::Glyph if sample.level == HeatLevel::New => self.frontier(),
            Medium::Glyph if is_wall => self.wall(sample),
            Medium::Glyph => {
                let is_middle = self.tiling.patch(tile, self.scale).middle() == point;
                let is_cell = self.tiling.is_cell(tile);
                if is_middle && is_cell { self.floor(sample.level) } else { Ink::BARE }
            }
        })
    }

    fn half_blocks(&self, samples: [Option<Sample>; 2]) -> Ink {
        let walls = samples.map(|sample| sample.is_some_and(|sample| sample.wall > 0.0));
        self.shrunk(samples, |upper| match walls {
            [true, true] => self.wall(upper).glyph,
            [true, false] => UPPER_HALF,
            [false, true] => LOWER_HALF,
            [false, false] => ' ',
        })
    }

    fn dots(&self, point: Point, samples: [Option<Sample>; 2]) -> Ink {
        let tile = |row, col| Tile::new(4 * point.y + row, 2 * point.x + col);
        let glyph = glyphs::braille(|row, col| self.sampler.is_wall(tile(row, col)));
        let has = |tiles: [(usize, usize); 2]| {
            tiles.iter().all(|&(row, col)| self.sampler.is_wall(tile(row, col)))
        };
        let glyph = match self.look.charset {
            // Only walls that run on through the whole character are worth a stroke.
            Charset::Ascii if self.tiling.is_thin() => {
                match (has([(1, 0), (3, 0)]), has([(2, 1), (2, 2)])) {
                    (true, true) => '+',
                    (true, false) => '|',
                    (false, true) => '-',
                    (false, false) => ' ',
                }
            }
            _ => glyph,
        };
        match (self.medium, samples[0]) {
            (Medium::Colour, Some(upper)) => {
                self.line(glyph, Sample { level: hottest(samples), ..upper })
            }
            _ => self.shrunk(samples, |_| glyph),
        }
    }

    fn overview(&self, mut samples: [Option<Sample>; 2]) -> Ink {
        // Thin walls are everywhere and must stay behind the search. A lone solid one must still show.
        for Sample { wall, .. } in samples.iter_mut().flatten() {
            *wall = if self.tiling.is_thin() {
                (*wall - 0.2).max(0.0) * 0.9
            } else {
                wall.sqrt().min(*wall + 0.15)
            };
        }
        self.shrunk(samples, |upper| match upper.wall {
            _ if upper.level != HeatLevel::Unreached && upper.wall < 0.7 => ' ',
            ..0.08 => ' ',
            ..0.4 => HIDDEN_WALL,
            ..0.7 => '▒',
            _ => FRONT_WALL,
        })
    }

    /// Two pixels in colour, or else the one thing in them that matters most.
    fn shrunk(&self, samples: [Option<Sample>; 2], walls: impl Fn(Sample) -> char) -> Ink {
        let [Some(upper), lower] = samples else { return Ink::BARE };
        if self.medium == Medium::Colour {
            return Ink::halves(Some(self.colour(upper)), lower.map(|lower| self.colour(lower)));
        }
        match (hottest(samples), walls(upper)) {
            (HeatLevel::New, _) => self.frontier(),
            (level, ' ') => self.floor(level),
            (_, glyph) => Ink { glyph, ..self.wall(upper) },
        }
    }

    /// Walls drawn as a glyph on the floor.
    fn line(&self, glyph: char, sample: Sample) -> Ink {
        if self.medium == Medium::Glyph {
            return Ink { glyph, style: Style::new() };
        }
        let floor = self.colour(Sample { wall: 0.0, ..sample });
        let wall = self.colour(Sample { wall: 1.0, level: HeatLevel::Unreached, ..sample });
        // A line is thinner than a block, so it needs more contrast.
        let is_plain = sample.dimmed || self.scale == Scale::DOTS;
        Ink::on(glyph, wall.mix(floor.ink(), if is_plain { 0.1 } else { 0.35 }), floor)
    }

    fn colour(&self, sample: Sample) -> Rgb {
        let rgb = |role| self.look.rgb(role);
        let (paper, wall) = match sample.side {
            Side::Front => (rgb(Role::Front), rgb(Role::FrontWall)),
            Side::Back => (rgb(Role::Back), rgb(Role::BackWall)),
        };
        let colour = match sample.level {
            HeatLevel::Unreached => paper.mix(wall, sample.wall),
            HeatLevel::Reached(shade) | HeatLevel::Again(shade) => {
                let warm = rgb(Role::Near).mix(rgb(Role::Far), shade.share());
                let wall = if self.tiling.is_thin() { wall } else { wall.mix(warm, 0.3) };
                paper.mix(warm, 0.8).mix(wall, sample.wall)
            }
            HeatLevel::New => return rgb(Role::Frontier).mix(wall, 0.45 * sample.wall),
        };
        if sample.dimmed { colour.mix(rgb(Role::Shade), DIMMING) } else { colour }
    }

    fn wall(&self, sample: Sample) -> Ink {
        let (glyph, role) = match sample.side {
            _ if sample.dimmed => return Ink { glyph: HIDDEN_WALL, ..Ink::BARE },
            Side::Front => (FRONT_WALL, Role::Muted),
            Side::Back => (BACK_WALL, Role::Accent),
        };
        Ink { glyph, style: self.look.text(role) }
    }

    fn floor(&self, level: HeatLevel) -> Ink {
        match level {
            HeatLevel::Unreached => Ink::BARE,
            _ => Ink { glyph: SETTLED, style: self.look.text(Role::Accent) },
        }
    }

    fn frontier(&self) -> Ink {
        Ink { glyph: FRONTIER, style: self.look.text(Role::Warning).add_modifier(Modifier::BOLD) }
    }
}

fn hottest(samples: [Option<Sample>; 2]) -> HeatLevel {
    samples.iter().flatten().map(|sample| sample.level).max().unwrap_or(HeatLevel::Unreached)
}
