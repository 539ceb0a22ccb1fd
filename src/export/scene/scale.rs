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
    /// About one screen.
    pub(super) const SCREEN: Self = Self { area: 500e3, longest_side: 960.0, largest_cell: 72.0 };
    /// Smaller, since it has many frames.
    pub(super) const ANIMATION: Self =
        Self { area: 400e3, longest_side: 840.0, largest_cell: 72.0 };

    /// The side of a cell at which `size` cells take about this room.
    pub(super) fn pixels(self, size: Size) -> f32 {
        let (rows, cols) = (size.rows as f32, size.cols as f32);
        let wanted = (self.area / (rows * cols)).sqrt().min(self.longest_side / rows.max(cols));
        wanted.floor().clamp(SMALLEST_CELL, self.largest_cell)
    }

    pub(super) fn scale(self, size: Size) -> Scale {
        let (rows, cols, pixels) = (size.rows as f32, size.cols as f32, self.pixels(size));
        let excess = (cols * pixels / COMFORTABLE.width).min(rows * pixels / COMFORTABLE.height);
        Scale::zoomed(pixels, excess)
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
    /// Cells of so many `pixels`, with text that can be read when all of them fill a screen.
    pub(super) fn of_slide(size: Size, pixels: f32) -> Self {
        let (width, height) = (size.cols as f32 * pixels, size.rows as f32 * pixels);
        let excess = (width / COMFORTABLE.width).max(height / COMFORTABLE.height);
        // The text must not dwarf a long, thin maze.
        Self::zoomed(pixels, excess.min(width.min(height) / 200.0))
    }

    /// Cells of so many `pixels`, in a picture that is enlarged by up to `most`.
    fn zoomed(pixels: f32, most: f32) -> Self {
        // A power of two, so that cell borders land on whole pixels with no rounding error.
        let zoom = most.max(1.0).log2().floor().exp2();
        Self { cell: pixels / zoom, zoom }
    }

    /// The same cells, for a picture that is not enlarged.
    pub(super) fn unzoomed(self) -> Self {
        Self { cell: self.cell * self.zoom, zoom: 1.0 }
    }

    pub(super) fn extent(self, size: Size) -> Extent {
        Extent::new((size.cols as f32 * self.cell).ceil(), (size.rows as f32 * self.cell).ceil())
    }
}
