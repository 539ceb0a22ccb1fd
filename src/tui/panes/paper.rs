//! The panes that show paper: the Front, the Back, the Table and the gallery.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::Surface;
use crate::maze::{Flap, Side};
use crate::tui::layout::{Pane, Slot};
use crate::tui::look::{Medium, Rgb, Role};
use crate::tui::modes::PaperPane;
use crate::tui::paint::{View, paint, paint_turn};

pub(super) fn draw(surface: &mut Surface<'_>, papers: &[PaperPane<'_>]) {
    for paper @ PaperPane { pane, view, scene, turn, .. } in papers {
        match turn.filter(|_| pane.slot == Slot::Table) {
            Some(turn) => paint_turn(scene, *view, turn, surface.look, surface.buffer),
            None => paint(scene, *view, surface.look, surface.buffer),
        }
        if surface.look.medium() == Medium::Glyph && !view.tiling.is_thin() && turn.is_none() {
            outline(surface, view);
        }
        if pane.inner != pane.outer {
            frame(surface, paper);
        }
        if paper.is_faded {
            fade(surface, pane);
        }
    }
    mark_scrolling(surface, papers);
}

/// Without colour the floor is as blank as the table, so the paper gets an edge where there is room.
fn outline(surface: &mut Surface<'_>, view: &View) {
    let (fold, width) = (view.face.fold().unwrap_or_default(), view.tiling.cells.cols);
    let xs = on_screen(view, fold.span(width));
    let (area, room) = (view.area, view.room);
    if !view.is_whole() || area.x < room.x + 2 || area.y == room.y || xs.is_empty() {
        return;
    }
    let edge = Rect::new(xs.start - 1, area.y - 1, xs.len() as u16 + 2, area.height + 2);
    surface.frame(edge, &[], Role::Border);
    for x in fold.flap().into_iter().flat_map(|flap| on_screen(view, flap.covered(width))) {
        for y in [edge.top(), edge.bottom() - 1] {
            surface.glyph(x, y, surface.look.either('━', '='), surface.look.text(Role::Accent));
        }
    }
}

fn frame(surface: &mut Surface<'_>, paper: &PaperPane<'_>) {
    let PaperPane { pane, view, scene, .. } = paper;
    let titles: Vec<_> = paper.titles.iter().map(String::as_str).collect();
    surface.frame(
        pane.outer,
        &titles,
        if paper.is_highlighted { Role::Accent } else { Role::Border },
    );
    let (Slot::Side(side), Some(flap)) = (pane.slot, scene.snapshot.fold.flap()) else { return };
    let width = scene.maze().cols();
    match side {
        Side::Front => {
            band(surface, pane, view, flap.covered(width), ["covered", "under"], Role::Muted);
            band(surface, pane, view, flap.lifted(width), ["lifted", "lift"], Role::Accent);
        }
        Side::Back => {
            band(surface, pane, view, flap.turned_up(width), ["turned up", "up"], Role::Accent)
        }
    }
    crease(surface, pane, view, flap);
}

fn fade(surface: &mut Surface<'_>, pane: &Pane) {
    let shade = surface.look.rgb(Role::Shade);
    for position in pane.inner.positions() {
        let Some(cell) = surface.buffer.cell_mut(position) else { continue };
        if Rgb::of(cell.bg).is_none() {
            cell.modifier |= Modifier::DIM;
        }
        for colour in [&mut cell.fg, &mut cell.bg] {
            *colour = Rgb::of(*colour).map_or(*colour, |rgb| rgb.mix(shade, 0.65).into());
        }
    }
}

/// Says on the gallery's last frame which folds show, if not all do.
fn mark_scrolling(surface: &mut Surface<'_>, papers: &[PaperPane<'_>]) {
    let Some(maze) = papers.first().map(|paper| paper.scene.maze()) else { return };
    let tables = papers.iter().filter_map(|PaperPane { pane, .. }| match pane.slot {
        Slot::Gallery(fold) => Some((fold.index(maze.cols()) + 1, pane.outer)),
        _ => None,
    });
    let (Some((first, _)), Some((last, outer))) =
        (tables.clone().next(), tables.clone().next_back())
    else {
        return;
    };
    let all = maze.fold_count();
    if last - first + 1 < all {
        let row = Rect {
            x: outer.x + 1,
            y: outer.bottom().saturating_sub(1),
            width: outer.width.saturating_sub(2),
            height: 1,
        };
        let text = surface.span(format!("{first}–{last} of {all}"), Role::Accent);
        surface.line(row, ratatui::text::Line::from(text).right_aligned());
    }
}

/// The screen columns of some columns of paper, as far as they show.
fn on_screen(view: &View, cols: Range<usize>) -> Range<u16> {
    let window = view.window().xs;
    let x = |col| {
        view.area.x + (view.column_x(col).clamp(window.start, window.end) - window.start) as u16
    };
    x(cols.start)..x(cols.end)
}

/// Marks some columns on the bottom of the frame, with the longest of `labels` that fits.
fn band(
    surface: &mut Surface<'_>,
    pane: &Pane,
    view: &View,
    cols: Range<usize>,
    labels: [&str; 2],
    role: Role,
) {
    let (xs, y) = (on_screen(view, cols), pane.outer.bottom().saturating_sub(1));
    let stroke = if role == Role::Accent { surface.look.either('━', '=') } else { '┄' };
    xs.clone().for_each(|x| surface.glyph(x, y, stroke, surface.look.text(role)));
    if let Some(label) = labels.into_iter().find(|label| label.len() < xs.len()) {
        let x = xs.start + (xs.len() - label.len()).div_ceil(2) as u16;
        surface.line(Rect::new(x, y, label.len() as u16, 1), surface.span(label, role));
    }
}

/// Draws a flap's crease through the margin above and below the paper.
fn crease(surface: &mut Surface<'_>, pane: &Pane, view: &View, flap: Flap) {
    let col = view.face.crease(flap, view.tiling.cells.cols);
    if !view.window().xs.contains(&view.column_x(col)) {
        return;
    }
    let x = on_screen(view, col..col).start;
    let accent = surface.look.text(Role::Accent).bold();
    for y in pane.inner.top()..pane.inner.bottom() {
        if let Some(cell) = surface.buffer.cell_mut((x, y)).filter(|cell| cell.symbol() == " ") {
            cell.set_char('▏').set_style(accent);
        }
    }
}
