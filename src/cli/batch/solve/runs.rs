//! The answers of several algorithms, as a table and as records.

use std::io::{self, Write};

use serde::Serialize;

use super::why_no_route;
use crate::cli::Failure;
use crate::cli::batch::{search, table};
use crate::cli::meter::with_progress;
use crate::input::Loaded;
use crate::maze::{Kind, Knocking, Maze, Penalty, Route};
use crate::search::{Algorithm, Solution};

/// What some algorithms make of one maze at one penalty.
pub(super) struct Runs {
    pub(super) knocking: Knocking,
    pub(super) solutions: Vec<(Algorithm, Solution)>,
    /// The least cost, if there is a route.
    pub(super) best: Option<u64>,
}

impl Runs {
    pub(super) fn new(
        loaded: &Loaded,
        knocking: Knocking,
        algorithms: &[Algorithm],
    ) -> Result<Self, Failure> {
        let run = |&algorithm: &Algorithm| {
            let label = format!("solving {} with {}", loaded.source.name(), algorithm.label());
            let solution = with_progress(&label, |progress| {
                algorithm.try_solve(&loaded.maze, knocking, progress)
            });
            Ok((algorithm, solution.map_err(Failure::new)?))
        };
        let solutions = algorithms.iter().map(run).collect::<Result<Vec<_>, Failure>>()?;
        let is_sure = |(algorithm, solution): &&(Algorithm, Solution)| {
            algorithm.is_exact_on(&loaded.maze, knocking) || solution.route().is_none()
        };
        let best = match solutions.iter().find(is_sure) {
            Some((_, solution)) => solution.route().cloned(),
            None => search(loaded, knocking)?,
        };
        Ok(Self { knocking, solutions, best: best.map(|route| route.cost(knocking)) })
    }

    /// How much more than the least a solution's route costs.
    pub(super) fn excess(&self, solution: &Solution) -> Option<u64> {
        Some(solution.route()?.cost(self.knocking) - self.best?)
    }

    pub(super) fn write_table(&self, out: &mut impl Write, maze: &Maze) -> io::Result<()> {
        let row = |(algorithm, solution): &(Algorithm, Solution)| {
            let figure = |of: &dyn Fn(&Route) -> u64| {
                solution.route().map_or("-".to_owned(), |route| of(route).to_string())
            };
            [
                algorithm.to_string(),
                solution.expanded().to_string(),
                figure(&|route| route.cost(self.knocking)),
                figure(&|route| route.steps() as u64),
                figure(&|route| route.walls() as u64),
                match self.excess(solution) {
                    Some(0) => "a best one".to_owned(),
                    Some(excess) => format!("not a best one: it costs {excess} more"),
                    None => "none".to_owned(),
                },
            ]
        };
        let titles = ["algorithm", "states taken", "cost", "steps", "walls", "route"];
        table::write(out, titles, self.solutions.iter().map(row))?;
        if self.best.is_none() { writeln!(out, "{}", why_no_route(maze)) } else { Ok(()) }
    }
}

#[derive(Serialize)]
pub(super) struct SolveRecord {
    kind: &'static str,
    rows: usize,
    cols: usize,
    penalty: Option<u32>,
    solved: bool,
    cost: Option<u64>,
    steps: Option<usize>,
    walls: Option<usize>,
    folds: Option<usize>,
    route: Option<String>,
    algorithm: String,
    expanded: usize,
    optimal: Option<bool>,
    travel: Option<u64>,
}

impl SolveRecord {
    pub(super) fn new(maze: &Maze, runs: &Runs, algorithm: Algorithm, solution: &Solution) -> Self {
        let (knocking, route) = (runs.knocking, solution.route());
        Self {
            kind: match maze.kind() {
                Kind::Sheet => "sheet",
                Kind::Grid => "grid",
                Kind::Walls => "walls",
            },
            rows: maze.rows(),
            cols: maze.cols(),
            penalty: knocking.penalty().map(Penalty::get),
            solved: route.is_some(),
            cost: route.map(|route| route.cost(knocking)),
            steps: route.map(Route::steps),
            walls: route.map(Route::walls),
            folds: route.map(Route::folds),
            route: route.map(Route::to_string),
            algorithm: algorithm.to_string(),
            expanded: solution.expanded(),
            optimal: runs.excess(solution).map(|excess| excess == 0),
            travel: route.map(Route::travel),
        }
    }
}
