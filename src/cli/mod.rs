//! The command line: one file a command.

mod batch;
mod export;
mod generate;
mod maze_args;
mod meter;
mod status;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use status::{Failure, Status};

/// Watch BFS fold a paper maze, and Dijkstra knock down walls.
#[derive(Debug, Parser)]
#[command(name = "mazetui", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Batch(batch::Command),
    Generate(generate::Args),
    Export(export::Args),
}

/// Runs the `mazetui` program on this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Batch(command) => batch::run(command),
        Command::Generate(args) => generate::run(args),
        Command::Export(args) => export::run(args),
    };
    outcome.unwrap_or_else(report).into()
}

fn report(failure: Failure) -> Status {
    let message = match failure {
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Status::Success;
        }
        Failure::Output(error) => format!("error: cannot write the output: {error}"),
        Failure::Message(message) => message,
    };
    // With standard error gone too, the exit status is all that is left to say it with.
    let _ = writeln!(io::stderr(), "{message}");
    Status::Error
}
