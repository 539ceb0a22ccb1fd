//! Drawings with one line a row: `_` is the wall below a square, and `|` the wall beside it.

use num_integer::gcd;

use super::{Drawing, glyphs, pitch, unexpected};
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::text::lines::is_blank;
use crate::maze::{Dir, Pos, Size};

/// How many lines are measured. The rest are held to what they show.
const SAMPLE: usize = 64;

pub(super) fn draw<'a>(rows: &[&'a str], context: &Context<'_>) -> Result<Drawing<'a>, ReadError> {
    let lines: Vec<_> =
        rows.iter().map(|row| row.trim_ascii_end()).filter(|row| !is_blank(row)).collect();
    let frame = Frame::measure(&lines, context)?;
    let size = Size::new((lines.len() - 1).div_ceil(frame.height), frame.cols);
    let mut drawing = Drawing::new(lines[0], size, context)?;
    for (index, line) in lines.iter().enumerate() {
        context.reach(line)?;
        let row = index.saturating_sub(1) / frame.height;
        let (walls, sides) =
            frame.read_line(line, Some(row).filter(|_| index > 0), &mut drawing, context)?;
        if index > 0 && !line.contains('|') {
            return Err(context.error(
                line,
                "this row has no upright wall",
                "expected `|` at its sides",
            ));
        }
        let is_bottom = index + 1 == lines.len();
        if is_bottom && walls.iter().filter(|&&wall| !wall).count() > (size.cols / 2).max(1) {
            return Err(context.error(
                line,
                "the drawing has no bottom border",
                "expected `_` below the last row",
            ));
        }
        for (col, is_walled) in walls.into_iter().enumerate() {
            match (index == 0 || is_bottom, is_walled) {
                (true, false) => drawing.add_gap(Pos::new(row, col)),
                (false, true) => drawing.maze.set_wall(Pos::new(row, col), Dir::South, true),
                _ => {}
            }
        }
        for (is_walled, col) in sides.into_iter().zip([0, size.cols - 1]) {
            if !is_walled && index > 0 && (index - 1) % frame.height == 0 {
                drawing.add_gap(Pos::new(row, col));
            }
        }
    }
    Ok(drawing)
}

/// Where the upright walls stand, in characters.
#[derive(Clone, Copy)]
struct Frame {
    left: usize,
    pitch: usize,
    cols: usize,
    /// How many lines draw one row.
    height: usize,
}

impl Frame {
    fn measure(lines: &[&str], context: &Context<'_>) -> Result<Self, ReadError> {
        let sample: Vec<Vec<char>> =
            lines.iter().take(SAMPLE + 1).map(|line| line.chars().collect()).collect();
        let rows = &sample[1..];
        let uprights = || rows.iter().flat_map(|line| (0..line.len()).filter(|&x| line[x] == '|'));
        let (left, right) = (uprights().min().unwrap_or(0), uprights().max().unwrap_or(0));
        let is_border = |x| 2 * uprights().filter(|&other| other == x).count() + 2 >= rows.len();
        let shown = uprights().fold(0, |pitch, x| gcd(pitch, x - left));
        if shown < 2 || !is_border(left) || !is_border(right) {
            let message = "the upright walls of this drawing do not line up";
            return Err(context.error(lines[0], message, "the drawing begins here"));
        }
        let fits = |pitch: usize| {
            let squares =
                sample.iter().flat_map(|line| line.get(left..).unwrap_or_default().chunks(pitch));
            squares
                .map(|square| &square[1..])
                .all(|inside| !inside.contains(&'_') || !inside.contains(&' '))
        };
        let pitch =
            pitch(shown, 2, right - left >= 3 * shown && fits(shown), fits, lines[0], context)?;
        // Wide squares are often two lines high, of which only the second has their `_`.
        let is_one_row = |pair: &[Vec<char>]| {
            let bars = |line: &[char]| Vec::from_iter((0..line.len()).filter(|&x| line[x] == '|'));
            !pair[0].contains(&'_') && bars(&pair[0]) == bars(&pair[1])
        };
        let is_tall = pitch > 2
            && rows.len().is_multiple_of(2)
            && uprights().any(|x| x != left && x != right)
            && rows.chunks(2).all(is_one_row)
            && rows[..rows.len() - 1].iter().any(|line| line.contains(&'_'));
        Ok(Self { left, pitch, cols: (right - left) / pitch, height: 1 + usize::from(is_tall) })
    }

    /// Draws the upright walls and the marks of a `row`, which the top border has not.
    /// Gives the squares that have a `_`, and whether the left and the right border are there.
    fn read_line<'a>(
        self,
        line: &'a str,
        row: Option<usize>,
        drawing: &mut Drawing<'a>,
        context: &Context<'_>,
    ) -> Result<(Vec<bool>, [bool; 2]), ReadError> {
        let (mut walls, mut sides) = (vec![false; self.cols], [false; 2]);
        let mut has_space = false;
        for (x, (c, text)) in glyphs(line).enumerate() {
            let Some(x) = x.checked_sub(self.left).filter(|&x| x <= self.cols * self.pitch) else {
                if c == ' ' || row.is_none() {
                    continue;
                }
                return Err(unexpected(text, "nothing outside the border", context));
            };
            let (col, is_edge) = (x / self.pitch, x % self.pitch == 0);
            let pos = Pos::new(row.unwrap_or(0), col.min(self.cols - 1));
            has_space = !is_edge && (has_space || c == ' ');
            match c {
                '|' if is_edge && col == 0 => sides[0] = true,
                '|' if is_edge && col == self.cols => sides[1] = true,
                '|' if is_edge => drawing.maze.set_wall(pos, Dir::West, true),
                ' ' | '_' | '.' if is_edge => {}
                '_' | ' ' => {
                    walls[col] |= c == '_';
                    if walls[col] && has_space {
                        return Err(unexpected(
                            text,
                            "only `_` or only spaces below a square",
                            context,
                        ));
                    }
                }
                _ => {
                    let is_between = is_edge && col > 0 && col < self.cols;
                    drawing.add_mark(
                        (c, text),
                        Some(pos).filter(|_| !is_between),
                        "`_`, `|` or a space",
                        context,
                    )?;
                }
            }
        }
        Ok((walls, sides))
    }
}
