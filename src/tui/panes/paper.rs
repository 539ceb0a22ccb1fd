//! The panes that show paper: the Front, the Back, the Table and the gallery.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::{Surface, minimap};
use crate::maze::{Flap, Fold, Kind, Side};
use crate::tui::desk::{Desk, Mode};
use crate::tui::layout::{Pane, Slot};
use crate::tui::look::{Medium, Rgb, Role};
use crate::tui::paint::{Scene, View, paint, paint_turn};

pub(super) fn draw(surface: &mut Surface<'_>, panes: &[Pane], desk: &Desk) {
    let scene = desk.scene();
    for pane in panes {
        let view = desk.view(pane);
        match (pane.slot, desk.turn()) {
            (Slot::Table, Some(turn)) => {
                paint_turn(&scene, view, turn, surface.look, surface.buffer)
            }
            (Slot::Exhibit(_), _) => {
                let own_moves = Scene { keeps_folds_apart: true, ..scene.clone() };
                paint(&own_moves, view, surface.look, surface.buffer);
            }
            _ => paint(&scene, view, surface.look, surface.buffer),
        }
        if surface.look.medium() == Medium::Glyph && !view.tiling.is_thin() && desk.turn().is_none()
        {
            outline(surface, &view);
        }
        if pane.inner != pane.outer {
            frame(surface, pane, &view, &scene, desk);
        }
    }
    mark_scrolling(surface, panes, &scene);
    if let Some(map) = desk.minimap(panes) {
        minimap::draw(surface, &map, &scene);
    }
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

fn frame(surface: &mut Surface<'_>, pane: &Pane, view: &View, scene: &Scene<'_>, desk: &Desk) {
    let width = scene.maze.cols();
    let flap = scene.fold.flap();
    match pane.slot {
        Slot::Side(_) if scene.maze.kind() != Kind::Sheet => {
            surface.frame(pane.outer, &["Maze"], Role::Border);
        }
        Slot::Side(Side::Front) => {
            surface.frame(pane.outer, &["Front"], Role::Border);
            if let Some(flap) = flap {
                band(surface, pane, view, flap.covered(width), ["covered", "under"], Role::Muted);
                band(surface, pane, view, flap.lifted(width), ["lifted", "lift"], Role::Accent);
                crease(surface, pane, view, flap);
            }
        }
        Slot::Side(Side::Back) => {
            surface.frame(pane.outer, &["Back"], Role::Border);
            if let Some(flap) = flap {
                band(surface, pane, view, flap.turned_up(width), ["turned up", "up"], Role::Accent);
                crease(surface, pane, view, flap);
            }
        }
        Slot::Table => {
            let is_preview = desk.mode() == Mode::Play && desk.play().crease.is_some();
            let fold = view.face.fold().unwrap_or_default();
            let (name, role) =
                if is_preview { ("Preview", Role::Accent) } else { ("Table", Role::Border) };
            let long = fold
                .flap()
                .map_or("flat".to_owned(), |flap: Flap| format!("{} folded", flap.describe()));
            surface.frame(
                pane.outer,
                &[&format!("{name} · {long}"), &format!("{name} · {fold}"), name],
                role,
            );
        }
        Slot::Exhibit(fold) => exhibit(surface, pane, fold, scene, desk),
    }
}

fn exhibit(surface: &mut Surface<'_>, pane: &Pane, fold: Fold, scene: &Scene<'_>, desk: &Desk) {
    let role = if fold == scene.fold { Role::Accent } else { Role::Border };
    let name = if fold == scene.fold { format!("▶ {fold}") } else { fold.to_string() };
    let is_reached = desk.watch().has_reached(fold, desk.solver());
    let long = if is_reached { name.clone() } else { format!("{name} · unreached") };
    surface.frame(pane.outer, &[&long, &name], role);
    if is_reached {
        return;
    }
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
fn mark_scrolling(surface: &mut Surface<'_>, panes: &[Pane], scene: &Scene<'_>) {
    let exhibits = panes.iter().filter_map(|pane| match pane.slot {
        Slot::Exhibit(fold) => Some((fold.index(scene.maze.cols()) + 1, pane.outer)),
        _ => None,
    });
    let (Some((first, _)), Some((last, outer))) =
        (exhibits.clone().next(), exhibits.clone().next_back())
    else {
        return;
    };
    let all = scene.maze.fold_count();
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
