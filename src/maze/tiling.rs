//! A maze as a plain grid of tiles, in which thin walls have places of their own.
//!
//! A tile is a cell of a sheet or a grid. A wall maze has a tile for each square, each wall and each
//! corner, so square (r, c) is tile (2r + 1, 2c + 1).

use super::{Cell, Dir, Kind, Maze, Pos, Side, Size};

/// A row and a column of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) row: usize,
    pub(crate) col: usize,
}

impl Tile {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// A tile on one side of the paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SideTile {
    pub(crate) side: Side,
    pub(crate) tile: Tile,
}

/// The tiles of one side of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiling {
    pub(crate) kind: Kind,
    pub(crate) cells: Size,
}

impl Tiling {
    pub(crate) fn of(maze: &Maze) -> Self {
        Self { kind: maze.kind(), cells: maze.size() }
    }

    /// Whether walls stand between the cells, and so have tiles of their own.
    pub(crate) fn is_thin(self) -> bool {
        self.kind == Kind::Walls
    }

    pub(crate) fn tiles_per_cell(self) -> usize {
        if self.is_thin() { 2 } else { 1 }
    }

    /// The tile in the bottom right corner.
    pub(crate) fn last(self) -> Tile {
        let Size { rows, cols } = self.cells;
        if self.is_thin() { Tile::new(2 * rows, 2 * cols) } else { Tile::new(rows - 1, cols - 1) }
    }

    pub(crate) fn contains(self, tile: Tile) -> bool {
        let last = self.last();
        tile.row <= last.row && tile.col <= last.col
    }

    pub(crate) fn neighbour(self, tile: Tile, dir: Dir) -> Option<Tile> {
        let (down, right) = dir.offset();
        let next =
            Tile::new(tile.row.checked_add_signed(down)?, tile.col.checked_add_signed(right)?);
        self.contains(next).then_some(next)
    }

    pub(crate) fn tile_of(self, Pos { row, col }: Pos) -> Tile {
        if self.is_thin() { Tile::new(2 * row + 1, 2 * col + 1) } else { Tile::new(row, col) }
    }

    /// The cell of a tile. A wall or a corner counts to the square below it and to its right.
    pub(crate) fn cell_of(self, tile: Tile) -> Pos {
        let per_cell = self.tiles_per_cell();
        self.cells.clamp(Pos::new(tile.row / per_cell, tile.col / per_cell))
    }

    /// Whether a tile is a cell, and not a thin wall or a corner.
    pub(crate) fn is_cell(self, tile: Tile) -> bool {
        self.tile_of(self.cell_of(tile)) == tile
    }

    pub(crate) fn side_tile_of(self, cell: Cell) -> SideTile {
        SideTile { side: cell.side, tile: self.tile_of(cell.pos) }
    }

    pub(crate) fn side_cell_of(self, SideTile { side, tile }: SideTile) -> Cell {
        Cell { side, pos: self.cell_of(tile) }
    }

    /// The square and the side whose thin wall a tile stands for.
    pub(crate) fn wall_of(self, tile: Tile) -> Option<(Pos, Dir)> {
        let side = match (tile.row % 2, tile.col % 2) {
            (0, 1) if tile.row / 2 == self.cells.rows => Dir::South,
            (0, 1) => Dir::North,
            (1, 0) if tile.col / 2 == self.cells.cols => Dir::East,
            (1, 0) => Dir::West,
            _ => return None,
        };
        self.is_thin().then(|| (self.cell_of(tile), side))
    }
}
