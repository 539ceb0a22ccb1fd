//! `mazetui solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, Status, csv, describe_knocking, heading, json, search, status};
use crate::cli::maze_args::{EndArgs, open, tell};
use crate::cli::penalties::Penalties;
use crate::cli::stdout::stdout;
use crate::format::Ends;
use crate::input::Loaded;
use crate::maze::{Kind, Knocking, Maze, Penalty, Route};
use crate::words::cost_sum;

const EXAMPLES: &str = "\
Examples:
  mazetui solve example3
  mazetui solve knock4x4 --penalty 2 --penalty off
  mazetui solve week5/*.txt --penalty 0,5,15 --csv
  mazetui solve arena.map --from 2,15 --to 27,1 --quiet

Exit status: 0 for a route, 1 for no route, 2 for an error; of several answers, the highest.";

/// Print the best route, with its cost, steps, walls and folds
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Maze files, names of bundled mazes, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What a knocked wall costs, or "off"; a list such as 0,5,15 gives several answers
    #[arg(
        short,
        long = "penalty",
        value_name = "P",
        default_value = "off",
        allow_negative_numbers = true
    )]
    penalties: Vec<Penalties>,
    #[command(flatten)]
    ends: EndArgs,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet, one row an answer
    #[arg(long, conflicts_with_all = ["json", "quiet"])]
    csv: bool,
    /// Print the cost alone, or -1 for no route
    #[arg(short, long, conflicts_with = "json")]
    quiet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Text,
    Json,
    Csv,
    Quiet,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let mut printer = Printer::new(match args {
        Args { json: true, .. } => Style::Json,
        Args { csv: true, .. } => Style::Csv,
        Args { quiet: true, .. } => Style::Quiet,
        _ => Style::Text,
    });
    let mut worst = Status::Success;
    for file in &args.files {
        match open(file, args.ends.ends()) {
            Ok(loaded) => {
                for knocking in Penalties::flatten(&args.penalties) {
                    worst = worst.max(printer.solve(&loaded, knocking)?);
                }
            }
            // One bad file does not hold back the answers for the others.
            Err(Failure::Message(message)) => {
                tell(&format!("{message}\n"));
                worst = Status::Error;
            }
            Err(failure) => return Err(failure),
        }
    }
    Ok(worst)
}

/// Does what `mazetui solve FILE --penalty P` does.
pub(in crate::cli) fn solve_one(
    file: &Path,
    ends: Ends,
    knocking: Knocking,
) -> Result<Status, Failure> {
    Printer::new(Style::Text).solve(&open(file, ends)?, knocking)
}

/// Prints answers to standard output, each as soon as it is known.
pub(super) struct Printer {
    style: Style,
    printed: usize,
}

impl Printer {
    pub(super) fn new(style: Style) -> Self {
        Self { style, printed: 0 }
    }

    pub(super) fn solve(&mut self, loaded: &Loaded, knocking: Knocking) -> Result<Status, Failure> {
        let route = search(loaded, knocking)?;
        let route = route.as_ref();
        let out = &mut stdout();
        match (self.style, route) {
            (Style::Quiet, Some(route)) => writeln!(out, "{}", route.cost(knocking))?,
            (Style::Quiet, None) => writeln!(out, "-1")?,
            (Style::Json, _) => {
                json::write(out, loaded, SolveRecord::new(&loaded.maze, knocking, route))?
            }
            (Style::Csv, _) => {
                let record = SolveRecord::new(&loaded.maze, knocking, route);
                csv::write(out, self.printed == 0, &loaded.source, record)?
            }
            (Style::Text, _) => {
                let gap = if self.printed > 0 { "\n" } else { "" };
                writeln!(out, "{gap}{}, {}", heading(loaded), describe_knocking(knocking))?;
                write_text(out, &loaded.maze, knocking, route)?;
            }
        }
        out.flush()?;
        self.printed += 1;
        Ok(status(route.is_some()))
    }
}

fn write_text(
    out: &mut impl Write,
    maze: &Maze,
    knocking: Knocking,
    route: Option<&Route>,
) -> io::Result<()> {
    let Some(route) = route else { return writeln!(out, "{}", why_no_route(maze)) };
    writeln!(out, "{}", cost_sum(route, knocking))?;
    writeln!(out, "walls knocked down: {}", route.walls())?;
    if maze.kind() == Kind::Sheet {
        writeln!(out, "folds: {}", route.folds())?;
    }
    match route.steps() {
        0 => writeln!(out, "route: none needed, the start is the end"),
        _ => writeln!(out, "route: {route}"),
    }
}

pub(super) fn why_no_route(maze: &Maze) -> &'static str {
    if maze.can_show_an_end() {
        "no route, but there is one with knocking on: try --penalty 2"
    } else {
        "no route, even through walls: no fold turns the end face up"
    }
}

#[derive(Serialize)]
struct SolveRecord {
    kind: &'static str,
    rows: usize,
    cols: usize,
    penalty: Option<u32>,
    solved: bool,
    cost: Option<u64>,
    steps: Option<usize>,
    walls: Option<usize>,
    folds: Option<usize>,
    route: Option<String>,
}

impl SolveRecord {
    fn new(maze: &Maze, knocking: Knocking, route: Option<&Route>) -> Self {
        Self {
            kind: match maze.kind() {
                Kind::Sheet => "sheet",
                Kind::Grid => "grid",
                Kind::Walls => "walls",
            },
            rows: maze.rows(),
            cols: maze.cols(),
            penalty: knocking.penalty().map(Penalty::get),
            solved: route.is_some(),
            cost: route.map(|route| route.cost(knocking)),
            steps: route.map(Route::steps),
            walls: route.map(Route::walls),
            folds: route.map(Route::folds),
            route: route.map(Route::to_string),
        }
    }
}
