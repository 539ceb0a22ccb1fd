//! Line art and micromouse files: lines of posts (`+---+`, `├───┤`) and lines of squares by turns.

use super::frame::Frame;
use super::stroke::{is_horizontal, is_post, is_vertical, reaches};
use super::{Drawing, Style, is_comment, is_drawn, unexpected};
use crate::format::cells::Row;
use crate::format::comments::Place;
use crate::format::context::Context;
use crate::format::{Loss, ReadError};
use crate::maze::{Cell, Dir, Pos, Size};

const WHOLE_WALL: &str = "only `-` or only spaces between two posts";
const POST: &str = "a post, such as `+`";
const LOOSE_ENDS: &str = "end an upright wall with `╵` or `╷`: with `│`, two ends that face each \
    other look like one wall";

pub(super) fn draw<'a>(
    style: Style,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    context: &mut Context<'_>,
) -> Result<Drawing<'a>, ReadError> {
    let drawn = rows.clone().filter(is_drawn);
    let (Some(top), Some((last, bottom))) =
        (drawn.clone().next(), drawn.clone().enumerate().last())
    else {
        return Err(ReadError::new("there is no maze in this file"));
    };
    let mut frame = Frame::measure(style, drawn, [&top, &bottom], context)?;
    // A single row with both ends open and no wall in it is drawn as a blank line.
    let is_corridor = last == 1
        && bottom.text().trim_ascii().starts_with(|c| is_post(c) || is_horizontal(c))
        && rows.clone().any(|row| row.text().trim_ascii().is_empty());
    if is_corridor {
        frame.line_pitch = 1;
    }
    let size = Size::new(last.div_ceil(frame.line_pitch), frame.cols);
    let drawing = Drawing::new(&top, size, context.options)?;
    let mut art = LineArt {
        frame,
        drawing,
        uprights: 0,
        blank_posts: Vec::new(),
        has_arms: frame.line_pitch == 1 && !is_corridor,
    };

    let mut index = 0;
    for row in rows {
        context.advance(row.span.len() + 1)?;
        if is_comment(&row) {
            context.comments.push(row.text().trim_ascii());
        } else if is_drawn(&row) {
            let (square_row, phase) = (index / frame.line_pitch, index % frame.line_pitch);
            if phase == 0 {
                art.read_posts(&row, square_row)?;
            } else {
                context.comments.settle(Place::before(square_row * size.cols));
                art.read_uprights(&row, square_row, phase == 1, is_vertical)?;
            }
            index += 1;
        }
    }
    // The posts of a border have no arms that reach outwards.
    let is_open = |border: &Row<'_>, side| {
        let sides = border.text().trim_ascii();
        let goes_on = |c| reaches(c, side) && !(reaches(c, Dir::East) && reaches(c, Dir::West));
        style == Style::Boxes && sides.starts_with(goes_on) && sides.ends_with(goes_on)
    };
    if is_open(&top, Dir::North) {
        return Err(ReadError::new("the drawing has no top border")
            .with(top.mark("expected a line of posts above this")));
    }
    if last % frame.line_pitch != 0 || is_open(&bottom, Dir::South) {
        return Err(ReadError::new("the drawing has no bottom border")
            .with(bottom.mark("expected a line of posts below this")));
    }
    if is_corridor {
        art.drawing.add_gap(Pos::default());
        art.drawing.add_gap(size.last());
    }
    // What mazetui writes for ends outside the corners is the one form that saving keeps.
    if !top.text().trim_ascii().starts_with("+---+") || frame.line_pitch != 2 {
        context.would_lose(Loss::ForeignFormat);
    }
    Ok(art.drawing)
}

struct LineArt<'a> {
    frame: Frame,
    drawing: Drawing<'a>,
    /// Whether the upright walls are the arms of the posts, with no line of squares between them.
    has_arms: bool,
    /// How many upright walls between two squares the present row has.
    uprights: usize,
    /// Where the last line of posts with arms has a space for a post.
    blank_posts: Vec<bool>,
}

impl<'a> LineArt<'a> {
    /// Visits the characters within the frame, with their offset, their column of squares, and
    /// their distance from its left post. Gives the last one's column and distance.
    #[inline(always)]
    fn scan(
        frame: Frame,
        row: &Row<'_>,
        mut visit: impl FnMut(usize, char, usize, usize) -> Result<(), ReadError>,
    ) -> Result<(usize, usize), ReadError> {
        let text = row.text().trim_ascii_end();
        let margin = text.len() - text.trim_ascii_start().len();
        if margin < frame.indent {
            let message = "this line begins left of the top border";
            return Err(row.line.error_at(row.span.start + margin, message, "expected a space"));
        }
        let (mut col, mut phase, mut last) = (0, 0, (0, 0));
        for (at, c) in text[frame.indent..].char_indices() {
            let at = frame.indent + at;
            if col == frame.cols && phase > 0 || col > frame.cols {
                let message = "this line is longer than the top border";
                return Err(row.line.error_at(
                    row.span.start + at,
                    message,
                    "expected the end of the line",
                ));
            }
            visit(at, c, col, phase)?;
            last = (col, phase);
            (col, phase) = if phase + 1 == frame.pitch { (col + 1, 0) } else { (col, phase + 1) };
        }
        Ok(last)
    }

