//! Arranging the Front, the Back and the Table, and the room for the panels.
//!
//! Every arrangement is tried, and the one with the best [`score`] wins.

use std::iter::successors;

use ratatui::layout::Rect;

use super::pane::{Margins, Shape};
use super::panels::{BAND_HEIGHT, COLUMN_WIDTH, GAP, holds_a_panel, holds_the_method};
use super::{
    Needs, Pane, PanelRoom, Slot, columns, columns_apart, cut_bottom, cut_left, cut_right, cut_top,
    size,
};
use crate::maze::{Kind, Side};
use crate::tui::paint::Scale;

const SLOTS: [Slot; 3] = [Slot::Side(Side::Front), Slot::Side(Side::Back), Slot::Table];
/// The smallest scale at which a cell holds its cost and its arrow.
const NUMBERED: Scale = Scale::Full(4);
/// The panels get no room that would leave the paper less than this.
const LEAST_PAPER: (u16, u16) = (34, 9);

/// The middle of the screen.
#[derive(Clone, Debug, Default)]
pub(super) struct Body {
    pub(super) panes: Vec<Pane>,
    pub(super) panels: Rect,
    /// A room of its own for the second panel.
    pub(super) second_panel: Rect,
    pub(super) room_for_folds: Option<Rect>,
}

impl Body {
    pub(super) fn new(panes: Vec<Pane>, panels: Rect) -> Self {
        Self { panes, panels, ..Self::default() }
    }

    /// The scale of the sides, and that of the largest pane.
    pub(super) fn scales(&self) -> (Scale, Scale) {
        let scales = || self.panes.iter().map(|pane| pane.scale);
        (scales().min().unwrap_or(Scale::DOTS), scales().max().unwrap_or(Scale::DOTS))
    }
}

pub(super) fn arrange(room: Rect, needs: &Needs) -> Body {
    let most = if needs.tiling.kind == Kind::Sheet { 2 + usize::from(needs.table) } else { 1 };
    if let Some(scale) = needs.zoom {
        return zoomed(room, needs, scale, most);
    }
    let mut bodies = Vec::new();
    for margins in [Margins::Title, Margins::Columns, Margins::Rows, Margins::Notes] {
        let shapes = SLOTS.map(|slot| Shape::new(needs.tiling, slot, margins));
        for (paper, panels) in splits(room, needs) {
            for count in most.min(2)..=most {
                bodies.extend([1, GAP].map(|gap| in_a_row(&shapes[..count], gap, paper, panels)));
            }
            if most == 3 {
                bodies.push(table_below(shapes, paper, panels));
            }
        }
        if most == 3 {
            bodies.extend(large_table(shapes, room, needs));
        }
    }
    bodies.into_iter().max_by_key(|body| score(body, needs)).unwrap_or_default()
}

/// Panels that the mode demands come first, then the detail of the paper, then other panels and
/// margins, and only then larger cells.
fn score(body: &Body, needs: &Needs) -> impl Ord + use<> {
    let (sides, largest) = body.scales();
    let has_demanded = match needs.panels {
        PanelRoom::Demanded => (holds_the_method(body.panels), holds_a_panel(body.panels)),
        PanelRoom::None | PanelRoom::Leftover => (false, false),
    };
    // The Table is kept unless that blurs the sides, or leaves no pane as clear as two would be.
    let detail = (
        sides.detail().min(Scale::HALF_BLOCKS),
        largest.detail(),
        body.panes.len(),
        sides.detail(),
    );
    let comfort = (holds_a_panel(body.panels), body.panes.first().map(|pane| pane.margins));
    (has_demanded, detail, comfort, sides.min(NUMBERED), largest, sides, body.panels.height)
}

/// The ways to part `room` into the paper's share and the panels'.
fn splits(room: Rect, needs: &Needs) -> Vec<(Rect, Rect)> {
    let mut splits = vec![(room, Rect::ZERO)];
    if needs.panels != PanelRoom::None {
        let (paper, column) = cut_right(room, COLUMN_WIDTH + 1);
        splits.push((paper, cut_left(column, 1).1));
        // A narrow band has one column, and needs more rows.
        let rows = if room.width >= 2 * COLUMN_WIDTH + GAP { BAND_HEIGHT } else { 2 * BAND_HEIGHT };
        let (paper, band) = cut_bottom(room, rows + 1);
        splits.push((paper, cut_top(band, 1).1));
    }
    splits.retain(|(paper, panels)| {
        panels.is_empty() || (paper.width >= LEAST_PAPER.0 && paper.height >= LEAST_PAPER.1)
    });
    splits
}

