//! Line art and micromouse files: lines of posts (`+---+`, `├───┤`) and lines of squares by turns.

use num_integer::gcd;

use super::stroke::{is_horizontal, is_line, is_post, is_vertical, reaches};
use super::{Drawing, Glyph, Style, glyphs, pitch, unexpected};
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::text::lines::is_blank;
use crate::maze::{Cell, Dir, Pos, Size};

/// How many lines are measured. The rest are held to what they show.
const SAMPLE: usize = 64;
const WHOLE_WALL: &str = "only `-` or only spaces between two posts";
const POST: &str = "a post, such as `+`";

pub(super) fn draw<'a>(
    style: Style,
    rows: &[&'a str],
    context: &Context<'_>,
) -> Result<Drawing<'a>, ReadError> {
    let lines = drawn_lines(style, rows);
    let frame = Frame::measure(style, &lines, context)?;
    let (top, last) = (lines[0], lines.len() - 1);
    // The posts of a border have no arms that reach outwards.
    let is_open = |border: &str, side| {
        let goes_on = |c| reaches(c, side) && !(reaches(c, Dir::East) && reaches(c, Dir::West));
        style == Style::Boxes
            && border.trim_ascii().starts_with(goes_on)
            && border.trim_ascii().ends_with(goes_on)
    };
    if is_open(top, Dir::North) {
        return Err(context.error(
            top,
            "the drawing has no top border",
            "expected a line of posts above this",
        ));
    }
    if last % frame.line_pitch != 0 || is_open(lines[last], Dir::South) {
        return Err(context.error(
            lines[last],
            "the drawing has no bottom border",
            "expected a line of posts below this",
        ));
    }

    let drawing = Drawing::new(top, Size::new(last / frame.line_pitch, frame.cols), context)?;
    let mut art = LineArt { frame, drawing, context };
    let (mut line, mut above) = (Vec::new(), Vec::new());
    for (index, text) in lines.iter().enumerate() {
        context.reach(text)?;
        std::mem::swap(&mut line, &mut above);
        art.fit(text, &mut line)?;
        let (row, phase) = (index / frame.line_pitch, index % frame.line_pitch);
        if phase > 0 {
            art.read_squares(&line, row, phase == 1)?;
            continue;
        }
        art.read_posts(&line, row)?;
        if frame.line_pitch == 1 && row > 0 {
            art.read_arms(&above, &line, row - 1)?;
        }
    }
    Ok(art.drawing)
}

fn has_posts(line: &str) -> bool {
    line.trim_ascii().starts_with(is_post)
        || line.contains(|c| is_horizontal(c) || is_post(c) && is_line(c))
}

/// The lines without the blank ones, but for one between two lines of `+`. That is a row with no
/// wall in it, and a gap at either end.
fn drawn_lines<'a>(style: Style, rows: &[&'a str]) -> Vec<&'a str> {
    let (mut lines, mut blank) = (Vec::<&str>::new(), None);
    for &row in rows {
        if is_blank(row) {
            blank = Some(row);
            continue;
        }
        let is_between_posts = || {
            style == Style::Posts
                && lines.last().is_some_and(|last| has_posts(last))
                && has_posts(row)
        };
        let blank = blank.take().filter(|_| is_between_posts());
        lines.extend(blank.into_iter().chain([row]));
    }
    lines
}

/// The lattice of posts, measured in characters and lines.
#[derive(Clone, Copy)]
struct Frame {
    indent: usize,
    /// The distance from one post to the next in a line.
    pitch: usize,
    /// The distance from one line of posts to the next. With 1, the posts' arms are the walls.
    line_pitch: usize,
    cols: usize,
}

