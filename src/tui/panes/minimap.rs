//! The small map that shows where a zoomed view is.

use ratatui::layout::Position;
use ratatui::style::Modifier;
use ratatui::widgets::{Clear, Widget};

use super::Surface;
use crate::maze::Pos;
use crate::tui::layout::Minimap;
use crate::tui::look::{Rgb, Role};
use crate::tui::paint::{Scene, paint_map};

pub(super) fn draw(surface: &mut Surface<'_>, minimap: &Minimap, scene: &Scene<'_>) {
    let Minimap { part: view, whole: map, outer } = *minimap;
    Clear.render(outer, surface.buffer);
    surface.frame(outer, &[], Role::Border);
    paint_map(scene, map, surface.look, surface.buffer);

    let (rows, cols) = view.cells();
    let corner = |row, col| map.on_screen(map.cell_patch(Pos::new(row, col)).middle());
    let (Some(first), Some(last)) =
        (corner(rows.start, cols.start), corner(rows.end - 1, cols.end - 1))
    else {
        return;
    };
    let tint = surface.look.rgb(Role::Cursor);
    for position in
        (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Position { x, y }))
    {
        let Some(cell) = surface.buffer.cell_mut(position) else { continue };
        match Rgb::of(cell.fg).zip(Rgb::of(cell.bg)) {
            Some((fg, bg)) => {
                cell.set_fg(fg.mix(tint, 0.7).into()).set_bg(bg.mix(tint, 0.7).into());
            }
            None => cell.modifier |= Modifier::REVERSED,
        }
    }
}
