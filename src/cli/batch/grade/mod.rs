//! `mazetui grade`.

mod feedback;
mod marks;
mod output;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use clap::ValueHint;

use super::judge::{Options, give_up};
use super::{Failure, Status, status};
use crate::cli::maze_args::tell;
use crate::cli::meter;
use crate::cli::stdout::stdout;
use crate::judge::{Abort, Launcher};
use crate::words::count;
use marks::{Exam, Marks};
use output::{Form, Output};

/// How many notches of the progress bar one submission has.
const NOTCHES: u64 = 1000;

const EXAMPLES: &str = "\
Examples:
  mazetui grade class/* -- python3 solver.py
  mazetui grade class/* --build 'javac *.java' --feedback notes --csv -- java Solver > marks.csv
  mazetui grade /autograder/submission --gradescope --seed 1 -- python3 solver.py

The command runs in a private copy of each folder, and gets each maze as it does from `judge`.
This is no sandbox: a submission can do whatever you can. Run this command in a container.
Exit status: 0 if all passed, 1 if any failed, 2 for an error.";

/// Judge a whole class: one folder for each submission
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// The submissions
    #[arg(required = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    submissions: Vec<PathBuf>,
    /// A shell command that is run once in each submission, before its solver
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    #[command(flatten)]
    options: Options,
    /// Write a file for each submission, with the smallest failing maze of each group
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    feedback: Option<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long, group = "form")]
    csv: bool,
    /// Print one JSON object for each submission
    #[arg(long, group = "form")]
    json: bool,
    /// Print the results of one submission for Gradescope
    #[arg(long, group = "form")]
    gradescope: bool,
    /// The solver and its arguments, in which {file} and {penalty} are replaced
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let form = match args {
        Args { csv: true, .. } => Form::Csv,
        Args { json: true, .. } => Form::Json,
        Args { gradescope: true, .. } => Form::Gradescope,
        _ => Form::Table,
    };
    if args.gradescope && args.submissions.len() > 1 {
        return Err(Failure::new("--gradescope is for one submission at a time"));
    }
    let plan = args.options.plan(&args.command, true)?;
    let files =
        args.feedback.as_ref().map(|it| feedback::prepare(it, &args.submissions)).transpose()?;
    let exam = Exam {
        launcher: &Launcher::new().map_err(|error| give_up(error.into()))?,
        plan: &plan,
        rules: args.options.rules(),
        build: args.build.as_deref(),
        command: &args.command,
        shrinks: args.feedback.is_some() || args.gradescope,
    };
    let mut output = Output::begin(stdout(), form, &plan, &args.submissions)?;
    let mut worst = Status::Success;
    let graded = grade_all(&exam, &args.submissions, |index, marks| {
        worst = worst.max(status(marks.passed()));
        // A feedback file that cannot be written is no reason to lose the marks.
        if let Some(Err(message)) =
            files.as_ref().map(|it| feedback::save(&it[index], marks, &plan))
        {
            tell(&message);
            worst = Status::Error;
        }
        Ok(output.add(&args.submissions[index], marks)?)
    });
    exam.launcher.check_signal().map_err(give_up)?;
    graded?;
    output.end()?;
    Ok(worst)
}

/// Grades a submission on each core, and hands over the marks of each as soon as it is done.
fn grade_all(
    exam: &Exam<'_>,
    submissions: &[PathBuf],
    mut done: impl FnMut(usize, &Marks) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let label = format!("grading {}", count(submissions.len(), "submission"));
    let bar = &meter::bar(&label, submissions.len() as u64 * NOTCHES);
    let next = &AtomicUsize::new(0);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (sender, results) = mpsc::channel::<(usize, Result<Marks, Abort>)>();
    let outcome = thread::scope(|scope| {
        for _ in 0..cores.min(submissions.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let Some(folder) = submissions.get(index) else { return };
                    let mut shown = 0;
                    let marks = exam.mark(folder, |share| {
                        let notches = ((share * NOTCHES as f32) as u64).max(shown);
                        bar.inc(notches - std::mem::replace(&mut shown, notches));
                    });
                    let is_stopped = marks.is_err();
                    if sender.send((index, marks)).is_err() || is_stopped {
                        return;
                    }
                }
            });
        }
        drop(sender);
        // After a signal, the marks that are finished are still handed over.
        for (index, marks) in results {
            if let Ok(marks) = marks {
                bar.suspend(|| done(index, &marks))?;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    outcome
}
