//! What the judge needs of a solver, and what it learns from running one.

use std::io;
use std::time::Duration;

use super::case::Case;
use crate::search::SearchError;

/// Something that solves mazes: a program, or a function in the tests.
pub(crate) trait Solver {
    fn run(&mut self, case: &Case, limits: Limits) -> Result<Run, Abort>;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) timeout: Duration,
    /// Whether nothing else may run meanwhile, so that [`Run::cpu_time`] is the solver's alone.
    pub(crate) is_timed: bool,
}

/// What a program did.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) exit: Exit,
    pub(crate) stdout: String,
    /// The last of its standard error.
    pub(crate) stderr: String,
    pub(crate) time: Duration,
    pub(crate) cpu_time: Duration,
}

/// How a program's run ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Exit {
    #[error("exit status {0}")]
    Code(i32),
    /// A signal, in the system's words.
    #[error("{0}")]
    Signal(String),
    #[error("time-out: still running after {} s", .0.as_millis() as f64 / 1000.0)]
    TimedOut(Duration),
    #[error("too much output: stopped after 16 MiB")]
    Flooded,
}

/// Why no more cases can be tried.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Abort {
    #[error("cannot start `{program}`: {cause}")]
    CannotStart { program: String, cause: io::Error },
    #[error("cannot run the solver: {0}")]
    Io(#[from] io::Error),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error("stopped by signal {0}")]
    Signal(i32),
}
