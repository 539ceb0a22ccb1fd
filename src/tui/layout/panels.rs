//! Sharing some room among the panels, by their priority.

use ratatui::layout::Rect;

use super::columns;

/// The width that holds a line of the search's loop.
pub(super) const COLUMN_WIDTH: u16 = 38;
/// The height of a band of panels under the paper.
pub(super) const BAND_HEIGHT: u16 = 7;
/// The columns between two things that stand side by side.
pub(super) const GAP: u16 = 2;

/// How many rows a panel can use, with its title.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PanelSize {
    /// With fewer it is left out.
    pub(crate) least: u16,
    /// What it needs to say all that it has to say.
    pub(crate) wanted: u16,
    /// Whether it stands at the foot of its column, whatever its priority.
    pub(crate) is_at_foot: bool,
}

impl PanelSize {
    pub(crate) fn new(least: usize, wanted: usize) -> Self {
        let rows = |rows: usize| rows.min(100) as u16;
        Self { least: rows(least), wanted: rows(wanted.max(least)), is_at_foot: false }
    }
}

pub(super) fn holds_a_panel(room: Rect) -> bool {
    room.width >= 25 && room.height >= 4
}

/// Whether the loop and the queue both fit, one over the other or side by side.
pub(super) fn holds_the_method(room: Rect) -> bool {
    match panel_columns(room).len() {
        1 => room.width >= COLUMN_WIDTH && room.height >= 2 * BAND_HEIGHT,
        _ => room.height >= BAND_HEIGHT,
    }
}

/// The columns in which panels stand.
pub(crate) fn panel_columns(room: Rect) -> Vec<Rect> {
    columns(room, usize::from((room.width + GAP) / (COLUMN_WIDTH + GAP)).max(1))
}

/// The place of each panel, which is empty for one that does not fit. The first has the first pick.
pub(crate) fn place_panels(room: Rect, sizes: &[PanelSize]) -> Vec<Rect> {
    let columns = panel_columns(room);
    let mut members = vec![Vec::new(); columns.len()];
    // Each panel is followed by an empty row.
    let rows = |members: &[usize], of: fn(PanelSize) -> u16| {
        members.iter().map(|&index| of(sizes[index]) + 1).sum::<u16>()
    };
    for (index, size) in sizes.iter().enumerate() {
        let fitting =
            members.iter_mut().filter(|it| rows(it, |size| size.least) + size.least <= room.height);
        if let Some(emptiest) = fitting.min_by_key(|it| rows(it, |size| size.wanted)) {
            emptiest.push(index);
        }
    }
    let mut places = vec![Rect::ZERO; sizes.len()];
    for (column, members) in columns.into_iter().zip(members) {
        let heights = share_rows(room.height, members.iter().map(|&index| sizes[index]).collect());
        let mut y = column.y;
        for (index, height) in members.into_iter().zip(heights) {
            if sizes[index].is_at_foot {
                places[index] = Rect { y: column.bottom() - height, height, ..column };
            } else {
                places[index] = Rect { y, height, ..column };
                y += height + 1;
            }
        }
    }
    places
}

/// Gives each panel its least, and then row by row to whichever has the fewest and wants more.
fn share_rows(rows: u16, sizes: Vec<PanelSize>) -> Vec<u16> {
    let mut heights: Vec<_> = sizes.iter().map(|size| size.least).collect();
    for _ in heights.iter().map(|height| height + 1).sum::<u16>()..=rows {
        let wanting = (0..sizes.len()).filter(|&index| heights[index] < sizes[index].wanted);
        let Some(index) = wanting.min_by_key(|&index| heights[index]) else { break };
        heights[index] += 1;
    }
    heights
}
