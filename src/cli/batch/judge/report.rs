//! A run's findings in words.

use std::io::{self, Write};
use std::path::Path;

use super::Findings;
use super::failure::write_failure;
use super::table::Row;
use crate::judge::{Finding, Group, Plan, Tally};
use crate::words::{count, printable};

/// `saved` is the file that holds the failure's maze.
pub(super) fn write(
    out: &mut impl Write,
    findings: &Findings,
    saved: Option<&Path>,
) -> io::Result<()> {
    let Findings { rows, groups, tally, .. } = findings;
    let Some(plan) = &findings.plan else { return write_rows(out, rows, tally) };
    let Plan { seed, kind, .. } = *plan;
    let passed = groups.iter().filter(|it| it.failure.is_none()).map(|it| it.group);
    let Some(failed) = groups.iter().find(|it| it.failure.is_some()) else {
        let (mazes, judged) = (count(rows.len(), kind.name()), judged_on(tally));
        let slowest = rows.iter().map(|row| row.seconds).fold(0.0, f64::max);
        writeln!(out, "passed: {mazes} from --seed {seed}{judged}, the slowest in {slowest:.2} s")?;
        write_groups(out, "groups passed", passed)?;
        let mut growths = groups.iter().filter_map(|it| it.growth);
        return growths.try_for_each(|growth| writeln!(out, "speed: {growth}"));
    };
    let Finding { group, .. } = failed;
    let total =
        if *group == Group::Speed { String::new() } else { format!(" of {}", plan.count()) };
    writeln!(out, "failed: case {}{total} from --seed {seed}", rows.len())?;
    writeln!(out, "in the group {group}: {}", group.describe(kind))?;
    write_groups(out, "groups passed", passed)?;
    write_groups(out, "not tried", plan.groups[groups.len()..].iter().map(|it| it.0))?;
    if !write_failure(out, failed, rows.len() == 1, saved)? {
        writeln!(out, "\n-o FILE saves the maze")?;
    }
    Ok(())
}

fn write_groups(
    out: &mut impl Write,
    title: &str,
    groups: impl Iterator<Item = Group>,
) -> io::Result<()> {
    let names: Vec<_> = groups.map(Group::name).collect();
    if names.is_empty() { Ok(()) } else { writeln!(out, "{title}: {}", names.join(", ")) }
}

fn write_rows(out: &mut impl Write, rows: &[Row], tally: &Tally) -> io::Result<()> {
    for Row { file, penalty, best, reason, .. } in rows {
        let penalty = penalty.map_or(String::new(), |penalty| format!(", penalty {penalty}"));
        let result = match (reason, best) {
            (Some(reason), _) => format!("failed: {reason}"),
            (None, Some(best)) => format!("passed: cost {best}"),
            (None, None) => "passed: no route".to_owned(),
        };
        writeln!(out, "{}", printable(&format!("{file}{penalty}: {result}")))?;
    }
    let passed = rows.iter().filter(|row| row.passed).count();
    writeln!(out, "{passed} of {} passed{}", rows.len(), judged_on(tally))
}

/// ", judged on cost and route".
pub(in crate::cli::batch) fn judged_on(tally: &Tally) -> String {
    tally.describe().map_or(String::new(), |parts| format!(", judged on {parts}"))
}
