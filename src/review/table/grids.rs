//! The layout of a table of costs.

use crate::maze::{Fold, Kind, Maze, State, TablePos};
use crate::review::lines::{parse_number, quoted};
use crate::review::notation::{check_fold, parse_fold};
use crate::words::count;

/// What people and programs write in a cell that has no cost.
const NO_COST: [&str; 13] =
    ["", ".", "#", "-", "–", "x", "?", "∞", "inf", "infinity", "-1", "none", "null"];

/// Follows the layout of a table: one grid, or on a sheet a grid under the name of each fold.
pub(super) struct Grids<'a> {
    maze: &'a Maze,
    /// The folds that have a grid so far. The last is the one that is being read.
    pub(super) folds: Vec<Fold>,
    /// How many rows of that grid have been read.
    rows: usize,
}

impl<'a> Grids<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        let folds = if maze.kind() == Kind::Sheet { Vec::new() } else { vec![Fold::Flat] };
        Self { maze, folds, rows: 0 }
    }

    /// The states of a line with their costs. A line that is no row has none.
    pub(super) fn read(&mut self, line: &str) -> Result<Vec<(State, Option<i64>)>, String> {
        let (rows, cols) = (self.maze.rows(), self.maze.cols());
        let fields = split(line, cols);
        let is_comment = line.trim_start().starts_with("//")
            || line.trim_start().starts_with("# ") && fields.iter().any(|it| cost(it).is_err());
        let is_between_grids = self.rows == rows || self.folds.is_empty();
        if is_comment || fields.is_empty() || is_between_grids && fields.concat().is_empty() {
            return Ok(Vec::new());
        }
        let heading = parse_fold(fields.concat().trim_end_matches(':'));
        if let Some(fold) = heading.filter(|_| self.maze.kind() == Kind::Sheet) {
            return self.begin(fold).map(|()| Vec::new());
        }

        let costs = fields.iter().map(|field| cost(field)).collect::<Result<Vec<_>, _>>()?;
        let Some(&fold) = self.folds.last() else {
            return Err(
                "on a sheet, a line with its fold comes above each grid, such as flat or L1"
                    .to_owned(),
            );
        };
        if costs.len() != cols {
            return Err(format!(
                "this row has {}, and the maze has {}: write . for a cell without a cost",
                count(costs.len(), "cell"),
                count(cols, "column")
            ));
        }
        if self.rows == rows {
            return Err(format!("this row is one too many: the maze has {}", count(rows, "row")));
        }
        self.rows += 1;
        let states = (0..cols).map(|col| State { fold, pos: TablePos::new(self.rows - 1, col) });
        Ok(states.zip(costs).collect())
    }

    fn begin(&mut self, fold: Fold) -> Result<(), String> {
        check_fold(fold, self.maze)?;
        if self.folds.contains(&fold) {
            return Err(format!("the fold {fold} has a grid already"));
        }
        if !self.folds.is_empty() {
            self.check_whole()?;
        }
        self.folds.push(fold);
        self.rows = 0;
        Ok(())
    }

    pub(super) fn check_whole(&self) -> Result<(), String> {
        if self.rows == self.maze.rows() {
            return Ok(());
        }
        let rows = count(self.rows, "row");
        Err(format!("the grid stops after {rows}, and the maze has {}", self.maze.rows()))
    }
}

/// The cells of a line. Where commas, semicolons or tabs part them, a cell may be empty.
fn split(line: &str, cols: usize) -> Vec<&str> {
    let is_wrapping = |c: char| c.is_whitespace() || "[]{}()\"'".contains(c);
    let mut fields: Vec<_> = match [';', ',', '\t'].into_iter().find(|&it| line.contains(it)) {
        Some(delimiter) => line.split(delimiter).map(|it| it.trim_matches(is_wrapping)).collect(),
        None => Vec::new(),
    };
    if fields.is_empty() || fields.iter().any(|field| field.contains(is_wrapping)) {
        let is_gap = |c: char| is_wrapping(c) || ",;".contains(c);
        return line.split(is_gap).filter(|field| !field.is_empty()).collect();
    }
    while fields.len() > cols && fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

fn cost(field: &str) -> Result<Option<i64>, String> {
    if NO_COST.iter().any(|it| it.eq_ignore_ascii_case(field)) {
        return Ok(None);
    }
    match parse_number(field) {
        Some(cost) => Ok(Some(cost)),
        None => Err(format!("{} is no cost: write a whole number, or . for none", quoted(field))),
    }
}
