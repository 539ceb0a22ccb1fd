//! Cutting a terminal's bytes into sequences. `terminput` then says what each one means.
//!
//! Alt-[ sends the same two bytes that an arrow key starts with. So a sequence may never be
//! finished, and it must not swallow the keys that follow it.

use std::collections::VecDeque;
use std::time::Duration;

use terminput::{Event, KeyCode};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long to wait for the rest of what may have been a whole key, such as Alt-[.
const KEY_TIME: Duration = Duration::from_millis(100);
/// How long to wait for the rest of a sequence that only a slow line can have cut in two.
const LINE_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub(super) struct Decoder {
    /// The start of a sequence.
    pending: Vec<u8>,
    events: VecDeque<Event>,
}

impl Decoder {
    pub(super) fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if !can_follow(&self.pending, byte) {
                self.give_up();
            }
            self.pending.push(byte);
            if is_whole(&self.pending) {
                // A sequence that means nothing to `terminput` is dropped.
                self.events.extend(Event::parse_from(&self.pending).ok().flatten());
                self.pending.clear();
            }
        }
    }

    pub(super) fn take_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// How long to wait for more bytes before calling [`Self::give_up`]. With none, there is no limit.
    pub(super) fn patience(&self) -> Option<Duration> {
        match &self.pending[..] {
            [] => None,
            // If a paste were given up, the rest of its text would act as keys.
            paste if paste.starts_with(PASTE_START) => None,
            [ESC] => Some(Duration::ZERO),
            [ESC, start @ ..] if !has_number(start) => Some(KEY_TIME),
            _ => Some(LINE_TIME),
        }
    }

    /// Drops the unfinished sequence. An escape alone is the Esc key.
    pub(super) fn give_up(&mut self) {
        if self.pending == [ESC] {
            self.events.push_back(Event::Key(KeyCode::Esc.into()));
        }
        self.pending.clear();
    }
}

/// Whether `byte` can belong to the sequence that begins with `start`.
fn can_follow(start: &[u8], byte: u8) -> bool {
    match start {
        [] => true,
        [ESC] => byte != ESC,
        _ if start.starts_with(PASTE_START) => byte != CTRL_C,
        [ESC, b'[', b'M', ..] => byte >= b' ',
        // No terminal sends these letters with no number before them, so the user has typed them.
        [ESC, b'[', rest @ ..] if matches!(byte, b'e'..=b'z') => has_number(rest),
        [ESC, b'[' | b'O', ..] => matches!(byte, b' '..=b'~'),
        // What is left is a character of several bytes in UTF-8.
        _ => matches!(byte, 0x80..=0xbf),
    }
}

fn is_whole(sequence: &[u8]) -> bool {
    match sequence {
        // The Linux console begins its function keys with the last of these.
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        _ if sequence.starts_with(PASTE_START) => sequence.ends_with(PASTE_END),
        // The oldest kind of mouse report has a byte each for the button, the column and the row.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // The standard's final bytes, and the one that rxvt adds.
        [ESC, b'[' | b'O', .., last] => matches!(last, b'@'..=b'~' | b'$'),
        _ => !matches!(Event::parse_from(sequence), Ok(None)),
    }
}

fn has_number(bytes: &[u8]) -> bool {
    bytes.iter().any(u8::is_ascii_digit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::keys::Key;

    /// The events in some bytes, with keys named as in the config. `|` is a long pause.
    fn decode(bytes: &[u8]) -> String {
        let mut decoder = Decoder::default();
        for burst in bytes.split(|&byte| byte == b'|') {
            decoder.push(burst);
            if decoder.patience().is_some() {
                decoder.give_up();
            }
        }
        let names = decoder.events.into_iter().map(|event| match event {
            Event::Key(key) => Key::from(key).to_string(),
            Event::Mouse(mouse) => format!("mouse({},{})", mouse.column, mouse.row),
            other => format!("{other:?}"),
        });
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keys_and_the_mouse_are_told_apart_in_one_burst() {
        assert_eq!(decode(b"a\x1b[A\x1bOB\x1b[1;2C\x1b[6~"), "a up down shift-right pgdn");
        assert_eq!(decode(b"\x1b[[A\x1b[Z\x1bx\x13\r"), "f1 shift-tab alt-x ctrl-s enter");
        assert_eq!(
            decode(b"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M q!q"),
            "mouse(9,4) mouse(9,4) mouse(80,0) q"
        );
        assert_eq!(decode("é迷\x1bé".as_bytes()), "é 迷 alt-é");
        assert_eq!(decode(b"\x1b\x1b\x1b[D\x1b|q"), "esc esc left esc q");
    }

    #[test]
    fn an_unknown_or_unfinished_sequence_swallows_no_key() {
        let unknown: [&[u8]; 9] = [
            b"\x1b[E",
            b"\x1bOu",
            b"\x1b[",
            b"\x1b[?",
            b"\x1b[<",
            b"\x1b[?62;4c",
            b"\x1b[3$",
            b"\xe8",
            b"\xff",
        ];
        for start in unknown {
            for (bytes, name) in
                [(&b"q"[..], "q"), (b"\x03", "ctrl-c"), (b"\x1b[A", "up"), (b"|3", "3")]
            {
                assert_eq!(decode(&[start, bytes].concat()), name, "{}", start.escape_ascii());
            }
        }
        assert_eq!(decode(b"\x1b[|?"), "?");
        assert_eq!(decode(b"\x1b[1;|q"), "q");
    }

    #[test]
    fn a_paste_is_no_keys_however_slowly_it_comes() {
        assert_eq!(decode(b"\x1b[200~q|d\x1b[20|1~x"), "Paste(\"qd\") x");
        assert_eq!(decode(b"\x1b[200~never ends|\x03"), "ctrl-c");
    }
}
