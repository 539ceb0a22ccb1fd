//! `mazetui sweep`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::solve::why_no_route;
use super::{Failure, Status, heading, json, status, table};
use crate::cli::maze_args::{ReadArgs, open};
use crate::cli::meter::with_progress;
use crate::cli::stdout::stdout;
use crate::input::Loaded;
use crate::maze::Penalty;
use crate::search::{PenaltyRange, Sweep};

const EXAMPLES: &str = "\
Examples:
  mazetui sweep knock4x4
  mazetui sweep example3 --json

Within a range, the cost is travel + penalty × walls. Without terrain, the travel is the steps.
Exit status: 0 for a route, 1 for none at any penalty, 2 for an error.";

/// Print the best route for every penalty, as a table of ranges
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let loaded = open(&args.file, args.read.options())?;
    let label = format!("sweeping {}", loaded.source.name());
    let sweep = with_progress(&label, |progress| Sweep::new(&loaded.maze, progress))
        .map_err(Failure::new)?;
    let rows: Vec<_> = sweep.ranges.iter().map(|range| Row::new(range, &sweep)).collect();
    let out = &mut stdout();
    if args.json {
        json::write(out, &loaded, SweepRecord { ranges: &rows })?;
    } else {
        write_table(out, &loaded, &rows)?;
    }
    out.flush()?;
    Ok(status(!rows.is_empty()))
}

#[derive(Serialize)]
struct SweepRecord<'a> {
    ranges: &'a [Row],
}

#[derive(Serialize)]
struct Row {
    from: u32,
    /// None if the route is the best at any higher penalty too.
    to: Option<u32>,
    steps: usize,
    travel: u64,
    walls: usize,
    route: String,
}

impl Row {
    fn new(range: &PenaltyRange, sweep: &Sweep) -> Self {
        let route = range.route();
        Self {
            from: range.first().get(),
            to: sweep.end_of(range).map(Penalty::get),
            steps: route.steps(),
            travel: route.travel(),
            walls: route.walls(),
            route: route.to_string(),
        }
    }

    fn penalties(&self) -> String {
        match self.to {
            None => format!("{} and up", self.from),
            Some(to) if to == self.from => to.to_string(),
            Some(to) => format!("{} to {to}", self.from),
        }
    }
}

fn write_table(out: &mut impl Write, loaded: &Loaded, rows: &[Row]) -> io::Result<()> {
    writeln!(out, "{}", heading(loaded))?;
    if rows.is_empty() {
        return writeln!(out, "{}", why_no_route(&loaded.maze));
    }
    if loaded.maze.has_terrain() {
        let cells = |row: &Row| {
            let (travel, steps) = (row.travel.to_string(), row.steps.to_string());
            [row.penalties(), travel, steps, row.walls.to_string(), row.route.clone()]
        };
        let titles = ["penalty", "travel", "steps", "walls", "route"];
        return table::write(out, titles, rows.iter().map(cells));
    }
    let cells = |row: &Row| {
        [row.penalties(), row.steps.to_string(), row.walls.to_string(), row.route.clone()]
    };
    table::write(out, ["penalty", "steps", "walls", "route"], rows.iter().map(cells))
}
