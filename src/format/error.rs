//! Why a text gives no maze: it is broken, or it can be read in several ways.

use std::fmt::{self, Display};
use std::ops::Range;

use super::options::ReadOptions;
use super::text::lines::{Line, Lines, offset_in};
use crate::progress::Cancelled;
use crate::words::printable;

/// How many bytes of a long line are quoted on either side of a mark.
const REACH: usize = 64;

/// Why [`read`](crate::read) gave no maze. It displays as one line that is safe to print.
///
/// A file that is not broken, but leaves something open, is a question. It has
/// [`choices`](Self::choices).
///
/// ```
/// let error = mazetui::read(b"S.#\n.#\n..E").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// assert!(error.choices().is_empty());
///
/// let unmarked = b".#.\n...";
/// let question = mazetui::read(unmarked).unwrap_err();
/// let likeliest = question.choices()[0].options();
/// assert_eq!(likeliest.to_string(), "--corners");
/// assert!(likeliest.read(unmarked).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) message: String,
    /// The first is the place of the fault, and the others explain it.
    pub(super) marks: Vec<Mark>,
    pub(super) help: Vec<String>,
    pub(super) choices: Vec<Choice>,
    /// Whether the question is answered if only one of the choices gives a maze.
    pub(super) yields_to_trial: bool,
}

/// One way to read a file that is in doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(super) description: String,
    pub(super) options: ReadOptions,
}

impl Choice {
    /// What this reading takes the file to mean, such as "`1` is the wall". It is safe to print.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The options that read the file in this way, with those that were already given.
    pub fn options(&self) -> ReadOptions {
        self.options
    }
}

impl ReadError {
    pub(crate) fn new(message: impl Display) -> Self {
        let (marks, help, choices) = Default::default();
        Self { message: safe(message), marks, help, choices, yields_to_trial: false }
    }

    pub(super) fn with(mut self, mark: Option<Mark>) -> Self {
        self.marks.extend(mark);
        self
    }

    pub(crate) fn with_help(mut self, help: impl Display) -> Self {
        self.help.push(safe(help));
        self
    }

    /// Adds a reading. The likeliest comes first.
    pub(super) fn or(mut self, description: impl Display, options: ReadOptions) -> Self {
        if self.choices.iter().all(|choice| choice.options != options) {
            self.choices.push(Choice { description: safe(description), options });
        }
        self
    }

    /// Makes this a question only if several readings work, and give different mazes.
    pub(super) fn unless_only_one_works(self) -> Self {
        Self { yields_to_trial: true, ..self }
    }

    /// The line of the fault, counted from 1, unless the fault lies with the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.marks.first().map(|mark| mark.line)
    }

    /// The column of the fault, counted in characters from 1, if there is a line.
    pub fn column(&self) -> Option<usize> {
        self.marks.first().map(|mark| mark.column)
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The plausible readings, with the likeliest first. Each gives a maze. A broken file has none.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Whether the file holds a maze, but leaves something about it open.
    pub fn is_question(&self) -> bool {
        !self.choices.is_empty()
    }

    #[cfg(feature = "screen")]
    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    #[cfg(feature = "screen")]
    pub(crate) fn help(&self) -> &[String] {
        &self.help
    }
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Mark { line, column, .. }) = self.marks.first() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl From<Cancelled> for ReadError {
    fn from(cancelled: Cancelled) -> Self {
        Self::new(cancelled)
    }
}

/// A place in the text, with enough of its line to show it after the text is gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The line, or the part of a long one that lies around the place. Safe to print.
    pub(crate) excerpt: String,
    /// The place, in bytes of the excerpt.
    pub(crate) span: Range<usize>,
    pub(crate) label: String,
}

impl Mark {
    /// Points at `piece`, unless that is no slice of `file`, as a cell of an image is not.
    pub(super) fn new(file: &str, piece: &str, label: impl Display) -> Option<Self> {
        let offset = offset_in(file, piece)?;
        let start_of = |line: &Line<'_>| offset_in(file, line.text).unwrap_or(0);
        let line = Lines::new(file).take_while(|line| start_of(line) <= offset).last()?;
        let text = line.text;
        let start = text.floor_char_boundary(offset - start_of(&line));
        let end = text.ceil_char_boundary(start + piece.len().min(REACH));
        let first = text.floor_char_boundary(start.saturating_sub(REACH));
        let last = text.ceil_char_boundary(start + REACH);
        let show = |range: Range<usize>| safe(text[range].replace('\t', " "));

        let mut excerpt = String::from(if first > 0 { "…" } else { "" });
        excerpt += &show(first..start);
        let from = excerpt.len();
        excerpt += &show(start..end);
        let span = from..excerpt.len();
        excerpt += &show(end..last);
        excerpt += if last < text.len() { "…" } else { "" };
        let column = text[..start].chars().count() + 1;
        Some(Self { line: line.number, column, excerpt, span, label: safe(label) })
    }
}

/// A piece of the file in backticks, cut short if it is long.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = &self.0[..self.0.floor_char_boundary(40)];
        let more = if shown.len() < self.0.len() { "…" } else { "" };
        write!(f, "`{}{more}`", shown.replace('\t', " "))
    }
}

pub(super) fn safe(text: impl Display) -> String {
    printable(&text.to_string()).into_owned()
}

/// "a", "a and b", or "a, b and c".
pub(super) fn and_list(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
