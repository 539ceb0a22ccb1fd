//! `mazetui export`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::algorithms::one_algorithm;
use super::maze_args::{ReadArgs, open};
use super::meter::with_progress;
use super::stdout::stdout;
use super::{Failure, Status};
use crate::export::{
    Booklet, FileType, Layout, Options, Paper, RouteChoice, ScaleFactor, Worksheets, export,
};
use crate::input::{self, Loaded, Source};
use crate::maze::{Knocking, Maze};
use crate::progress::Progress;
use crate::review::check_algorithm;
use crate::search::Algorithm;
use crate::words::{count, printable};

const EXAMPLES: &str = "\
Examples:
  mazetui export example3 -o route.svg              Front and back, with the route
  mazetui export example3 -o steps.png --steps      One table for each stretch between folds
  mazetui export example3 -o search.gif             The search, then the route with its folds
  mazetui export example3 -o slide.png --at 9       The search at cost 9, with its numbers
  mazetui export example3 -o sheet.pdf              Two pages to print, cut out and fold
  mazetui export knock4x4 -o knock.png --penalty 2  A route that goes through a wall
  mazetui export example1 knock4x4 -o book.pdf --answers --title 'Week 3'
  mazetui export knock4x4 -o trace.pdf --penalty 5 --worksheet --answers";

/// Save a picture, an animation, a sheet to print and fold, or a worksheet
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input. Several make a booklet
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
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
        value_parser = one_algorithm()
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
    /// Draw the search once it has taken this many states (SVG, PNG and PDF)
    #[arg(long, value_name = "STATES", conflicts_with_all = ["steps", "route", "at", "answers"], value_parser = parse_states, allow_negative_numbers = true)]
    step: Option<usize>,
    /// Multiply a picture's width and height by this, from 0.1 to 10 (SVG, PNG and GIF)
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true)]
    scale: Option<ScaleFactor>,
    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,
    /// Print each maze with a table in which a student traces the search by hand (PDF)
    #[arg(long, conflicts_with_all = ["route", "no_route", "steps", "at", "step", "scale"])]
    worksheet: bool,
    /// Ask a worksheet for only the first N states, from 1 to 200 [default: 40]
    #[arg(long, value_name = "N", requires = "worksheet", value_parser = parse_first, allow_negative_numbers = true)]
    first: Option<usize>,
    /// Follow the puzzles or the worksheets with their answers (PDF)
    #[arg(long, conflicts_with = "at")]
    answers: bool,
    /// The title of a booklet, or the heading of a picture in place of the maze's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    fn options(&self) -> Options {
        let route = match (self.route, self.no_route) {
            (true, _) => RouteChoice::Shown,
            (_, true) => RouteChoice::Hidden,
            _ => RouteChoice::ByFileType,
        };
        let layout = match (self.at, self.step) {
            (Some(cost), _) => Layout::AtCost(cost),
            (_, Some(states)) => Layout::AfterStates(states),
            _ if self.steps => Layout::Steps,
            _ => Layout::Overview,
        };
        Options { algorithm: self.algorithm, route, layout, paper: self.paper, scale: self.scale }
    }

    /// Refuses arguments that do not go together, before any maze is read.
    fn check(&self, file_type: FileType) -> Result<(), &'static str> {
        let uses_algorithm =
            self.answers || self.worksheet || self.options().uses_algorithm(file_type);
        if self.files.iter().filter(|file| file.as_os_str() == "-").count() > 1 {
            Err("standard input can hold only one of the mazes")
        } else if self.worksheet && file_type != FileType::Pdf {
            Err("a worksheet is a PDF: end the output in .pdf")
        } else if self.at.is_some() && self.files.len() > 1 {
            Err("--at draws the search of one maze, not of several")
        } else if self.step.is_some() && self.files.len() > 1 {
            Err("--step draws the search of one maze, not of several")
        } else if self.algorithm.is_some() && !uses_algorithm {
            Err("--algorithm needs a route or a search to draw; add --route or --at")
        } else {
            Ok(())
        }
    }

    /// Each maze with its name.
    fn open_all(&self) -> Result<Vec<(Maze, String)>, Failure> {
        let mut mazes = Vec::new();
        for file in &self.files {
            let loaded = self.open(file)?;
            mazes.push((loaded.maze, loaded.source.short_name()));
        }
        Ok(mazes)
    }

    /// Reads one of the mazes, unless it was piped in from the file that is to be written.
    fn open(&self, file: &Path) -> Result<Loaded, Failure> {
        let loaded = open(file, self.read.options())?;
        // A pipe does not say where its bytes came from. But no export reads as the maze that it
        // shows, so a file that does is the original.
        let is_piped = loaded.stamp.is_none() && !matches!(loaded.source, Source::Bundled(_));
        if is_piped && self.output.is_file() {
            let output = Source::File(self.output.clone());
            let old = input::load(&output, self.read.options(), &Progress::default());
            if old.is_ok_and(|old| old.maze == loaded.maze) {
                let out = self.output.display();
                return Err(Failure::new(format!("{out} is the maze itself; choose another file")));
            }
        }
        Ok(loaded)
    }
}

