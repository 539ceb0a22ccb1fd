//! `mazetui prompt`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::solve::{Printer, Style};
use super::{Failure, Status};
use crate::cli::maze_args::{open, tell, try_open};
use crate::format::{Format, ReadOptions};
use crate::input::{Loaded, expand_home};
use crate::maze::Knocking;

const LONGEST_ANSWER: usize = 1 << 16;

const EXAMPLES: &str = "\
Examples:
  mazetui prompt
  printf 'knock4x4\\n2\\n' | mazetui prompt

The questions go to standard error, and the answer to standard output as `solve` prints it.";

/// Ask for a maze file and a penalty, then print the best route
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args;

pub(super) fn run() -> Result<Status, Failure> {
    let loaded = ask("Maze file: ", "a maze file", open_answer)?;
    let knocking = ask("Penalty for each wall (or off): ", "a penalty", |answer| {
        answer.parse::<Knocking>().map_err(|error| Failure::new(format!("{error}, or off")))
    })?;
    Printer::new(Style::Text).solve(&loaded, knocking)
}

/// Asks until `accept` takes an answer, or the input ends.
fn ask<T>(
    question: &str,
    wanted: &str,
    accept: impl Fn(&str) -> Result<T, Failure>,
) -> Result<T, Failure> {
    loop {
        tell(question);
        let line = read_line();
        // A terminal has echoed the user's Enter, but a pipe has not, and nor has Ctrl-D.
        if !io::stdin().is_terminal() || !matches!(line, Ok(Some(_))) {
            tell("\n");
        }
        let line =
            line?.ok_or_else(|| Failure::new(format!("the input ended without {wanted}")))?;
        let answer = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if answer.is_empty() {
            continue;
        }
        match accept(answer) {
            Err(Failure::Message(message)) => tell(&format!("{message}\n")),
            outcome => return outcome,
        }
    }
}

fn read_line() -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    match io::stdin().lock().take(LONGEST_ANSWER as u64).read_until(b'\n', &mut line) {
        Ok(0) => Ok(None),
        Ok(LONGEST_ANSWER) => Err(Failure::new("the answer is too long: the limit is 64 KiB")),
        Ok(_) => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
        Err(error) => Err(Failure::new(format!("cannot read the answer: {error}"))),
    }
}

fn open_answer(answer: &str) -> Result<Loaded, Failure> {
    if answer == "-" {
        return Err(Failure::new("standard input holds the answers, so name a file"));
    }
    let path = typed_path(answer);
    // What can be read as a wall list is one here, and the assignment says that it counts from 0.
    let as_assigned = ReadOptions::default().format(Format::WallList);
    try_open(&path, ReadOptions::default()).or_else(|error| {
        let choices = error.cause().choices();
        match choices.iter().any(|choice| choice.options() == as_assigned) {
            true => open(&path, as_assigned),
            false if choices.is_empty() => Err(error.into()),
            false => {
                Err(Failure::Message(format!("{error}\n`mazetui solve` takes these options.")))
            }
        }
    })
}

/// Undoes quotes and `\ `, which a file gets when it is dragged into a terminal, and expands `~/`.
fn typed_path(answer: &str) -> PathBuf {
    if Path::new(answer).exists() {
        return answer.into();
    }
    let unquoted = ['"', '\''].iter().find_map(|&q| answer.strip_prefix(q)?.strip_suffix(q));
    expand_home(&unquoted.map_or_else(|| answer.replace("\\ ", " "), str::to_owned))
}
