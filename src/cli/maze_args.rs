//! The arguments that name a maze, and opening it for a command.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::Failure;
use super::meter::with_progress;
use crate::format::{Blanks, CharSet, Format, Prices, ReadOptions};
use crate::input::{self, LoadError, Loaded, Source};
use crate::maze::Pos;
use crate::progress::Progress;

const READING: &str = "How to read the maze";

#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct ReadArgs {
    /// Start here, counting from 0 (on a sheet, a cell of the front)
    #[arg(help_heading = READING, long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    from: Option<Pos>,
    /// End here, counting from 0 (on a sheet, a cell of the front)
    #[arg(help_heading = READING, long, value_name = "ROW,COL", value_parser = parse_pos, allow_hyphen_values = true)]
    to: Option<Pos>,
    /// Run from the top left corner to the bottom right one
    #[arg(help_heading = READING, long, conflicts_with_all = ["from", "to"])]
    corners: bool,
    /// The characters that are walls in a grid; all others are then floor
    #[arg(help_heading = READING, long, value_name = "CHARS", value_parser = parse_chars, allow_hyphen_values = true, overrides_with = "wall_char")]
    wall_char: Option<CharSet>,
    /// What cells cost: 'F=5,~=9', or 'numbers' if each number is a cost
    #[arg(help_heading = READING, long, value_name = "COSTS", allow_hyphen_values = true, overrides_with = "terrain")]
    terrain: Option<Prices>,
    /// The character that marks the start
    #[arg(help_heading = READING, long, value_name = "CHAR", value_parser = parse_char, allow_hyphen_values = true)]
    start_char: Option<char>,
    /// The character that marks the end
    #[arg(help_heading = READING, long, value_name = "CHAR", value_parser = parse_char, allow_hyphen_values = true)]
    end_char: Option<char>,
    /// Read the file in this format, whatever it looks like
    #[arg(help_heading = READING, long, value_name = "NAME", ignore_case = true)]
    format: Option<Format>,
    /// Read the Nth maze of a file that holds several
    #[arg(help_heading = READING, long, value_name = "N")]
    nth: Option<NonZeroUsize>,
    /// How many characters wide a cell is, or how many pixels
    #[arg(help_heading = READING, long, value_name = "N")]
    cell_width: Option<NonZeroUsize>,
    /// Whether the blank rows and columns of a grid are floor
    #[arg(help_heading = READING, long, value_name = "WHAT", ignore_case = true)]
    blanks: Option<Blanks>,
}

impl ValueEnum for Blanks {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Floor, Self::Skip]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let aliases: &[&str] = match self {
            Self::Grid => &["matrix", "csv", "json"],
            Self::WallList => &["wall-list"],
            Self::Drawing => &["line-art", "art"],
            _ => &[],
        };
        Some(PossibleValue::new(self.names().0).aliases(aliases))
    }
}

impl ReadArgs {
    pub(super) fn options(&self) -> ReadOptions {
        ReadOptions {
            from: self.from,
            to: self.to,
            corners: self.corners,
            wall_chars: self.wall_char.unwrap_or_default(),
            terrain: self.terrain.unwrap_or_default(),
            start_char: self.start_char,
            end_char: self.end_char,
            format: self.format,
            nth: self.nth.map(NonZeroUsize::get),
            cell_width: self.cell_width.map(NonZeroUsize::get),
            blanks: self.blanks,
        }
    }
}

fn parse_chars(text: &str) -> Result<CharSet, String> {
    let is_few = (1..=CharSet::CAPACITY).contains(&text.chars().count());
    is_few
        .then(|| text.chars().collect())
        .ok_or_else(|| format!("give 1 to {} characters, such as X or '+-|'", CharSet::CAPACITY))
}

fn parse_char(text: &str) -> Result<char, &'static str> {
    // An emoji may come with a selector of its style, which reading a file drops too.
    text.trim_end_matches('\u{fe0f}').parse().map_err(|_| "give one character, such as o or '*'")
}

/// Reads `2,15`, and also `(2, 15)`, which is how mazetui shows a cell.
fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    text.trim_matches(['(', ')', ' '])
        .split_once(',')
        .and_then(|(row, col)| Some(Pos::new(number(row)?, number(col)?)))
        .ok_or("a cell is a row and a column, counted from 0, such as 2,15")
}

/// Loads a maze, and prints its warnings to standard error.
pub(super) fn open(file: &Path, options: ReadOptions) -> Result<Loaded, Failure> {
    Ok(try_open(file, options)?)
}

/// [`open`], for a command that answers some questions itself.
pub(super) fn try_open(file: &Path, options: ReadOptions) -> Result<Loaded, LoadError> {
    let source = Source::resolve(file);
    let name = source.name();
    let load = |progress: &Progress| input::load(&source, options, progress);
    // A bar would draw over a maze that is being typed or pasted.
    let loaded = if source == Source::Stdin && io::stdin().is_terminal() {
        load(&Progress::default())?
    } else {
        with_progress(&format!("reading {name}"), load)?
    };
    for warning in &loaded.warnings {
        tell(&format!("warning: {name}: {warning}\n"));
    }
    Ok(loaded)
}

/// Writes to standard error. If that is closed, the answers are still worth giving.
pub(super) fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Message(error.to_string())
    }
}
