//! Where the boards of one moment stand.

use super::caption::{GAP, LINE, MARGIN};
use super::flap::OVERHANG;
use super::scale::Scale;
use crate::export::drawing::{Extent, Point};
use crate::maze::{Face, Fold, Kind, Maze, Size};

/// Each board by the corner of its flat paper, and the room that they take together.
#[derive(Clone, Debug, Default)]
pub(super) struct Arrangement {
    pub(super) boards: Vec<(Face, Point)>,
    pub(super) extent: Extent,
}

impl Arrangement {
    /// The rows and columns that the boards of a moment take, from which their scale is chosen.
    pub(super) fn size(maze: &Maze) -> Size {
        Size::new(maze.rows(), maze.cols() * if maze.kind() == Kind::Sheet { 3 } else { 1 })
    }

    /// The sides in a row, and for a sheet the Table after them.
    pub(super) fn with_table(maze: &Maze, scale: Scale, fold: Fold) -> Self {
        let table = (maze.kind() == Kind::Sheet).then_some(Face::Table(fold));
        let mut arrangement = Self::default();
        arrangement.add_row(maze, scale, sides(maze).chain(table).map(|face| (face, Fold::Flat)));
        arrangement
    }

    /// The sides in a row, and under them the `folds`, each as wide as its paper.
    pub(super) fn with_folds(maze: &Maze, scale: Scale, folds: &[Fold]) -> Self {
        let mut arrangement = Self::default();
        arrangement.add_row(maze, scale, sides(maze).map(|face| (face, Fold::Flat)));
        let across = folds.len().div_ceil(folds.len().div_ceil(4).max(1)).max(1);
        for row in folds.chunks(across) {
            arrangement.add_row(maze, scale, row.iter().map(|&fold| (Face::Table(fold), fold)));
        }
        arrangement
    }

    /// Each board takes the columns that hold paper in the fold that comes with it.
    fn add_row(&mut self, maze: &Maze, scale: Scale, boards: impl Iterator<Item = (Face, Fold)>) {
        let is_sheet = maze.kind() == Kind::Sheet;
        let top = self.extent.height + if is_sheet { LINE + OVERHANG - 4.0 } else { 0.0 };
        let mut x = 0.0;
        for (face, fold) in boards {
            let span = fold.span(maze.cols());
            // A left flap starts out beyond the left edge of its maze, and must stay in the picture.
            x = f32::max(x, span.start as f32 * scale.cell - MARGIN / 2.0).ceil();
            let width = scale.extent(Size::new(1, span.len())).width;
            // A board of a sheet needs room for its name.
            let room = if is_sheet { width.max(3.0 * GAP) } else { width };
            let left = x + ((room - width) / 2.0).floor() - span.start as f32 * scale.cell;
            self.boards.push((face, Point::new(left, top)));
            x += room + GAP;
        }
        let bottom = top + scale.extent(maze.size()).height + OVERHANG;
        self.extent = Extent::new(self.extent.width.max(x - GAP), bottom);
    }
}

fn sides(maze: &Maze) -> impl Iterator<Item = Face> + use<> {
    maze.kind().sides().iter().copied().map(Face::Side)
}
