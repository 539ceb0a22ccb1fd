//! `mazetui check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, Status, describe_knocking, heading, json, status};
use crate::cli::maze_args::{ReadArgs, open};
use crate::cli::meter::with_progress;
use crate::cli::stdout::stdout;
use crate::format::ReadOptions;
use crate::input::{self, Loaded};
use crate::judge::{Answer, AnswerError, AnswerPart, Grade, Pattern, pattern_to_try};
use crate::maze::{Cell, Kind, Knocking, Maze, Move, Penalty, parse_moves};
use crate::review::Mistake;

const EXAMPLES: &str = "\
Examples:
  mazetui check example3 SSSER3ENENNNWNWUEL1WSS
  mazetui check knock4x4 'right down down down right right' --penalty 2 --cost 8
  python3 solver.py | mazetui check maze.txt - --penalty 2 --json

Exit status: 0 for a best route and true claims, 1 for any other answer, 2 for an error.";

/// Judge an answer: its route, its cost, and its first mistake
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A maze file, the name of a bundled maze, or - for standard input
    file: PathBuf,
    /// Moves, places or a program's whole output; or - for standard input
    #[arg(allow_negative_numbers = true)]
    route: String,
    /// What a knocked wall costs, or "off"
    #[arg(short, long, value_name = "P", default_value = "off", allow_negative_numbers = true)]
    penalty: Knocking,
    #[command(flatten)]
    reading: ReadingArgs,
    #[command(flatten)]
    read: ReadArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Default, clap::Args)]
struct ReadingArgs {
    /// The cost that the answer claims, or -1 for no route
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cost: Option<i64>,
    /// The number of knocked walls that the answer claims
    #[arg(long, value_name = "N")]
    walls: Option<u64>,
    /// Read the answer with a regular expression that has groups named cost, walls or route
    #[arg(long, value_name = "REGEX")]
    pattern: Option<Pattern>,
    /// Fail an answer that lacks one of these parts
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    require: Vec<AnswerPart>,
}

pub(super) fn run(args: &Args) -> Result<Status, Failure> {
    let report =
        Report::new(&args.file, args.read.options(), args.penalty, &args.route, &args.reading)?;
    report.print(args.json)
}

/// Does what `mazetui check FILE ROUTE --penalty P` does.
pub(in crate::cli) fn check_one(
    file: &Path,
    read_options: ReadOptions,
    knocking: Knocking,
    route: &str,
) -> Result<Status, Failure> {
    Report::new(file, read_options, knocking, route, &ReadingArgs::default())?.print(false)
}

/// Fails if both the maze and the route are to be read from standard input.
pub(in crate::cli) fn refuse_shared_stdin(file: &Path, route: &str) -> Result<(), Failure> {
    if route == "-" && file.as_os_str() == "-" {
        return Err(Failure::new("standard input can hold the maze or the route, but not both"));
    }
    Ok(())
}

/// A command line's argument, or standard input if that is `-`.
pub(in crate::cli) fn answer_text(argument: &str) -> Result<String, Failure> {
    Ok(if argument == "-" { input::stdin_text()? } else { argument.to_owned() })
}

fn unreadable(error: &AnswerError, argument: &str, option: impl FnOnce() -> String) -> Failure {
    let advice = match error {
        _ if Path::new(argument).is_file() => "; to read that file, write `- < FILE`".to_owned(),
        AnswerError::NoMatch | AnswerError::NoNumber { .. } => String::new(),
        // A text that is one word has no parts.
        AnswerError::Notation(_) if argument.chars().all(char::is_alphanumeric) => String::new(),
        _ => format!("; to say where it has its parts, try {}", option()),
    };
    Failure::new(format!("cannot read the answer: {error}{advice}"))
}

struct Report {
    loaded: Loaded,
    grade: Grade,
    /// Whether the answer was more than mazetui's own notation, so that it could be misread.
    is_interpreted: bool,
}

