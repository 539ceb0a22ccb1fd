//! The whole process: its time beside a plain program's, and its peak memory.
//!
//! `cargo bench --bench process`. The memory is measured by GNU time.

pub mod support;

use std::path::Path;
use std::process::Command;

use support::files::{self, End};
use support::ground::Ground;
use support::plain::{self, cost_printed_by};
use support::timing::{self, millis, ratio};
use support::{MAZETUI, Result};

fn main() -> Result<()> {
    plain::take_over()?;
    if !support::is_benchmark_run() {
        return Ok(());
    }
    let million = files::kruskal(1000, 1000)?;
    timing::print_head(&["Whole process", "`solve --quiet`", "Plain program", "Ratio"]);
    for penalty in [0, 15, 1_000_000] {
        let [ours, plain] = timing::race([
            &mut || cost_printed_by(&mut solve(&million, &penalty.to_string())),
            &mut || cost_printed_by(&mut plain::command(&million, penalty)?),
        ])?;
        let figures = [millis(ours), millis(plain), ratio(plain, ours)];
        timing::print_row(&format!("Kruskal 1000×1000, P = {penalty}"), &figures);
    }

    let digits = files::save("digits", &Ground::random(1000, 9, 0).digits())?;
    let [ours, plain] =
        timing::race([&mut || cost_printed_by(&mut solve(&digits, "off")), &mut || {
            cost_printed_by(&mut plain::command(&digits, 0)?)
        }])?;
    timing::print_row("Digits 1000×1000", &[millis(ours), millis(plain), ratio(plain, ours)]);

    let corridor = files::save("serpentine", &files::serpentine(1000, 1000))?;
    let sheet = files::save("open-sheet", &files::sheet(500, 0, End::Hidden))?;
    timing::print_head(&["`solve --quiet`", "Peak memory", "Against the first"]);
    let mut first = None;
    for (work, file, knocking) in [
        ("Kruskal 1000×1000, P = 15", million.clone(), "15"),
        ("Digits 1000×1000", digits, "off"),
        ("Winding corridor 1000×1000, knocking off", corridor, "off"),
        ("Ten million squares, Kruskal 3125×3200, P = 15", files::kruskal(3125, 3200)?, "15"),
        ("Open 500×500 sheet, end out of reach", sheet, "off"),
    ] {
        let peak = peak_megabytes(&solve(&file, knocking))?;
        let growth = peak / *first.get_or_insert(peak);
        timing::print_row(work, &[format!("{peak:.1} MB"), format!("{growth:.1}×")]);
    }
    Ok(())
}

fn solve(file: &Path, knocking: &str) -> Command {
    let mut command = Command::new(MAZETUI);
    command.args(["solve", "--quiet", "--penalty", knocking]).arg(file);
    command
}

/// The most memory that a command holds at once, in millions of bytes.
fn peak_megabytes(command: &Command) -> Result<f64> {
    let mut time = Command::new("time");
    time.args(["--quiet", "--format=%M"]).arg(command.get_program()).args(command.get_args());
    let output = time.output().map_err(|error| format!("cannot run GNU time: {error}"))?;
    let report = String::from_utf8(output.stderr)?;
    match report.lines().last().map(str::parse::<f64>) {
        // A command that failed has printed no cost.
        Some(Ok(kibibytes)) if !output.stdout.is_empty() => Ok(kibibytes * 1024.0 / 1e6),
        _ => Err(format!("{time:?}: {report}").into()),
    }
}
