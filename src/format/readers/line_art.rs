//! Line art and micromouse files: lines of posts (`+---+`, `o---o`) and lines of squares by turns.

use super::{Input, Outcome};
use crate::format::Loss;
use crate::format::ReadError;
use crate::format::canvas::describe_character;
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::detect::classify::{self, is_post};
use crate::format::detect::{Start, StartKind};
use crate::format::end_marks::{EndMarks, MarkedCell};
use crate::format::legend::{EndChars, EndCount};
use crate::format::text::lines::{Line, Lines};
use crate::maze::{Cell, Dir, Kind, Maze, Pos, Size};

const MARKS: EndChars = EndChars { start: 'S', end: 'G', ends: EndCount::Several };

/// Whether `line` is the top border of a drawing, which `later` goes on with.
pub(in crate::format) fn begins(line: Line<'_>, later: &Lines<'_>) -> bool {
    // Above a single column, the way in leaves nothing of the border but its posts.
    let next = || later.clone().find(|line| !line.is_blank() && !line.is_comment());
    classify::is_line_art(line.text)
        || classify::is_posts(line.text)
            && next().is_some_and(|line| classify::is_line_art(line.text))
}

pub(super) fn read<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let Ok(Start { kind: StartKind::LineArt, mut lines }) = input.start.clone() else {
        return Ok(None);
    };
    context.skip_header(input.text, lines.next_number(), Line::is_comment);
    let drawn = lines.clone().filter(|line| !line.is_comment() && !classify::is_empty(line.text));
    let art = drawn
        .enumerate()
        .filter(|(_, line)| classify::is_line_art(line.text) || classify::is_posts(line.text));
    let (Some((_, top)), Some((last, bottom))) = (art.clone().next(), art.last()) else {
        return Err(ReadError::new("there is no maze in this file"));
    };
    let frame = Frame::of(top)?;
    let size = Size::new(last.div_ceil(2), frame.cols);
    let maze = Maze::blank(Kind::Walls, size)
        .map_err(|error| top.error(error, "the drawing begins here"))?;
    let mut drawing = Drawing { frame, maze, end_marks: EndMarks::new(MARKS, context.options) };

    // A single row with both ends open and no wall in it is drawn as a blank line.
    let is_corridor = last == 1
        && bottom.trimmed().bytes().next().is_some_and(is_post)
        && lines.clone().take(bottom.number - top.number).any(Line::is_blank);

    let mut index = 0;
    for line in lines.by_ref().take(bottom.number + 1 - top.number) {
        context.advance(line.text.len() + 1)?;
        if line.is_comment() {
            context.comments.push(line.trimmed());
        } else if !classify::is_empty(line.text) {
            frame.check_margins(line)?;
            if index % 2 == 0 {
                drawing.read_posts(line, index / 2)?;
            } else {
                context.comments.settle(Place::before(index / 2 * size.cols));
                drawing.read_squares(line, index / 2)?;
            }
            index += 1 + usize::from(is_corridor);
        }
    }
    if last % 2 == 1 && !is_corridor {
        return Err(
            bottom.error("the drawing has no bottom border", "expected a line of posts below this")
        );
    }
    context.skip_rest(lines);

    let Drawing { mut maze, end_marks, .. } = drawing;
    // What mazetui writes for ends outside the corners is the one form that saving keeps.
    if end_marks.is_empty() || !top.trimmed().starts_with("+---+") {
        context.would_lose(Loss::ForeignFormat);
    }
    if !end_marks.is_empty() {
        end_marks.place(&mut maze, context)?;
    }
    Ok(Some(maze))
}

/// Where the posts stand, as the top border shows it.
#[derive(Clone, Copy)]
struct Frame {
    indent: usize,
    /// The distance from one post to the next.
    pitch: usize,
    cols: usize,
}

impl Frame {
    fn of(top: Line<'_>) -> Result<Self, ReadError> {
        let border = top.trimmed().as_bytes();
        let pitch = border.iter().skip(1).position(|&byte| is_post(byte)).map(|gap| gap + 1);
        match (border, pitch) {
            (&[first, ..], Some(pitch @ 2..)) if is_post(first) => Ok(Self {
                indent: top.span().start,
                pitch,
                cols: (border.len() - 1).div_ceil(pitch),
            }),
            _ => Err(top.error(
                "the drawing has no top border",
                "expected posts and walls, such as `+---+---+`",
            )),
        }
    }

    /// The offset of the post to the left of `col`.
    fn post(self, col: usize) -> usize {
        self.indent + col * self.pitch
    }

    fn check_margins(self, line: Line<'_>) -> Result<(), ReadError> {
        let (span, right) = (line.span(), self.post(self.cols) + 1);
        if span.start < self.indent {
            Err(line.error_at(
                span.start,
                "this line begins left of the top border",
                "expected a space",
            ))
        } else if span.end > right {
            Err(line.error_at(
                right,
                "this line is longer than the top border",
                "expected the end of the line",
            ))
        } else {
            Ok(())
        }
    }
}

struct Drawing<'a> {
    frame: Frame,
    maze: Maze,
    end_marks: EndMarks<'a>,
}

impl<'a> Drawing<'a> {
    /// Reads the line above `row`. The border is walled however it is drawn.
    fn read_posts(&mut self, line: Line<'a>, row: usize) -> Result<(), ReadError> {
        for col in 0..=self.frame.cols {
            let post = self.frame.post(col);
            if !is_post(byte_at(line, post)) {
                return Err(unexpected(line, post, "a post, `+` or `o`"));
            }
            if col == self.frame.cols {
                break;
            }
            let walled = byte_at(line, post + 1) == b'-';
            let fill = if walled { b'-' } else { b' ' };
            if let Some(offset) =
                (post + 1..post + self.frame.pitch).find(|&at| byte_at(line, at) != fill)
            {
                return Err(unexpected(line, offset, "only `-` or only spaces between two posts"));
            }
            if row < self.maze.rows() {
                self.maze.set_wall(Pos::new(row, col), Dir::North, walled);
            }
        }
        Ok(())
    }

    fn read_squares(&mut self, line: Line<'a>, row: usize) -> Result<(), ReadError> {
        let Frame { indent, pitch, cols } = self.frame;
        for offset in line.span() {
            let (col, is_edge) =
                ((offset - indent) / pitch, (offset - indent).is_multiple_of(pitch));
            let cell = Cell::front(Pos::new(row, col));
            match byte_at(line, offset).to_ascii_uppercase() {
                b' ' => {}
                b'|' if is_edge && col == cols => {}
                b'|' if is_edge => self.maze.set_wall(cell.pos, Dir::West, true),
                _ if is_edge => return Err(unexpected(line, offset, "`|` or a space")),
                b'S' => self.end_marks.add_start(MarkedCell { cell, line, offset })?,
                b'G' | b'E' => self.end_marks.add_end(MarkedCell { cell, line, offset })?,
                _ => return Err(unexpected(line, offset, "`S`, `G` or a space")),
            }
        }
        Ok(())
    }
}

/// Spaces at the end of a line may have been trimmed.
fn byte_at(line: Line<'_>, offset: usize) -> u8 {
    line.text.as_bytes().get(offset).copied().unwrap_or(b' ')
}

fn unexpected(line: Line<'_>, offset: usize, expected: &str) -> ReadError {
    let message = format!("{} is out of place in this drawing", describe_character(line, offset));
    line.error_at(offset, message, format!("expected {expected}"))
}
