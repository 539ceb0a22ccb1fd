//! A run's findings for a script or a spreadsheet.

use std::io::{self, Write};

use serde::Serialize;

use super::Findings;
use crate::cli::batch::check::GradeRecord;
use crate::cli::batch::csv::text_cell;
use crate::cli::batch::json;
use crate::judge::{AnswerPart, Finding, Group, Growth, Trial};
use crate::maze::{Penalty, Route};

/// One run of the solver.
#[derive(Clone, Serialize)]
pub(super) struct Row {
    pub(super) file: String,
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) penalty: Option<u32>,
    pub(super) passed: bool,
    pub(super) best: Option<u64>,
    /// What the solver claimed, or else what its route costs.
    cost: Option<i128>,
    pub(super) seconds: f64,
    pub(super) reason: Option<String>,
    /// None for somebody's own maze.
    group: Option<&'static str>,
}

impl Row {
    pub(super) fn new(name: &str, group: Option<Group>, trial: &Trial) -> Self {
        let Trial { case, run, .. } = trial;
        let grade = trial.grade();
        let finished = grade.filter(|it| it.is_finished()).and_then(|it| it.verdict.as_ref());
        Self {
            file: name.to_owned(),
            rows: case.maze.rows(),
            cols: case.maze.cols(),
            penalty: case.knocking.penalty().map(Penalty::get),
            passed: trial.passed(),
            best: trial.best().map(|best| best.cost(case.knocking)),
            cost: grade.and_then(|it| it.answer.cost).or(finished.map(|it| it.cost().into())),
            seconds: run.time.as_millis() as f64 / 1000.0,
            reason: (!trial.passed()).then(|| trial.reason()),
            group: group.map(Group::name),
        }
    }
}

#[derive(Serialize)]
struct FindingsRecord<'a> {
    passed: bool,
    cases: usize,
    seed: Option<u64>,
    failure: Option<FailureRecord>,
    judged_on: Vec<AnswerPart>,
    groups: Vec<GroupRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<&'a [Row]>,
}

/// How a solver fared on one group.
#[derive(Serialize)]
pub(in crate::cli::batch) struct GroupRecord {
    pub(in crate::cli::batch) name: &'static str,
    pub(in crate::cli::batch) passed: bool,
    pub(in crate::cli::batch) reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::cli::batch) growth: Option<Growth>,
}

impl GroupRecord {
    pub(in crate::cli::batch) fn new(finding: &Finding) -> Self {
        let reason = finding.failure.as_ref().map(Trial::reason);
        Self {
            name: finding.group.name(),
            passed: reason.is_none(),
            reason,
            growth: finding.growth,
        }
    }
}

#[derive(Serialize)]
struct FailureRecord {
    group: Option<&'static str>,
    maze: String,
    penalty: Option<u32>,
    reason: String,
    best: Option<u64>,
    best_route: Option<String>,
    answer: Option<GradeRecord>,
}

pub(super) fn write_json(out: &mut impl Write, findings: &Findings) -> io::Result<()> {
    let failure = findings.failure().map(|trial| {
        let (case, best) = (&trial.case, trial.best());
        FailureRecord {
            group: findings.groups.last().map(|it| it.group.name()),
            maze: case.to_string(),
            penalty: case.knocking.penalty().map(Penalty::get),
            reason: trial.reason(),
            best: best.as_ref().map(|best| best.cost(case.knocking)),
            best_route: best.as_ref().map(Route::to_string),
            answer: trial.grade().map(|grade| GradeRecord::new(grade, &case.maze)),
        }
    });
    let record = FindingsRecord {
        passed: failure.is_none(),
        cases: findings.rows.len(),
        seed: findings.plan.as_ref().map(|plan| plan.seed),
        failure,
        judged_on: findings.tally.parts(),
        groups: findings.groups.iter().map(GroupRecord::new).collect(),
        results: findings.plan.is_none().then_some(&findings.rows),
    };
    json::write_object(out, &record)
}

pub(super) fn write_csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    for row in rows {
        let reason = row.reason.as_deref().map(text_cell);
        table.serialize(Row { file: text_cell(&row.file), reason, ..row.clone() })?;
    }
    table.flush()
}
