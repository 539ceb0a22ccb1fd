//! Places on the paper, and the ways between them.

use std::fmt;

/// How many rows and columns one side of a maze has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    pub(crate) const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub(crate) const fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(crate) const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Where `pos` stands in a row-major array of this size.
    pub(crate) const fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    /// The last row's last column.
    pub(crate) const fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// The position nearest to `pos` that lies inside.
    #[cfg(feature = "screen")]
    pub(crate) fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.min(self.rows - 1), pos.col.min(self.cols - 1))
    }

    /// Every position, row by row.
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The side neighbour of `pos`, unless that lies outside.
    pub(crate) fn neighbour(self, pos: Pos, dir: Dir) -> Option<Pos> {
        let (down, right) = dir.offset();
        let next = Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
        self.contains(next).then_some(next)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// A row and a column of one face of the paper, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Pos {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// A place on the table. Its columns are numbered like those of the flat front, so folding never
/// changes it, but what lies there depends on the fold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TablePos {
    pub(crate) row: usize,
    pub(crate) col: usize,
}

impl TablePos {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Where a cell of the front lies while the paper is flat.
    pub(crate) const fn of_front(Pos { row, col }: Pos) -> Self {
        Self { row, col }
    }

    /// The cell of the front that lies here while the paper is flat.
    pub(crate) const fn on_front(self) -> Pos {
        Pos::new(self.row, self.col)
    }
}

impl fmt::Display for TablePos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on_front().fmt(f)
    }
}

/// A compass direction, with north at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// One row up.
    North,
    /// One column to the right.
    East,
    /// One row down.
    South,
    /// One column to the left.
    West,
}

impl Dir {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change of row and of column.
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// This direction's place in a set of four bits.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Reads `N`, `E`, `S` or `W`, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letter() == letter.to_ascii_uppercase())
    }
}

/// One side of the paper. Grids and wall mazes have only a front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The side that faces up while the paper is flat.
    Front,
    /// The side that a sheet's flaps turn up.
    Back,
}

impl Side {
    #[cfg(feature = "screen")]
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Front => "front",
            Self::Back => "back",
        }
    }
}

/// A cell as it is drawn. The back is numbered as it looks once turned over like a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The side that it is drawn on.
    pub side: Side,
    /// Its place on that side.
    pub pos: Pos,
}

impl Cell {
    pub(crate) const fn front(pos: Pos) -> Self {
        Self { side: Side::Front, pos }
    }

    pub(crate) const fn back(pos: Pos) -> Self {
        Self { side: Side::Back, pos }
    }

    /// Where the cell stands in an array of the front and then the back, each row by row.
    pub(crate) const fn index(self, size: Size) -> usize {
        self.side as usize * size.area() + size.index(self.pos)
    }

    /// The same spot of paper, seen from the other side of a sheet that is `width` columns wide.
    #[cfg(feature = "screen")]
    pub(crate) const fn behind(self, width: usize) -> Self {
        Self { side: self.side.other(), pos: Pos::new(self.pos.row, width - 1 - self.pos.col) }
    }
}
