//! Asking the terminal for its background colour, without waiting for the answer.
//!
//! The answer comes in among the keys, whenever the terminal likes. A blocking query would either
//! hold the first frame up or, on a slow link, let a late answer through as key presses.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use terminput::{Event as Input, KeyCode, KeyModifiers};

use super::detect::Terminal;
use super::wake::Wake;
use crate::tui::look::Rgb;

/// How the answer starts. A colour such as `rgb:ffff/ffff/ffff` follows.
const PREFIX: &str = "\x1b]11;";
const TERMINATORS: [&str; 2] = ["\x1b\\", "\x07"];
const LONGEST_ANSWER: usize = 48;
/// How long an answer, or the rest of one, is waited for.
const ANSWER_TIME: Duration = Duration::from_secs(1);
/// How long an Esc is held back in case it starts the answer.
const ESCAPE_TIME: Duration = Duration::from_millis(50);

/// A question that the terminal has been asked. Clones share their state.
#[derive(Clone, Debug)]
pub(super) struct Query {
    asked: Instant,
    is_answered: Arc<(Mutex<bool>, Condvar)>,
}

impl Query {
    /// Asks, unless the terminal would show the question or its answer as text.
    pub(super) fn send(terminal: &mut impl Write) -> io::Result<Option<Self>> {
        if cfg!(windows) || Terminal::detect() != Some(Terminal::Emulator) {
            return Ok(None);
        }
        terminal.write_all(b"\x1b]11;?\x1b\\")?;
        terminal.flush()?;
        Ok(Some(Self { asked: Instant::now(), is_answered: Arc::default() }))
    }

    /// Returns at once if the question is answered, or so old that no answer will come.
    pub(super) fn wait_for_answer(&self) {
        let (is_answered, changed) = &*self.is_answered;
        let timeout = ANSWER_TIME.saturating_sub(self.asked.elapsed());
        if let Ok(guard) = is_answered.lock() {
            drop(changed.wait_timeout_while(guard, timeout, |is_answered| !*is_answered));
        }
    }

    pub(super) fn mark_answered(&self) {
        let (is_answered, changed) = &*self.is_answered;
        if let Ok(mut is_answered) = is_answered.lock() {
            *is_answered = true;
        }
        changed.notify_all();
    }
}

/// Takes the answer out of the input, where its characters have become keys.
#[derive(Debug, Default)]
pub(super) struct AnswerFilter {
    /// The part of the answer that has come so far.
    text: String,
    /// Keys that are either the start of the answer or the user's own.
    held: Vec<Input>,
    is_done: bool,
}

impl AnswerFilter {
    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }

    /// How long to wait for more input before calling [`Self::release`], if any keys are held.
    pub(super) fn timeout(&self) -> Option<Duration> {
        let starts_with_alt =
            self.held.first().map(text_of)?.is_some_and(|text| text == PREFIX[..2]);
        Some(if starts_with_alt { ANSWER_TIME } else { ESCAPE_TIME })
    }

    /// Takes the held keys for the user's. The rest of the answer is still recognised if it comes.
    pub(super) fn release(&mut self) -> Vec<Wake> {
        self.held.drain(..).map(Wake::Input).collect()
    }

    /// Takes one input, and gives the events that are now certain.
    pub(super) fn push(&mut self, input: Input) -> Vec<Wake> {
        let Some(text) = text_of(&input) else { return self.pass(input) };
        self.text.push_str(&text);
        match self.text.strip_prefix(PREFIX) {
            Some(rest) => {
                self.held.clear();
                if let Some(colour) = TERMINATORS.iter().find_map(|end| rest.strip_suffix(end)) {
                    self.is_done = true;
                    return parse(colour).map(Wake::Background).into_iter().collect();
                }
                let mut colour = rest.strip_suffix('\x1b').unwrap_or(rest).chars();
                if self.text.len() < LONGEST_ANSWER
                    && colour.all(|c| c.is_ascii_hexdigit() || "rg:/#".contains(c))
                {
                    return Vec::new();
                }
            }
            None if PREFIX.starts_with(&self.text) => {
                self.held.push(input);
                return Vec::new();
            }
            None => {}
        }
        // What came before was no answer, but this key may start one.
        if std::mem::take(&mut self.text) == text {
            return self.pass(input);
        }
        let mut events = self.release();
        events.extend(self.push(input));
        events
    }

    fn pass(&mut self, input: Input) -> Vec<Wake> {
        self.held.push(input);
        self.release()
    }
}

/// The characters that this key was made from, if the answer could hold them.
fn text_of(input: &Input) -> Option<String> {
    let key = input.as_key()?;
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Esc, _) => Some("\x1b".to_owned()),
        (KeyCode::Char('g'), KeyModifiers::CTRL) => Some("\x07".to_owned()),
        (KeyCode::Char(c), KeyModifiers::ALT) => Some(format!("\x1b{c}")),
        (KeyCode::Char(c), KeyModifiers::NONE) => Some(c.to_string()),
        _ => None,
    }
}

fn parse(colour: &str) -> Option<Rgb> {
    let mut channels = colour.split_once(':')?.1.split('/');
    let mut next = || u8::from_str_radix(channels.next()?.repeat(2).get(..2)?, 16).ok();
    Some(Rgb([next()?, next()?, next()?]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::keys::Key;

    /// Runs keys, named as in the config, through a filter. `…` is a pause.
    fn filter(keys: &str) -> String {
        let mut filter = AnswerFilter::default();
        let events = keys.split(' ').flat_map(|name| match name {
            "…" => filter.release(),
            _ => filter.push(Input::Key(name.parse::<Key>().unwrap().into())),
        });
        let names = events.map(|event| match event {
            Wake::Input(Input::Key(key)) => Key::from(key).to_string(),
            Wake::Background(Rgb(colour)) => format!("{colour:?}"),
            other => panic!("{other:?}"),
        });
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_answer_is_no_keys_wherever_it_is_split() {
        for (start, keys) in
            [("alt-]", ""), ("esc ]", ""), ("esc esc ]", "esc "), ("esc … ]", "esc ")]
        {
            for end in ["alt-\\", "esc \\", "esc … \\", "ctrl-g"] {
                let answer = format!("{start} 1 1 ; r g … b : F F / 0 / 1 0 0 0 {end}");
                assert_eq!(filter(&answer), format!("{keys}[255, 0, 16]"));
            }
        }
    }

    #[test]
    fn keys_that_only_start_like_the_answer_come_through_in_order() {
        for keys in ["esc q", "esc ] 1 1 left", "alt-] 2", "] 1 1 ;", "esc esc 1"] {
            assert_eq!(filter(keys), keys);
        }
        assert_eq!(filter("esc … ] … 1 …"), "esc ] 1");
        assert_eq!(filter("alt-] 1 1 ; r q"), "q");
    }
}
