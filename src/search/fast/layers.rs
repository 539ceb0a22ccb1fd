//! Dijkstra's priority queue for two edge weights: a step, and a step through a wall.
//!
//! Settled states stand in one array, in layers of equal steps and walls. Two cursors into the
//! layers take the place of a heap: the next layer is one step from the first cursor's layer or one
//! knock from the second's, whichever is cheaper.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use super::board::Transition;
use super::settled::Settled;
use crate::maze::{Dir, Knocking, State};
use crate::search::SearchError;
use crate::search::error::{Report, STATES_BETWEEN_REPORTS};
use crate::search::recording::{Keep, Layer};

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
    /// Adds layer after layer. `step_from` takes the steps from some ranks into a new layer, or
    /// breaks with the rank of an end.
    ///
    /// Returns where that end stands in `order`, and how many states were dropped from its front.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        from: State,
        layers: &mut Vec<Layer>,
        (knocking, keep): (Knocking, Keep),
        report: Report<'_>,
        mut step_from: impl FnMut(&mut Self, Range<usize>, Layer) -> ControlFlow<usize>,
    ) -> Result<(Option<usize>, usize), SearchError> {
        self.offer(self.numbering.id(from) as usize, &Transition::START);
        layers.push(Layer { cost: 0, walls: 0, end: 1 });
        let (mut steps, mut knocks) = (Cursor::default(), Cursor::default());
        let (mut next_report, mut dropped) = (0, 0);
        // These are the states of a layer, priced one move on.
        let knock_cost = knocking.cost(1, 1);
        let after_step = |layer: &Layer| Layer { cost: layer.cost + 1, ..*layer };
        let after_knock = |layer: &Layer| Layer {
            cost: layer.cost + knock_cost,
            walls: layer.walls + 1,
            ..*layer
        };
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
            let by_step = layers.get(steps.layer).map(after_step);
            let first = self.len;
            // On a tie the knocks have waited longer, so they go first, as in a textbook queue.
            if knocking != Knocking::Off
                && let Some(knock) = layers.get(knocks.layer).map(after_knock)
                && let ranking =
                    by_step.map_or(Ordering::Less, |step| knock.price().cmp(&step.price()))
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
            if let ControlFlow::Break(end) = step_from(self, steps.advance(step), step) {
                return Ok((Some(end), dropped));
            }
            if self.len > first {
                layers.push(Layer { end: self.len as u32, ..step });
            }
        }
    }

    /// Forgets what both cursors have passed. The board still holds the route.
    #[inline(always)]
    fn drop_before(&mut self, cursor: Cursor, layers: &mut Vec<Layer>) {
        self.order.copy_within(cursor.first..self.len, 0);
        self.len -= cursor.first;
        layers.drain(..cursor.layer);
        layers.iter_mut().for_each(|layer| layer.end -= cursor.first as u32);
    }
}
