//! Dijkstra's algorithm for two edge weights, which is BFS when walls hold.
//!
//! Settled states stand in one array, in layers of equal steps and walls. Two cursors into the
//! layers take the place of a priority queue: the next layer is one step from the first cursor's
//! layer or one knock from the second's, whichever is cheaper.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use crate::maze::{Dir, Knocking, Maze, State};
use crate::search::SearchError;
use crate::search::board::{self, Entry, Numbering};
use crate::search::error::{Report, with_capacity, zeroed};
use crate::search::recording::{Keep, Layer, RESERVED_ITEMS, Recording};
use crate::search::settled::Settled;

const STATES_BETWEEN_REPORTS: usize = 1 << 14;

/// Searches from `from` until it takes an end, or runs dry.
pub(in crate::search) fn run(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    keep: Keep,
    report: Report<'_>,
) -> Result<Recording, SearchError> {
    let numbering = Numbering::of(maze);
    // With slots to spare, because neighbours are written before they are known to be new.
    let mut order = zeroed(maze.state_count() + Dir::ALL.len())?;
    let mut board = board::lay_out(maze, numbering)?;
    let mut unfolded_from = zeroed(numbering.flat_len_if_folding())?;
    let mut settled = Settled {
        numbering,
        board: &mut board,
        order: &mut order,
        len: 0,
        unfolded_from: &mut unfolded_from,
    };
    settled.offer(numbering.id(from) as usize, &Entry::START);

    let mut layers = with_capacity(maze.state_count().min(RESERVED_ITEMS))?;
    layers.push(Layer { steps: 0, walls: 0, end: 1 });
    let (end, dropped) = settled.spread(&mut layers, knocking, keep, report)?;
    // An end is noticed when its turn comes to be left, and by then more has been settled.
    let kept = end.map_or(settled.len, |end| end + 1);
    order.truncate(kept);
    let last = layers.partition_point(|layer| (layer.end as usize) < kept);
    layers.truncate(last + 1);
    if let Some(layer) = layers.last_mut() {
        layer.end = kept as u32;
    }
    let mut recording = Recording {
        numbering,
        knocking,
        board,
        unfolded_from,
        order,
        layers,
        left_waiting: Vec::new(),
        taken: dropped + kept,
        route: None,
    };
    recording.route = end.map(|end| recording.route_to(recording.visit(end)));
    Ok(recording)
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
    /// Adds layer after layer, and returns where the first end stands in `order`, and how many
    /// states were dropped from its front.
    #[inline(always)]
    fn spread(
        &mut self,
        layers: &mut Vec<Layer>,
        knocking: Knocking,
        keep: Keep,
        report: Report<'_>,
    ) -> Result<(Option<usize>, usize), SearchError> {
        let (mut steps, mut knocks) = (Cursor::default(), Cursor::default());
        let (mut next_report, mut dropped) = (0, 0);
        loop {
            if self.len >= next_report {
                report((dropped + self.len) as f32 / self.order.len() as f32)?;
                // The knocks never run ahead of the steps, and with knocking off they stand still.
                let passed = if knocking == Knocking::Off { steps } else { knocks };
                if keep == Keep::Route && passed.first > self.len / 2 {
                    self.drop_before(passed, layers);
                    (steps, knocks) = (steps.since(passed), knocks.since(passed));
                    dropped += passed.first;
                }
                // No layer is empty, so this is room for all until the next report.
                layers.try_reserve(
                    STATES_BETWEEN_REPORTS.min(self.order.len() - self.len - Dir::ALL.len()),
                )?;
                next_report = self.len + STATES_BETWEEN_REPORTS;
            }
            let by_step = layers.get(steps.layer).map(|layer| layer.next(0));
            let first = self.len;
            // On a tie the knocks have waited longer, so they go first, as in a textbook queue.
            if knocking != Knocking::Off
                && let Some(knock) = layers.get(knocks.layer).map(|layer| layer.next(1))
                && let ranking = by_step
                    .map_or(Ordering::Less, |step| knock.price(knocking).cmp(&step.price(knocking)))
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
            let Some(step) = by_step else { return Ok((None, dropped)) };
            if let ControlFlow::Break(end) = self.step_from(steps.advance(step)) {
                return Ok((Some(end), dropped));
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
