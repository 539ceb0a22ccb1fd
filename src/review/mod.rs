//! Finding the first mistake in somebody's route, in the log of their search, or in their table of
//! costs.

mod lines;
mod log;
mod mistake;
mod notation;
#[cfg(feature = "cli")]
mod table;

pub(crate) use log::{LogError, LogProblem, check_algorithm, trace_of_log};
pub(crate) use mistake::{Mistake, first_mistake};
#[cfg(feature = "cli")]
pub(crate) use {log::check_log, notation::name as name_in_a_log, table::check_table};
