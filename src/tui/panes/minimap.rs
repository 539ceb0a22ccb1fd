//! The small map that shows where a zoomed view is.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::{Clear, Widget};

use super::Surface;
use crate::maze::Pos;
use crate::tui::layout::Minimap;
use crate::tui::look::{Medium, Rgb, Role};
use crate::tui::paint::{Stage, paint_map};

pub(super) fn draw(surface: &mut Surface<'_>, minimap: &Minimap, stage: &Stage<'_>) {
    let Minimap { part: view, whole: map, outer } = *minimap;
    Clear.render(outer, surface.buffer);
    clear_cut_numbers(surface, outer, view.area);
    surface.frame(outer, &[], Role::Border);
    paint_map(stage, map, surface.look, surface.buffer);

    let (rows, cols) = view.cells();
    let corner = |row, col| map.on_screen(map.cell_patch(Pos::new(row, col)).middle());
    let (Some(first), Some(last)) =
        (corner(rows.start, cols.start), corner(rows.end - 1, cols.end - 1))
    else {
        return;
    };
    let (tint, share) = (surface.look.rgb(Role::Cursor), surface.look.tint_share(0.55));
    for position in
        (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Position { x, y }))
    {
        let Some(cell) = surface.buffer.cell_mut(position) else { continue };
        if surface.look.medium() == Medium::Glyph {
            cell.modifier |= Modifier::REVERSED;
        }
        // Half a character may be bare, in the last row of a map with an odd number of them.
        let tinted = |colour| Rgb::of(colour).map_or(colour, |rgb| rgb.mix(tint, share).into());
        cell.bg = tinted(cell.bg);
        if !cell.symbol().starts_with(char::is_alphabetic) {
            cell.fg = tinted(cell.fg);
        }
    }
}

/// Blanks the digits beside the map's frame, since it may have cut their number in two.
fn clear_cut_numbers(surface: &mut Surface<'_>, outer: Rect, paper: Rect) {
    for y in outer.top()..outer.bottom() {
        let sides: [Vec<_>; 2] =
            [(paper.x..outer.x).rev().collect(), (outer.right()..paper.right()).collect()];
        for xs in sides {
            for x in xs {
                match surface.buffer.cell_mut((x, y)) {
                    Some(cell) if cell.symbol().starts_with(|c: char| c.is_ascii_digit()) => {
                        cell.set_char(' ')
                    }
                    _ => break,
                };
            }
        }
    }
}
