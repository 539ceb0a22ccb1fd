//! The pages that show something: a maze or a program to read, a search to step through, or a
//! maze with a question about it.

use super::number::{NOTHING_TYPED, Number};
use super::{Activity, notice_of, paper};
use crate::course::{Exhibit, Outcome, Problem};
use crate::maze::Kind;
use crate::playback::{Loop, Moment, ReachedFolds, Scene, Walk};
use crate::quiz::{Feedback, Tally};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::PanelRoom;
use crate::tui::modes::{
    CommonHints, Framing, Input, KeyHints, Mode, ModeEvent, ModeOutput, ModeView, PaperPane, Reply,
};
use crate::tui::notice::Notice;
use crate::tui::panels::{LoopPanel, Panels, QueuePanel};
use crate::tui::puzzle::Puzzle;
use crate::words::count;

#[derive(Debug)]
pub(super) struct Looking {
    outcome: Outcome,
    reached: Option<ReachedFolds>,
    sight: Sight,
    question: Option<Question>,
}

#[derive(Debug)]
pub(super) enum Sight {
    Exhibit(Exhibit),
    Code(String),
    /// So many states are taken, and the learner should see at least the `wanted` ones.
    Steps {
        taken: usize,
        wanted: usize,
    },
}

impl Sight {
    fn is_search(&self) -> bool {
        matches!(self, Self::Exhibit(Exhibit::Costs | Exhibit::Search) | Self::Steps { .. })
    }
}

#[derive(Debug)]
struct Question {
    problem: Problem,
    typed: Number,
    misses: usize,
    feedback: Option<Feedback>,
}

impl Question {
    fn is_answered(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.is_right)
    }

    fn update(&mut self, event: ModeEvent<'_>) -> Reply {
        let ModeEvent::Key(Action::Confirm, _) = event else {
            return Reply::done_if(self.typed.take(event));
        };
        let Some(answer) = self.typed.submit() else {
            return Reply::Say(Notice::warning(NOTHING_TYPED));
        };
        self.feedback = Some(self.problem.mark(answer, self.misses));
        self.misses += usize::from(!self.is_answered());
        Reply::Done
    }
}

impl Looking {
    pub(super) fn new(outcome: Outcome, sight: Sight, problem: Option<Problem>) -> Self {
        let reached =
            ReachedFolds::of(&outcome.setting.maze, &outcome.trace).filter(|_| sight.is_search());
        let question = problem.map(|problem| Question {
            problem,
            typed: Number::default(),
            misses: 0,
            feedback: None,
        });
        Self { outcome, reached, sight, question }
    }

    fn open_question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|question| !question.is_answered())
    }

    fn scene(&self) -> Scene<'_> {
        let answered = self.question.as_ref().filter(|question| question.is_answered());
        match self.sight {
            Sight::Exhibit(Exhibit::Maze)
                if answered.is_some_and(|it| it.problem.is_about_the_best_route) =>
            {
                Scene {
                    walk: self.outcome.best.as_ref().map(Walk::ahead),
                    ..Scene::bare(&self.outcome.setting.maze)
                }
            }
            Sight::Exhibit(exhibit) => paper::scene(exhibit, &self.outcome),
            Sight::Code(_) => paper::scene(Exhibit::Maze, &self.outcome),
            Sight::Steps { taken, .. } => {
                paper::timeline(&self.outcome).scene(Moment::State(taken))
            }
        }
    }
}

impl Activity for Looking {
    fn is_done(&self) -> bool {
        match self.sight {
            Sight::Steps { taken, wanted } => taken >= wanted.min(self.outcome.trace.len()),
            Sight::Exhibit(_) | Sight::Code(_) => self.open_question().is_none(),
        }
    }

    fn hides_the_text(&self) -> bool {
        self.question.as_ref().is_some_and(|question| question.feedback.is_some())
    }

    fn tally(&self) -> Tally {
        let answered = self.question.as_ref().filter(|question| question.is_answered());
        answered.map(|question| Tally::one(question.misses)).unwrap_or_default()
    }
}

impl Mode for Looking {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        match self.sight {
            Sight::Steps { .. } => vec![Context::Stepping],
            _ => Vec::from_iter(self.open_question().map(|_| Context::Answering)),
        }
    }

    fn update(&mut self, event: ModeEvent<'_>, _: &mut Puzzle) -> Reply {
        match (&mut self.sight, &mut self.question, event) {
            (Sight::Steps { taken, .. }, _, ModeEvent::Key(Action::Left, _)) => {
                *taken = taken.saturating_sub(1)
            }
            (Sight::Steps { taken, .. }, _, ModeEvent::Key(Action::Right | Action::Confirm, _)) => {
                *taken = (*taken + 1).min(self.outcome.trace.len())
            }
            (_, Some(question), _) if !question.is_answered() => return question.update(event),
            _ => return Reply::Ignored,
        }
        Reply::Done
    }
}

impl ModeOutput for Looking {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let (maze, timeline) = (puzzle.maze(), paper::timeline(&self.outcome));
        let followed = match self.sight {
            Sight::Steps { taken, .. } => timeline.followed(Moment::State(taken)),
            _ => None,
        };
        let mut framing =
            paper::framing(maze, followed.unwrap_or(maze.start_state()), self.reached.as_ref());
        framing.needs.paper = !matches!(self.sight, Sight::Code(_));
        framing.needs.table = followed.is_some();
        // Without a search there is no method to show, and the two sides of a sheet need the room.
        if maze.kind() == Kind::Sheet && !self.sight.is_search() {
            framing.needs.panels = PanelRoom::None;
        }
        framing
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, _: &CommonHints) -> ModeView<'a> {
        let scene = self.scene();
        let mut panels: Panels<'a> = Vec::new();
        let (mut text, mut input, mut keys) = (String::new(), Input::None, &[][..]);
        if let Some(search) = scene.search.as_ref().filter(|search| search.shows_arrows) {
            panels.push(Box::new(LoopPanel(Loop::at(search))));
            if let Sight::Steps { taken, .. } = self.sight {
                panels.push(Box::new(QueuePanel(search.clone())));
                text = if taken > 0 {
                    search.caption()
                } else {
                    "Only S waits in the queue.".to_owned()
                };
                (input, keys) = (Input::Button("take a state"), &[Action::Left]);
            }
        }
        if let Sight::Exhibit(Exhibit::Costs) = self.sight {
            let noun = if puzzle.maze().kind() == Kind::Sheet { "state" } else { "cell" };
            text = format!(
                "{} has explored {}.",
                self.outcome.name(),
                count(self.outcome.trace.len(), noun)
            );
        }
        if let Some(question) = self.open_question() {
            (text, input) = (question.problem.question.clone(), question.typed.input());
        }
        let mut view = ModeView {
            panels,
            caption: notice_of(
                self.question.as_ref().and_then(|question| question.feedback.as_ref()),
            ),
            hints: KeyHints::of(keys),
            ..paper::view(puzzle.stage(scene), Notice::plain(text), input, puzzle)
        };
        if let (Sight::Code(code), Some(prompt)) = (&self.sight, &mut view.prompt) {
            prompt.listing = Some(code);
        }
        view
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, _: &'a Puzzle) {
        paper::show_reached(paper, self.reached.as_ref());
    }
}
