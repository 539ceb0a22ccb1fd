//! The states in the order taken, a line each.

use std::io::{self, Write};

use serde::Serialize;

use crate::maze::{Kind, Maze, State};
use crate::search::{Origin, Trace};

pub(super) fn write_text(out: &mut impl Write, maze: &Maze, trace: &Trace) -> io::Result<()> {
    for rank in 0..trace.len() {
        let State { fold, pos } = trace.state(rank);
        if maze.kind() == Kind::Sheet {
            write!(out, "{fold} ")?;
        }
        writeln!(out, "{} {} {}", pos.row, pos.col, trace.price(rank).cost)?;
    }
    Ok(())
}

pub(super) fn write_json(out: &mut impl Write, maze: &Maze, trace: &Trace) -> io::Result<()> {
    for rank in 0..trace.len() {
        let half = if trace.origin(rank) == Origin::End { "end" } else { "start" };
        let record = VisitRecord {
            state: StateRecord::new(trace.state(rank), maze),
            cost: trace.price(rank).cost,
            parent: trace.parent(rank).map(|parent| StateRecord::new(trace.state(parent), maze)),
            heuristic: trace.heuristic(trace.state(rank)),
            from: trace.strategy().searches_from_both_ends.then_some(half),
        };
        serde_json::to_writer(&mut *out, &record)?;
        writeln!(out)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct VisitRecord {
    #[serde(flatten)]
    state: StateRecord,
    cost: u64,
    parent: Option<StateRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<&'static str>,
}

#[derive(Serialize)]
pub(super) struct StateRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    fold: Option<String>,
    row: usize,
    col: usize,
}

impl StateRecord {
    pub(super) fn new(State { fold, pos }: State, maze: &Maze) -> Self {
        Self {
            fold: (maze.kind() == Kind::Sheet).then(|| fold.to_string()),
            row: pos.row,
            col: pos.col,
        }
    }
}
