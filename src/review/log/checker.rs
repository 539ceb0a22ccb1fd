//! Following a log line by line, and saying why a line is wrong.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line::{self, Columns, Entry};
use super::{LogError, LogProblem};
use crate::maze::{Kind, Knocking, Maze, Penalty, State, Step, TablePos};
use crate::progress::{Cancelled, Monitor};
use crate::search::{Algorithm, SearchError, TraceBuilder};

const LINES_BETWEEN_REPORTS: usize = 1 << 12;
/// No state takes this many bytes to write. The rest of a longer line is never needed.
const LONGEST_LINE: u64 = 1 << 16;

/// What a log is taken to be.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub(super) algorithm: Algorithm,
    pub(super) maze: &'a Maze,
    pub(super) knocking: Knocking,
    pub(super) columns: Columns,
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
        if !algorithm.strategy().has_order_of_costs() {
            return Err(LogError::Algorithm(algorithm));
        }
        let builder = TraceBuilder::new(algorithm.strategy(), maze, knocking)?;
        Ok(Self { reading, builder, line: 0, runs: vec![(0, 1)], problem: None, wrong_entry: None })
    }

    pub(super) fn has_problem(&self) -> bool {
        self.problem.is_some()
    }

    /// Follows the log line by line, since a program with a bug may print for ever.
    pub(super) fn read(
        &mut self,
        log: impl Read,
        monitor: &impl Monitor,
        has_enough: impl Fn(&Self) -> bool,
    ) -> Result<(), LogError> {
        // This is `format::decode_text` for a stream: UTF-8, or what a byte-order mark says.
        let mut decoder = DecodeReaderBytesBuilder::new();
        let text = decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(log);
        let (mut log, mut bytes) = (BufReader::new(text), Vec::new());
        let states = self.reading.maze.state_count() as f32;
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
            match line::parse(
                text.trim_start_matches('\u{feff}'),
                self.reading.maze,
                self.reading.columns,
            ) {
                Ok(Some(entry)) => self.take(entry)?,
                Ok(None) if bytes.len() as u64 == LONGEST_LINE => _ = log.skip_until(b'\n')?,
                Ok(None) => {}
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
        let (maze, start) = (self.reading.maze, self.reading.maze.start());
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
            Some(step) if self.reading.knocking == Knocking::Off => {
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
        let mut ends = self.reading.maze.end_states();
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
        if self.reading.maze.kind() == Kind::Sheet {
            format!("{fold} {pos}")
        } else {
            pos.to_string()
        }
    }
}
