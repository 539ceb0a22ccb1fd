//! `mazetui trace`.

mod check;
mod posthoc;
mod table;
mod visits;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;

use super::algorithms::one_algorithm;
use super::batch::status;
use super::maze_args::{ReadArgs, open};
use super::meter::with_progress;
use super::{Failure, Status};
use crate::maze::Knocking;
use crate::search::{Algorithm, Trace};

const EXAMPLES: &str = "\
Examples:
  mazetui trace knock4x4 --penalty 5
  mazetui trace knock4x4 --penalty 5 --table
  mazetui trace example3 --algorithm astar --posthoc > example3.trace.json
  ./my-dijkstra < maze.txt | mazetui trace maze.txt --penalty 5 --check -
  mazetui trace knock4x4 --algorithm astar --check by-hand.txt --first 8
  mazetui trace knock4x4 --penalty 5 --check costs.csv --table

A line is \"row col cost\", and on a sheet the fold comes first: \"flat 0 0 0\", \"R3 2 4 9\".
Exit status: 0 for a route or a right log, 1 for no route or a wrong log, 2 for an error.";

/// Print the states that a search takes, or find the first mistake in your own trace
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input
    file: PathBuf,
    /// What a knocked wall costs, or "off"
    #[arg(short, long, value_name = "P", default_value = "off", allow_negative_numbers = true)]
    penalty: Knocking,
    /// The way to search
    #[arg(long, value_name = "NAME", default_value_t, value_parser = one_algorithm(), ignore_case = true)]
    algorithm: Algorithm,
    #[command(flatten)]
    read: ReadArgs,
    /// Print one JSON object a state, with its parent; or with --check, the verdict
    #[arg(long)]
    json: bool,
    /// Print each cell's cost, as a grid; or with --check, judge such a grid
    #[arg(long, conflicts_with = "posthoc")]
    table: bool,
    /// Print a trace for the Posthoc visualizer
    #[arg(long, conflicts_with_all = ["json", "check"])]
    posthoc: bool,
    /// Judge such lines from your own Dijkstra, BFS or A*, in a file or - for standard input
    #[arg(long, value_name = "LOG")]
    check: Option<PathBuf>,
    /// Print or judge only the first N states
    #[arg(long, value_name = "N", conflicts_with_all = ["table", "posthoc"])]
    #[arg(value_parser = parse_first, allow_negative_numbers = true)]
    first: Option<usize>,
}

fn parse_first(text: &str) -> Result<usize, &'static str> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or("a number of states is a whole number, from 1 up")
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    if let Some(log) = &args.check {
        return check::run(args, log);
    }
    if args.table && args.json {
        return Err(Failure::new("--table and --json go together only with --check"));
    }
    let loaded = open(&args.file, args.read.options())?;
    let (maze, strategy) = (&loaded.maze, args.algorithm.strategy());
    // Such a search gives every cell its least cost, so the table need not depend on where it stops.
    let goes_on = args.table && strategy.has_order_of_costs();
    let trace = with_progress(&format!("searching {}", loaded.source.name()), |progress| {
        if goes_on {
            Trace::record_past_the_ends(strategy, maze, args.penalty, progress)
        } else {
            Trace::record_with(strategy, maze, args.penalty, progress)
        }
    });
    let trace = trace.map_err(Failure::new)?;
    let took_an_end = || maze.ends().iter().any(|&end| trace.first_rank(end).is_some());
    let has_route = if goes_on { took_an_end() } else { trace.route().is_some() };
    let states = args.first.map_or(trace.len(), |first| first.min(trace.len()));
    let out = &mut BufWriter::new(io::stdout().lock());
    let written = match args {
        Args { json: true, .. } => visits::write_json(out, maze, &trace, states),
        Args { table: true, .. } => table::write(out, maze, &trace),
        Args { posthoc: true, .. } => posthoc::write(out, maze, &trace),
        _ => visits::write_text(out, maze, &trace, states),
    };
    match written.and_then(|()| out.flush()) {
        // The output can be gigabytes, so it stops as soon as its reader has gone.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status(has_route)),
    }
}
