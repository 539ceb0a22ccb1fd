//! A failure in words: the maze, what the solver printed, and what is wrong with that.

use std::io::{self, Write};
use std::path::Path;

use crate::cli::batch::describe_knocking;
use crate::judge::{Finding, Outcome, Run, Shrinking, Trial, abridged, pattern_to_try};
use crate::maze::{Kind, Knocking, Move};
use crate::words::{cost_sum, count, printable};

const MAZE_LINES_SHOWN: usize = 60;
const OUTPUT_LINES_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 200;

const TOO_SLOW: &str = "\
The answers are right, but a search with a heap takes only 4 or 5 times as long.
hint: look for a step that goes through all squares or the whole queue, such as finding the
cheapest square in a list, sorting that list, or asking whether a list holds a square";

/// Writes a finding's failure, and says whether that includes a command to see it on the screen.
///
/// `is_first` says that no case passed before it. `saved` is the file that holds its maze.
pub(in crate::cli::batch) fn write_failure(
    out: &mut impl Write,
    finding: &Finding,
    is_first: bool,
    saved: Option<&Path>,
) -> io::Result<bool> {
    let Some(trial @ Trial { case, .. }) = &finding.failure else { return Ok(false) };
    if matches!(trial.outcome, Outcome::TooSlow(_)) {
        writeln!(out, "\n{}\n{TOO_SLOW}", trial.reason())?;
        return Ok(saved.is_some());
    }
    let size = match finding.shrinking {
        Shrinking::NotTried => "the maze",
        Shrinking::OutOfTime => "shrunk until the time ran out",
        Shrinking::Done => "at its smallest",
    };
    let (kind, knocking) = (case.maze.kind(), describe_knocking(case.knocking));
    writeln!(out, "\n{size}: {}, {}, {knocking}", kind.name(), case.maze.size())?;
    // A maze that cannot be shown whole needs only enough lines to show its form.
    let text = case.to_string();
    let most =
        if text.lines().count() > MAZE_LINES_SHOWN { OUTPUT_LINES_SHOWN } else { usize::MAX };
    write!(out, "{}", excerpt(&text, most))?;
    writeln!(out, "{}", output_of("the solver", &trial.run))?;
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
    if let Some(advice) = pattern_advice(trial) {
        writeln!(out, "hint: {advice}")?;
    }
    if is_first && trial.grade().is_none() {
        writeln!(out, "hint: no case has passed; {}", input_form(kind))?;
    }
    let Some(command) = screen_command(trial, saved) else { return Ok(false) };
    writeln!(out, "\nsee it on the screen:\n  {}", printable(&command))?;
    Ok(true)
}

/// The whole error for a first answer that cannot be read.
pub(super) fn unreadable(trial: &Trial) -> String {
    let helps = [Some(input_form(trial.case.maze.kind()).to_owned()), pattern_advice(trial)];
    let helps: Vec<_> = helps.iter().flatten().map(|help| format!("  = help: {help}")).collect();
    let output = output_of("the solver", &trial.run);
    format!("error: {}\n{}{}", printable(&trial.reason()), output.trim_start(), helps.join("\n"))
}

fn pattern_advice(Trial { case, run, outcome }: &Trial) -> Option<String> {
    let is_unread = matches!(outcome, Outcome::Unreadable(_)) && !run.stdout.trim().is_empty();
    is_unread.then(|| {
        let option = pattern_to_try(&run.stdout, &case.maze, case.knocking);
        format!("to say where an answer has its parts, try {}", printable(&option))
    })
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

/// Both streams of a program's output, each under a title.
pub(in crate::cli::batch) fn output_of(program: &str, run: &Run) -> String {
    let printed = format!("{program} printed");
    let streams = [(&*printed, &run.stdout), ("on standard error", &run.stderr)];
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
