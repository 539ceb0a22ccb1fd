//! Finding the first mistake in somebody's route, or in the log of their search.

mod log;
mod mistake;

#[cfg(feature = "cli")]
pub(crate) use log::check_log;
pub(crate) use log::{LogError, LogProblem, trace_of_log};
pub(crate) use mistake::{Mistake, first_mistake};
