//! Sharing some room among the side panels, by their priority.

use std::cmp::Reverse;

use ratatui::layout::Rect;

/// A column narrower than this would cramp every panel.
const COLUMN_WIDTH: u16 = 33;

/// How many rows a panel can use, with its frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PanelSize {
    /// With fewer it is left out.
    pub(crate) least: u16,
    /// What it needs to say all that it has to say.
    pub(crate) wanted: u16,
}

/// The place of each panel, which is empty for one that does not fit. The first has the first pick.
pub(crate) fn place_panels(room: Rect, sizes: &[PanelSize]) -> Vec<Rect> {
    let wanted: u32 = sizes.iter().map(|size| u32::from(size.wanted)).sum();
    let fitting = sizes.iter().filter(|size| size.least <= room.height).count();
    let count = match wanted <= room.height.into() {
        true => 1,
        false => usize::from(room.width / COLUMN_WIDTH).min(fitting).max(1),
    };
    let columns = assign(sizes, count, room.height);
    let mut places = vec![Rect::ZERO; sizes.len()];
    let edge = |nth: usize| (usize::from(room.width) * nth / columns.len()) as u16;
    for (nth, column) in columns.iter().enumerate() {
        let heights = share_rows(room.height, column.iter().map(|&index| sizes[index]).collect());
        let mut y = room.y;
        for (&index, height) in column.iter().zip(heights) {
            places[index] = Rect::new(room.x + edge(nth), y, edge(nth + 1) - edge(nth), height);
            y += height;
        }
    }
    places
}

/// The panels of each of `count` columns. There are few panels, so every way is tried.
fn assign(sizes: &[PanelSize], count: usize, rows: u16) -> Vec<Vec<usize>> {
    // A way is a number with a digit for each panel: its column, or `count` if it is left out.
    let column_of = |way: usize, index: usize| way / (count + 1).pow(index as u32) % (count + 1);
    let members =
        |way, column| (0..sizes.len()).filter(move |&index| column_of(way, index) == column);
    let total = |way, column, of: fn(PanelSize) -> u16| {
        members(way, column).map(|index| of(sizes[index])).sum::<u16>()
    };
    let fits =
        |&way: &usize| (0..count).all(|column| total(way, column, |size| size.least) <= rows);
    let score = |&way: &usize| {
        let shown = (0..sizes.len())
            .fold(0, |bits, index| 2 * bits + u32::from(column_of(way, index) < count));
        let framed = |column| total(way, column, |size| size.least.max(5)) <= rows;
        let used: u16 =
            (0..count).map(|column| total(way, column, |size| size.wanted).min(rows)).sum();
        let first_column = (!sizes.is_empty()).then(|| Reverse(column_of(way, 0)));
        (shown, (0..count).all(framed), used, first_column, Reverse(way))
    };
    let best = (0..(count + 1).pow(sizes.len() as u32)).filter(fits).max_by_key(score).unwrap_or(0);
    (0..count)
        .map(|column| members(best, column).collect::<Vec<_>>())
        .filter(|panels| !panels.is_empty())
        .collect()
}

/// Gives each panel its least, and then row by row to whichever has the fewest and wants more.
fn share_rows(rows: u16, sizes: Vec<PanelSize>) -> Vec<u16> {
    let mut heights: Vec<_> = sizes.iter().map(|size| size.least).collect();
    for _ in heights.iter().sum::<u16>()..rows {
        let wanting = (0..sizes.len()).filter(|&index| heights[index] < sizes[index].wanted);
        // A frame needs three rows, so a panel of one line grows only after the others have enough.
        let next = wanting.min_by_key(|&index| if heights[index] < 3 { 6 } else { heights[index] });
        if let Some(index) = next.or(sizes.len().checked_sub(1)) {
            heights[index] += 1;
        }
    }
    heights
}
