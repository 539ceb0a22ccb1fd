//! Drawings with thin walls: line art of `+--+` or of box-drawing characters, and `_` with `|`.

mod frame;
mod line_art;
mod stroke;
mod underscores;

use super::{Input, Outcome};
use crate::format::cells::{Row, describe_character};
use crate::format::context::Context;
use crate::format::detect::classify::{self, has_content};
use crate::format::detect::{Start, StartKind};
use crate::format::ends::{self, EndMarks, MarkedCell};
use crate::format::text::lines::{Line, Lines};
use crate::format::{Format, Loss, ReadError, ReadOptions};
use crate::maze::{Cell, Kind, Maze, Pos, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Posts are `+` or `o`.
    Posts,
    Boxes,
    Underscores,
}

impl Style {
    /// The style of a drawing that begins with these two lines.
    fn of(top: &str, next: &str) -> Option<Self> {
        if underscores::is_top(top) && underscores::is_row(next) {
            Some(Self::Underscores)
        } else if stroke::is_box_drawing(top)
            && top.contains(stroke::is_post)
            && next.contains(stroke::is_box)
        {
            Some(Self::Boxes)
        } else {
            // Above a single column, the way in leaves nothing of the border but its posts.
            (classify::is_line_art(top) || classify::is_posts(top) && classify::is_line_art(next))
                .then_some(Self::Posts)
        }
    }

    /// Whether the line belongs to a drawing in this style, whole or damaged.
    fn draws(self, text: &str) -> bool {
        match self {
            Self::Posts => classify::is_line_art(text) || classify::is_posts(text),
            Self::Boxes => stroke::is_box_drawing(text),
            Self::Underscores => underscores::is_row(text),
        }
    }
}

/// Whether `line` is the top border of a drawing with `+` or `o`, which `later` goes on with.
pub(crate) fn begins_line_art(line: Line<'_>, later: &Lines<'_>) -> bool {
    let next = || later.clone().find(has_content).map_or("", |line| line.text);
    Style::Posts.draws(line.text) && Style::of(line.text, next()) == Some(Style::Posts)
}

/// Whether the rows, which were in quotes, are a drawing.
pub(super) fn begins<'a>(rows: impl Iterator<Item = Row<'a>>) -> bool {
    style_of(rows).is_some()
}

fn style_of<'a>(rows: impl Iterator<Item = Row<'a>>) -> Option<Style> {
    let mut texts = rows.filter(is_drawn).map(|row| row.text());
    Style::of(texts.next()?, texts.next().unwrap_or(""))
}

/// A user who names the characters of the walls takes the drawing for a grid.
pub(super) fn is_wanted(context: &Context<'_>) -> bool {
    context
        .options
        .format
        .map_or(context.options.wall_chars.is_empty(), |format| format == Format::Drawing)
}

pub(super) fn read_at_start<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    match &input.start {
        Ok(Start { kind: StartKind::LineArt, lines }) => {
            read_lines(input.text, lines.next_number(), context)
        }
        _ => Ok(None),
    }
}

pub(super) fn read_anywhere<'a>(input: &Input<'a>, context: &mut Context<'a>) -> Outcome {
    let top =
        input.sample().windows(2).find(|pair| Style::of(pair[0].text, pair[1].text).is_some());
    let Some([top, _]) = top else { return Ok(None) };
    context.would_lose(Loss::ForeignFormat);
    read_lines(input.text, top.number, context)
}

/// Reads the drawing whose top border is the line numbered `top`.
fn read_lines<'a>(text: &'a str, top: usize, context: &mut Context<'a>) -> Outcome {
    let lines = Lines::from_line(text, top);
    let row = |line: Line<'a>| Row::new(line, 0..line.text.len());
    let Some(style) = style_of(lines.clone().map(row)).filter(|_| is_wanted(context)) else {
        return Ok(None);
    };
    context.skip_header(text, top, Line::is_comment);
    let bottom = lines.clone().filter(|line| has_content(line) && style.draws(line.text)).last();
    let bottom = bottom.map_or(top, |line| line.number);
    let drawing = draw(style, lines.take(bottom + 1 - top).map(row), context)?;
    context.skip_rest(Lines::from_line(text, bottom + 1));
    drawing.finish(context).map(Some)
}

pub(super) fn read_rows<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    context: &mut Context<'_>,
) -> Result<Maze, ReadError> {
    let style = style_of(rows.clone()).unwrap_or(Style::Posts);
    draw(style, rows, context)?.finish(context)
}

