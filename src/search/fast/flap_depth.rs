//! The part of a flap that no best route enters.
//!
//! The walker gets on and off a flap at its free edge. Take a best way over the flap from the top of
//! that edge to its bottom. To get beyond it a route must leave it and come back, and to follow it
//! instead costs no more. All flaps from one edge of the sheet show the same columns of the back
//! first, so one such way serves every flap that is wide enough to hold it.

use super::board::SETTLED;
use super::{dijkstra, price_of, steps_of};
use crate::maze::{
    Cell, Edge, Flap, Fold, Kind, Knocking, Maze, Penalty, Pos, Side, Size, State, TablePos,
};
use crate::search::SearchError;
use crate::search::error::{Report, zeroed};
use crate::search::numbering::Numbering;
use crate::search::recording::Keep;

/// On a narrower sheet, finding those ways costs more than it saves.
pub(super) const FEWEST_FOLDS: usize = 47;

/// Takes the states off `board` that lie too deep in a flap for a best route from `from`.
pub(super) fn close_off(
    board: &mut [u8],
    sheet: &Maze,
    from: State,
    knocking: Knocking,
    report: Report<'_>,
) -> Result<(), SearchError> {
    let (width, numbering) = (sheet.cols(), Numbering::of(sheet));
    for edge in [Edge::Left, Edge::Right] {
        // A route that ends or begins on a flap need not come back to its edge.
        let ends = sheet.ends().iter().filter(|end| end.side == Side::Back);
        let widest =
            ends.map(|end| inwards(edge, end.pos.col, width)).fold(Flap::widest(width), usize::min);
        let Some(flap) = flap_as_grid(sheet, edge, widest) else { continue };
        let depths = useful_depths(&flap, knocking, report)?;
        for columns in depths.iter().copied().max().unwrap_or(widest)..=widest {
            let flap = Flap { edge, columns: columns as u16 };
            let (fold, covered) = (Fold::Over(flap), flap.covered(width));
            if fold == from.fold {
                continue;
            }
            for (row, &depth) in depths.iter().enumerate() {
                let first = numbering.id(State { fold, pos: TablePos::new(row, 0) }) as usize;
                let beyond = match edge {
                    Edge::Left => covered.start..covered.end - depth,
                    Edge::Right => covered.start + depth..covered.end,
                };
                board[first..][beyond].fill(SETTLED);
            }
        }
    }
    Ok(())
}

/// How far a column of the back lies from the free edge of a flap, and the other way round.
fn inwards(edge: Edge, col: usize, width: usize) -> usize {
    if edge == Edge::Left { width - 1 - col } else { col }
}

/// A flap as a maze of its own, with its free edge as column 0. There is none without columns.
fn flap_as_grid(sheet: &Maze, edge: Edge, columns: usize) -> Option<Maze> {
    let mut grid = Maze::blank(Kind::Grid, Size::new(sheet.rows(), columns)).ok()?;
    for pos in grid.size().positions() {
        let on_sheet = Cell::back(Pos::new(pos.row, inwards(edge, pos.col, sheet.cols())));
        grid.set_solid(Cell::front(pos), sheet.is_solid(on_sheet));
    }
    Some(grid)
}

/// For each row, how many columns it takes to hold every best way down the edge of `flap`.
///
/// One way would do for the price, but the tie between routes must be broken as without this.
fn useful_depths(
    flap: &Maze,
    knocking: Knocking,
    report: Report<'_>,
) -> Result<Vec<usize>, SearchError> {
    // Where walls hold there may be no way, and one with the fewest knocks serves as well.
    let knocking = Knocking::On(knocking.penalty().unwrap_or(Penalty::MAX));
    let search_from = |row| {
        let from = State::flat(Pos::new(row, 0));
        dijkstra::run(flap, from, knocking, Keep::AllStates, &|_| report(0.0))
    };
    let (top, bottom) = (search_from(0)?, search_from(flap.rows() - 1)?);
    let numbering = Numbering::of(flap);
    let mut from_top: Vec<[u32; 2]> = zeroed(numbering.len())?;
    for (id, price) in top.visits.iter() {
        from_top[id as usize] = [steps_of(price, knocking), price.walls as u32];
    }

    let (mut depths, mut best) = (zeroed(flap.rows())?, None);
    for (id, from_bottom) in bottom.visits.iter() {
        let pos = numbering.flat_state(id).pos.on_front();
        let [steps, walls] = from_top[id as usize];
        // Both halves count a wall where they meet. Adding one where there is none evens that out.
        let walls = walls + u32::from(!flap.is_solid(Cell::front(pos)));
        let price = price_of(steps, walls, knocking) + from_bottom;
        // The first visit is the bottom itself, which lies on every way.
        if price == *best.get_or_insert(price) {
            depths[pos.row] = usize::max(depths[pos.row], pos.col + 1);
        }
    }
    Ok(depths)
}
