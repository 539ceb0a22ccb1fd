//! A log of the states that somebody's BFS or Dijkstra took, and its first wrong line.
//!
//! The log is followed with the queue that a right search would have after the same lines, so any
//! order among states of equal cost passes.

mod line;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::maze::{Kind, Knocking, Maze, Penalty, State, Step, TablePos};
use crate::progress::{Cancelled, Monitor, Part};
use crate::search::{Algorithm, SearchError, Trace, TraceBuilder};
use line::Entry;

const LINES_BETWEEN_REPORTS: usize = 1 << 12;
/// No state takes this many bytes to write. The rest of a longer line is never needed.
const LONGEST_LINE: u64 = 1 << 16;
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
        "only a log of dijkstra or bfs can be checked, since the order of {0} is not fixed by costs"
    )]
    Algorithm(Algorithm),
    #[error("cannot read the log: {0}")]
    Read(#[from] io::Error),
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// Reads a log up to its first problem. Without one, returns how many states it took.
pub(crate) fn check_log(
    algorithm: Algorithm,
    maze: &Maze,
    knocking: Knocking,
    log: impl Read,
    monitor: &impl Monitor,
) -> Result<Result<usize, LogProblem>, LogError> {
    let mut checker = Checker::new(algorithm, maze, knocking)?;
    checker.read(log, monitor, |checker| checker.problem.is_some())?;
    Ok(checker.problem.map_or(Ok(checker.builder.len()), Err))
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
    let mut checker = Checker::new(algorithm, maze, knocking)?;
    checker.read(log, &part(0.0, 0.8), |checker| {
        checker.problem.as_ref().is_some_and(|problem| checker.line - problem.line >= most)
    })?;
    Ok((checker.builder.finish(&part(0.8, 1.0))?, checker.problem))
}

struct Checker<'a> {
    maze: &'a Maze,
    knocking: Knocking,
    builder: TraceBuilder<'a>,
    /// The number of the line that was read last.
    line: usize,
    /// Pairs of a rank and its line, from which on each rank is on the next line.
    runs: Vec<(usize, usize)>,
    problem: Option<LogProblem>,
}

impl<'a> Checker<'a> {
    fn new(algorithm: Algorithm, maze: &'a Maze, knocking: Knocking) -> Result<Self, LogError> {
        if !algorithm.strategy().has_order_of_costs() {
            return Err(LogError::Algorithm(algorithm));
        }
        let builder = TraceBuilder::new(algorithm.strategy(), maze, knocking)?;
        Ok(Self { maze, knocking, builder, line: 0, runs: vec![(0, 1)], problem: None })
    }

