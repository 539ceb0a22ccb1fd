//! What a caller may say about a file, in place of what the file says or a reader would assume.

use super::text::typography::plain_char;
use super::{ReadError, Remedy};
use crate::maze::Pos;

/// The settings for reading one maze. By default, everything comes from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    /// The start, a cell of the front.
    pub(crate) from: Option<Pos>,
    /// The end, a cell of the front.
    pub(crate) to: Option<Pos>,
    /// The characters that are walls. With any of the three, all other characters are floor.
    pub(crate) wall_chars: CharSet,
    pub(crate) start_char: Option<char>,
    pub(crate) end_char: Option<char>,
    /// The only format to try.
    pub(crate) format: Option<Format>,
}

impl ReadOptions {
    /// Whether the meaning of some character is given.
    pub(super) fn has_legend(&self) -> bool {
        !self.wall_chars.is_empty() || self.start_char.is_some() || self.end_char.is_some()
    }

    /// The options with their characters changed as those of the text are by decoding.
    pub(super) fn with_plain_chars(self) -> Self {
        let plain = |c| plain_char(c).unwrap_or(c);
        Self {
            wall_chars: self.wall_chars.iter().filter_map(plain_char).collect(),
            start_char: self.start_char.map(plain),
            end_char: self.end_char.map(plain),
            ..self
        }
    }

    /// Refuses a character that has been given two meanings.
    pub(super) fn check(&self) -> Result<(), ReadError> {
        let is_taken = |c| self.wall_chars.contains(c);
        let (setting, c) = match (self.start_char, self.end_char) {
            (Some(c), _) if is_taken(c) => (Setting::StartChar, c),
            (start, Some(c)) if is_taken(c) || start == Some(c) => (Setting::EndChar, c),
            _ => return Ok(()),
        };
        Err(ReadError::new(format!("`{c}` already has another meaning"))
            .with_remedy(Remedy::Correct(setting)))
    }

    /// The settings for the ends that are not given.
    pub(super) fn missing_ends(&self) -> &'static [Setting] {
        match (self.from, self.to) {
            (None, None) => &[Setting::From, Setting::To],
            (None, Some(_)) => &[Setting::From],
            (Some(_), None) => &[Setting::To],
            (Some(_), Some(_)) => &[],
        }
    }
}

/// A field of [`ReadOptions`]. Errors and warnings refer to it, and the caller gives it its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    From,
    To,
    WallChars,
    StartChar,
    EndChar,
    Format,
}

impl Setting {
    pub(crate) const LEGEND: &[Self] = &[Self::WallChars, Self::StartChar, Self::EndChar];
}

/// A way to write a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Sheet,
    Grid,
    WallList,
    Drawing,
    Hex,
    Pacman,
    MovingAi,
    Png,
}

impl Format {
    pub(crate) const ALL: [Self; 8] = [
        Self::Sheet,
        Self::Grid,
        Self::WallList,
        Self::Drawing,
        Self::Hex,
        Self::Pacman,
        Self::MovingAi,
        Self::Png,
    ];

    /// The word that chooses it, and what people call it.
    pub(crate) const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Sheet => ("sheet", "folding sheet"),
            Self::Grid => ("grid", "grid"),
            Self::WallList => ("walls", "wall list"),
            Self::Drawing => ("drawing", "line drawing"),
            Self::Hex => ("hex", "maze of hex digits"),
            Self::Pacman => ("pacman", "Pacman layout"),
            Self::MovingAi => ("moving-ai", "Moving AI map"),
            Self::Png => ("png", "PNG image"),
        }
    }
}

/// A few characters, held inline so that the options are `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CharSet {
    chars: [char; Self::CAPACITY],
    len: u8,
}

impl CharSet {
    pub(crate) const CAPACITY: usize = 8;

    pub(super) const fn ascii(bytes: &[u8]) -> Self {
        let mut set = Self { chars: ['\0'; Self::CAPACITY], len: 0 };
        while (set.len as usize) < bytes.len() {
            set.chars[set.len as usize] = bytes[set.len as usize] as char;
            set.len += 1;
        }
        set
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = char> + use<> {
        self.chars.into_iter().take(self.len.into())
    }

    pub(crate) fn contains(&self, c: char) -> bool {
        self.chars[..self.len.into()].contains(&c)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// Keeps the first [`CharSet::CAPACITY`] different characters.
impl FromIterator<char> for CharSet {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        let mut set = Self::default();
        for c in chars {
            if !set.contains(c) && usize::from(set.len) < Self::CAPACITY {
                set.chars[usize::from(set.len)] = c;
                set.len += 1;
            }
        }
        set
    }
}
