//! Arranging a search on a small sheet: the Front and the Back, and under them each fold that the
//! search reaches, as a maze of its own.

use ratatui::layout::Rect;

use super::pane::{Margins, Shape};
use super::panels::{COLUMN_WIDTH, GAP, holds_the_method};
use super::paper::Body;
use super::{Pane, Slot, cut_left, cut_right, cut_top};
use crate::maze::{Fold, Side, Tiling};
use crate::tui::paint::Scale;

/// The least width of a queue that stands beside the folds.
const QUEUE_WIDTH: u16 = 18;
/// The least height of the loop, where it stands alone.
const LOOP_HEIGHT: u16 = 6;

/// The arrangement with the largest cells, if all `folds` fit as whole cells.
pub(super) fn arrange(room: Rect, tiling: Tiling, folds: &[Fold]) -> Option<Body> {
    [8, 6, 4, 3, 2].into_iter().find_map(|width| at_scale(room, tiling, folds, Scale::Full(width)))
}

fn at_scale(room: Rect, tiling: Tiling, folds: &[Fold], scale: Scale) -> Option<Body> {
    let shape = |side| Shape::new(tiling, Slot::Side(side), Margins::Rows);
    let side = shape(Side::Front).size(scale);
    let (width, height) = (u16::try_from(side.x).ok()?, u16::try_from(side.y).ok()?);
    if height > room.height || width > room.width / 2 {
        return None;
    }
    let (upper, lower) = cut_top(room, height.max(LOOP_HEIGHT));
    let lower = cut_top(lower, 1).1;
    let beside_sides = cut_left(upper, 2 * (width + GAP)).1;
    if beside_sides.width < COLUMN_WIDTH {
        return None;
    }
    let body = |lower: Rect, panels: Rect, second_panel: Rect| {
        let place = |side, x| shape(side).place(scale, Rect::new(x, room.y, width, height));
        let mut panes = vec![place(Side::Front, room.x), place(Side::Back, room.x + width + GAP)];
        panes.extend(in_rows(lower, tiling, folds, scale)?);
        Some(Body { panes, panels, second_panel, room_for_folds: Some(lower) })
    };
    // The panels take the whole right side if the folds leave it free. Otherwise they share the
    // room beside the sides, and if that is too low for both, the queue goes beside the folds.
    let (left, column) = cut_right(room, COLUMN_WIDTH + GAP);
    let column = cut_left(column, GAP).1;
    let whole_side = || body(lower.intersection(left), column, Rect::ZERO);
    let shared =
        || body(lower, beside_sides, Rect::ZERO).filter(|_| holds_the_method(beside_sides));
    let apart = || {
        let (left, queue) = cut_right(lower, QUEUE_WIDTH + GAP);
        body(left, beside_sides, cut_left(queue, GAP).1).filter(|_| queue.height >= 4)
    };
    whole_side().or_else(shared).or_else(apart)
}

/// The folds from left to right, in as many rows as it takes. They share the numbers of their rows.
fn in_rows(room: Rect, tiling: Tiling, folds: &[Fold], scale: Scale) -> Option<Vec<Pane>> {
    let (mut x, mut y, mut panes) = (room.x, room.y, Vec::new());
    for &fold in folds {
        let shape = |margins| Shape::new(tiling, Slot::Folded(fold), margins);
        let size = shape(Margins::Columns).size(scale);
        if x > room.x && usize::from(x) + size.x > room.right().into() {
            (x, y) = (room.x, y + size.y as u16 + 1);
        }
        let shape = shape(if x == room.x { Margins::Rows } else { Margins::Columns });
        let outer = Rect::new(x, y, shape.size(scale).x as u16, size.y as u16);
        if outer.right() > room.right() || outer.bottom() > room.bottom() {
            return None;
        }
        panes.push(shape.place(scale, outer));
        x = outer.right() + GAP;
    }
    Some(panes)
}
