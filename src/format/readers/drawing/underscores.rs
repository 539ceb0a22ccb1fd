//! Drawings with one line a row: `_` is the wall below a square, and `|` the wall beside it.

use super::{Drawing, unexpected};
use crate::format::cells::Row;
use crate::format::context::Context;
use crate::format::readers::gcd;
use crate::format::text::lines::head;
use crate::format::{Loss, ReadError};
use crate::maze::{Dir, Pos, Size};

/// How many lines are measured. The rest are held to what they show.
const SAMPLE: usize = 64;

pub(super) fn is_top(text: &str) -> bool {
    let text = head(text).trim_ascii();
    text.contains('_') && text.chars().all(|c| matches!(c, '_' | ' ' | '.'))
}

pub(super) fn is_row(text: &str) -> bool {
    let visible = head(text).chars().filter(|&c| c != ' ' && c != '.');
    let drawn = visible.clone().filter(|c| matches!(c, '_' | '|')).count();
    text.contains('|') && 2 * drawn >= visible.count()
}

pub(super) fn draw<'a>(
    mut rows: impl Iterator<Item = Row<'a>> + Clone,
    context: &mut Context<'_>,
) -> Result<Drawing<'a>, ReadError> {
    context.would_lose(Loss::ForeignFormat);
    let top = rows.next().ok_or_else(|| ReadError::new("there is no maze in this file"))?;
    let sample: Vec<Vec<char>> = rows
        .clone()
        .take(SAMPLE)
        .map(|row| row.text().trim_ascii_end().chars().collect())
        .collect();
    let Some(frame) = Frame::measure(&sample) else {
        return Err(ReadError::new("the upright walls of this drawing do not line up")
            .with(top.mark("the drawing begins here")));
    };
    let lines = rows.clone().count();
    let size = Size::new(lines.div_ceil(frame.height), frame.cols);
    let mut drawing = Drawing::new(&top, size, context.options)?;

    let (walls, _) = frame.read_line(&top, None, &mut drawing)?;
    add_gaps(&walls, 0, &mut drawing);
    for (line, row) in rows.enumerate() {
        context.advance(row.span.len() + 1)?;
        let index = line / frame.height;
        let (walls, sides) = frame.read_line(&row, Some(index), &mut drawing)?;
        for col in (0..size.cols).filter(|&col| walls[col]) {
            drawing.maze.set_wall(Pos::new(index, col), Dir::South, true);
        }
        for (is_walled, col) in sides.into_iter().zip([0, size.cols - 1]) {
            if !is_walled && line % frame.height == 0 {
                drawing.add_gap(Pos::new(index, col));
            }
        }
        if line + 1 == lines {
            if walls.iter().filter(|&&wall| !wall).count() > (size.cols / 2).max(1) {
                return Err(ReadError::new("the drawing has no bottom border")
                    .with(row.mark("expected `_` below the squares of the last row")));
            }
            add_gaps(&walls, index, &mut drawing);
        }
    }
    Ok(drawing)
}

fn add_gaps(walls: &[bool], row: usize, drawing: &mut Drawing<'_>) {
    (0..walls.len()).filter(|&col| !walls[col]).for_each(|col| drawing.add_gap(Pos::new(row, col)));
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
    fn measure(lines: &[Vec<char>]) -> Option<Self> {
        let uprights = || lines.iter().flat_map(|line| (0..line.len()).filter(|&x| line[x] == '|'));
        let (left, right) = (uprights().min()?, uprights().max()?);
        let is_border = |x| 2 * uprights().filter(|&other| other == x).count() + 2 >= lines.len();
        let shown = uprights().fold(0, |pitch, x| gcd(pitch, x - left));
        let fits = |pitch: usize| {
            let mut insides = lines
                .iter()
                .flat_map(|line| line.get(left..).unwrap_or_default().chunks(pitch))
                .map(|square| &square[1..]);
            insides.all(|inside| !inside.contains(&'_') || !inside.contains(&' '))
        };
        let pitches = (2..=4).rev().filter(|&pitch| shown % pitch == 0);
        let pitch = pitches.clone().find(|&pitch| fits(pitch)).or(pitches.min()).unwrap_or(shown);
        // Wide squares are often two lines high, of which only the second has their `_`.
        let is_tall = pitch > 2
            && lines.len().is_multiple_of(2)
            && lines.len() > 2
            && lines.iter().step_by(2).all(|line| !line.contains(&'_'));
        (shown > 1 && is_border(left) && is_border(right)).then(|| Self {
            left,
            pitch,
            cols: (right - left) / pitch,
            height: 1 + usize::from(is_tall),
        })
    }

    /// Draws the upright walls and the marks of the row `index`, which the top border has not.
    /// Gives the squares that have a `_`, and whether the left and the right border are there.
    fn read_line<'a>(
        self,
        row: &Row<'a>,
        index: Option<usize>,
        drawing: &mut Drawing<'a>,
    ) -> Result<(Vec<bool>, [bool; 2]), ReadError> {
        let (mut walls, mut sides) = (vec![false; self.cols], [false; 2]);
        let mut has_space = false;
        for (x, (at, c)) in row.text().trim_ascii_end().char_indices().enumerate() {
            let Some(x) = x.checked_sub(self.left).filter(|&x| x <= self.cols * self.pitch) else {
                if c.is_ascii_whitespace() || index.is_none() {
                    continue;
                }
                return Err(unexpected(row, at, "nothing outside the border"));
            };
            let (col, is_edge) = (x / self.pitch, x % self.pitch == 0);
            let pos = Pos::new(index.unwrap_or(0), col.min(self.cols - 1));
            has_space = !is_edge && (has_space || c == ' ');
            match c {
                '|' if is_edge && col == 0 => sides[0] = true,
                '|' if is_edge && col == self.cols => sides[1] = true,
                '|' if is_edge => drawing.maze.set_wall(pos, Dir::West, true),
                ' ' | '_' | '.' if is_edge => {}
                '_' | ' ' => {
                    walls[col] |= c == '_';
                    if walls[col] && has_space {
                        return Err(unexpected(row, at, "only `_` or only spaces below a square"));
                    }
                }
                _ => {
                    let is_between = is_edge && col > 0 && col < self.cols;
                    drawing.add_mark(
                        row,
                        at,
                        c,
                        Some(pos).filter(|_| !is_between),
                        "`_`, `|` or a space",
                    )?;
                }
            }
        }
        Ok((walls, sides))
    }
}
