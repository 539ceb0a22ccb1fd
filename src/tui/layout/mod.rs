//! Where everything stands on the screen. Drawing and the mouse both go by it.

mod answer;
mod folded;
mod gallery;
mod minimap;
mod pane;
mod panels;
mod paper;
mod race;
mod tracks;

use ratatui::layout::{Margin, Rect};

pub(crate) use answer::AnswerRow;
pub(crate) use minimap::Minimap;
pub(crate) use pane::{Margins, Pane, Slot};
pub(crate) use panels::{PanelSize, panel_columns, place_panels};
use paper::Body;
pub(crate) use tracks::{Phase, SliderTrack, TimelineTracks, Track, WeightTrack};

use super::paint::{Point, Scale};
use crate::maze::{Fold, Tiling};

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 10;
/// From this width on, a caption fits on one row.
const WIDE: u16 = 160;
/// From this height on, empty rows set the header and the bars off.
const TALL: u16 = 39;

/// The columns for which a mode counts its rows of prose.
const USUAL_WIDTH: u16 = 80;

/// How much a mode wants its side panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PanelRoom {
    None,
    /// They get what the paper leaves.
    Leftover,
    /// They are the point of the page, so the paper shrinks if it must.
    Demanded,
}

/// What the present mode has to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Needs {
    pub(crate) tiling: Tiling,
    pub(crate) zoom: Option<Scale>,
    /// Whether the mode is of no use where one character holds several cells.
    pub(crate) whole_cells: bool,
    pub(crate) table: bool,
    /// The folds that a search reaches, to be shown in place of the Table if they all fit.
    pub(crate) reached_folds: Option<Vec<Fold>>,
    /// The gallery, which keeps this fold in sight.
    pub(crate) gallery: Option<Fold>,
    /// Whether two searches stand side by side.
    pub(crate) is_race: bool,
    pub(crate) panels: PanelRoom,
    /// How many rows Learn needs for its text, its question and the answer, at the usual width.
    pub(crate) prose_rows: Option<u16>,
    /// Whether the paper shows. A lesson's program takes its place.
    pub(crate) paper: bool,
    pub(crate) slider: bool,
    pub(crate) timeline: bool,
    /// Whether A* is shown, whose weight has a slider.
    pub(crate) weight: bool,
    /// Whether the mode has too many keys for a narrow footer of one row.
    pub(crate) many_keys: bool,
    /// Whether all but the paper, the queue and the caption is hidden.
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
            reached_folds: None,
            gallery: None,
            is_race: false,
            panels: PanelRoom::Leftover,
            prose_rows: None,
            paper: true,
            slider: true,
            timeline: false,
            weight: false,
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
    /// Where the folds that the search reaches appear, if they do.
    pub(crate) room_for_folds: Option<Rect>,
    /// What all side panels share.
    pub(crate) panels: Rect,
    /// A room of its own for the second panel, in the few layouts that have one.
    pub(crate) second_panel: Rect,
    /// A row for the legend, where the panels have no room for it.
    pub(crate) legend: Rect,
    /// The room for a program, where no paper shows.
    pub(crate) listing: Rect,
    pub(crate) caption: Rect,
    pub(crate) timeline: Rect,
    pub(crate) slider: Rect,
    pub(crate) weight: Rect,
    /// A row more for the footer.
    pub(crate) more_keys: Rect,
}

/// Splits the screen into the page and the footer, unless it is too small for anything.
pub(crate) fn page_and_footer(screen: Rect) -> Option<(Rect, Rect)> {
    (screen.width >= LEAST_WIDTH && screen.height >= LEAST_HEIGHT).then(|| cut_bottom(screen, 1))
}

