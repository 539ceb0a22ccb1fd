//! Play mode: the user walks and folds.

mod caption;
mod output;

use std::sync::Arc;

use super::Mode;
use crate::maze::{Dir, Edge, Flap, Fold, Illegal, Knocking, Maze, Move, Route, State, Step};
use crate::playback::Trail;
use crate::search::best_route_from;
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Slot;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{FIRST_PENALTY, Puzzle, SliderMove};
use crate::tui::work::{Lane, Task, Workers};

/// What the user has asked to know about the present state.
#[derive(Debug)]
enum Hint {
    Coming(Option<Task<Option<Move>>>),
    Next(Move),
    NoWayOn,
}

#[derive(Debug)]
pub(crate) struct Play {
    trail: Trail,
    /// The flap that is being chosen.
    crease: Option<Flap>,
    hint: Option<Hint>,
}

impl Mode for Play {
    fn contexts(&self, _: &Puzzle) -> Vec<Context> {
        let creasing = self.crease.map(|_| Context::Creasing);
        creasing.into_iter().chain([Context::Playing, Context::Slider]).collect()
    }

    fn act(&mut self, action: Action, puzzle: &mut Puzzle, _: &[Slot]) -> Option<Notice> {
        let illegal = self.take_key(action, puzzle.maze(), puzzle.knocking()).err()?;
        Some(Notice::warning(format!("You can't: {illegal}.")))
    }

    fn close(&mut self) -> bool {
        self.crease.take().is_some()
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

    fn settle(&mut self, puzzle: &Puzzle, workers: &Workers) {
        let (from, knocking) = (self.state(), puzzle.knocking());
        let Some(Hint::Coming(task)) = &mut self.hint else { return };
        if let Some(next) = Task::finish(task) {
            self.hint = Some(next.map_or(Hint::NoWayOn, Hint::Next));
        } else if task.is_none() {
            let maze = Arc::clone(puzzle.maze());
            *task = Some(workers.spawn(Lane::Search, move |progress| {
                let route = best_route_from(&maze, from, knocking, progress).ok()?;
                Some(route.and_then(|route| route.moves().first().copied()))
            }));
        }
    }

    fn is_catching_up(&self) -> bool {
        matches!(self.hint, Some(Hint::Coming(_)))
    }
}

impl Play {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self { trail: Trail::new(maze, Route::default()), crease: None, hint: None }
    }

    fn state(&self) -> State {
        self.trail.state(self.trail.len())
    }

    /// What the chosen crease would do.
    fn preview(&self, maze: &Maze) -> Option<Result<Step, Illegal>> {
        self.crease.map(|flap| maze.apply(self.state(), Move::Fold(flap), Knocking::Off))
    }

    fn take_key(&mut self, action: Action, maze: &Maze, knocking: Knocking) -> Result<(), Illegal> {
        let made = self.trail.len();
        match (self.crease, action, action.arrow()) {
            (Some(flap), _, Some(dir @ (Dir::East | Dir::West))) => {
                self.crease = Some(shifted(flap, dir, maze.cols()))
            }
            // A held key must not carry the walker past the verdict.
            (None, _, Some(_)) if made > 0 && maze.is_finished(self.state()) => {}
            (Some(flap), Action::Confirm | Action::Fold, _) => {
                return self.make(Move::Fold(flap), maze, knocking);
            }
            (None, _, Some(dir)) => return self.make(Move::Walk(dir), maze, knocking),
            (None, Action::Fold, _) if self.state().fold == Fold::Flat => {
                self.crease = Some(self.first_crease(maze)?)
            }
            (None, Action::Fold, _) => return self.make(Move::Unfold, maze, knocking),
            (_, Action::Undo, _) => self.keep(made.saturating_sub(1), maze, knocking),
            (_, Action::First, _) => self.keep(0, maze, knocking),
            (_, Action::Hint, _) => self.hint = Some(Hint::Coming(None)),
            _ => {}
        }
        Ok(())
    }

    /// Keeps the first `moves` moves, as far as they are legal under `knocking`.
    fn keep(&mut self, moves: usize, maze: &Maze, knocking: Knocking) {
        let route = maze.replay(&self.trail.route().moves()[..moves], knocking).route;
        *self = Self { trail: Trail::new(maze, route), crease: None, hint: None };
    }

    fn make(&mut self, by: Move, maze: &Maze, knocking: Knocking) -> Result<(), Illegal> {
        let step = maze.apply(self.state(), by, knocking)?;
        let route = self.trail.route();
        let route =
            Route::new([route.moves(), &[by]].concat(), route.walls() + usize::from(step.knocks));
        *self = Self { trail: Trail::new(maze, route), crease: None, hint: None };
        Ok(())
    }

    /// The crease that was hinted, or else a legal one, or why there is none.
    fn first_crease(&self, maze: &Maze) -> Result<Flap, Illegal> {
        if let Some(Hint::Next(Move::Fold(flap))) = self.hint {
            return Ok(flap);
        }
        let fold = |edge| {
            let flap = Flap { edge, columns: 1 };
            maze.apply(self.state(), Move::Fold(flap), Knocking::Off).map(|_| flap)
        };
        fold(Edge::Right).or_else(|_| fold(Edge::Left))
    }
}

/// The flap whose crease is the next one in a direction, if there is one.
fn shifted(flap: Flap, dir: Dir, width: usize) -> Flap {
    let widest = Flap::widest(width) as u16;
    let widens = (dir == Dir::East) == (flap.edge == Edge::Left);
    match (widens, flap.edge) {
        (false, _) => Flap { columns: (flap.columns - 1).max(1), ..flap },
        (true, _) if flap.columns < widest => Flap { columns: flap.columns + 1, ..flap },
        (true, Edge::Left) => Flap { edge: Edge::Right, ..flap },
        (true, Edge::Right) => Flap { edge: Edge::Left, ..flap },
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
                play.take_key(Action::Undo, &maze, knocking).unwrap();
                prop_assert_eq!((play.state(), play.trail.route().clone()), before);
            }
        }
    }
}
