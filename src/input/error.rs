//! A failure to load, told as a compiler would tell it.

use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Source, UnknownLegend, hints};
use crate::format::{Mark, ReadError};

/// Why a source gave no maze. It displays as several plain lines that are safe to print.
#[derive(Clone, Debug)]
pub(crate) struct LoadError {
    name: String,
    short_name: String,
    cause: Box<ReadError>,
    unknown_legend: Option<Box<UnknownLegend>>,
}

impl LoadError {
    pub(crate) fn new(source: &Source, cause: ReadError) -> Self {
        Self {
            name: source.name(),
            short_name: source.short_name(),
            cause: Box::new(hints::add_to_error(cause)),
            unknown_legend: None,
        }
    }

    pub(super) fn with_unknown_legend(self, unknown: Option<UnknownLegend>) -> Self {
        Self { unknown_legend: unknown.map(Box::new), ..self }
    }

    /// What to ask the user, if all that is wrong is that a grid's characters are not understood.
    pub(crate) fn unknown_legend(&self) -> Option<&UnknownLegend> {
        self.unknown_legend.as_deref()
    }

    /// The file, the place and the cause in one line.
    pub(crate) fn summary(&self) -> String {
        format!("{}: {}", self.short_name, self.cause)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, cause, .. } = self;
        let Some(fault) = cause.marks().first() else {
            write!(f, "error: {name}: {}", cause.message())?;
            return cause.help().map_or(Ok(()), |help| write!(f, "\n  = help: {help}"));
        };
        let mut marks: Vec<_> = cause.marks().iter().collect();
        marks.sort_by_key(|mark| (mark.line, mark.column));
        // An excerpt of a long line does not begin at column 1, so the renderer cannot tell the place.
        let gutter = marks.last().map_or(0, |mark| mark.line.to_string().len());
        writeln!(f, "error: {}", cause.message())?;
        write!(f, "{:gutter$}--> {name}:{}:{}", "", fault.line, fault.column)?;
        let lines = marks.chunk_by(|a, b| (a.line, &a.excerpt) == (b.line, &b.excerpt));
        let group = Group::with_level(Level::ERROR)
            .elements(lines.map(|marks| snippet(marks, fault)))
            .elements(cause.help().map(|help| Level::HELP.message(help)));
        let quoted = Renderer::plain().term_width(usize::from(u16::MAX)).render(&[group]);
        // The renderer takes a second snippet for another file, and puts a nameless header on it.
        quoted
            .lines()
            .filter(|line| line.trim() != ":::")
            .try_for_each(|line| write!(f, "\n{line}"))
    }
}

impl std::error::Error for LoadError {}

/// One quoted line with the `marks` that share it.
fn snippet<'a>(marks: &[&'a Mark], fault: &Mark) -> Snippet<'a, Annotation<'a>> {
    let annotations = marks.iter().map(|&mark| {
        let kind = if mark == fault { AnnotationKind::Primary } else { AnnotationKind::Context };
        kind.span(mark.span.clone()).label(&mark.label)
    });
    Snippet::source(&marks[0].excerpt).line_start(marks[0].line).annotations(annotations)
}
