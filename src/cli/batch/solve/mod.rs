//! `mazetui solve`.

mod runs;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Status, csv, describe_knocking, heading, json, search, status};
use crate::cli::algorithms::{Algorithms, one_or_all_algorithms};
use crate::cli::maze_args::{ReadArgs, open, tell};
use crate::cli::penalties::Penalties;
use crate::cli::stdout::stdout;
use crate::format::ReadOptions;
use crate::input::Loaded;
use crate::maze::{Kind, Knocking, Maze, Route};
use crate::search::Algorithm;
use crate::words::cost_sum;
use runs::{Runs, SolveRecord};

const EXAMPLES: &str = "\
Examples:
  mazetui solve example3
  mazetui solve knock4x4 --penalty 2 --penalty off
  mazetui solve week5/*.txt --penalty 0,5,15 --csv
  mazetui solve knock4x4 --penalty 5 --algorithm all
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
    /// Search this way, and count the states taken; a list or "all" gives a table
    #[arg(
        long = "algorithm",
        value_name = "NAME",
        value_parser = one_or_all_algorithms(),
        value_delimiter = ',',
        ignore_case = true
    )]
    algorithms: Vec<Algorithms>,
    #[command(flatten)]
    read: ReadArgs,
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
    printer.algorithms = args.algorithms.concat();
    let mut worst = Status::Success;
    for file in &args.files {
        match open(file, args.read.options()) {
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
    read_options: ReadOptions,
    knocking: Knocking,
) -> Result<Status, Failure> {
    Printer::new(Style::Text).solve(&open(file, read_options)?, knocking)
}

/// Prints answers to standard output, each as soon as it is known.
pub(super) struct Printer {
    style: Style,
    /// If there is none, the answer is the best route and says nothing of the search.
    algorithms: Vec<Algorithm>,
    printed: usize,
}

impl Printer {
    pub(super) fn new(style: Style) -> Self {
        Self { style, algorithms: Vec::new(), printed: 0 }
    }

    pub(super) fn solve(&mut self, loaded: &Loaded, knocking: Knocking) -> Result<Status, Failure> {
        let out = &mut stdout();
        let is_solved = match (self.style, &self.algorithms[..]) {
            // With no count of states to print, a sheet can have the pruned search.
            (Style::Text | Style::Quiet, []) => {
                let route = search(loaded, knocking)?;
                if self.style == Style::Quiet {
                    write_cost(out, knocking, route.as_ref())?;
                } else {
                    writeln!(out, "{}", self.heading(loaded, knocking))?;
                    write_text(out, &loaded.maze, knocking, route.as_ref())?;
                }
                route.is_some()
            }
            (_, algorithms) => {
                let algorithms =
                    if algorithms.is_empty() { &[Algorithm::default()] } else { algorithms };
                let runs = Runs::new(loaded, knocking, algorithms)?;
                self.write_runs(out, loaded, &runs)?;
                runs.best.is_some()
            }
        };
        out.flush()?;
        self.printed += 1;
        Ok(status(is_solved))
    }

    fn heading(&self, loaded: &Loaded, knocking: Knocking) -> String {
        let gap = if self.printed > 0 { "\n" } else { "" };
        format!("{gap}{}, {}", heading(loaded), describe_knocking(knocking))
    }

    fn write_runs(&self, out: &mut impl Write, loaded: &Loaded, runs: &Runs) -> io::Result<()> {
        let (maze, knocking) = (&loaded.maze, runs.knocking);
        if self.style == Style::Text && runs.solutions.len() > 1 {
            writeln!(out, "{}", self.heading(loaded, knocking))?;
            return runs.write_table(out, maze);
        }
        for (index, (algorithm, solution)) in runs.solutions.iter().enumerate() {
            let (route, title) = (solution.route(), algorithm.label());
            let record = || SolveRecord::new(maze, runs, *algorithm, solution);
            let beaten_by = runs.best.filter(|_| runs.excess(solution) > Some(0));
            match self.style {
                Style::Json => json::write(out, loaded, record())?,
                Style::Csv => csv::write(out, self.printed + index == 0, &loaded.source, record())?,
                Style::Quiet => {
                    write_cost(out, knocking, route)?;
                    if let Some(best) = beaten_by {
                        let name = loaded.source.name();
                        tell(&format!(
                            "warning: {name}: {title}'s route is not a best one, which costs {best}\n"
                        ));
                    }
                }
                Style::Text => {
                    writeln!(out, "{}, {title}", self.heading(loaded, knocking))?;
                    write_text(out, maze, knocking, route)?;
                    writeln!(out, "states taken: {}", solution.expanded())?;
                    if let Some(best) = beaten_by {
                        writeln!(out, "not a best route: a best one costs {best}")?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn write_cost(out: &mut impl Write, knocking: Knocking, route: Option<&Route>) -> io::Result<()> {
    match route {
        Some(route) => writeln!(out, "{}", route.cost(knocking)),
        None => writeln!(out, "-1"),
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
