//! What the terminal can show, going by the environment.

use std::{env, io};

use termprofile::{DetectorSettings, TermProfile};

use crate::tui::look::{Charset, Depth};

/// The kind of terminal that `TERM` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Terminal {
    Emulator,
    LinuxConsole,
    /// A DEC terminal such as the VT100, or a serial line that poses as one.
    Dec,
}

impl Terminal {
    pub(super) fn detect() -> Option<Self> {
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

/// Whether the user wants no colours, or the terminal has none.
pub(super) fn forbids_colour() -> bool {
    let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_off = variable("CLICOLOR").is_some_and(|value| value == "0")
        || Terminal::detect() == Some(Terminal::Dec);
    variable("NO_COLOR").is_some() || (is_off && !is_forced)
}

pub(super) fn depth() -> Depth {
    if forbids_colour() {
        return Depth::Mono;
    }
    // termprofile doubts this variable inside tmux, but tmux converts colours by itself.
    if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit")) {
        return Depth::True;
    }
    match TermProfile::detect(&io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
        TermProfile::TrueColor => Depth::True,
        TermProfile::Ansi256 => Depth::Indexed,
        TermProfile::Ansi16 => Depth::Basic,
        TermProfile::NoColor | TermProfile::NoTty => Depth::Mono,
    }
}

pub(super) fn charset() -> Charset {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    charset_of(Terminal::detect(), &locale.unwrap_or_default())
}

/// A locale that names no character set, or none at all, counts as UTF-8.
fn charset_of(terminal: Option<Terminal>, locale: &str) -> Charset {
    let is_utf8 = match locale.split_once('.') {
        Some((_, codeset)) => codeset.to_lowercase().replace('-', "").starts_with("utf8"),
        None => !matches!(locale, "C" | "POSIX") && !locale.ends_with("@euro"),
    };
    match terminal {
        _ if !is_utf8 => Charset::Ascii,
        Some(Terminal::Dec) => Charset::Ascii,
        Some(Terminal::LinuxConsole) => Charset::NoBraille,
        Some(Terminal::Emulator) | None => Charset::Unicode,
    }
}

/// The value of an environment variable. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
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
            assert_eq!(charset_of(Some(Terminal::named(term)), locale), charset, "{term} {locale}");
        }
    }
}