/// `rows` run from the top border to the bottom one, with the comments and blank lines between.
fn draw<'a>(
    style: Style,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    context: &mut Context<'_>,
) -> Result<Drawing<'a>, ReadError> {
    match style {
        Style::Underscores => underscores::draw(rows.filter(is_drawn), context),
        Style::Posts | Style::Boxes => line_art::draw(style, rows, context),
    }
}

fn is_comment(row: &Row<'_>) -> bool {
    row.text().trim_ascii_start().starts_with("//")
}

fn is_drawn(row: &Row<'_>) -> bool {
    !is_comment(row) && !classify::is_empty(row.text())
}

/// A maze that is being drawn.
struct Drawing<'a> {
    maze: Maze,
    marks: EndMarks<'a>,
    /// The squares at the first few gaps in the border.
    gaps: Vec<Pos>,
    options: ReadOptions,
    top_line: usize,
    /// The first dot of an old solution.
    trail: Option<(Row<'a>, char)>,
}

impl<'a> Drawing<'a> {
    fn new(top: &Row<'_>, size: Size, options: ReadOptions) -> Result<Self, ReadError> {
        let maze = Maze::blank(Kind::Walls, size)
            .map_err(|error| ReadError::new(error).with(top.mark("the drawing begins here")))?;
        let letters = [options.start_char.unwrap_or('S'), options.end_char.unwrap_or('G')];
        let marks = EndMarks::new(letters, true, options);
        Ok(Self {
            maze,
            marks,
            gaps: Vec::new(),
            options,
            top_line: top.line_number(),
            trail: None,
        })
    }

    fn add_gap(&mut self, pos: Pos) {
        if self.gaps.len() < 3 {
            self.gaps.push(pos);
        }
    }

    /// Takes a character that is no line, at byte `at` of `row`, as a mark in the square at `pos`.
    /// Where it lies between two squares, only the dot of an old solution may stand.
    fn add_mark(
        &mut self,
        row: &Row<'a>,
        at: usize,
        c: char,
        pos: Option<Pos>,
        expected: &str,
    ) -> Result<(), ReadError> {
        let is = |given: Option<char>, letters: &str| {
            given.map_or(letters.contains(c), |given| given == c)
        };
        let (line, offset) = (row.line, row.span.start + at);
        let marked = pos.map(|pos| MarkedCell { cell: Cell::front(pos), line, offset });
        match marked {
            Some(cell) if is(self.options.start_char, "SsAa") => self.marks.add_start(cell),
            Some(cell) if is(self.options.end_char, "GgEeFfBb") => self.marks.add_end(cell),
            _ if ".*·•".contains(c)
                || pos.is_some() && self.options.has_legend() && !stroke::is_line(c) =>
            {
                self.trail.get_or_insert_with(|| (row.clone(), c));
                Ok(())
            }
            _ => Err(unexpected(row, at, expected)),
        }
    }

    fn finish(self, context: &mut Context<'_>) -> Result<Maze, ReadError> {
        let Self { mut maze, marks, mut gaps, top_line, trail, .. } = self;
        context.uses_legend = true;
        if let Some((row, c)) = trail {
            context.would_lose(Loss::ForeignFormat);
            if !context.options.has_legend() {
                context.warnings.push(
                    row.line_number(),
                    format_args!("`{c}` is read as floor, here and further on"),
                );
            }
        }
        // A size line may count the squares, or the squares and the walls.
        let size = maze.size();
        if context.take_size(size)
            || context.take_size(Size::new(2 * size.rows + 1, 2 * size.cols + 1))
            || context.options.has_legend()
        {
            context.would_lose(Loss::ForeignFormat);
        }
        if marks.is_empty() {
            gaps.sort_unstable();
            ends::assume(&mut maze, gaps.try_into().ok(), top_line, context)?;
        } else {
            marks.place(&mut maze, context)?;
        }
        Ok(maze)
    }
}

/// The error for the character at byte `at` of `row`.
fn unexpected(row: &Row<'_>, at: usize, expected: &str) -> ReadError {
    let offset = row.span.start + at;
    let found = if at < row.span.len() {
        describe_character(row.line, offset)
    } else {
        "the end of the line".to_owned()
    };
    row.line.error_at(
        offset,
        format!("{found} is out of place in this drawing"),
        format!("expected {expected}"),
    )
}
