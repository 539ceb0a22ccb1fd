//! Why a text is no maze, and where.

use std::fmt::{self, Display};
use std::ops::Range;

use super::Setting;
use super::text::lines::Line;
use crate::progress::Cancelled;
use crate::words::printable;

/// How many bytes of a long line are quoted on either side of a mark.
const REACH: usize = 64;

/// Why [`read`](crate::read) found no maze. It displays as one line that is safe to print.
///
/// ```
/// let error = mazetui::read(b"S.#\n.x.\n..E").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// assert!(error.to_string().starts_with("line 2, column 2: "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    message: String,
    /// The first is the place of the fault, and the others explain it.
    marks: Vec<Mark>,
    help: Option<String>,
    remedy: Option<Box<Remedy>>,
}

/// What the caller's settings have to do with an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    /// These settings would settle it.
    Give(&'static [Setting]),
    /// A legend would settle it. These are the grid's characters and their counts, commonest first.
    GiveLegend(Vec<(char, usize)>),
    /// This setting is at fault, and the message begins with its value.
    Correct(Setting),
}

impl ReadError {
    pub(crate) fn new(message: impl Display) -> Self {
        Self { message: safe(message), marks: Vec::new(), help: None, remedy: None }
    }

    pub(super) fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    pub(crate) fn with_help(self, help: impl Display) -> Self {
        Self { help: Some(safe(help)), ..self }
    }

    pub(super) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(Box::new(remedy)), ..self }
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

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    pub(crate) fn remedy(&self) -> Option<&Remedy> {
        self.remedy.as_deref()
    }

    pub(crate) fn with_message(self, message: impl Display) -> Self {
        Self { message: safe(message), ..self }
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
    pub(super) fn new(line: Line<'_>, span: Range<usize>, label: impl Display) -> Self {
        let (line, start) = line.narrow(span.start);
        let text = line.text;
        let start = text.floor_char_boundary(start);
        let end = text.ceil_char_boundary(start + span.len().min(REACH));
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
        Self { line: line.number, column, excerpt, span, label: safe(label) }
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
pub(crate) fn and_list(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
