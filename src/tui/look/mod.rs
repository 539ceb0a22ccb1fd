//! How things look: the theme, and what the terminal can show of it.

mod downgrade;
mod rgb;
mod theme;

use std::{env, io};

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use termprofile::{DetectorSettings, TermProfile};

pub(crate) use rgb::Rgb;
pub(crate) use theme::{Role, Theme};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Mono,
    Basic,
    Indexed,
    True,
}

impl Depth {
    pub(crate) fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Self::Mono;
        }
        // termprofile doubts this variable inside tmux, but tmux converts colours by itself.
        if env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") {
            return Self::True;
        }
        match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
            TermProfile::TrueColor => Self::True,
            TermProfile::Ansi256 => Self::Indexed,
            TermProfile::Ansi16 => Self::Basic,
            TermProfile::NoColor | TermProfile::NoTty => Self::Mono,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    Ascii,
}

/// What tells walls, floor and frontier apart.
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
        if self.shown_depth() >= Depth::Indexed && self.charset == Charset::Unicode {
            Medium::Colour
        } else {
            Medium::Glyph
        }
    }

    pub(crate) fn rgb(&self, role: Role) -> Rgb {
        self.theme.rgb(role)
    }

    pub(crate) fn text(&self, role: Role) -> Style {
        Style::new().fg(self.rgb(role).into())
    }

    /// For where the general translation to ASCII would not read well.
    pub(crate) fn either<T>(&self, unicode: T, ascii: T) -> T {
        match self.charset {
            Charset::Unicode => unicode,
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
