//! Somebody's route, which plays in place of the best one, and where it goes wrong.

use std::sync::Arc;

use crate::maze::{Knocking, Move};
use crate::playback::Trail;
use crate::review::{Mistake, first_mistake};
use crate::search::Verdict;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Puzzle, Solution};
use crate::tui::work::{Lane, Task, Workers};

#[derive(Debug)]
pub(super) struct GivenRoute {
    moves: Vec<Move>,
    judged: Option<Judged>,
}

/// What the route comes to under one setting.
#[derive(Debug)]
struct Judged {
    knocking: Knocking,
    /// Its legal part.
    trail: Trail,
    task: Option<Task<Option<Mistake>>>,
    /// Missing until it has been looked for.
    mistake: Option<Option<Mistake>>,
}

impl GivenRoute {
    pub(super) fn new(moves: Vec<Move>) -> Self {
        Self { moves, judged: None }
    }

    pub(super) fn trail(&self) -> Option<&Trail> {
        self.judged.as_ref().map(|judged| &judged.trail)
    }

    /// The first move after which no best route remains.
    pub(super) fn mistake(&self) -> Option<&Mistake> {
        self.judged.as_ref()?.mistake.as_ref()?.as_ref()
    }

    pub(super) fn is_catching_up(&self) -> bool {
        self.judged.as_ref().is_some_and(|judged| judged.task.is_some())
    }

    pub(super) fn settle(&mut self, puzzle: &Puzzle, workers: &Workers) {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        self.judged.take_if(|judged| judged.knocking != knocking);
        let judged = self.judged.get_or_insert_with(|| {
            let trail = Trail::new(maze, maze.replay(&self.moves, knocking).route);
            Judged { knocking, trail, task: None, mistake: None }
        });
        judged.mistake = judged.mistake.take().or_else(|| Task::finish(&mut judged.task));
        if let (None, None, Some(best)) = (&judged.mistake, &judged.task, puzzle.solver.trail()) {
            let (maze, route, best) =
                (Arc::clone(maze), judged.trail.route().clone(), best.route().clone());
            judged.task = Some(workers.spawn(Lane::Search, move |progress| {
                Some(first_mistake(&maze, &route, &best, knocking, progress).unwrap_or(None))
            }));
        }
    }

    /// The caption for the moment at which `made` moves are made, if there is a judgement to give.
    pub(super) fn caption(&self, made: usize, puzzle: &Puzzle) -> Option<Notice> {
        let mistake =
            self.mistake().map(|mistake| (mistake.number, mistake.describe(puzzle.maze())));
        if made < self.trail()?.len() {
            let (_, words) = mistake.filter(|&(number, _)| number == made)?;
            return Some(Notice::warning(format!("The first mistake: {words}.")));
        }
        if matches!(puzzle.solver.solution(), Solution::Pending) {
            return Some(Notice::plain("Looking for the best route, to compare…"));
        }
        let best = puzzle.solver.trail().map(Trail::route);
        let mut notice =
            judgement(&Verdict::new(puzzle.maze(), &self.moves, puzzle.knocking(), best));
        notice.text.extend(mistake.map(|(_, words)| format!(" The first mistake: {words}.")));
        Some(notice)
    }
}

fn judgement(verdict: &Verdict) -> Notice {
    let cost = verdict.cost();
    let best = verdict
        .best()
        .map_or("there is no route".to_owned(), |best| format!("the best costs {best}"));
    match verdict.problem() {
        Some(problem) => {
            Notice::warning(format!("Move {} is illegal. {problem}.", problem.number()))
        }
        None if verdict.is_optimal() => {
            Notice::good(format!("This is a best route, at cost {cost}."))
        }
        None if verdict.is_finished() => {
            Notice::warning(format!("This route costs {cost}; {best}."))
        }
        None => Notice::warning(format!("This route stops short of the end; {best}.")),
    }
}
