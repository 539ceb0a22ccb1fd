//! Reading a lesson from its TOML file. Every mistake is found here, and names its line.

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::problem::Fact;
use super::task::{NO_ROUTE, least_penalty};
use super::{Activity, Exhibit, Goal, Lesson, Outcome, Page, Problem};
use crate::format;
use crate::input::BUNDLED;
use crate::maze::{Kind, Knocking, Maze};
use crate::quiz::{Quiz, Setting, Topic, Unfit};
use crate::search::Algorithm;
use crate::toml_file::{SettingsError, TomlFile};
use crate::words::{printable, wrap};

/// A change that an older program would misread needs a new version.
const VERSION: i64 = 1;

const MOST_PAGES: usize = 200;

/// What a page has room for on a screen of 80×24.
const COLUMNS: usize = 78;
const LINES_OF_TEXT: usize = 4;
const LINES_OF_HINT: usize = 2;
const LINES_OF_CODE: usize = 14;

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
        title,
        summary: one_paragraph(&file.summary),
        pages,
        source: source.to_owned(),
    })
}

/// The maze, the algorithm and the penalty stay as they were on the page before, unless given.
fn setting(
    page: &Spanned<PageFile>,
    before: Option<&Setting>,
    source: &str,
) -> Result<Setting, Fault> {
    let PageFile { maze, algorithm, penalty, .. } = page.get_ref();
    let maze = match (maze, before) {
        (Some(text), _) => Arc::new(read_maze(text, source)?),
        (None, Some(before)) => Arc::clone(&before.maze),
        (None, None) => return Err(fault(page, "the first page needs a maze")),
    };
    let algorithm = match algorithm {
        Some(name) => name.get_ref().parse().map_err(|error| fault(name, error))?,
        None => before.map_or(Algorithm::default(), |before| before.algorithm),
    };
    let knocking = match penalty {
        Some(value) => {
            let text = match value.get_ref() {
                Value::Integer(number) => number.to_string(),
                other => other.as_str().unwrap_or_default().to_owned(),
            };
            text.parse().map_err(|error| fault(value, format_args!("{error}, or \"off\"")))?
        }
        None => before.map_or(Knocking::Off, |before| before.knocking),
    };
    Ok(Setting { maze, knocking, algorithm })
}

fn read_maze(value: &Spanned<String>, source: &str) -> Result<Maze, Fault> {
    let bundled = BUNDLED.iter().find(|maze| maze.name == value.get_ref());
    let text = bundled.map_or(value.get_ref().as_str(), |maze| maze.text);
    let reading = format::read(text.as_bytes()).map_err(|error| match text.contains('\n') {
        true => Fault(
            span_of_line(value, error.line(), source),
            format!("in the maze: {}", error.message()),
        ),
        false => {
            fault(value, "this is neither a maze that is written out nor the name of a bundled one")
        }
    })?;
    // Nobody would see a warning, and the learner would get another maze than the teacher meant.
    if let Some(warning) = reading.warnings().first() {
        return Err(Fault(
            span_of_line(value, Some(warning.line()), source),
            format!("in the maze: {}", warning.message()),
        ));
    }
    let maze = reading.into_maze();
    Unfit::check_maze(&maze).map_err(|error| fault(value, error))?;
    Ok(maze)
}

/// Where a line of a string stands in the file. TOML drops a line break after the opening quotes.
fn span_of_line(value: &Spanned<String>, line: Option<usize>, source: &str) -> Range<usize> {
    let (span, written) = (value.span(), &source[value.span()]);
    let is_bare = written.lines().next().is_some_and(|first| first.len() == 3);
    let skipped = line.map_or(0, |line| (line + usize::from(is_bare)).saturating_sub(1));
    let offset: usize = written.split_inclusive('\n').take(skipped).map(str::len).sum();
    span.start + offset..span.end
}