    /// Follows the log line by line, since a program with a bug may print for ever.
    fn read(
        &mut self,
        log: impl Read,
        monitor: &impl Monitor,
        has_enough: impl Fn(&Self) -> bool,
    ) -> Result<(), LogError> {
        let (mut log, mut bytes) = (BufReader::new(DecodeReaderBytes::new(log)), Vec::new());
        let states = self.maze.state_count() as f32;
        while !has_enough(self) {
            if self.line.is_multiple_of(LINES_BETWEEN_REPORTS) {
                let share = self.builder.len() as f32 / states;
                monitor.report(share.min(1.0)).map_err(|_| SearchError::from(Cancelled))?;
            }
            self.line += 1;
            bytes.clear();
            if log.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                self.note(Self::why_unfinished);
                break;
            }
            let text = String::from_utf8_lossy(&bytes);
            match line::parse(text.trim_start_matches('\u{feff}'), self.maze) {
                Ok(Some(entry)) => self.take(entry)?,
                Ok(None) if bytes.len() as u64 == LONGEST_LINE => _ = log.skip_until(b'\n')?,
                Ok(None) => {}
                Err(message) => self.note(|_| Some(message)),
            }
        }
        Ok(())
    }

    fn take(&mut self, entry: Entry) -> Result<(), SearchError> {
        self.note(|checker| checker.why_wrong(entry));
        let rank = self.builder.len();
        if self.line_of(rank) != self.line {
            self.runs.push((rank, self.line));
        }
        self.builder.take(entry.state, entry.cost.and_then(|cost| cost.try_into().ok()))
    }

    /// Looks for a problem with the present line, unless an earlier one has one.
    fn note(&mut self, find: impl FnOnce(&Self) -> Option<String>) {
        if self.problem.is_none() {
            let (line, taken) = (self.line, self.builder.len());
            self.problem = find(self).map(|message| LogProblem { line, taken, message });
        }
    }

    fn why_wrong(&self, Entry { state, cost }: Entry) -> Option<String> {
        let name = || self.name(state);
        if let Some(rank) = self.builder.rank(state) {
            return Some(format!(
                "{} is taken twice, first on line {}",
                name(),
                self.line_of(rank)
            ));
        }
        let Some(waiting) = self.builder.waiting(state) else {
            return Some(format!(
                "{} cannot be reached yet: {}",
                name(),
                self.why_unreached(state)
            ));
        };
        let right = waiting.price.cost;
        if let Some(cost) = cost.filter(|&cost| u64::try_from(cost) != Ok(right)) {
            let way = waiting.parent.map_or("it is the start".to_owned(), |parent| {
                let (from, there) = self.builder.visit(parent);
                let wall = if waiting.behind_wall { "through a wall " } else { "" };
                format!(
                    "its best way so far is {wall}from {}, which costs {there}",
                    self.name(from)
                )
            });
            return Some(format!("{} costs {right}, not {cost}: {way}", name()));
        }
        let (other, least) = self
            .builder
            .next()
            .filter(|next| next.price.cost < right)
            .and_then(|_| self.cheapest())?;
        let other = self.name(other);
        Some(format!(
            "{} is taken at cost {right} while {other} waits at the cheaper cost {least}",
            name()
        ))
    }

    fn why_unreached(&self, state: State) -> String {
        let (maze, start) = (self.maze, self.maze.start());
        if self.builder.len() == 0 {
            let hint = match state.pos {
                pos if pos == TablePos::new(start.row + 1, start.col + 1) => "; count from 0",
                pos if pos == TablePos::new(start.col, start.row)
                    && state.fold.flap().is_none() =>
                {
                    "; the row comes before the column"
                }
                _ => "",
            };
            return format!(
                "a search takes the start first, {}{hint}",
                self.name(maze.start_state())
            );
        }
        let beside = maze.successors(state, Knocking::On(Penalty::ZERO));
        match { beside }.find(|step| self.builder.rank(step.to).is_some()) {
            Some(step) if self.knocking == Knocking::Off => {
                format!("a wall is in the way from {}, and knocking is off", self.name(step.to))
            }
            _ => "no move leads there from a state that was taken".to_owned(),
        }
    }

    /// A search may stop once it knows the cost of the nearest end, even if it has not taken it.
    fn why_unfinished(&self) -> Option<String> {
        let (next, least) = self.cheapest()?;
        if self.builder.len() == 0 {
            return Some("the log names no state".to_owned());
        }
        let is_known = |end| {
            self.builder.rank(end).is_some()
                || self
                    .builder
                    .waiting(end)
                    .is_some_and(|it| it.price.cost <= least + Step::LEAST_COST)
        };
        let mut ends = self.maze.end_states();
        (!ends.any(is_known)).then(|| {
            format!(
                "the log stops short of the end, while {} waits at cost {least}",
                self.name(next)
            )
        })
    }

    /// The first state on the paper of those that wait at the least cost, and that cost.
    fn cheapest(&self) -> Option<(State, u64)> {
        let (cost, state) = self.builder.frontier().map(|it| (it.price.cost, it.state)).min()?;
        Some((state, cost))
    }

    fn line_of(&self, rank: usize) -> usize {
        let (first, line) = self.runs[self.runs.partition_point(|&(first, _)| first <= rank) - 1];
        line + (rank - first)
    }

    /// A state in the numbers of the log, which on a sheet are those of the table.
    fn name(&self, State { fold, pos }: State) -> String {
        if self.maze.kind() == Kind::Sheet { format!("{fold} {pos}") } else { pos.to_string() }
    }
}
