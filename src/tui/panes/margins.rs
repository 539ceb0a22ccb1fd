//! What stands around the paper: the numbers of its rows and columns, and what a fold does to them.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::{Cell, Edge, Face, Flap, Kind, Pos, Side};
use crate::playback::explain::span;
use crate::tui::layout::Margins;
use crate::tui::look::Role;
use crate::tui::modes::PaperPane;
use crate::tui::paint::{Point, View};

/// Draws all but the title, and returns the topmost row that the paper and its margins take.
pub(super) fn draw(surface: &mut Surface<'_>, paper: &PaperPane<'_>) -> u16 {
    let PaperPane { pane, view, stage, .. } = paper;
    let (scene, area) = (&stage.scene, view.area);
    if pane.margins < Margins::Columns || area.is_empty() {
        return area.y;
    }
    let row = |y: u16| Rect { y, height: 1, ..pane.outer }.intersection(pane.outer);
    // The queue names a place by the columns of the table, and a route by those of its side.
    column_numbers(surface, view, row(area.y - 1), scene.search.is_none() || stage.is_draft);
    if pane.margins >= Margins::Rows {
        row_numbers(surface, view, pane.outer.x);
    }
    if pane.margins < Margins::Notes || scene.maze.kind() != Kind::Sheet {
        return area.y - 1;
    }

    let (width, below) = (scene.maze.cols(), row(area.bottom()));
    let mut band =
        |cols, labels: &[&str]| bracket(surface, view.screen_columns(cols), below, labels);
    match (view.face, scene.fold.flap()) {
        (Face::Side(Side::Front), Some(flap)) if scene.dims_hidden => {
            band(flap.lifted(width), &["lifted"])
        }
        (Face::Side(Side::Back), Some(flap)) if scene.dims_hidden => {
            band(flap.turned_up(width), &["face up"])
        }
        (Face::Side(Side::Back), None) if stage.is_draft => {
            band(Flap::never_turned_up(width), &["never shows", "unseen"])
        }
        (Face::Side(_), _) => {}
        (Face::Table(fold), _) => {
            if let Some(flap) = fold.flap().filter(|_| paper.turn.is_none()) {
                let back = format!("Back {}", span(flap.turned_up(width)));
                band(flap.covered(width), &[&format!("the flap: {back}"), &back, "flap"]);
                arrow(surface, view, flap, area.y - 2);
            }
            return area.y - 2;
        }
    }
    area.y - 1
}

/// Every cell's number if there is room for that, or else every 2nd, 5th, 10th and so on.
fn interval(characters_a_cell: f64, characters_a_number: usize) -> usize {
    let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let mut roomy =
        round.filter(|&cells| cells as f64 * characters_a_cell >= characters_a_number as f64);
    roomy.next().unwrap_or(usize::MAX)
}

/// With `names_the_back`, the numbers over the flap are the Back's own.
fn column_numbers(surface: &mut Surface<'_>, view: &View, row: Rect, names_the_back: bool) {
    let (width, cell_width) = (view.tiling.cells.cols, view.tiling.cell_width(view.scale));
    let digits = (width - 1).to_string().len();
    let every = interval(cell_width, digits + if cell_width < 2.0 { 3 } else { 1 });
    let cols = view.cells().1;
    for col in (cols.start.next_multiple_of(every)..cols.end).step_by(every) {
        let (text, role) = match view.face.cell_at(Pos::new(0, col), width) {
            Some(Cell { side: Side::Back, pos })
                if names_the_back && view.face.fold().is_some() =>
            {
                let mark = if cell_width * every as f64 >= (digits + 2) as f64 { "B" } else { "" };
                (format!("{mark}{}", pos.col), Role::Accent)
            }
            Some(_) => (col.to_string(), Role::Muted),
            None => continue,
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
    let cell_height = view.tiling.cell_height(view.scale);
    let (every, rows) =
        (interval(cell_height, if cell_height < 1.0 { 2 } else { 1 }), view.cells().0);
    for row in (rows.start.next_multiple_of(every)..rows.end).step_by(every) {
        let y = view.cell_patch(Pos::new(row, 0)).middle().y;
        if let Some(at) = view.on_screen(Point { x: view.origin.x, y }) {
            let place = Rect::new(at.x - digits - u16::from(spare > 0), at.y, digits, 1);
            surface.line(
                place,
                Line::from(surface.span(row.to_string(), Role::Muted)).right_aligned(),
            );
        }
    }
}

/// A bracket under `xs`, with the longest of `labels` that fits in it or beside it.
fn bracket(surface: &mut Surface<'_>, xs: Range<u16>, row: Rect, labels: &[&str]) {
    let style = surface.look.text(Role::Accent);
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
        surface.line(area, surface.span(label, Role::Accent));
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
    let label = match xs.len() {
        17.. => " folded over ",
        8.. => " fold ",
        _ => "",
    };
    let line = format!("{label:─^0$}", xs.len() - 2);
    let arrow =
        if flap.edge == Edge::Left { format!("╭{line}▶") } else { format!("◀{line}╮") };
    surface
        .line(Rect::new(xs.start, y, xs.len() as u16, 1), surface.span(arrow, Role::Accent).bold());
}
