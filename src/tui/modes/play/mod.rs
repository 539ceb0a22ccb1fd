//! Play mode: the user walks and folds.

mod caption;
mod crease;
mod hint;
mod output;

use std::sync::Arc;

use crease::Grip;
use crossterm::event::MouseButton;
use hint::{Hint, Question};

use super::{Hit, Mode};
use crate::maze::{
    Dir, Edge, Flap, Fold, Illegal, Kind, Knocking, Maze, Move, Route, Side, State, Step,
};
use crate::playback::{Trail, Walk};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Slot;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{FIRST_PENALTY, Puzzle, SliderMove};
use crate::tui::work::Workers;

/// The player has reached an end.
#[derive(Debug)]
pub(crate) struct Win {
    pub(crate) maze: Arc<Maze>,
    pub(crate) knocking: Knocking,
    pub(crate) cost: u64,
    /// With no hint, and no look at a best route.
    pub(crate) is_unaided: bool,
}

#[derive(Debug)]
pub(crate) struct Play {
    trail: Trail,
    /// The flap that is being chosen.
    crease: Option<Flap>,
    grip: Option<Grip>,
    hint: Option<Hint>,
    /// Starting again does not make up for it.
    has_had_help: bool,
    /// The penalty at which the end was reached with no help.
    unaided_win: Option<Knocking>,
    unrecorded_win: Option<Win>,
    /// How many moves of the best route are made, while that shows after a win.
    review: Option<usize>,
}

impl Mode for Play {
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context> {
        let own = [
            self.crease.map(|_| Context::Creasing),
            self.review.map(|_| Context::Reviewing),
            self.has_won(puzzle.maze()).then_some(Context::Won),
        ];
        own.into_iter().flatten().chain([Context::Playing, Context::Slider]).collect()
    }

    fn act(&mut self, action: Action, puzzle: &mut Puzzle, _: &[Slot]) -> Option<Notice> {
        self.grip = None;
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        match action {
            Action::Undo => self.keep(self.trail.len().saturating_sub(1), maze, knocking),
            Action::First | Action::TryAgain => self.keep(0, maze, knocking),
            _ if self.has_won(maze) => self.review_by(action, puzzle),
            _ => return self.take_key(action, maze, knocking).err().map(refusal),
        }
        None
    }

    fn close(&mut self) -> bool {
        self.grip = None;
        self.crease.take().is_some() || self.review.take().is_some()
    }

    /// Knocking may have been turned off in another mode.
    fn enter(&mut self, puzzle: &Puzzle) {
        self.keep(self.trail.len(), puzzle.maze(), puzzle.knocking());
    }

    fn restart(&mut self, puzzle: &Puzzle) {
        *self = Self::new(puzzle.maze());
    }

    fn set_knocking(&mut self, knocking: Knocking, puzzle: &mut Puzzle) -> Option<Notice> {
        if knocking == Knocking::Off && self.trail.route().walls() > 0 {
            return Some(Notice::warning("Your route knocks walls down. Undo those moves first."));
        }
        self.hint.take_if(|_| knocking != puzzle.knocking());
        puzzle.set_knocking(knocking);
        None
    }

    /// Where the slider goes must not tell where the best route changes.
    fn move_slider(&mut self, by: SliderMove, puzzle: &mut Puzzle) -> Option<Notice> {
        let knocking = match (puzzle.knocking(), by) {
            (Knocking::Off, SliderMove::Down | SliderMove::Toggle) => {
                Knocking::On(puzzle.solver.latest_penalty().unwrap_or(FIRST_PENALTY))
            }
            (Knocking::On(penalty), SliderMove::Down) => Knocking::On(penalty.offset(-1)),
            (Knocking::On(penalty), SliderMove::Up) => Knocking::On(penalty.offset(1)),
            _ => Knocking::Off,
        };
        self.set_knocking(knocking, puzzle)
    }

