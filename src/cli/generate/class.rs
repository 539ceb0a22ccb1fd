//! `mazetui generate --names`: a maze for each student, and a table of the answers.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Serialize;

use super::Order;
use super::folder::{NewFile, write_all_or_none};
use super::names::{self, Student};
use crate::analysis::Analysis;
use crate::cli::batch::csv::text_cell;
use crate::cli::meter::with_progress;
use crate::cli::stdout::stdout;
use crate::cli::{Failure, Status};
use crate::generate::Recipe;
use crate::progress::{Part, Progress};
use crate::words::{count, grouped, printable};

const ANSWERS: &str = "answers.csv";
const LONGEST_LIST: u64 = 4 << 20;
/// All mazes are made before any is written, so together they may be as large as the largest maze.
const MOST_SQUARES: usize = 25_000_000;

/// A row of the answers.
#[derive(Serialize)]
struct Answer<'a> {
    name: String,
    file: &'a str,
    /// That of the whole class, with which a student who comes late can be added.
    seed: u64,
    penalty: String,
    cost: u64,
    steps: usize,
    walls: usize,
    folds: usize,
    best_routes: u32,
    route: String,
}

pub(super) fn run(
    order: &Order,
    list: &Path,
    folder: &Path,
    force: bool,
) -> Result<Status, Failure> {
    let students = read_list(list)?;
    let Recipe { size, seed, .. } = order.recipe;
    if size.rows.saturating_mul(size.cols).saturating_mul(students.len()) > MOST_SQUARES {
        return Err(Failure::new(format!(
            "the mazes are too big: the limit for a class is {} squares in all",
            grouped(MOST_SQUARES)
        )));
    }
    let (mut files, answers) = with_progress("generating", |it| make(order, &students, it))?;
    let mut table = csv::Writer::from_writer(Vec::new());
    answers.iter().try_for_each(|answer| table.serialize(answer)).map_err(Failure::new)?;
    let text = String::from_utf8_lossy(&table.into_inner().map_err(Failure::new)?).into_owned();
    files.push(NewFile { name: ANSWERS, text, may_grow: true });
    write_all_or_none(folder, &files, list, force)?;

    let costs: HashSet<_> = answers.iter().map(|answer| answer.cost).collect();
    let routes: HashSet<_> = answers.iter().map(|answer| &answer.route).collect();
    let out = &mut stdout();
    writeln!(
        out,
        "wrote {} and {ANSWERS} in {}, from seed {seed}: {}, {}",
        count(students.len(), "maze"),
        printable(&folder.to_string_lossy()),
        count(costs.len(), "different cost"),
        count(routes.len(), "different route")
    )?;
    out.flush()?;
    Ok(Status::Success)
}

fn read_list(path: &Path) -> Result<Vec<Student>, Failure> {
    let (mut bytes, is_stdin) = (Vec::new(), path == "-");
    let name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
    let read = if is_stdin {
        io::stdin().take(LONGEST_LIST + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(LONGEST_LIST + 1).read_to_end(&mut bytes))
    };
    read.map_err(|cause| Failure::new(format!("cannot read {name}: {cause}")))?;
    if bytes.len() as u64 > LONGEST_LIST {
        let limit = LONGEST_LIST >> 20;
        return Err(Failure::new(format!("{name}: the list is too big: the limit is {limit} MiB")));
    }
    names::read(&bytes).map_err(|cause| Failure::new(format!("{name}: {cause}")))
}

fn make<'a>(
    order: &Order,
    students: &'a [Student],
    progress: &Progress,
) -> Result<(Vec<NewFile<'a>>, Vec<Answer<'a>>), Failure> {
    let (knocking, seed) = (order.demands.knocking, order.recipe.seed);
    let (mut files, mut answers, mut owners) = (Vec::new(), Vec::new(), HashMap::new());
    for (index, student) in students.iter().enumerate() {
        let Student { name, file, .. } = student;
        let share = |done: usize| done as f32 / students.len() as f32;
        let part = |from, to| Part { whole: progress, from: share(from), to: share(to) };
        let order = Order { recipe: Recipe { seed: student.seed(seed), ..order.recipe }, ..*order };
        let maze = order.demands.make(&order.recipe, &part(index, index + 1));
        let maze = maze.map_err(|cause| Failure::new(format!("for \"{name}\": {cause}")))?;

        // Making another maze for one of the two would make it depend on who else is listed.
        if let Some(other) = owners.insert(maze.to_text().map_err(Failure::new)?, name) {
            return Err(Failure::new(format!(
                "\"{other}\" and \"{name}\" would get the same maze: ask for a larger size, fewer knocks or folds, or another seed"
            )));
        }
        files.push(NewFile { name: file, text: order.text(&maze)?, may_grow: false });

        let analysis = Analysis::of(&maze, knocking, &part(index + 1, index + 1));
        let no_route = || Failure::new(format!("the maze for \"{name}\" has no route"));
        let Analysis { route, best_routes, .. } =
            analysis.map_err(Failure::new)?.ok_or_else(no_route)?;
        answers.push(Answer {
            name: text_cell(name),
            file,
            seed,
            penalty: knocking.to_string(),
            cost: route.cost(knocking),
            steps: route.steps(),
            walls: route.walls(),
            folds: route.folds(),
            best_routes: best_routes.get(),
            route: route.to_string(),
        });
    }
    Ok((files, answers))
}
