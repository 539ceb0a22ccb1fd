//! Reading a lesson from its TOML file. Every mistake is found here, and names its line.

mod activity;
mod setting;

use std::ops::Range;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::problem::Fact;
use super::{Exhibit, Lesson, Page};
use crate::format;
use crate::quiz::Topic;
use crate::toml_file::{SettingsError, TomlFile};
use crate::words::{printable, wrap};
use activity::activity;
use setting::setting;

/// A change that an older program would misread needs a new version.
const VERSION: i64 = 1;

const MOST_PAGES: usize = 200;

/// What a page has room for on a screen of 80×24.
const COLUMNS: usize = 78;
const LINES_OF_TEXT: usize = 4;
const LINES_OF_HINT: usize = 2;

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "version")]
    _version: i64,
    title: Spanned<String>,
    #[serde(default)]
    summary: String,
    #[serde(default)]
    page: Vec<Spanned<PageFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct PageFile {
    text: Spanned<String>,
    maze: Option<Spanned<String>>,
    algorithm: Option<Spanned<String>>,
    penalty: Option<Spanned<Value>>,
    show: Option<Spanned<Exhibit>>,
    code: Option<Spanned<String>>,
    watch: Option<Spanned<usize>>,
    ask: Option<Spanned<Fact>>,
    quiz: Option<Spanned<Vec<Topic>>>,
    task: Option<Spanned<Task>>,
    at_least: Option<Spanned<u32>>,
    price: Option<Spanned<u16>>,
    hint: Option<Spanned<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Task {
    Route,
    Penalty,
    Miss,
    Cost,
    States,
}

/// What is wrong, and where in the file.
struct Fault(Range<usize>, String);

fn fault<T>(at: &Spanned<T>, message: impl ToString) -> Fault {
    Fault(at.span(), message.to_string())
}

impl Lesson {
    /// A lesson of a larger file would take longer than any course.
    pub(crate) const MOST_BYTES: usize = 1 << 20;

    /// Reads a lesson. `name` is what an error calls the file.
    pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<Self, SettingsError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(SettingsError(format!("{name}: a lesson has at most 1 MiB")));
        }
        let text = format::decode_text(bytes);
        let source = TomlFile { name, text: &text };
        let report = |Fault(span, message)| source.error(span, &message);
        check_version(source.parse()?).map_err(report)?;
        lesson(&source.parse()?, &text).map_err(report)
    }
}

fn check_version(Header { version }: Header) -> Result<(), Fault> {
    match version {
        Some(version) if *version.get_ref() == VERSION => Ok(()),
        Some(version) if *version.get_ref() > VERSION => Err(fault(
            &version,
            format_args!(
                "this lesson is for a newer mazetui (format {}, and this one knows {VERSION})",
                version.get_ref()
            ),
        )),
        other => Err(Fault(
            other.map(|it| it.span()).unwrap_or_default(),
            format!("a lesson begins with `version = {VERSION}`"),
        )),
    }
}

fn lesson(file: &LessonFile, source: &str) -> Result<Lesson, Fault> {
    if let Some(extra) = file.page.get(MOST_PAGES) {
        return Err(fault(extra, format_args!("a lesson has at most {MOST_PAGES} pages")));
    }
    let title = prose(&file.title, 1)?;
    let mut pages: Vec<Page> = Vec::new();
    for page in &file.page {
        let setting = setting(page, pages.last().map(|before| &before.setting), source)?;
        let page = page.get_ref();
        pages.push(Page {
            text: prose(&page.text, LINES_OF_TEXT)?,
            activity: activity(page, &setting)?,
            hint: page.hint.as_ref().map(|hint| prose(hint, LINES_OF_HINT)).transpose()?,
            setting,
        });
    }
    if pages.is_empty() {
        return Err(fault(
            &file.title,
            "this lesson has no pages; begin each with a line `[[page]]`",
        ));
    }
    Ok(Lesson {
        name: title.clone(),
        number: None,
        source: source.to_owned(),
        title,
        summary: one_paragraph(&file.summary),
        pages,
    })
}

/// A text as one paragraph that is safe to print, if it fits in so many lines.
fn prose(value: &Spanned<String>, most: usize) -> Result<String, Fault> {
    let text = one_paragraph(value.get_ref());
    match wrap(&text, COLUMNS).len() {
        _ if text.is_empty() => Err(fault(value, "this text is empty")),
        lines if lines > most => Err(fault(
            value,
            format_args!(
                "this text takes {lines} lines of {COLUMNS} columns, and there is room for {most}"
            ),
        )),
        _ => Ok(text),
    }
}

fn one_paragraph(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}
