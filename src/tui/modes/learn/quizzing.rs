//! A quiz on the screen: choosing and typing answers, and playing the stretches between them.

use std::time::Duration;

use terminput::MouseButton;

use super::number::{NOTHING_TYPED, Number};
use super::{Activity, notice_of, paper};
use crate::maze::{Dir, State, Tiling};
use crate::playback::{ReachedFolds, narration};
use crate::quiz::{Answer, Feedback, Quiz, Tally};
use crate::tui::keys::{Action, Context};
use crate::tui::modes::{
    CommonHints, Framing, Hit, Input, KeyHints, Mode, ModeEvent, ModeOutput, ModeView, PaperPane,
    Reply,
};
use crate::tui::notice::Notice;
use crate::tui::paint::Stage;
use crate::tui::panels::{LoopPanel, Panels, ParentsPanel, RosterPanel};
use crate::tui::puzzle::Puzzle;
use crate::tui::work::Workers;

/// How long each state of a short stretch shows.
const SLOWEST_STEP: Duration = Duration::from_millis(400);

/// A long stretch goes faster, and takes this long in all.
const LONGEST_STRETCH: Duration = Duration::from_millis(2500);

#[derive(Debug)]
pub(super) struct Quizzing {
    quiz: Quiz,
    reached: Option<ReachedFolds>,
    /// The moment on the screen. While a stretch plays, the quiz is ahead of it.
    shown: usize,
    /// How long each moment of that stretch shows, and how long the present one has.
    pace: Duration,
    shown_for: Duration,
    chosen: Option<State>,
    typed: Number,
    feedback: Option<Feedback>,
}

impl Quizzing {
    pub(super) fn new(quiz: Quiz) -> Self {
        let mut quizzing = Self {
            quiz,
            reached: None,
            shown: 1,
            pace: SLOWEST_STEP,
            shown_for: Duration::ZERO,
            chosen: None,
            typed: Number::default(),
            feedback: None,
        };
        quizzing.begin_stretch();
        quizzing
    }

    pub(super) fn quiz(&self) -> &Quiz {
        &self.quiz
    }

    fn begin_stretch(&mut self) {
        let moments = (self.quiz.progress() - self.shown).max(1) as u32;
        (self.pace, self.shown_for) =
            ((LONGEST_STRETCH / moments).min(SLOWEST_STEP), Duration::ZERO);
        self.reached = ReachedFolds::of(&self.quiz.setting().maze, self.quiz.trace());
    }

    fn is_playing(&self) -> bool {
        self.shown < self.quiz.progress()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.shown_for += elapsed;
        while self.is_playing() && self.shown_for >= self.pace {
            self.shown_for -= self.pace;
            self.shown += 1;
        }
    }

    fn submit(&mut self, answer: Answer) -> Reply {
        self.feedback = self.quiz.answer(answer);
        if self.feedback.as_ref().is_some_and(|feedback| feedback.is_right) {
            (self.chosen, self.shown) = (None, self.quiz.progress().min(self.shown + 1));
            self.begin_stretch();
        }
        Reply::Done
    }

    fn take_number(&mut self, event: ModeEvent<'_>) -> Reply {
        match event {
            ModeEvent::Key(Action::Confirm, _) => match self.typed.submit() {
                Some(number) => self.submit(Answer::Number(number)),
                None => Reply::Say(Notice::warning(NOTHING_TYPED)),
            },
            _ => Reply::done_if(self.typed.take(event)),
        }
    }

    fn take_choice(&mut self, event: ModeEvent<'_>) -> Reply {
        let state = match (event, self.chosen) {
            (ModeEvent::Key(Action::Confirm, _), Some(state)) | (ModeEvent::Choose(state), _) => {
                state
            }
            (ModeEvent::Key(Action::Confirm, _) | ModeEvent::Digit(_), _) => {
                return Reply::Say(Notice::warning(
                    "Choose a state from the list with the arrow keys, or click on it.",
                ));
            }
            (ModeEvent::Key(action, _), _) => {
                action.arrow().into_iter().for_each(|dir| self.move_choice(dir));
                return Reply::Done;
            }
            (ModeEvent::Press(hit, MouseButton::Left), _) => match self.states_under(hit)[..] {
                [] => return Reply::Ignored,
                [state] => state,
                // A side of the paper shows all folds at once, so each click goes on to the next.
                ref states => {
                    self.choose_next_of(states);
                    return Reply::Done;
                }
            },
            _ => return Reply::Ignored,
        };
        self.chosen = Some(state);
        self.submit(Answer::State(state))
    }

    fn choices(&self) -> Vec<State> {
        self.quiz.roster(self.shown).entries.iter().map(|entry| entry.state).collect()
    }

    fn move_choice(&mut self, dir: Dir) {
        let mut choices = self.choices();
        if matches!(dir, Dir::North | Dir::West) {
            choices.reverse();
        }
        self.choose_next_of(&choices);
    }

