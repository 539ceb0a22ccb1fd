//! Where everything stands on the screen. Drawing and the mouse both go by it.

mod gallery;
mod minimap;
mod pane;
mod panels;
mod paper;
mod race;
mod tracks;

use ratatui::layout::Rect;

pub(crate) use minimap::Minimap;
pub(crate) use pane::{Frame, Pane, Slot};
pub(crate) use panels::{PanelSize, place_panels};
use paper::Body;
pub(crate) use tracks::{Phase, SliderTrack, TimelineTracks, Track};

use super::paint::{Point, Scale};
use crate::maze::{Fold, Kind, Tiling};

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;
/// From this width on, a caption fits on one row.
const WIDE: u16 = 160;
/// The width of the column that takes the header and the caption, where the paper needs their rows.
const SIDE_COLUMN: u16 = 34;

/// How much a mode wants its side panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PanelRoom {
    None,
    /// They get what the paper leaves.
    Leftover,
    /// The user has asked for one, so the paper shrinks if it must.
    Demanded,
}

/// What the present mode has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Needs {
    pub(crate) tiling: Tiling,
    pub(crate) zoom: Option<Scale>,
    /// Whether the mode is of no use where one character holds several cells.
    pub(crate) whole_cells: bool,
    pub(crate) table: bool,
    /// The gallery, which keeps this fold in sight.
    pub(crate) gallery: Option<Fold>,
    /// Whether two searches stand side by side.
    pub(crate) is_race: bool,
    pub(crate) panels: PanelRoom,
    pub(crate) timeline: bool,
    /// Whether the mode has too many keys for a narrow footer of one row.
    pub(crate) many_keys: bool,
    /// Whether all but the paper is hidden.
    pub(crate) paper_only: bool,
}

impl Needs {
    /// The paper with its Table, and panels where there is room.
    pub(crate) fn of(tiling: Tiling) -> Self {
        Self {
            tiling,
            zoom: None,
            whole_cells: false,
            table: true,
            gallery: None,
            is_race: false,
            panels: PanelRoom::Leftover,
            timeline: false,
            many_keys: false,
            paper_only: false,
        }
    }
}

/// The place of each part of the page. A part that does not show has an empty one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) panes: Vec<Pane>,
    /// What all side panels share.
    pub(crate) panels: Rect,
    pub(crate) legend: Rect,
    pub(crate) caption: Rect,
    pub(crate) timeline: Rect,
    pub(crate) slider: Rect,
    /// A row more for the footer.
    pub(crate) more_keys: Rect,
}

/// Splits the screen into the page and the footer, unless it is too small for anything.
pub(crate) fn page_and_footer(screen: Rect) -> Option<(Rect, Rect)> {
    (screen.width >= LEAST_WIDTH && screen.height >= LEAST_HEIGHT).then(|| cut_bottom(screen, 1))
}

/// The tabs of the three modes, at the right of the header's last row. A narrow one has none.
pub(crate) fn tabs(header: Rect) -> [Rect; 3] {
    let row = cut_bottom(header, 1).1;
    if row.width < 60 && header.height < 2 {
        return [Rect::ZERO; 3];
    }
    let (watch, rest) = cut_left(cut_right(row, 26).1, 9);
    let (play, rest) = cut_left(rest, 8);
    [watch, play, cut_left(rest, 8).0]
}

/// The picker's header, list and preview.
pub(crate) fn picker_areas(page: Rect) -> [Rect; 3] {
    let (header, body) = cut_top(page, 1);
    let (list, preview) = cut_left(
        body,
        if page.width < 60 { page.width } else { (page.width * 3 / 8).clamp(35, 40) },
    );
    [header, list, preview]
}

/// What to say when [`page_and_footer`] gives nothing.
pub(crate) fn too_small() -> String {
    format!("Too small: needs {LEAST_WIDTH}×{LEAST_HEIGHT}")
}

impl Layout {
    /// The legend and the caption's second row give way only if the paper gains detail by it.
    pub(crate) fn new(page: Rect, needs: &Needs) -> Self {
        if needs.paper_only {
            let Body { panes, .. } = body(page, &Needs { panels: PanelRoom::None, ..*needs });
            return Self { panes, ..Self::default() };
        }
        let (above, more_keys) = cut_bottom(page, (needs.many_keys && page.width < 140).into());
        let (above, slider) = cut_bottom(above, 1);
        let (above, timeline) = cut_bottom(above, needs.timeline.into());
        let bars = Self { timeline, slider, more_keys, ..Self::default() };
        let (header, rest) = cut_top(above, 1);
        let stacked = |(legend_rows, caption_rows): (u16, u16)| {
            let (room, caption) = cut_bottom(rest, caption_rows);
            let (room, legend) = cut_bottom(room, legend_rows);
            (body(room, needs), Self { header, legend, caption, ..bars.clone() })
        };
        let mut best = stacked((0, 1));
        let roomier = [(1, 1), (1, if page.width < WIDE { 2 } else { 1 })];
        for candidate in roomier.into_iter().filter(|_| page.height > 18).map(stacked) {
            if candidate.0.detail() >= best.0.detail() {
                best = candidate;
            }
        }
        if needs.tiling.kind != Kind::Sheet
            && !needs.is_race
            && needs.zoom.is_none()
            && above.height >= 12
        {
            let (room, column) = cut_right(above, SIDE_COLUMN);
            let (header, column) = cut_top(column, 2);
            let (panels, caption) = cut_bottom(column, 4);
            let beside =
                Body { panels, ..body(room, &Needs { panels: PanelRoom::None, ..*needs }) };
            // Opening a panel must not move the header, so the choice ignores the demand for one.
            let usual = body(cut_bottom(rest, 1).0, &Needs { panels: PanelRoom::None, ..*needs });
            if beside.detail() > usual.detail() {
                best = (beside, Self { header, caption, ..bars });
            }
        }
        let (Body { panes, panels }, layout) = best;
        Self { panes, panels, ..layout }
    }

    /// The scale of the sides. The Table's may be larger.
    pub(crate) fn smallest_scale(&self) -> Scale {
        let paper = self.panes.iter().filter(|pane| !matches!(pane.slot, Slot::Gallery(_)));
        paper.map(|pane| pane.scale).min().unwrap_or(Scale::DOTS)
    }
}

fn body(room: Rect, needs: &Needs) -> Body {
    match needs.gallery {
        _ if needs.is_race => race::arrange(room, needs),
        Some(chosen) => gallery::arrange(room, needs, chosen),
        None => paper::arrange(room, needs),
    }
}

fn size(rect: Rect) -> Point {
    Point { x: rect.width.into(), y: rect.height.into() }
}

fn cut_top(rect: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(rect.height);
    (Rect { height, ..rect }, Rect { y: rect.y + height, height: rect.height - height, ..rect })
}

fn cut_bottom(rect: Rect, height: u16) -> (Rect, Rect) {
    cut_top(rect, rect.height.saturating_sub(height))
}

fn cut_left(rect: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(rect.width);
    (Rect { width, ..rect }, Rect { x: rect.x + width, width: rect.width - width, ..rect })
}

fn cut_right(rect: Rect, width: u16) -> (Rect, Rect) {
    cut_left(rect, rect.width.saturating_sub(width))
}
