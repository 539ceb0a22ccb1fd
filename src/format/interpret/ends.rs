//! Where a maze starts and ends.
//!
//! The ends are sure when they are given, marked, or the only two gaps in a closed border.

use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::options::ReadOptions;
use crate::format::reading::Loss;
use crate::format::surroundings::StatedPlace;
use crate::maze::{Cell, Maze, Pos, Side};

/// A cell, and the slice of the file that marks it.
pub(crate) type Marked<'a> = (Cell, &'a str);

/// What a file shows of its ends.
#[derive(Default)]
pub(crate) struct Clues<'a> {
    pub(crate) starts: Vec<Marked<'a>>,
    pub(crate) ends: Vec<Marked<'a>>,
    /// The marks of the format, unless they are `S` and `E`.
    pub(crate) letters: Option<[char; 2]>,
    /// Whether the format allows several ends, of which the nearest counts.
    pub(crate) has_several_ends: bool,
    /// The gaps of a closed border that has two at most, each with its width.
    pub(crate) gaps: Vec<(Pos, usize)>,
    /// The characters that occur only once, and so may be marks.
    pub(crate) lone_chars: Vec<char>,
    pub(crate) places: Vec<StatedPlace<'a>>,
    /// What was taken for the wall, if that could be why a given end lies in one.
    pub(crate) wall: Option<String>,
}

/// Sets the start and the ends of `maze`, or asks for them.
pub(crate) fn place(
    maze: &mut Maze,
    clues: &Clues<'_>,
    context: &mut Context<'_>,
) -> Result<(), ReadError> {
    let [from, to] = context.options.given_ends(maze.size());
    for (given, flag, is_named) in
        [(from, "--from", context.options.from), (to, "--to", context.options.to)]
    {
        if let Some(pos) = given {
            check_given(maze, pos, is_named.map(|_| flag), clues)?;
        }
    }
    let marked_ends: Vec<_> = clues.ends.iter().map(|&(cell, _)| cell).collect();
    let start = match from {
        Some(pos) => Some(pos),
        None => marked_start(clues, context)?,
    };
    let ends = match (to, &clues.ends[..]) {
        (Some(pos), _) => vec![Cell::front(pos)],
        (None, [first, second, ..]) if !clues.has_several_ends => {
            return Err(repeated("end", "--to", first.1, second.1, context));
        }
        (None, _) => marked_ends.clone(),
    };

    if let Some(start) = start.filter(|_| !ends.is_empty()) {
        maze.set_start(start);
        maze.set_ends(ends);
    } else {
        let known = [start, ends.first().map(|end| end.pos)];
        let [start, end] = by_gaps(maze, known, clues, &context.options)
            .ok_or_else(|| ask(maze, known, clues, context))?;
        maze.set_start(start);
        maze.set_ends(if ends.is_empty() { vec![Cell::front(end)] } else { ends });
    }

    if clues.starts.is_empty() || clues.ends.is_empty() {
        context.would_lose(Loss::ForeignFormat);
    } else if clues.starts.iter().any(|(cell, _)| cell.pos != maze.start())
        || marked_ends != maze.ends()
    {
        context.would_lose(Loss::OwnEnds);
    }
    Ok(())
}

fn marked_start(clues: &Clues<'_>, context: &Context<'_>) -> Result<Option<Pos>, ReadError> {
    match clues.starts[..] {
        [] => Ok(None),
        [(Cell { side: Side::Front, pos }, _)] => Ok(Some(pos)),
        [(_, text)] => {
            Err(context.error(text, "the start must be on the front", "this is on the back"))
        }
        [first, second, ..] => Err(repeated("start", "--from", first.1, second.1, context)),
    }
}

fn repeated(what: &str, flag: &str, first: &str, second: &str, context: &Context<'_>) -> ReadError {
    let first = context.mark(first, "the first");
    let place = first
        .as_ref()
        .map(|mark| format!(": the first is at line {}, column {}", mark.line, mark.column));
    let message = format!("the maze has a second {what}{}", place.unwrap_or_default());
    let help = format!("remove one, or choose with {flag} ROW,COL");
    context.error(second, message, "the second").with(first).with_help(help)
}

fn is_open(maze: &Maze, pos: Pos) -> bool {
    maze.size().contains(pos) && !maze.is_solid(Cell::front(pos))
}

/// Fails unless `pos`, which `flag` gives or else `--corners`, is an open cell.
fn check_given(
    maze: &Maze,
    pos: Pos,
    flag: Option<&str>,
    clues: &Clues<'_>,
) -> Result<(), ReadError> {
    if is_open(maze, pos) {
        return Ok(());
    }
    let (size, Pos { row, col }) = (maze.size(), pos);
    let mut message = match flag {
        Some(flag) => format!("{flag} {row},{col}"),
        None => format!("--corners does not fit: {row},{col}"),
    };
    message += &if size.contains(pos) {
        " is a wall".to_owned()
    } else {
        format!(" lies outside this {size} maze")
    };
    if flag.is_some() && is_open(maze, Pos::new(col, row)) {
        message += &format!(", but would fit as x,y: the row comes first, so that is {col},{row}");
    }
    let Pos { row, col } = size.last();
    let help = format!("give --from and --to the ROW,COL of open cells, from 0,0 to {row},{col}");
    let error = ReadError::new(message).with_help(help);
    Err(match clues.wall.as_ref().filter(|_| size.contains(pos)) {
        Some(wall) => {
            error.with_help(format!("{wall} is read as the wall; --wall-char names another"))
        }
        None => error,
    })
}

