//! Asking the terminal for its background colour, without waiting for the answer.
//!
//! The answer comes in among the keys, whenever the terminal likes. A blocking query would either
//! hold the first frame up or, on a slow link, let a late answer through as key presses.

use std::io::{self, Write};

use crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::tui::look::Rgb;

const ANSWER: &str = "11;rgb:ffff/ffff/ffff";

pub(super) fn ask() -> io::Result<()> {
    // The Linux console and Windows would show the question or its answer as text.
    if cfg!(unix) && std::env::var("TERM").is_ok_and(|term| !term.starts_with("linux")) {
        io::stdout().write_all(b"\x1b]11;?\x1b\\")?;
    }
    io::stdout().flush()
}

/// What an event turns out to be.
#[derive(Debug, PartialEq)]
pub(super) enum Sorted {
    Input(Event),
    Background(Rgb),
    /// A part of the answer.
    Nothing,
}

/// Picks the answer out of the events, where it looks like Alt-], some letters, and Alt-\ or Ctrl-G.
#[derive(Debug, Default)]
pub(super) struct Sieve {
    answer: Option<String>,
}

impl Sieve {
    pub(super) fn sort(&mut self, event: Event) -> Sorted {
        let Some(key) = event.as_key_event() else { return Sorted::Input(event) };
        let is_ending = |c, held| key.code == KeyCode::Char(c) && key.modifiers == held;
        match (self.answer.take(), key.code) {
            (None, KeyCode::Char(']')) if key.modifiers == KeyModifiers::ALT => {
                self.answer = Some(String::new())
            }
            (Some(answer), _)
                if is_ending('\\', KeyModifiers::ALT) || is_ending('g', KeyModifiers::CONTROL) =>
            {
                return parse(&answer).map_or(Sorted::Nothing, Sorted::Background);
            }
            (Some(mut answer), KeyCode::Char(c))
                if (c.is_ascii_hexdigit() || ANSWER.contains(c))
                    && answer.len() < 2 * ANSWER.len() =>
            {
                answer.push(c);
                self.answer = Some(answer);
            }
            _ => return Sorted::Input(event),
        }
        Sorted::Nothing
    }
}

fn parse(answer: &str) -> Option<Rgb> {
    let mut channels = answer.strip_prefix("11;")?.split_once(':')?.1.split('/');
    let mut next = || u8::from_str_radix(channels.next()?.repeat(2).get(..2)?, 16).ok();
    Some(Rgb([next()?, next()?, next()?]))
}
