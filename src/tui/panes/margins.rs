//! What stands around the paper: the numbers of its rows and columns, and what a fold does to them.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::{Cell, Edge, Face, Flap, Pos, Side};
use crate::playback::explain::span;
use crate::playback::narration::capitalised;
use crate::tui::layout::Frame;
use crate::tui::look::Role;
use crate::tui::modes::PaperPane;
use crate::tui::paint::glyphs::KNOCK_BENEATH;
use crate::tui::paint::{Point, View};
use crate::words::cell_name;

pub(super) fn draw(surface: &mut Surface<'_>, paper: &PaperPane<'_>) {
    let PaperPane { pane, view, scene, .. } = paper;
    let (inside, area) = (pane.inside(), view.area);
    // Row numbers and notes may stand on the frame.
    let frame = u16::from(pane.frame == Frame::Box);
    let row = |y: u16| Rect { y, height: 1, ..inside };
    let mut above = (inside.y..area.y).rev().map(row);
    let mut below = (area.bottom()..inside.bottom() + frame).map(row);
    if let Some(row) = above.next() {
        column_numbers(surface, view, row);
        row_numbers(surface, view, inside.x - frame);
    }
    let width = scene.maze().cols();
    let mut band = |surface: &mut Surface<'_>, cols, labels: &[&str], role| {
        if let Some(row) = below.next() {
            bracket(surface, view.screen_columns(cols), row, labels, role);
        }
    };
    match (view.face, scene.snapshot.fold.flap()) {
        (Face::Side(Side::Front), Some(flap)) => {
            band(surface, flap.covered(width), &["covered"], Role::Muted);
            band(surface, flap.lifted(width), &["lifted"], Role::Accent);
        }
        (Face::Side(Side::Back), Some(flap)) => {
            band(surface, flap.turned_up(width), &["face up"], Role::Accent)
        }
        (Face::Side(Side::Back), None) if scene.is_draft => {
            band(surface, Flap::never_turned_up(width), &["never shows", "unseen"], Role::Muted)
        }
        (Face::Table(fold), _) if paper.turn.is_none() => {
            if let Some(flap) = fold.flap() {
                let long = format!("the flap: Back {}", span(flap.turned_up(width)));
                band(surface, flap.covered(width), &[&long, "the flap", "flap"], Role::Accent);
                if let Some(row) = above.next() {
                    arrow(surface, view, flap, row.y);
                }
            }
        }
        _ => {}
    }
    let beneath = knock_beneath(paper);
    let (notes, role) = match view.face {
        _ if !beneath.is_empty() => (beneath, Role::Error),
        Face::Side(Side::Back) => (turned_over(width), Role::Muted),
        Face::Side(Side::Front) | Face::Table(_) => return,
    };
    // The note keeps its row whether or not a bracket stands above it.
    let y = (area.bottom() + 1).min(inside.bottom() + frame - 1);
    let is_free = below.any(|row| row.y == y);
    if let Some(note) =
        notes.into_iter().find(|note| is_free && note.chars().count() <= inside.width.into())
    {
        surface.line(row(y), Line::from(surface.span(note, role)).centered());
    }
}

fn turned_over(width: usize) -> Vec<String> {
    let last = width - 1;
    vec![
        format!("column 0 lies behind the Front's {last}"),
        format!("0 is behind Front {last}"),
        format!("0 is behind {last}"),
    ]
}

/// Names the latest knocked wall that a pane hides.
fn knock_beneath(PaperPane { view, scene, .. }: &PaperPane<'_>) -> Vec<String> {
    let (maze, Some(walk)) = (scene.maze(), scene.snapshot.walk) else { return Vec::new() };
    let stop = walk
        .trail
        .knocks_in(0..walk.made + 1)
        .next_back()
        .or(walk.trail.knocks_in(0..usize::MAX).next());
    let cell = stop.map(|stop| maze.cell_under(walk.trail.state(stop)));
    let Some(cell) = cell.filter(|&cell| view.face.place_of(cell, maze.cols()).is_none()) else {
        return Vec::new();
    };
    if let Face::Side(_) = view.face {
        let side = capitalised(cell.side.name());
        return vec![
            format!("x: knocked wall, on the {side} behind it"),
            format!("x: wall on the {side}"),
            format!("x: the {side}'s wall"),
            format!("x: on the {side}"),
        ];
    }
    let is_covered = view.face.spot_of(cell, maze.cols()).is_none();
    let place = if is_covered { "under the flap" } else { "facing down" };
    vec![
        format!("{KNOCK_BENEATH} knocked wall at {}, {place}", cell_name(cell, maze)),
        format!("{KNOCK_BENEATH} knocked wall, {place}"),
        format!("{KNOCK_BENEATH} {place}"),
    ]
}

