//! The tab Learn: a quiz on the open maze, which begins again when the maze or its rules change.

use std::iter::successors;
use std::sync::Arc;
use std::time::Duration;

use super::quizzing::Quizzing;
use super::{Activity, paper};
use crate::maze::Knocking;
use crate::playback::narration::capitalised;
use crate::playback::{Scene, explain};
use crate::quiz::{Quiz, Setting, Topic, Unfit};
use crate::search::Algorithm;
use crate::tui::keys::{Action, Context};
use crate::tui::modes::{
    CommonHints, Framing, Input, Mode, ModeEvent, ModeKind, ModeOutput, ModeView, PaperPane, Reply,
    next_algorithm,
};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

/// It has no quiz until it is shown, nor on a maze that is too large.
#[derive(Debug, Default)]
pub(super) struct QuizTab(Option<Quizzing>);

impl QuizTab {
    fn follow(&mut self, puzzle: &Puzzle) {
        let (knocking, algorithm) = (puzzle.knocking(), algorithm_of(puzzle));
        let is_current = |quizzing: &Quizzing| {
            let setting = quizzing.quiz().setting();
            (setting.knocking, setting.algorithm) == (knocking, algorithm)
        };
        if !self.0.as_ref().is_some_and(is_current) {
            let setting = Setting { maze: Arc::clone(puzzle.maze()), knocking, algorithm };
            self.0 = Quiz::new(setting, Topic::ALL).ok().map(Quizzing::new);
        }
    }
}

/// Watch may have been left on an algorithm that no quiz is about.
fn algorithm_of(puzzle: &Puzzle) -> Algorithm {
    Some(puzzle.solver.algorithm())
        .filter(|&it| Unfit::check_algorithm(it).is_ok())
        .unwrap_or_default()
}

/// The next algorithm that makes another quiz. Where every move costs 1, Dijkstra's is BFS.
fn next_for_a_quiz(puzzle: &Puzzle) -> Algorithm {
    let title =
        |algorithm: Algorithm| algorithm.strategy().words(puzzle.maze(), puzzle.knocking()).title;
    let present = algorithm_of(puzzle);
    let mut later = successors(Some(present), |&algorithm| Some(next_algorithm(algorithm)));
    later
        .find(|&it| Unfit::check_algorithm(it).is_ok() && title(it) != title(present))
        .unwrap_or(present)
}

impl Mode for QuizTab {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        let own = self.0.as_ref().map(|_| [Context::Answering, Context::Quizzing, Context::Slider]);
        own.into_iter().flatten().collect()
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        match (event, &mut self.0) {
            // The next quiz waits until the tab is shown.
            (ModeEvent::MazeEdited, _) => {
                self.0 = None;
                return Reply::Done;
            }
            (ModeEvent::Close, _) => return Reply::Show(ModeKind::Watch),
            (ModeEvent::Enter, _) => {}
            (ModeEvent::Key(Action::First, _), _) => self.0 = None,
            (ModeEvent::Key(Action::Confirm, _), Some(quizzing)) if quizzing.is_done() => {
                self.0 = None
            }
            (ModeEvent::Key(Action::Algorithm, _), _) => {
                puzzle.solver.set_algorithm(next_for_a_quiz(puzzle))
            }
            (ModeEvent::MoveSlider(by), _) => puzzle.set_knocking(puzzle.slid_blindly(by)),
            (_, Some(quizzing)) => return quizzing.update(event, puzzle),
            (_, None) => return Reply::Ignored,
        }
        self.follow(puzzle);
        Reply::Done
    }

    fn settle(&mut self, is_shown: bool, puzzle: &Puzzle, workers: &Workers) {
        if is_shown {
            self.follow(puzzle);
        }
        if let Some(quizzing) = &mut self.0 {
            quizzing.settle(is_shown, puzzle, workers);
        }
    }

    fn until_next_frame(&self, puzzle: &Puzzle) -> Option<Duration> {
        self.0.as_ref()?.until_next_frame(puzzle)
    }
}

impl ModeOutput for QuizTab {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let Some(quizzing) = &self.0 else {
            let mut framing = paper::framing(puzzle.maze(), puzzle.maze().start_state(), None);
            framing.needs.whole_cells = false;
            return framing;
        };
        let mut framing = quizzing.framing(puzzle);
        framing.needs.slider = puzzle.knocking() != Knocking::Off;
        framing
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        let Some(quizzing) = &self.0 else {
            let reason = Unfit::check_maze(puzzle.maze()).err().map(|error| error.to_string());
            let text = format!(
                "{}. Open or generate a smaller one.",
                capitalised(&reason.unwrap_or_default())
            );
            let view = paper::view(
                puzzle.stage(Scene::bare(puzzle.maze())),
                Notice::warning(text),
                Input::None,
                puzzle,
            );
            return ModeView {
                hints: common.among(&[Action::Open, Action::Generate], &[]),
                ..view
            };
        };
        let mut view = quizzing.view(puzzle, common);
        let title = quizzing.quiz().trace().words().title;
        if !quizzing.hides_the_text() {
            let prices = explain::prices(puzzle.maze(), puzzle.knocking());
            view.caption =
                Notice::plain(format!("You are {title}, and search from S to E. {prices}."));
        }
        if let Some(prompt) = view.prompt.as_mut().filter(|_| quizzing.is_done()) {
            prompt.input = Input::Button("once more");
        }
        let own =
            [Action::Algorithm, Action::Close, Action::PenaltyDown, Action::First, Action::Open];
        // The usual key for fitting the maze is a digit.
        view.hints = common
            .among(&view.hints.actions, &own)
            .worded(Action::Close, "to Watch", true)
            .only_if(Action::Fit, false);
        view
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        if let Some(quizzing) = &self.0 {
            quizzing.adjust_pane(paper, puzzle);
        }
    }
}
