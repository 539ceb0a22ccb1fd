//! Counting the best routes. The states are visited by rising cost, and each passes on to its
//! successors how many cheapest ways lead to it. Ties need no order here, so all states of one cost
//! are handled together, and one that is done takes a single bit.
//!
//! Of the routes that differ only in when they fold, exactly one folds just before it enters each
//! flap and unfolds just after it leaves. So the distinct routes are counted along those pairs of
//! moves, and pass through no other fold or unfold.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{AddAssign, RangeInclusive};

use super::visited::Visited;
use super::{is_on_the_flap, steps_onto_a_flap};
use crate::maze::{Fold, Knocking, Maze, Move, State, Step, TablePos};
use crate::progress::Monitor;
use crate::search::Numbering;

/// A number of routes, which stops at [`Count::CAP`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Count(u32);

impl Count {
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const CAP: Self = Self(1_000_000_000);

    pub(crate) const fn get(self) -> u32 {
        self.0
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.0 = (self.0 + other.0).min(Self::CAP.0);
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::CAP { f.write_str("a billion or more") } else { self.0.fmt(f) }
    }
}

/// How many cheapest ways lead to a state.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ways {
    pub(super) all: Count,
    pub(super) distinct: Count,
}

impl AddAssign for Ways {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.distinct += other.distinct;
    }
}

/// `best` is the cost of a best route.
pub(super) fn count<M: Monitor>(
    maze: &Maze,
    knocking: Knocking,
    best: u64,
    monitor: &M,
) -> Result<Ways, M::Stop> {
    let (mut settled, ends) = (Visited::new(maze, monitor), EndArea::of(maze));
    let numbering = Numbering::of(maze);
    let start = (numbering.id(maze.start_state()), Ways { all: Count::ONE, distinct: Count::ONE });
    let mut frontier = BTreeMap::from([(0, vec![start])]);
    let mut total = Ways::default();
    while let Some((cost, mut layer)) = frontier.pop_first() {
        // Neighbours of sorted states are nearly sorted, which the stable sort makes use of.
        layer.sort_by_key(|&(id, _)| id);
        for arrivals in layer.chunk_by(|a, b| a.0 == b.0) {
            if !settled.insert(arrivals[0].0)? {
                continue;
            }
            let (from, mut ways) = (numbering.state(arrivals[0].0), Ways::default());
            arrivals.iter().for_each(|&(_, more)| ways += more);
            if cost == best && maze.is_finished(from) {
                total += ways;
            }
            pass_on(maze, knocking, from, ways, |to, price, ways| {
                let id = numbering.id(to);
                if !settled.contains(id) && cost + price + ends.least_cost_from(to.pos) <= best {
                    frontier.entry(cost + price).or_default().push((id, ways));
                }
            });
        }
    }
    Ok(total)
}

/// Calls `offer` with each state that `ways` go on to, what that costs, and which of them do.
fn pass_on(
    maze: &Maze,
    knocking: Knocking,
    from: State,
    ways: Ways,
    mut offer: impl FnMut(State, u64, Ways),
) {
    let only_distinct = Ways { all: Count(0), ..ways };
    let is_on_flap = is_on_the_flap(maze, from);
    for step in maze.successors(from, knocking) {
        let distinct = if matches!(step.by, Move::Walk(_)) { ways.distinct } else { Count(0) };
        offer(step.to, step.cost, Ways { distinct, ..ways });
        if is_on_flap && let Ok(unfold) = maze.apply(step.to, Move::Unfold, knocking) {
            offer(unfold.to, step.cost + unfold.cost, only_distinct);
        }
    }
    if from.fold == Fold::Flat && maze.fold_count() > 1 {
        for step in steps_onto_a_flap(maze, from, knocking) {
            offer(step.to, step.cost, only_distinct);
        }
    }
}

/// The rectangle of the table in which ends can show. No best route goes where that is too far,
/// which on open paper spares nearly every folded state.
struct EndArea {
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
}

impl EndArea {
    fn of(maze: &Maze) -> Self {
        let span = |axis: fn(TablePos) -> usize| {
            let places = || maze.end_states().map(|state| axis(state.pos));
            places().min().unwrap_or(0)..=places().max().unwrap_or(0)
        };
        Self { rows: span(|pos| pos.row), cols: span(|pos| pos.col) }
    }

    fn least_cost_from(&self, pos: TablePos) -> u64 {
        let gap = |span: &RangeInclusive<usize>, at: usize| {
            span.start().saturating_sub(at) + at.saturating_sub(*span.end())
        };
        (gap(&self.rows, pos.row) + gap(&self.cols, pos.col)) as u64 * Step::LEAST_COST
    }
}