/// Every cell's number if there is room for that, or else every 2nd, 5th, 10th and so on.
fn interval(characters_a_cell: f64, characters_a_number: usize) -> usize {
    let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let mut roomy =
        round.filter(|&cells| cells as f64 * characters_a_cell >= characters_a_number as f64);
    roomy.next().unwrap_or(usize::MAX)
}

/// Over the flap, the numbers are the Back's own.
fn column_numbers(surface: &mut Surface<'_>, view: &View, row: Rect) {
    let (width, cell_width) = (view.tiling.cells.cols, view.tiling.cell_width(view.scale));
    let digits = (width - 1).to_string().len();
    let every = interval(cell_width, digits + if cell_width < 2.0 { 3 } else { 1 });
    let cols = view.cells().1;
    for col in (cols.start.next_multiple_of(every)..cols.end).step_by(every) {
        let (text, role) = match view.face.cell_at(Pos::new(0, col), width) {
            Some(Cell { side: Side::Back, pos }) if view.face.fold().is_some() => {
                let mark = if cell_width * every as f64 >= (digits + 2) as f64 { "B" } else { "" };
                (format!("{mark}{}", pos.col), Role::Accent)
            }
            Some(_) => (col.to_string(), Role::Muted),
            None => (col.to_string(), Role::Border),
        };
        let xs = view.cell_patch(Pos::new(0, col)).xs;
        let x = xs.start + xs.len().saturating_sub(text.len()) / 2;
        let Some(at) = view.on_screen(Point { x, y: view.origin.y }) else { continue };
        if at.x + text.len() as u16 <= row.right() {
            surface.line(Rect::new(at.x, row.y, text.len() as u16, 1), surface.span(text, role));
        }
    }
}

/// `left` is the first screen column that they may take.
fn row_numbers(surface: &mut Surface<'_>, view: &View, left: u16) {
    let digits = (view.tiling.cells.rows - 1).to_string().len() as u16;
    let Some(spare) = (view.area.x - left).checked_sub(digits) else { return };
    let cell_height = view.tiling.cell_width(view.scale) / 2.0;
    let (every, rows) =
        (interval(cell_height, if cell_height < 1.0 { 2 } else { 1 }), view.cells().0);
    for row in (rows.start.next_multiple_of(every)..rows.end).step_by(every) {
        let y = view.cell_patch(Pos::new(row, 0)).middle().y;
        if let Some(at) = view.on_screen(Point { x: view.origin.x, y }) {
            let place = Rect::new(at.x - digits - u16::from(spare > 1), at.y, digits, 1);
            surface.line(
                place,
                Line::from(surface.span(row.to_string(), Role::Muted)).right_aligned(),
            );
        }
    }
}

/// A bracket under `xs`, with the longest of `labels` that fits in it or beside it.
fn bracket(surface: &mut Surface<'_>, xs: Range<u16>, row: Rect, labels: &[&str], role: Role) {
    let style = surface.look.text(role);
    for x in xs.clone() {
        let glyph = match (x == xs.start, x + 1 == xs.end) {
            (true, true) => '↑',
            (true, false) => '╰',
            (false, true) => '╯',
            (false, false) => '─',
        };
        surface.glyph(x, row.y, glyph, style);
    }
    // A label beside its bracket points at it, since it stands under other columns.
    let place = |label: &&str| {
        let length = Span::raw(*label).width() as u16;
        let (left, right) = (xs.start + 1 - row.x, row.right() + 1 - xs.end);
        let (x, text) = match xs.len() as u16 {
            0 => return None,
            inside if inside >= length + 2 => {
                (xs.start + (inside - length) / 2, (*label).to_owned())
            }
            _ if right > length && right >= left => (xs.end, format!("←{label}")),
            _ if left > length && xs.start > length => (xs.start - length - 1, format!("{label}→")),
            _ => return None,
        };
        Some((Rect { x, width: Span::raw(&text).width() as u16, ..row }, text))
    };
    if let Some((area, label)) = labels.iter().find_map(place) {
        surface.line(area, surface.span(label, role));
    }
}

/// From the edge that was lifted to where it has landed.
fn arrow(surface: &mut Surface<'_>, view: &View, flap: Flap, y: u16) {
    let width = view.tiling.cells.cols;
    let (lifted, covered) = (flap.lifted(width), flap.covered(width));
    let xs = view.screen_columns(lifted.start.min(covered.start)..lifted.end.max(covered.end));
    if xs.len() < 2 || !view.is_whole() {
        return;
    }
    let line = "─".repeat(xs.len() - 2);
    let arrow =
        if flap.edge == Edge::Left { format!("╭{line}▶") } else { format!("◀{line}╮") };
    surface
        .line(Rect::new(xs.start, y, xs.len() as u16, 1), surface.span(arrow, Role::Accent).bold());
}
