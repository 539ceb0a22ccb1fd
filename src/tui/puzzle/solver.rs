//! The penalty, and the searches and the sweep that follow it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::search::{SearchJob, Searcher};
use super::slider::{self, SliderMove};
use crate::maze::{Knocking, Maze, Penalty};
use crate::playback::Trail;
use crate::search::{Algorithm, PenaltyRange, SearchError, Sweep, Trace, Weight, range_holding};
use crate::tui::work::{Lane, Task, Workers};

/// With more states than this, the sweep takes so long and so much memory that it waits until the
/// slider moves.
const MOST_STATES_SWEPT_UNASKED: usize = 1 << 26;

/// The best route at the present penalty.
#[derive(Clone, Debug)]
pub(crate) enum Solution {
    Pending,
    NoRoute,
    Found(Arc<Trail>),
}

/// Keeps the search and the sweep up with the slider. It never holds a result for another penalty.
#[derive(Debug)]
pub(crate) struct Solver {
    knocking: Knocking,
    latest_penalty: Option<Penalty>,
    has_moved: bool,
    /// Some keys move the slider to the next tick, and on a large maze the ticks take a while. Such a
    /// key waits here until its tick is known, and so do the keys that were pressed after it.
    pending_moves: VecDeque<SliderMove>,
    /// The search for that one tick, which is much quicker than the whole sweep.
    looking_up: Option<Task<Result<Option<PenaltyRange>, SearchError>>>,
    solution: Solution,
    latest_trail: Option<Arc<Trail>>,
    /// The last setting whose solution was known.
    latest_solved: Option<Knocking>,
    /// The setting and the route from before the slider changed the route.
    before: Option<(Knocking, Option<Arc<Trail>>)>,
    search: SearchJob,
    /// The second search of a race.
    rival: Option<SearchJob>,
    sweep: Option<Result<Sweep, SearchError>>,
    sweeping: Option<Task<Result<Sweep, SearchError>>>,
}

impl Solver {
    pub(super) fn new(knocking: Knocking, algorithm: Algorithm) -> Self {
        Self {
            knocking,
            latest_penalty: knocking.penalty(),
            has_moved: false,
            pending_moves: VecDeque::new(),
            looking_up: None,
            solution: Solution::Pending,
            latest_trail: None,
            latest_solved: None,
            before: None,
            search: SearchJob::new(Searcher::Algorithm(algorithm)),
            rival: None,
            sweep: None,
            sweeping: None,
        }
    }

    /// Forgets all about the maze, and keeps the slider where it is.
    pub(super) fn restart(&mut self) {
        *self = Self {
            latest_penalty: self.latest_penalty,
            ..Self::new(self.knocking, self.algorithm())
        };
    }

    pub(crate) fn algorithm(&self) -> Algorithm {
        let (Searcher::Algorithm(algorithm) | Searcher::Log(algorithm, _)) = self.search.searcher;
        algorithm
    }

    pub(crate) fn set_algorithm(&mut self, algorithm: Algorithm) {
        (self.search, self.before) = (SearchJob::new(Searcher::Algorithm(algorithm)), None);
    }

    pub(crate) fn set_rival(&mut self, rival: Option<Searcher>) {
        self.rival = rival.map(SearchJob::new);
    }

    /// The search that the slider of the weight belongs to. In a race of two A*, that is the second.
    pub(crate) fn weighted(&self) -> Option<(&SearchJob, Algorithm)> {
        let mut jobs = self.rival.iter().chain([&self.search]);
        jobs.find_map(|job| Some((job, job.searcher.weighted()?)))
    }

    pub(crate) fn set_weight(&mut self, weight: Weight) {
        let mut jobs = self.rival.iter_mut().chain([&mut self.search]);
        if let Some((old, job)) = jobs.find_map(|job| Some((job.searcher.weighted()?, job)))
            && old.weight() != Some(weight)
        {
            *job = SearchJob::new(Searcher::Algorithm(old.with_weight(weight)));
            self.has_moved = true;
        }
    }

    /// The search that Watch shows.
    pub(crate) fn search(&self) -> &SearchJob {
        &self.search
    }

    pub(crate) fn rival(&self) -> Option<&SearchJob> {
        self.rival.as_ref()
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

    /// The setting from before the slider changed the route, and the route at that setting if
    /// there was one.
    pub(crate) fn before(&self) -> Option<(Knocking, Option<&Trail>)> {
        let (knocking, trail) = self.before.as_ref()?;
        (!matches!(self.solution, Solution::Pending)).then_some((*knocking, trail.as_deref()))
    }

    pub(crate) fn forget_ghost(&mut self) {
        self.before = None;
    }

    pub(crate) fn trace(&self) -> Option<&Trace> {
        self.search.trace()
    }

    /// The route that a search finds, which need not be a best one.
    pub(crate) fn route_of<'a>(&'a self, job: &'a SearchJob) -> Option<&'a Trail> {
        if job.searcher.finds_the_solution() {
            self.trail()
        } else {
            job.search()?.own_route.as_ref()
        }
    }

    pub(crate) fn sweep(&self) -> Option<&Sweep> {
        self.sweep.as_ref()?.as_ref().ok()
    }

    pub(crate) fn top(&self) -> Penalty {
        slider::top(self.sweep())
    }

    pub(crate) fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// How far the search has come, while it runs.
    pub(crate) fn search_share(&self) -> Option<f32> {
        self.jobs().find_map(SearchJob::share)
    }

    /// How far the sweep has come, while it runs.
    pub(crate) fn sweep_share(&self) -> Option<f32> {
        self.looking_up.as_ref().map(Task::share).or(self.sweeping.as_ref().map(Task::share))
    }

    /// Whether the search or the sweep was given up for lack of memory.
    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.jobs().any(SearchJob::has_failed) || matches!(self.sweep, Some(Err(_)))
    }

