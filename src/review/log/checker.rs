//! Following a log line by line.

use std::io::Read;

use super::line::{self, Columns, Entry};
use super::{LogError, LogProblem, check_algorithm};
use crate::maze::{Knocking, Maze};
use crate::progress::{Cancelled, Monitor};
use crate::review::lines::Lines;
use crate::search::{Algorithm, SearchError, TraceBuilder};

const LINES_BETWEEN_REPORTS: usize = 1 << 12;
/// No state takes this many bytes to write. The rest of a longer line is never needed.
const LONGEST_LINE: usize = 1 << 16;

/// What a log is taken to be.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub(super) algorithm: Algorithm,
    pub(super) maze: &'a Maze,
    pub(super) knocking: Knocking,
    pub(super) columns: Columns,
    /// How many states are asked for, if not the whole search.
    pub(super) first: Option<usize>,
}

impl Reading<'_> {
    pub(super) fn is_astar(&self) -> bool {
        self.algorithm.weight().is_some()
    }
}

pub(super) struct Checker<'a> {
    pub(super) reading: Reading<'a>,
    pub(super) builder: TraceBuilder<'a>,
    /// The number of the line that was read last.
    pub(super) line: usize,
    /// Pairs of a rank and its line, from which on each rank is on the next line.
    runs: Vec<(usize, usize)>,
    pub(super) problem: Option<LogProblem>,
    /// What the line with the problem says, if it names a state.
    pub(super) wrong_entry: Option<Entry>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(reading: Reading<'a>) -> Result<Self, LogError> {
        let Reading { algorithm, maze, knocking, .. } = reading;
        check_algorithm(algorithm)?;
        let builder = TraceBuilder::new(algorithm.strategy(), maze, knocking)?;
        Ok(Self { reading, builder, line: 0, runs: vec![(0, 1)], problem: None, wrong_entry: None })
    }

    pub(super) fn has_problem(&self) -> bool {
        self.problem.is_some()
    }

    /// Follows the log until it ends, has all the states that are asked for, or `has_enough`.
    pub(super) fn read(
        &mut self,
        log: impl Read,
        monitor: &impl Monitor,
        has_enough: impl Fn(&Self) -> bool,
    ) -> Result<(), LogError> {
        let mut lines = Lines::new(log, LONGEST_LINE);
        let states = self.reading.maze.state_count() as f32;
        while !has_enough(self) && self.reading.first != Some(self.builder.len()) {
            if self.line.is_multiple_of(LINES_BETWEEN_REPORTS) {
                let share = self.builder.len() as f32 / states;
                monitor.report(share.min(1.0)).map_err(|_| SearchError::from(Cancelled))?;
            }
            self.line += 1;
            let Some(text) = lines.next()? else {
                self.note(Self::why_unfinished);
                break;
            };
            match line::parse(&text, self.reading) {
                Ok(Some(entry)) => self.take(entry)?,
                Ok(None) => lines.skip_the_rest()?,
                Err(message) => self.note(|_| Some(message)),
            }
        }
        Ok(())
    }

    fn take(&mut self, entry: Entry) -> Result<(), SearchError> {
        if !self.has_problem() {
            self.note(|checker| checker.why_wrong(entry));
            self.wrong_entry = self.has_problem().then_some(entry);
        }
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

    pub(super) fn line_of(&self, rank: usize) -> usize {
        let (first, line) = self.runs[self.runs.partition_point(|&(first, _)| first <= rank) - 1];
        line + (rank - first)
    }
}