impl Report {
    fn new(
        file: &Path,
        read_options: ReadOptions,
        knocking: Knocking,
        route: &str,
        reading: &ReadingArgs,
    ) -> Result<Self, Failure> {
        refuse_shared_stdin(file, route)?;
        let loaded = open(file, read_options)?;
        let text = answer_text(route)?;
        let mut answer = Answer::read(&text, &loaded.maze, knocking, reading.pattern.as_ref())
            .map_err(|error| {
                unreadable(&error, route, || pattern_to_try(&text, &loaded.maze, knocking))
            })?;
        answer.claim(reading.cost.map(i128::from), reading.walls.map(i128::from));
        let label = format!("solving {}", loaded.source.name());
        let mut grade =
            with_progress(&label, |progress| Grade::new(&loaded.maze, knocking, answer, progress))
                .map_err(Failure::new)?;
        for &part in &reading.require {
            grade.require(part, "which is required");
        }
        Ok(Self {
            loaded,
            grade,
            is_interpreted: reading.pattern.is_some() || parse_moves(&text).is_err(),
        })
    }

    fn print(&self, as_json: bool) -> Result<Status, Failure> {
        let out = &mut stdout();
        if as_json {
            json::write(out, &self.loaded, GradeRecord::new(&self.grade, &self.loaded.maze))?;
        } else {
            self.write_text(out)?;
        }
        out.flush()?;
        Ok(status(self.grade.passed()))
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { loaded, grade, is_interpreted } = self;
        writeln!(out, "{}, {}", heading(loaded), describe_knocking(grade.knocking))?;
        if *is_interpreted {
            writeln!(out, "read as: {}", grade.answer)?;
        }
        grade.lines(&loaded.maze).iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}

/// What is about the route is null for an answer that has none.
#[derive(Serialize)]
pub(super) struct GradeRecord {
    legal: Option<bool>,
    finished: Option<bool>,
    cost: Option<u64>,
    best: Option<u64>,
    optimal: Option<bool>,
    problem: Option<ProblemRecord>,
    passed: bool,
    penalty: Option<u32>,
    route: Option<String>,
    steps: Option<usize>,
    travel: Option<u64>,
    walls: Option<usize>,
    knocked: Vec<[PlaceRecord; 2]>,
    claimed_cost: Option<i128>,
    claimed_walls: Option<i128>,
    first_mistake: Option<MistakeRecord>,
    judged_on: Vec<AnswerPart>,
}

#[derive(Serialize)]
struct ProblemRecord {
    r#move: usize,
    message: String,
}

#[derive(Serialize)]
struct MistakeRecord {
    r#move: usize,
    from: PlaceRecord,
    to: PlaceRecord,
    extra_cost: Option<u64>,
    instead: Option<String>,
    message: String,
}

#[derive(Serialize)]
struct PlaceRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    row: usize,
    col: usize,
}

impl GradeRecord {
    pub(super) fn new(grade: &Grade, maze: &Maze) -> Self {
        let (verdict, route) = (grade.verdict.as_ref(), grade.answer.route.as_ref());
        let place = |Cell { side, pos }| {
            let side = (maze.kind() == Kind::Sheet).then_some(side.name());
            PlaceRecord { side, row: pos.row, col: pos.col }
        };
        let illegal = verdict.and_then(|it| it.problem()).map(|it| (it.number(), it.to_string()));
        let gap = route.and_then(|route| Some((route.moves.len() + 1, route.gap?.to_string())));
        let mistake = |it: &Mistake| MistakeRecord {
            r#move: it.number,
            from: place(it.from),
            to: place(it.to),
            extra_cost: it.extra_cost,
            instead: it.instead.first().map(Move::to_string),
            message: it.describe(maze),
        };
        Self {
            legal: verdict.map(|_| grade.is_legal()),
            finished: verdict.map(|_| grade.is_finished()),
            cost: verdict.map(|it| it.cost()),
            best: grade.best_cost(),
            optimal: verdict.map(|_| grade.is_optimal()),
            problem: illegal.or(gap).map(|(r#move, message)| ProblemRecord { r#move, message }),
            passed: grade.passed(),
            penalty: grade.knocking.penalty().map(Penalty::get),
            route: route.map(|it| it.moves.iter().map(Move::to_string).collect()),
            steps: verdict.map(|it| it.route.steps()),
            travel: verdict.map(|it| it.route.travel()),
            walls: verdict.map(|it| it.route.walls()),
            knocked: grade.knocked(maze).into_iter().map(|cells| cells.map(place)).collect(),
            claimed_cost: grade.answer.cost,
            claimed_walls: grade.answer.walls,
            first_mistake: grade.mistake.as_ref().map(mistake),
            judged_on: AnswerPart::all_in(&grade.answer),
        }
    }
}
