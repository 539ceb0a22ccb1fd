//! How things look: the theme, and what the terminal can show of it.

mod downgrade;
mod rgb;
mod sixteen;
mod theme;

use std::{env, io};

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use termprofile::{DetectorSettings, TermProfile};

pub(crate) use theme::{Role, Theme};

pub(crate) use crate::rgb::Rgb;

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

/// The kind of terminal that `TERM` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terminal {
    Emulator,
    LinuxConsole,
    /// A DEC terminal such as the VT100, or a serial line that poses as one.
    Dec,
}

impl Terminal {
    pub(crate) fn detect() -> Option<Self> {
        env::var("TERM").ok().as_deref().map(Self::named)
    }

    fn named(term: &str) -> Self {
        match term.as_bytes() {
            [b'v', b't', b'0'..=b'9', ..] => Self::Dec,
            _ if term.starts_with("linux") => Self::LinuxConsole,
            _ => Self::Emulator,
        }
    }
}

/// Which characters the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    /// Unicode without Braille, which the fonts of the Linux console lack.
    NoBraille,
    Ascii,
}

impl Charset {
    pub(crate) fn detect() -> Self {
        let variables = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
        let locale = variables.flat_map(env::var).find(|locale| !locale.is_empty());
        Self::of(Terminal::detect(), &locale.unwrap_or_default())
    }

    /// A locale that names no character set, or none at all, counts as UTF-8.
    fn of(terminal: Option<Terminal>, locale: &str) -> Self {
        let is_utf8 = match locale.split_once('.') {
            Some((_, codeset)) => codeset.to_lowercase().replace('-', "").starts_with("utf8"),
            None => !matches!(locale, "C" | "POSIX") && !locale.ends_with("@euro"),
        };
        match terminal {
            _ if !is_utf8 => Self::Ascii,
            Some(Terminal::Dec) => Self::Ascii,
            Some(Terminal::LinuxConsole) => Self::NoBraille,
            Some(Terminal::Emulator) | None => Self::Unicode,
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_and_the_terminal_choose_the_charset() {
        for (term, locale, charset) in [
            ("xterm", "", Charset::Unicode),
            ("xterm", "C.utf8", Charset::Unicode),
            ("xterm", "UTF-8", Charset::Unicode),
            ("vte-256color", "sr_RS.UTF-8@latin", Charset::Unicode),
            ("xterm", "de_DE.ISO-8859-1", Charset::Ascii),
            ("xterm", "de_DE@euro", Charset::Ascii),
            ("xterm", "C", Charset::Ascii),
            ("vt100", "en_US.UTF-8", Charset::Ascii),
            ("linux", "en_US.UTF-8", Charset::NoBraille),
            ("linux", "ru_RU.KOI8-R", Charset::Ascii),
        ] {
            assert_eq!(
                Charset::of(Some(Terminal::named(term)), locale),
                charset,
                "{term} {locale}"
            );
        }
    }
}
