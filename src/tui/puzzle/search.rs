//! One search to watch, recorded on a worker.

use std::sync::Arc;

use crate::maze::{Knocking, Maze, Route};
use crate::playback::Trail;
use crate::progress::{Part, Progress};
use crate::review::{LogError, LogProblem, trace_of_log};
use crate::search::{Algorithm, SearchError, Trace, best_route};
use crate::tui::work::{Lane, Task, Workers};

/// Who searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Searcher {
    Algorithm(Algorithm),
    /// What the user's own program printed, and which search that should have been.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a command line names a log"))]
    Log(Algorithm, Arc<[u8]>),
}

impl Searcher {
    const DEFAULT: Self = Self::Algorithm(Algorithm::Dijkstra);

    pub(crate) fn title(&self) -> String {
        match self {
            Self::Algorithm(algorithm) => algorithm.label(),
            Self::Log(..) => "Your log".to_owned(),
        }
    }

    /// The algorithm, if it is one whose heuristic has a weight.
    pub(crate) fn weighted(&self) -> Option<Algorithm> {
        match *self {
            Self::Algorithm(algorithm) => algorithm.weight().map(|_| algorithm),
            Self::Log(..) => None,
        }
    }

    /// Whether its route is the very one that the sweep gives, which need not be laid out twice.
    pub(super) fn finds_the_solution(&self) -> bool {
        *self == Self::DEFAULT
    }
}

/// A finished search.
#[derive(Debug)]
pub(crate) struct Search {
    /// A log that names no state has none.
    pub(crate) trace: Option<Trace>,
    /// The first wrong line of a log.
    pub(crate) problem: Option<LogProblem>,
    /// Its route, unless that is the puzzle's solution.
    pub(super) own_route: Option<Trail>,
    /// Where it ended, if it found no route.
    pub(super) dead_end: Option<Trail>,
}

/// A search, and the best route if that was asked for.
type Recorded = Result<(Search, Option<Trail>), SearchError>;

/// A searcher, and how far its search has come.
#[derive(Debug)]
pub(crate) struct SearchJob {
    pub(crate) searcher: Searcher,
    task: Option<Task<Recorded>>,
    outcome: Option<Result<Search, SearchError>>,
}

impl SearchJob {
    pub(super) fn new(searcher: Searcher) -> Self {
        Self { searcher, task: None, outcome: None }
    }

    pub(crate) fn search(&self) -> Option<&Search> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub(crate) fn trace(&self) -> Option<&Trace> {
        self.search()?.trace.as_ref()
    }

    pub(super) fn share(&self) -> Option<f32> {
        self.task.as_ref().map(Task::share)
    }

    pub(super) fn has_failed(&self) -> bool {
        matches!(self.outcome, Some(Err(_)))
    }

    pub(super) fn reset(&mut self) {
        (self.task, self.outcome) = (None, None);
    }

    /// Takes in the search if it has just finished. It then returns the best route, if the search
    /// was asked for that and the maze has one.
    pub(super) fn finish(&mut self) -> Option<Option<Trail>> {
        let (outcome, best) = match Task::finish(&mut self.task)? {
            Ok((search, best)) => (Ok(search), Some(best)),
            Err(error) => (Err(error), None),
        };
        self.outcome = Some(outcome);
        best
    }

    /// Starts the search, unless it runs or has run. With `finds_best` it also finds the best route.
    pub(super) fn start(
        &mut self,
        maze: &Arc<Maze>,
        knocking: Knocking,
        finds_best: bool,
        workers: &Workers,
    ) {
        if self.task.is_none() && self.outcome.is_none() {
            let (maze, searcher) = (Arc::clone(maze), self.searcher.clone());
            let work = move |progress: &Progress| {
                Some(record(&searcher, &maze, knocking, finds_best, progress))
            };
            self.task = Some(workers.spawn(Lane::Search, work));
        }
    }
}

fn record(
    searcher: &Searcher,
    maze: &Maze,
    knocking: Knocking,
    finds_best: bool,
    progress: &Progress,
) -> Recorded {
    let lay_out = |route: Option<Route>| route.map(|route| Trail::new(maze, route));
    let solves_apart = finds_best && !searcher.finds_the_solution();
    let split = if solves_apart { 0.3 } else { 0.0 };
    let [solving, recording] =
        [(0.0, split), (split, 1.0)].map(|(from, to)| Part { whole: progress, from, to });
    let best = if solves_apart { best_route(maze, knocking, &solving)? } else { None };
    let (trace, problem) = match searcher {
        Searcher::Algorithm(algorithm) => {
            (Some(Trace::record_with(*algorithm, maze, knocking, &recording)?), None)
        }
        Searcher::Log(algorithm, log) => {
            match trace_of_log(*algorithm, maze, knocking, &log[..], &recording) {
                Ok(read) => read,
                Err(LogError::Search(error)) => return Err(error),
                Err(error) => {
                    (None, Some(LogProblem { line: 1, taken: 0, message: error.to_string() }))
                }
            }
        }
    };
    let route = trace.as_ref().and_then(Trace::route);
    let dead_end =
        trace.as_ref().filter(|_| route.is_none()).map(|trace| Trail::to_last_state(maze, trace));
    let (own_route, best) = match searcher.finds_the_solution() {
        true => (None, route.filter(|_| finds_best)),
        false => (route, best),
    };
    Ok((Search { trace, problem, own_route: lay_out(own_route), dead_end }, lay_out(best)))
}
