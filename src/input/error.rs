//! A failure to load, told as a compiler would tell it.

use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Contents, Source};
use crate::format::{Choice, Mark, ReadError, ReadOptions};

/// Why a source gave no maze. It displays as several plain lines that are safe to print.
#[derive(Clone, Debug)]
pub(crate) struct LoadError {
    name: String,
    short_name: String,
    cause: Box<ReadError>,
    given: Box<ReadOptions>,
    /// What was read, if the error is a question.
    contents: Option<Box<Contents>>,
}

impl LoadError {
    pub(crate) fn new(source: &Source, cause: ReadError) -> Self {
        Self {
            name: source.name(),
            short_name: source.short_name(),
            cause: Box::new(cause),
            given: Box::default(),
            contents: None,
        }
    }

    /// Adds the options that were `given`, and the means to read with others.
    pub(super) fn after(self, given: ReadOptions, contents: Option<Contents>) -> Self {
        Self { given: Box::new(given), contents: contents.map(Box::new), ..self }
    }

    pub(crate) fn cause(&self) -> &ReadError {
        &self.cause
    }

    pub(crate) fn short_name(&self) -> &str {
        &self.short_name
    }

    /// The bytes to read again with one of the choices, if the error is a question.
    pub(crate) fn contents(&self) -> Option<&Contents> {
        self.contents.as_deref()
    }

    /// What to add to the command line for one of the choices.
    pub(crate) fn options_for(&self, choice: &Choice) -> String {
        choice.options().beyond(&self.given)
    }

    /// The file, the place and the cause in one line.
    pub(crate) fn summary(&self) -> String {
        format!("{}: {}", self.short_name, self.cause)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_cause(f)?;
        let choices = self.cause.choices();
        if !choices.is_empty() {
            let which = if choices.len() == 1 { "this" } else { "one of these" };
            write!(f, "\nTo say how it is to be read, add {which}:")?;
        }
        for choice in choices {
            write!(f, "\n  {}\n      {}", self.options_for(choice), choice.description())?;
        }
        Ok(())
    }
}

impl LoadError {
    fn write_cause(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, cause, .. } = self;
        let Some(fault) = cause.marks().first() else {
            write!(f, "error: {name}: {}", cause.message())?;
            return cause.help().iter().try_for_each(|help| write!(f, "\n  = help: {help}"));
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
            .elements(cause.help().iter().map(|help| Level::HELP.message(help)));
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
