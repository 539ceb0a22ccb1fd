//! Where everything stands on the screen. Drawing and the mouse both go by it.

mod gallery;
mod minimap;
mod paper;
mod tracks;

use std::cmp::Ordering;

use ratatui::layout::{Constraint, Margin, Rect};

pub(crate) use minimap::Minimap;
pub(crate) use tracks::{Phase, SliderTrack, TimelineTracks, Track, log_share, penalty_at};

use super::paint::{Point, Scale};
use crate::maze::{Face, Fold, Kind, Side, Tiling};

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;
/// The least room in which the Route, the Queue or the chart is worth showing.
const ASIDE: Point = Point { x: 30, y: 5 };

/// What a pane of paper is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Side(Side),
    Table,
    /// One fold in the gallery.
    Gallery(Fold),
}

impl Slot {
    /// What the slot shows while the Table holds `table`.
    pub(crate) fn face(self, table: Fold) -> Face {
        match self {
            Self::Side(side) => Face::Side(side),
            Self::Table => Face::Table(table),
            Self::Gallery(fold) => Face::Table(fold),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pane {
    pub(crate) slot: Slot,
    pub(crate) scale: Scale,
    /// With its frame, if it has one.
    pub(crate) outer: Rect,
    pub(crate) inner: Rect,
}

impl Pane {
    fn framed(slot: Slot, scale: Scale, outer: Rect) -> Self {
        Self { slot, scale, outer, inner: outer.inner(Margin::new(1, 1)) }
    }
}

/// How much a mode wants the list beside the paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum List {
    IfRoom,
    Always,
}

/// What the present mode has to show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Needs {
    pub(crate) tiling: Tiling,
    pub(crate) zoom: Option<Scale>,
    /// Whether the mode is of no use where one character holds several cells.
    pub(crate) whole_cells: bool,
    pub(crate) table: bool,
    /// The gallery, which keeps this fold in sight.
    pub(crate) gallery: Option<Fold>,
    pub(crate) list: List,
    pub(crate) chart: bool,
    pub(crate) timeline: bool,
    /// Whether the mode has too many keys for a narrow footer of one row.
    pub(crate) many_keys: bool,
    /// Whether the caption has too much to say for one narrow row.
    pub(crate) many_words: bool,
}

impl Needs {
    /// The paper with its Table, and nothing else.
    pub(crate) fn of(tiling: Tiling) -> Self {
        Self {
            tiling,
            zoom: None,
            whole_cells: false,
            table: true,
            gallery: None,
            list: List::IfRoom,
            chart: false,
            timeline: false,
            many_keys: false,
            many_words: false,
        }
    }
}

/// The middle of the screen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub(crate) panes: Vec<Pane>,
    /// For the Route or the Queue.
    pub(crate) list: Option<Rect>,
    pub(crate) chart: Option<Rect>,
}

impl Body {
    /// The room of each side panel that shows, in the order of their priority.
    pub(crate) fn panels(&self) -> impl Iterator<Item = Rect> + use<> {
        self.list.into_iter().chain(self.chart)
    }

    /// Puts the list and the chart in `room`: side by side or stacked, as its shape allows.
    fn fill_aside(&mut self, room: Rect, needs: &Needs) {
        let halves = [Constraint::Fill(1); 2];
        let [list, chart] = if !needs.chart {
            [room, Rect::ZERO]
        } else if room.width >= 76 && room.height >= 7 && room.width >= 3 * room.height {
            room.layout(&ratatui::layout::Layout::horizontal(halves))
        } else if room.height >= 18 {
            let chart = (room.height / 2).min(16);
            room.layout(&ratatui::layout::Layout::vertical([Constraint::Fill(1), chart.into()]))
        } else {
            [room, Rect::ZERO]
        };
        (self.list, self.chart) = (Some(list), (!chart.is_empty()).then_some(chart));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) body: Body,
    pub(crate) caption: Rect,
    /// Empty in modes that have none.
    pub(crate) timeline: Rect,
    pub(crate) slider: Rect,
    /// A row more for the footer. Empty in modes that need none.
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
    let (list, preview) =
        cut_left(body, if page.width < 60 { page.width } else { (page.width * 3 / 8).min(40) });
    [header, list, preview]
}

/// What to say when [`page_and_footer`] gives nothing.
pub(crate) fn too_small() -> String {
    format!("Too small: needs {LEAST_WIDTH}×{LEAST_HEIGHT}")
}

impl Layout {
    pub(crate) fn new(page: Rect, needs: &Needs) -> Self {
        let (above, more_keys) = cut_bottom(page, (needs.many_keys && page.width < 140).into());
        let (above, slider) = cut_bottom(above, 1);
        let (above, timeline) = cut_bottom(above, needs.timeline.into());
        let (header, rest) = cut_top(above, 1);
        let roomy_width = if needs.many_words { 120 } else { 70 };
        let is_wrapped = page.width < roomy_width && page.height > 18;
        let (room, caption) = cut_bottom(rest, if is_wrapped { 2 } else { 1 });
        let body = match (needs.tiling.kind, needs.gallery) {
            (Kind::Sheet, Some(chosen)) => gallery::arrange(room, needs, chosen),
            _ => paper::arrange(room, needs),
        };
        let layout = Self { header, body, caption, timeline, slider, more_keys };
        layout.with_full_height(above, needs).unwrap_or(layout)
    }

    /// The scale of the sides. The Table's may be larger.
    pub(crate) fn smallest_scale(&self) -> Scale {
        let paper = self.body.panes.iter().filter(|pane| !matches!(pane.slot, Slot::Gallery(_)));
        paper.map(|pane| pane.scale).min().unwrap_or(Scale::DOTS)
    }

    /// Moves the header and the caption beside a one-sided maze, if the rows that frees let it
    /// show more detail, or the same detail with room for the list.
    fn with_full_height(&self, room: Rect, needs: &Needs) -> Option<Self> {
        let [pane] = self.body.panes[..] else { return None };
        let beside = ASIDE.x as u16 + 4;
        let scale = needs.tiling.fit(size(cut_right(room, beside).0));
        let gains = match scale.detail().cmp(&pane.scale.detail()) {
            Ordering::Equal => pane.inner == pane.outer,
            ordering => ordering.is_gt(),
        };
        if needs.zoom.is_some() || !gains || room.height < 12 {
            return None;
        }
        let canvas = needs.tiling.canvas(scale).x as u16;
        let (maze, column) = cut_right(room, room.width.saturating_sub(canvas + 2).max(beside));
        let (header, column) = cut_top(column, 2);
        let (aside, caption) = cut_bottom(column, 3);
        let mut body = Body {
            panes: vec![Pane { scale, outer: maze, inner: maze, ..pane }],
            ..Body::default()
        };
        body.fill_aside(aside, needs);
        Some(Self { header, body, caption, ..*self })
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