/// The two gaps of the border, if nothing else in the file speaks of other ends.
fn by_gaps(
    maze: &Maze,
    known: [Option<Pos>; 2],
    clues: &Clues<'_>,
    options: &ReadOptions,
) -> Option<[Pos; 2]> {
    let [(a, 1), (b, 1)] = clues.gaps[..] else { return None };
    let lacks_named_mark = options.start_char.is_some() && known[0].is_none()
        || options.end_char.is_some() && known[1].is_none();
    let are_stated =
        || stated_ends(maze, clues).iter().any(|(ends, _)| *ends == [a, b] || *ends == [b, a]);
    if lacks_named_mark || !clues.lone_chars.is_empty() || !clues.places.is_empty() && !are_stated()
    {
        return None;
    }
    [[a, b], [b, a]]
        .into_iter()
        .find(|ends| (0..2).all(|at| known[at].is_none_or(|pos| pos == ends[at])))
}

/// The open cells that two places in the text could mean, and in which way.
fn stated_ends(maze: &Maze, clues: &Clues<'_>) -> Vec<([Pos; 2], String)> {
    const MOST_PAIRS: usize = 8;
    let mut found = Vec::new();
    for pair in clues.places.windows(2).take(MOST_PAIRS) {
        for (base, is_xy) in [(0, false), (0, true), (1, false), (1, true)] {
            let cell = |place: &StatedPlace<'_>| {
                let [a, b] = place.numbers.map(|number| number.wrapping_sub(base));
                if is_xy { Pos::new(b, a) } else { Pos::new(a, b) }
            };
            let ends = [cell(&pair[0]), cell(&pair[1])];
            if ends.iter().all(|&pos| is_open(maze, pos)) {
                let order = if is_xy { "x,y" } else { "row, column" };
                found.push((ends, format!("the numbers are {order}, counted from {base}")));
            }
        }
    }
    found
}

/// The question about the ends that are not `known`.
fn ask(
    maze: &Maze,
    known: [Option<Pos>; 2],
    clues: &Clues<'_>,
    context: &Context<'_>,
) -> ReadError {
    let options = context.options;
    let mut question = cause(known, clues, context);
    let between = |[start, end]: [Pos; 2]| ReadOptions {
        from: options.from.or(Some(start).filter(|_| known[0].is_none())),
        to: options.to.or(Some(end).filter(|_| known[1].is_none())),
        ..options
    };
    if options.start_char.is_some() && known[0].is_none()
        || options.end_char.is_some() && known[1].is_none()
    {
        return question;
    }
    for &c in &clues.lone_chars {
        question = match (known, &clues.lone_chars[..]) {
            ([None, None], &[a, b]) => {
                question.or(format!("from `{a}` to `{b}`"), options.start_char(a).end_char(b))
            }
            ([None, _], _) => question.or(format!("`{c}` is the start"), options.start_char(c)),
            _ => question.or(format!("`{c}` is the end"), options.end_char(c)),
        };
    }
    for (ends, description) in stated_ends(maze, clues) {
        question = question.or(description, between(ends));
    }
    match (known, &clues.gaps[..]) {
        ([None, None], &[(a, _), (b, _)]) => {
            question = question.or("from gap to gap in the border", between([a, b]))
        }
        ([None, None], _) => {}
        _ => {
            for &(gap, _) in clues.gaps.iter().filter(|&&(gap, _)| !known.contains(&Some(gap))) {
                question =
                    question.or(format!("through the gap {gap} in the border"), between([gap; 2]));
            }
        }
    }
    // One mark without the other is more likely a slip than a maze that ends in its corner.
    let is_half_marked = clues.starts.is_empty() != clues.ends.is_empty();
    let size = maze.size();
    let mut open = (0..size.area())
        .map(|at| Pos::new(at / size.cols, at % size.cols))
        .filter(|&pos| is_open(maze, pos));
    let Some(first) = open.next() else { return ReadError::new("the maze has no open cell") };
    let last = open.next_back().unwrap_or(first);
    match known {
        _ if is_half_marked || first == last && size.area() > 1 => question,
        [None, None] if [first, last] == [Pos::default(), size.last()] => {
            question.or("from the top left corner to the bottom right", options.corners())
        }
        [None, None] => question.or("from the first open cell to the last", between([first, last])),
        [None, _] => question.or("from the first open cell", between([first, last])),
        _ => question.or("to the last open cell", between([first, last])),
    }
}

fn cause(known: [Option<Pos>; 2], clues: &Clues<'_>, context: &Context<'_>) -> ReadError {
    let ReadOptions { start_char, end_char, .. } = context.options;
    let [start, end] = clues.letters.unwrap_or(['S', 'E']);
    let (mut message, help) = match known {
        [None, None] if start_char.is_none() && end_char.is_none() => (
            "the maze marks no start or end".to_owned(),
            "give the ends with --from ROW,COL and --to ROW,COL or with --corners, \
             or name their marks with --start-char and --end-char",
        ),
        [None, _] => (
            format!("the maze has no start `{}`", start_char.unwrap_or(start)),
            "mark it, give it with --from ROW,COL, or name its mark with --start-char",
        ),
        _ => (
            format!("the maze has no end `{}`", end_char.unwrap_or(end)),
            "mark it, give it with --to ROW,COL, or name its mark with --end-char",
        ),
    };
    if !clues.places.is_empty() {
        message += ", but numbers beside it may be places in it";
    }
    let places =
        clues.places.iter().take(2).map(|place| context.mark(place.text, "this may be an end"));
    let marks = clues
        .starts
        .iter()
        .map(|mark| (mark, "start"))
        .chain(clues.ends.iter().map(|mark| (mark, "end")));
    let marks = marks
        .take(1)
        .map(|((_, text), what)| context.mark(text, format!("this is read as the {what}")));
    places.chain(marks).fold(ReadError::new(message).with_help(help), ReadError::with)
}
