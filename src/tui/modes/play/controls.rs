//! What keys and the mouse do to Play mode.

use std::sync::Arc;

use terminput::MouseButton;

use super::{Grip, Hint, Play};
use crate::maze::{Cell, Fold, Illegal, Knocking, Maze, Move, Side};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Slot;
use crate::tui::modes::{Hit, Mode, ModeEvent, News, Reply, Win};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{FIRST_PENALTY, Puzzle};
use crate::tui::work::Workers;

impl Mode for Play {
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context> {
        let own = [
            self.crease.map(|_| Context::Creasing),
            self.review.map(|_| Context::Reviewing),
            self.has_won(puzzle.maze()).then_some(Context::Won),
        ];
        own.into_iter().flatten().chain([Context::Playing, Context::Slider]).collect()
    }

    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply {
        match event {
            ModeEvent::Key(action, _) => return self.act(action, puzzle),
            ModeEvent::Close => return Reply::done_if(self.close()),
            ModeEvent::SetKnocking(knocking) => return self.set_knocking(knocking, puzzle),
            ModeEvent::MoveSlider(by) => return self.set_knocking(puzzle.slid_blindly(by), puzzle),
            ModeEvent::Press(hit, MouseButton::Left) => return self.take_hold(hit, puzzle),
            ModeEvent::Drag(hit) => self.drag(hit, puzzle),
            ModeEvent::Release => return self.let_go(puzzle),
            // Knocking may have been turned off in another mode.
            ModeEvent::Enter => self.keep(self.trail.len(), puzzle.maze(), puzzle.knocking()),
            ModeEvent::MazeEdited => *self = Self::new(puzzle.maze()),
            _ => return Reply::Ignored,
        }
        Reply::Done
    }

    fn settle(&mut self, is_shown: bool, puzzle: &Puzzle, workers: &Workers) {
        // Every other mode shows the answer.
        self.has_had_help |= !is_shown;
        let from = self.state();
        if let Some(hint) = &mut self.hint {
            hint.settle(from, puzzle, workers);
        }
    }

    fn is_catching_up(&self) -> bool {
        matches!(self.hint, Some(Hint::Coming(..)))
    }
}

impl Play {
    fn act(&mut self, action: Action, puzzle: &Puzzle) -> Reply {
        (self.grip, self.click) = (None, None);
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        match action {
            Action::Undo => self.keep(self.trail.len().saturating_sub(1), maze, knocking),
            Action::First | Action::TryAgain => self.keep(0, maze, knocking),
            _ if self.has_won(maze) => self.review_by(action, puzzle),
            _ => {
                let outcome = self.take_key(action, maze, knocking);
                return self.after_move(outcome, puzzle);
            }
        }
        Reply::Done
    }

    /// Says why a move was refused, or that it has won the game.
    fn after_move(&mut self, outcome: Result<(), Illegal>, puzzle: &Puzzle) -> Reply {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        match outcome {
            Err(illegal) => Reply::Say(Notice::warning(format!("You can't: {illegal}."))),
            Ok(()) if self.has_won(maze) => {
                let (cost, is_unaided) = (self.trail.route().cost(knocking), !self.has_had_help);
                self.unaided_win = is_unaided.then_some(knocking);
                Reply::Tell(News::Won(Win { maze: Arc::clone(maze), knocking, cost, is_unaided }))
            }
            Ok(()) => Reply::Done,
        }
    }

    /// Drops the crease or ends the review, and says whether there was one.
    fn close(&mut self) -> bool {
        self.grip = None;
        self.crease.take().is_some() || self.review.take().is_some()
    }

    fn set_knocking(&mut self, knocking: Knocking, puzzle: &mut Puzzle) -> Reply {
        if knocking == Knocking::Off && self.trail.route().walls() > 0 {
            let text = "Your route knocks walls down. Undo those moves first.";
            return Reply::Say(Notice::warning(text));
        }
        self.hint.take_if(|_| knocking != puzzle.knocking());
        puzzle.set_knocking(knocking);
        Reply::Done
    }

    /// Grips the paper in order to fold or unfold it, or begins a click on a cell beside the walker.
    fn take_hold(&mut self, hit: Hit, puzzle: &Puzzle) -> Reply {
        let (maze, fold) = (puzzle.maze(), self.state().fold);
        let shows_the_paper =
            hit.slot == Slot::Table || (hit.slot == Slot::Side(Side::Front) && fold == Fold::Flat);
        let can_fold = maze.fold_count() > 1 && !self.has_won(maze);
        self.grip =
            Grip::take(hit.tile.col, fold, maze.cols()).filter(|_| shows_the_paper && can_fold);
        let can_walk = shows_the_paper && !self.has_won(maze);
        self.click = hit.cell.filter(|&cell| can_walk && self.step_to(cell, maze).is_some());
        Reply::done_if(self.grip.is_some() || self.click.is_some())
    }

    /// The step onto a cell beside the walker, whether or not a wall is in the way.
    fn step_to(&self, cell: Cell, maze: &Maze) -> Option<Move> {
        let mut steps = maze.successors(self.state(), Knocking::On(FIRST_PENALTY));
        let step =
            steps.find(|it| matches!(it.by, Move::Walk(_)) && maze.cell_under(it.to) == cell);
        Some(step?.by)
    }

    fn drag(&mut self, hit: Hit, puzzle: &Puzzle) {
        self.click.take_if(|cell| Some(*cell) != hit.cell);
        let Some(grip) = &mut self.grip else { return };
        grip.to = hit.tile.col;
        self.crease = match self.dragged(puzzle.maze()) {
            Some(Move::Fold(flap)) => Some(flap),
            _ => None,
        };
    }

    fn let_go(&mut self, puzzle: &Puzzle) -> Reply {
        let step = self.click.take().and_then(|cell| self.step_to(cell, puzzle.maze()));
        let by = self.dragged(puzzle.maze()).or(step);
        (self.grip, self.crease) = (None, None);
        let Some(by) = by else { return Reply::Done };
        let outcome = self.make(by, puzzle.maze(), puzzle.knocking());
        self.after_move(outcome, puzzle)
    }
}
