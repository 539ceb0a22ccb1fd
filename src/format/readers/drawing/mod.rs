//! Drawings with thin walls: line art of `+--+` or of box-drawing characters, and `_` with `|`.

mod line_art;
mod stroke;
mod underscores;

use crate::format::context::Context;
use crate::format::error::{Quoted, ReadError};
use crate::format::find::Found;
use crate::format::grid::{END_LETTERS, START_LETTERS};
use crate::format::interpret::ends::{self, Clues};
use crate::format::reading::Loss;
use crate::format::split::Syntax;
use crate::format::text::lines::{head, is_blank};
use crate::maze::{Cell, Kind, Maze, Pos, Size};
use stroke::{is_box, is_horizontal, is_line, is_post};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Posts are `+` or `o`.
    Posts,
    Boxes,
    Underscores,
}

impl Style {
    /// The style of the rows, if their first two are the top of a drawing.
    pub(super) fn of(found: &Found<'_>) -> Option<Self> {
        let mut lines =
            found.rows.iter().filter(|row| !is_blank(row)).map(|row| head(row).trim_ascii_end());
        let (top, next) = (lines.next()?, lines.next()?);
        let mostly = |line: &str, test: fn(char) -> bool| {
            let shown = line.chars().filter(|&c| c != ' ');
            2 * shown.clone().filter(|&c| test(c)).count() > shown.count()
        };
        let is_line_art = mostly(top, |c| is_line(c) || is_post(c))
            && top.contains(is_post)
            && !top.starts_with('.')
            && (top.contains(is_horizontal) || next.contains('|'))
            && found.rows.iter().any(|row| head(row).contains(is_horizontal));
        if found.syntax == Syntax::Lists || found.is_sheet {
            None
        } else if top.contains('_') && top.chars().all(|c| "_ .".contains(c)) && next.contains('|')
        {
            Some(Self::Underscores)
        } else if mostly(top, is_box) && top.contains(is_post) && next.contains(is_box) {
            Some(Self::Boxes)
        } else {
            is_line_art.then_some(Self::Posts)
        }
    }
}

pub(super) fn read<'a>(
    style: Style,
    found: &mut Found<'a>,
    context: &mut Context<'a>,
) -> Result<Maze, ReadError> {
    let drawing = match style {
        Style::Underscores => underscores::draw(&found.rows, context),
        Style::Posts | Style::Boxes => line_art::draw(style, &found.rows, context),
    };
    let is_assumed = style == Style::Posts && context.options.format.is_none();
    let Drawing { mut maze, mut clues, strays, has_trail } =
        drawing.map_err(|error| match is_assumed && !error.is_question() {
            true => error.with_help(
                "this is read as thin walls; if each character is a cell, give --wall-char '+-|'",
            ),
            false => error,
        })?;
    // A size line may count the squares, or the squares and the walls.
    let size = maze.size();
    let has_size = found.surroundings.take_size(size)
        || found.surroundings.take_size(Size::new(2 * size.rows + 1, 2 * size.cols + 1));
    // What mazetui writes for ends outside the corners is the one form that saving keeps.
    let is_as_written =
        found.span.trim_ascii_start().starts_with("+---+") && found.rows.len() == 2 * size.rows + 1;
    if has_size || has_trail || !strays.is_empty() || !is_as_written {
        context.would_lose(Loss::ForeignFormat);
    }

    clues.lone_chars =
        strays.iter().filter(|&&(_, _, is_lone)| is_lone).map(|&(c, ..)| c).collect();
    clues.places = found.surroundings.places(size);
    clues.gaps.sort_unstable();
    ends::place(&mut maze, &clues, context)?;
    // A letter that is no end may be a slip, or mean something that changes the route.
    let options = context.options;
    // Among underscores, it also hides the wall below its square.
    let is_harmless = style != Style::Underscores && options.given_ends(size) != [None; 2];
    match strays.first() {
        Some(&(_, text, _)) if !is_harmless && !options.has_legend() => {
            let help = "if it marks an end, name it with --start-char or --end-char";
            Err(unexpected(text, "`S`, `G` or a space", context).with_help(help))
        }
        _ => Ok(maze),
    }
}

