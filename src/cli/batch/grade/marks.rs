//! Building one submission and trying it on every group.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::cli::batch::judge::GroupRecord;
use crate::judge::{
    Abort, Exit, Finding, Judge, Launcher, Plan, Program, Rules, Run, Submission, Tally,
};

/// How long a submission's solver may run while the failure of one group is shrunk.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// What is the same for all submissions.
pub(super) struct Exam<'a> {
    pub(super) launcher: &'a Launcher,
    pub(super) plan: &'a Plan,
    pub(super) rules: Rules,
    pub(super) build: Option<&'a str>,
    pub(super) command: &'a [OsString],
    /// Whether anybody will see the failing mazes.
    pub(super) shrinks: bool,
}

/// How a submission fared.
#[derive(Default)]
pub(super) struct Marks {
    /// One for each group of the plan.
    pub(super) groups: Vec<GroupRecord>,
    /// One for each group that was tried to its end.
    pub(super) findings: Vec<Finding>,
    pub(super) tally: Tally,
    /// Why the other groups could not be tried.
    pub(super) obstacle: Option<String>,
    pub(super) failed_build: Option<Run>,
}

impl Marks {
    pub(super) fn groups_passed(&self) -> usize {
        self.groups.iter().filter(|it| it.passed).count()
    }

    pub(super) fn passed(&self) -> bool {
        self.groups_passed() == self.groups.len()
    }

    /// The share of the groups that passed, to three decimals.
    pub(super) fn score(&self) -> f64 {
        (1000.0 * self.groups_passed() as f64 / self.groups.len() as f64).round() / 1000.0
    }

    /// What went wrong first.
    pub(super) fn reason(&self) -> Option<&str> {
        self.groups.iter().find_map(|it| it.reason.as_deref())
    }
}

impl Exam<'_> {
    /// Grades one submission. Only a signal is an error: whatever else goes wrong fails that
    /// submission alone. `report` hears how much of the work is done.
    pub(super) fn mark(&self, folder: &Path, mut report: impl FnMut(f32)) -> Result<Marks, Abort> {
        let mut marks = Marks::default();
        match self.try_groups(folder, &mut marks, &mut report) {
            Ok(()) => {}
            Err(signal @ Abort::Signal(_)) => return Err(signal),
            Err(abort) => marks.obstacle = Some(abort.to_string()),
        }
        marks.groups = marks.findings.iter().map(GroupRecord::new).collect();
        for (group, _) in &self.plan.groups[marks.findings.len()..] {
            let reason = marks.obstacle.clone();
            marks.groups.push(GroupRecord {
                name: group.name(),
                passed: false,
                reason,
                growth: None,
            });
        }
        report(1.0);
        Ok(marks)
    }

    fn try_groups(
        &self,
        folder: &Path,
        marks: &mut Marks,
        report: &mut impl FnMut(f32),
    ) -> Result<(), Abort> {
        let submission = match Submission::copy(folder) {
            Ok(submission) => submission,
            Err(error) => {
                marks.obstacle = Some(format!("cannot copy the submission: {error}"));
                return Ok(());
            }
        };
        if let Some(line) = self.build {
            let build = submission.build(line, self.launcher)?;
            if build.exit != Exit::Code(0) {
                marks.obstacle = Some(format!("the build failed: {}", build.exit));
                marks.failed_build = Some(build);
                return Ok(());
            }
        }
        let program = Program::new(self.launcher, self.command, Some(submission.home()))?;
        let mut judge = Judge::new(program, self.rules.clone());
        let mut cases_before = 0;
        for &(group, count) in &self.plan.groups {
            let mut cases = cases_before;
            let mut finding = judge.try_group(self.plan, group, |_| {
                cases += 1;
                report(self.plan.share_done(cases));
            })?;
            if self.shrinks {
                judge.shrink(self.plan, &mut finding, SHRINKING_TIME, |_| {})?;
            }
            marks.findings.push(finding);
            marks.tally = judge.tally;
            cases_before += count;
        }
        Ok(())
    }
}
