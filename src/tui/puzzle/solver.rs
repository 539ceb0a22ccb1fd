//! The penalty, and the answers that belong to it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::slider::{self, SliderMove};
use crate::maze::{Knocking, Maze, Penalty};
use crate::playback::Trail;
use crate::search::{SearchError, Sweep, Trace};
use crate::tui::work::{Lane, Task, Workers};

/// With more states than this, a recording and a sweep together would take too much memory. The
/// sweep then waits until the slider moves, and runs while there is no recording.
const MOST_STATES_FOR_BOTH: usize = 1 << 26;

/// The best route at the present penalty.
#[derive(Clone, Debug)]
pub(crate) enum Solution {
    Pending,
    NoRoute,
    Found(Arc<Trail>),
}

/// A search, and its route if that was not known yet.
type Searched = (Search, Option<Trail>);
type Outcome<T> = Result<T, SearchError>;

#[derive(Debug)]
struct Search {
    trace: Trace,
    /// Where it ended, if it found no route.
    dead_end: Option<Trail>,
}

/// Keeps the search and the sweep up with the slider. It never holds a result for another penalty.
#[derive(Debug)]
pub(crate) struct Solver {
    knocking: Knocking,
    latest_penalty: Option<Penalty>,
    has_moved: bool,
    /// Keys that wait for the sweep, and those pressed after them.
    pending_moves: VecDeque<SliderMove>,
    solution: Solution,
    latest_trail: Option<Arc<Trail>>,
    /// The last setting whose solution was known.
    latest_solved: Option<Knocking>,
    /// The setting and the route from before the slider changed the route.
    before: Option<(Knocking, Option<Arc<Trail>>)>,
    search: Option<Search>,
    searching: Option<Task<Outcome<Searched>>>,
    sweep: Option<Sweep>,
    sweeping: Option<Task<Outcome<Sweep>>>,
    /// Why the search is not tried again until the maze or the penalty changes.
    search_error: Option<SearchError>,
    sweep_error: Option<SearchError>,
}

impl Solver {
    pub(super) fn new(knocking: Knocking) -> Self {
        Self {
            knocking,
            latest_penalty: knocking.penalty(),
            has_moved: false,
            pending_moves: VecDeque::new(),
            solution: Solution::Pending,
            latest_trail: None,
            latest_solved: None,
            before: None,
            search: None,
            searching: None,
            sweep: None,
            sweeping: None,
            search_error: None,
            sweep_error: None,
        }
    }

    /// Forgets all about the maze, and keeps the slider where it is.
    pub(super) fn restart(&mut self) {
        *self = Self { latest_penalty: self.latest_penalty, ..Self::new(self.knocking) };
    }

    pub(crate) fn knocking(&self) -> Knocking {
        self.knocking
    }

    pub(crate) fn latest_penalty(&self) -> Option<Penalty> {
        self.latest_penalty
    }

    pub(crate) fn solution(&self) -> &Solution {
        &self.solution
    }

    pub(crate) fn trail(&self) -> Option<&Trail> {
        match &self.solution {
            Solution::Found(trail) => Some(trail),
            Solution::Pending | Solution::NoRoute => None,
        }
    }

    /// The route from before the slider changed it.
    pub(crate) fn ghost(&self) -> Option<&Trail> {
        self.before()?.1
    }

    /// The same with its setting, and also if there was no route then.
    pub(crate) fn before(&self) -> Option<(Knocking, Option<&Trail>)> {
        let (knocking, trail) = self.before.as_ref()?;
        (!matches!(self.solution, Solution::Pending)).then_some((*knocking, trail.as_deref()))
    }

    pub(crate) fn forget_ghost(&mut self) {
        self.before = None;
    }

    pub(crate) fn trace(&self) -> Option<&Trace> {
        self.search.as_ref().map(|search| &search.trace)
    }

    /// What the Table follows during the search.
    pub(super) fn guide(&self) -> Option<&Trail> {
        self.trail().or(self.search.as_ref()?.dead_end.as_ref())
    }

    pub(crate) fn sweep(&self) -> Option<&Sweep> {
        self.sweep.as_ref()
    }

    pub(crate) fn top(&self) -> Penalty {
        slider::top(self.sweep())
    }

    pub(crate) fn has_moved(&self) -> bool {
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

    /// Whether the search or the sweep was given up for lack of memory.
    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.search_error.or(self.sweep_error).is_some()
    }

    /// Whether a key still waits for the sweep.
    pub(crate) fn is_behind(&self) -> bool {
        !self.pending_moves.is_empty()
    }

