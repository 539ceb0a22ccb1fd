//! The search on a board: a colour and a cost for each cell that it has reached.

use super::board::Board;
use super::palette::{AGAIN, INK, NEW, REACHED, Tint};
use crate::export::drawing::Drawing;
use crate::export::font;
use crate::maze::Cell;
use crate::playback::{Heat, HeatLevel};

/// The smallest size at which a number can be read, in pixels.
const SMALLEST_NUMBER: f32 = 9.0;
/// The share of a cell's width that a number may take.
const NUMBER_WIDTH: f32 = 0.8;

pub(super) fn paint_cells(drawing: &mut Drawing, board: &Board, heat: &Heat) {
    let on_face = heat.on(board.view);
    board.paint_with(drawing, |cell| {
        let color = match on_face.level(board.place_of(cell)?) {
            HeatLevel::Unreached => None,
            HeatLevel::Reached(shade) => Some(REACHED[0].mix(REACHED[1], shade.share())),
            HeatLevel::Again(_) => Some(AGAIN),
            HeatLevel::New => Some(NEW),
        };
        // Walls are darker than under a route, to stand out from the search's colours.
        let wall = Tint::of(cell.side).ink;
        match color {
            _ if !board.maze.is_solid(cell) => color,
            Some(color) => Some(wall.mix(color, 0.55)),
            None => Some(wall),
        }
    });
}

/// The side in pixels of a cell that holds a search's costs, or at least those up to 9999.
pub(super) fn smallest_numbered_cell(highest_cost: u64) -> f32 {
    let longest = highest_cost.clamp(10, 9999).to_string();
    (font::width(&longest, SMALLEST_NUMBER) / NUMBER_WIDTH).ceil()
}

/// Writes each cost that fits into its cell, in a drawing that will be enlarged by `zoom`.
pub(super) fn paint_costs(drawing: &mut Drawing, board: &Board, heat: &Heat, zoom: f32) {
    let (maze, smallest) = (board.maze, SMALLEST_NUMBER / zoom);
    let on_face = heat.on(board.view);
    let has_no_letter = |cell| cell != Cell::front(maze.start()) && !maze.is_end(cell);
    for pos in maze.size().positions().filter(|&pos| board.cell_at(pos).is_some_and(has_no_letter))
    {
        let Some(rank) = on_face.rank(pos) else { continue };
        let cost = heat.cost(rank).to_string();
        let fitting = NUMBER_WIDTH * board.cell / font::width(&cost, 1.0);
        if fitting >= smallest {
            let size = (board.cell * 0.38).clamp(smallest, fitting);
            drawing.label(cost, board.square(pos).centre(), size, INK);
        }
    }
}
