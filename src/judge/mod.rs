//! Somebody else's answer or program: reading it, grading it, and finding a maze that breaks it.

mod answer;
mod case;
mod cases;
mod grade;
mod log;
mod mistake;
mod orphans;
mod program;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use answer::{Answer, AnswerError, Pattern, abridged, read_route};
pub(crate) use case::Case;
pub(crate) use cases::Plan;
pub(crate) use grade::Grade;
pub(crate) use log::{LogError, LogProblem, check_log, trace_of_log};
pub(crate) use mistake::{Mistake, first_mistake};
pub(crate) use program::Program;
pub(crate) use trial::{Abort, Judge, Outcome, Shrunk, Trial};
