//! How large the cells of a picture are.

use crate::export::drawing::Extent;
use crate::maze::Size;

/// A wall and a route still fit side by side in this many pixels.
const SMALLEST_CELL: f32 = 4.0;
/// A picture of about this size reads well with its text unenlarged.
const COMFORTABLE: Extent = Extent::new(800.0, 600.0);

/// The room that some cells should take together, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    pub(super) area: f32,
    pub(super) longest_side: f32,
    pub(super) largest_cell: f32,
}

impl Budget {
    pub(super) const STILL: Self = Self { area: 900e3, longest_side: 4000.0, largest_cell: 72.0 };

    /// The scale at which `size` cells take about this room.
    pub(super) fn scale(self, size: Size) -> Scale {
        let (rows, cols) = (size.rows as f32, size.cols as f32);
        let wanted = (self.area / (rows * cols)).sqrt().min(self.longest_side / rows.max(cols));
        let pixels = wanted.floor().clamp(SMALLEST_CELL, self.largest_cell);
        let excess = (cols * pixels / COMFORTABLE.width).min(rows * pixels / COMFORTABLE.height);
        // A power of two, so that cell borders land on whole pixels with no rounding error.
        let zoom = excess.max(1.0).log2().floor().exp2();
        Scale { cell: pixels / zoom, zoom }
    }
}

/// A huge maze is laid out with tiny cells and then enlarged, so that its caption and its marks
/// can be seen when the whole of it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub(super) cell: f32,
    pub(super) zoom: f32,
}

impl Scale {
    /// The same cells, for a picture that is not enlarged.
    pub(super) fn unzoomed(self) -> Self {
        Self { cell: self.cell * self.zoom, zoom: 1.0 }
    }

    pub(super) fn extent(self, size: Size) -> Extent {
        Extent::new((size.cols as f32 * self.cell).ceil(), (size.rows as f32 * self.cell).ceil())
    }
}
