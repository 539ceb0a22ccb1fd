//! Terrain: a tint and a wavy texture, which both grow heavier with the price.

use ratatui::style::Style;

use super::glyphs::GROUND;
use super::ink::Ink;
use crate::playback::Ground;
use crate::tui::look::{Depth, Look, Medium, Rgb, Role};

/// Of sixteen colours, only this grey lies between a white floor and the walls.
const BASIC_TINT: Rgb = Rgb::hex(0xdddddd);

/// The colour of `floor` where it is this ground.
#[inline]
pub(super) fn tint(look: &Look, ground: Ground, floor: Rgb) -> Rgb {
    match look.depth {
        Depth::Basic if floor == Rgb::WHITE && ground.grade().is_some() => BASIC_TINT,
        Depth::Basic => floor,
        _ => ground.tint(floor),
    }
}

/// The texture of this ground on paper of some colour. Plain floor has none.
#[inline]
pub(super) fn texture(look: &Look, ground: Ground, paper: Rgb) -> Option<Ink> {
    let glyph = GROUND[ground.grade()?];
    Some(match (look.medium(), look.depth) {
        (Medium::Glyph, _) => Ink { glyph, style: look.text(Role::Accent) },
        (Medium::Colour, Depth::Basic) => Ink::on(glyph, look.rgb(Role::BackWall), paper),
        (Medium::Colour, _) => Ink::on(glyph, paper.mix(Ground::INK, 0.55), paper),
    })
}

/// How the legend shows this ground.
pub(crate) fn ground_sample(look: &Look, ground: Ground) -> (char, Style) {
    let paper = tint(look, ground, look.rgb(Role::Front));
    let Ink { glyph, style } = texture(look, ground, paper).unwrap_or(Ink::BARE);
    (glyph, style)
}
