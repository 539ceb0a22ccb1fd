//! What the characters stand for, in each format that draws one character a cell.

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Wall,
    Floor,
    Start,
    End,
}

/// How many ends a format allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndCount {
    One,
    /// The nearest one ends the route.
    Several,
}

/// The characters that mark the start and the end, in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct EndChars {
    pub(super) start: char,
    pub(super) end: char,
    pub(super) ends: EndCount,
}

/// The alphabet of a format. Letters stand in upper case, and are read in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Legend {
    /// Completes "`x` has no place in …".
    pub(super) name: &'static str,
    /// Completes "expected …".
    pub(super) expected: &'static str,
    walls: &'static [u8],
    floors: &'static [u8],
    pub(super) marks: Option<EndChars>,
}

impl Legend {
    pub(super) const SHEET: Self = Self {
        name: "a sheet",
        expected: "`.`, `#`, `S` or `E`",
        walls: b"#",
        floors: b".",
        marks: Some(EndChars { start: 'S', end: 'E', ends: EndCount::One }),
    };
    pub(super) const GRID: Self = Self { name: "a maze", floors: b". +", ..Self::SHEET };
    pub(super) const GRID_TO_GOAL: Self = Self {
        expected: "`.`, `#`, `S` or `G`",
        marks: Some(EndChars { start: 'S', end: 'G', ends: EndCount::One }),
        ..Self::GRID
    };
    pub(super) const GRID_A_TO_B: Self = Self {
        expected: "`.`, `#`, `A` or `B`",
        marks: Some(EndChars { start: 'A', end: 'B', ends: EndCount::One }),
        ..Self::GRID
    };
    /// Ghosts (`G`, `1` to `4`) and capsules (`o`) are floor.
    pub(super) const PACMAN: Self = Self {
        name: "a Pacman layout",
        expected: "`%`, `P`, `.`, `o`, `G` or a space",
        walls: b"%",
        floors: b" OG1234",
        marks: Some(EndChars { start: 'P', end: '.', ends: EndCount::Several }),
    };
    /// `G` is ground and `S` is swamp.
    pub(super) const MOVING_AI: Self = Self {
        name: "a Moving AI map",
        expected: "`.`, `G`, `S`, `@`, `O`, `T` or `W`",
        walls: b"@OTW",
        floors: b".GS",
        marks: None,
    };

    /// The legend of a grid that holds these characters.
    pub(super) fn of_grid(counts: &CharCounts) -> Self {
        let has = |byte| counts.count(byte) > 0;
        let walled_with_percent = counts.count(b'%') > counts.count(b'#');
        if !has(b'S') && walled_with_percent
            || has(b'P') && (walled_with_percent || !has(b'#') && !has(b'S'))
        {
            Self::PACMAN
        } else if !has(b'S') && !has(b'E') && (has(b'A') || has(b'B')) {
            Self::GRID_A_TO_B
        } else if has(b'G') && !has(b'E') {
            Self::GRID_TO_GOAL
        } else {
            Self::GRID
        }
    }

    /// The meaning of every byte.
    pub(super) fn table(&self) -> [Option<Symbol>; 256] {
        std::array::from_fn(|byte| {
            let byte = (byte as u8).to_ascii_uppercase();
            match self.marks {
                Some(marks) if char::from(byte) == marks.start => Some(Symbol::Start),
                Some(marks) if char::from(byte) == marks.end => Some(Symbol::End),
                _ if self.walls.contains(&byte) => Some(Symbol::Wall),
                _ => self.floors.contains(&byte).then_some(Symbol::Floor),
            }
        })
    }
}

/// How often each byte occurs in the rows of a maze.
#[derive(Clone, Debug)]
pub(super) struct CharCounts([usize; 256]);

impl CharCounts {
    pub(super) fn new() -> Self {
        Self([0; 256])
    }

    pub(super) fn add(&mut self, row: &str) {
        row.bytes().for_each(|byte| self.0[usize::from(byte)] += 1);
    }

    /// Counts a letter in both cases.
    pub(super) fn count(&self, byte: u8) -> usize {
        let lower = byte.to_ascii_lowercase();
        self.0[usize::from(byte)] + if lower == byte { 0 } else { self.0[usize::from(lower)] }
    }

    /// Whether every byte that occurs passes `test`.
    pub(super) fn all(&self, test: impl Fn(u8) -> bool) -> bool {
        (0..=u8::MAX).all(|byte| self.0[usize::from(byte)] == 0 || test(byte))
    }
}
