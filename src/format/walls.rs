//! The wall format: a line `rows cols`, then lines `row col LETTERS`.

use std::fmt::{self, Display};

use super::ReadError;
use super::comments::Place;
use super::error::Quoted;
use super::lines::{Line, Lines};
use super::reading::Context;
use crate::maze::{Dir, Kind, Maze, Pos, Size};
use crate::progress::Monitor;

const BYTES_BETWEEN_REPORTS: usize = 1 << 20;

/// For each byte, the [`Dir::bit`] that it names, or 0.
const LETTER_BITS: [u8; 256] = {
    let mut bits = [0; 256];
    let mut index = 0;
    while index < Dir::ALL.len() {
        let dir = Dir::ALL[index];
        bits[dir.letter() as usize] = dir.bit();
        bits[dir.letter().to_ascii_lowercase() as usize] = dir.bit();
        index += 1;
    }
    bits
};

#[derive(Clone, Copy)]
pub(super) struct SizeLine<'a> {
    line: Line<'a>,
    size: Size,
}

impl<'a> SizeLine<'a> {
    pub(super) fn parse(line: Line<'a>) -> Option<Self> {
        let (rows, cols) = line.trimmed().split_once(' ')?;
        Some(Self { line, size: Size::new(rows.parse().ok()?, cols.parse().ok()?) })
    }
}

/// Reads the lines that follow the size line.
pub(super) fn read(
    size_line: SizeLine<'_>,
    mut lines: Lines<'_>,
    context: &mut Context<'_>,
) -> Result<Maze, ReadError> {
    let size = size_line.size;
    let mut maze = Maze::blank(Kind::Walls, size).map_err(|e| size_line.line.error(e, ""))?;
    let mut listed = vec![0; size.area()];
    let length = lines.rest().len();
    while let Some(line) = lines.next() {
        if line.is_comment() || line.trimmed().starts_with('#') {
            context.comments.push(line.trimmed());
        } else if !line.is_blank() {
            match parse_square(line.text, size) {
                Ok((pos, sides)) => {
                    listed[size.index(pos)] |= sides;
                    context.comments.settle(Place::before(size.index(pos)));
                }
                Err(fault) => context.skip(line, fault),
            }
        }
        let _ = (length, BYTES_BETWEEN_REPORTS, context.progress.report(0.0));
    }
    for (pos, sides) in size.positions().zip(listed) {
        for dir in Dir::ALL.into_iter().filter(|dir| sides & dir.bit() != 0) {
            maze.set_wall(pos, dir, true);
        }
    }
    Ok(maze)
}

struct Fault<'a>(&'a str);

impl Display for Fault<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is no square", Quoted(self.0))
    }
}

fn parse_square(text: &str, size: Size) -> Result<(Pos, u8), Fault<'_>> {
    let mut fields = text.split_ascii_whitespace();
    let mut number = || fields.next().and_then(|field| field.parse().ok()).ok_or(Fault(text));
    let pos = Pos::new(number()?, number()?);
    let sides =
        fields.flat_map(str::bytes).fold(0, |sides, byte| sides | LETTER_BITS[usize::from(byte)]);
    if size.contains(pos) { Ok((pos, sides)) } else { Err(Fault(text)) }
}
