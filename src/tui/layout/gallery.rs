//! Arranging a small table for every fold.

use ratatui::layout::Rect;

use super::pane::{Margins, Shape};
use super::panels::{COLUMN_WIDTH, GAP};
use super::paper::{self, Body};
use super::{Needs, PanelRoom, Slot, cut_bottom, cut_right, cut_top, size};
use crate::maze::{Fold, Tiling};
use crate::tui::paint::{Point, Scale};

/// From this height on, the Front and the Back stay above the gallery.
const TALL: u16 = 28;

pub(super) fn arrange(room: Rect, needs: &Needs, chosen: Fold) -> Body {
    let mut body = Body::default();
    let mut room = room;
    if needs.panels == PanelRoom::Demanded && room.width >= 3 * COLUMN_WIDTH {
        (room, body.panels) = cut_right(room, COLUMN_WIDTH);
    }
    let width = needs.tiling.cells.cols;
    let folds = Fold::count(width);
    if room.height >= TALL {
        let most = cut_top(room, room.height * 3 / 4).0;
        let scale = table_scale(needs.tiling, most, folds);
        let rows = folds.div_ceil(places(needs.tiling, scale, most).x);
        let wanted = (rows * place_size(needs.tiling, scale).y).try_into().unwrap_or(u16::MAX);
        let strip;
        (strip, room) = cut_bottom(room, wanted.clamp(room.height * 2 / 5, most.height));
        body.panes =
            paper::arrange(strip, &Needs { panels: PanelRoom::None, ..needs.clone() }).panes;
    }
    // Otherwise the Table takes the gallery's last place.
    let holds_table = !body.panes.iter().any(|pane| pane.slot == Slot::Table);
    let scale = table_scale(needs.tiling, room, folds + usize::from(holds_table));
    let Point { x: columns, y: rows } = places(needs.tiling, scale, room);
    let rows = rows.min((folds + usize::from(holds_table)).div_ceil(columns));
    let columns = columns.min((folds + usize::from(holds_table)).div_ceil(rows));
    let per_page = (columns * rows - usize::from(holds_table)).max(1);
    let first = chosen.index(width) / per_page * per_page;

    let place = |index: usize| {
        let edge = |length: u16, nth: usize, of: usize| (usize::from(length) * nth / of) as u16;
        let (col, row) = (index % columns, index / columns);
        let (left, top) = (edge(room.width, col, columns), edge(room.height, row, rows));
        let (right, bottom) =
            (edge(room.width, col + 1, columns), edge(room.height, row + 1, rows));
        let (width, height) =
            ((right - left).saturating_sub(GAP), (bottom - top).saturating_sub(1));
        Rect::new(room.x + left, room.y + top, width, height)
    };
    let pane =
        |slot, index| Shape::new(needs.tiling, slot, Margins::Title).place(scale, place(index));
    let shown = (first..folds.min(first + per_page)).map(|index| Fold::nth(index, width));
    let gallery_pane = |(index, fold)| pane(Slot::Gallery(fold), index);
    body.panes.extend(shown.enumerate().map(gallery_pane));
    if holds_table && columns * rows > 1 {
        body.panes.push(pane(Slot::Table, columns * rows - 1));
    }
    body
}

/// The largest scale that shows all `count` tables, or else a readable one that scrolls.
fn table_scale(tiling: Tiling, room: Rect, count: usize) -> Scale {
    let Point { x, y } = size(room);
    let two_abreast = tiling.fit(Point { x: (x / 2).saturating_sub(2), y: y.saturating_sub(2) });
    let eight = tiling.fit(Point { x: (x / 4).saturating_sub(2), y: (y / 2).saturating_sub(2) });
    let mut scales = std::iter::successors(Some(two_abreast), |scale| Some(scale.smaller()))
        .take_while(|&scale| scale >= Scale::HALF_BLOCKS);
    let holds = |scale, count| {
        let places = places(tiling, scale, room);
        places.x * places.y >= count
    };
    scales.find(|&scale| holds(scale, count)).unwrap_or(eight.min(Scale::HALF_BLOCKS))
}

/// The room for one table, with the gaps to its neighbours.
fn place_size(tiling: Tiling, scale: Scale) -> Point {
    let Point { x, y } = Shape::new(tiling, Slot::Table, Margins::Title).size(scale);
    Point { x: x + usize::from(GAP), y: y + 1 }
}

/// How many tables fit across and down.
fn places(tiling: Tiling, scale: Scale, room: Rect) -> Point {
    let (room, table) = (size(room), place_size(tiling, scale));
    Point { x: (room.x / table.x).max(1), y: (room.y / table.y).max(1) }
}
