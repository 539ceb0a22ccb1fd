//! How a command ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

/// The exit status. Of several answers, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    /// A route, a best route, or work done.
    Success,
    /// No route, or not a best one.
    NoRoute,
    Error,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command could not finish.
#[derive(Debug)]
pub(super) enum Failure {
    /// The whole text for standard error, already safe to print.
    Message(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    pub(super) fn new(cause: impl Display) -> Self {
        Self::Message(format!("error: {}", crate::words::printable(&cause.to_string())))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
