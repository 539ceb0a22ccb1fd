//! Learn: a quiz on the open maze, or a lesson whose pages each have an [`Activity`].

mod building;
mod lesson;
mod looking;
mod number;
mod paper;
mod quiz_tab;
mod quizzing;
mod sliding;
mod walking;

use std::sync::Arc;

use super::Mode;
use crate::quiz::{Feedback, Tally};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;

pub(super) fn start(puzzle: &Puzzle) -> Box<dyn Mode> {
    match &puzzle.lesson {
        Some(lesson) => Box::new(lesson::Studying::new(Arc::clone(lesson))),
        None => Box::new(quiz_tab::QuizTab::default()),
    }
}

/// What the learner does on one page.
trait Activity: Mode {
    /// Whether the learner may go on.
    fn is_done(&self) -> bool;

    /// Whether its own caption, which says how an answer was, takes the place of the page's text.
    fn hides_the_text(&self) -> bool {
        false
    }

    fn tally(&self) -> Tally {
        Tally::default()
    }
}

fn notice_of(feedback: Option<&Feedback>) -> Notice {
    match feedback {
        Some(Feedback { is_right: true, text }) => Notice::good(text),
        Some(Feedback { is_right: false, text }) => Notice::warning(text),
        None => Notice::plain(""),
    }
}
