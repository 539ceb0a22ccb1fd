//! The method in words: the loop of a search, and the rows of its queue.

use super::{Search, narration};
use crate::maze::{Knocking, Maze, Penalty};
use crate::search::{Node, Origin, Strategy};
use crate::words::{count_grouped, grouped};

/// What a search does again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loop {
    /// What the search is called, such as "BFS".
    pub(crate) name: &'static str,
    /// Why this loop suits the maze, or what sets it apart.
    pub(crate) note: Option<&'static str>,
    pub(crate) lines: [&'static str; 4],
    /// The line that the last small step came to.
    pub(crate) lit: Option<usize>,
}

impl Loop {
    pub(crate) const TAKE: usize = 0;
    const STOP: usize = 1;
    pub(crate) const QUEUE: usize = 2;

    /// The loop with no line lit.
    pub(crate) fn of(strategy: &Strategy, maze: &Maze, knocking: Knocking) -> Self {
        let note = match knocking {
            _ if strategy.heuristic.is_some() => Some("h guesses the cost to E"),
            _ if !strategy.has_order_of_costs() => None,
            _ if maze.has_terrain() && strategy.counts_moves => Some("it ignores the terrain"),
            _ if maze.has_terrain() => Some("moves differ in cost"),
            Knocking::Off => Some("every move costs 1"),
            _ if strategy.counts_moves => Some("it ignores the penalty"),
            Knocking::On(Penalty::ZERO) => Some("walls only settle ties"),
            Knocking::On(_) => Some("moves differ in cost"),
        };
        let words = strategy.words(maze, knocking);
        Self { name: words.title, note, lines: words.lines, lit: None }
    }

    pub(crate) fn at(search: &Search<'_>) -> Self {
        let Search { maze, trace, .. } = *search;
        let has_queued =
            |rank| trace.offers(maze, rank).iter().any(|offer| offer.outcome.is_accepted());
        let lit = match search.just_taken() {
            _ if search.is_over() && trace.route().is_some() => Some(Self::STOP),
            Some(rank) => Some(if has_queued(rank) { Self::QUEUE } else { Self::TAKE }),
            None => None,
        };
        Self { lit, ..Self::of(trace.strategy(), maze, trace.knocking()) }
    }
}

/// One waiting state, as the queue lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct QueueRow {
    /// What the queue is ordered by, with its arithmetic, such as "7 + 9 = 16".
    pub(crate) key: String,
    /// The same without the arithmetic.
    pub(crate) short_key: String,
    pub(crate) place: String,
    pub(crate) remark: Option<&'static str>,
}

impl Search<'_> {
    /// "Queue", or "Stack".
    pub(crate) fn queue_name(&self) -> String {
        narration::capitalised(self.trace.words().frontier.rsplit(' ').next().unwrap_or_default())
    }

    /// "4 states", if that is known.
    pub(crate) fn queue_length(&self) -> Option<String> {
        self.queue.count.map(|count| count_grouped(count, "state"))
    }

    /// "and 12 more", if any states wait behind the first `shown`.
    pub(crate) fn rest_of_queue(&self, shown: usize) -> Option<String> {
        match self.queue.count {
            Some(count) => (count > shown).then(|| format!("and {} more", grouped(count - shown))),
            None => (shown > 0).then(|| "and more".to_owned()),
        }
    }

    /// The heading over the keys of the queue's rows.
    pub(crate) fn key_name(&self) -> &'static str {
        self.trace.words().key_name.unwrap_or("cost")
    }

    pub(crate) fn queue_row(&self, node: &Node) -> QueueRow {
        let key = (self.trace.words().key_text)(node.price.cost, self.trace.estimate(node.state));
        let remark = match node {
            Node { behind_wall: true, .. } => Some("through a wall"),
            Node { origin: Origin::End, .. } => Some("from E"),
            _ => None,
        };
        let short_key = key.rsplit(' ').next().unwrap_or_default().to_owned();
        QueueRow { key, short_key, place: narration::place(node.state, self.maze), remark }
    }
}
