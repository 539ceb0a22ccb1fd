//! What a page has the learner do, and whether its maze allows that.

use std::ops::Range;

use toml::Spanned;

use super::{COLUMNS, Fault, PageFile, Task, fault};
use crate::course::task::{NO_ROUTE, least_penalty};
use crate::course::{Activity, Exhibit, Goal, Outcome, Problem};
use crate::maze::{Kind, Maze};
use crate::quiz::{Quiz, Setting};
use crate::words::printable;

/// What a page has room for on a screen of 80×24.
const LINES_OF_CODE: usize = 14;

pub(super) fn activity(page: &PageFile, setting: &Setting) -> Result<Activity, Fault> {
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
