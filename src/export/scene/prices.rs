//! The prices of terrain on a board. Each has a plus, which sets it apart from a search's costs.

use super::board::Board;
use crate::export::drawing::Drawing;
use crate::export::font;
use crate::maze::Cell;
use crate::rgb::Rgb;

/// Where in its cell a price is written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spot {
    /// Out of the way of a route, and of a search's numbers.
    Corner,
    /// On paper, where the solver must be able to read it on small cells too.
    Middle,
}

impl Board<'_> {
    /// Writes "+9" on each cell that costs more than 1, if that would be large enough to read.
    pub(super) fn write_prices(
        &self,
        drawing: &mut Drawing,
        spot: Spot,
        ink: impl Fn(Cell) -> Rgb,
    ) {
        let (height, width, smallest) = match spot {
            Spot::Corner => (0.25, 0.6, 7.0),
            Spot::Middle => (0.5, 0.85, 3.0),
        };
        let longest = font::width(&format!("+{}", self.maze.highest_cost()), 1.0);
        let size = self.cell * f32::min(height, width / longest);
        if !self.maze.has_terrain() || size < smallest {
            return;
        }
        let offset = match spot {
            Spot::Corner => ((0.94 * self.cell - size * longest) / 2.0, 0.35 * self.cell),
            Spot::Middle => (0.0, 0.0),
        };
        for pos in self.maze.size().positions() {
            if let Some(cell) = self.cell_at(pos).filter(|&cell| self.maze.cost(cell) > 1) {
                let centre = self.square(pos).centre().moved(offset.0, offset.1);
                drawing.label(format!("+{}", self.maze.cost(cell)), centre, size, ink(cell));
            }
        }
    }
}
