//! What the player may ask about the way on.

use std::sync::Arc;

use crate::maze::{Flap, Move, Route, State};
use crate::search::best_route_from;
use crate::tui::puzzle::Puzzle;
use crate::tui::work::{Lane, Task, Workers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    NextMove,
    NextFold,
}

/// A part of a best route from where the player asked.
#[derive(Debug)]
pub(super) enum Hint {
    Coming(Question, Option<Task<Hint>>),
    NextMove(Move),
    /// None if the rest of the way needs no fold.
    NextFold(Option<Flap>),
    NoWayOn,
    OutOfMemory,
}

impl Hint {
    /// Starts the search that answers the question, or takes its answer in.
    pub(super) fn settle(&mut self, from: State, puzzle: &Puzzle, workers: &Workers) {
        let Self::Coming(question, task) = self else { return };
        if let Some(answer) = Task::finish(task) {
            *self = answer;
        } else if task.is_none() {
            let (maze, knocking, question) =
                (Arc::clone(puzzle.maze()), puzzle.knocking(), *question);
            *task = Some(workers.spawn(Lane::Search, move |progress| {
                let Ok(route) = best_route_from(&maze, from, knocking, progress) else {
                    // A cancelled task's answer is never read.
                    return Some(Self::OutOfMemory);
                };
                Some(
                    route.and_then(|route| Self::answer(question, &route)).unwrap_or(Self::NoWayOn),
                )
            }));
        }
    }

    /// The fold that it names.
    pub(super) fn flap(&self) -> Option<Flap> {
        match *self {
            Self::NextMove(Move::Fold(flap)) | Self::NextFold(Some(flap)) => Some(flap),
            _ => None,
        }
    }

    /// Whether it still helps after a move. The next fold does until it is made.
    pub(super) fn outlasts(&self, by: Move) -> bool {
        matches!(self, Self::NextFold(_)) && !matches!(by, Move::Fold(_))
    }

    fn answer(question: Question, route: &Route) -> Option<Self> {
        let mut moves = route.moves().iter().copied();
        let flap = |by| if let Move::Fold(flap) = by { Some(flap) } else { None };
        match question {
            Question::NextMove => moves.next().map(Self::NextMove),
            Question::NextFold => Some(Self::NextFold(moves.find_map(flap))),
        }
    }
}
