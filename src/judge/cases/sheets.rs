//! Sheets within the contest's limits: 1 to 50 rows, and 2 to 50 columns.

use super::{Turn, between, breed};
use crate::generate::Random;
use crate::judge::group::Group;
use crate::maze::{Cell, Kind, Knocking, Maze, Move, Pos, Route, Side, Size};

/// The sizes of the last cases, from the very last one backwards.
const LIMITS: [Size; 4] =
    [Size::new(50, 50), Size::new(23, 31), Size::new(1, 50), Size::new(50, 2)];

/// From this many columns on, a sheet has too many states to breed a wide fold into it.
const WIDE: usize = 20;
const TRIES: usize = 200;

/// A sheet that has a route, unless the group is for those that have none.
pub(super) fn make(group: Group, size: Size, random: &mut Random) -> Option<Maze> {
    let mut tries = (0..TRIES).filter_map(|_| match group {
        Group::Speed => with_far_end(size, random),
        _ if size.cols >= WIDE => with_wide_fold(size, random),
        Group::Basic => any_sheet(size, random),
        _ => bred(group, size, random),
    });
    tries.find(|sheet| crate::solve(sheet, Knocking::Off).is_none() == (group == Group::NoRoute))
}

fn any_sheet(size: Size, random: &mut Random) -> Option<Maze> {
    let mut sheet = scatter(size, (10, 55), random)?;
    let start = any_cell(&sheet, random).pos;
    let end =
        std::iter::repeat_with(|| any_cell(&sheet, random)).find(|&it| it != Cell::front(start))?;
    set_marks(&mut sheet, start, end);
    Some(sheet)
}

fn bred(group: Group, size: Size, random: &mut Random) -> Option<Maze> {
    let mut sheet = any_sheet(size, random)?;
    let score = match random.below(7) {
        0 => |_: &Maze, route: &Route| route.steps(),
        1 => |_: &Maze, route: &Route| route.steps() + 20 * widest_flap(route),
        2 | 3 => |sheet: &Maze, route: &Route| route.steps() + 10 * steps_onto_a_flap(sheet, route),
        _ => |_: &Maze, route: &Route| route.steps() + 6 * route.folds(),
    };
    breed(&mut sheet, Knocking::Off, random, change, score);
    // One wall across the route often leaves none, but one that a bent rule would find.
    if group == Group::NoRoute {
        let route = crate::solve(&sheet, Knocking::Off);
        block(&mut sheet, route.as_ref(), random);
    }
    Some(sheet)
}

/// An open sheet from corner to corner, so that a search takes most of its states.
fn with_far_end(size: Size, random: &mut Random) -> Option<Maze> {
    let mut sheet = scatter(size, (5, 5), random)?;
    set_marks(&mut sheet, Pos::default(), Cell::front(size.last()));
    Some(sheet)
}

/// Each side has walls on a share of its cells that lies within `percents`.
fn scatter(size: Size, percents: (usize, usize), random: &mut Random) -> Option<Maze> {
    let mut sheet = Maze::blank(Kind::Sheet, size).ok()?;
    for side in [Side::Front, Side::Back] {
        let percent = random.between(percents.0, percents.1);
        for pos in size.positions() {
            sheet.set_solid(Cell { side, pos }, random.chance(percent, 100));
        }
    }
    Some(sheet)
}

/// The end is near the middle of the back, which only the widest flaps show.
fn with_wide_fold(size: Size, random: &mut Random) -> Option<Maze> {
    let mut sheet = scatter(size, (0, (6 * size.rows).min(30)), random)?;
    let depth = (size.cols - 1) / 2 - 1 - random.pick(&[0, 0, 1, 3])?;
    let col = random.pick(&[depth, size.cols - 1 - depth])?;
    let end = Cell { side: Side::Back, pos: Pos::new(random.below(size.rows), col) };
    let start = any_cell(&sheet, random).pos;
    set_marks(&mut sheet, start, end);
    Some(sheet)
}

fn widest_flap(route: &Route) -> usize {
    let columns = |by: &Move| if let Move::Fold(flap) = by { flap.columns.into() } else { 0 };
    route.moves().iter().map(columns).max().unwrap_or(0)
}

/// With more of these than folds, a route crosses the front while the sheet stays folded.
fn steps_onto_a_flap(sheet: &Maze, route: &Route) -> usize {
    let sides: Vec<_> =
        sheet.steps_along(route).map(|step| sheet.cell_under(step.to).side).collect();
    sides.windows(2).filter(|pair| pair == &[Side::Front, Side::Back]).count()
}

pub(super) fn size(group: Group, turn: Turn, random: &mut Random) -> Size {
    let (rows, cols) = match (group, turn.percent()) {
        (Group::Sizes, percent) => match turn.among_last(&LIMITS) {
            Some(size) => return size,
            // These are too narrow to fold.
            None if percent < 25 => ((1, 4), (2, 2)),
            // With few rows, these cost a solver little time.
            None if percent < 60 => ((1, 4), (WIDE + 3, 50)),
            None => ((5, 14), (7, 16)),
        },
        (Group::Basic, 0..30) => ((2, 3), (3, 5)),
        (Group::Basic, _) => ((2, 8), (4, 10)),
        (_, 0..12) => ((1, 4), (3, 7)),
        // With few creases to choose from, a route folds along one of them again and again.
        _ if random.chance(1, 4) => ((5, 11), (3, 5)),
        (_, 12..55) => ((2, 5), (4, 9)),
        _ => ((3, 8), (5, 12)),
    };
    between(rows, cols, random)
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
