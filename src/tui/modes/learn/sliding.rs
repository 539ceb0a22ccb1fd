//! The task of finding the least penalty at which no wall falls.

use super::{Activity, notice_of, paper};
use crate::course::check_penalty;
use crate::playback::{Scene, Walk};
use crate::quiz::Feedback;
use crate::tui::keys::{Action, Context};
use crate::tui::modes::{
    CommonHints, Framing, Input, KeyHints, Mode, ModeEvent, ModeOutput, ModeView, Reply, SliderBar,
};
use crate::tui::notice::Notice;
use crate::tui::puzzle::Puzzle;

#[derive(Debug, Default)]
pub(super) struct Sliding {
    /// What the learner was told about the penalty that the slider stands at.
    feedback: Option<Feedback>,
}

impl Activity for Sliding {
    fn is_done(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.is_right)
    }
}

impl Mode for Sliding {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        vec![Context::Slider]
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        let knocking = match event {
            ModeEvent::Key(Action::Confirm, _) => {
                self.feedback = Some(check_penalty(puzzle.maze(), puzzle.knocking()));
                return Reply::Done;
            }
            ModeEvent::MoveSlider(by) => puzzle.slid_blindly(by),
            ModeEvent::SetKnocking(knocking) => knocking,
            _ => return Reply::Ignored,
        };
        self.feedback = None;
        puzzle.set_knocking(knocking);
        Reply::Done
    }
}

impl ModeOutput for Sliding {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let mut framing = paper::framing(puzzle.maze(), puzzle.maze().start_state(), None);
        (framing.needs.slider, framing.needs.table) = (true, false);
        framing
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, _: &CommonHints) -> ModeView<'a> {
        // Until the learner has committed to a penalty, the route at it would be the answer.
        let is_checked = self.feedback.is_some();
        let walk = puzzle.solver.trail().filter(|_| is_checked).map(Walk::ahead);
        let stage = puzzle.stage(Scene { walk, ..Scene::bare(puzzle.maze()) });
        let text = match &self.feedback {
            Some(feedback) => notice_of(Some(feedback)),
            None => Notice::plain(
                "What is the least penalty at which the best route knocks no wall down?",
            ),
        };
        let blind = SliderBar::blind(puzzle.knocking());
        ModeView {
            slider: SliderBar { route: walk.map(|walk| walk.trail.route()), ..blind },
            hints: KeyHints::of(&[Action::PenaltyDown, Action::TypePenalty]),
            ..paper::view(stage, text, Input::Button("check"), puzzle)
        }
    }
}