    fn choose_next_of(&mut self, states: &[State]) {
        let mut later = states.iter().skip_while(|&&state| Some(state) != self.chosen).skip(1);
        self.chosen = later.next().or(states.first()).copied();
    }

    /// The states that a click can mean. Those on the list come before any other.
    fn states_under(&self, hit: Hit) -> Vec<State> {
        let maze = &self.quiz.setting().maze;
        let Some(cell) = hit.cell.filter(|_| Tiling::of(maze).is_cell(hit.tile)) else {
            return Vec::new();
        };
        let mut states: Vec<_> = maze.states_on(cell).collect();
        states.retain(|state| hit.fold.is_none_or(|fold| fold == state.fold));
        let mut listed = self.choices();
        listed.retain(|state| states.contains(state));
        states.truncate(1);
        if listed.is_empty() { states } else { listed }
    }

    /// The state under the cursor: the one that is asked about, or the one that is chosen.
    fn pointed(&self) -> Option<State> {
        self.quiz.neighbour(self.shown).or(self.chosen)
    }

    fn subject(&self) -> State {
        self.pointed().unwrap_or_else(|| self.quiz.subject(self.shown))
    }
}

impl Activity for Quizzing {
    fn is_done(&self) -> bool {
        self.quiz.is_over() && !self.is_playing()
    }

    fn hides_the_text(&self) -> bool {
        self.feedback.is_some()
    }

    fn tally(&self) -> Tally {
        self.quiz.tally()
    }
}

impl Mode for Quizzing {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        vec![Context::Answering]
    }

    fn update(&mut self, event: ModeEvent<'_>, _: &mut Puzzle) -> Reply {
        match event {
            ModeEvent::Tick(elapsed) => self.advance(elapsed),
            // The next question has not been seen yet, so this cannot be meant as its answer.
            ModeEvent::Key(..) | ModeEvent::Digit(_) | ModeEvent::Press(..)
                if self.is_playing() =>
            {
                self.shown = self.quiz.progress()
            }
            _ if self.is_playing() || self.quiz.is_over() => return Reply::Ignored,
            _ if self.quiz.wants_number() => return self.take_number(event),
            _ => return self.take_choice(event),
        }
        Reply::Done
    }

    fn settle(&mut self, _: bool, puzzle: &Puzzle, _: &Workers) {
        if !puzzle.animates {
            self.shown = self.quiz.progress();
        }
    }

    fn until_next_frame(&self, _: &Puzzle) -> Option<Duration> {
        self.is_playing().then(|| self.pace.saturating_sub(self.shown_for))
    }
}

impl ModeOutput for Quizzing {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        paper::framing(puzzle.maze(), self.subject(), self.reached.as_ref())
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        let (maze, mut stage) = (puzzle.maze(), puzzle.stage(self.quiz.scene(self.shown)));
        stage.scene.fold = self.subject().fold;
        let cursor =
            self.pointed().map(|state| stage.tiling().side_tile_of(maze.cell_under(state)));
        let roster = self.quiz.roster(self.shown);
        let (text, input, keys): (_, _, &[_]) = if self.is_playing() {
            ("Nothing new happens for a while…".to_owned(), Input::Button("skip ahead"), &[])
        } else if self.quiz.is_over() {
            (
                format!("{} {}", self.quiz.prompt(), self.quiz.tally().sentence("quiz")),
                Input::None,
                &[],
            )
        } else if self.quiz.wants_number() {
            (self.quiz.prompt(), self.typed.input(), &[])
        } else {
            let name = self.chosen.map(|state| {
                roster.describe(state).unwrap_or_else(|| narration::place(state, maze))
            });
            (self.quiz.prompt(), Input::Choice(name), &[Action::Up])
        };
        let mut panels: Panels<'a> = vec![Box::new(LoopPanel(self.quiz.method(self.shown)))];
        let parents = stage.scene.search.as_ref().and_then(|search| search.parents);
        if !self.is_done() {
            panels.push(Box::new(RosterPanel { roster, chosen: self.chosen }));
        } else if let Some(parents) =
            parents.filter(|it| common.keeps_folds_apart && it.trail.route().folds() > 0)
        {
            panels.push(Box::new(ParentsPanel(parents)));
        }
        ModeView {
            panels,
            caption: notice_of(self.feedback.as_ref()),
            hints: KeyHints::of(keys),
            ..paper::view(Stage { cursor, ..stage }, Notice::plain(text), input, puzzle)
        }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, _: &'a Puzzle) {
        paper::show_reached(paper, self.reached.as_ref());
        // The cursor shows only in the fold of its own state.
        let place = self
            .pointed()
            .and_then(|state| paper.stage.scene.place_of_state(paper.view.face, state));
        paper.stage.cursor.take_if(|_| place.is_none());
    }
}
