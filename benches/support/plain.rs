//! The plain program: it splits a wall list or a grid of digits into lines and calls `pathfinding`.
//!
//! A benchmark runs a second copy of itself as that program, so it calls [`take_over`] first.

use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use super::graphs::Walls;
use super::ground::Ground;
use super::{Result, peers};

const FLAG: &str = "--plain-program";

/// The command that prints the least cost of a maze, as `mazetui solve --quiet` does.
pub fn command(file: &Path, penalty: u64) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).arg(file).arg(penalty.to_string());
    Ok(command)
}

/// If [`command`] started this process, does its work and exits.
pub fn take_over() -> Result<()> {
    if let [_, flag, file, penalty] = &env::args().collect::<Vec<_>>()[..]
        && flag == FLAG
    {
        let (text, penalty) = (fs::read_to_string(file)?, penalty.parse()?);
        let cost = if text.starts_with('S') {
            peers::pathfinding_dijkstra(&Ground::parse_digits(&text), penalty)
        } else {
            peers::pathfinding_dijkstra(&Walls::parse(&text)?, penalty)
        };
        println!("{}", cost.ok_or("no route")?);
        process::exit(0);
    }
    Ok(())
}

/// Runs a command that prints one cost, and returns it.
pub fn cost_printed_by(command: &mut Command) -> Result<i64> {
    let output = command.output()?;
    let cost = String::from_utf8(output.stdout)?.trim().parse();
    cost.map_err(|_| format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into())
}
