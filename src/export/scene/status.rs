//! The words for one moment, and how far its phase has come.

use std::ops::Range;

use super::caption::SUMMARY;
use super::subject::Subject;
use crate::export::{RecordedSearch, font};
use crate::playback::{Walk, narration};
use crate::search::{Algorithm, Trace};
use crate::words::count;

/// The size of the text.
pub(super) const STATUS: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Status {
    /// The line under the title.
    pub(super) summary: String,
    pub(super) text: String,
    /// The share of the search or of the route that is done.
    pub(super) done: f32,
}

impl Status {
    /// The summary keeps the answer back until the search is over.
    pub(super) fn of_search(
        subject: &Subject,
        search: &RecordedSearch,
        newest: Range<usize>,
    ) -> Self {
        let trace = &search.trace;
        let step = trace.step_of(newest.end - 1);
        let states = count(newest.end, "state");
        let name = subject.algorithm.map_or("Search", Algorithm::title);
        let text = if newest.is_empty() {
            format!("{name} · {states}, and no way on")
        } else {
            format!("{name} · {} · {states}, {} new", costs(trace, step), newest.len())
        };
        let is_over = step == trace.last_step();
        let summary = if is_over { subject.summary() } else { subject.summary_without_route() };
        Self { summary, text, done: (step + 1) as f32 / (trace.last_step() + 1) as f32 }
    }

    pub(super) fn of_walk(subject: &Subject, Walk { trail, made }: Walk) -> Self {
        let notation = trail.move_to(made).map(|by| format!("{by}: ")).unwrap_or_default();
        let words = narration::move_on(trail, made, subject.maze);
        Self {
            summary: subject.summary(),
            text: format!("Move {made}/{} · {notation}{words}", trail.len()),
            done: (made + 1) as f32 / (trail.len() + 1) as f32,
        }
    }

    /// The room that its lines need.
    pub(super) fn width(&self) -> f32 {
        font::width(&self.summary, SUMMARY).max(font::width(&self.text, STATUS)).ceil()
    }
}

/// "cost 9", or "cost 7 to 12" where the states of a step differ.
fn costs(trace: &Trace, step: usize) -> String {
    let costs = trace.step(step).map(|rank| trace.price(rank).cost);
    let (least, most) =
        costs.fold((u64::MAX, 0), |(least, most), cost| (least.min(cost), most.max(cost)));
    let counts_walls = trace.strategy().counts_the_cost(trace.knocking());
    let word = if counts_walls { "cost" } else { "distance" };
    let range = if least == most { most.to_string() } else { format!("{least} to {most}") };
    let origin = if trace.strategy().searches_from_both_ends { " from S or E" } else { "" };
    format!("{word} {range}{origin}")
}