fn zoomed(room: Rect, needs: &Needs, scale: Scale, most: usize) -> Body {
    let count = most.min(if room.width >= 70 { 3 } else { 2 });
    let each = needs.tiling.canvas(scale).x.min(if count == 1 { 80 } else { 50 });
    let fits_beside = usize::from(room.width) >= count * each + usize::from(COLUMN_WIDTH);
    let split = match (needs.panels, splits(room, needs).as_slice()) {
        (PanelRoom::Demanded, [.., band]) if count > 1 && !fits_beside => Some(*band),
        (PanelRoom::Demanded, [_, column, ..]) => Some(*column),
        (PanelRoom::Leftover, [_, column, ..]) if fits_beside => Some(*column),
        _ => None,
    };
    let (paper, panels) = split.unwrap_or((room, Rect::ZERO));
    // Every row and column counts where the paper is cut off in a small pane.
    let margins = match (paper.width / count as u16, paper.height) {
        (24.., 12..) => Margins::Notes,
        (24.., 9..) => Margins::Rows,
        _ => Margins::Title,
    };
    let place = |(slot, outer)| Shape::new(needs.tiling, slot, margins).place(scale, outer);
    Body::new(SLOTS.into_iter().zip(columns(paper, count)).map(place).collect(), panels)
}

/// All panes side by side. Panels below them also get the rows that the paper leaves.
fn in_a_row(shapes: &[Shape], gap: u16, paper: Rect, panels: Rect) -> Body {
    let rooms = columns_apart(paper, shapes.len(), gap);
    let fits = shapes.iter().zip(&rooms).map(|(shape, &room)| shape.fit(size(room)));
    let scale = fits.min().unwrap_or(Scale::DOTS);
    let tallest = shapes.iter().map(|shape| shape.size(scale).y).max().unwrap_or(0);
    let (mut height, mut panels) = (paper.height, panels);
    if panels.y > paper.y {
        height = height.min(tallest as u16);
        panels = cut_top(paper.union(panels), height + 1).1;
    }
    // The sides leave the row of the Table's arrow empty, so that all three papers line up.
    let place = |(shape, room): (&Shape, Rect)| {
        let room = cut_top(Rect { height, ..room }, (tallest - shape.size(scale).y) as u16).1;
        shape.place(scale, room)
    };
    Body::new(shapes.iter().zip(rooms).map(place).collect(), panels)
}

/// The sides in a row, over the Table.
fn table_below([front, back, table]: [Shape; 3], paper: Rect, panels: Rect) -> Body {
    let upper = cut_top(paper, paper.height.saturating_sub(2) / 2).0;
    let scale = front.fit(size(columns(upper, 2)[0]));
    let (upper, lower) = cut_top(paper, upper.height.min(front.size(scale).y as u16));
    let lower = cut_top(lower, 1).1;
    let sides = [front, back].into_iter().zip(columns(upper, 2));
    let mut panes: Vec<_> = sides.map(|(shape, room)| shape.place(scale, room)).collect();
    panes.push(table.place(table.fit(size(lower)), lower));
    Body::new(panes, panels)
}

/// The sides in a row over the panels, and the Table beside both, at each scale that the sides can have.
fn large_table([front, back, table]: [Shape; 3], room: Rect, needs: &Needs) -> Vec<Body> {
    let largest = front.fit(size(columns(room, 3)[0]));
    let scales =
        successors(Some(largest), |scale| (*scale > Scale::HALF_BLOCKS).then(|| scale.smaller()));
    let body = |scale| {
        let side = front.size(scale);
        let (left, right) = cut_left(room, (2 * side.x as u16 + GAP).max(COLUMN_WIDTH));
        let right = cut_left(right, GAP).1;
        let (upper, lower) = cut_top(left, side.y as u16);
        let sides = [front, back].into_iter().zip(columns(upper, 2));
        let mut panes: Vec<_> = sides.map(|(shape, room)| shape.place(scale, room)).collect();
        let table_scale = table.fit(size(right));
        panes.push(table.place(table_scale, cut_top(right, table.size(table_scale).y as u16).0));
        let panels = if needs.panels == PanelRoom::None { Rect::ZERO } else { cut_top(lower, 1).1 };
        (table_scale > scale).then(|| Body::new(panes, panels))
    };
    scales.filter_map(body).collect()
}
