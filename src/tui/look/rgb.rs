//! Colours, and mixing them.

use ratatui::style::Color;
use serde::Deserialize;

/// A colour, written `#rrggbb` in a theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl Rgb {
    pub(crate) const BLACK: Self = Self([0; 3]);
    pub(crate) const WHITE: Self = Self([255; 3]);

    /// This colour with a `share` of `other` in it, from 0 to 1.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let share = (share * 256.0) as i32;
        Self(std::array::from_fn(|channel| {
            let (from, to) = (i32::from(self.0[channel]), i32::from(other.0[channel]));
            (from + (to - from) * share / 256) as u8
        }))
    }

    pub(crate) fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue > 140_000
    }

    /// Black or white, whichever can be read on this colour.
    pub(crate) fn ink(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }

    pub(crate) fn of(colour: Color) -> Option<Self> {
        match colour {
            Color::Rgb(red, green, blue) => Some(Self([red, green, blue])),
            _ => None,
        }
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let colour = text.parse().ok().and_then(Self::of);
        colour.ok_or_else(|| format!("{text:?} is no colour; write one like \"#ffcc00\""))
    }
}