    pub(super) fn set(&mut self, knocking: Knocking, maze: &Maze) {
        self.pending_moves.clear();
        self.move_to(knocking, maze);
    }

    pub(super) fn move_slider(&mut self, by: SliderMove, maze: &Maze) {
        self.pending_moves.push_back(by);
        self.catch_up(maze);
    }

    /// Takes in finished work, and starts what is missing.
    pub(super) fn settle(&mut self, maze: &Arc<Maze>, workers: &Workers) {
        match Task::finish(&mut self.searching) {
            Some(Ok((search, trail))) => {
                self.search = Some(search);
                if matches!(self.solution, Solution::Pending) {
                    self.accept(trail);
                }
            }
            Some(Err(error)) => self.search_error = Some(error),
            None => {}
        }
        if let Some(outcome) = Task::finish(&mut self.sweeping) {
            (self.sweep_error, self.sweep) = (outcome.as_ref().err().copied(), outcome.ok());
            self.consult_sweep(maze);
            self.catch_up(maze);
        }
        let is_huge = maze.state_count() > MOST_STATES_FOR_BOTH;
        let wants_sweep = self.sweep.is_none()
            && self.sweep_error.is_none()
            && (!is_huge || self.has_moved || self.is_behind());
        if is_huge && wants_sweep {
            (self.search, self.searching) = (None, None);
        } else if self.search.is_none() && self.searching.is_none() && self.search_error.is_none() {
            self.searching = Some(self.start_search(maze, workers));
        }
        if wants_sweep && self.sweeping.is_none() {
            let maze = Arc::clone(maze);
            let lane = if is_huge { Lane::Search } else { Lane::Sweep };
            self.sweeping =
                Some(workers.spawn(lane, move |progress| Some(Sweep::new(&maze, progress))));
        }
    }

    /// The route is laid out only if the sweep has not given it already: it can be as large as the maze.
    fn start_search(&self, maze: &Arc<Maze>, workers: &Workers) -> Task<Outcome<Searched>> {
        let (maze, knocking) = (Arc::clone(maze), self.knocking);
        let needs_route = matches!(self.solution, Solution::Pending);
        let may_fail = self.trail().is_none();
        workers.spawn(Lane::Search, move |progress| {
            let trace = match Trace::record(&maze, knocking, progress) {
                Ok(trace) => trace,
                Err(error) => return Some(Err(error)),
            };
            let route = needs_route.then(|| trace.route()).flatten();
            let dead_end =
                (may_fail && route.is_none()).then(|| Trail::to_last_state(&maze, &trace));
            Some(Ok((Search { trace, dead_end }, route.map(|route| Trail::new(&maze, route)))))
        })
    }

    fn catch_up(&mut self, maze: &Maze) {
        while let Some(by) = self.pending_moves.front()
            && let Some(knocking) = by.apply(self.knocking, self.latest_penalty, self.sweep())
        {
            self.pending_moves.pop_front();
            self.move_to(knocking, maze);
        }
        if self.sweep_error.is_some() {
            self.pending_moves.clear();
        }
    }

    fn move_to(&mut self, knocking: Knocking, maze: &Maze) {
        if knocking != self.knocking {
            (self.knocking, self.has_moved) = (knocking, true);
            self.latest_penalty = knocking.penalty().or(self.latest_penalty);
            (self.solution, self.search, self.searching) = (Solution::Pending, None, None);
            self.search_error = None;
            self.consult_sweep(maze);
        }
    }

    fn consult_sweep(&mut self, maze: &Maze) {
        let (Solution::Pending, Some(sweep)) = (&self.solution, &self.sweep) else { return };
        match (sweep.route(self.knocking), &self.latest_trail) {
            // Each range has its own number of walls.
            (Some(route), Some(latest)) if route.walls() == latest.route().walls() => {
                self.solution = Solution::Found(Arc::clone(latest));
                self.latest_solved = Some(self.knocking);
            }
            (route, _) => self.accept(route.map(|route| Trail::new(maze, route.clone()))),
        }
    }

    fn accept(&mut self, trail: Option<Trail>) {
        let trail = trail.map(Arc::new);
        let old = std::mem::replace(&mut self.latest_trail, trail.clone());
        if old.as_ref().map(|old| old.route()) != trail.as_ref().map(|new| new.route()) {
            self.before = self.latest_solved.map(|knocking| (knocking, old));
        }
        self.latest_solved = Some(self.knocking);
        self.solution = trail.map_or(Solution::NoRoute, Solution::Found);
    }
}
