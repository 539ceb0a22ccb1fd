//! The text above and below a maze: its size line, places that may be its ends, and titles.

use super::comments::Place;
use super::context::Context;
use super::error::{Quoted, ReadError};
use super::reading::Loss;
use super::text::fields::{number, numbers};
use super::text::lines::{
    Lines, has_content, is_comment, is_fence, offset_in, side_label, spanning,
};
use crate::maze::Size;
use crate::words::count;

/// How many bytes on either side of a maze are searched for its size and its ends.
const REACH: usize = 4096;

/// A size that is stated above a maze, in one line or in two.
#[derive(Clone, Copy)]
struct StatedSize<'a> {
    lines: [&'a str; 2],
    numbers: [usize; 2],
}

impl StatedSize<'_> {
    /// Files differ on whether the rows or the columns come first.
    fn is(&self, Size { rows, cols }: Size) -> bool {
        self.numbers == [rows, cols] || self.numbers == [cols, rows]
    }
}

/// Two numbers in the text around a maze, which may be a place in it.
#[derive(Clone, Copy)]
pub(super) struct StatedPlace<'a> {
    pub(super) text: &'a str,
    pub(super) numbers: [usize; 2],
}

/// What stands between a maze and the start of the file, its end, or another maze.
pub(super) struct Surroundings<'a> {
    above: &'a str,
    below: &'a str,
    sizes: Vec<StatedSize<'a>>,
    /// The stated size that has turned out to be the maze's.
    size: Option<StatedSize<'a>>,
    /// Above a sheet, a line such as `Front:` is no title.
    pub(super) is_of_sheet: bool,
    /// Source code is full of numbers, so only those after a name such as `start` may be ends.
    pub(super) is_code: bool,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(above: &'a str, below: &'a str) -> Self {
        let (mut sizes, mut sides) = (Vec::new(), Vec::<StatedSize<'a>>::new());
        for line in Lines::new(near_end(above)).map(|line| line.text) {
            match numbers(line).as_deref() {
                Some(&[a, b]) => sizes.push(StatedSize { lines: [line; 2], numbers: [a, b] }),
                Some(&[side]) => sides.push(StatedSize { lines: [line; 2], numbers: [side; 2] }),
                _ => {}
            }
        }
        for (a, b) in sides.iter().zip(sides.iter().skip(1)) {
            let (lines, numbers) = ([a.lines[0], b.lines[0]], [a.numbers[0], b.numbers[0]]);
            sizes.push(StatedSize { lines, numbers });
        }
        sizes.extend(sides);
        Self { above, below, sizes, size: None, is_of_sheet: false, is_code: false }
    }

    /// The surroundings of the only maze in the text, which is the slice `maze`.
    pub(super) fn of(maze: &str, context: &Context<'a>) -> Self {
        let start = context.offset(maze);
        Self::new(&context.text[..start], &context.text[start + maze.len()..])
    }

    pub(super) fn states(&self, size: Size) -> bool {
        self.sizes.iter().any(|stated| stated.is(size))
    }

    /// The number of columns that a size line gives for this many rows.
    pub(super) fn stated_cols(&self, rows: usize) -> Option<usize> {
        self.sizes.iter().find_map(|stated| match stated.numbers {
            [a, b] if a == rows => Some(b),
            [a, b] if b == rows => Some(a),
            _ => None,
        })
    }

    /// Takes the line that states `size` as part of the maze, and tells whether there is one.
    pub(super) fn take_size(&mut self, size: Size) -> bool {
        self.size = self.size.or(self.sizes.iter().copied().find(|stated| stated.is(size)));
        self.size.is_some()
    }

    /// Fails if the size line is right in only one of its numbers, as it is when a row is lost.
    pub(super) fn check_size(
        &mut self,
        size: Size,
        context: &Context<'_>,
    ) -> Result<(), ReadError> {
        // A size line may count the rooms between the walls.
        let has_rooms = size.rows % 2 == 1 && size.cols % 2 == 1;
        if self.take_size(size)
            || has_rooms && self.take_size(Size::new(size.rows / 2, size.cols / 2))
        {
            return Ok(());
        }
        let Some(&StatedSize { lines: [line, _], numbers: [a, b] }) = self.sizes.first() else {
            return Ok(());
        };
        let is_half_right = [a, b].contains(&size.rows) || [a, b].contains(&size.cols);
        if !is_half_right || a.min(b) == 0 || numbers(line).is_some_and(|it| it.len() == 1) {
            return Ok(());
        }
        let (rows, cols) = (count(size.rows, "row"), count(size.cols, "cell"));
        let message = format!("the size line gives {a}×{b}, but the maze has {rows} of {cols}");
        let error = context.error(line.trim_ascii(), message, "this is read as the size");
        Err(error.with_help("if this line is no size, begin it with `//`"))
    }

    fn is_size_line(&self, line: &str) -> bool {
        self.size.is_some_and(|size| size.lines.iter().any(|it| offset_in(line, it).is_some()))
    }

    /// The pairs of numbers that could be places in a maze of this size, in the order of the file.
    pub(super) fn places(&self, size: Size) -> Vec<StatedPlace<'a>> {
        let below = &self.below[..self.below.floor_char_boundary(REACH)];
        let lines = Lines::new(near_end(self.above)).chain(Lines::new(below)).map(|line| line.text);
        let lines = lines.filter(|line| has_content(line) && !self.is_size_line(line));
        let sorted = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
        let size = sorted([size.rows, size.cols]);
        let mut places: Vec<_> = lines.filter(|_| !self.is_code).flat_map(pairs_in).collect();
        if self.size.is_none() && places.first().is_some_and(|it| sorted(it.numbers) == size) {
            places.remove(0);
        }
        if places.is_empty() {
            places = [near_end(self.above), below].into_iter().flat_map(named_places).collect();
        }
        places.retain(|place| sorted(place.numbers).iter().zip(size).all(|(&at, most)| at <= most));
        places
    }

    /// Keeps the comments above the maze, and warns of all other text there.
    pub(super) fn skip_above(&self, is_comment: fn(&str) -> bool, context: &mut Context<'_>) {
        self.skip(self.above, is_comment, ["the title ", ""], context);
        context.comments.settle(Place::Top);
    }

    pub(super) fn skip_below(&self, context: &mut Context<'_>) {
        self.skip(self.below, is_comment, ["", " below the maze"], context);
    }

    fn skip(
        &self,
        text: &str,
        is_comment: fn(&str) -> bool,
        [before, after]: [&str; 2],
        context: &mut Context<'_>,
    ) {
        let mut first_line = None;
        for line in Lines::new(text) {
            let trimmed = line.text.trim_ascii();
            let is_label = after.is_empty() && side_label(trimmed).is_some() && self.is_of_sheet;
            if is_comment(trimmed) {
                context.comments.push(trimmed);
            } else if is_fence(trimmed) {
                context.would_lose(Loss::SurroundingText);
            } else if has_content(trimmed) && !is_label && !self.is_size_line(line.text) {
                let number =
                    *first_line.get_or_insert_with(|| context.line_of(text)) + line.number - 1;
                context
                    .warnings
                    .push(number, format_args!("skipped {before}{}{after}", Quoted(trimmed)));
                context.would_lose(Loss::SurroundingText);
            }
        }
    }
}

