//! `mazetui check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, Status, describe_knocking, heading, json, search, status};
use crate::cli::maze_args::{EndArgs, open};
use crate::cli::stdout::stdout;
use crate::format::Ends;
use crate::input::{self, Loaded};
use crate::maze::{Knocking, Move, parse_moves};
use crate::search::Verdict;
use crate::words::{cell_name, cost_sum, count};

const EXAMPLES: &str = "\
Examples:
  mazetui check example3 SSSER3ENENNNWNWUEL1WSS
  mazetui check knock4x4 'e, s, s, s, e, e' --penalty 2
  mazetui check knock4x4 - --json < answer.txt

Exit status: 0 for a best route, 1 for any other route, 2 for an error.";

/// Judge a route: its first illegal move, or its cost beside the best
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input
    file: PathBuf,
    /// Moves: N, E, S, W, a fold such as L3 or R3, and U to unfold; or - for standard input
    route: String,
    /// What a knocked wall costs, or "off"
    #[arg(short, long, value_name = "P", default_value = "off", allow_negative_numbers = true)]
    penalty: Knocking,
    #[command(flatten)]
    ends: EndArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let report = Report::new(&args.file, args.ends.ends(), args.penalty, &args.route)?;
    report.print(if args.json { Report::write_json } else { Report::write_text })
}

/// Does what `mazetui check FILE ROUTE --penalty P` does.
pub(in crate::cli) fn check_one(
    file: &Path,
    ends: Ends,
    knocking: Knocking,
    route: &str,
) -> Result<Status, Failure> {
    Report::new(file, ends, knocking, route)?.print(Report::write_text)
}

/// Fails if both the maze and the route are to be read from standard input.
pub(in crate::cli) fn refuse_shared_stdin(file: &Path, route: &str) -> Result<(), Failure> {
    if route == "-" && file.as_os_str() == "-" {
        return Err(Failure::new("standard input can hold the maze or the route, but not both"));
    }
    Ok(())
}

/// The moves in a command line's argument, or in standard input if that is `-`.
pub(in crate::cli) fn read_moves(argument: &str) -> Result<Vec<Move>, Failure> {
    let moves = match argument {
        "-" => parse_moves(&input::stdin_text()?),
        text => parse_moves(text),
    };
    moves.map_err(|error| Failure::new(format!("in the route, {error}")))
}

struct Report {
    loaded: Loaded,
    knocking: Knocking,
    verdict: Verdict,
}

impl Report {
    fn new(file: &Path, ends: Ends, knocking: Knocking, route: &str) -> Result<Self, Failure> {
        refuse_shared_stdin(file, route)?;
        let loaded = open(file, ends)?;
        let moves = read_moves(route)?;
        let best = search(&loaded, knocking)?;
        let verdict = Verdict::new(&loaded.maze, &moves, knocking, best.as_ref());
        Ok(Self { loaded, knocking, verdict })
    }

    fn print(&self, write: fn(&Self, &mut dyn Write) -> io::Result<()>) -> Result<Status, Failure> {
        let mut out = stdout();
        write(self, &mut out)?;
        out.flush()?;
        Ok(status(self.verdict.is_optimal()))
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { loaded, knocking, verdict } = self;
        let sum = cost_sum(&verdict.route, *knocking);
        let stop = || {
            let last = loaded.maze.replay(verdict.route.moves(), *knocking).last;
            cell_name(loaded.maze.cell_under(last), &loaded.maze)
        };
        writeln!(out, "{}, {}", heading(loaded), describe_knocking(*knocking))?;
        if let Some(problem) = verdict.problem() {
            writeln!(out, "illegal: move {}, from {}, is {problem}", problem.number(), stop())?;
        } else if !verdict.is_finished() {
            let moves = count(verdict.route.steps(), "move");
            writeln!(out, "unfinished: after {moves} the walker is at {}, not at the end", stop())?;
        } else if verdict.is_optimal() {
            return writeln!(out, "a best route: {sum}");
        } else {
            writeln!(out, "legal, but not a best route: {sum}")?;
        }
        match verdict.best() {
            Some(best) => writeln!(out, "a best route costs {best}"),
            None => writeln!(out, "this maze has no route"),
        }
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let verdict = &self.verdict;
        let problem = verdict.problem();
        let record = CheckRecord {
            legal: problem.is_none(),
            finished: verdict.is_finished(),
            cost: verdict.cost(),
            best: verdict.best(),
            optimal: verdict.is_optimal(),
            problem: problem
                .map(|it| ProblemRecord { r#move: it.number(), message: it.to_string() }),
        };
        json::write(&mut &mut *out, &self.loaded, record)
    }
}

#[derive(Serialize)]
struct CheckRecord {
    legal: bool,
    finished: bool,
    cost: u64,
    best: Option<u64>,
    optimal: bool,
    problem: Option<ProblemRecord>,
}

#[derive(Serialize)]
struct ProblemRecord {
    r#move: usize,
    message: String,
}
