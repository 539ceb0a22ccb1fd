//! The penalty, and the answers that belong to it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::slider::{self, Nudge};
use crate::maze::{Knocking, Maze, Penalty};
use crate::progress::Part;
use crate::search::{Playback, Sweep, search};
use crate::tui::paint::Trail;
use crate::tui::work::{Lane, Task, Workers};

/// With more states than this, a recording and a sweep together would take too much memory. The
/// sweep then waits until the slider moves, and runs while there is no recording.
const MOST_STATES_FOR_BOTH: usize = 1 << 26;

/// The best route at the present penalty.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Pending,
    NoRoute,
    Found(Arc<Trail>),
}

/// Keeps the search and the sweep up with the slider. It never holds a result for another penalty.
#[derive(Debug)]
pub(crate) struct Solver {
    maze: Arc<Maze>,
    knocking: Knocking,
    latest_penalty: Option<Penalty>,
    has_moved: bool,
    /// Keys that wait for the sweep, and those pressed after them.
    nudges: VecDeque<Nudge>,
    answer: Answer,
    latest_trail: Option<Arc<Trail>>,
    ghost: Option<Arc<Trail>>,
    playback: Option<Playback>,
    searching: Option<Task<(Playback, Option<Trail>)>>,
    sweep: Option<Sweep>,
    sweeping: Option<Task<Sweep>>,
}

impl Solver {
    pub(super) fn new(maze: Arc<Maze>, knocking: Knocking) -> Self {
        Self {
            maze,
            knocking,
            latest_penalty: knocking.penalty(),
            has_moved: false,
            nudges: VecDeque::new(),
            answer: Answer::Pending,
            latest_trail: None,
            ghost: None,
            playback: None,
            searching: None,
            sweep: None,
            sweeping: None,
        }
    }

    /// Starts again on another maze, with the slider where it is.
    pub(super) fn set_maze(&mut self, maze: Arc<Maze>) {
        *self = Self { latest_penalty: self.latest_penalty, ..Self::new(maze, self.knocking) };
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(crate) fn knocking(&self) -> Knocking {
        self.knocking
    }

    pub(super) fn latest_penalty(&self) -> Option<Penalty> {
        self.latest_penalty
    }

    pub(crate) fn answer(&self) -> &Answer {
        &self.answer
    }

    pub(crate) fn trail(&self) -> Option<&Trail> {
        match &self.answer {
            Answer::Found(trail) => Some(trail),
            Answer::Pending | Answer::NoRoute => None,
        }
    }

    /// The route from before the slider changed it.
    pub(crate) fn ghost(&self) -> Option<&Trail> {
        self.ghost.as_deref().filter(|_| self.trail().is_some())
    }

    pub(super) fn forget_ghost(&mut self) {
        self.ghost = None;
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub(crate) fn sweep(&self) -> Option<&Sweep> {
        self.sweep.as_ref()
    }

    pub(super) fn top(&self) -> Penalty {
        slider::top(self.sweep())
    }

    pub(super) fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// How far the search has come, while it runs.
    pub(crate) fn search_share(&self) -> Option<f32> {
        self.searching.as_ref().map(Task::share)
    }

    /// How far the sweep has come, while it runs.
    pub(crate) fn sweep_share(&self) -> Option<f32> {
        self.sweeping.as_ref().map(Task::share)
    }

    /// Whether a key still waits for the sweep.
    pub(crate) fn is_behind(&self) -> bool {
        !self.nudges.is_empty()
    }

    pub(super) fn set(&mut self, knocking: Knocking) {
        self.nudges.clear();
        self.move_to(knocking);
    }

    pub(super) fn nudge(&mut self, nudge: Nudge) {
        self.nudges.push_back(nudge);
        self.catch_up();
    }

    /// Takes in finished work, and starts what is missing.
    pub(super) fn settle(&mut self, workers: &Workers) {
        if let Some((playback, trail)) = Task::finish(&mut self.searching) {
            self.playback = Some(playback);
            if matches!(self.answer, Answer::Pending) {
                self.accept(trail);
            }
        }
        if let Some(sweep) = Task::finish(&mut self.sweeping) {
            self.sweep = Some(sweep);
            self.consult_sweep();
            self.catch_up();
        }
        let is_huge = self.maze.state_count() > MOST_STATES_FOR_BOTH;
        let wants_sweep = self.sweep.is_none() && (!is_huge || self.has_moved || self.is_behind());
        if is_huge && wants_sweep {
            (self.playback, self.searching) = (None, None);
        } else if self.playback.is_none() && self.searching.is_none() {
            self.searching = Some(self.start_search(workers));
        }
        if wants_sweep && self.sweeping.is_none() {
            let maze = Arc::clone(&self.maze);
            let lane = if is_huge { Lane::Search } else { Lane::Sweep };
            self.sweeping =
                Some(workers.spawn(lane, move |progress| Sweep::new(&maze, progress).ok()));
        }
    }

    /// The route is laid out only if the sweep has not given it already: it can be as large as the maze.
    fn start_search(&self, workers: &Workers) -> Task<(Playback, Option<Trail>)> {
        let (maze, knocking) = (Arc::clone(&self.maze), self.knocking);
        let needs_route = matches!(self.answer, Answer::Pending);
        workers.spawn(Lane::Search, move |progress| {
            let part = |from, to| Part { whole: progress, from, to };
            let recording = search(&maze, maze.start_state(), knocking, &part(0.0, 0.6)).ok()?;
            let route = needs_route.then(|| recording.route()).flatten();
            let trail = route.map(|route| Trail::new(&maze, route));
            Some((Playback::new(&maze, recording, &part(0.6, 1.0)).ok()?, trail))
        })
    }

    fn catch_up(&mut self) {
        while let Some(nudge) = self.nudges.front()
            && let Some(knocking) = nudge.apply(self.knocking, self.latest_penalty, self.sweep())
        {
            self.nudges.pop_front();
            self.move_to(knocking);
        }
    }

    fn move_to(&mut self, knocking: Knocking) {
        if knocking != self.knocking {
            (self.knocking, self.has_moved) = (knocking, true);
            self.latest_penalty = knocking.penalty().or(self.latest_penalty);
            (self.answer, self.playback, self.searching) = (Answer::Pending, None, None);
            self.consult_sweep();
        }
    }

    fn consult_sweep(&mut self) {
        let (Answer::Pending, Some(sweep)) = (&self.answer, &self.sweep) else { return };
        match (sweep.route(self.knocking), &self.latest_trail) {
            // Each range has its own number of walls.
            (Some(route), Some(latest)) if route.walls() == latest.route().walls() => {
                self.answer = Answer::Found(Arc::clone(latest));
            }
            (route, _) => self.accept(route.map(|route| Trail::new(&self.maze, route.clone()))),
        }
    }

    fn accept(&mut self, trail: Option<Trail>) {
        let trail = trail.map(Arc::new);
        let old = std::mem::replace(&mut self.latest_trail, trail.clone());
        if old.as_ref().map(|old| old.route()) != trail.as_ref().map(|new| new.route()) {
            self.ghost = old;
        }
        self.answer = trail.map_or(Answer::NoRoute, Answer::Found);
    }
}
