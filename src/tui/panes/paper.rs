//! The panes that show paper: the Front, the Back, the Table and the gallery.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;

use super::{Surface, margins};
use crate::tui::layout::{Frame, Pane, Slot};
use crate::tui::look::{Rgb, Role};
use crate::tui::modes::PaperPane;
use crate::tui::paint::{paint, paint_turn};

pub(super) fn draw(surface: &mut Surface<'_>, papers: &[PaperPane<'_>]) {
    for paper @ PaperPane { pane, view, scene, turn, .. } in papers {
        match turn.filter(|_| pane.slot == Slot::Table) {
            Some(turn) => paint_turn(scene, *view, turn, surface.look, surface.buffer),
            None => paint(scene, *view, surface.look, surface.buffer),
        }
        let titles: Vec<_> = paper.titles.iter().map(String::as_str).collect();
        let role = if paper.is_highlighted { Role::Accent } else { Role::Border };
        match pane.frame {
            Frame::None => {}
            Frame::Title => {
                surface.title(Rect { width: pane.inside().width, ..pane.outer }, &titles, role)
            }
            Frame::Box => _ = surface.frame(pane.outer, &titles, role),
        }
        if !matches!(pane.slot, Slot::Gallery(_)) {
            margins::draw(surface, paper);
        }
        if paper.is_faded {
            fade(surface, pane);
        }
    }
    mark_scrolling(surface, papers);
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
        surface.line(row, Line::from(text).right_aligned());
    }
}
