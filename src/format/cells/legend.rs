//! What the characters stand for, in each format that draws one character a cell.

use crate::format::CharSet;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Wall,
    Floor,
    Start,
    End,
}

/// The meaning of a grid's characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    /// Completes "`x` has no place in …".
    pub(crate) name: &'static str,
    /// Completes "expected …".
    pub(crate) expected: &'static str,
    pub(crate) walls: CharSet,
    /// With `None`, every other character is floor, and letters count only in their own case.
    /// Otherwise they stand here in upper case, and are read in either.
    pub(crate) floors: Option<CharSet>,
    pub(crate) start: Option<char>,
    pub(crate) end: Option<char>,
    /// Whether there may be several ends, of which the nearest ends the route.
    pub(crate) several_ends: bool,
    /// Whether the wall is a guess, which needs a warning.
    pub(crate) is_assumed: bool,
}

impl Legend {
    pub(crate) const SHEET: Self = Self {
        name: "a sheet",
        expected: "`.`, `#`, `S` or `E`",
        walls: CharSet::ascii(b"#"),
        floors: Some(CharSet::ascii(b".")),
        start: Some('S'),
        end: Some('E'),
        several_ends: false,
        is_assumed: false,
    };
    /// A `+` marks an old solution.
    pub(crate) const GRID: Self =
        Self { name: "a maze", floors: Some(CharSet::ascii(b". +")), ..Self::SHEET };
    /// Ghosts (`G`, `1` to `4`) and capsules (`o`) are floor.
    pub(crate) const PACMAN: Self = Self {
        name: "a Pacman layout",
        expected: "`%`, `P`, `.`, `o`, `G` or a space",
        walls: CharSet::ascii(b"%"),
        floors: Some(CharSet::ascii(b" OG1234")),
        start: Some('P'),
        end: Some('.'),
        several_ends: true,
        is_assumed: false,
    };
    /// `G` is ground and `S` is swamp.
    pub(crate) const MOVING_AI: Self = Self {
        name: "a Moving AI map",
        expected: "`.`, `G`, `S`, `@`, `O`, `T` or `W`",
        walls: CharSet::ascii(b"@OTW"),
        floors: Some(CharSet::ascii(b".GS")),
        start: None,
        end: None,
        ..Self::SHEET
    };

    pub(crate) fn symbol(&self, c: char) -> Option<Symbol> {
        let c = if self.floors.is_some() { c.to_ascii_uppercase() } else { c };
        match Some(c) {
            mark if mark == self.start => Some(Symbol::Start),
            mark if mark == self.end => Some(Symbol::End),
            _ if self.walls.contains(c) => Some(Symbol::Wall),
            _ => self.floors.is_none_or(|floors| floors.contains(c)).then_some(Symbol::Floor),
        }
    }
}
