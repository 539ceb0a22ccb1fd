//! Somebody else's answer or program: reading it, grading it, and finding a maze that breaks it.

mod answer;
mod case;
mod cases;
mod claims;
mod grade;
mod group;
mod launcher;
mod orphans;
mod parts;
mod plan;
mod program;
mod run;
mod session;
mod shrink;
mod speed;
mod submission;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use answer::{Answer, AnswerError, Pattern, abridged, pattern_to_try, read_route};
pub(crate) use case::Case;
pub(crate) use grade::Grade;
pub(crate) use group::Group;
pub(crate) use launcher::Launcher;
pub(crate) use parts::{AnswerPart, Tally};
pub(crate) use plan::Plan;
pub(crate) use program::{Program, mentions};
pub(crate) use run::{Abort, Exit, Run};
pub(crate) use session::{Finding, Judge, Rules, Shrinking};
pub(crate) use speed::Growth;
pub(crate) use submission::Submission;
pub(crate) use trial::{Outcome, Trial};
