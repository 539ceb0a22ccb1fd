//! Play mode: the user walks and folds.

mod caption;
mod controls;
mod crease;
mod hint;
mod output;

use crease::Grip;
use hint::{Hint, Question};

use crate::maze::{
    Cell, Dir, Edge, Flap, Fold, Illegal, Kind, Knocking, Maze, Move, Route, State, Step,
};
use crate::playback::{Trail, Walk};
use crate::tui::keys::Action;
use crate::tui::puzzle::Puzzle;

#[derive(Debug)]
pub(super) struct Play {
    trail: Trail,
    /// The flap that is being chosen.
    crease: Option<Flap>,
    grip: Option<Grip>,
    /// The cell beside the walker on which a button is down.
    click: Option<Cell>,
    hint: Option<Hint>,
    /// Whether the player has had a hint or seen the answer. Starting again does not undo that.
    has_had_help: bool,
    /// The penalty at which the end was reached with no help.
    unaided_win: Option<Knocking>,
    /// How many moves of the best route are made, while that shows after a win.
    review: Option<usize>,
}

impl Play {
    pub(super) fn new(maze: &Maze) -> Self {
        Self {
            trail: Trail::new(maze, Route::default()),
            crease: None,
            grip: None,
            click: None,
            hint: None,
            has_had_help: false,
            unaided_win: None,
            review: None,
        }
    }

    pub(super) fn trail(&self) -> &Trail {
        &self.trail
    }

    fn state(&self) -> State {
        self.trail.state(self.trail.len())
    }

    pub(super) fn has_won(&self, maze: &Maze) -> bool {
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

    fn take_key(&mut self, action: Action, maze: &Maze, knocking: Knocking) -> Result<(), Illegal> {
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
        self.has_had_help = true;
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

    fn make(&mut self, by: Move, maze: &Maze, knocking: Knocking) -> Result<(), Illegal> {
        let step = maze.apply(self.state(), by, knocking)?;
        let route = self.trail.route();
        let route = Route::new(
            [route.moves(), &[by]].concat(),
            route.travel() + step.travel,
            route.walls() + usize::from(step.knocks),
        );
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
            let mut play = Play::new(&maze);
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
