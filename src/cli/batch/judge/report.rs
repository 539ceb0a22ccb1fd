//! A run's findings in words.

use std::io::{self, Write};
use std::path::Path;

use super::Findings;
use super::table::{Judged, Row};
use crate::cli::batch::describe_knocking;
use crate::judge::{Outcome, Plan, Shrunk, Trial, abridged};
use crate::maze::{Kind, Knocking, Move};
use crate::words::{cost_sum, count, printable};

const MAZE_LINES_SHOWN: usize = 40;
const OUTPUT_LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 200;
const PATTERN_HELP: &str = "--pattern can say where an answer has its cost, walls and route";

/// `saved` is the file that holds the failure's maze.
pub(super) fn write(
    out: &mut impl Write,
    findings: &Findings,
    saved: Option<&Path>,
) -> io::Result<()> {
    let Findings { rows, failure, plan } = findings;
    let Some(plan) = plan else { return write_rows(out, rows) };
    let Plan { count: total, seed, .. } = *plan;
    let Some(Shrunk { trial, is_cut_short }) = failure else {
        let slowest = rows.iter().map(|row| row.seconds).fold(0.0, f64::max);
        let mazes = count(total, plan.kind.name());
        let judged = judged_on(rows);
        return writeln!(
            out,
            "passed: {mazes} from --seed {seed}{judged}, the slowest in {slowest:.2} s"
        );
    };
    let case = &trial.case;
    writeln!(out, "failed: case {} of {total} from --seed {seed}", rows.len())?;
    let size = if *is_cut_short { "shrunk until the time ran out" } else { "at its smallest" };
    let knocking = describe_knocking(case.knocking);
    writeln!(out, "\n{size}: {}, {}, {knocking}", plan.kind.name(), case.maze.size())?;
    write!(out, "{}", excerpt(&case.to_string(), MAZE_LINES_SHOWN))?;
    writeln!(out, "{}", solver_output(trial))?;
    match trial.grade() {
        Some(grade) => {
            writeln!(out, "read as: {}", grade.answer)?;
            grade.lines(&case.maze).iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        None => writeln!(out, "{}", printable(&trial.reason()))?,
    }
    match trial.best() {
        Some(best) if best.steps() == 0 => {
            writeln!(out, "the right answer: cost 0, with no moves")?
        }
        Some(best) => {
            let (route, sum) = (abridged(best.moves()), cost_sum(&best, case.knocking));
            writeln!(out, "the right answer: route {route}, {sum}")?;
        }
        None => writeln!(out, "the right answer: -1, since there is no route")?,
    }
    if matches!(trial.outcome, Outcome::Unreadable(_)) && !trial.run.stdout.trim().is_empty() {
        writeln!(out, "hint: {PATTERN_HELP}")?;
    }
    if rows.len() == 1 && trial.grade().is_none() {
        writeln!(out, "hint: no case has passed; {}", input_form(plan.kind))?;
    }
    match screen_command(trial, saved) {
        Some(command) => writeln!(out, "\nsee it on the screen:\n  {}", printable(&command)),
        None => writeln!(out, "\n-o FILE saves the maze"),
    }
}

fn write_rows(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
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
    writeln!(out, "{passed} of {} passed{}", rows.len(), judged_on(rows))
}

/// ", judged on cost and route", since a pass says nothing of a part that was not read.
fn judged_on(rows: &[Row]) -> String {
    // Where no move is needed or none helps, there is no route to print.
    let telling = rows.iter().filter(|row| row.passed && row.best > Some(0));
    let answers: Vec<_> = telling.map(|row| row.judged).collect();
    let part =
        |name: &str, has: fn(&Judged) -> bool| match answers.iter().filter(|it| has(it)).count() {
            0 => None,
            all if all == answers.len() => Some(name.to_owned()),
            some => Some(format!("{name} (in {some} of {})", answers.len())),
        };
    let parts =
        [part("cost", |it| it.cost), part("walls", |it| it.walls), part("route", |it| it.route)];
    match &parts.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => format!(", judged on {only} only"),
        [first @ .., last] => format!(", judged on {} and {last}", first.join(", ")),
    }
}

/// The whole error for a first answer that cannot be read.
pub(super) fn unreadable(trial: &Trial) -> String {
    format!(
        "error: {}\n{}  = help: {}\n  = help: {PATTERN_HELP}",
        printable(&trial.reason()),
        solver_output(trial).trim_start(),
        input_form(trial.case.maze.kind()),
    )
}

fn input_form(kind: Kind) -> &'static str {
    match kind {
        Kind::Sheet => {
            "a solver gets `rows cols`, the front and the back, on standard input or in {file}"
        }
        Kind::Walls | Kind::Grid => {
            "for --kind walls, a solver gets a file's name and a penalty, on standard input or as {file} and {penalty}"
        }
    }
}

fn solver_output(Trial { run, .. }: &Trial) -> String {
    let streams = [("the solver printed", &run.stdout), ("on standard error", &run.stderr)];
    let shown = streams.into_iter().filter(|(_, text)| !text.trim().is_empty());
    shown
        .map(|(title, text)| format!("\n{title}:\n{}", excerpt(text, OUTPUT_LINES_SHOWN)))
        .collect()
}

/// `text`, indented and safe to print. Of more than `most` lines, the middle is left out.
fn excerpt(text: &str, most: usize) -> String {
    let lines = text.trim_end().lines();
    let hidden = most / 3..most / 3 + lines.clone().count().saturating_sub(most);
    let show = |(index, line): (usize, &str)| match index {
        _ if !hidden.contains(&index) => {
            let head: String = line.chars().take(COLUMNS_SHOWN).collect();
            let more = if head.len() < line.len() { "…" } else { "" };
            Some(format!("  {}{more}\n", printable(&head.replace('\t', "    "))))
        }
        _ if index == hidden.start => Some(format!("  … {} …\n", count(hidden.len(), "line"))),
        _ => None,
    };
    lines.enumerate().filter_map(show).collect()
}

/// A shell command that opens the maze with the solver's route, unless that would be too long.
fn screen_command(trial: &Trial, saved: Option<&Path>) -> Option<String> {
    let text = trial.case.to_string();
    let mut command = match saved {
        Some(path) if path.to_string_lossy().starts_with('-') => {
            format!("mazetui {}", quote(&Path::new(".").join(path)))
        }
        Some(path) => format!("mazetui {}", quote(path)),
        None if text.lines().count() > MAZE_LINES_SHOWN => return None,
        None => format!("printf {} | mazetui -", shell_words::quote(&text.replace('\n', "\\n"))),
    };
    if trial.case.knocking != Knocking::Off || trial.case.maze.kind() == Kind::Walls {
        command += &format!(" --penalty {}", trial.case.knocking);
    }
    let route = trial.grade().and_then(|grade| grade.answer.route.as_ref());
    if let Some(route) = route.filter(|route| (1..=COLUMNS_SHOWN).contains(&route.moves.len())) {
        command +=
            &format!(" --route {}", route.moves.iter().map(Move::to_string).collect::<String>());
    }
    Some(command)
}

fn quote(path: &Path) -> String {
    shell_words::quote(&path.to_string_lossy()).into_owned()
}
