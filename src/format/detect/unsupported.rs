//! Forms that mazetui does not read, and that could pass for a grid or a wall list.

use std::collections::BTreeSet;

use crate::format::ReadError;
use crate::format::text::fields::{numbers, pair};
use crate::format::text::lines::Line;

/// The error that says what a text seems to be, if its first `lines` are in such a form.
pub(crate) fn refusal(lines: &[Line<'_>]) -> Option<ReadError> {
    let is_version = |line: &Line<'_>| pair(line.text).is_some_and(|(key, _)| key == "version");
    if let [first, second, ..] = lines
        && is_version(first)
        && second.text.split_ascii_whitespace().count() > 8
    {
        return Some(
            first
                .error(
                    "this seems to be a Moving AI scenario, which lists problems and holds no maze",
                    "a `.scen` file begins so",
                )
                .with_help("open the `.map` file that it names"),
        );
    }

    let table: Vec<_> =
        lines.iter().filter_map(|&line| Some((line, numbers(line.text)?))).collect();
    // A title, a size line or a heading may stand above the table.
    let most_with = |test: fn(&[usize]) -> bool| {
        let rows: Vec<_> = table.iter().filter(|(_, numbers)| test(numbers)).collect();
        Some(rows).filter(|rows| rows.len() > 3 && rows.len() + 3 >= lines.len())
    };
    let has_big_place = |rows: &[&(Line<'_>, Vec<usize>)]| {
        rows.iter().filter(|(_, it)| it[0].max(it[1]) > 1).count()
    };
    if let Some(rows) =
        most_with(|numbers| numbers.len() == 6 && numbers[2..].iter().all(|&flag| flag <= 1))
        && has_big_place(&rows) > 1
        && rows.iter().map(|(_, numbers)| &numbers[..2]).collect::<BTreeSet<_>>().len()
            == rows.len()
    {
        let message = "this seems to be a table of each square's walls or exits, which is not read";
        return Some(
            rows[0].0.error(message, "a square, and four sides in some order").with_help(WALL_LIST),
        );
    }
    let rows =
        most_with(|numbers| numbers.len() == 2).filter(|rows| has_big_place(&rows[1..]) > 2)?;
    let message = "this seems to be a list of coordinates, which is not read: it is no wall list, since no line names a wall";
    Some(rows[1].0.error(message, "two numbers, with no letters").with_help(WALL_LIST))
}

pub(crate) const WALL_LIST: &str = "a wall list is a line `rows cols`, then lines `row col NSEW`";
