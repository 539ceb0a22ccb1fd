//! The paper itself: floor, walls and the search's colours, one character at a time.

use std::cell::Cell;

use ratatui::buffer::Cell as Character;
use ratatui::style::{Color, Modifier, Style};

use super::glyphs::{
    self, AGAIN, BACK_WALL, FLOOR, FRONT_WALL, HIDDEN_WALL, LOWER_HALF, NEW, REACHED, STIPPLE,
    UPPER_HALF,
};
use super::sampler::{Sample, Sampler};
use super::{Point, Scale, Scene};
use crate::maze::{Dir, Face, Side, Tile, Tiling};
use crate::playback::{HeatLevel, Shade};
use crate::tui::look::{Charset, Depth, Look, Medium, Rgb, Role};

/// How much of its colour a hidden column loses.
pub(super) const DIMMING: f32 = 0.53;
/// How much darker every other cell is, so that cells can be counted.
const CHEQUER: f32 = 0.075;
/// The steps from floor to solid wall in an overview. With few, neighbours often share a colour,
/// which then need not be sent to the terminal again.
const WALL_SHADES: f32 = 16.0;

/// The colours of one level of heat: by side, lit or dimmed, and floor or wall.
type Colours = [[[Cell<Option<Rgb>>; 2]; 2]; 2];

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

    /// Every change of colour sends the terminal both colours, and its own is the shortest to name.
    fn blank(colour: Rgb) -> Self {
        Self { glyph: ' ', style: Style::new().bg(colour.into()) }
    }

    /// Two pixels, either of which may be bare table.
    pub(super) fn halves(upper: Option<Rgb>, lower: Option<Rgb>) -> Self {
        match (upper, lower) {
            (Some(upper), Some(lower)) if upper == lower => Self::blank(upper),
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
        // Nearly all of the paper is these two, and a copy is quicker than encoding them.
        match self.glyph {
            ' ' => *character = Character::EMPTY,
            UPPER_HALF => *character = const { Character::new("▀") },
            glyph => _ = character.set_char(glyph),
        }
        character.fg = self.style.fg.unwrap_or(Color::Reset);
        character.bg = self.style.bg.unwrap_or(Color::Reset);
        character.modifier = self.style.add_modifier;
    }
}

/// What the characters of one tile show.
pub(super) struct TileInk {
    pub(super) middle: Ink,
    pub(super) around: Ink,
}

/// Gives the [`Ink`] of any point of one face's canvas.
pub(super) struct Paper<'a> {
    sampler: Sampler<'a>,
    look: &'a Look,
    medium: Medium,
    tiling: Tiling,
    scale: Scale,
    /// A pane has thousands of pixels and few colours. Each is mixed when it is first needed.
    known: [Colours; HeatLevel::COUNT],
}

