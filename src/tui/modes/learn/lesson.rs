//! A lesson on the screen: its pages in turn, and then a page that sums up.

use std::sync::Arc;
use std::time::Duration;

use super::Activity;
use super::building::Building;
use super::looking::{Looking, Sight};
use super::quizzing::Quizzing;
use super::sliding::Sliding;
use super::walking::Walking;
use crate::course::{self, Exhibit, Lesson, Outcome, Page};
use crate::quiz::{Quiz, Tally};
use crate::tui::keys::{Action, Context};
use crate::tui::modes::{
    CommonHints, Framing, Input, Mode, ModeEvent, ModeOutput, ModeView, News, PaperPane, Reply,
};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

/// Four rows of text, two for a question or for how things stand, and one for the answer.
const ROWS_OF_A_PAGE: u16 = 7;

#[derive(Debug)]
pub(super) struct Studying {
    lesson: Arc<Lesson>,
    /// The index of the page that shows. The one after the last sums up.
    index: usize,
    activity: Box<dyn Activity>,
    /// For each page that has been done, how it went the first time.
    results: Vec<Option<Tally>>,
}

impl Studying {
    pub(super) fn new(lesson: Arc<Lesson>) -> Self {
        Self {
            index: 0,
            activity: activity_of(&lesson.pages[0]),
            results: vec![None; lesson.pages.len()],
            lesson,
        }
    }

    fn page(&self) -> Option<&Page> {
        self.lesson.pages.get(self.index)
    }

    /// The first page that was left before it was done.
    fn skipped(&self) -> Option<usize> {
        self.results.iter().position(Option::is_none)
    }

    fn turn_to(&mut self, index: usize, puzzle: &mut Puzzle) -> Reply {
        self.note_result();
        self.index = index.min(self.lesson.pages.len());
        let page = self.page().unwrap_or(&self.lesson.pages[0]);
        puzzle.show(&page.setting);
        self.activity = match self.page() {
            Some(page) => activity_of(page),
            None => Box::new(Looking::new(
                Outcome::of(page.setting.clone()),
                Sight::Exhibit(Exhibit::Routes),
                None,
            )),
        };
        match (self.page(), self.skipped()) {
            (None, None) => Reply::Tell(News::Finished(Arc::clone(&self.lesson))),
            _ => Reply::Done,
        }
    }

    fn note_result(&mut self) {
        if let Some(result) = self.results.get_mut(self.index).filter(|_| self.activity.is_done()) {
            result.get_or_insert(self.activity.tally());
        }
    }

    fn go_on(&mut self, puzzle: &mut Puzzle) -> Reply {
        match (self.page(), self.skipped()) {
            (Some(_), _) => self.turn_to(self.index + 1, puzzle),
            (None, Some(skipped)) => self.turn_to(skipped, puzzle),
            (None, None) => Reply::Tell(News::WantsLesson(self.lesson.next().cloned())),
        }
    }

    /// What the page after the last says, and where its button leads.
    fn summing_up(&self) -> (Notice, &'static str) {
        if let Some(skipped) = self.skipped() {
            let text = format!(
                "You skipped page {}. The lesson counts as finished once every page is done.",
                skipped + 1
            );
            return (Notice::plain(text), "go back there");
        }
        let tally = self.results.iter().flatten().fold(Tally::default(), |sum, &tally| sum + tally);
        let mut sentences =
            vec!["✓ You have finished this lesson.".to_owned(), tally.sentence("lesson")];
        sentences.extend(self.lesson.next().map(|next| format!("Next comes \"{}\".", next.title)));
        sentences.retain(|sentence| !sentence.is_empty());
        (
            Notice::good(sentences.join(" ")),
            if self.lesson.next().is_some() { "next lesson" } else { "to the list" },
        )
    }
}

