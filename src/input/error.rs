//! A failure to load, told as a compiler would tell it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Source;
use crate::format::{Mark, ReadError};

/// Why a source gave no maze. It displays as several plain lines that are safe to print.
#[derive(Clone, Debug)]
pub(crate) struct LoadError {
    name: String,
    short_name: String,
    cause: ReadError,
}

impl LoadError {
    pub(super) fn new(source: &Source, cause: ReadError) -> Self {
        Self { name: source.name(), short_name: source.short_name(), cause }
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
        // An excerpt of a long line does not begin at column 1, so the place is given apart.
        let origin = Origin::path(name).line(fault.line).char_column(fault.column);
        let mut marks: Vec<_> = cause.marks().iter().collect();
        marks.sort_by_key(|mark| (mark.line, mark.column));
        let group = Group::with_title(Level::ERROR.primary_title(cause.message()))
            .element(origin)
            .elements(
                marks
                    .chunk_by(|a, b| (a.line, &a.excerpt) == (b.line, &b.excerpt))
                    .map(|marks| snippet(marks, fault)),
            )
            .elements(cause.help().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().term_width(usize::from(u16::MAX)).render(&[group]))
    }
}

impl std::error::Error for LoadError {}

/// One quoted line with the `marks` that share it.
fn snippet<'a>(marks: &[&'a Mark], fault: &Mark) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let annotations = marks.iter().map(|&mark| {
        let kind = if mark == fault { AnnotationKind::Primary } else { AnnotationKind::Context };
        kind.span(mark.span.clone()).label(&mark.label)
    });
    Snippet::source(&marks[0].excerpt).line_start(marks[0].line).annotations(annotations)
}
