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
use crate::maze::Maze;
use crate::progress::Unwatched;
use crate::review::{LogError, check_log, check_table};
use crate::words::count;

#[derive(Serialize)]
struct CheckRecord<'a> {
    algorithm: &'static str,
    states: usize,
    problem: &'a Option<Problem>,
}

struct Verdict {
    /// How many states of a log come before any problem, or how many costs of a table are right.
    right: usize,
    problem: Option<Problem>,
}

#[derive(Serialize)]
struct Problem {
    line: usize,
    message: String,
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
    let Verdict { right, problem } = judge(args, &loaded.maze, log).map_err(Failure::new)?;

    let out = &mut stdout();
    if args.json {
        let algorithm = args.algorithm.name();
        json::write(out, &loaded, CheckRecord { algorithm, states: right, problem: &problem })?;
    } else {
        let (knocking, title) = (describe_knocking(args.penalty), args.algorithm.label());
        writeln!(out, "{}, {knocking}, {title}", heading(&loaded))?;
        match &problem {
            Some(Problem { line, message }) => writeln!(out, "line {line}: {message}")?,
            None if args.table => writeln!(out, "a right table: {}", count(right, "cost"))?,
            None => writeln!(out, "a right log: {} taken", count(right, "state"))?,
        }
    }
    out.flush()?;
    Ok(status(problem.is_none()))
}

/// There is no progress bar, which would draw over a log that is being typed, or over its program's
/// messages.
fn judge(args: &Args, maze: &Maze, log: impl Read) -> Result<Verdict, LogError> {
    let Args { algorithm, penalty, .. } = *args;
    if args.table {
        let verdict = check_table(algorithm, maze, penalty, log, &Unwatched)?;
        let problem = verdict.problem.map(|it| Problem { line: it.line, message: it.message });
        return Ok(Verdict { right: verdict.right, problem });
    }
    Ok(match check_log(args.first, algorithm, maze, penalty, log, &Unwatched)? {
        Ok(right) => Verdict { right, problem: None },
        Err(it) => Verdict {
            right: it.taken,
            problem: Some(Problem { line: it.line, message: it.message }),
        },
    })
}
