//! Arranging the panes of two racers: one side each, or both sides of a sheet.

use ratatui::layout::{Constraint, Layout, Rect};

use super::pane::{Margins, Shape};
use super::paper::Body;
use super::{Needs, Pane, Slot, columns, size};

pub(super) fn arrange(room: Rect, needs: &Needs) -> Body {
    let sides = needs.tiling.kind.sides();
    // Columns and rows. Each racer's panes come one after the other, along the rows.
    let grids: &[(usize, usize)] =
        if sides.len() == 1 { &[(1, 2), (2, 1)] } else { &[(2, 2), (4, 1)] };
    let body = |margins, (across, down)| {
        let rows = Layout::vertical(vec![Constraint::Fill(1); down]).spacing(1).split(room);
        let places: Vec<_> = rows.iter().flat_map(|&row| columns(row, across)).collect();
        let shape =
            |side| Shape { has_title: true, ..Shape::new(needs.tiling, Slot::Side(side), margins) };
        let fitting = places.iter().map(|&place| shape(sides[0]).fit(size(place))).min();
        let pane = |(index, outer): (usize, Rect)| {
            let pane = shape(sides[index % sides.len()]).place(needs.zoom.or(fitting)?, outer);
            Some(Pane { racer: index / sides.len(), ..pane })
        };
        Body::new(places.into_iter().enumerate().filter_map(pane).collect(), Rect::ZERO)
    };
    let margins = [Margins::Title, Margins::Rows].into_iter();
    let bodies = margins.flat_map(|margins| grids.iter().map(move |&grid| body(margins, grid)));
    // Of equal ones the last wins, and zoomed in, all are equal.
    bodies.max_by_key(Body::scales).unwrap_or_default()
}
