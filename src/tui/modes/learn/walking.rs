//! The task of walking a cheapest route. The walking itself is that of Play.

use super::{Activity, notice_of};
use crate::course::check_route;
use crate::maze::Maze;
use crate::playback::Walk;
use crate::quiz::Feedback;
use crate::tui::keys::{Action, Context};
use crate::tui::layout::PanelRoom;
use crate::tui::modes::play::Play;
use crate::tui::modes::{
    CommonHints, Framing, Input, KeyHints, Mode, ModeEvent, ModeOutput, ModeView, PaperPane,
    Prompt, Reply,
};
use crate::tui::notice::Notice;
use crate::tui::panels::MovesPanel;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

#[derive(Debug)]
pub(super) struct Walking {
    play: Play,
    /// What the route is worth, while the walker stands on the end.
    feedback: Option<Feedback>,
}

impl Walking {
    pub(super) fn new(maze: &Maze) -> Self {
        Self { play: Play::new(maze), feedback: None }
    }
}

impl Activity for Walking {
    fn is_done(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.is_right)
    }
}

impl Mode for Walking {
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context> {
        let mut contexts = self.play.contexts(puzzle);
        contexts.retain(|context| matches!(context, Context::Creasing | Context::Playing));
        contexts
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        let event = match event {
            ModeEvent::Key(Action::Confirm, slots) if self.feedback.is_some() => {
                ModeEvent::Key(Action::First, slots)
            }
            other => other,
        };
        let reply = self.play.update(event, puzzle);
        let (maze, route) = (puzzle.maze(), self.play.trail().route());
        self.feedback =
            self.play.has_won(maze).then(|| check_route(route, maze, puzzle.knocking()));
        // A route in a lesson is no result for the picker's list.
        if matches!(reply, Reply::Tell(_)) { Reply::Done } else { reply }
    }

    fn settle(&mut self, is_shown: bool, puzzle: &Puzzle, workers: &Workers) {
        self.play.settle(is_shown, puzzle, workers);
    }

    fn is_catching_up(&self) -> bool {
        self.play.is_catching_up()
    }
}

impl ModeOutput for Walking {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let mut framing = self.play.framing(puzzle);
        (framing.needs.slider, framing.needs.panels) = (false, PanelRoom::Leftover);
        framing
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        let mut view = self.play.view(puzzle, common);
        let (mut text, mut input) =
            (std::mem::replace(&mut view.caption, Notice::plain("")), Input::None);
        if self.feedback.is_some() {
            (text, input) = (notice_of(self.feedback.as_ref()), Input::Button("try again"));
            view.hints = KeyHints::of(&[Action::Undo]);
        }
        view.hints.actions.retain(|action| ![Action::HintFold, Action::Open].contains(action));
        view.panels = vec![Box::new(MovesPanel {
            title: "Your route",
            maze,
            knocking,
            walk: Walk::finished(self.play.trail()),
        })];
        ModeView { prompt: Some(Prompt { text, input, listing: None }), ..view }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        self.play.adjust_pane(paper, puzzle);
    }
}
