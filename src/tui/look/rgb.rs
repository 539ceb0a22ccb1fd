//! Colours as the terminal library and the theme files spell them.

use ratatui::style::Color;
use serde::{Deserialize, Deserializer, de};

use crate::rgb::Rgb;

impl Rgb {
    /// The terminal's own colours have no known value.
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

impl<'de> Deserialize<'de> for Rgb {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().ok().and_then(Self::of).ok_or_else(|| {
            de::Error::custom(format!("{text:?} is no colour; write one like \"#ffcc00\""))
        })
    }
}
