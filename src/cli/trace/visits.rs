//! The states in the order taken, a line each.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use crate::maze::{Kind, Maze, State};
use crate::search::{Decimal, Origin, Trace};

pub(super) fn write_text(
    out: &mut impl Write,
    maze: &Maze,
    trace: &Trace,
    states: usize,
) -> io::Result<()> {
    for rank in 0..states {
        let State { fold, pos } = trace.state(rank);
        if maze.kind() == Kind::Sheet {
            write!(out, "{fold} ")?;
        }
        writeln!(out, "{} {} {}", pos.row, pos.col, trace.price(rank).cost)?;
    }
    Ok(())
}

pub(super) fn write_json(
    out: &mut impl Write,
    maze: &Maze,
    trace: &Trace,
    states: usize,
) -> io::Result<()> {
    for rank in 0..states {
        let half = if trace.origin(rank) == Origin::End { "end" } else { "start" };
        let record = VisitRecord {
            state: StateRecord::new(trace.state(rank), maze),
            cost: trace.price(rank).cost,
            parent: trace.parent(rank).map(|parent| StateRecord::new(trace.state(parent), maze)),
            heuristic: trace.heuristic(trace.state(rank)).map(|it| number(it.h())),
            from: trace.strategy().searches_from_both_ends.then_some(half),
        };
        serde_json::to_writer(&mut *out, &record)?;
        writeln!(out)?;
    }
    Ok(())
}

/// A whole number is written without a decimal point.
pub(super) fn number(value: Decimal) -> Number {
    let with_decimals =
        Number::from_f64((value.whole as f64 * 1e6 + f64::from(value.millionths)) / 1e6);
    with_decimals.filter(|_| value.millionths > 0).unwrap_or(value.whole.into())
}

#[derive(Serialize)]
struct VisitRecord {
    #[serde(flatten)]
    state: StateRecord,
    cost: u64,
    parent: Option<StateRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heuristic: Option<Number>,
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
