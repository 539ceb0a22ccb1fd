//! `mazetui trace --check`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Serialize;

use super::Args;
use crate::cli::batch::{describe_knocking, heading, json, status};
use crate::cli::maze_args::open;
use crate::cli::stdout::stdout;
use crate::cli::{Failure, Status};
use crate::progress::Unwatched;
use crate::review::check_log;
use crate::words::count;

#[derive(Serialize)]
struct CheckRecord<'a> {
    algorithm: &'static str,
    /// The right ones, before any problem.
    states: usize,
    problem: Option<ProblemRecord<'a>>,
}

#[derive(Serialize)]
struct ProblemRecord<'a> {
    line: usize,
    message: &'a str,
}

pub(super) fn run(args: &Args, log: &Path) -> Result<Status, Failure> {
    let is_stdin = |path: &Path| path.as_os_str() == "-";
    if is_stdin(log) && is_stdin(&args.file) {
        return Err(Failure::new("standard input can hold the maze or the log, but not both"));
    }
    let loaded = open(&args.file, args.read.options())?;
    let log: Box<dyn Read> = if is_stdin(log) {
        Box::new(io::stdin().lock())
    } else {
        let unreadable = |cause| Failure::new(format!("cannot read {}: {cause}", log.display()));
        Box::new(File::open(log).map_err(unreadable)?)
    };
    // No progress bar: it would draw over a log that is being typed, or its program's messages.
    let verdict = check_log(args.algorithm, &loaded.maze, args.penalty, log, &Unwatched);
    let verdict = verdict.map_err(Failure::new)?;

    let out = &mut stdout();
    if args.json {
        let problem = verdict.as_ref().err();
        let record = CheckRecord {
            algorithm: args.algorithm.name(),
            states: verdict.as_ref().map_or_else(|problem| problem.taken, |&states| states),
            problem: problem.map(|it| ProblemRecord { line: it.line, message: &it.message }),
        };
        json::write(out, &loaded, record)?;
    } else {
        let (knocking, title) = (describe_knocking(args.penalty), args.algorithm.title());
        writeln!(out, "{}, {knocking}, {title}", heading(&loaded))?;
        match &verdict {
            Ok(states) => writeln!(out, "a right log: {} taken", count(*states, "state"))?,
            Err(problem) => writeln!(out, "line {}: {}", problem.line, problem.message)?,
        }
    }
    out.flush()?;
    Ok(status(verdict.is_ok()))
}
