//! Turning a reader's doubt into a question whose every answer works.
//!
//! A reader stops at its first doubt, and an answer to that may lead to the next. So each answer
//! is tried here, down to a maze or an error.

use super::error::{Choice, ReadError};
use super::options::ReadOptions;
use super::reading::Reading;
use crate::progress::{Cancelled, Progress};

/// A longer list is no help, and each entry costs a reading of the whole file.
const MOST_CHOICES: usize = 8;

type Outcome = Result<Reading, ReadError>;

/// Reads with `options`, and gives a maze, a question or an error.
pub(super) fn settle(
    options: ReadOptions,
    progress: &Progress,
    read: &dyn Fn(ReadOptions) -> Outcome,
) -> Outcome {
    settle_within(MOST_CHOICES, options, progress, read)
}

fn settle_within(
    most: usize,
    options: ReadOptions,
    progress: &Progress,
    read: &dyn Fn(ReadOptions) -> Outcome,
) -> Outcome {
    let mut doubt = match read(options) {
        Err(doubt) if doubt.is_question() => doubt,
        outcome => return outcome,
    };
    let mut answers = std::mem::take(&mut doubt.choices);
    answers.retain(|answer| answer.options != options && answer.options.check().is_ok());
    let most_for_each = most.div_ceil(answers.len().max(1));
    let (mut working, mut failed) = (Vec::new(), Vec::new());
    for answer in answers {
        if working.len() >= most && !doubt.yields_to_trial {
            break;
        }
        match settle_within(most_for_each, answer.options, progress, read) {
            _ if progress.is_cancelled() => return Err(Cancelled.into()),
            Err(error) if !error.is_question() => failed.push((answer, error)),
            outcome => working.push((answer, outcome)),
        }
    }

    if working.is_empty() {
        return Err(explain_failure(doubt, failed, options));
    }
    if doubt.yields_to_trial && working[1..].iter().all(|other| is_same(&working[0].1, &other.1)) {
        return working.swap_remove(0).1;
    }
    let mut question = combine(doubt, working);
    question.choices.truncate(most);
    Err(question)
}

fn is_same(a: &Outcome, b: &Outcome) -> bool {
    matches!((a, b), (Ok(a), Ok(b)) if a.maze == b.maze)
}

/// One question, in which an answer that leads to another question is joined with each of its.
fn combine(mut question: ReadError, working: Vec<(Choice, Outcome)>) -> ReadError {
    for (index, (answer, outcome)) in working.into_iter().enumerate() {
        let Err(next) = outcome else {
            question.choices.push(answer);
            continue;
        };
        if index == 0 {
            question.message = format!("{}, and {}", question.message, next.message);
            let marked_lines: Vec<_> = question.marks.iter().map(|mark| mark.line).collect();
            question
                .marks
                .extend(next.marks.into_iter().filter(|mark| !marked_lines.contains(&mark.line)));
            question.help.extend(next.help);
        }
        for Choice { description, options } in next.choices {
            let description = format!("{}; {description}", answer.description);
            question.choices.push(Choice { description, options });
        }
    }
    question
}

/// The error for a doubt that no answer settles. It says what was tried.
fn explain_failure(
    doubt: ReadError,
    mut failed: Vec<(Choice, ReadError)>,
    given: ReadOptions,
) -> ReadError {
    // A fault that every reading runs into is the real one.
    let is_common = |error: &ReadError| failed.iter().all(|other| other.1.message == error.message);
    if failed.len() > 1 && is_common(&failed[0].1) {
        return failed.swap_remove(0).1;
    }
    failed.iter().take(3).fold(doubt, |doubt, (answer, error)| {
        doubt.with_help(format!("{} does not work: {error}", answer.options.beyond(&given)))
    })
}
