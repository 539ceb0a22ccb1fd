//! One line of a log: `row col cost`, and on a sheet the fold first.

use crate::maze::{Flap, Fold, Kind, Maze, Move, State, TablePos, parse_moves};
use crate::words::printable;

const MOST_QUOTED: usize = 40;

/// What a line says was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) state: State,
    pub(super) cost: Option<i64>,
}

/// Where a line has its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Columns {
    CostLast,
    /// As a priority queue holds it. No log is judged this way, but a wrong one may get a hint.
    CostFirst,
}

/// Reads a line, or says why it names no state of `maze`. Blank lines, comments and a header of the
/// columns' names give nothing.
pub(super) fn parse(line: &str, maze: &Maze, columns: Columns) -> Result<Option<Entry>, String> {
    let line = line.trim();
    let is_gap = |c: char| c.is_whitespace() || ",;:()[]{}\"'".contains(c);
    let mut fields = line.split(is_gap).filter(|field| !field.is_empty());
    let cost = if columns == Columns::CostFirst { fields.next() } else { None };
    let mut fields = fields.chain(cost).peekable();
    if line.starts_with('#') || line.starts_with("//") || is_header(fields.clone()) {
        return Ok(None);
    }
    let unreadable = || {
        let shown: String = line.chars().take(MOST_QUOTED).collect();
        let more = if shown.len() < line.len() { "…" } else { "" };
        let form = match maze.kind() {
            Kind::Sheet => "the fold (flat, L3 or R3), the row, the column",
            Kind::Grid | Kind::Walls => "the row, the column",
        };
        format!(
            "\"{}{more}\" is no state: a line has {form} and perhaps the cost",
            printable(&shown)
        )
    };
    let fold = match fields.peek().and_then(|field| parse_fold(field)) {
        Some(fold) => {
            fields.next();
            fold
        }
        None if maze.kind() == Kind::Sheet => return Err(unreadable()),
        None => Fold::Flat,
    };
    let (row, col, cost) = match std::array::from_fn(|_| fields.next().map(parse_number)) {
        [Some(Some(row)), Some(Some(col)), None, _] if columns == Columns::CostLast => {
            (row, col, None)
        }
        [Some(Some(row)), Some(Some(col)), Some(Some(cost)), None] => (row, col, Some(cost)),
        _ => return Err(unreadable()),
    };
    Ok(Some(Entry { state: state_at(fold, row, col, maze)?, cost }))
}

/// Whether the fields are the names of the columns, in their order. No fields at all count too.
fn is_header<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut names = ["fold", "row", "column", "cost"].into_iter();
    let is_name = |field: &str, name: &str| {
        field.len() >= 3 && name.get(..field.len()).is_some_and(|it| it.eq_ignore_ascii_case(field))
    };
    { fields }.all(|field| names.any(|name| is_name(field, name)))
}

fn parse_fold(field: &str) -> Option<Fold> {
    if field.eq_ignore_ascii_case("flat") {
        return Some(Fold::Flat);
    }
    if !field.starts_with(['L', 'R', 'l', 'r']) {
        return None;
    }
    match parse_moves(field).ok()?[..] {
        [Move::Fold(flap)] => Some(Fold::Over(flap)),
        _ => None,
    }
}

/// A whole number, also as a program with floats prints it: `3.0`.
fn parse_number(field: &str) -> Option<i64> {
    // With three zeros, the point could as well part thousands.
    let is_zero = |digits: &str| digits.len() != 3 && digits.bytes().all(|digit| digit == b'0');
    match field.split_once('.') {
        Some((whole, fraction)) if is_zero(fraction) => whole.parse().ok(),
        _ => field.parse().ok(),
    }
}

fn state_at(fold: Fold, row: i64, col: i64, maze: &Maze) -> Result<State, String> {
    let inside =
        |index: i64, limit: usize| usize::try_from(index).ok().filter(|&index| index < limit);
    let (Some(row), Some(col)) = (inside(row, maze.rows()), inside(col, maze.cols())) else {
        let last = maze.size().last();
        return Err(format!("({row},{col}) is outside the maze, which goes from (0,0) to {last}"));
    };
    let widest = if maze.kind() == Kind::Sheet { Flap::widest(maze.cols()) } else { 0 };
    let pos = TablePos::new(row, col);
    match fold.flap() {
        Some(_) if widest == 0 => Err(format!("there is no fold {fold}: this maze does not fold")),
        Some(flap) if !(1..=widest).contains(&flap.columns.into()) => Err(format!(
            "there is no fold {fold}: a flap of this sheet is 1 to {widest} columns wide"
        )),
        _ if fold.cell_at(pos, maze.cols()).is_none() => Err(format!(
            "{pos} is bare table in the fold {fold}: columns keep the numbers of the flat front"
        )),
        _ => Ok(State { fold, pos }),
    }
}
