//! The panes that show paper: the Front, the Back, the Table and the gallery.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::{Surface, margins};
use crate::playback::explain;
use crate::tui::layout::{Pane, Slot};
use crate::tui::look::{Rgb, Role};
use crate::tui::modes::PaperPane;
use crate::tui::paint::{paint, paint_turn};
use crate::tui::workspace::Page;
use crate::words::wrap;

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 72;

pub(super) fn draw(surface: &mut Surface<'_>, page: &Page<'_>) {
    // A flap in the air may reach over a neighbour, so those panes come last.
    let (turning, still): (Vec<_>, Vec<_>) =
        page.papers.iter().partition(|paper| paper.turn.is_some());
    for paper @ PaperPane { pane, view, stage, turn, .. } in still.into_iter().chain(turning) {
        let whole = match (pane.slot, page.layout.room_for_folds) {
            (Slot::Folded(_), Some(room)) => view.widened(room),
            _ => *view,
        };
        match turn {
            Some(turn) => paint_turn(stage, whole, *turn, surface.look, surface.buffer),
            None => paint(stage, *view, surface.look, surface.buffer),
        }
        let top = margins::draw(surface, paper);
        if pane.has_title {
            title(surface, paper, top);
        }
        if paper.is_faded {
            fade(surface, pane);
        }
    }
    mark_scrolling(surface, &page.papers);
    let has_folds = page.papers.iter().any(|paper| matches!(paper.pane.slot, Slot::Folded(_)));
    if let Some(room) = page.layout.room_for_folds.filter(|_| !has_folds && page.prompt.is_none()) {
        rules_of_folding(surface, room);
    }
}

/// Writes the longest title that fits, above the row `top`.
fn title(surface: &mut Surface<'_>, paper: &PaperPane<'_>, top: u16) {
    let PaperPane { pane, view, titles, .. } = paper;
    let fits = |title: &&String| Span::raw(*title).width() <= pane.outer.width.into();
    let Some(title) = titles.iter().find(fits).or(titles.last()) else { return };
    let style = if paper.is_highlighted { surface.look.text(Role::Accent) } else { Style::new() };
    let title = Span::styled(title, style.bold());
    // It starts where the paper does, unless it needs the room to the left of that.
    let x =
        view.area.x.min(pane.outer.right().saturating_sub(title.width() as u16)).max(pane.outer.x);
    let y = top.saturating_sub(1).max(pane.outer.y);
    surface.line(Rect::new(x, y, pane.outer.right() - x, 1).intersection(pane.outer), title);
}

/// Until the search reaches a fold, the room for the folds says what they are.
fn rules_of_folding(surface: &mut Surface<'_>, room: Rect) {
    let width = room.width.min(WIDEST_TEXT).into();
    let paragraphs = explain::RULES_OF_FOLDING
        .map(|text| Vec::from_iter(wrap(text, width).into_iter().map(Line::from)));
    surface.lines(room, paragraphs.join(&Line::default()));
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

/// Says under the gallery's last table which folds show, if not all do.
fn mark_scrolling(surface: &mut Surface<'_>, papers: &[PaperPane<'_>]) {
    let Some(maze) = papers.first().map(|paper| paper.stage.scene.maze) else { return };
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
        let row = Rect { y: outer.bottom(), height: 1, ..outer };
        let text = surface.span(format!("{first}–{last} of {all}"), Role::Accent);
        surface.line(row, Line::from(text).right_aligned());
    }
}
