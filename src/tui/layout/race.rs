//! Arranging the panes of two racers: one side each, or both sides of a sheet.

use ratatui::layout::{Constraint, Layout, Rect};

use super::paper::Body;
use super::{Frame, Needs, Pane, Slot, size};
use crate::tui::paint::Point;

pub(super) fn arrange(room: Rect, needs: &Needs) -> Body {
    let sides = needs.tiling.kind.sides();
    // Columns and rows. Each racer's panes come one after the other, down the columns.
    let grids: &[(usize, usize)] =
        if sides.len() == 1 { &[(1, 2), (2, 1)] } else { &[(4, 1), (2, 2)] };
    let fit = |frame: Frame, (across, down): (usize, usize)| {
        let (Point { x, y }, edge) = (size(room), frame as usize);
        needs
            .tiling
            .fit(Point { x: (x / across).saturating_sub(edge), y: (y / down).saturating_sub(edge) })
    };
    let choices = [Frame::Title, Frame::Box]
        .into_iter()
        .flat_map(|frame| grids.iter().map(move |&grid| (frame, grid)));
    // Of equal ones the last wins, and zoomed in, all are equal.
    let best = choices.max_by_key(|&(frame, grid)| needs.zoom.unwrap_or_else(|| fit(frame, grid)));
    let Some((frame, grid @ (across, down))) = best else { return Body::default() };
    let scale = needs.zoom.unwrap_or_else(|| fit(frame, grid));
    let equal = |count| vec![Constraint::Fill(1); count];
    let columns = Layout::horizontal(equal(across)).split(room);
    let places =
        columns.iter().flat_map(|&column| Layout::vertical(equal(down)).split(column).to_vec());
    let pane = |(index, outer): (usize, Rect)| Pane {
        racer: index / sides.len(),
        ..Pane::new(Slot::Side(sides[index % sides.len()]), scale, frame, outer, needs.tiling)
    };
    Body { panes: places.enumerate().map(pane).collect(), panels: Rect::ZERO }
}
