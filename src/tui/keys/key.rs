//! A key with its modifiers, and its name.

use std::fmt;
use std::str::FromStr;

use terminput::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::look::Charset;

const NAMED: [(&str, KeyCode); 15] = [
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pgup", KeyCode::PageUp),
    ("pgdn", KeyCode::PageDown),
    ("tab", KeyCode::Tab),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("space", KeyCode::Char(' ')),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
];
const MODIFIERS: [(&str, KeyModifiers); 3] =
    [("ctrl-", KeyModifiers::CTRL), ("alt-", KeyModifiers::ALT), ("shift-", KeyModifiers::SHIFT)];

/// A key press, written like `x`, `X`, `space`, `f5` or `ctrl-s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    /// Quits from anywhere, whatever the config says.
    pub(crate) const INTERRUPT: Self =
        Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CTRL };

    /// Windows reports AltGr, which many layouts need for `[`, as Ctrl and Alt.
    fn without_alt_gr(self) -> Self {
        let alt_gr = KeyModifiers::CTRL | KeyModifiers::ALT;
        match self.code {
            KeyCode::Char(c) if self.modifiers == alt_gr && !c.is_ascii_alphanumeric() => {
                Self { modifiers: KeyModifiers::NONE, ..self }
            }
            _ => self,
        }
    }

    /// Terminals disagree on whether `+` comes with Shift, so a character never has it.
    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let unshifted = modifiers - KeyModifiers::SHIFT;
        match code {
            KeyCode::Char(c) if modifiers.contains(KeyModifiers::SHIFT) => {
                Self { code: KeyCode::Char(c.to_ascii_uppercase()), modifiers: unshifted }
            }
            _ => Self { code, modifiers },
        }
    }

    /// Whether a terminal has bytes for this key that mean no other: Ctrl-I is a Tab to it, and
    /// Alt-[ the start of an arrow. Windows reports the keys themselves.
    pub(crate) fn can_be_sent(self) -> bool {
        let has = |modifier| self.modifiers.contains(modifier);
        match self.code {
            _ if cfg!(windows) => true,
            KeyCode::Char(c) if has(KeyModifiers::CTRL) => {
                matches!(c, 'a'..='z' | '4'..='7' | ' ') && !matches!(c, 'i' | 'm')
            }
            KeyCode::Char('[' | 'O') => !has(KeyModifiers::ALT),
            KeyCode::Enter | KeyCode::Backspace => {
                !has(KeyModifiers::CTRL) && !has(KeyModifiers::SHIFT)
            }
            KeyCode::Tab => !has(KeyModifiers::CTRL),
            KeyCode::Esc => self.modifiers.is_empty(),
            _ => true,
        }
    }

    /// The key that some terminals mean by this one.
    pub(crate) fn alias(self) -> Option<Self> {
        (self == Self::new(KeyCode::Char('h'), KeyModifiers::CTRL))
            .then(|| Self::new(KeyCode::Backspace, KeyModifiers::NONE))
    }

    /// Whether a text field takes this key for itself.
    pub(crate) fn is_text(self) -> bool {
        matches!(self.code, KeyCode::Char(_)) && self.modifiers.is_empty()
    }

    pub(crate) fn digit(self) -> Option<char> {
        match self.code {
            KeyCode::Char(digit @ '0'..='9') if self.modifiers.is_empty() => Some(digit),
            _ => None,
        }
    }

    /// The name, with arrows drawn where the terminal can.
    pub(crate) fn label(self, charset: Charset) -> String {
        let name = self.to_string();
        let arrows = [("left", "←"), ("right", "→"), ("up", "↑"), ("down", "↓")];
        let arrow = arrows.into_iter().find(|&(word, _)| name.rsplit('-').next() == Some(word));
        match arrow {
            Some((word, arrow)) if charset != Charset::Ascii => name.replace(word, arrow),
            _ => name,
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let key = Self::new(event.code, event.modifiers);
        if cfg!(windows) { key.without_alt_gr() } else { key }
    }
}

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        Self::new(key.code).modifiers(key.modifiers)
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut name, mut modifiers) = (text, KeyModifiers::NONE);
        while let Some((prefix, modifier)) = MODIFIERS.into_iter().find(|(prefix, _)| {
            name.get(..prefix.len()).is_some_and(|head| head.eq_ignore_ascii_case(prefix))
        }) {
            (name, modifiers) = (&name[prefix.len()..], modifiers | modifier);
        }
        let character = name.parse::<char>().ok().map(|c| {
            let has_ctrl = modifiers.contains(KeyModifiers::CTRL);
            KeyCode::Char(if has_ctrl { c.to_ascii_lowercase() } else { c })
        });
        let named = NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let function = name.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok());
        let function = function.filter(|number| (1..=24).contains(number)).map(KeyCode::F);
        let code = character.or(named.map(|(_, code)| code)).or(function);
        code.map(|code| Self::new(code, modifiers)).ok_or_else(|| {
            format!("{text:?} is no key; write one like \"x\", \"space\", \"f5\" or \"ctrl-s\"")
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, _) in MODIFIERS.iter().filter(|(_, held)| self.modifiers.contains(*held)) {
            f.write_str(prefix)?;
        }
        match (NAMED.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::Char(c)) => write!(f, "{c}"),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, code) => f.write_str(&format!("{code:?}").to_lowercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        name.parse().unwrap()
    }

    #[test]
    fn ctrl_and_alt_are_alt_gr_only_on_windows_and_not_with_a_letter() {
        let pressed = |name| Key::from(KeyEvent::from(key(name)));
        assert_eq!(pressed("ctrl-alt-q"), key("ctrl-alt-q"));
        assert_eq!(pressed("ctrl-alt-[") == key("["), cfg!(windows));
        assert_eq!(key("ctrl-alt-shift-[").without_alt_gr(), key("["));
        assert_eq!(key("ctrl-alt-q").without_alt_gr(), key("ctrl-alt-q"));
    }
}