impl<'a> Paper<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, face: Face, scale: Scale, look: &'a Look) -> Self {
        let sampler = Sampler::new(scene, face, scale);
        let known = std::array::from_fn(|_| Colours::default());
        Self { sampler, look, medium: look.medium(), tiling: scene.tiling(), scale, known }
    }

    #[inline]
    pub(super) fn ink(&self, point: Point) -> Ink {
        let [upper, lower] = [0, 1].map(|half| Point { x: point.x, y: 2 * point.y + half });
        let samples = |tiles| [self.pixel(upper, tiles), self.pixel(lower, tiles)];
        match self.scale {
            Scale::Full(_) => {
                let tile = self.tiling.tile_at(point, self.scale);
                let TileInk { middle, around } = self.tile(tile);
                if self.tiling.patch(tile, self.scale).middle() == point { middle } else { around }
            }
            Scale::HALF_BLOCKS if self.tiling.is_thin() && self.look.charset == Charset::Ascii => {
                self.strokes(point)
            }
            _ if self.has_dots() => self.dots(point),
            Scale::Shrunk(tiles) if self.medium == Medium::Colour => {
                Ink::halves(self.pixel_colour(upper, tiles), self.pixel_colour(lower, tiles))
            }
            Scale::HALF_BLOCKS => self.half_blocks(samples(1)),
            Scale::Shrunk(tiles) => self.overview(samples(tiles)),
        }
    }

    /// The colours of a character's upper and lower half, without what is drawn on them.
    pub(super) fn pixels(&self, point: Point) -> [Option<Rgb>; 2] {
        if self.has_dots() {
            return [self.floor_under_dots(point).map(|floor| self.colour(floor)); 2];
        }
        self.ink(point).pixels()
    }

    fn has_dots(&self) -> bool {
        self.scale == Scale::DOTS && self.look.charset == Charset::Unicode
    }

    fn pixel_colour(&self, pixel: Point, tiles: usize) -> Option<Rgb> {
        self.pixel(pixel, tiles).map(|sample| self.colour(sample))
    }

    /// What half a character holds, at `tiles` tiles each way.
    #[inline(always)]
    fn pixel(&self, pixel: Point, tiles: usize) -> Option<Sample> {
        if tiles == 1 {
            return self.sampler.tile(Tile::new(pixel.y, pixel.x));
        }
        let sample = self.sampler.block(pixel, tiles)?;
        // Thin walls are everywhere and must stay behind the search. A lone solid one must still show.
        let wall = if self.tiling.is_thin() {
            (sample.wall - 0.2).max(0.0) * 0.9
        } else {
            let share = sample.wall.sqrt().min(sample.wall + 0.15);
            f32::from((share * WALL_SHADES + 0.5) as u8) / WALL_SHADES
        };
        Some(Sample { wall, ..sample })
    }

    /// A whole tile, at a scale at which it takes a character or more.
    pub(super) fn tile(&self, tile: Tile) -> TileInk {
        let all = |ink| TileInk { middle: ink, around: ink };
        let in_the_middle = |middle| TileInk { middle, around: Ink::BARE };
        let Some(sample) = self.sampler.tile(tile) else { return all(Ink::BARE) };
        let is_wall = sample.wall > 0.0;
        if is_wall && self.tiling.is_thin() {
            let arms = match self.tiling.wall_of(tile) {
                Some((_, Dir::North | Dir::South)) => Dir::East.bit() | Dir::West.bit(),
                Some(_) => Dir::North.bit() | Dir::South.bit(),
                None => self.sampler.arms(tile).map(Dir::bit).sum(),
            };
            return all(self.line(glyphs::THIN[usize::from(arms)], sample));
        }
        let is_corner = tile.row.is_multiple_of(2) && tile.col.is_multiple_of(2);
        match self.medium {
            // Dots at the corners make squared paper of open ground.
            Medium::Colour if self.tiling.is_thin() && is_corner => {
                let floor = self.colour(sample);
                all(Ink::on(FLOOR, floor.mix(floor.ink(), 0.45), floor))
            }
            // Of sixteen colours, the one grey for a hidden floor is also the Front's wall.
            Medium::Colour
                if self.look.depth == Depth::Basic && sample.dimmed && sample.is_plain_floor() =>
            {
                all(Ink::on(STIPPLE, Rgb::WHITE, self.colour(sample)))
            }
            Medium::Colour if sample.is_odd && !self.tiling.is_thin() => {
                all(Ink::blank(self.chequered(self.colour(sample), sample)))
            }
            Medium::Colour => all(Ink::blank(self.colour(sample))),
            Medium::Glyph if sample.level == HeatLevel::New => all(self.floor(sample.level)),
            Medium::Glyph if is_wall => all(self.wall(sample)),
            Medium::Glyph if !self.tiling.is_cell(tile) => all(Ink::BARE),
            Medium::Glyph if sample.level == HeatLevel::Unreached => {
                in_the_middle(Ink { glyph: FLOOR, style: self.look.text(Role::Border) })
            }
            Medium::Glyph => in_the_middle(self.floor(sample.level)),
        }
    }

    fn chequered(&self, colour: Rgb, sample: Sample) -> Rgb {
        match self.look.depth {
            Depth::True if sample.level == HeatLevel::New => colour,
            Depth::True => {
                colour.mix(colour.ink(), if sample.wall > 0.0 { 0.035 } else { CHEQUER })
            }
            // With few colours, a faint step is either lost or lands on another hue.
            _ if sample.is_plain_floor() && !sample.dimmed => colour.mix(colour.ink(), 0.13),
            _ => colour,
        }
    }

    fn half_blocks(&self, samples: [Option<Sample>; 2]) -> Ink {
        let walls = samples.map(|sample| sample.is_some_and(|sample| sample.wall > 0.0));
        self.shrunk(samples, |upper| match walls {
            [true, true] => self.wall(upper).glyph,
            // A character cannot show both half a wall and that the other half is reached.
            _ if hottest(samples) != HeatLevel::Unreached => ' ',
            [true, false] => UPPER_HALF,
            [false, true] => LOWER_HALF,
            [false, false] => ' ',
        })
    }

    /// Thin walls in ASCII, a character a tile: `|` beside a square, and `_` below it.
    fn strokes(&self, Point { x, y }: Point) -> Ink {
        let Some(sample) = self.sampler.tile(Tile::new(2 * y + 1, x)) else { return Ink::BARE };
        let glyph = match (sample.wall > 0.0, self.sampler.is_thin_wall(Tile::new(2 * y + 2, x))) {
            (true, _) => '|',
            _ if sample.level == HeatLevel::New => return self.floor(sample.level),
            (false, true) => '_',
            (false, false) => return self.floor(sample.level),
        };
        Ink { glyph, ..Ink::BARE }
    }

    /// Walls in Braille, a dot a tile.
    fn dots(&self, point @ Point { x, y }: Point) -> Ink {
        let Some(floor) = self.floor_under_dots(point) else { return Ink::BARE };
        let left = self.sampler.walls_below(Tile::new(4 * y, 2 * x));
        let right = self.sampler.walls_below(Tile::new(4 * y, 2 * x + 1));
        let glyph = glyphs::braille(|row, col| [left, right][col][row]);
        match (self.medium, floor.level) {
            (Medium::Colour, _) => self.line(glyph, floor),
            (Medium::Glyph, HeatLevel::Unreached) if glyph != ' ' => {
                Ink { glyph, ..self.wall(floor) }
            }
            (Medium::Glyph, level) => self.floor(level),
        }
    }

    /// A Braille character has one background, which shows the more striking of its halves.
    #[inline(always)]
    fn floor_under_dots(&self, Point { x, y }: Point) -> Option<Sample> {
        let upper = self.sampler.floor_of_block(Point { x, y: 2 * y }, 2)?;
        let lower = self.sampler.floor_of_block(Point { x, y: 2 * y + 1 }, 2);
        Some(Sample { level: hottest([Some(upper), lower]), ..upper })
    }

    fn overview(&self, samples: [Option<Sample>; 2]) -> Ink {
        self.shrunk(samples, |upper| match upper.wall {
            _ if upper.level != HeatLevel::Unreached && upper.wall < 0.7 => ' ',
            ..0.08 => ' ',
            ..0.4 => HIDDEN_WALL,
            ..0.7 => '▒',
            _ => FRONT_WALL,
        })
    }

    /// The glyph for the one thing in two pixels that matters most.
    fn shrunk(&self, samples: [Option<Sample>; 2], walls: impl Fn(Sample) -> char) -> Ink {
        let [Some(upper), _] = samples else { return Ink::BARE };
        match (hottest(samples), walls(upper)) {
            (HeatLevel::New, _) => self.floor(HeatLevel::New),
            (level, ' ') => self.floor(level),
            (_, glyph) => Ink { glyph, ..self.wall(upper) },
        }
    }

    /// Walls drawn as a glyph on the floor.
    #[inline(always)]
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

    #[inline(always)]
    fn colour(&self, sample: Sample) -> Rgb {
        if sample.wall == 0.0 || sample.wall == 1.0 {
            return self.whole_colour(sample);
        }
        self.over_floor(self.whole_colour(Sample { wall: 0.0, dimmed: false, ..sample }), sample)
    }

    /// The colour of a sample that is all floor or all wall.
    #[inline(always)]
    fn whole_colour(&self, sample: Sample) -> Rgb {
        let Sample { side, wall, level, dimmed, .. } = sample;
        let known = &self.known[level.index()][side as usize][usize::from(dimmed)];
        let known = &known[usize::from(wall > 0.0)];
        known.get().unwrap_or_else(|| self.mix_into(known, sample))
    }

    #[cold]
    fn mix_into(&self, known: &Cell<Option<Rgb>>, sample: Sample) -> Rgb {
        // Where a character spans several cells, a fine gradient is a change of colour at each.
        let level = match sample.level {
            HeatLevel::Reached(shade) if self.scale < Scale::HALF_BLOCKS => {
                HeatLevel::Reached(shade.coarse())
            }
            level => level,
        };
        let colour = self.over_floor(floor_colour(self.look, sample.side, level), sample);
        known.set(Some(colour));
        colour
    }

    /// Adds a sample's wall and its dimming to the colour of its floor.
    #[inline(always)]
    fn over_floor(&self, floor: Rgb, sample: Sample) -> Rgb {
        let wall = self.look.rgb(if sample.side == Side::Front {
            Role::FrontWall
        } else {
            Role::BackWall
        });
        let colour = match sample.level {
            HeatLevel::New => return floor.mix(wall, 0.45 * sample.wall),
            _ if sample.wall == 0.0 => floor,
            // With knocking on, the search also stands in solid walls.
            HeatLevel::Reached(_) | HeatLevel::Again(_) if !self.tiling.is_thin() => {
                floor.mix(wall, 0.75 * sample.wall)
            }
            _ => floor.mix(wall, sample.wall),
        };
        match sample.level {
            _ if !sample.dimmed => colour,
            // Of sixteen colours, a dim yellow would be the grey of a floor that is not reached.
            HeatLevel::Again(_) if self.look.depth == Depth::Basic => colour,
            _ => colour.mix(self.look.rgb(Role::Shade), DIMMING),
        }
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
        let (glyph, style) = match level {
            HeatLevel::Unreached => return Ink::BARE,
            HeatLevel::Reached(_) => (REACHED, self.look.text(Role::Good)),
            HeatLevel::Again(_) => (AGAIN, self.look.text(Role::Warning)),
            HeatLevel::New => (NEW, self.look.text(Role::Warning).add_modifier(Modifier::BOLD)),
        };
        Ink { glyph, style }
    }
}

/// The colour of a floor on which the search has come this far.
pub(crate) fn floor_colour(look: &Look, side: Side, level: HeatLevel) -> Rgb {
    let paper = look.rgb(if side == Side::Front { Role::Front } else { Role::Back });
    let reached = |shade: Shade| {
        paper.mix(look.rgb(Role::Near).mix(look.rgb(Role::Far), shade.share()), 0.85)
    };
    match level {
        HeatLevel::Unreached => paper,
        HeatLevel::Reached(shade) => reached(shade),
        HeatLevel::Again(shade) => reached(shade).mix(look.rgb(Role::Frontier), 0.55),
        HeatLevel::New => look.rgb(Role::Frontier),
    }
}

#[inline]
fn hottest(samples: [Option<Sample>; 2]) -> HeatLevel {
    let level = |sample: Option<Sample>| sample.map_or(HeatLevel::Unreached, |it| it.level);
    level(samples[0]).max(level(samples[1]))
}