/// The tabs of the four modes, at the right of the header's last row. A narrow one has none.
pub(crate) fn tabs(header: Rect) -> [Rect; 4] {
    let row = cut_bottom(header, 1).1;
    if row.width < 60 && header.height < 2 {
        return [Rect::ZERO; 4];
    }
    let (watch, rest) = cut_left(cut_right(row, 34).1, 9);
    let (play, rest) = cut_left(rest, 8);
    let (edit, learn) = cut_left(rest, 8);
    [watch, play, edit, learn]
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
    pub(crate) fn new(page: Rect, needs: &Needs) -> Self {
        let rows = |rows: bool| u16::from(rows && !needs.paper_only);
        let (above, more_keys) = cut_bottom(page, rows(needs.many_keys && page.width < 140));
        // The timeline and the slider share a row, unless the page is tall or too narrow for that.
        let shares_row = needs.timeline && page.width >= 76 && page.height < TALL;
        let (above, weight) = cut_bottom(above, rows(needs.weight));
        let (above, mut slider) = cut_bottom(above, rows(needs.slider));
        let (above, mut timeline) = cut_bottom(above, rows(needs.timeline && !shares_row));
        if shares_row {
            (timeline, slider) = cut_left(slider, (page.width * 9 / 20).min(50));
            slider = cut_left(slider, 1).1;
        }
        let above =
            cut_bottom(above, rows(shares_row && page.height > 20 || page.height >= TALL)).0;
        let (header, rest) = cut_top(above, rows(true));
        let rest = cut_top(rest, rows(page.height >= TALL)).1;
        let (room, caption) = cut_caption(rest, page, needs);
        if !needs.paper {
            return Self { header, listing: room, caption, more_keys, ..Self::default() };
        }
        // The margins at the sides and the row above the caption go to the paper, if it gains by them.
        let (above_gap, gap) = cut_bottom(room, 1);
        let rooms = [
            (room, 0, Rect::ZERO),
            (room, 1, Rect::ZERO),
            (above_gap, 0, gap),
            (above_gap, 1, gap),
        ];
        let bodies =
            rooms.map(|(room, margin, gap)| (body(room.inner(Margin::new(margin, 0)), needs), gap));
        let best = bodies.into_iter().max_by_key(|(body, _)| merit(body, needs));
        let (Body { panes, panels, second_panel, room_for_folds }, gap) = best.unwrap_or_default();
        let has_panels = panels::holds_a_panel(panels);
        // The prose of Learn leaves the panels so few rows that the queue needs them all.
        let holds_legend = has_panels && (needs.prose_rows.is_none() || page.height >= 30);
        Self {
            header,
            panes,
            panels: if has_panels { keep_clear_of(caption, panels) } else { Rect::ZERO },
            second_panel,
            room_for_folds,
            legend: if holds_legend || needs.paper_only {
                Rect::ZERO
            } else {
                gap.inner(Margin::new(1, 0))
            },
            listing: Rect::ZERO,
            caption,
            timeline,
            slider,
            weight,
            more_keys,
        }
    }

    /// The scale of the sides. The Table's may be larger.
    pub(crate) fn smallest_scale(&self) -> Scale {
        let paper = self.panes.iter().filter(|pane| pane.slot.zooms());
        paper.map(|pane| pane.scale).min().unwrap_or(Scale::DOTS)
    }

    /// Whether each fold that the search reaches is a maze of its own, so that there is no Table.
    pub(crate) fn keeps_folds_apart(&self) -> bool {
        self.room_for_folds.is_some()
    }
}

/// Prose takes more rows on a narrow page, and on a wide one its lines stay short enough to read.
fn cut_caption(rest: Rect, page: Rect, needs: &Needs) -> (Rect, Rect) {
    let Some(rows) = needs.prose_rows else {
        return cut_bottom(rest, if page.width < WIDE && page.height > 15 { 2 } else { 1 });
    };
    let width = page.width.clamp(1, USUAL_WIDTH * 5 / 4);
    let (room, prose) =
        cut_bottom(rest, (rows * USUAL_WIDTH).div_ceil(width).max(rows).min(rest.height * 2 / 3));
    (room, cut_left(prose, width).0)
}

/// A column of panels ends above the empty row over the caption, also where the paper takes that row.
fn keep_clear_of(caption: Rect, panels: Rect) -> Rect {
    cut_bottom(
        panels,
        u16::from(panels.bottom() == caption.y && panels.height > 2 * panels::BAND_HEIGHT),
    )
    .0
}

fn body(room: Rect, needs: &Needs) -> Body {
    let folds = needs.reached_folds.as_ref().filter(|_| needs.zoom.is_none());
    match needs.gallery {
        _ if needs.is_race => race::arrange(room, needs),
        Some(chosen) => gallery::arrange(room, needs, chosen),
        None => folds
            .and_then(|folds| folded::arrange(room, needs.tiling, folds))
            .unwrap_or_else(|| paper::arrange(room, needs)),
    }
}

/// What a body may not lose for the sake of a margin.
fn merit(body: &Body, needs: &Needs) -> impl Ord + use<> {
    let has_method = !body.second_panel.is_empty() || panels::holds_the_method(body.panels);
    let has_numbers = body.panes.first().is_some_and(|pane| pane.margins >= Margins::Rows);
    let (sides, largest) = body.scales();
    let method = needs.panels == PanelRoom::Demanded && has_method;
    (
        body.room_for_folds.is_some(),
        method,
        sides.detail(),
        largest.detail(),
        body.panes.len(),
        has_numbers,
    )
}

/// `count` equal columns of `room`, with the usual gap between each two.
fn columns(room: Rect, count: usize) -> Vec<Rect> {
    columns_apart(room, count, panels::GAP)
}

fn columns_apart(room: Rect, count: usize, gap: u16) -> Vec<Rect> {
    let pitch = (room.width + gap) / count as u16;
    let width = pitch.saturating_sub(gap);
    (0..count as u16).map(|nth| Rect { x: room.x + nth * pitch, width, ..room }).collect()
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
