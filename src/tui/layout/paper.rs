//! Arranging the Front, the Back and the Table, and giving what is left to the list and the chart.

use ratatui::layout::Rect;

use super::{ASIDE, Body, List, Needs, Pane, Slot, cut_left, cut_right, cut_top, size};
use crate::maze::{Kind, Side, Tiling};
use crate::tui::paint::{Point, Scale};

const THREE: &[Slot] = &[Slot::Side(Side::Front), Slot::Side(Side::Back), Slot::Table];
/// A pane narrower than this has no room for its title.
const LEAST_PANE_WIDTH: usize = 12;
/// A row above and below the paper, for a lifted flap to reach into.
const HEADROOM: usize = 2;

pub(super) fn arrange(room: Rect, needs: &Needs) -> Body {
    let body = match needs.zoom {
        Some(scale) => zoomed(room, needs, scale),
        None => fitted(room, needs),
    };
    if body.list.is_some() || needs.list == List::IfRoom || usize::from(room.width) < 2 * ASIDE.x {
        return body;
    }
    let (rest, list) = cut_right(room, ASIDE.x as u16);
    Body { list: Some(list), ..arrange(rest, &Needs { list: List::IfRoom, ..*needs }) }
}

/// The panes alone, as large as fits.
pub(super) fn strip(room: Rect, needs: &Needs) -> Vec<Pane> {
    let slots = slots(room, needs);
    row(room, slots, needs.zoom.unwrap_or(fit(needs.tiling, room, slots.len())), needs.tiling)
}

fn zoomed(room: Rect, needs: &Needs, scale: Scale) -> Body {
    let count = slots(room, needs).len();
    let wanted = count * framed(needs.tiling, scale).x.min(if count == 1 { 80 } else { 50 });
    let mut body = Body::default();
    let mut room = room;
    if usize::from(room.width) >= wanted + ASIDE.x + 8 {
        let aside;
        (room, aside) = cut_right(room, ASIDE.x as u16 + 8);
        body.fill_aside(aside, needs);
    }
    body.panes = strip(room, needs);
    body
}

fn fitted(room: Rect, needs: &Needs) -> Body {
    let slots = slots(room, needs);
    let largest = fit(needs.tiling, room, slots.len());
    let frameless = needs.tiling.fit(size(room));
    if let [slot] = *slots
        && frameless.detail() > largest.detail()
    {
        let pane = Pane { slot, scale: frameless, outer: room, inner: room };
        return Body { panes: vec![pane], ..Body::default() };
    }
    // Once cells are large, the Route is worth more than the next size.
    let scales = [Some(largest), (largest > Scale::Full(2)).then(|| largest.smaller())];
    let with_list = scales.into_iter().flatten().find_map(|scale| {
        let large_table = (slots.len() == 3).then(|| with_large_table(room, needs, scale));
        large_table.flatten().or_else(|| with_aside(room, needs, slots, scale))
    });
    with_list.unwrap_or_else(|| Body {
        panes: row(room, slots, largest, needs.tiling),
        ..Body::default()
    })
}

/// The Table goes when it would cost the sides their detail, and could not make up for it.
fn slots(room: Rect, needs: &Needs) -> &'static [Slot] {
    if needs.tiling.kind != Kind::Sheet {
        return &THREE[..1];
    }
    let keeps_table = match needs.zoom {
        Some(_) => room.width >= 72,
        None => {
            let (two, three) = (fit(needs.tiling, room, 2), fit(needs.tiling, room, 3));
            let makes_up = needs.tiling.cells.cols >= LEAST_PANE_WIDTH
                && three == Scale::HALF_BLOCKS
                && with_large_table(room, needs, three).is_some();
            usize::from(room.width) >= 3 * LEAST_PANE_WIDTH
                && (three.detail() == two.detail() || makes_up)
        }
    };
    if needs.table && keeps_table { THREE } else { &THREE[..2] }
}

/// The panes in a row, with the list and the chart beside or below them.
fn with_aside(room: Rect, needs: &Needs, slots: &[Slot], scale: Scale) -> Option<Body> {
    let pane = framed(needs.tiling, scale);
    let beside = usize::from(room.width).saturating_sub(pane.x * slots.len());
    let below = usize::from(room.height).saturating_sub(pane.y);
    let (paper, aside) = if beside >= ASIDE.x && beside >= 2 * below {
        let share = (usize::from(room.width) * 2 / 5).max(ASIDE.x + 8);
        cut_right(room, beside.min(share) as u16)
    } else if below >= ASIDE.y {
        cut_top(room, (pane.y + HEADROOM.min(below - ASIDE.y)) as u16)
    } else {
        return None;
    };
    let mut body = Body { panes: row(paper, slots, scale, needs.tiling), ..Body::default() };
    body.fill_aside(aside, needs);
    Some(body)
}

/// The sides at `scale` over the list, and beside them the Table at a larger scale.
fn with_large_table(room: Rect, needs: &Needs, scale: Scale) -> Option<Body> {
    let side = framed(needs.tiling, scale);
    let width = usize::from(room.width).checked_sub(2 * side.x)?;
    let large = fit(needs.tiling, cut_right(room, width as u16).1, 1).min(scale.larger());
    let table = framed(needs.tiling, large);
    let below = usize::from(room.height).checked_sub(side.y)?;
    if large <= scale || large < Scale::SMALLEST_FULL || below < ASIDE.y || table.x > width {
        return None;
    }
    let (left, right) = cut_left(room, (2 * side.x + (width - table.x) / 4 * 2) as u16);
    let (sides, list) = cut_top(left, side.y as u16);
    let has_chart = needs.chart && usize::from(room.height) >= table.y + HEADROOM + 7;
    let (table, chart) =
        cut_top(right, if has_chart { (table.y + HEADROOM) as u16 } else { room.height });
    let mut panes = row(sides, &THREE[..2], scale, needs.tiling);
    panes.push(Pane::framed(Slot::Table, large, table));
    Some(Body { panes, list: Some(list), chart: has_chart.then_some(chart) })
}

/// Equal panes across `room`. They share their frames if the paper would not fit otherwise.
fn row(room: Rect, slots: &[Slot], scale: Scale, tiling: Tiling) -> Vec<Pane> {
    let (count, room_width) = (slots.len() as u16, usize::from(room.width));
    let wanted = (tiling.canvas(scale).x + 2) * slots.len();
    let overlap = u16::from((room_width + 1..room_width + slots.len()).contains(&wanted));
    let span = u32::from(room.width - overlap);
    let edge = |index: u16| room.x + (span * u32::from(index) / u32::from(count)) as u16;
    let pane = |(index, &slot)| {
        let outer = Rect { x: edge(index), width: edge(index + 1) - edge(index) + overlap, ..room };
        Pane::framed(slot, scale, outer)
    };
    (0..).zip(slots).map(pane).collect()
}

/// The largest scale at which `count` framed panes fit side by side.
fn fit(tiling: Tiling, room: Rect, count: usize) -> Scale {
    let Point { x, y } = size(room);
    tiling.fit(Point { x: x.saturating_sub(count + 1) / count, y: y.saturating_sub(2) })
}

pub(super) fn framed(tiling: Tiling, scale: Scale) -> Point {
    let canvas = tiling.canvas(scale);
    Point { x: (canvas.x + 2).max(LEAST_PANE_WIDTH), y: canvas.y + 2 }
}
