//! How things look: the theme, and what the terminal can show of it.

mod downgrade;
mod rgb;
mod sixteen;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::style::Style;

pub(crate) use theme::{Role, Theme};

pub(crate) use crate::rgb::Rgb;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// None.
    Mono,
    /// Sixteen, which the terminal chooses.
    Basic,
    /// The usual 256.
    Indexed,
    /// Any red, green and blue.
    True,
}

/// Which characters the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    /// All that the screen uses.
    Unicode,
    /// Unicode without Braille, which the fonts of the Linux console lack.
    NoBraille,
    /// ASCII alone.
    Ascii,
}

/// What tells walls, floor and the search apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// Background colours.
    Colour,
    /// Glyphs on the terminal's own background.
    Glyph,
}

/// A theme on a particular terminal.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub(crate) theme: Theme,
    pub(crate) depth: Depth,
    pub(crate) charset: Charset,
}

impl Look {
    pub(crate) fn medium(&self) -> Medium {
        if self.shown_depth() > Depth::Mono && self.charset != Charset::Ascii {
            Medium::Colour
        } else {
            Medium::Glyph
        }
    }

    #[inline]
    pub(crate) fn rgb(&self, role: Role) -> Rgb {
        let flat = (self.depth == Depth::Basic).then(|| sixteen::on_paper(role));
        flat.flatten().unwrap_or(self.theme.rgb(role))
    }

    /// The colour of the state that is taken next: that of the other waiting states, but hotter.
    pub(crate) fn next_in_queue(&self) -> Rgb {
        match self.depth {
            Depth::Basic => sixteen::NEXT,
            _ => self.rgb(Role::Frontier).mix(self.rgb(Role::Knock), 0.38),
        }
    }

    /// One of two things, by whether the paper is drawn in colours or in glyphs.
    pub(crate) fn in_colour_or<T>(&self, in_colour: T, in_glyphs: T) -> T {
        if self.medium() == Medium::Colour { in_colour } else { in_glyphs }
    }

    /// How much of a colour to mix into another. Of sixteen, the nearest to a faint mix is the other.
    pub(crate) fn tint_share(&self, wanted: f32) -> f32 {
        if self.depth == Depth::Basic { 1.0 } else { wanted }
    }

    pub(crate) fn text(&self, role: Role) -> Style {
        Style::new().fg(self.rgb(role).into())
    }

    /// For where the general translation to ASCII would not read well.
    pub(crate) fn either<T>(&self, unicode: T, ascii: T) -> T {
        match self.charset {
            Charset::Unicode | Charset::NoBraille => unicode,
            Charset::Ascii => ascii,
        }
    }

    /// Panes draw in full colour and Unicode. This makes the frame fit for the terminal.
    pub(crate) fn finish(&self, buffer: &mut Buffer) {
        downgrade::downgrade(buffer, self.shown_depth(), self.charset);
    }

    fn shown_depth(&self) -> Depth {
        if self.theme.mono { Depth::Mono } else { self.depth }
    }
}
