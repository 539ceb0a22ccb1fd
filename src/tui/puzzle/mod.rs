//! The open maze with its penalty and its solution, which all modes share.

mod document;
mod search;
mod slider;
mod solver;
mod speed;
pub(crate) mod weight;

use std::sync::Arc;

pub(crate) use document::{Document, SaveError, SaveJob, Saved};
pub(crate) use search::{SearchJob, Searcher};
pub(crate) use slider::SliderMove;
pub(crate) use solver::{Solution, Solver};
pub(crate) use speed::Speed;

use super::paint::Stage;
use super::work::Workers;
use crate::course::Lesson;
use crate::format::Comments;
use crate::maze::{Knocking, Maze, Move, Penalty};
use crate::playback::{Figure, Scene, Timeline};
use crate::quiz::Setting;
use crate::search::Algorithm;

/// Where the slider of a wall maze starts, and where Play and Learn turn knocking on.
pub(crate) const FIRST_PENALTY: Penalty = Penalty::saturating(2);

/// A document, and a solver that is kept in step with its maze.
#[derive(Debug)]
pub(crate) struct Puzzle {
    pub(crate) document: Document,
    pub(crate) solver: Solver,
    /// Somebody's route, to play in place of the best one. An edit of the maze drops it.
    pub(crate) given_route: Option<Vec<Move>>,
    /// The lesson whose pages bring the mazes, if one is open.
    pub(crate) lesson: Option<Arc<Lesson>>,
    pub(crate) speed: Speed,
    /// The number that A* shows on every cell, if one was asked for.
    pub(crate) figure: Option<Figure>,
    /// Whether a new timeline plays by itself.
    pub(crate) autoplays: bool,
    /// Whether things move into place, or are there at once.
    pub(crate) animates: bool,
}

impl Puzzle {
    pub(crate) fn new(document: Document, knocking: Knocking, algorithm: Algorithm) -> Self {
        let solver = Solver::new(knocking, algorithm);
        Self {
            document,
            solver,
            given_route: None,
            lesson: None,
            speed: Speed::default(),
            figure: None,
            autoplays: false,
            animates: false,
        }
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        self.document.maze()
    }

    pub(crate) fn knocking(&self) -> Knocking {
        self.solver.knocking()
    }

    /// The search that Watch shows and its route, as far as they are known.
    pub(crate) fn timeline(&self) -> Timeline<'_> {
        self.timeline_of(self.solver.search())
    }

    pub(crate) fn timeline_of<'a>(&'a self, job: &'a SearchJob) -> Timeline<'a> {
        let trail = self.solver.route_of(job);
        Timeline {
            maze: self.maze(),
            trace: job.trace(),
            trail,
            guide: trail.or_else(|| job.search()?.dead_end.as_ref()),
            has_route: !matches!(self.solver.solution(), Solution::NoRoute),
        }
    }

    pub(crate) fn stage<'a>(&'a self, scene: Scene<'a>) -> Stage<'a> {
        Stage::new(scene, self.document.density())
    }

    pub(crate) fn set_maze(&mut self, maze: Arc<Maze>) {
        if !Arc::ptr_eq(&maze, self.maze()) {
            self.document.set_maze(maze);
            self.solver.restart();
            self.given_route = None;
        }
    }

    /// Puts a lesson's maze in place of the one before. It is no edit, so it never needs saving.
    pub(crate) fn show(&mut self, setting: &Setting) {
        let name = std::mem::take(&mut self.document.name);
        self.document = Document::new(name, Maze::clone(&setting.maze), Comments::default());
        self.solver = Solver::new(setting.knocking, setting.algorithm);
    }

    /// Where a key takes the slider while the user is solving. At other times it can jump to where
    /// the best route changes, but that would give a part of the answer away.
    pub(crate) fn slid_blindly(&self, by: SliderMove) -> Knocking {
        match (self.knocking(), by) {
            (Knocking::Off, SliderMove::Down | SliderMove::Toggle) => {
                Knocking::On(self.solver.latest_penalty().unwrap_or(FIRST_PENALTY))
            }
            (Knocking::On(penalty), SliderMove::Down) => Knocking::On(penalty.offset(-1)),
            (Knocking::On(penalty), SliderMove::Up) => Knocking::On(penalty.offset(1)),
            _ => Knocking::Off,
        }
    }

    pub(crate) fn set_knocking(&mut self, knocking: Knocking) {
        self.solver.set(knocking, self.document.maze());
    }

    pub(crate) fn move_slider(&mut self, by: SliderMove) {
        self.solver.move_slider(by, self.document.maze());
    }

    /// Takes in finished work, and starts what is missing.
    pub(crate) fn settle(&mut self, workers: &Workers) {
        self.solver.settle(self.document.maze(), workers);
    }
}
