//! Where the small map lies on a zoomed pane.

use ratatui::layout::{Margin, Position, Rect};

use crate::maze::Pos;
use crate::tui::paint::{Point, Scale, View};

const MOST: Point = Point { x: 20, y: 8 };

/// A small view of the whole, over a view of a part.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Minimap {
    pub(crate) part: View,
    pub(crate) whole: View,
    /// With its frame.
    pub(crate) outer: Rect,
}

impl Minimap {
    /// In the top right corner, or the bottom left one if it would hide `keep_clear` there.
    pub(crate) fn over(part: View, keep_clear: Option<Position>) -> Option<Self> {
        let pane = part.room;
        let room = Point {
            x: MOST.x.min(usize::from(pane.width) / 3),
            y: MOST.y.min(usize::from(pane.height) / 4),
        };
        // A map would hide more than it tells where little is cut off.
        let canvas = part.tiling.canvas(part.scale);
        let shows_most = 4 * part.area.area() as usize >= 3 * canvas.x * canvas.y;
        if shows_most || room.x < 5 || room.y < 2 {
            return None;
        }
        let scale = part.tiling.fit(room).min(Scale::HALF_BLOCKS);
        let canvas = part.tiling.canvas(scale);
        let (width, height) = (canvas.x as u16 + 2, canvas.y as u16 + 2);
        let mut outer = Rect::new(pane.right() - width, pane.y, width, height);
        if keep_clear.is_some_and(|at| at.x + 2 >= outer.x && at.y <= outer.bottom()) {
            (outer.x, outer.y) = (pane.x, pane.bottom() - height);
        }
        let inner = outer.inner(Margin::new(1, 1));
        Some(Self {
            part,
            whole: View::new(part.tiling, part.face, scale, inner, Pos::default().into()),
            outer,
        })
    }
}