    fn press(&mut self, hit: Hit, button: MouseButton, puzzle: &mut Puzzle) -> bool {
        let (maze, fold) = (puzzle.maze(), self.state().fold);
        let shows_the_paper =
            hit.slot == Slot::Table || (hit.slot == Slot::Side(Side::Front) && fold == Fold::Flat);
        let can_fold = maze.fold_count() > 1 && !self.has_won(maze);
        self.grip = Grip::take(hit.tile.col, fold, maze.cols())
            .filter(|_| button == MouseButton::Left && shows_the_paper && can_fold);
        self.grip.is_some()
    }

    fn drag(&mut self, hit: Hit, puzzle: &mut Puzzle) {
        let Some(grip) = &mut self.grip else { return };
        grip.to = hit.tile.col;
        self.crease = match self.dragged(puzzle.maze()) {
            Some(Move::Fold(flap)) => Some(flap),
            _ => None,
        };
    }

    fn release(&mut self, puzzle: &mut Puzzle) -> Option<Notice> {
        let by = self.dragged(puzzle.maze());
        (self.grip, self.crease) = (None, None);
        self.make(by?, puzzle.maze(), puzzle.knocking()).err().map(refusal)
    }

    fn settle(&mut self, puzzle: &Puzzle, workers: &Workers) {
        let from = self.state();
        if let Some(hint) = &mut self.hint {
            hint.settle(from, puzzle, workers);
        }
    }

    fn is_catching_up(&self) -> bool {
        matches!(self.hint, Some(Hint::Coming(..)))
    }
}

fn refusal(illegal: Illegal) -> Notice {
    Notice::warning(format!("You can't: {illegal}."))
}

