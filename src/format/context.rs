//! The state that all readers share: the options, the progress, and the text around the maze.

use std::fmt::Display;

use super::comments::Place;
use super::detect::{classify, places};
use super::error::Quoted;
use super::text::fields::numbers;
use super::text::lines::{Line, Lines};
use super::warning::Warnings;
use super::{Comments, Loss, Mark, ReadError, ReadOptions, Reading, ends};
use crate::maze::{Maze, Size};
use crate::progress::{Cancelled, Monitor, Progress};

/// More lines of numbers than this above a maze are plain titles.
pub(super) const MOST_NUMBER_LINES: usize = 16;
const MOST_PAIRS: usize = 32;
const MAY_BE_ENDS: &str = "as row and column or as x,y, from 0 or from 1?";

/// What every reader is given, and what it gathers beside the maze.
pub(super) struct Context<'a> {
    pub(super) options: ReadOptions,
    pub(super) warnings: Warnings,
    pub(super) comments: Comments,
    /// The line of the title that is nearest to the maze.
    pub(super) last_title: Option<Line<'a>>,
    /// The last line before the maze, whatever it holds.
    pub(super) line_above: Option<Line<'a>>,
    /// The lines of numbers above the maze that nothing has explained yet.
    pub(super) number_lines: Vec<(Line<'a>, Vec<usize>)>,
    /// How many other lines around the maze were skipped.
    pub(super) skipped_lines: usize,
    /// Whether the reader has gone by the characters that the options name.
    pub(super) uses_legend: bool,
    /// Other text around the maze that seems to give its ends.
    ends_in_text: Option<Mark>,
    /// The first few pairs of numbers in that text, which are doubted only if they fit the maze.
    pairs_in_text: Vec<(Mark, [usize; 2])>,
    loss: Option<Loss>,
    progress: &'a Progress,
    bytes_read: usize,
    bytes_in_all: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(options: ReadOptions, progress: &'a Progress, bytes_in_all: usize) -> Self {
        Self {
            options,
            warnings: Warnings::default(),
            comments: Comments::default(),
            last_title: None,
            line_above: None,
            number_lines: Vec::new(),
            skipped_lines: 0,
            uses_legend: false,
            ends_in_text: None,
            pairs_in_text: Vec::new(),
            loss: None,
            progress,
            bytes_read: 0,
            bytes_in_all,
        }
    }

    /// Reports that `bytes` more have been read, and fails if the reading is cancelled.
    pub(super) fn advance(&mut self, bytes: usize) -> Result<(), Cancelled> {
        self.bytes_read += bytes;
        self.progress.report(self.bytes_read as f32 / self.bytes_in_all as f32)
    }

    pub(super) fn would_lose(&mut self, loss: Loss) {
        self.loss = self.loss.max(Some(loss));
    }

    pub(super) fn has_skipped_squares(&self) -> bool {
        self.loss == Some(Loss::SkippedLines)
    }

    pub(super) fn skip(&mut self, line: Line<'_>, reason: impl Display) {
        self.warnings.push(line.number, format_args!("skipped: {reason}"));
        self.would_lose(Loss::SkippedLines);
    }

    /// Accounts for the lines of `text` above line `first`, where the maze begins.
    pub(super) fn skip_header(
        &mut self,
        text: &'a str,
        first: usize,
        is_comment: fn(Line<'a>) -> bool,
    ) {
        for line in Lines::new(text).take_while(|line| line.number < first) {
            self.line_above = Some(line);
            if is_comment(line) {
                self.comments.push(line.trimmed());
            } else if classify::is_fence(line.text) {
                self.would_lose(Loss::SurroundingText);
            } else if !classify::is_empty(line.text) {
                self.last_title = Some(line);
                if !self.keep_numbers(line) {
                    self.note_ends_in(line, line.span());
                    self.skip_title(line);
                }
            }
        }
        self.comments.settle(Place::Top);
    }

    /// Keeps a line of numbers until the maze's size is known, and tells whether it is one.
    pub(super) fn keep_numbers(&mut self, line: Line<'a>) -> bool {
        let has_room = self.number_lines.len() < MOST_NUMBER_LINES;
        let numbers = numbers(line.text).filter(|_| has_room);
        numbers.map(|numbers| self.number_lines.push((line, numbers))).is_some()
    }

    fn skip_title(&mut self, line: Line<'a>) {
        self.warnings
            .push(line.number, format_args!("skipped the title {}", Quoted(line.trimmed())));
        self.would_lose(Loss::SurroundingText);
        self.skipped_lines += 1;
    }

    /// Accounts for the lines below a maze.
    pub(super) fn skip_rest<'b>(&mut self, lines: impl Iterator<Item = Line<'b>>) {
        let mut numbers_below = 0;
        for line in lines {
            if line.is_comment() {
                self.comments.push(line.trimmed());
            } else if classify::is_fence(line.text) {
                self.would_lose(Loss::SurroundingText);
            } else if !classify::is_empty(line.text) {
                let text = Quoted(line.trimmed());
                self.warnings.push(line.number, format_args!("skipped {text} below the maze"));
                self.would_lose(Loss::SurroundingText);
                self.skipped_lines += 1;
                self.note_ends_in(line, line.span());
                // Two places in bare numbers are doubted even if they do not fit the maze.
                if self.ends_in_text.is_none() {
                    numbers_below +=
                        numbers(line.text).filter(|it| it.len() > 1).map_or(0, |it| it.len());
                    self.ends_in_text = (numbers_below >= 4).then(|| line.mark(MAY_BE_ENDS));
                }
            }
        }
    }

    /// Looks in some text around the maze for places, such as `start = (0, 1)` or `3,4`.
    pub(super) fn note_ends_in(&mut self, line: Line<'_>, span: std::ops::Range<usize>) {
        if self.ends_in_text.is_none() {
            let text = &line.text[span.clone()];
            let mark = |offset| line.mark_at(span.start + offset, MAY_BE_ENDS);
            self.ends_in_text = places::find_named_end(text).map(mark);
            let pairs = places::find_pairs(text).take(MOST_PAIRS - self.pairs_in_text.len());
            self.pairs_in_text.extend(pairs.map(|(offset, pair)| (mark(offset), pair)));
        }
    }

    /// Takes the lines of numbers that give `size`, in either order or as the side of a square,
    /// and tells whether there were any.
    pub(super) fn take_size(&mut self, Size { rows, cols }: Size) -> bool {
        let is_size = |numbers: &[usize]| {
            numbers == [rows, cols] || numbers == [cols, rows] || numbers == [rows] && rows == cols
        };
        let lines = &self.number_lines;
        let in_two =
            (1..lines.len()).find(|&at| is_size(&[&lines[at - 1].1[..], &lines[at].1].concat()));
        let in_one = lines.iter().position(|(_, numbers)| is_size(numbers));
        let Some(taken) = in_two.map(|at| at - 1..at + 1).or(in_one.map(|at| at..at + 1)) else {
            return false;
        };
        for (line, _) in self.number_lines.drain(taken) {
            self.last_title.take_if(|title| title.number == line.number);
        }
        true
    }

    /// The place of numbers around a maze of this size that may be its ends.
    pub(super) fn possible_ends(&self, Size { rows, cols }: Size) -> Option<Mark> {
        let count: usize = self.number_lines.iter().map(|(_, numbers)| numbers.len()).sum();
        let above = self.number_lines.first().filter(|_| count > 1);
        let sorted = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
        let size = sorted([rows, cols]);
        let is_place = |pair: [usize; 2]| pair != size && pair[0] <= size[0] && pair[1] <= size[1];
        let pair = self.pairs_in_text.iter().find(|&&(_, pair)| is_place(sorted(pair)));
        let in_text = self.ends_in_text.as_ref().or(pair.map(|(mark, _)| mark));
        above.map(|(line, _)| line.mark(MAY_BE_ENDS)).or_else(|| in_text.cloned())
    }

    pub(super) fn finish(mut self, mut maze: Maze) -> Result<Reading, ReadError> {
        for (line, _) in std::mem::take(&mut self.number_lines) {
            self.skip_title(line);
        }
        if self.options.has_legend() && !self.uses_legend {
            let note =
                "the given characters are not used, since this format has no character for a cell";
            self.warnings.push(0, note);
        }
        if ends::apply_given(&mut maze, &self.options)? {
            self.would_lose(Loss::OwnEnds);
        }
        self.comments.settle(Place::Bottom);
        let Self { warnings, comments, loss, .. } = self;
        Ok(Reading { maze, warnings: warnings.into_vec(), comments, loss })
    }
}
