//! The marks as a table, for a spreadsheet, for a script or for Gradescope.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use textwrap::core::display_width;

use super::feedback;
use super::marks::Marks;
use crate::cli::batch::csv::text_cell;
use crate::cli::batch::json;
use crate::cli::batch::judge::GroupRecord;
use crate::judge::{AnswerPart, Plan};
use crate::words::printable;

const NAME_TITLE: &str = "submission";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Table,
    Csv,
    Json,
    Gradescope,
}

/// Writes and flushes a row at a time, so that an interrupted run keeps what it has found.
pub(super) struct Output<'a, W> {
    out: W,
    form: Form,
    plan: &'a Plan,
    name_width: usize,
    rows: usize,
    passed: usize,
}

impl<'a, W: Write> Output<'a, W> {
    pub(super) fn begin(
        out: W,
        form: Form,
        plan: &'a Plan,
        submissions: &[PathBuf],
    ) -> io::Result<Self> {
        let widths = submissions.iter().map(|it| display_width(&printable(&it.to_string_lossy())));
        let name_width = widths.fold(NAME_TITLE.len(), usize::max);
        let mut output = Self { out, form, plan, name_width, rows: 0, passed: 0 };
        let groups: Vec<_> = plan.groups.iter().map(|it| it.0.name()).collect();
        match form {
            Form::Table => output.write_line(NAME_TITLE, "score", &groups, "judged on")?,
            Form::Csv => {
                let titles = [
                    &[NAME_TITLE, "passed", "score"][..],
                    &groups,
                    &["judged_on", "seed", "reason"],
                ];
                output.write_cells(&titles.concat())?;
            }
            Form::Json | Form::Gradescope => {}
        }
        output.out.flush()?;
        Ok(output)
    }

    pub(super) fn add(&mut self, submission: &Path, marks: &Marks) -> io::Result<()> {
        self.rows += 1;
        self.passed += usize::from(marks.passed());
        let name = &submission.to_string_lossy();
        let judged_on = marks.tally.parts();
        let judged_names: Vec<_> = judged_on.iter().map(|it| it.name()).collect();
        match self.form {
            Form::Table => {
                let cells: Vec<_> =
                    marks.groups.iter().map(|it| if it.passed { "ok" } else { "FAIL" }).collect();
                // If nothing was judged, the teacher needs to know why.
                let note = match marks.reason() {
                    Some(reason) if judged_on.is_empty() => format!("nothing: {reason}"),
                    _ => judged_names.join(", "),
                };
                let score = format!("{:.0}%", 100.0 * marks.score());
                self.write_line(&printable(name), &score, &cells, &printable(&note))?;
            }
            Form::Csv => {
                let mut cells =
                    vec![text_cell(name), marks.passed().to_string(), marks.score().to_string()];
                cells.extend(marks.groups.iter().map(|it| it.passed.to_string()));
                let reason = text_cell(marks.reason().unwrap_or_default());
                cells.extend([judged_names.join(" "), self.plan.seed.to_string(), reason]);
                self.write_cells(&cells)?;
            }
            Form::Json => {
                let record = Record {
                    submission: name,
                    passed: marks.passed(),
                    score: marks.score(),
                    groups: &marks.groups,
                    judged_on,
                    seed: self.plan.seed,
                };
                json::write_object(&mut self.out, &record)?;
            }
            Form::Gradescope => json::write_object(&mut self.out, &results(marks, self.plan)?)?,
        }
        self.out.flush()
    }

    pub(super) fn end(mut self) -> io::Result<()> {
        if self.form == Form::Table {
            let Self { passed, rows, plan, .. } = self;
            writeln!(self.out, "{passed} of {rows} passed, on mazes from --seed {}", plan.seed)?;
        }
        self.out.flush()
    }

    fn write_line(
        &mut self,
        name: &str,
        score: &str,
        cells: &[&str],
        note: &str,
    ) -> io::Result<()> {
        let padding = " ".repeat(self.name_width - display_width(name));
        write!(self.out, "{name}{padding}  {score:>5}")?;
        for (cell, (group, _)) in cells.iter().zip(&self.plan.groups) {
            write!(self.out, "  {cell:0$}", group.name().len())?;
        }
        writeln!(self.out, "  {note}")
    }

    fn write_cells(&mut self, cells: &[impl AsRef<[u8]>]) -> io::Result<()> {
        let mut table = csv::Writer::from_writer(&mut self.out);
        table.write_record(cells)?;
        table.flush()
    }
}

#[derive(Serialize)]
struct Record<'a> {
    submission: &'a str,
    passed: bool,
    score: f64,
    groups: &'a [GroupRecord],
    judged_on: Vec<AnswerPart>,
    seed: u64,
}

/// The contents of Gradescope's `results.json`, which adds up the scores of its tests.
#[derive(Serialize)]
struct Results {
    output: String,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: &'static str,
    score: u8,
    max_score: u8,
    output: String,
}

fn results(marks: &Marks, plan: &Plan) -> io::Result<Results> {
    let mut tests = Vec::new();
    for (index, (record, (group, _))) in marks.groups.iter().zip(&plan.groups).enumerate() {
        let mut text = format!("{group}: {}\n", group.describe(plan.kind)).into_bytes();
        feedback::write_group(&mut text, marks, plan, index)?;
        let output = String::from_utf8_lossy(&text).into_owned();
        tests.push(Test { name: record.name, score: record.passed.into(), max_score: 1, output });
    }
    Ok(Results { output: feedback::summary(marks, plan), tests })
}
