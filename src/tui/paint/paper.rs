//! The paper itself: floor, walls and the search's colours, one character at a time.

use ratatui::style::Style;

use super::glyphs::{
    self, BACK_WALL, DONE, FLOOR, FRONT_WALL, HIDDEN_WALL, LOWER_HALF, STIPPLE, UPPER_HALF, WAITING,
};
use super::ground::{texture, tint};
use super::ink::Ink;
use super::sampler::{Sample, Sampler};
use super::{Point, Scale, Stage};
use crate::maze::{Dir, Face, Side, Tile, Tiling};
use crate::playback::Level;
use crate::tui::look::{Charset, Depth, Look, Medium, Rgb, Role};

/// How much of its colour a hidden column loses.
pub(crate) const DIMMING: f32 = 0.53;
/// How much of a wall's colour shows where the search stands in it.
pub(crate) const WALL_UNDER_SEARCH: f32 = 0.45;
/// The steps from floor to solid wall in an overview. With few, neighbours often share a colour,
/// which then need not be sent to the terminal again.
const WALL_SHADES: f32 = 16.0;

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
    /// The colours of floor by side and level, and of walls by side. A frame asks for thousands.
    floors: [[Rgb; 3]; 2],
    walls: [Rgb; 2],
}

impl<'a> Paper<'a> {
    pub(super) fn new(stage: &'a Stage<'a>, face: Face, scale: Scale, look: &'a Look) -> Self {
        let floors = |paper| [paper, Role::Near, Role::Frontier].map(|role| look.rgb(role));
        Self {
            sampler: Sampler::new(stage, face, scale),
            look,
            medium: look.medium(),
            tiling: stage.tiling(),
            scale,
            floors: [Role::Front, Role::Back].map(floors),
            walls: [Role::FrontWall, Role::BackWall].map(|role| look.rgb(role)),
        }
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
        if let Some(around) = texture(self.look, sample.ground, self.colour(sample)) {
            let is_marked = self.medium == Medium::Glyph && sample.level != Level::Unreached;
            return TileInk {
                middle: if is_marked { self.floor(sample.level) } else { around },
                around,
            };
        }
        // Dots make squared paper of open ground: between thin walls at the corners, and otherwise
        // in the middle of each cell.
        let is_corner = tile.row.is_multiple_of(2) && tile.col.is_multiple_of(2);
        let has_dot =
            !is_wall && sample.level == Level::Unreached && (is_corner || !self.tiling.is_thin());
        match self.medium {
            // Of sixteen colours, the one grey for a hidden floor is also the Front's wall.
            Medium::Colour
                if self.look.depth == Depth::Basic && sample.dimmed && sample.is_plain_floor() =>
            {
                all(Ink::on(STIPPLE, Rgb::WHITE, self.colour(sample)))
            }
            Medium::Colour => {
                let floor = self.colour(sample);
                let (dot, around) =
                    (Ink::on(FLOOR, floor.mix(floor.ink(), 0.3), floor), Ink::blank(floor));
                TileInk { middle: if has_dot { dot } else { around }, around }
            }
            Medium::Glyph if is_wall => all(self.wall(sample)),
            Medium::Glyph if !self.tiling.is_cell(tile) => all(Ink::BARE),
            Medium::Glyph if sample.level == Level::Unreached => {
                in_the_middle(Ink { glyph: FLOOR, style: self.look.text(Role::Border) })
            }
            Medium::Glyph => in_the_middle(self.floor(sample.level)),
        }
    }

    fn half_blocks(&self, samples: [Option<Sample>; 2]) -> Ink {
        let walls = samples.map(|sample| sample.is_some_and(|sample| sample.wall > 0.0));
        self.shrunk(samples, |upper| match walls {
            [true, true] => self.wall(upper).glyph,
            // A character cannot show both half a wall and that the other half is reached.
            _ if most_striking(samples) != Level::Unreached => ' ',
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
            _ if sample.level == Level::Waiting => return self.floor(sample.level),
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
            (Medium::Glyph, Level::Unreached) if glyph != ' ' => Ink { glyph, ..self.wall(floor) },
            (Medium::Glyph, level) => self.floor(level),
        }
    }

    /// A Braille character has one background, which shows the more striking of its halves.
    #[inline(always)]
    fn floor_under_dots(&self, Point { x, y }: Point) -> Option<Sample> {
        let upper = self.sampler.floor_of_block(Point { x, y: 2 * y }, 2)?;
        let lower = self.sampler.floor_of_block(Point { x, y: 2 * y + 1 }, 2);
        Some(Sample { level: most_striking([Some(upper), lower]), ..upper })
    }

    fn overview(&self, samples: [Option<Sample>; 2]) -> Ink {
        self.shrunk(samples, |upper| match upper.wall {
            _ if upper.level != Level::Unreached && upper.wall < 0.7 => ' ',
            ..0.08 => ' ',
            ..0.4 => HIDDEN_WALL,
            ..0.7 => '▒',
            _ => FRONT_WALL,
        })
    }

    /// The glyph for the one thing in two pixels that matters most.
    fn shrunk(&self, samples: [Option<Sample>; 2], walls: impl Fn(Sample) -> char) -> Ink {
        let [Some(upper), _] = samples else { return Ink::BARE };
        match (most_striking(samples), walls(upper)) {
            (Level::Waiting, _) => self.floor(Level::Waiting),
            (Level::Unreached, ' ') => {
                texture(self.look, upper.ground, Rgb::WHITE).unwrap_or(Ink::BARE)
            }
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
        let wall = self.colour(Sample { wall: 1.0, level: Level::Unreached, ..sample });
        // A line is thinner than a block, so it needs more contrast.
        let is_plain = sample.dimmed || self.scale == Scale::DOTS;
        Ink::on(glyph, wall.mix(floor.ink(), if is_plain { 0.1 } else { 0.35 }), floor)
    }

    #[inline(always)]
    fn colour(&self, Sample { side, wall, ground, level, dimmed }: Sample) -> Rgb {
        let floor = self.floors[side as usize][level as usize];
        let floor = if level == Level::Waiting { floor } else { tint(self.look, ground, floor) };
        // With knocking on, the search also stands in solid walls.
        let wall = match level {
            Level::Waiting => wall * WALL_UNDER_SEARCH,
            Level::Done if !self.tiling.is_thin() => wall * 0.75,
            Level::Done | Level::Unreached => wall,
        };
        let colour = if wall == 0.0 { floor } else { floor.mix(self.walls[side as usize], wall) };
        if dimmed && level != Level::Waiting {
            colour.mix(self.look.rgb(Role::Shade), DIMMING)
        } else {
            colour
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

    fn floor(&self, level: Level) -> Ink {
        let (glyph, style) = match level {
            Level::Unreached => return Ink::BARE,
            Level::Done => (DONE, self.look.text(Role::Good)),
            Level::Waiting => (WAITING, self.look.text(Role::Warning).bold()),
        };
        Ink { glyph, style }
    }
}

#[inline]
fn most_striking(samples: [Option<Sample>; 2]) -> Level {
    let level = |sample: Option<Sample>| sample.map_or(Level::Unreached, |it| it.level);
    level(samples[0]).max(level(samples[1]))
}
