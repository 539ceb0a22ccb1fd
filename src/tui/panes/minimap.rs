//! The small map that shows where a zoomed view is.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::{Clear, Widget};

use super::Surface;
use crate::maze::Pos;
use crate::tui::look::{Rgb, Role};
use crate::tui::paint::{Point, Scale, Scene, View, paint};

const MOST: Point = Point { x: 20, y: 8 };

pub(super) fn draw(surface: &mut Surface<'_>, view: &View, scene: &Scene<'_>) {
    let room = Point {
        x: MOST.x.min(usize::from(view.room.width) / 3),
        y: MOST.y.min(usize::from(view.room.height) / 4),
    };
    if room.x < 5 || room.y < 2 {
        return;
    }
    let scale = view.tiling.fit(room).min(Scale::HALF_BLOCKS);
    let canvas = view.tiling.canvas(scale);
    let (width, height) = (canvas.x as u16 + 2, canvas.y as u16 + 2);
    let outer = Rect::new(view.room.right() - width, view.room.y, width, height);
    Clear.render(outer, surface.buffer);
    surface.frame(outer, &[], Role::Border);
    let map = View::new(
        view.tiling,
        view.face,
        scale,
        outer.inner(Margin::new(1, 1)),
        Pos::default().into(),
    );
    paint(
        &Scene { cursor: None, ghost: None, waiting: &[], ..scene.clone() },
        map,
        surface.look,
        surface.buffer,
    );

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
        match (Rgb::of(cell.fg), Rgb::of(cell.bg)) {
            (Some(fg), Some(bg))
                if !cell.symbol().chars().all(char::is_alphabetic) && cell.symbol() != "@" =>
            {
                cell.set_fg(fg.mix(tint, 0.45).into()).set_bg(bg.mix(tint, 0.45).into());
            }
            (_, Some(_)) => {}
            (_, None) => cell.modifier.toggle(Modifier::REVERSED),
        }
    }
}
