//! What one character of the paper shows.

use ratatui::buffer::Cell as Character;
use ratatui::style::{Color, Style};

use super::glyphs::{LOWER_HALF, UPPER_HALF};
use crate::tui::look::Rgb;

/// A glyph and its colours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    pub(super) glyph: char,
    pub(super) style: Style,
}

impl Ink {
    pub(super) const BARE: Self = Self { glyph: ' ', style: Style::new() };

    pub(super) fn on(glyph: char, fg: Rgb, bg: Rgb) -> Self {
        Self { glyph, style: Style::new().fg(fg.into()).bg(bg.into()) }
    }

    /// Every change of colour sends the terminal both colours, and its own is the shortest to name.
    pub(super) fn blank(colour: Rgb) -> Self {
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
        character.set_char(self.glyph);
        character.fg = self.style.fg.unwrap_or(Color::Reset);
        character.bg = self.style.bg.unwrap_or(Color::Reset);
        character.modifier = self.style.add_modifier;
    }
}
