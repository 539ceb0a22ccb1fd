//! The search on a board: a colour and a cost for each cell that it has reached.

use super::board::Board;
use super::palette::{INK, NEW, REACHED, Tint};
use crate::export::drawing::Drawing;
use crate::playback::{Heat, HeatLevel};

/// Smaller cells have no room for their cost.
const SMALLEST_NUMBERED: f32 = 26.0;

pub(super) fn paint(drawing: &mut Drawing, board: &Board, heat: &Heat) {
    board.paint_with(drawing, |cell| {
        let color = match heat.level(board.view, board.place_of(cell)?) {
            HeatLevel::Unreached => None,
            HeatLevel::Reached(shade) => Some(REACHED[0].mix(REACHED[1], shade.share())),
            HeatLevel::Again(_) | HeatLevel::New => Some(NEW),
        };
        // Walls are darker than under a route, to stand out from the search's colours.
        let wall = Tint::of(cell.side).ink;
        match color {
            _ if !board.maze.is_solid(cell) => color,
            Some(color) => Some(wall.mix(color, 0.55)),
            None => Some(wall),
        }
    });
    if board.cell >= SMALLEST_NUMBERED {
        for pos in board.maze.size().positions().filter(|&pos| board.cell_at(pos).is_some()) {
            if let Some(cost @ ..1000) = heat.rank(board.view, pos).map(|rank| heat.cost(rank)) {
                drawing.label(cost.to_string(), board.square(pos).centre(), board.cell * 0.38, INK);
            }
        }
    }
    board.paint_ends(drawing);
}
