//! `mazetui judge`.

mod failure;
mod given;
mod options;
mod report;
mod table;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process;
use std::time::Duration;

use clap::ValueHint;

pub(super) use failure::{output_of, write_failure};
pub(super) use options::Options;
pub(super) use report::judged_on;
pub(super) use table::GroupRecord;

use super::{Failure, Status, status};
use crate::atomic_file;
use crate::cli::meter::with_progress;
use crate::cli::overwrite;
use crate::cli::stdout::stdout;
use crate::judge::{Abort, Case, Finding, Judge, Launcher, Outcome, Plan, Program, Tally, Trial};
use crate::progress::Monitor;
use crate::words::count;
use table::Row;

/// Shrinking gives up once the solver has run this long, and the smallest failure so far stands.
const SHRINKING_TIME: Duration = Duration::from_secs(90);

const EXAMPLES: &str = "\
Examples:
  mazetui judge --kind walls -- python3 solver.py
  mazetui judge --kind walls -o bug.txt -- ./solver {file} {penalty}
  mazetui judge --kind sheet -- java FoldingMaze
  mazetui judge --group speed -- ./solver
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
    #[command(flatten)]
    options: Options,
    /// Try these mazes instead, at penalties 0, 5 and 15 unless given, and report on each
    #[arg(long = "maze", value_name = "FILE", num_args = 1.., value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["count", "seed", "groups", "skip"])]
    mazes: Vec<PathBuf>,
    /// Save the maze that breaks the solver
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let -o replace a file that holds something other than a maze
    #[arg(long, requires = "output")]
    force: bool,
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

/// What a run found.
#[derive(Default)]
struct Findings {
    rows: Vec<Row>,
    tally: Tally,
    /// None for given mazes.
    plan: Option<Plan>,
    /// The groups of the plan, up to the first that failed.
    groups: Vec<Finding>,
    /// The first failure on a given maze.
    given_failure: Option<Trial>,
}

impl Findings {
    fn failure(&self) -> Option<&Trial> {
        self.groups.last().and_then(|it| it.failure.as_ref()).or(self.given_failure.as_ref())
    }
}

/// Why there are no findings.
#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(transparent)]
    Abort(#[from] Abort),
    /// A first answer that cannot be read is more likely a matter of style than a bug.
    #[error("{0}")]
    Unreadable(String),
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    if let Some(path) = &args.output {
        overwrite::check_replaceable(path, args.force)?;
    }
    let given = given::cases(&args.mazes, &args.options, &args.command)?;
    let plan = given.is_empty().then(|| args.options.plan(&args.command, false)).transpose()?;
    let findings = find(args, plan, given).map_err(|stop| match stop {
        Stop::Abort(abort) => give_up(abort),
        Stop::Unreadable(message) => Failure::Message(message),
    })?;

    // The findings took long to get, so a file that cannot be written does not hold them back.
    let saved = findings.failure().zip(args.output.as_deref()).map(|(trial, path)| {
        // The solver may have written a file of this name meanwhile.
        overwrite::check_replaceable(path, args.force)?;
        atomic_file::write(path, trial.case.to_string().as_bytes())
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
    Ok(status(findings.failure().is_none()))
}

/// Ends the program for a signal, with the status that a shell reports for it. All temporary
/// files must be gone by now.
pub(super) fn give_up(abort: Abort) -> Failure {
    match abort {
        Abort::Signal(signal) => process::exit(128 + signal),
        abort => Failure::new(abort),
    }
}

fn find(args: &Args, plan: Option<Plan>, given: Vec<(String, Case)>) -> Result<Findings, Stop> {
    let launcher = Launcher::new().map_err(Abort::Io)?;
    let program = Program::new(&launcher, &args.command, None).map_err(Abort::Io)?;
    let judge = &mut Judge::new(program, args.options.rules());
    let findings = match plan {
        Some(plan) => try_generated(plan, judge)?,
        None => try_given(given, judge)?,
    };
    Ok(Findings { tally: judge.tally, ..findings })
}

fn try_generated(plan: Plan, judge: &mut Judge<Program<'_>>) -> Result<Findings, Stop> {
    let (mut rows, mut groups) = (Vec::new(), Vec::new());
    for &(group, _) in &plan.groups {
        let mut finding = with_progress(&format!("judging: {group}"), |progress| {
            // Nothing cancels this bar.
            let report = |rows: usize| progress.report(plan.share_done(rows));
            let _ = report(rows.len());
            judge.try_group(&plan, group, |trial| {
                rows.push(Row::new(&format!("case {}", rows.len() + 1), Some(group), trial));
                let _ = report(rows.len());
            })
        })?;
        let Some(failure) = &finding.failure else {
            groups.push(finding);
            continue;
        };
        if rows.len() == 1 {
            refuse_unreadable(failure)?;
        }
        let bytes = |case: &Case| (case.to_string().len() as f32).ln();
        let at_first = bytes(&failure.case);
        with_progress(&format!("case {} fails; shrinking it", rows.len()), |progress| {
            judge.shrink(&plan, &mut finding, SHRINKING_TIME, |case| {
                let _ = progress.report(1.0 - bytes(case) / at_first);
            })
        })?;
        groups.push(finding);
        break;
    }
    Ok(Findings { rows, groups, plan: Some(plan), ..Findings::default() })
}

fn try_given(cases: Vec<(String, Case)>, judge: &mut Judge<Program<'_>>) -> Result<Findings, Stop> {
    let (total, mut trials) = (cases.len(), Vec::new());
    with_progress(&format!("judging in {}", count(total, "run")), |progress| {
        for (name, case) in cases {
            let trial = judge.try_case(case)?;
            if trials.is_empty() {
                refuse_unreadable(&trial)?;
            }
            trials.push((name, trial));
            let _ = progress.report(trials.len() as f32 / total as f32);
        }
        Ok::<_, Stop>(())
    })?;
    let mut findings = Findings::default();
    for (name, mut trial) in trials {
        // Only now is it known whether some answers have a route.
        judge.require_parts(&mut trial);
        findings.rows.push(Row::new(&name, None, &trial));
        if !trial.passed() {
            findings.given_failure.get_or_insert(trial);
        }
    }
    Ok(findings)
}

fn refuse_unreadable(trial: &Trial) -> Result<(), Stop> {
    match trial.outcome {
        Outcome::Unreadable(_) => Err(Stop::Unreadable(failure::unreadable(trial))),
        _ => Ok(()),
    }
}
