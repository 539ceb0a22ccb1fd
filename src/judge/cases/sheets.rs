//! Sheets within the contest's limits: 1 to 50 rows, and 2 to 50 columns.

use super::{Turn, breed};
use crate::generate::Random;
use crate::maze::{Cell, Kind, Knocking, Maze, Move, Pos, Route, Side, Size};

/// The sizes of the last cases, from the very last one backwards.
const LIMITS: [Size; 4] =
    [Size::new(50, 50), Size::new(23, 31), Size::new(1, 50), Size::new(50, 2)];

pub(super) fn make(turn: Turn, random: &mut Random) -> Option<Maze> {
    let mut sheet = Maze::blank(Kind::Sheet, size(turn, random)).ok()?;
    // The first answer shows whether the solver's output can be read, so it should have a route.
    if turn.index == 0 {
        return Some(sheet);
    }
    for side in [Side::Front, Side::Back] {
        let percent = random.between(10, 55);
        for pos in sheet.size().positions() {
            sheet.set_solid(Cell { side, pos }, random.chance(percent, 100));
        }
    }
    let start = any_cell(&sheet, random).pos;
    let end =
        std::iter::repeat_with(|| any_cell(&sheet, random)).find(|&it| it != Cell::front(start))?;
    set_marks(&mut sheet, start, end);
    let widest = |route: &Route| {
        route
            .moves()
            .iter()
            .filter_map(|by| if let Move::Fold(flap) = by { Some(flap.columns) } else { None })
            .max()
    };
    match random.below(8) {
        0 => return Some(sheet),
        1 => breed(&mut sheet, Knocking::Off, random, change, Route::steps),
        2 => breed(&mut sheet, Knocking::Off, random, change, |it| (widest(it), it.steps())),
        _ => breed(&mut sheet, Knocking::Off, random, change, |it| it.steps() + 4 * it.folds()),
    }
    // One wall across the route often leaves none, but one that a bent rule would find.
    if random.chance(1, 5) {
        let route = crate::solve(&sheet, Knocking::Off);
        block(&mut sheet, route.as_ref(), random);
    }
    Some(sheet)
}

fn size(turn: Turn, random: &mut Random) -> Size {
    let (rows, cols) = match turn.percent {
        _ if turn.index == 0 => return Size::new(2, 3),
        0..6 => ((1, 3), (2, 5)),
        6..25 => ((1, 4), (3, 7)),
        25..65 => ((2, 5), (4, 9)),
        65..92 => ((3, 8), (5, 12)),
        _ => match LIMITS.get(turn.left) {
            Some(&size) => return size,
            None => ((5, 14), (7, 16)),
        },
    };
    Size::new(random.between(rows.0, rows.1), random.between(cols.0, cols.1))
}

fn any_cell(sheet: &Maze, random: &mut Random) -> Cell {
    let side = if random.chance(1, 2) { Side::Front } else { Side::Back };
    Cell { side, pos: Pos::new(random.below(sheet.rows()), random.below(sheet.cols())) }
}

/// Puts the start and the end on two cells, and opens those. It does nothing if they are one.
pub(in crate::judge) fn set_marks(sheet: &mut Maze, start: Pos, end: Cell) {
    if end != Cell::front(start) {
        sheet.set_start(start);
        sheet.set_ends(vec![end]);
        sheet.set_solid(Cell::front(start), false);
        sheet.set_solid(end, false);
    }
}

/// Blocks the route, opens or shuts a cell, or moves the start or the end.
pub(in crate::judge) fn change(sheet: &mut Maze, route: Option<&Route>, random: &mut Random) {
    let (cell, mut start, mut end) = (any_cell(sheet, random), sheet.start(), sheet.ends()[0]);
    match random.below(10) {
        0 => start = cell.pos,
        1 => end = cell,
        2..6 if route.is_some() => block(sheet, route, random),
        _ => sheet.set_solid(cell, !sheet.is_solid(cell)),
    }
    if end == Cell::front(start) {
        (start, end) = (sheet.start(), sheet.ends()[0]);
    }
    set_marks(sheet, start, end);
}

fn block(sheet: &mut Maze, route: Option<&Route>, random: &mut Random) {
    let steps = route.into_iter().flat_map(|route| sheet.steps_along(route));
    let mut cells: Vec<_> = steps.map(|step| sheet.cell_under(step.to)).collect();
    cells.retain(|&cell| cell != Cell::front(sheet.start()) && !sheet.is_end(cell));
    if let Some(cell) = random.pick(&cells) {
        sheet.set_solid(cell, true);
    }
}