impl Frame {
    fn measure(style: Style, lines: &[&str], context: &Context<'_>) -> Result<Self, ReadError> {
        let sample = &lines[..lines.len().min(SAMPLE)];
        let with_posts: Vec<_> =
            (0..sample.len()).filter(|&index| has_posts(sample[index])).collect();
        let spacing = with_posts.iter().copied().fold(0, gcd);
        // One odd step in a tall drawing is more likely a line that is lost.
        let odd_steps = with_posts.windows(2).filter(|pair| (pair[1] - pair[0]) % 2 == 1).count();
        let line_pitch = match style {
            Style::Boxes if spacing % 2 == 1 && (odd_steps > 1 || lines.len() < 8) => 1,
            Style::Boxes => 2,
            _ => spacing.max(2),
        };

        // A gap at a corner may take the corner's post with it, so both borders show the extent.
        let borders = [lines[0], lines[lines.len() - 1]].into_iter().filter(|line| has_posts(line));
        let indent = borders
            .clone()
            .map(|line| line.len() - line.trim_ascii_start().len())
            .min()
            .unwrap_or(0);
        let end = borders.map(|line| line.trim_ascii_end().chars().count()).max().unwrap_or(0);
        let width = end.saturating_sub(indent + 1);
        let posts = |line: &str| -> Vec<usize> {
            line.chars()
                .skip(indent)
                .enumerate()
                .filter(|&(_, c)| is_post(c))
                .map(|(x, _)| x)
                .collect()
        };
        let shown = with_posts.iter().flat_map(|&index| posts(sample[index])).fold(width, gcd);
        let least = line_pitch.min(2);
        let pitch = if shown < least {
            // The drawing is damaged, and the top border's first square shows where.
            posts(lines[0]).into_iter().find(|&x| x >= least).unwrap_or(least)
        } else {
            let is_plain = width >= shown * if shown <= 4 { 3 } else { 5 }
                || style == Style::Posts && (width > shown || shown <= 4);
            pitch(
                shown,
                least,
                is_plain,
                |pitch| sample.iter().all(|line| fits(line, indent, pitch)),
                lines[0],
                context,
            )?
        };
        Ok(Self { indent, pitch, line_pitch, cols: width.div_ceil(pitch) })
    }
}

/// Whether every wall in a line is whole, and every upright one stands at a post.
fn fits(line: &str, indent: usize, pitch: usize) -> bool {
    let mut previous = ' ';
    line.chars().skip(indent).enumerate().all(|(x, c)| {
        let is_unbroken = is_horizontal(c) == is_horizontal(std::mem::replace(&mut previous, c));
        match x % pitch {
            0 => true,
            phase => !is_vertical(c) && (phase == 1 || is_unbroken),
        }
    })
}

struct LineArt<'a, 'b> {
    frame: Frame,
    drawing: Drawing<'a>,
    context: &'b Context<'b>,
}

