//! The commands that answer in text.

use super::{Failure, Status};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> Result<Status, Failure> {
    match command {}
}