impl Play {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self {
            trail: Trail::new(maze, Route::default()),
            crease: None,
            grip: None,
            hint: None,
            has_had_help: false,
            unaided_win: None,
            unrecorded_win: None,
            review: None,
        }
    }

    /// Learns that another mode has shown the answer.
    pub(crate) fn note_help(&mut self) {
        self.has_had_help = true;
    }

    /// Gives each win once.
    pub(crate) fn take_win(&mut self) -> Option<Win> {
        self.unrecorded_win.take()
    }

    fn state(&self) -> State {
        self.trail.state(self.trail.len())
    }

    fn has_won(&self, maze: &Maze) -> bool {
        maze.is_finished(self.state())
    }

    /// The best route, while it shows.
    fn reviewed<'a>(&self, puzzle: &'a Puzzle) -> Option<Walk<'a>> {
        let (made, trail) = self.review.zip(puzzle.solver.trail())?;
        Some(Walk { trail, made: made.min(trail.len()) })
    }

    /// What the chosen crease would do.
    fn preview(&self, maze: &Maze) -> Option<Result<Step, Illegal>> {
        self.crease.map(|flap| maze.apply(self.state(), Move::Fold(flap), Knocking::Off))
    }

    /// What letting go of the paper would try.
    fn dragged(&self, maze: &Maze) -> Option<Move> {
        self.grip?.attempt(maze, self.state())
    }

    fn take_key(
        &mut self,
        action: Action,
        maze: &Arc<Maze>,
        knocking: Knocking,
    ) -> Result<(), Illegal> {
        match (self.crease, action, action.arrow()) {
            (Some(flap), _, Some(dir @ (Dir::East | Dir::West))) => {
                self.crease = Some(crease::shifted(flap, dir, maze, self.state()))
            }
            (Some(flap), Action::Confirm | Action::Fold, _) => {
                return self.make(Move::Fold(flap), maze, knocking);
            }
            (None, _, Some(dir)) => return self.make(Move::Walk(dir), maze, knocking),
            (None, Action::Fold, _) if self.state().fold == Fold::Flat => {
                self.crease = Some(self.first_crease(maze)?)
            }
            (None, Action::Fold, _) => return self.make(Move::Unfold, maze, knocking),
            (_, Action::Hint, _) => self.ask(Question::NextMove),
            (_, Action::HintFold, _) if maze.kind() == Kind::Sheet => self.ask(Question::NextFold),
            _ => {}
        }
        Ok(())
    }

    fn ask(&mut self, question: Question) {
        (self.hint, self.crease) = (Some(Hint::Coming(question, None)), None);
        self.note_help();
    }

    /// Shows the best route or hides it again, or steps along it.
    fn review_by(&mut self, action: Action, puzzle: &Puzzle) {
        let last = puzzle.solver.trail().map_or(0, Trail::len);
        self.review = match (self.review, action) {
            (None, Action::ShowBest) => Some(0),
            (Some(_), Action::ShowBest) => None,
            (Some(made), Action::Left) => Some(made.min(last).saturating_sub(1)),
            (Some(made), Action::Right) => Some((made + 1).min(last)),
            (review, _) => review,
        };
        self.has_had_help |= self.review.is_some();
    }

    /// Keeps the first `moves` moves, as far as they are legal under `knocking`.
    fn keep(&mut self, moves: usize, maze: &Maze, knocking: Knocking) {
        let route = maze.replay(&self.trail.route().moves()[..moves], knocking).route;
        self.trail = Trail::new(maze, route);
        (self.crease, self.grip, self.hint, self.review) = (None, None, None, None);
    }

    fn make(&mut self, by: Move, maze: &Arc<Maze>, knocking: Knocking) -> Result<(), Illegal> {
        let step = maze.apply(self.state(), by, knocking)?;
        let route = self.trail.route();
        let route =
            Route::new([route.moves(), &[by]].concat(), route.walls() + usize::from(step.knocks));
        if maze.is_finished(step.to) {
            let (cost, is_unaided) = (route.cost(knocking), !self.has_had_help);
            self.unaided_win = is_unaided.then_some(knocking);
            self.unrecorded_win = Some(Win { maze: Arc::clone(maze), knocking, cost, is_unaided });
        }
        (self.trail, self.crease) = (Trail::new(maze, route), None);
        self.hint.take_if(|hint| !hint.outlasts(by));
        Ok(())
    }

    /// The crease that was hinted if that is legal here, or else another, or why there is none.
    fn first_crease(&self, maze: &Maze) -> Result<Flap, Illegal> {
        let legal = |flap| maze.apply(self.state(), Move::Fold(flap), Knocking::Off).map(|_| flap);
        let hinted = self.hint.as_ref().and_then(Hint::flap).and_then(|flap| legal(flap).ok());
        let chosen = hinted.or_else(|| crease::first(maze, self.state()));
        legal(chosen.unwrap_or(Flap { edge: Edge::Left, columns: 1 }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::check;
    use crate::testing::{any_knocking, any_maze, seeded};

    fn any_move() -> impl Strategy<Value = Move> {
        let edge = prop::sample::select(&[Edge::Left, Edge::Right][..]);
        prop_oneof![
            6 => prop::sample::select(&Dir::ALL[..]).prop_map(Move::Walk),
            2 => (edge, 0..4_u16).prop_map(|(edge, columns)| Move::Fold(Flap { edge, columns })),
            1 => Just(Move::Unfold),
        ]
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn play_accepts_what_check_accepts_and_undo_takes_it_back(
            maze in any_maze(6),
            knocking in any_knocking(),
            moves in prop::collection::vec(any_move(), 30),
        ) {
            let (mut play, maze) = (Play::new(&maze), Arc::new(maze));
            let mut history = Vec::new();
            for by in moves {
                let before = (play.state(), play.trail.route().clone());
                let verdict = check(&maze, &format!("{}{by}", before.1), knocking).unwrap();
                let outcome = play.make(by, &maze, knocking);
                prop_assert_eq!(outcome.err(), verdict.problem().map(|problem| problem.reason));
                prop_assert_eq!(play.trail.route().cost(knocking), verdict.cost());
                if outcome.is_ok() {
                    prop_assert_eq!(maze.is_finished(play.state()), verdict.is_finished());
                    history.push(before);
                }
            }
            for before in history.into_iter().rev() {
                play.keep(play.trail.len() - 1, &maze, knocking);
                prop_assert_eq!((play.state(), play.trail.route().clone()), before);
            }
        }
    }
}