impl<'a> LineArt<'a, '_> {
    /// Fills `line` with the characters from the first post to the last. There must be no others.
    fn fit(&self, text: &'a str, line: &mut Vec<Glyph<'a>>) -> Result<(), ReadError> {
        let Frame { indent, pitch, cols, .. } = self.frame;
        let (text, width) = (text.trim_ascii_end(), cols * pitch + 1);
        let mut glyphs = glyphs(text);
        if let Some((_, stray)) = glyphs.by_ref().take(indent).find(|&(c, _)| c != ' ') {
            return Err(self.context.error(
                stray,
                "this line begins left of the top border",
                "expected a space",
            ));
        }
        line.clear();
        line.extend(glyphs.by_ref().take(width));
        // Past the end of the line, a character is a space and its slice is empty.
        line.resize(width, (' ', &text[text.len()..]));
        match glyphs.next() {
            Some((_, stray)) => Err(self.context.error(
                stray,
                "this line is longer than the top border",
                "expected the end of the line",
            )),
            _ => Ok(()),
        }
    }

    /// Reads the line above the squares of `row`. The border is walled however it is drawn.
    fn read_posts(&mut self, line: &[Glyph<'a>], row: usize) -> Result<(), ReadError> {
        let (Frame { pitch, cols, .. }, rows) = (self.frame, self.drawing.maze.rows());
        let is_border = row == 0 || row == rows;
        for (col, &(c, text)) in line.iter().step_by(pitch).enumerate() {
            let is_cut_off = text.is_empty() && (!is_border || col < cols);
            if is_cut_off || !is_post(c) && !is_line(c) && !" ·•.".contains(c) {
                return Err(unexpected(text, POST, self.context));
            }
        }
        for col in 0..cols {
            let pos = Pos::new(row.min(rows - 1), col);
            let (left, right) = (line[col * pitch].0, line[(col + 1) * pitch].0);
            let between = &line[col * pitch + 1..(col + 1) * pitch];
            // With nothing between the posts, their arms show the wall. One post may be blank.
            let has_arms = reaches(left, Dir::East) || left == ' ' && reaches(right, Dir::West);
            let is_walled = between.first().map_or(has_arms, |&(c, _)| is_horizontal(c));
            for &(c, text) in between {
                match c {
                    _ if is_walled && is_horizontal(c) => {}
                    _ if is_walled => return Err(unexpected(text, WHOLE_WALL, self.context)),
                    ' ' => {}
                    _ => self.drawing.add_mark(
                        (c, text),
                        is_border.then_some(pos),
                        WHOLE_WALL,
                        self.context,
                    )?,
                }
            }
            match (is_border, is_walled) {
                (true, false) => self.drawing.add_gap(pos),
                (false, true) => self.drawing.maze.set_wall(pos, Dir::North, true),
                _ => {}
            }
        }
        Ok(())
    }

    /// Reads the upright walls and the marks of a row. Where a row is several lines high, the first
    /// gives its walls and the others must agree.
    fn read_squares(
        &mut self,
        line: &[Glyph<'a>],
        row: usize,
        is_first: bool,
    ) -> Result<(), ReadError> {
        let Frame { pitch, cols, .. } = self.frame;
        for (col, square) in line.chunks(pitch).enumerate() {
            let (pos, edge) = (Pos::new(row, col.min(cols - 1)), square[0]);
            let (is_walled, is_border) = (is_vertical(edge.0), col == 0 || col == cols);
            if !is_walled && edge.0 != ' ' {
                self.drawing.add_mark(
                    edge,
                    is_border.then_some(pos),
                    "`|` or a space",
                    self.context,
                )?;
            }
            if is_first {
                self.add_upright(row, col, is_walled);
            } else if !is_border
                && is_walled != self.drawing.maze.is_walled(Cell::front(pos), Dir::West)
            {
                return Err(unexpected(
                    edge.1,
                    "the same walls as in the line above",
                    self.context,
                ));
            }
            for &glyph in square[1..].iter().filter(|glyph| glyph.0 != ' ') {
                self.drawing.add_mark(glyph, Some(pos), "`S`, `G` or a space", self.context)?;
            }
        }
        Ok(())
    }

    /// Reads the upright walls of a row from the arms of the posts `above` and `below` it.
    fn read_arms(
        &mut self,
        above: &[Glyph<'a>],
        below: &[Glyph<'a>],
        row: usize,
    ) -> Result<(), ReadError> {
        let posts = above.iter().zip(below).step_by(self.frame.pitch);
        for (col, (&(upper, _), &(lower, text))) in posts.enumerate() {
            let (reaches_down, reaches_up) =
                (reaches(upper, Dir::South), reaches(lower, Dir::North));
            // Where a wall ends in the open, its last post may be blank.
            let is_inner = col > 0 && col < self.frame.cols;
            if is_inner && reaches_down != reaches_up && upper != ' ' && lower != ' ' {
                let help = "end an upright wall with `╵` or `╷`: with `│`, two ends that face each other look like one wall";
                return Err(unexpected(text, "the same walls as in the line above", self.context)
                    .with_help(help));
            }
            self.add_upright(row, col, reaches_down || is_inner && reaches_up);
        }
        Ok(())
    }

    /// Draws the wall to the left of column `col`, or notes a gap if that is the border.
    fn add_upright(&mut self, row: usize, col: usize, is_walled: bool) {
        let cols = self.frame.cols;
        match (col == 0 || col == cols, is_walled) {
            (true, false) => self.drawing.add_gap(Pos::new(row, col.min(cols - 1))),
            (false, true) => self.drawing.maze.set_wall(Pos::new(row, col), Dir::West, true),
            _ => {}
        }
    }
}
