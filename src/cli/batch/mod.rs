//! The commands that answer in text.

mod analyse;
mod check;
pub(super) mod csv;
mod grade;
pub(super) mod json;
mod judge;
mod prompt;
mod solve;
mod sweep;
mod table;

pub(super) use check::{answer_text, check_one, refuse_shared_stdin};
pub(super) use solve::solve_one;

use super::meter::with_progress;
use super::{Failure, Status};
use crate::input::Loaded;
use crate::maze::{Knocking, Route};
use crate::search::best_route;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    Solve(solve::Args),
    Prompt(prompt::Args),
    Sweep(sweep::Args),
    Check(check::Args),
    Analyse(analyse::Args),
    Judge(judge::Args),
    Grade(grade::Args),
}

pub(super) fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Prompt(prompt::Args) => prompt::run(),
        Command::Sweep(args) => sweep::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Analyse(args) => analyse::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Grade(args) => grade::run(&args),
    }
}

fn search(loaded: &Loaded, knocking: Knocking) -> Result<Option<Route>, Failure> {
    let label = format!("solving {}", loaded.source.name());
    with_progress(&label, |progress| best_route(&loaded.maze, knocking, progress))
        .map_err(Failure::new)
}

/// "knock4x4: wall maze, 4×4".
pub(super) fn heading(Loaded { source, maze, .. }: &Loaded) -> String {
    format!("{}: {}, {}", source.name(), maze.kind().name(), maze.size())
}

/// "penalty 2", or "knocking off".
pub(super) fn describe_knocking(knocking: Knocking) -> String {
    match knocking {
        Knocking::Off => "knocking off".to_owned(),
        Knocking::On(penalty) => format!("penalty {penalty}"),
    }
}

/// Status 0 if the answer is the one hoped for, and 1 if not.
pub(super) fn status(success: bool) -> Status {
    if success { Status::Success } else { Status::NoRoute }
}
