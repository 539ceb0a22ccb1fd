//! The command line: one file a command.

mod algorithms;
mod batch;
mod export;
mod first_tries;
mod generate;
mod help;
mod learn;
mod manual;
mod maze_args;
mod meter;
mod overwrite;
mod penalties;
mod screen;
mod status;
mod stdout;
mod trace;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use status::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  mazetui                          Choose a lesson, a bundled maze or a file
  mazetui example3                 Watch a folding maze being solved
  mazetui knock4x4 --penalty 5     Watch walls being knocked down
  mazetui marsh --versus astar     Race A* against Dijkstra's algorithm
  mazetui knock4x4 --quiz          Be the algorithm
  mazetui example3 --play          Solve it yourself
  mazetui --new 8x12               Draw a maze

On the screen, ? lists the keys. With no terminal, mazetui FILE prints what solve prints.";

/// Watch BFS fold a paper maze, and Dijkstra knock down walls
#[derive(Debug, Parser)]
#[command(name = "mazetui", bin_name = "mazetui", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    screen: screen::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    Learn(learn::Args),
    #[command(flatten)]
    Batch(batch::Command),
    Trace(trace::Args),
    Generate(generate::Args),
    Export(export::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will run it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// Runs the `mazetui` program on this process's arguments.
pub fn run() -> ExitCode {
    // Once this signal is caught, a write beyond `ulimit -f` fails like any other.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    if let Some(advice) = first_tries::advice(std::env::args_os().skip(1)) {
        return report(advice).into();
    }
    let matches = help::by_task(Cli::command()).get_matches();
    if let Err(failure) = overwrite::check_inputs_are_safe(&matches) {
        return report(failure).into();
    }
    let Cli { command, screen } =
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match command {
        None => screen::run(screen),
        Some(Command::Learn(args)) => learn::run(&args),
        Some(Command::Batch(command)) => batch::run(command),
        Some(Command::Trace(args)) => trace::run(&args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Completions { shell }) => manual::completions(Cli::command(), shell),
        Some(Command::Man) => manual::man(Cli::command()),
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