fn parse_cost(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "a cost is a whole number, from 0 up")
}

fn parse_states(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "a number of states is a whole number, from 0 up")
}

fn parse_first(text: &str) -> Result<usize, String> {
    let most = Worksheets::MOST_ROWS;
    let rows = text.trim().parse().ok().filter(|rows| (1..=most).contains(rows));
    rows.ok_or_else(|| format!("a worksheet has from 1 to {most} rows"))
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let out = printable(&args.output.to_string_lossy()).into_owned();
    let file_type = FileType::of(&args.output).map_err(Failure::new)?;
    args.check(file_type).map_err(Failure::new)?;
    let is_titled_page = args.title.is_some()
        && file_type == FileType::Pdf
        && args.at.is_none()
        && args.step.is_none();
    let (report, status) = match args.files.as_slice() {
        _ if args.worksheet => (write_worksheets(&args, &out)?, Status::Success),
        [file] if !args.answers && !is_titled_page => write_one(&args, file, &out)?,
        _ => write_booklet(&args, &out)?,
    };
    let mut stdout = stdout();
    writeln!(stdout, "wrote {out}{report}")?;
    stdout.flush()?;
    Ok(status)
}

/// Returns the text that follows the file's name in the report, and the exit status.
fn write_one(args: &Args, file: &Path, out: &str) -> Result<(String, Status), Failure> {
    let loaded = args.open(file)?;
    let name = args.title.clone().unwrap_or_else(|| loaded.source.short_name());
    let outcome = with_progress(&format!("writing {out}"), |progress| {
        export(&loaded.maze, &name, args.penalty, args.options(), &args.output, progress)
    })
    .map_err(Failure::new)?;
    if let Some(cost) = args.at {
        return Ok((format!(": the search at cost {cost}"), Status::Success));
    }
    if let Some(states) = args.step {
        return Ok((format!(": the search after {}", count(states, "state")), Status::Success));
    }
    let report = outcome.summary(args.penalty).map(|summary| format!(": {summary}"));
    let status = if outcome.lacks_route() { Status::NoRoute } else { Status::Success };
    Ok((report.unwrap_or_default(), status))
}

/// Like [`write_one`]. The report has a further line for each puzzle that turns out to have no route.
fn write_booklet(args: &Args, out: &str) -> Result<(String, Status), Failure> {
    let puzzles = args.open_all()?;
    let booklet =
        Booklet { puzzles: &puzzles, title: args.title.as_deref(), has_answers: args.answers };
    let written = with_progress(&format!("writing {out}"), |progress| {
        booklet.export(args.penalty, &args.options(), &args.output, progress)
    })
    .map_err(Failure::new)?;

    let mut report =
        format!(": {} on {}", count(puzzles.len(), "puzzle"), count(written.pages, "page"));
    let mut status = Status::Success;
    for ((_, name), outcome) in puzzles.iter().zip(&written.outcomes) {
        if let Some(summary) = outcome.summary(args.penalty).filter(|_| outcome.lacks_route()) {
            report += &format!("\n{}: {summary}", printable(name));
            status = Status::NoRoute;
        }
    }
    Ok((report, status))
}

/// Returns the text that follows the file's name in the report. It has a further line for each
/// worksheet that may end before its search does.
fn write_worksheets(args: &Args, out: &str) -> Result<String, Failure> {
    let algorithm = args.algorithm.unwrap_or_default();
    check_algorithm(algorithm).map_err(Failure::new)?;
    let mazes = args.open_all()?;
    let worksheets = Worksheets {
        mazes: &mazes,
        algorithm,
        knocking: args.penalty,
        most_rows: args.first.unwrap_or(Worksheets::USUAL_ROWS),
        title: args.title.as_deref(),
        has_keys: args.answers,
        paper: args.paper.unwrap_or_default(),
    };
    let written =
        with_progress(&format!("writing {out}"), |it| worksheets.export(&args.output, it))
            .map_err(Failure::new)?;

    let mut report =
        format!(": {} on {}", count(mazes.len(), "worksheet"), count(written.pages, "page"));
    for (name, most_states) in written.cut {
        let (name, rows) = (printable(name.as_str()), worksheets.most_rows);
        report += &format!(
            "\n{name}: asks for the first {rows} of up to {most_states} states; check it with --first {rows}"
        );
    }
    Ok(report)
}
