//! What a caller may say about a file, in place of what the file says or leaves open.

use std::fmt::{self, Display};

use super::prices::Prices;
use super::text::typography::plain_char;
use crate::maze::{Pos, Size};

/// The options for reading a maze. By default, everything comes from the file.
///
/// Each is the command-line option of the same name, and they display as those.
///
/// ```
/// use mazetui::ReadOptions;
///
/// let options = ReadOptions::default().wall_chars("1").corners();
/// assert_eq!(options.read(b"010\n000")?.maze().to_text()?, "S#.\n..E\n");
/// assert_eq!(options.to_string(), "--wall-char 1 --corners");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ReadOptions {
    pub(crate) from: Option<Pos>,
    pub(crate) to: Option<Pos>,
    pub(crate) corners: bool,
    pub(crate) wall_chars: CharSet,
    pub(crate) terrain: Prices,
    pub(crate) start_char: Option<char>,
    pub(crate) end_char: Option<char>,
    pub(crate) format: Option<Format>,
    pub(crate) nth: Option<usize>,
    pub(crate) cell_width: Option<usize>,
    pub(crate) blanks: Option<Blanks>,
}

impl ReadOptions {
    /// Starts at this cell of the front.
    pub fn from(self, start: Pos) -> Self {
        Self { from: Some(start), ..self }
    }

    /// Ends at this cell of the front.
    pub fn to(self, end: Pos) -> Self {
        Self { to: Some(end), ..self }
    }

    /// Runs from the top left cell to the bottom right one, where no other end is given.
    pub fn corners(self) -> Self {
        Self { corners: true, ..self }
    }

    /// Takes up to 8 characters, or one number such as `255`, as the walls of a grid. All else but
    /// the marks is floor.
    pub fn wall_chars(self, walls: &str) -> Self {
        Self { wall_chars: walls.chars().collect(), ..self }
    }

    /// Takes this character as terrain with a cost from 1 to 9,999. Up to 16 can be priced.
    ///
    /// ```
    /// let options = mazetui::ReadOptions::default().terrain_char('F', 5).terrain_char('~', 9);
    /// assert_eq!(options.read(b"SF~\n.#E")?.maze().to_text()?, "S59\n.#E\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn terrain_char(self, c: char, cost: u16) -> Self {
        Self { terrain: self.terrain.with(c, cost), ..self }
    }

    /// Takes each digit, or each number of a table or a list, as the cost of its cell.
    pub fn terrain_numbers(mut self) -> Self {
        self.terrain.takes_numbers = true;
        self
    }

    /// Takes this character as the mark of the start.
    pub fn start_char(self, mark: char) -> Self {
        Self { start_char: Some(mark), ..self }
    }

    /// Takes this character as the mark of the end.
    pub fn end_char(self, mark: char) -> Self {
        Self { end_char: Some(mark), ..self }
    }

    /// Reads the file in this format, whatever it looks like.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Reads this one of a file's mazes, counted from 1.
    pub fn nth(self, number: usize) -> Self {
        Self { nth: Some(number), ..self }
    }

    /// Takes a cell to be this many characters wide, or pixels in an image.
    pub fn cell_width(self, width: usize) -> Self {
        Self { cell_width: Some(width), ..self }
    }

    /// Says what the blank rows and columns of a grid are.
    pub fn blanks(self, blanks: Blanks) -> Self {
        Self { blanks: Some(blanks), ..self }
    }

    /// The start and the end that are given for a maze of this size.
    pub(super) fn given_ends(&self, size: Size) -> [Option<Pos>; 2] {
        let corner = |pos| self.corners.then_some(pos);
        [self.from.or(corner(Pos::default())), self.to.or(corner(size.last()))]
    }

    /// Whether the meaning of some character is given.
    pub(super) fn has_legend(&self) -> bool {
        !self.wall_chars.is_empty()
            || self.has_terrain()
            || self.start_char.is_some()
            || self.end_char.is_some()
    }

    pub(super) fn has_terrain(&self) -> bool {
        !self.terrain.is_empty()
    }

    pub(super) fn names_char(&self, c: char) -> bool {
        self.wall_chars.contains(c)
            || self.terrain.of(c).is_some()
            || [self.start_char, self.end_char].contains(&Some(c))
    }

    /// The options with their characters changed as those of the text are.
    pub(super) fn with_plain_chars(mut self) -> Self {
        let plain = |c| plain_char(c).unwrap_or(c);
        if !self.wall_chars.is_overfull {
            self.wall_chars = self.wall_chars.iter().filter_map(plain_char).collect();
        }
        self.terrain = self.terrain.map_chars(plain);
        Self { start_char: self.start_char.map(plain), end_char: self.end_char.map(plain), ..self }
    }

    /// Refuses options that could fit no maze.
    pub(super) fn check(&self) -> Result<(), String> {
        let is_wall = |c| self.wall_chars.contains(c);
        self.terrain.check()?;
        let is_mark = |c| [self.start_char, self.end_char].contains(&Some(c));
        if let Some((c, _)) = self.terrain.iter().find(|&(c, _)| is_wall(c) || is_mark(c)) {
            return Err(format!("--terrain prices `{c}`, which already has another meaning"));
        }
        if let Some(format) = self.format.filter(|it| self.has_terrain() && it.has_thin_walls()) {
            return Err(format!("--terrain is for a grid or a sheet, not a {}", format.names().1));
        }
        match (self.start_char, self.end_char) {
            _ if self.wall_chars.is_overfull => {
                Err(format!("--wall-char takes at most {} characters", CharSet::CAPACITY))
            }
            _ if self.nth == Some(0) => Err("--nth counts from 1".to_owned()),
            _ if self.cell_width == Some(0) => Err("--cell-width is at least 1".to_owned()),
            (Some(c), _) if is_wall(c) => {
                Err(format!("--start-char `{c}` already has another meaning"))
            }
            (start, Some(c)) if is_wall(c) || start == Some(c) => {
                Err(format!("--end-char `{c}` already has another meaning"))
            }
            _ => Ok(()),
        }
    }

    /// Each option with its value, as it would be typed in a shell.
    fn arguments(&self) -> Vec<String> {
        let place = |pos: Pos| format!("{},{}", pos.row, pos.col);
        let walls = Some(self.wall_chars).filter(|walls| !walls.is_empty());
        let values = [
            ("--format", self.format.map(|format| format.names().0.to_owned())),
            ("--nth", self.nth.map(|number| number.to_string())),
            ("--cell-width", self.cell_width.map(|width| width.to_string())),
            ("--blanks", self.blanks.map(|blanks| blanks.name().to_owned())),
            ("--terrain", self.has_terrain().then(|| self.terrain.to_string())),
            ("--wall-char", walls.map(|walls| walls.iter().collect())),
            ("--start-char", self.start_char.map(String::from)),
            ("--end-char", self.end_char.map(String::from)),
            ("--from", self.from.map(place)),
            ("--to", self.to.map(place)),
        ];
        let mut arguments = Vec::new();
        for (flag, value) in values {
            arguments.extend(value.map(|value| format!("{flag} {}", shell_word(&value))));
        }
        arguments.extend(self.corners.then(|| "--corners".to_owned()));
        arguments
    }

    /// What must be typed after the options that were `given` to get these.
    pub(crate) fn beyond(&self, given: &Self) -> String {
        let (mut arguments, given) = (self.arguments(), given.with_plain_chars().arguments());
        arguments.retain(|argument| !given.contains(argument));
        arguments.join(" ")
    }
}

