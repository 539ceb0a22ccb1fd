//! `mazetui analyse`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::solve::why_no_route;
use super::{Failure, Status, describe_knocking, heading, json, status};
use crate::analysis::{Analysis, Count};
use crate::cli::maze_args::{ReadArgs, open};
use crate::cli::meter::with_progress;
use crate::cli::stdout::stdout;
use crate::maze::{Kind, Knocking, Maze, Penalty};
use crate::words::cost_sum;

const EXAMPLES: &str = "\
Examples:
  mazetui analyse example3
  mazetui analyse knock4x4 --penalty 6 --json

Routes are counted up to 1,000,000,000.
Exit status: 0 for a route, 1 for no route, 2 for an error.";

/// Print the fewest folds that a maze needs, and how many best routes it has
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, alias = "analyze")]
pub(in crate::cli) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input
    file: PathBuf,
    /// What a knocked wall costs, or "off"
    #[arg(short, long, value_name = "P", default_value = "off", allow_negative_numbers = true)]
    penalty: Knocking,
    #[command(flatten)]
    read: ReadArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let (loaded, knocking) = (open(&args.file, args.read.options())?, args.penalty);
    let label = format!("analysing {}", loaded.source.name());
    let analysis = with_progress(&label, |progress| Analysis::of(&loaded.maze, knocking, progress))
        .map_err(Failure::new)?;
    let out = &mut stdout();
    if args.json {
        json::write(out, &loaded, Report::new(analysis.as_ref(), knocking))?;
    } else {
        writeln!(out, "{}, {}", heading(&loaded), describe_knocking(knocking))?;
        match &analysis {
            Some(analysis) => write_text(out, &loaded.maze, analysis, knocking)?,
            None => writeln!(out, "{}", why_no_route(&loaded.maze))?,
        }
    }
    out.flush()?;
    Ok(status(analysis.is_some()))
}

fn write_text(
    out: &mut impl Write,
    maze: &Maze,
    analysis: &Analysis,
    knocking: Knocking,
) -> io::Result<()> {
    writeln!(out, "{}", cost_sum(&analysis.route, knocking))?;
    writeln!(out, "best routes: {}", analysis.best_routes)?;
    if maze.kind() == Kind::Sheet {
        writeln!(out, "differing in more than the timing of a fold: {}", analysis.distinct_routes)?;
        writeln!(out, "fewest folds of any route: {}", analysis.fewest_folds)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report {
    penalty: Option<u32>,
    cost: Option<u64>,
    fewest_folds: Option<usize>,
    best_routes: u32,
    distinct_routes: u32,
    capped: bool,
}

impl Report {
    fn new(analysis: Option<&Analysis>, knocking: Knocking) -> Self {
        Self {
            penalty: knocking.penalty().map(Penalty::get),
            cost: analysis.map(|it| it.route.cost(knocking)),
            fewest_folds: analysis.map(|it| it.fewest_folds),
            best_routes: analysis.map_or(0, |it| it.best_routes.get()),
            distinct_routes: analysis.map_or(0, |it| it.distinct_routes.get()),
            capped: analysis.is_some_and(|it| it.best_routes == Count::CAP),
        }
    }
}
