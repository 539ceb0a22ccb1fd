//! What a win or a finished lesson sets off: stored progress, and the next puzzle or lesson.

use super::next_puzzle::{self, Next};
use super::picker::Choice;
use super::{App, Dialog, PendingAction, Target};
use crate::input::Source;
use crate::tui::modes::{ModeKind, News};
use crate::tui::workspace::Workspace;

impl App {
    /// Takes in what the progress file has said.
    pub(super) fn settle_scores(&mut self) {
        if self.scoreboard.settle()
            && let Some(picker) = &mut self.picker
        {
            picker.set_scores(self.scoreboard.scores().clone());
        }
        if let Some(problem) = self.scoreboard.take_problem() {
            let text = format!("{problem}.\n\nIt stays as it is. Results last until you quit.");
            self.dialogs.push(Dialog::message("Cannot use the progress file", text));
        }
    }

    pub(crate) fn is_storing_progress(&mut self) -> bool {
        self.scoreboard.settle();
        self.scoreboard.is_writing()
    }

    /// Why a win has not been stored, unless the user has been told already.
    pub(crate) fn unstored_progress(&mut self) -> Option<String> {
        if self.is_storing_progress() {
            return Some("the progress file is locked, or its disk does not answer".to_owned());
        }
        self.scoreboard.take_problem()
    }

    pub(super) fn take_in_news(&mut self) {
        match self.workspace.as_mut().and_then(Workspace::take_news) {
            Some(News::Won(win)) => self.scoreboard.record(win, &self.workers),
            Some(News::Finished(lesson)) => self.scoreboard.record_lesson(&lesson, &self.workers),
            Some(News::WantsLesson(Some(lesson))) => self.open_lesson(lesson),
            Some(News::WantsLesson(None)) => self.open_picker(),
            None => {}
        }
    }

    pub(super) fn open_next_puzzle(&mut self) {
        let Some(document) = self.document() else { return };
        let scores = self.scoreboard.scores();
        let next = match (document.origin.as_ref().map(|origin| &origin.source), document.recipe) {
            (Some(Source::Bundled(maze)), _) => next_puzzle::after_bundled(maze, scores),
            (_, Some(recipe)) => next_puzzle::after_generated(recipe),
            _ => next_puzzle::after_any(scores),
        };
        let action = match next {
            Next::Bundled(maze) => {
                self.picker_place.choice = Choice::Target(Target::Maze(Source::Bundled(maze)));
                PendingAction::Open(Source::Bundled(maze), ModeKind::Play)
            }
            Next::Generated(recipe) => PendingAction::Generate(recipe),
        };
        self.run_or_ask_to_save(action);
    }
}
