//! A log of the states that somebody's BFS, Dijkstra or A* took, and its first wrong line.
//!
//! The log is followed with the queue that a right search would have after the same lines, so any
//! order among states of equal cost, or of equal f, passes.

#[cfg(test)]
mod by_hand_tests;
mod checker;
mod hint;
mod line;
mod reasons;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use crate::maze::{Knocking, Maze};
use crate::progress::{Monitor, Part};
use crate::search::{Algorithm, SearchError, Trace};
use checker::{Checker, Reading};
use hint::Rewindable;
use line::Columns;

/// A search that loops has shown its fault by the time that it has taken every state this often.
const MOST_VISITS_A_STATE: usize = 4;

/// The first line of a log that no right search could have printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogProblem {
    /// Counted from 1. If the log stops too soon, it is the line that is missing.
    pub(crate) line: usize,
    /// How many states were taken before it. If the line names a state, this is its rank.
    pub(crate) taken: usize,
    /// Safe to print.
    pub(crate) message: String,
}

/// Why a log could not be judged.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LogError {
    #[error(
        "only a trace of dijkstra, bfs or astar can be checked, since the order of {0} is not \
         fixed by costs"
    )]
    Algorithm(Algorithm),
    #[cfg(feature = "cli")]
    #[error("with a weight above 1, the costs depend on the order of ties: check a log instead")]
    TableOfOverestimates,
    #[error("cannot read the log: {0}")]
    Read(#[from] io::Error),
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// Refuses an algorithm that does not take the state with the least cost, or the least f.
pub(crate) fn check_algorithm(algorithm: Algorithm) -> Result<(), LogError> {
    if algorithm.strategy().has_order_of_costs() || algorithm.weight().is_some() {
        Ok(())
    } else {
        Err(LogError::Algorithm(algorithm))
    }
}

/// Reads a log up to its first problem. Without one, returns how many states it took.
///
/// With `first`, only so many states are asked for, and what follows them is not read.
#[cfg(feature = "cli")]
pub(crate) fn check_log(
    first: Option<usize>,
    algorithm: Algorithm,
    maze: &Maze,
    knocking: Knocking,
    log: impl Read,
    monitor: &impl Monitor,
) -> Result<Result<usize, LogProblem>, LogError> {
    let reading = Reading { algorithm, maze, knocking, columns: Columns::CostLast, first };
    let (mut checker, mut log) = (Checker::new(reading)?, Rewindable::new(log));
    checker.read(&mut log, monitor, Checker::has_problem)?;
    let (taken, problem) = (checker.builder.len(), checker.problem);
    drop(checker.builder);
    Ok(with_hint(problem, reading, &mut log, monitor)?.map_or(Ok(taken), Err))
}

/// A log as a trace, with the lines after its first problem too. There is no trace if no line names
/// a state.
pub(crate) fn trace_of_log(
    algorithm: Algorithm,
    maze: &Maze,
    knocking: Knocking,
    log: impl Read,
    monitor: &impl Monitor,
) -> Result<(Option<Trace>, Option<LogProblem>), LogError> {
    let part = |from, to| Part { whole: monitor, from, to };
    let most = MOST_VISITS_A_STATE * maze.state_count();
    let reading = Reading { algorithm, maze, knocking, columns: Columns::CostLast, first: None };
    let (mut checker, mut log) = (Checker::new(reading)?, Rewindable::new(log));
    checker.read(&mut log, &part(0.0, 0.8), |checker| {
        checker.problem.as_ref().is_some_and(|problem| checker.line - problem.line >= most)
    })?;
    let trace = checker.builder.finish(&part(0.8, 1.0))?;
    Ok((trace, with_hint(checker.problem, reading, &mut log, &part(1.0, 1.0))?))
}

/// Adds to a problem how the log could be read so that it has none.
fn with_hint(
    problem: Option<LogProblem>,
    reading: Reading<'_>,
    log: &mut Rewindable<impl Read>,
    monitor: &impl Monitor,
) -> Result<Option<LogProblem>, LogError> {
    let Some(mut problem) = problem else { return Ok(None) };
    if let Some(hint) = hint::find(reading, log, monitor)? {
        problem.message = format!("{}; {hint}", problem.message);
    }
    Ok(Some(problem))
}
