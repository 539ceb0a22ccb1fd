//! The terrain brush. While it is held, whatever would draw a wall paints ground of its price.

use super::changes::{Pen, pen_for};
use crate::maze::{Maze, SideTile, Tiling};

#[derive(Clone, Copy, Debug)]
pub(super) struct Brush {
    pub(super) is_held: bool,
    pub(super) price: u16,
}

impl Default for Brush {
    fn default() -> Self {
        Self { is_held: false, price: 5 }
    }
}

impl Brush {
    /// The pen that draws.
    pub(super) fn pen(self) -> Pen {
        if self.is_held { Pen::Ground(self.price) } else { Pen::Draw }
    }

    /// The pen that would change a tile. Ground that has the brush's price already is cleared.
    pub(super) fn pen_for(self, maze: &Maze, at: SideTile) -> Pen {
        match self.pen() {
            Pen::Ground(price) if maze.cost(Tiling::of(maze).side_cell_of(at)) == price => {
                Pen::Erase
            }
            pen @ Pen::Ground(_) => pen,
            Pen::Draw | Pen::Erase => pen_for(maze, at),
        }
    }

    pub(super) fn change_price(&mut self, upwards: bool) {
        self.price = if upwards { self.price + 1 } else { self.price - 1 }.clamp(1, Maze::MAX_COST);
    }
}
