//! The [`Maze`] type: its walls, its start and its ends.

use super::terrain::Terrain;
use super::{Cell, Dir, Pos, Side, Size, SizeError};

/// The puzzles that a [`Maze`] can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Open and solid cells on both sides of a sheet that folds.
    Sheet,
    /// Open and solid cells on one side.
    Grid,
    /// Squares with thin walls between them.
    Walls,
}

impl Kind {
    pub(crate) const fn sides(self) -> &'static [Side] {
        match self {
            Self::Sheet => &[Side::Front, Side::Back],
            Self::Grid | Self::Walls => &[Side::Front],
        }
    }

    /// What people call it.
    #[cfg(feature = "screen")]
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sheet => "folding maze",
            Self::Grid => "grid maze",
            Self::Walls => "wall maze",
        }
    }
}

/// A solid cell is walled on all four sides, for those who enter it.
const SOLID: u8 = 0b1111;

/// A maze of any [`Kind`], with its start and its end. [`read`](crate::read) makes one from text.
///
/// ```
/// let maze = mazetui::read(b"S.#\n..E")?.into_maze();
/// assert_eq!((maze.kind(), maze.rows(), maze.cols()), (mazetui::Kind::Grid, 2, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    kind: Kind,
    size: Size,
    /// For each cell, front then back: the [`Dir::bit`]s of the sides that cost a wall to enter by.
    /// The border of a wall maze is not stored.
    entrances: Vec<u8>,
    pub(super) terrain: Terrain,
    start: Pos,
    /// Sorted. The nearest one ends a route.
    ends: Vec<Cell>,
}

impl Maze {
    /// A maze with no walls, from the top left corner to the bottom right one of the front.
    pub(crate) fn blank(kind: Kind, size: Size) -> Result<Self, SizeError> {
        kind.admits(size)?;
        let entrances = vec![0; size.area() * kind.sides().len()];
        Ok(Self {
            kind,
            size,
            entrances,
            terrain: Terrain::default(),
            start: Pos::default(),
            ends: vec![Cell::front(size.last())],
        })
    }

    /// Which puzzle this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns of one side.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Where routes begin, on the front.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The cells where a route may end. There is at least one.
    pub fn ends(&self) -> &[Cell] {
        &self.ends
    }