    /// Whether a key still waits to learn where the slider goes.
    pub(crate) fn is_behind(&self) -> bool {
        !self.pending_moves.is_empty()
    }

    pub(super) fn set(&mut self, knocking: Knocking, maze: &Maze) {
        (self.pending_moves, self.looking_up) = Default::default();
        self.move_to(knocking, maze);
    }

    pub(super) fn move_slider(&mut self, by: SliderMove, maze: &Maze) {
        self.pending_moves.push_back(by);
        self.catch_up(maze);
    }

    /// Takes in finished work, and starts what is missing.
    pub(super) fn settle(&mut self, maze: &Arc<Maze>, workers: &Workers) {
        if let Some(best) = self.search.finish()
            && matches!(self.solution, Solution::Pending)
        {
            self.accept(best);
        }
        self.rival.as_mut().and_then(SearchJob::finish);
        if let Some(outcome) = Task::finish(&mut self.sweeping) {
            self.sweep = Some(outcome);
            self.consult_sweep(maze);
        }
        match Task::finish(&mut self.looking_up) {
            Some(Ok(range)) => self.make_next_move(range.as_ref(), maze),
            Some(Err(error)) => {
                (self.sweep, self.pending_moves) = (Some(Err(error)), VecDeque::new())
            }
            None => {}
        }
        self.catch_up(maze);
        self.start_work(maze, workers);
    }

    fn start_work(&mut self, maze: &Arc<Maze>, workers: &Workers) {
        let needed =
            self.pending_moves.front().and_then(|by| by.needs(self.knocking, self.latest_penalty));
        if let Some(penalty) = needed {
            // The tick that the key needs is found first. The sweep of all ticks is cancelled for
            // that and starts again afterwards, unless it has nearly finished.
            self.sweeping.take_if(|sweeping| sweeping.share() < 0.7);
            self.looking_up.get_or_insert_with(|| {
                let maze = Arc::clone(maze);
                workers.spawn(Lane::Sweep, move |progress| {
                    Some(range_holding(&maze, penalty, progress))
                })
            });
        }
        self.search.start(maze, self.knocking, matches!(self.solution, Solution::Pending), workers);
        if let Some(rival) = &mut self.rival {
            rival.start(maze, self.knocking, false, workers);
        }
        let is_due = maze.state_count() <= MOST_STATES_SWEPT_UNASKED
            || self.has_moved && self.trace().is_some();
        if is_due && needed.is_none() && self.sweep.is_none() && self.sweeping.is_none() {
            let maze = Arc::clone(maze);
            self.sweeping =
                Some(workers.spawn(Lane::Sweep, move |progress| Some(Sweep::new(&maze, progress))));
        }
    }

    fn jobs(&self) -> impl Iterator<Item = &SearchJob> {
        [&self.search].into_iter().chain(&self.rival)
    }

    /// Makes the pending moves, up to the first that needs a range which is not known.
    fn catch_up(&mut self, maze: &Maze) {
        while let Some(by) = self.pending_moves.front() {
            let range = match (by.needs(self.knocking, self.latest_penalty), self.sweep()) {
                (None, _) => None,
                (Some(penalty), Some(sweep)) => sweep.range_at(penalty).cloned(),
                (Some(_), None) => return,
            };
            self.make_next_move(range.as_ref(), maze);
        }
    }

    fn make_next_move(&mut self, range: Option<&PenaltyRange>, maze: &Maze) {
        self.looking_up = None;
        if let Some(by) = self.pending_moves.pop_front() {
            self.move_to(by.apply(self.knocking, self.latest_penalty, range), maze);
        }
    }

    fn move_to(&mut self, knocking: Knocking, maze: &Maze) {
        if knocking != self.knocking {
            (self.knocking, self.has_moved) = (knocking, true);
            self.latest_penalty = knocking.penalty().or(self.latest_penalty);
            self.solution = Solution::Pending;
            [&mut self.search].into_iter().chain(&mut self.rival).for_each(SearchJob::reset);
            self.consult_sweep(maze);
        }
    }

    fn consult_sweep(&mut self, maze: &Maze) {
        let (Solution::Pending, Some(Ok(sweep))) = (&self.solution, &self.sweep) else { return };
        match (sweep.route(self.knocking), &self.latest_trail) {
            // No two ranges knock the same number of walls, so this is the route that is laid out already.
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
