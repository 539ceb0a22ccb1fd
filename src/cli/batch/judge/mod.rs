//! `mazetui judge`.

mod report;
mod table;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

use clap::ValueHint;

use super::{Failure, Status, status};
use crate::atomic_file;
use crate::cli::maze_args::{open, tell};
use crate::cli::meter::with_progress;
use crate::cli::penalties::Penalties;
use crate::cli::stdout::stdout;
use crate::format::ReadOptions;
use crate::generate::{fresh_seed, parse_seed};
use crate::input::Source;
use crate::judge::{Abort, Case, Judge, Outcome, Pattern, Plan, Program, Shrunk, Trial};
use crate::maze::{Kind, Knocking, Penalty};
use crate::progress::Monitor;
use crate::words::count;
use table::Row;

const EXAMPLES: &str = "\
Examples:
  mazetui judge --kind walls -- python3 solver.py
  mazetui judge --kind walls -o bug.txt -- ./solver {file} {penalty}
  mazetui judge --kind sheet -- java FoldingMaze
  mazetui judge --maze week5/*.txt --penalty 0,5,15 --csv -- python3 solver.py

Without {file} and {penalty}, standard input holds the file's name and the penalty, a line each,
or for a sheet `rows cols`, the front's rows and the back's.
This is no sandbox: the solver can do whatever you can.
Exit status: 0 if all passed, 1 for a failure, 2 if the solver cannot start or its first answer
cannot be read.";

/// Run your own solver on many mazes, and find the smallest that breaks it
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// The puzzle that the solver is for
    #[arg(long, default_value = "walls")]
    kind: Puzzle,
    /// How many mazes to try
    #[arg(long, value_name = "N", default_value_t = Plan::DEFAULT_COUNT, conflicts_with = "mazes")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// The same seed and count give the same mazes [default: a random one]
    #[arg(long, value_name = "N", value_parser = parse_seed, conflicts_with = "mazes")]
    seed: Option<u64>,
    /// How long the solver may take for one maze
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Try these mazes instead, and report on each
    #[arg(long = "maze", value_name = "FILE", num_args = 1.., value_hint = ValueHint::FilePath)]
    mazes: Vec<PathBuf>,
    /// Use only these penalties [default: any, or 0,5,15 with --maze]
    #[arg(short, long = "penalty", value_name = "P", num_args = 1.., allow_negative_numbers = true)]
    penalties: Vec<Penalties>,
    /// Put ill-formed lines into wall lists, which the solver must skip
    #[arg(long)]
    bad_lines: bool,
    /// Read the answers with a regular expression that has groups named cost, walls or route
    #[arg(long, value_name = "REGEX")]
    pattern: Option<Pattern>,
    /// Save the maze that breaks the solver
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet, one row a run
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// The solver and its arguments, in which {file} and {penalty} are replaced
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Puzzle {
    /// Knocking down walls for a penalty
    Walls,
    /// The folding maze
    #[value(alias = "fold")]
    Sheet,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("a time-out is a number of seconds above 0, such as 2.5")
}

/// What a run found.
struct Findings {
    rows: Vec<Row>,
    /// The first failure. That of a generated maze is shrunk.
    failure: Option<Shrunk>,
    /// None for given mazes.
    plan: Option<Plan>,
}

/// Why there are no findings.
enum Stop {
    Abort(Abort),
    Failure(Failure),
}

impl From<Abort> for Stop {
    fn from(abort: Abort) -> Self {
        Self::Abort(abort)
    }
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let given = given_cases(args)?;
    let program =
        Program::new(args.command.clone()).map_err(|error| Failure::new(Abort::Io(error)))?;
    let mut judge = Judge::new(program, args.pattern.clone(), args.timeout);
    let findings = if args.mazes.is_empty() {
        try_generated(args, &mut judge)
    } else {
        try_given(given, &mut judge)
    };
    drop(judge);
    let findings = match findings {
        Ok(findings) => findings,
        // The status that a shell reports for a signal.
        Err(Stop::Abort(Abort::Signal(signal))) => process::exit(128 + signal),
        Err(Stop::Abort(abort)) => return Err(Failure::new(abort)),
        Err(Stop::Failure(failure)) => return Err(failure),
    };

    // The findings took long to get, so a file that cannot be written does not hold them back.
    let saved = findings.failure.as_ref().zip(args.output.as_deref()).map(|(failure, path)| {
        atomic_file::write(path, failure.trial.case.to_string().as_bytes())
            .map(|()| path)
            .map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))
    });
    let out = &mut stdout();
    match args {
        Args { json: true, .. } => table::write_json(out, &findings)?,
        Args { csv: true, .. } => table::write_csv(out, &findings.rows)?,
        _ => {
            report::write(out, &findings, saved.as_ref().and_then(|it| it.as_ref().ok().copied()))?
        }
    }
    out.flush()?;
    saved.transpose()?;
    Ok(status(findings.failure.is_none()))
}

fn try_generated(args: &Args, judge: &mut Judge<Program>) -> Result<Findings, Stop> {
    let plan = Plan {
        kind: if args.kind == Puzzle::Sheet { Kind::Sheet } else { Kind::Walls },
        count: args.count as usize,
        seed: args.seed.unwrap_or_else(fresh_seed),
        bad_lines: args.bad_lines,
        penalties: Penalties::flatten(&args.penalties),
    };
    let mut rows = Vec::new();
    let failure =
        with_progress(&format!("judging on {}", count(plan.count, "maze")), |progress| {
            judge.find_failure(&plan, |trial| {
                rows.push(Row::new(&format!("case {}", rows.len() + 1), trial));
                // Nothing cancels this bar.
                let _ = progress.report(rows.len() as f32 / plan.count as f32);
            })
        })?;
    let Some(failure) = failure else {
        return Ok(Findings { rows, failure: None, plan: Some(plan) });
    };
    if rows.len() == 1 {
        refuse_unreadable(&failure)?;
    }
    let bytes = |case: &Case| (case.to_string().len() as f32).ln();
    let at_first = bytes(&failure.case);
    let shrunk = with_progress(&format!("case {} fails; shrinking it", rows.len()), |progress| {
        judge.shrink(&plan, failure, |case| {
            let _ = progress.report(1.0 - bytes(case) / at_first);
        })
    })?;
    Ok(Findings { rows, failure: Some(shrunk), plan: Some(plan) })
}

fn try_given(cases: Vec<(String, Case)>, judge: &mut Judge<Program>) -> Result<Findings, Stop> {
    let mut findings = Findings { rows: Vec::new(), failure: None, plan: None };
    let total = cases.len();
    with_progress(&format!("judging in {}", count(total, "run")), |progress| {
        for (name, case) in cases {
            let trial = judge.try_case(case)?;
            if findings.rows.is_empty() {
                refuse_unreadable(&trial)?;
            }
            findings.rows.push(Row::new(&name, &trial));
            let _ = progress.report(findings.rows.len() as f32 / total as f32);
            if !trial.passed() {
                findings.failure.get_or_insert(Shrunk { trial, is_cut_short: false });
            }
        }
        Ok(findings)
    })
}

/// A first answer that cannot be read is more likely a matter of style than a bug.
fn refuse_unreadable(trial: &Trial) -> Result<(), Stop> {
    match trial.outcome {
        Outcome::Unreadable(_) => Err(Stop::Failure(Failure::Message(report::unreadable(trial)))),
        Outcome::Graded(_) | Outcome::NoAnswer => Ok(()),
    }
}

/// Each `--maze` at each penalty, with its name. A sheet has no penalty unless the solver takes one.
fn given_cases(args: &Args) -> Result<Vec<(String, Case)>, Failure> {
    let given = Penalties::flatten(&args.penalties);
    let takes_penalty = args.command.iter().any(|it| it.to_string_lossy().contains("{penalty}"));
    if args.mazes.is_empty() && args.kind == Puzzle::Sheet {
        if args.bad_lines {
            return Err(Failure::new("--bad-lines is for --kind walls"));
        }
        if !given.is_empty() && !takes_penalty {
            return Err(Failure::new(
                "a sheet's solver can only get a penalty as {penalty} in its arguments",
            ));
        }
    }
    let mut cases = Vec::new();
    for file in &args.mazes {
        if args.output.as_ref().is_some_and(|output| atomic_file::is_same_file(file, output)) {
            return Err(Failure::new(format!(
                "{} is one of the mazes; choose another name",
                file.display()
            )));
        }
        let loaded = open(file, ReadOptions::default())?;
        let name = loaded.source.name();
        let case = Case::given(loaded.maze, &text_of(&loaded.source, file), args.bad_lines)
            .map_err(|unfit| Failure::new(format!("{name}: {unfit}")))?;
        let penalties = match case.maze.kind() {
            Kind::Sheet if given.is_empty() || !takes_penalty => vec![Knocking::Off],
            _ if given.is_empty() => {
                [0, 5, 15].map(|it| Knocking::On(Penalty::saturating(it))).into()
            }
            _ => given.clone(),
        };
        if case.maze.kind() == Kind::Sheet && !given.is_empty() && !takes_penalty {
            tell(&format!("warning: {name}: a sheet gets no penalty without {{penalty}}\n"));
        }
        let name = loaded.source.argument();
        cases.extend(
            penalties.into_iter().map(|it| (name.to_string(), case.clone().with_knocking(it))),
        );
    }
    Ok(cases)
}

/// The text of a maze that has been loaded, or nothing if that cannot be read a second time.
fn text_of(source: &Source, file: &Path) -> String {
    match source {
        Source::Bundled(maze) => maze.text.to_owned(),
        Source::File(_) if file.is_file() => fs::read_to_string(file).unwrap_or_default(),
        Source::File(_) | Source::Stdin => String::new(),
    }
}
