//! Cells that are drawn several characters wide: repeated as in `██`, or with spaces after them.

use std::ops::Range;

use super::body::Body;
use crate::format::cells::Symbol;
use crate::format::context::Context;
use crate::format::readers::gcd;

const WIDTHS: Range<usize> = 2..5;
/// So many places in step raise a doubt where space is floor, and so many leave none.
const DOUBTFUL: usize = 4;
const CERTAIN: usize = 8;
/// Rows that show nothing for this long are not measured further, which keeps open maps fast.
const SAMPLE: usize = 64;

/// What some places in the rows have in common.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The greatest number that divides all their columns.
    width: usize,
    places: usize,
}

impl Step {
    /// Measures the places where `counts` holds for a character and the one before it.
    fn of(body: &Body<'_>, indent: usize, counts: impl Fn(char, char) -> bool) -> Option<Self> {
        let mut step = Self::default();
        for (index, row) in body.rows().enumerate() {
            let mut chars = row.line.text.get(indent..row.span.end)?.chars().chain([' ']);
            let mut previous = chars.next()?;
            for (col, c) in (1..).zip(chars) {
                if counts(std::mem::replace(&mut previous, c), c) {
                    step = Self { width: gcd(col, step.width), places: step.places + 1 };
                    if step.width == 1 {
                        return None;
                    }
                }
            }
            if index == SAMPLE && step.places < CERTAIN {
                return None;
            }
        }
        Some(step).filter(|step| step.places > 0)
    }
}

/// How many characters to read as one cell, if more than one. The rows stand in the columns `cols`.
pub(super) fn cell_width(
    body: &Body<'_>,
    cols: Range<usize>,
    declared: Option<usize>,
    context: &mut Context<'_>,
) -> Option<usize> {
    if declared.is_some_and(|declared| declared >= cols.len()) {
        return None;
    }
    let is_wall = |c| body.legend.symbol(c) == Some(Symbol::Wall);
    let has_visible_floor = body.has_visible_floor();
    let repeated =
        Step::of(body, cols.start, |before, c| before != c && is_wall(before) != is_wall(c));
    let spaced = || Step::of(body, cols.start, |_, c| c != ' ').filter(|_| !has_visible_floor);
    let Step { width, places } = repeated.or_else(spaced)?;
    if let Some(declared) = declared {
        return WIDTHS
            .into_iter()
            .find(|&cell| width % cell == 0 && cols.len().div_ceil(cell) == declared);
    }
    let cells = cols.len().div_ceil(width);
    if !WIDTHS.contains(&width)
        || cells < 3
        || places < if has_visible_floor { CERTAIN } else { DOUBTFUL }
    {
        return None;
    }
    // A grid of `#` has one character a cell by definition, and one whose rows repeat too is only big.
    let is_tall = body.rows().nth(1).is_some_and(|row| row.text() == body.first_row().text());
    let is_certain = places >= CERTAIN && cells >= 5 && !body.counts.has('#') && !is_tall;
    let note = if is_certain {
        format!("every {width} characters are read as one cell")
    } else {
        format!(
            "the cells seem to be {width} characters wide, but each character is read as a cell; \
             a size line with {cells} columns would settle that"
        )
    };
    context.warnings.push(body.first.number, note);
    is_certain.then_some(width)
}
