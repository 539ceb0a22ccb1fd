//! Dijkstra's algorithm for two edge weights, which is BFS when walls hold.
//!
//! Settled states stand in one array, in layers of equal steps and walls. Two cursors into the
//! layers take the place of a priority queue: the next layer is one step from the first cursor's
//! layer or one knock from the second's, whichever is cheaper.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use super::board::{self, Entry, Numbering};
use super::recording::{Layer, Recording};
use super::settled::Settled;
use crate::maze::{Dir, Knocking, Maze, Route, State};
use crate::progress::Monitor;

const STATES_BETWEEN_REPORTS: usize = 1 << 14;
/// Memory that is not touched costs nothing, while growing leaves the outgrown copies resident.
const RESERVED_LAYERS: usize = 1 << 20;

/// What becomes of the states and layers that both cursors have passed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spent {
    Keep,
    /// The recording then holds its last states only, which is enough for the route.
    Drop,
}

/// Searches from `from` until it takes an end, or runs dry.
pub(crate) fn search<M: Monitor>(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    monitor: &M,
) -> Result<Recording, M::Stop> {
    record(maze, from, knocking, Spent::Keep, monitor)
}

/// The route of [`search`] from the start, in less memory.
pub(crate) fn best_route<M: Monitor>(
    maze: &Maze,
    knocking: Knocking,
    monitor: &M,
) -> Result<Option<Route>, M::Stop> {
    Ok(record(maze, maze.start_state(), knocking, Spent::Drop, monitor)?.route())
}

fn record<M: Monitor>(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    spent: Spent,
    monitor: &M,
) -> Result<Recording, M::Stop> {
    let numbering = Numbering::of(maze);
    let folds = numbering.folds > 1;
    let mut board = board::lay_out(maze, numbering);
    // With slots to spare, because neighbours are written before they are known to be new.
    let mut order = vec![0; maze.state_count() + Dir::ALL.len()];
    let mut unfolded_from = vec![0; if folds { numbering.plane } else { 0 }];
    let mut settled = Settled {
        numbering,
        board: &mut board,
        order: &mut order,
        len: 0,
        unfolded_from: &mut unfolded_from,
    };
    settled.offer(numbering.id(from) as usize, &Entry::START);

    let mut layers = Vec::with_capacity(maze.state_count().min(RESERVED_LAYERS));
    layers.push(Layer { steps: 0, walls: 0, end: 1 });
    let end = settled.spread(&mut layers, knocking, spent, monitor)?;
    // An end is noticed when its turn comes to be left, and by then more has been settled.
    let taken = end.map_or(settled.len, |end| end + 1);
    order.truncate(taken);
    let last = layers.partition_point(|layer| (layer.end as usize) < taken);
    layers.truncate(last + 1);
    if let Some(layer) = layers.last_mut() {
        layer.end = taken as u32;
    }
    Ok(Recording { numbering, knocking, board, unfolded_from, order, layers, found: end.is_some() })
}

/// The next layer to expand, and where its states begin.
#[derive(Clone, Copy, Default)]
struct Cursor {
    layer: usize,
    first: usize,
}

impl Cursor {
    /// The same place, once all before `origin` is dropped.
    fn since(self, origin: Self) -> Self {
        Self {
            layer: self.layer.saturating_sub(origin.layer),
            first: self.first.saturating_sub(origin.first),
        }
    }

    fn advance(&mut self, source: Layer) -> Range<usize> {
        let states = self.first..source.end as usize;
        *self = Self { layer: self.layer + 1, first: states.end };
        states
    }
}

impl Settled<'_> {
    /// Adds layer after layer, and returns the rank of the first end.
    #[inline(always)]
    fn spread<M: Monitor>(
        &mut self,
        layers: &mut Vec<Layer>,
        knocking: Knocking,
        spent: Spent,
        monitor: &M,
    ) -> Result<Option<usize>, M::Stop> {
        let (mut steps, mut knocks) = (Cursor::default(), Cursor::default());
        let (mut next_report, mut dropped) = (0, 0);
        loop {
            if self.len >= next_report {
                monitor.report((dropped + self.len) as f32 / self.order.len() as f32)?;
                // The knocks never run ahead of the steps, and with knocking off they stand still.
                let passed = if knocking == Knocking::Off { steps } else { knocks };
                if spent == Spent::Drop && passed.first > self.len / 2 {
                    self.drop_before(passed, layers);
                    (steps, knocks) = (steps.since(passed), knocks.since(passed));
                    dropped += passed.first;
                }
                next_report = self.len + STATES_BETWEEN_REPORTS;
            }
            let by_step = layers.get(steps.layer).map(|layer| layer.next(0));
            let first = self.len;
            // On a tie the knocks have waited longer, so they go first, as in a textbook queue.
            if knocking != Knocking::Off
                && let Some(knock) = layers.get(knocks.layer).map(|layer| layer.next(1))
                && let ranking = by_step
                    .map_or(Ordering::Less, |step| knock.key(knocking).cmp(&step.key(knocking)))
                && ranking.is_le()
            {
                self.knock_from(knocks.advance(knock));
                if ranking.is_lt() {
                    if self.len > first {
                        layers.push(Layer { end: self.len as u32, ..knock });
                    }
                    continue;
                }
            }
            let Some(step) = by_step else { return Ok(None) };
            if let ControlFlow::Break(end) = self.step_from(steps.advance(step)) {
                return Ok(Some(end));
            }
            if self.len > first {
                layers.push(Layer { end: self.len as u32, ..step });
            }
        }
    }

    #[inline(always)]
    fn drop_before(&mut self, cursor: Cursor, layers: &mut Vec<Layer>) {
        self.order.copy_within(cursor.first..self.len, 0);
        self.len -= cursor.first;
        layers.drain(..cursor.layer);
        layers.iter_mut().for_each(|layer| layer.end -= cursor.first as u32);
    }
}
