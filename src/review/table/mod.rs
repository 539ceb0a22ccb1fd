//! A grid of somebody's costs, as `trace --table` prints one, and its cheapest mistake.
//!
//! A search may stop at the end. So a state that it need not have taken by then may be left out, or
//! hold the cost at which it still waited.

mod grids;
#[cfg(test)]
mod tests;

use std::io::Read;

use super::lines::Lines;
use super::notation::name;
use super::{LogError, check_algorithm};
use crate::maze::{Knocking, Maze, State};
use crate::progress::Monitor;
use crate::search::{Algorithm, Decimal, Trace};
use grids::Grids;

/// The longest cost has 19 digits, and this leaves room to pad it.
const MOST_BYTES_A_CELL: usize = 64;
const LONGEST_COMMENT: usize = 1 << 16;

/// What is wrong with a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableProblem {
    /// Counted from 1. If something is missing, it is the line after the last.
    pub(crate) line: usize,
    /// Safe to print.
    pub(crate) message: String,
}

/// How many of a table's costs are right, and what is wrong with it, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableVerdict {
    pub(crate) right: usize,
    pub(crate) problem: Option<TableProblem>,
}

/// Judges a table. Of several wrong cells it names the one that the search comes to first, since
/// the others often follow from it.
pub(crate) fn check_table(
    algorithm: Algorithm,
    maze: &Maze,
    knocking: Knocking,
    table: impl Read,
    monitor: &impl Monitor,
) -> Result<TableVerdict, LogError> {
    check_algorithm(algorithm)?;
    if algorithm.strategy().heuristic.is_some_and(|guess| guess.may_overestimate()) {
        return Err(LogError::TableOfOverestimates);
    }
    let trace = Trace::record_past_the_ends(algorithm.strategy(), maze, knocking, monitor)?;
    let end = (0..trace.len()).find(|&rank| maze.is_finished(trace.state(rank)));
    let mut marking = Marking { maze, trace, end, right: 0, has_the_end: false, first: None };

    let longest = LONGEST_COMMENT + MOST_BYTES_A_CELL * maze.cols();
    let (mut lines, mut grids) = (Lines::new(table, longest), Grids::new(maze));
    let mut line = 1;
    while let Some(text) = lines.next()? {
        match grids.read(&text) {
            Ok(cells) => {
                cells.into_iter().for_each(|(state, cost)| marking.mark(state, cost, line))
            }
            Err(message) => return Ok(marking.unreadable(line, message)),
        }
        lines.skip_the_rest()?;
        line += 1;
    }
    if let Err(message) = grids.check_whole() {
        return Ok(marking.unreadable(line, message));
    }
    for rank in 0..marking.trace.len() {
        let state = marking.trace.state(rank);
        if !grids.folds.contains(&state.fold) {
            marking.mark(state, None, line);
        }
    }
    Ok(marking.finish(line))
}

/// Compares cells with a search that went on past the end.
struct Marking<'a> {
    maze: &'a Maze,
    trace: Trace,
    /// The rank of the nearest end.
    end: Option<usize>,
    right: usize,
    /// Whether one of the nearest ends has its cost.
    has_the_end: bool,
    /// The mistake that the search comes to first: its rank, its line and the cell.
    first: Option<(usize, usize, State, Option<i64>)>,
}

impl Marking<'_> {
    fn mark(&mut self, state: State, claimed: Option<i64>, line: usize) {
        let rank = self.rank(state);
        let is_right = match (rank, claimed.map(u64::try_from)) {
            (None, None) => true,
            (None, Some(_)) | (_, Some(Err(_))) => false,
            (Some(rank), None) => !self.is_before_the_end(rank),
            (Some(rank), Some(Ok(cost))) if cost == self.trace.price(rank).cost => {
                self.has_the_end |= self.maze.is_finished(state) && !self.is_after_the_end(rank);
                true
            }
            (Some(rank), Some(Ok(cost))) => self.could_still_wait(rank, cost),
        };
        let rank = rank.unwrap_or(usize::MAX);
        if is_right {
            self.right += usize::from(claimed.is_some());
        } else if self.first.is_none_or(|(first, ..)| rank < first) {
            self.first = Some((rank, line, state, claimed));
        }
    }

    /// Whether the state of `rank` could wait at this `cost` when the search takes the end.
    fn could_still_wait(&self, rank: usize, cost: u64) -> bool {
        let mut is_offered = false;
        for step in self.maze.predecessors(self.trace.state(rank), self.trace.knocking()) {
            let Some(from) = self.trace.rank(step.to) else { continue };
            let offer = self.trace.price(from).cost + self.trace.strategy().cost_of(step);
            if offer < cost && self.is_before_the_end(from) {
                return false;
            }
            is_offered |= offer == cost && !self.is_after_the_end(from);
        }
        is_offered && !self.is_before_the_end(rank)
    }

    fn unreadable(&self, line: usize, message: String) -> TableVerdict {
        TableVerdict { right: self.right, problem: Some(TableProblem { line, message }) }
    }

    fn finish(self, last_line: usize) -> TableVerdict {
        let problem = match (self.first, self.end) {
            (Some((_, line, state, claimed)), _) => {
                Some(TableProblem { line, message: self.why_wrong(state, claimed) })
            }
            (None, Some(end)) if !self.has_the_end => {
                let cost = self.trace.price(end).cost;
                let end = name(self.trace.state(end), self.maze);
                let message =
                    format!("the table lacks the least cost of the end {end}, which is {cost}");
                Some(TableProblem { line: last_line, message })
            }
            (None, _) => None,
        };
        TableVerdict { right: self.right, problem }
    }

    fn why_wrong(&self, state: State, claimed: Option<i64>) -> String {
        let cell = name(state, self.maze);
        let Some(rank) = self.rank(state) else {
            return format!("{cell} has a cost, but no way leads there");
        };
        let node = self.trace.node(rank);
        let way = node.parent.map_or("it is the start".to_owned(), |parent| {
            let from = name(self.trace.state(parent), self.maze);
            let wall = if node.behind_wall { "through a wall " } else { "" };
            let cost = self.trace.price(parent).cost;
            format!("its best way is {wall}from {from}, which costs {cost}")
        });
        match claimed {
            Some(claimed) => format!("{cell} costs {}, not {claimed}: {way}", node.price.cost),
            None => format!("{cell} is left out, and costs {}: {way}", node.price.cost),
        }
    }

    /// When the search takes `state`, which may be a place on the bare table.
    fn rank(&self, state: State) -> Option<usize> {
        state.fold.cell_at(state.pos, self.maze.cols())?;
        self.trace.rank(state)
    }

    /// Whether every right search takes the state of `rank` before it stops.
    fn is_before_the_end(&self, rank: usize) -> bool {
        self.end.is_none_or(|end| self.f(rank) < self.f(end))
    }

    /// Whether no right search takes the state of `rank` before the end.
    fn is_after_the_end(&self, rank: usize) -> bool {
        self.end.is_some_and(|end| self.f(rank) > self.f(end))
    }

    fn f(&self, rank: usize) -> Decimal {
        let estimate = self.trace.estimate(self.trace.state(rank));
        estimate.f(self.trace.price(rank).cost)
    }
}