impl Display for ReadOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.arguments().join(" "))
    }
}

/// The value, in quotes if a shell would change it.
fn shell_word(value: &str) -> String {
    if value.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, ',' | '-')) {
        value.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", value.replace('"', "\"\""))
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}

/// A way to write a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The front and the back of a folding maze.
    Sheet,
    /// One side of cells: packed, in a table or in lists.
    Grid,
    /// A line `rows cols`, then lines `row col LETTERS`.
    WallList,
    /// A wall list whose rows and columns count from 1.
    WallListFromOne,
    /// Thin walls, such as `+--+`.
    Drawing,
    /// One hex digit a square.
    Hex,
    /// A layout of Berkeley's Pacman projects.
    Pacman,
    /// A map of the Moving AI benchmarks.
    MovingAi,
    /// A PNG image.
    Png,
}

impl Format {
    #[cfg(any(test, feature = "cli"))]
    pub(crate) const ALL: [Self; 9] = [
        Self::Sheet,
        Self::Grid,
        Self::WallList,
        Self::WallListFromOne,
        Self::Drawing,
        Self::Hex,
        Self::Pacman,
        Self::MovingAi,
        Self::Png,
    ];

    fn has_thin_walls(self) -> bool {
        matches!(self, Self::WallList | Self::WallListFromOne | Self::Drawing | Self::Hex)
    }

    /// The word that chooses it, and what people call it.
    pub(crate) const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Sheet => ("sheet", "folding sheet"),
            Self::Grid => ("grid", "grid"),
            Self::WallList => ("walls", "wall list"),
            Self::WallListFromOne => ("walls-from-1", "wall list"),
            Self::Drawing => ("drawing", "line drawing"),
            Self::Hex => ("hex", "maze of hex digits"),
            Self::Pacman => ("pacman", "Pacman layout"),
            Self::MovingAi => ("moving-ai", "Moving AI map"),
            Self::Png => ("png", "PNG image"),
        }
    }
}

/// What the blank rows and columns of a grid are, where spaces or empty cells are floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blanks {
    /// They are part of the maze.
    Floor,
    /// They are indentation, margins and stray lines.
    Skip,
}

impl Blanks {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Skip => "skip",
        }
    }
}

/// A few characters in their order, held inline so that the options are `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CharSet {
    chars: [char; Self::CAPACITY],
    len: u8,
    is_overfull: bool,
}

impl CharSet {
    pub(crate) const CAPACITY: usize = 8;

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

impl FromIterator<char> for CharSet {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        let mut set = Self::default();
        for c in chars {
            match set.chars.get_mut(usize::from(set.len)) {
                Some(slot) => (*slot, set.len) = (c, set.len + 1),
                None => set.is_overfull = true,
            }
        }
        set
    }
}