    /// Reads the line above the squares of `index`. The border is walled however it is drawn.
    fn read_posts(&mut self, row: &Row<'a>, index: usize) -> Result<(), ReadError> {
        let (frame, rows) = (self.frame, self.drawing.maze.rows());
        let border = (index == 0 || index == rows).then_some(index.min(rows - 1));
        let mut border_walls = vec![false; border.map_or(0, |_| frame.cols)];
        let (drawing, mut walled, mut previous) = (&mut self.drawing, false, None);
        let (col, phase) = Self::scan(frame, row, |at, c, col, phase| {
            if phase == 0
                && c != ' '
                && !is_post(c)
                && !is_horizontal(c)
                && !is_vertical(c)
                && !"·•.".contains(c)
            {
                return Err(unexpected(row, at, POST));
            }
            // With nothing between the posts, a wall's blank end leaves only its other end to show it.
            let follows_blank = previous.replace(c) == Some(' ');
            if frame.pitch == 1 && follows_blank && border.is_none() && reaches(c, Dir::West) {
                drawing.maze.set_wall(Pos::new(index, col - 1), Dir::North, true);
            }
            if phase == usize::from(frame.pitch > 1) && col < frame.cols {
                walled = if phase == 0 { reaches(c, Dir::East) } else { is_horizontal(c) };
                match border {
                    Some(_) => border_walls[col] = walled,
                    None => drawing.maze.set_wall(Pos::new(index, col), Dir::North, walled),
                }
            }
            match c {
                _ if phase == 0 || walled && is_horizontal(c) => Ok(()),
                ' ' if !walled => Ok(()),
                _ if walled => Err(unexpected(row, at, WHOLE_WALL)),
                _ => drawing.add_mark(row, at, c, border.map(|row| Pos::new(row, col)), WHOLE_WALL),
            }
        })?;
        // A gap at a corner may take the corner's post with it.
        let is_whole = phase == 0 && col == frame.cols
            || border.is_some()
                && col + 1 == frame.cols
                && (phase == 0 || !walled || phase + 1 == frame.pitch);
        if !is_whole {
            return Err(unexpected(row, row.text().trim_ascii_end().len(), POST));
        }
        for col in (0..border_walls.len()).filter(|&col| !border_walls[col]) {
            self.drawing.add_gap(Pos::new(index.min(rows - 1), col));
        }
        if self.has_arms {
            self.join_loose_ends(row, index);
        }
        if self.has_arms && index > 0 {
            self.read_uprights(row, index - 1, false, |c| reaches(c, Dir::North))
                .map_err(|error| error.with_help(LOOSE_ENDS))?;
        }
        if self.has_arms && index < rows {
            self.read_uprights(row, index, true, |c| reaches(c, Dir::South))?;
        }
        Ok(())
    }

    /// Where a wall ends in the open, its last post may be blank instead of `╵` or `╷`. The post at
    /// its other end then shows the wall alone, and is not held to agree with the blank.
    fn join_loose_ends(&mut self, row: &Row<'a>, index: usize) {
        let Frame { indent, pitch, cols, .. } = self.frame;
        let posts = row.text().chars().chain(std::iter::repeat(' ')).skip(indent).step_by(pitch);
        self.blank_posts.resize(cols, false);
        for (col, c) in posts.take(cols).enumerate().skip(1) {
            let was_blank = std::mem::replace(&mut self.blank_posts[col], c == ' ');
            let Some(pos) = index.checked_sub(1).map(|above| Pos::new(above, col)) else {
                continue;
            };
            if was_blank && reaches(c, Dir::North) {
                self.drawing.maze.set_wall(pos, Dir::West, true);
                self.uprights += 1;
            } else if c == ' ' && self.drawing.maze.is_walled(Cell::front(pos), Dir::West) {
                self.uprights -= 1;
            }
        }
    }

    /// Reads the walls between the squares of one row, and its marks. A row that is drawn in several
    /// lines takes its walls from the first, and the others must agree.
    fn read_uprights(
        &mut self,
        row: &Row<'a>,
        index: usize,
        is_first: bool,
        is_wall: impl Fn(char) -> bool,
    ) -> Result<(), ReadError> {
        const SAME_WALLS: &str = "the same walls as in the line above";
        let (frame, drawing, has_marks) = (self.frame, &mut self.drawing, !self.has_arms);
        let (mut uprights, mut left, mut right) = (0, false, false);
        Self::scan(frame, row, |at, c, col, phase| {
            let pos = Pos::new(index, col.min(frame.cols - 1));
            match c {
                ' ' => {}
                _ if phase > 0 || !is_wall(c) => {
                    let is_between = phase == 0 && col > 0 && col < frame.cols;
                    let expected =
                        if phase == 0 { "`|` or a space" } else { "`S`, `G` or a space" };
                    if has_marks {
                        drawing.add_mark(
                            row,
                            at,
                            c,
                            Some(pos).filter(|_| !is_between),
                            expected,
                        )?;
                    }
                }
                _ if col == 0 => left = true,
                _ if col == frame.cols => right = true,
                _ if is_first || drawing.maze.is_walled(Cell::front(pos), Dir::West) => {
                    drawing.maze.set_wall(pos, Dir::West, true);
                    uprights += 1;
                }
                _ => return Err(unexpected(row, at, SAME_WALLS)),
            }
            Ok(())
        })?;
        if !is_first && uprights != self.uprights {
            return Err(ReadError::new("a wall breaks off in this line")
                .with(row.mark(format_args!("expected {SAME_WALLS}"))));
        }
        self.uprights = uprights;
        for (is_walled, col) in [(left, 0), (right, frame.cols - 1)] {
            if is_first && !is_walled {
                drawing.add_gap(Pos::new(index, col));
            }
        }
        Ok(())
    }
}
