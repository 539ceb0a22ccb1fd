//! A search trace of version 1.4.0, for the Posthoc visualizer.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use super::visits::{StateRecord, number};
use crate::maze::{Maze, State};
use crate::playback::narration;
use crate::search::{Offer, Origin, Outcome, Trace};

/// Draws each event as a square in the colour of its type. The way to an event is drawn through the
/// pivots of its parents.
const HEAD: &str = r#"{"version":"1.4.0",
"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}"},
"views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"${{ color[$.type] }}"}]},
"events":["#;

#[derive(Serialize)]
struct Event {
    r#type: &'static str,
    id: String,
    #[serde(rename = "pId", skip_serializing_if = "Option::is_none")]
    parent: Option<String>,
    /// The back of a sheet lies to the right of its front.
    x: usize,
    y: usize,
    #[serde(flatten)]
    state: StateRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    g: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<Number>,
}

pub(super) fn write(out: &mut impl Write, maze: &Maze, trace: &Trace) -> io::Result<()> {
    out.write_all(HEAD.as_bytes())?;
    let mut gap = "\n";
    let mut event = |r#type, state: State, parent: Option<State>, g: Option<u64>| {
        let (cell, estimate) = (maze.cell_under(state), g.and(trace.heuristic(state)));
        let event = Event {
            r#type,
            id: narration::state(state, maze),
            parent: parent.map(|parent| narration::state(parent, maze)),
            x: cell.side as usize * (maze.cols() + 1) + cell.pos.col,
            y: cell.pos.row,
            state: StateRecord::new(state, maze),
            g,
            h: estimate.map(|it| number(it.h())),
            f: g.zip(estimate).map(|(g, it)| number(it.f(g))),
        };
        out.write_all(std::mem::replace(&mut gap, ",\n").as_bytes())?;
        serde_json::to_writer(&mut *out, &event).map_err(io::Error::from)
    };
    event("source", maze.start_state(), None, None)?;
    for end in maze.ends().iter().filter_map(|&end| maze.states_on(end).next()) {
        event("destination", end, None, None)?;
    }
    for rank in 0..trace.len() {
        let (state, cost) = (trace.state(rank), Some(trace.price(rank).cost));
        let parent = trace.parent(rank).map(|parent| trace.state(parent));
        event("expanding", state, parent, cost)?;
        for Offer { node, outcome } in trace.offers(maze, rank) {
            let r#type = match outcome {
                Outcome::New => "generating",
                Outcome::Replaced { .. } => "updating",
                Outcome::Kept { .. } | Outcome::Taken => continue,
            };
            event(r#type, node.state, Some(state), Some(node.price.cost))?;
        }
        let is_goal = trace.origin(rank) == Origin::Start && maze.is_finished(state);
        event(if is_goal { "end" } else { "closing" }, state, parent, cost)?;
    }
    // Where two halves have met, the states of the backward one still have their parents on the side
    // of the end. Giving them their parents on the route lets Posthoc follow it back to the start.
    let (mut parent, mut cost) = (maze.start_state(), 0);
    for &by in trace.route().unwrap_or_default().moves() {
        let Ok(step) = maze.apply(parent, by, trace.knocking()) else { break };
        cost += step.cost;
        if trace.rank(step.to).is_some_and(|rank| trace.origin(rank) == Origin::End) {
            let r#type = if maze.is_finished(step.to) { "end" } else { "updating" };
            event(r#type, step.to, Some(parent), Some(cost))?;
        }
        parent = step.to;
    }
    writeln!(out, "\n]}}")
}
