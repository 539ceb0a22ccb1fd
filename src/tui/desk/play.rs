//! Play mode: the user walks and folds.

use std::sync::Arc;

use crate::maze::{Dir, Edge, Flap, Fold, Illegal, Knocking, Maze, Move, Route, State, Step};
use crate::search::search;
use crate::tui::keys::Action;
use crate::tui::paint::{Scene, Trail, Walk};
use crate::tui::work::{Lane, Task, Workers};

/// What the user has asked to know about the present state.
#[derive(Debug)]
pub(crate) enum Hint {
    Coming(Option<Task<Option<Move>>>),
    Next(Move),
    NoWayOn,
}

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) trail: Trail,
    /// The flap that is being chosen.
    pub(crate) crease: Option<Flap>,
    pub(crate) hint: Option<Hint>,
}

impl Play {
    pub(super) fn new(maze: &Maze) -> Self {
        Self { trail: Trail::new(maze, Route::default()), crease: None, hint: None }
    }

    pub(crate) fn state(&self) -> State {
        self.trail.state(self.trail.len())
    }

    /// What the chosen crease would do.
    pub(crate) fn preview(&self, maze: &Maze) -> Option<Result<Step, Illegal>> {
        self.crease.map(|flap| maze.apply(self.state(), Move::Fold(flap), Knocking::Off))
    }

    /// The present fold, or the chosen one if that is legal.
    pub(super) fn table_fold(&self, maze: &Maze) -> Fold {
        self.preview(maze).and_then(Result::ok).map_or(self.state(), |step| step.to).fold
    }

    pub(super) fn fill<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.fold = self.crease.map_or(self.state().fold, Fold::Over);
        // A player plans with the back in plain sight.
        scene.dims_hidden = scene.fold != Fold::Flat;
        scene.walk = Some(Walk { trail: &self.trail, made: self.trail.len() });
        scene.walker = Some(State { fold: self.table_fold(scene.maze), ..self.state() });
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        maze: &Maze,
        knocking: Knocking,
    ) -> Result<(), Illegal> {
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
    pub(super) fn keep(&mut self, moves: usize, maze: &Maze, knocking: Knocking) {
        let route = maze.replay(&self.trail.route().moves()[..moves], knocking).route;
        *self = Self { trail: Trail::new(maze, route), crease: None, hint: None };
    }

    pub(super) fn settle(&mut self, maze: &Arc<Maze>, knocking: Knocking, workers: &Workers) {
        let from = self.state();
        let Some(Hint::Coming(task)) = &mut self.hint else { return };
        if let Some(next) = Task::finish(task) {
            self.hint = Some(next.map_or(Hint::NoWayOn, Hint::Next));
        } else if task.is_none() {
            let maze = Arc::clone(maze);
            *task = Some(workers.spawn(Lane::Search, move |progress| {
                let route = search(&maze, from, knocking, progress).ok()?.route();
                Some(route.and_then(|route| route.moves().first().copied()))
            }));
        }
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
                play.act(Action::Undo, &maze, knocking).unwrap();
                prop_assert_eq!((play.state(), play.trail.route().clone()), before);
            }
        }
    }
}
