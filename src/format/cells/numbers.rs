//! Numbers among the cells that are no single cell's character: `-1`, `255`, or a row's own number.

use super::{CharCounts, LONG_FIELD, Legend, Row, Symbol};
use crate::format::error::Quoted;
use crate::format::{CharSet, ReadError, Remedy, Setting};

/// Fewer numbers than this may count up by chance.
const FEWEST_LABELS: usize = 4;

/// Whether the labels are 0, 1, 2 and so on, or 1, 2, 3, or A, B, C.
pub(crate) fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let value = |label: &str| {
        let label = label.trim_matches([' ', '"']);
        match *label.as_bytes() {
            [letter @ b'A'..=b'Z'] => Some(f64::from(letter - b'A')),
            _ => label.parse().ok(),
        }
    };
    (0..2_u32).any(|first| {
        labels.clone().zip(first..).all(|(label, at)| value(label) == Some(f64::from(at)))
    })
}

/// Refuses rows that begin with their own numbers, or stand under those of the columns.
pub(super) fn check_has_no_labels<'a>(
    counts: &CharCounts,
    rows: impl Iterator<Item = Row<'a>> + Clone,
) -> Result<(), ReadError> {
    let Some(first) = rows.clone().next().filter(|_| counts.has('2') && counts.has('3')) else {
        return Ok(());
    };
    let first_digits = |row: &Row<'_>| {
        let mut cells = String::new();
        row.find_cell(|c| {
            cells.push(c);
            cells.len() >= 9
        });
        cells
    };
    let down: String = rows.take(9).filter_map(|row| first_digits(&row).chars().next()).collect();
    let is_counting = |cells: &str| {
        cells.len() >= FEWEST_LABELS
            && ["012345678", "123456789"].iter().any(|all| all.starts_with(cells))
    };
    let what = match (is_counting(&down), is_counting(&first_digits(&first))) {
        (_, true) => "this line seems to number the columns",
        (true, _) => "each row seems to begin with its own number",
        _ => return Ok(()),
    };
    Err(ReadError::new(format!("{what}, and such numbers are no cells"))
        .with(first.mark("the numbers count up from here"))
        .with_help("remove the numbers of the rows and the columns"))
}

/// The fields of several characters, each with its row and its offset.
fn long_fields<'a>(rows: impl Iterator<Item = Row<'a>>) -> impl Iterator<Item = (Row<'a>, usize)> {
    rows.flat_map(|row| {
        let mut offsets = Vec::new();
        let _ = row.try_for_each_cell(|offset, c| {
            offsets.extend((c == LONG_FIELD).then_some(offset));
            Ok::<_, ()>(())
        });
        offsets.into_iter().map(move |offset| (row.clone(), offset))
    })
}

/// Whether all fields of several characters are the same, so that they can stand for one symbol.
pub(super) fn has_one_long_field<'a>(rows: impl Iterator<Item = Row<'a>>) -> bool {
    let mut fields = long_fields(rows).map(|(row, offset)| row.field_at(offset));
    fields.next().is_some_and(|first| fields.all(|field| field == first))
}

/// The given `legend` for rows with fields of several characters, which its walls may spell.
pub(super) fn with_long_fields<'a>(
    legend: Legend,
    counts: &CharCounts,
    rows: impl Iterator<Item = Row<'a>> + Clone,
) -> Result<Legend, ReadError> {
    let has_wall = !counts.all(|c| legend.symbol(c) != Some(Symbol::Wall));
    // A lone `1` names the cell `1` rather than the cell `11`.
    let can_spell = !has_wall || legend.walls.iter().count() > 1;
    let spelled = long_fields(rows.clone().filter(|_| can_spell))
        .find(|(row, offset)| CharSet::from_iter(row.field_at(*offset).chars()) == legend.walls);
    if spelled.is_some() && has_one_long_field(rows.clone()) {
        return Ok(Legend { walls: [LONG_FIELD].into_iter().collect(), ..legend });
    }
    let (fault, message) = match spelled {
        Some(_) => (spelled, "can be the wall only if no other cell has several characters"),
        None if has_wall => return Ok(legend),
        None => (long_fields(rows).next(), "would be floor, and no cell would be a wall"),
    };
    let Some((row, offset)) = fault else { return Ok(legend) };
    Err(row
        .line
        .error_at(
            offset,
            format!("{} {message}", Quoted(row.field_at(offset))),
            "a wall, or floor?",
        )
        .with_help("write each cell as one character")
        .with_remedy(Remedy::Give(&[Setting::WallChars])))
}
