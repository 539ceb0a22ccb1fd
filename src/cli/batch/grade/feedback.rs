//! What a student is told, and the files that hold it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Component, Path, PathBuf};

use super::marks::Marks;
use crate::atomic_file;
use crate::cli::Failure;
use crate::cli::batch::judge::{judged_on, output_of, write_failure};
use crate::judge::Plan;
use crate::maze::Kind;
use crate::words::{count, printable};

/// Every feedback file begins with this, and no other file is ever replaced.
const TITLE: &str = "Feedback from mazetui";

/// Makes the folder, and names a file in it for each submission. This fails before anything is
/// graded if a submission or some other file would be changed.
pub(super) fn prepare(folder: &Path, submissions: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let cannot =
        |error: io::Error| Failure::new(format!("cannot make {}: {error}", folder.display()));
    let absolute = path::absolute(folder).map_err(cannot)?;
    let existing = absolute.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
    let holds_it = |it: &&PathBuf| it.canonicalize().is_ok_and(|it| existing.starts_with(it));
    if let Some(submission) = submissions.iter().find(holds_it) {
        return Err(Failure::new(format!(
            "--feedback {} would change the submission {}; choose a folder outside of it",
            folder.display(),
            submission.display()
        )));
    }
    let files: Vec<_> =
        names(submissions).iter().map(|it| folder.join(format!("{it}.txt"))).collect();
    if let Some(file) = files.iter().find(|it| !is_replaceable(it)) {
        return Err(Failure::new(format!(
            "{} holds something other than feedback; choose another folder",
            file.display()
        )));
    }
    fs::create_dir_all(folder).map_err(cannot)?;
    Ok(files)
}

/// A different name for each submission: that of its folder, with as many of the folders above as
/// it takes to tell `ann/src` from `bob/src`.
fn names(submissions: &[PathBuf]) -> Vec<String> {
    let name = |submission: &PathBuf, depth: usize| {
        let path = path::absolute(submission).unwrap_or_default();
        let is_name = |it: &Component<'_>| matches!(it, Component::Normal(_));
        let parts: Vec<_> =
            path.components().filter(is_name).map(|it| it.as_os_str().to_string_lossy()).collect();
        printable(&parts[parts.len().saturating_sub(depth)..].join("-")).into_owned()
    };
    let deepest = submissions.iter().map(|it| it.components().count()).max().unwrap_or(1);
    for depth in 1..=deepest {
        let names: Vec<_> = submissions.iter().map(|it| name(it, depth)).collect();
        // Many file systems ignore the case of a name.
        if names.iter().map(|it| it.to_lowercase()).collect::<HashSet<_>>().len() == names.len() {
            return names;
        }
    }
    (1..).zip(submissions).map(|(number, it)| format!("{number}-{}", name(it, 1))).collect()
}

fn is_replaceable(file: &Path) -> bool {
    let Ok(facts) = file.metadata() else { return file.symlink_metadata().is_err() };
    let mut beginning = [0; TITLE.len()];
    let mut read = || File::open(file)?.read_exact(&mut beginning);
    facts.is_file() && (facts.len() == 0 || read().is_ok() && beginning == TITLE.as_bytes())
}

/// Writes the file. The error is a whole line for standard error.
pub(super) fn save(file: &Path, marks: &Marks, plan: &Plan) -> Result<(), String> {
    let mut text = Vec::new();
    write(&mut text, marks, plan).and_then(|()| atomic_file::write(file, &text)).map_err(|error| {
        format!("{}\n", printable(&format!("error: cannot write {}: {error}", file.display())))
    })
}

fn write(out: &mut impl Write, marks: &Marks, plan: &Plan) -> io::Result<()> {
    writeln!(out, "{TITLE}\n\n{}\n", summary(marks, plan))?;
    if marks.findings.is_empty() {
        return write_group(out, marks, plan, 0);
    }
    let width = marks.groups.iter().map(|it| it.name.len()).max().unwrap_or(0);
    for (record, (group, _)) in marks.groups.iter().zip(&plan.groups) {
        let verdict = if record.passed { "passed" } else { "FAILED" };
        writeln!(out, "{verdict}  {group:width$}  {}", group.describe(plan.kind))?;
    }
    if marks.groups_passed() + 1 < marks.groups.len() {
        writeln!(out, "\nBegin with the first failure, since one bug often fails several groups.")?;
    }
    for (index, record) in marks.groups.iter().enumerate() {
        if !record.passed || record.growth.is_some() {
            writeln!(out, "\n\n== {} ==\n", record.name)?;
            write_group(out, marks, plan, index)?;
        }
    }
    Ok(())
}

/// "5 of 7 groups passed, on mazes from --seed 1, judged on cost and route".
pub(super) fn summary(marks: &Marks, plan: &Plan) -> String {
    let (passed, groups) = (marks.groups_passed(), count(marks.groups.len(), "group"));
    format!(
        "{passed} of {groups} passed, on mazes from --seed {}{}",
        plan.seed,
        judged_on(&marks.tally)
    )
}

/// Writes how the submission fared on the group at `index`.
pub(super) fn write_group(
    out: &mut impl Write,
    marks: &Marks,
    plan: &Plan,
    index: usize,
) -> io::Result<()> {
    let Some(finding) = marks.findings.get(index) else {
        writeln!(out, "{}", printable(marks.obstacle.as_deref().unwrap_or_default()))?;
        let build = marks.failed_build.as_ref().map(|run| output_of("the build", run));
        return write!(out, "{}", build.unwrap_or_default());
    };
    match (&finding.failure, finding.growth) {
        (None, Some(growth)) => writeln!(out, "passed: {growth}"),
        (None, None) => writeln!(out, "passed: {}", count(finding.cases, "maze")),
        (Some(_), _) => {
            writeln!(out, "failed: case {} of this group", finding.cases)?;
            if write_failure(out, finding, index == 0 && finding.cases == 1, None)? {
                return Ok(());
            }
            let kind = if plan.kind == Kind::Sheet { "sheet" } else { "walls" };
            let options = format!("--kind {kind} --seed {} --group {}", plan.seed, finding.group);
            writeln!(out, "\nto try this group yourself, and save a maze that fails:")?;
            writeln!(out, "  mazetui judge {options} -o failed.txt -- YOUR COMMAND")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_submissions_share_a_file() {
        let names = |paths: &[&str]| names(&paths.iter().map(PathBuf::from).collect::<Vec<_>>());
        assert_eq!(names(&["class/ann/", "class/bob"]), ["ann", "bob"]);
        assert_eq!(names(&["class/ann/src", "class/bob/src"]), ["ann-src", "bob-src"]);
        assert_eq!(names(&["ann", "Ann"]), ["1-ann", "2-Ann"]);
    }
}
