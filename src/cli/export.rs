//! `mazetui export`.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::maze_args::{EndArgs, open};
use super::meter::with_progress;
use super::stdout::stdout;
use super::{Failure, Status};
use crate::atomic_file::is_same_file;
use crate::export::{FileType, Layout, Options, Paper, RouteChoice, ScaleFactor, export};
use crate::maze::Knocking;
use crate::search::Algorithm;
use crate::words::printable;

const EXAMPLES: &str = "\
Examples:
  mazetui export example3 -o route.svg              Front and back, with the route
  mazetui export example3 -o steps.png --steps      One table for each stretch between folds
  mazetui export example3 -o search.gif             The search, then the route with its folds
  mazetui export example3 -o slide.png --at 9       The search at cost 9, with its numbers
  mazetui export example3 -o sheet.pdf              Two pages to print, cut out and fold
  mazetui export knock4x4 -o knock.png --penalty 2  A route that goes through a wall";

/// Save a picture, an animation, or a sheet to print and fold
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input
    file: PathBuf,
    /// The file to write: .svg, .png, .gif or .pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What a knocked wall costs on top of its step, or off
    #[arg(short, long, value_name = "P", default_value = "off", allow_negative_numbers = true)]
    penalty: Knocking,
    /// The algorithm whose search and route are drawn [default: dijkstra]
    #[arg(
        long,
        value_name = "NAME",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(Algorithm::ALL.iter().map(|each| each.name()))
            .try_map(|name| name.parse::<Algorithm>())
    )]
    algorithm: Option<Algorithm>,
    /// Draw the route (the default, except in a PDF)
    #[arg(long, overrides_with = "no_route")]
    route: bool,
    /// Leave the route out
    #[arg(long)]
    no_route: bool,
    /// Draw one table for each stretch between folds (SVG and PNG)
    #[arg(long, conflicts_with = "no_route")]
    steps: bool,
    /// Draw the search at this cost, with its numbers (SVG, PNG and PDF)
    #[arg(long, value_name = "COST", conflicts_with_all = ["steps", "route"], value_parser = parse_cost, allow_negative_numbers = true)]
    at: Option<u64>,
    /// Multiply a picture's width and height by this, from 0.1 to 10 (SVG, PNG and GIF)
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true)]
    scale: Option<ScaleFactor>,
    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    ends: EndArgs,
}

impl Args {
    fn options(&self) -> Options {
        let route = match (self.route, self.no_route) {
            (true, _) => RouteChoice::Shown,
            (_, true) => RouteChoice::Hidden,
            _ => RouteChoice::ByFileType,
        };
        let layout = match self.at {
            Some(cost) => Layout::AtCost(cost),
            None if self.steps => Layout::Steps,
            None => Layout::Overview,
        };
        Options { algorithm: self.algorithm, route, layout, paper: self.paper, scale: self.scale }
    }
}

fn parse_cost(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "a cost is a whole number, from 0 up")
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let out = printable(&args.output.to_string_lossy()).into_owned();
    if is_same_file(&args.file, &args.output) {
        return Err(Failure::new(format!("{out} is the maze itself; choose another name")));
    }
    let file_type = FileType::of(&args.output).map_err(Failure::new)?;
    if args.algorithm.is_some() && !args.options().uses_algorithm(file_type) {
        return Err(Failure::new(
            "--algorithm needs a route or a search to draw; add --route or --at",
        ));
    }
    let loaded = open(&args.file, args.ends.ends())?;
    let (maze, name) = (&loaded.maze, loaded.source.short_name());
    let outcome = with_progress(&format!("writing {out}"), |progress| {
        export(maze, &name, args.penalty, args.options(), &args.output, progress)
    })
    .map_err(Failure::new)?;

    let summary = match args.at {
        Some(cost) => Some(format!("the search at cost {cost}")),
        None => outcome.summary(args.penalty),
    };
    let mut stdout = stdout();
    match summary {
        Some(summary) => writeln!(stdout, "wrote {out}: {summary}")?,
        None => writeln!(stdout, "wrote {out}")?,
    }
    stdout.flush()?;
    Ok(if args.at.is_none() && outcome.lacks_route() { Status::NoRoute } else { Status::Success })
}