/// A maze that is being drawn.
struct Drawing<'a> {
    maze: Maze,
    clues: Clues<'a>,
    /// The first few unknown characters in the squares, where each first stands, and if only there.
    strays: Vec<(char, &'a str, bool)>,
    /// Whether the dots of an old solution run through it.
    has_trail: bool,
}

impl<'a> Drawing<'a> {
    fn new(top: &str, size: Size, context: &Context<'_>) -> Result<Self, ReadError> {
        let maze = context.blank_maze(Kind::Walls, size, top)?;
        let clues = Clues { letters: Some(['S', 'G']), has_several_ends: true, ..Clues::default() };
        Ok(Self { maze, clues, strays: Vec::new(), has_trail: false })
    }

    /// Notes a gap in the border. More than two say nothing of the ends.
    fn add_gap(&mut self, pos: Pos) {
        if self.clues.gaps.len() < 3 {
            self.clues.gaps.push((pos, 1));
        }
    }

    /// Takes a character that is no line as a mark in the square at `pos`. Where it lies between
    /// two squares, only the dot of an old solution may stand.
    fn add_mark(
        &mut self,
        (c, text): Glyph<'a>,
        pos: Option<Pos>,
        expected: &str,
        context: &Context<'_>,
    ) -> Result<(), ReadError> {
        let options = context.options;
        let is = |given: Option<char>, letters: &str| {
            given.map_or(letters.contains(c) && !options.names_char(c), |it| it == c)
        };
        match pos.map(|pos| (Cell::front(pos), text)) {
            Some(marked) if is(options.start_char, START_LETTERS) => self.clues.starts.push(marked),
            Some(marked) if is(options.end_char, END_LETTERS) => self.clues.ends.push(marked),
            _ if ".*·•".contains(c) => self.has_trail = true,
            Some(_) if !is_line(c) && !c.is_control() => {
                context.check_decoded(text)?;
                let has_room = self.strays.len() < 4;
                match self.strays.iter_mut().find(|stray| stray.0 == c) {
                    Some(stray) => stray.2 = false,
                    None => self.strays.extend(has_room.then_some((c, text, true))),
                }
            }
            _ => return Err(unexpected(text, expected, context)),
        }
        Ok(())
    }
}

/// A character, and its slice of the file.
type Glyph<'a> = (char, &'a str);

fn glyphs(line: &str) -> impl Iterator<Item = Glyph<'_>> {
    line.char_indices()
        .map(|(at, c)| (if c == '\t' { ' ' } else { c }, &line[at..at + c.len_utf8()]))
}

fn unexpected(text: &str, expected: &str, context: &Context<'_>) -> ReadError {
    let found = match text {
        "" => "the end of the line".to_owned(),
        " " => "a space".to_owned(),
        _ => Quoted(text).to_string(),
    };
    context.error(
        text,
        format!("{found} is out of place in this drawing"),
        format!("expected {expected}"),
    )
}

/// The distance between two posts, if the posts that are drawn are `shown` apart.
///
/// A drawing that is only a square or two wide may have squares whose posts are not drawn.
fn pitch(
    shown: usize,
    least: usize,
    is_plain: bool,
    fits: impl Fn(usize) -> bool,
    top: &str,
    context: &Context<'_>,
) -> Result<usize, ReadError> {
    const WIDEST: usize = 8;
    match context.options.cell_width {
        Some(width) if width < least || !shown.is_multiple_of(width) => {
            let message = format!(
                "the posts are {shown} characters apart, which does not fit --cell-width {width}"
            );
            return Err(context.error(top, message, "the drawing begins here"));
        }
        Some(width) => return Ok(width),
        None if is_plain && (shown <= 4 || fits(shown)) => return Ok(shown),
        None => {}
    }
    let divisors = [shown].into_iter().chain((least..shown.min(WIDEST + 1)).rev());
    let fitting: Vec<_> =
        divisors.filter(|&pitch| shown.is_multiple_of(pitch) && fits(pitch)).collect();
    if fitting.len() < 2 {
        return Ok(fitting.first().copied().unwrap_or(shown));
    }
    let mut question =
        context.error(top, "too few posts show how wide a square is", "the drawing begins here");
    for pitch in fitting {
        question =
            question.or(format!("the posts are {pitch} apart"), context.options.cell_width(pitch));
    }
    Err(question.unless_only_one_works())
}