fn activity_of(page: &Page) -> Box<dyn Activity> {
    let outcome = || Outcome::of(page.setting.clone());
    let looking = |sight, problem| Box::new(Looking::new(outcome(), sight, problem));
    match &page.activity {
        course::Activity::Look(exhibit) => looking(Sight::Exhibit(*exhibit), None),
        course::Activity::ReadCode(code) => looking(Sight::Code(code.clone()), None),
        course::Activity::Watch(wanted) => {
            looking(Sight::Steps { taken: 0, wanted: *wanted }, None)
        }
        course::Activity::Solve(problem, exhibit) => {
            looking(Sight::Exhibit(*exhibit), Some(problem.clone()))
        }
        // Reading the lesson has made sure that there is a quiz.
        course::Activity::Quiz(topics) => match Quiz::new(page.setting.clone(), topics) {
            Ok(quiz) => Box::new(Quizzing::new(quiz)),
            Err(_) => looking(Sight::Exhibit(Exhibit::Maze), None),
        },
        course::Activity::Walk => Box::new(Walking::new(&page.setting.maze)),
        course::Activity::FindPenalty => Box::new(Sliding::default()),
        course::Activity::Build(goal, price) => Box::new(Building::new(*goal, *price, outcome())),
    }
}

impl Mode for Studying {
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context> {
        let mut contexts = self.activity.contexts(puzzle);
        contexts.push(Context::Studying);
        contexts
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        let hint = self.page().and_then(|page| page.hint.as_deref());
        match (event, hint) {
            // The lesson has changed the maze itself.
            (ModeEvent::MazeEdited, _) => Reply::Done,
            (ModeEvent::Key(Action::Confirm, _), _) if self.activity.is_done() => {
                self.go_on(puzzle)
            }
            (ModeEvent::Key(Action::PageUp, _), _) => {
                self.turn_to(self.index.saturating_sub(1), puzzle)
            }
            (ModeEvent::Key(Action::PageDown, _), _) => self.turn_to(self.index + 1, puzzle),
            (ModeEvent::Key(Action::Hint, _), Some(hint)) => {
                Reply::Say(Notice::good(format!("Hint: {hint}")))
            }
            (ModeEvent::Key(Action::Hint, _), None) if self.activity.hides_the_text() => {
                Reply::Say(Notice::plain(self.page().map_or("", |page| &page.text)))
            }
            _ => {
                let reply = self.activity.update(event, puzzle);
                self.note_result();
                reply
            }
        }
    }

    fn settle(&mut self, is_shown: bool, puzzle: &Puzzle, workers: &Workers) {
        self.activity.settle(is_shown, puzzle, workers);
    }

    fn until_next_frame(&self, puzzle: &Puzzle) -> Option<Duration> {
        self.activity.until_next_frame(puzzle)
    }

    fn is_catching_up(&self) -> bool {
        self.activity.is_catching_up()
    }
}

impl ModeOutput for Studying {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let mut framing = self.activity.framing(puzzle);
        framing.needs.prose_rows = Some(ROWS_OF_A_PAGE);
        framing
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        let mut view = self.activity.view(puzzle, common);
        let (text, button) = match self.page() {
            Some(page) => (Notice::plain(&page.text), "next page"),
            None => self.summing_up(),
        };
        if !self.activity.hides_the_text() {
            view.caption = text;
        }
        if let Some(prompt) = view.prompt.as_mut().filter(|_| self.activity.is_done()) {
            prompt.input = Input::Button(button);
        }
        let has_hint = self.page().is_some_and(|page| page.hint.is_some());
        let offers_text = !has_hint && self.activity.hides_the_text();
        let keys = &mut view.hints.actions;
        if (has_hint || offers_text) && !keys.contains(&Action::Hint) {
            keys.push(Action::Hint);
        }
        keys.extend([Action::PageUp, Action::Open]);
        view.hints = view.hints.worded(Action::Hint, "text again", offers_text);
        let penalty = puzzle.knocking().penalty().map(|penalty| format!(" · penalty {penalty}"));
        let pages = self.lesson.pages.len();
        view.headline = self
            .page()
            .map(|_| format!("page {} of {pages}{}", self.index + 1, penalty.unwrap_or_default()));
        view
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        self.activity.adjust_pane(paper, puzzle);
    }
}
