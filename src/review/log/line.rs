//! One line of a log: `row col cost`, and on a sheet the fold first.
//!
//! A line may stop after its state, or go on as a row of a worksheet does: with h and f in a log of
//! A*, and then with the parent.

use std::iter::Peekable;

use super::checker::Reading;
use crate::maze::{Fold, Kind, Maze, State, TablePos};
use crate::review::lines::{parse_number, quoted};
use crate::review::notation::{check_fold, parse_fold};

/// The names that each column can have in a header.
const HEADER: [&[&str]; 7] =
    [&["fold"], &["row"], &["column"], &["cost", "moves", "g"], &["h"], &["f"], &["parent"]];
/// What people and programs write for the parent of the start.
const NO_PARENT: [&str; 6] = ["-", "–", "—", "none", "null", "nil"];

/// What a line says was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) state: State,
    pub(super) cost: Option<i64>,
    pub(super) h_and_f: Option<(f64, f64)>,
    pub(super) parent: Parent,
}

/// What a line says of its state's parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parent {
    NotGiven,
    Nobody,
    State(State),
}

/// Where a line has its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Columns {
    CostLast,
    /// As a priority queue holds it. No log is judged this way, but a wrong one may get a hint.
    CostFirst,
}

/// Why a line gives no entry.
enum Flaw {
    Unreadable,
    NoSuchState(String),
}

/// Reads a line, or says why it names no state of the maze. Blank lines, comments and a header of
/// the columns' names give nothing.
pub(super) fn parse(line: &str, reading: Reading<'_>) -> Result<Option<Entry>, String> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let is_gap = |c: char| c.is_whitespace() || ",;:|()[]{}\"'".contains(c);
    let mut fields = line.split(is_gap).filter(|field| !field.is_empty());
    let cost = if reading.columns == Columns::CostFirst { fields.next() } else { None };
    let fields = fields.chain(cost);
    if line.starts_with('#') || line.starts_with("//") || is_header(fields.clone()) {
        return Ok(None);
    }
    match parse_entry(&mut fields.peekable(), reading) {
        Ok(entry) => Ok(Some(entry)),
        Err(Flaw::NoSuchState(message)) => Err(message),
        Err(Flaw::Unreadable) => {
            Err(format!("{} is no state: a line has {}", quoted(line), form(reading)))
        }
    }
}

fn form(reading: Reading<'_>) -> String {
    let fold = if reading.maze.kind() == Kind::Sheet { "the fold (flat, L3 or R3), " } else { "" };
    let rest = if reading.is_astar() { "g, then h and f," } else { "the cost" };
    format!("{fold}the row, the column, and perhaps {rest} and the parent")
}

/// Whether the fields are the names of the columns, in their order. No fields at all count too.
fn is_header<'a>(mut fields: impl Iterator<Item = &'a str>) -> bool {
    let is_name = |field: &str, name: &str| {
        field.len() >= name.len().min(3)
            && name.get(..field.len()).is_some_and(|it| it.eq_ignore_ascii_case(field))
    };
    let mut columns = HEADER.into_iter();
    fields.all(|field| columns.any(|names| names.iter().any(|name| is_name(field, name))))
}

fn parse_entry<'a>(
    fields: &mut Peekable<impl Iterator<Item = &'a str>>,
    reading: Reading<'_>,
) -> Result<Entry, Flaw> {
    let place = parse_place(fields, reading.maze)?;
    let cost =
        fields.next().map(|field| parse_number(field).ok_or(Flaw::Unreadable)).transpose()?;
    if reading.columns == Columns::CostFirst && (cost.is_none() || fields.peek().is_some()) {
        return Err(Flaw::Unreadable);
    }

    let mut h_and_f = None;
    if reading.is_astar() && fields.peek().is_some() {
        h_and_f = Some((parse_decimal(fields.next())?, parse_decimal(fields.next())?));
    }

    let is_nobody = |field: &&str| NO_PARENT.iter().any(|it| it.eq_ignore_ascii_case(field));
    let parent = if fields.peek().is_none() {
        Parent::NotGiven
    } else if fields.next_if(is_nobody).is_some() {
        Parent::Nobody
    } else {
        Parent::State(state_at(parse_place(fields, reading.maze)?, reading.maze)?)
    };
    if fields.next().is_some() {
        return Err(Flaw::Unreadable);
    }
    Ok(Entry { state: state_at(place, reading.maze)?, cost, h_and_f, parent })
}

/// Reads a fold, which only a sheet needs, a row and a column.
fn parse_place<'a>(
    fields: &mut Peekable<impl Iterator<Item = &'a str>>,
    maze: &Maze,
) -> Result<(Fold, i64, i64), Flaw> {
    let fold = match fields.peek().and_then(|field| parse_fold(field)) {
        Some(fold) => {
            fields.next();
            fold
        }
        None if maze.kind() == Kind::Sheet => return Err(Flaw::Unreadable),
        None => Fold::Flat,
    };
    let mut number = || fields.next().and_then(parse_number).ok_or(Flaw::Unreadable);
    Ok((fold, number()?, number()?))
}

fn parse_decimal(field: Option<&str>) -> Result<f64, Flaw> {
    let number = field.and_then(|field| field.parse::<f64>().ok());
    number.filter(|number| number.is_finite()).ok_or(Flaw::Unreadable)
}

fn state_at((fold, row, col): (Fold, i64, i64), maze: &Maze) -> Result<State, Flaw> {
    let inside =
        |index: i64, limit: usize| usize::try_from(index).ok().filter(|&index| index < limit);
    let (Some(row), Some(col)) = (inside(row, maze.rows()), inside(col, maze.cols())) else {
        let last = maze.size().last();
        return Err(Flaw::NoSuchState(format!(
            "({row},{col}) is outside the maze, which goes from (0,0) to {last}"
        )));
    };
    check_fold(fold, maze).map_err(Flaw::NoSuchState)?;
    let pos = TablePos::new(row, col);
    if fold.cell_at(pos, maze.cols()).is_none() {
        return Err(Flaw::NoSuchState(format!(
            "{pos} is bare table in the fold {fold}: columns keep the numbers of the flat front"
        )));
    }
    Ok(State { fold, pos })
}