fn near_end(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(REACH))..]
}

/// The first two numbers after each name of an end, as in `"start": {"x": 3, "y": 4}`.
fn named_places(text: &str) -> Vec<StatedPlace<'_>> {
    const NAMES: [&str; 12] = [
        "start", "end", "goal", "exit", "src", "dst", "dest", "source", "target", "entry",
        "entrance", "finish",
    ];
    /// How many words after a name are searched for its numbers.
    const NEAR: usize = 6;
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_name = |word: &str| {
        NAMES.iter().any(|name| {
            let (beginning, rest) = word.split_at_checked(name.len()).unwrap_or_default();
            beginning.eq_ignore_ascii_case(name) && !rest.starts_with(char::is_lowercase)
        })
    };
    let (mut places, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let mut near =
            (at + 1..words.len()).take(NEAR).filter_map(|at| Some((at, number(words[at])?)));
        if is_name(words[at])
            && let (Some((first, a)), Some((second, b))) = (near.next(), near.next())
        {
            places.push(StatedPlace {
                text: spanning(text, words[first], words[second]),
                numbers: [a, b],
            });
            at = second;
        }
        at += 1;
    }
    places
}

/// The whole numbers of a line that stand in pairs, as in `3 4`, `(3, 4)` or `x=3, y=4`.
fn pairs_in(line: &str) -> Vec<StatedPlace<'_>> {
    const LONGEST_GAP: usize = 10;
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '_');
    let (mut pairs, mut waiting) = (Vec::new(), None::<(usize, usize, usize)>);
    for word in line.split(|c| !is_in_word(c)) {
        let Some((value, start)) = number(word.trim_end_matches('.')).zip(offset_in(line, word))
        else {
            continue;
        };
        let end = start + word.len();
        let is_gap = |gap: &str| {
            let name = gap.trim_matches(|c: char| !c.is_alphabetic());
            let is_short =
                gap.len() <= LONGEST_GAP && (name.len() <= 1 || matches!(name, "row" | "col"));
            gap.trim_ascii().is_empty() || is_short && gap.contains([',', ';'])
        };
        waiting = match waiting {
            Some((first, first_start, first_end)) if is_gap(&line[first_end..start]) => {
                pairs.push(StatedPlace { text: &line[first_start..end], numbers: [first, value] });
                None
            }
            _ => Some((value, start, end)),
        };
    }
    pairs
}