    /// Every cell, row by row, and on a sheet the front before the back.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        self.kind
            .sides()
            .iter()
            .flat_map(move |&side| size.positions().map(move |pos| Cell { side, pos }))
    }

    /// Whether a thin wall, a solid cell or the border lies next to `cell` in a direction.
    ///
    /// # Panics
    ///
    /// If the maze has no such cell.
    pub fn is_blocked(&self, cell: Cell, dir: Dir) -> bool {
        self.assert_has(cell);
        let beyond = self.size.neighbour(cell.pos, dir);
        beyond.is_none_or(|pos| self.is_walled(Cell { pos, ..cell }, dir.opposite()))
    }

    #[inline]
    pub(super) fn assert_has(&self, cell: Cell) {
        let has_side = cell.side == Side::Front || self.kind == Kind::Sheet;
        assert!(has_side && self.size.contains(cell.pos), "the maze has no such cell");
    }

    pub(crate) fn is_end(&self, cell: Cell) -> bool {
        self.ends.binary_search(&cell).is_ok()
    }

    /// Whether the start and the only end are where a blank maze has them.
    pub(crate) fn is_corner_to_corner(&self) -> bool {
        self.start == Pos::default() && self.ends == [Cell::front(self.size.last())]
    }

    /// Whether `cell` is a `#`. The squares of a wall maze never are.
    ///
    /// # Panics
    ///
    /// If the maze has no such cell.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.assert_has(cell);
        self.kind != Kind::Walls && self.entrances[cell.index(self.size)] == SOLID
    }

    /// Whether each of `N` cells, from `top` downwards, is solid. Past the last row none is.
    #[inline]
    #[cfg(feature = "screen")]
    pub(crate) fn solids_below<const N: usize>(&self, top: Cell) -> [bool; N] {
        let first = top.index(self.size);
        let rows = if self.kind == Kind::Walls { 0 } else { self.size.rows - top.pos.row };
        let mut solids = [false; N];
        for (down, solid) in solids.iter_mut().enumerate() {
            *solid = down < rows && self.entrances[first + down * self.size.cols] == SOLID;
        }
        solids
    }

    /// Whether entering `cell` by its `side` goes through a wall.
    pub(crate) fn is_walled(&self, cell: Cell, side: Dir) -> bool {
        self.entrances[cell.index(self.size)] & side.bit() != 0
    }

    /// Whether a wall maze is drawn with a line on one side of a square.
    ///
    /// The border is, but for the way in above a start in the first corner and the way out below
    /// an end in the last.
    pub(crate) fn has_line(&self, pos: Pos, side: Dir) -> bool {
        if self.size.neighbour(pos, side).is_some() {
            return self.is_walled(Cell::front(pos), side);
        }
        match side {
            Dir::North => pos != Pos::default() || pos != self.start,
            Dir::South => pos != self.size.last() || !self.is_end(Cell::front(pos)),
            Dir::East | Dir::West => true,
        }
    }

    /// For each cell of one row, the [`Dir::bit`]s of the sides for which [`Maze::is_walled`].
    pub(crate) fn entrances(&self, side: Side, row: usize) -> &[u8] {
        &self.entrances[Cell { side, pos: Pos::new(row, 0) }.index(self.size)..][..self.size.cols]
    }

    /// [`Maze::entrances`] for all cells, by [`Cell::index`].
    #[inline]
    pub(crate) fn all_entrances(&self) -> &[u8] {
        &self.entrances
    }

    /// Fills or clears a cell of a sheet or a grid. A cell that is filled loses its terrain.
    pub(crate) fn set_solid(&mut self, cell: Cell, solid: bool) {
        debug_assert_ne!(self.kind, Kind::Walls);
        let index = cell.index(self.size);
        self.entrances[index] = if solid { SOLID } else { 0 };
        if solid {
            self.terrain.set(index, 1, self.entrances.len());
        }
    }

    /// Fills or clears the cells of one row of a sheet or a grid, from its left.
    pub(crate) fn set_solids(
        &mut self,
        side: Side,
        row: usize,
        solids: impl Iterator<Item = bool>,
    ) {
        debug_assert_ne!(self.kind, Kind::Walls);
        let first = Cell { side, pos: Pos::new(row, 0) }.index(self.size);
        for (bits, solid) in self.entrances[first..][..self.size.cols].iter_mut().zip(solids) {
            // A branch here would be mispredicted at every other cell.
            *bits = SOLID * u8::from(solid);
        }
    }

    /// Builds or removes the thin wall on one side of a square. The border does not change.
    pub(crate) fn set_wall(&mut self, pos: Pos, side: Dir, wall: bool) {
        debug_assert_eq!(self.kind, Kind::Walls);
        let Some(beyond) = self.size.neighbour(pos, side) else { return };
        for (square, side) in [(pos, side), (beyond, side.opposite())] {
            let bits = &mut self.entrances[self.size.index(square)];
            *bits = if wall { *bits | side.bit() } else { *bits & !side.bit() };
        }
    }

    /// The same maze, but with an end that lies on the start moved to the last open cell.
    #[cfg(feature = "screen")]
    pub(crate) fn with_end_apart(&self) -> Self {
        let (mut apart, start) = (self.clone(), Cell::front(self.start));
        let others = || self.size.positions().map(Cell::front).filter(|&cell| cell != start);
        if self.is_end(start)
            && let Some(end) =
                others().filter(|&cell| !self.is_solid(cell)).last().or(others().last())
        {
            if self.is_solid(end) {
                apart.set_solid(end, false);
            }
            apart.set_ends(vec![end]);
        }
        apart
    }

    pub(crate) fn set_start(&mut self, start: Pos) {
        debug_assert!(self.size.contains(start));
        self.start = start;
    }

    pub(crate) fn set_ends(&mut self, mut ends: Vec<Cell>) {
        debug_assert!(!ends.is_empty() && ends.iter().all(|end| self.size.contains(end.pos)));
        ends.sort_unstable();
        ends.dedup();
        self.ends = ends;
    }
}