fn activity(page: &PageFile, setting: &Setting) -> Result<Activity, Fault> {
    check_keys_go_together(page)?;
    let exhibit = page.show.as_ref().map_or(Exhibit::Maze, |show| *show.get_ref());
    if let Some(code) = &page.code {
        listing(code).map(Activity::ReadCode)
    } else if let Some(states) = &page.watch {
        Ok(Activity::Watch(*states.get_ref()))
    } else if let Some(fact) = &page.ask {
        let problem = Problem::pose(*fact.get_ref(), &Outcome::of(setting.clone()));
        Ok(Activity::Solve(problem.map_err(|error| fault(fact, error))?, exhibit))
    } else if let Some(topics) = &page.quiz {
        let quiz =
            Quiz::new(setting.clone(), topics.get_ref()).map_err(|error| fault(topics, error))?;
        match quiz.is_over() {
            true => Err(fault(topics, "the search of this maze raises no such question")),
            false => Ok(Activity::Quiz(topics.get_ref().clone())),
        }
    } else if let Some(name) = &page.task {
        task(name, page, setting)
    } else {
        Ok(Activity::Look(exhibit))
    }
}

fn check_keys_go_together(page: &PageFile) -> Result<(), Fault> {
    fn span<T>(value: &Option<Spanned<T>>) -> Option<Range<usize>> {
        value.as_ref().map(Spanned::span)
    }
    let kinds =
        [span(&page.code), span(&page.watch), span(&page.ask), span(&page.quiz), span(&page.task)];
    let mut kinds: Vec<_> = kinds.into_iter().flatten().collect();
    kinds.sort_by_key(|span| span.start);
    let task = page.task.as_ref().map(|task| *task.get_ref());
    let has_goal = matches!(task, Some(Task::Cost | Task::States));
    let rules = [
        (kinds.get(1).cloned(), false, "a page has only one of code, watch, ask, quiz and task"),
        (
            span(&page.show),
            kinds.is_empty() || page.ask.is_some(),
            "show goes only with plain text or with ask",
        ),
        (span(&page.at_least), has_goal, "at-least goes only with the tasks cost and states"),
        (
            span(&page.price),
            has_goal || task == Some(Task::Miss),
            "price goes only with the tasks miss, cost and states",
        ),
    ];
    for (span, is_allowed, message) in rules {
        if let Some(span) = span.filter(|_| !is_allowed) {
            return Err(Fault(span, message.to_owned()));
        }
    }
    Ok(())
}

fn task(name: &Spanned<Task>, page: &PageFile, setting: &Setting) -> Result<Activity, Fault> {
    let (outcome, maze) = (Outcome::of(setting.clone()), &setting.maze);
    let at_least = || {
        let number = page.at_least.as_ref().map(|number| *number.get_ref());
        number.ok_or_else(|| fault(name, "this task needs a goal, such as `at-least = 12`"))
    };
    let goal = match name.get_ref() {
        Task::Penalty => {
            return least_penalty(maze)
                .map(|_| Activity::FindPenalty)
                .map_err(|error| fault(name, error));
        }
        _ if outcome.best.is_none() => return Err(fault(name, NO_ROUTE)),
        Task::Route => return Ok(Activity::Walk),
        Task::Miss => Goal::Miss,
        Task::Cost => Goal::Cost(at_least()?.into()),
        Task::States => Goal::States(at_least()? as usize),
    };
    if let Some(price) = &page.price {
        if maze.kind() == Kind::Walls {
            return Err(fault(price, "only a grid or a sheet can have terrain"));
        } else if !(2..=Maze::MAX_COST).contains(price.get_ref()) {
            return Err(fault(price, format_args!("a price is from 2 to {}", Maze::MAX_COST)));
        }
    }
    let price = page.price.as_ref().map(|price| *price.get_ref());
    match goal.obstacle(&outcome, price) {
        Some(reason) => Err(fault(name, reason)),
        None => Ok(Activity::Build(goal, price)),
    }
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

fn listing(code: &Spanned<String>) -> Result<String, Fault> {
    let line = |line: &str| printable(&line.trim_end().replace('\t', "    ")).into_owned();
    let lines: Vec<_> = code.get_ref().trim_end().lines().map(line).collect();
    if lines.len() > LINES_OF_CODE
        || lines.iter().any(|line| textwrap::core::display_width(line) > COLUMNS)
    {
        return Err(fault(
            code,
            format_args!("code has room for {LINES_OF_CODE} lines of {COLUMNS} columns"),
        ));
    }
    Ok(lines.join("\n"))
}
