//! Both puzzles as graphs, written apart from mazetui for the searches that it is measured against.

use super::Result;

/// A state, packed so that it is quick to hash and to copy.
pub type Node = u32;

/// What a search needs to know of a maze.
pub trait Graph {
    /// One more than the highest [`Graph::index`].
    fn slots(&self) -> usize;
    /// A node's place in a flat array.
    fn index(&self, node: Node) -> usize;
    /// Where routes begin.
    fn start(&self) -> Node;
    /// Whether a route ends here.
    fn is_end(&self, node: Node) -> bool;
    /// The nodes one move away while walls hold.
    fn moves(&self, node: Node) -> impl Iterator<Item = Node>;
    /// The nodes one move away while walls may be knocked, with what it costs to get there.
    fn priced_moves(&self, node: Node, penalty: u64) -> impl Iterator<Item = (Node, u64)>;
    /// The end, if it is in the last corner of the front.
    fn corner_end(&self) -> Option<Node>;
    /// The Manhattan distance between two nodes' places.
    fn distance(&self, from: Node, to: Node) -> u64;
}

const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;

/// A wall maze. A node is a square's index, row by row.
pub struct Walls {
    cols: u32,
    /// The low four bits are a square's walls, and the high four its sides on the border.
    squares: Vec<u8>,
}

impl Walls {
    /// Reads a well-formed wall list.
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines = text.lines().filter(|line| !line.starts_with("//"));
        let (rows, cols) = lines.next().and_then(|line| line.split_once(' ')).ok_or("no size")?;
        let (rows, cols): (usize, usize) = (rows.parse()?, cols.parse()?);
        let mut squares = vec![0; rows * cols];
        for line in lines {
            let mut fields = line.split_ascii_whitespace();
            let row: usize = fields.next().ok_or("no row")?.parse()?;
            let col: usize = fields.next().ok_or("no column")?.parse()?;
            let here = row * cols + col;
            for letter in fields.flat_map(str::bytes) {
                let (side, beyond, opposite) = match letter {
                    b'N' if row > 0 => (NORTH, here - cols, SOUTH),
                    b'E' if col + 1 < cols => (EAST, here + 1, WEST),
                    b'S' if row + 1 < rows => (SOUTH, here + cols, NORTH),
                    b'W' if col > 0 => (WEST, here - 1, EAST),
                    _ => continue,
                };
                squares[here] |= side;
                squares[beyond] |= opposite;
            }
        }
        Self::with_border(rows, cols, squares)
    }

    /// Reads a grid from corner to corner. A square has a wall towards each `#` beside it.
    pub fn parse_grid(text: &str) -> Result<Self> {
        let lines: Vec<_> = text.lines().map(str::as_bytes).collect();
        let (rows, cols) = (lines.len(), lines.first().ok_or("no rows")?.len());
        let wall = |row: usize, col: usize, side| {
            if lines.get(row).and_then(|line| line.get(col)) == Some(&b'#') { side } else { 0 }
        };
        let squares =
            (0..rows * cols).map(|index| (index / cols, index % cols)).map(|(row, col)| {
                wall(row.wrapping_sub(1), col, NORTH)
                    | wall(row, col + 1, EAST)
                    | wall(row + 1, col, SOUTH)
                    | wall(row, col.wrapping_sub(1), WEST)
            });
        Self::with_border(rows, cols, squares.collect())
    }

    fn with_border(rows: usize, cols: usize, mut squares: Vec<u8>) -> Result<Self> {
        for col in 0..cols {
            squares[col] |= NORTH << 4;
            squares[(rows - 1) * cols + col] |= SOUTH << 4;
        }
        for row in 0..rows {
            squares[row * cols] |= WEST << 4;
            squares[row * cols + cols - 1] |= EAST << 4;
        }
        Ok(Self { cols: cols.try_into()?, squares })
    }

    fn sides(&self, node: Node) -> impl Iterator<Item = (u8, Node)> {
        let (above, below) = (node.wrapping_sub(self.cols), node + self.cols);
        [(NORTH, above), (EAST, node + 1), (SOUTH, below), (WEST, node.wrapping_sub(1))].into_iter()
    }
}

impl Graph for Walls {
    fn slots(&self) -> usize {
        self.squares.len()
    }

    fn index(&self, node: Node) -> usize {
        node as usize
    }

    fn start(&self) -> Node {
        0
    }

    fn is_end(&self, node: Node) -> bool {
        node as usize + 1 == self.squares.len()
    }

    fn moves(&self, node: Node) -> impl Iterator<Item = Node> {
        let square = self.squares[node as usize];
        let shut = square | square >> 4;
        self.sides(node).filter_map(move |(side, next)| (shut & side == 0).then_some(next))
    }

    fn priced_moves(&self, node: Node, penalty: u64) -> impl Iterator<Item = (Node, u64)> {
        let square = self.squares[node as usize];
        let inner = self.sides(node).filter(move |&(side, _)| square & (side << 4) == 0);
        inner.map(move |(side, next)| (next, 1 + penalty * u64::from(square & side != 0)))
    }

    fn corner_end(&self) -> Option<Node> {
        Some(self.squares.len() as Node - 1)
    }

    fn distance(&self, from: Node, to: Node) -> u64 {
        let cols = self.cols;
        u64::from((from / cols).abs_diff(to / cols) + (from % cols).abs_diff(to % cols))
    }
}

/// The bits of a [`Node`] for each of a sheet's fold, row and column.
const FIELD: u32 = 10;
/// What lies where there is no paper.
const BARE: u8 = b' ';

/// A folding maze of up to 1,023 rows and columns.
pub struct Sheet {
    rows: u32,
    cols: u32,
    /// Each row of the front, followed by the same row of the back.
    cells: Vec<u8>,
    start: Node,
}

impl Sheet {
    /// Reads the front, a blank line and the back.
    pub fn parse(text: &str) -> Result<Self> {
        let (front, back) = text.split_once("\n\n").ok_or("no back")?;
        let lines = front.lines().zip(back.lines());
        let cells: Vec<u8> =
            lines.flat_map(|(front, back)| front.bytes().chain(back.bytes())).collect();
        let rows = u32::try_from(front.lines().count())?;
        let cols = u32::try_from(cells.len())? / rows / 2;
        let start = cells.iter().position(|&cell| cell == b'S').ok_or("no start")? as u32;
        Ok(Self { rows, cols, cells, start: pack(0, start / (2 * cols), start % (2 * cols)) })
    }

    /// What lies at a place on the table. Fold 0 is flat, `2k - 1` is `Lk` and `2k` is `Rk`.
    fn cell(&self, fold: u32, row: u32, col: u32) -> u8 {
        let (width, k) = (self.cols, fold.div_ceil(2));
        if row >= self.rows || col >= width {
            return BARE;
        }
        let offset = match fold % 2 {
            1 if col < k => return BARE,
            1 if col < 2 * k => 2 * width + col - 2 * k,
            0 if col >= width - k => return BARE,
            0 if col >= width - 2 * k => col + 2 * k,
            _ => col,
        };
        self.cells[(row * 2 * width + offset) as usize]
    }

    /// The neighbours on the paper, and what is drawn there.
    fn walks(&self, node: Node) -> impl Iterator<Item = (Node, u8)> {
        let (fold, row, col) = unpack(node);
        let beside = [
            (row.wrapping_sub(1), col),
            (row, col + 1),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
        ];
        let cells = beside
            .into_iter()
            .map(move |(row, col)| (pack(fold, row, col), self.cell(fold, row, col)));
        cells.filter(|&(_, cell)| cell != BARE)
    }

    fn folds(&self, node: Node) -> impl Iterator<Item = Node> {
        let (fold, row, col) = unpack(node);
        // The widest flap of each edge that leaves the walker clear.
        let (left, right) = (col / 2, (self.cols - 1 - col) / 2);
        let unfolds = fold != 0 && fold.div_ceil(2) <= if fold % 2 == 1 { left } else { right };
        let (left, right) = if fold == 0 { (left, right) } else { (0, 0) };
        let folds = (0..left).map(|k| 2 * k + 1).chain((0..right).map(|k| 2 * k + 2));
        folds.chain(unfolds.then_some(0)).map(move |fold| pack(fold, row, col))
    }
}

fn pack(fold: u32, row: u32, col: u32) -> Node {
    (fold << FIELD | row) << FIELD | col
}

fn unpack(node: Node) -> (u32, u32, u32) {
    (node >> (2 * FIELD), (node >> FIELD) % (1 << FIELD), node % (1 << FIELD))
}

impl Graph for Sheet {
    fn slots(&self) -> usize {
        (self.cols * self.rows * self.cols) as usize
    }

    fn index(&self, node: Node) -> usize {
        let (fold, row, col) = unpack(node);
        ((fold * self.rows + row) * self.cols + col) as usize
    }

    fn start(&self) -> Node {
        self.start
    }

    fn is_end(&self, node: Node) -> bool {
        let (fold, row, col) = unpack(node);
        self.cell(fold, row, col) == b'E'
    }

    fn moves(&self, node: Node) -> impl Iterator<Item = Node> {
        self.walks(node)
            .filter(|&(_, cell)| cell != b'#')
            .map(|(next, _)| next)
            .chain(self.folds(node))
    }

    fn priced_moves(&self, node: Node, penalty: u64) -> impl Iterator<Item = (Node, u64)> {
        let walks =
            self.walks(node).map(move |(next, cell)| (next, 1 + penalty * u64::from(cell == b'#')));
        walks.chain(self.folds(node).map(|next| (next, 1)))
    }

    fn corner_end(&self) -> Option<Node> {
        let (row, col) = (self.rows - 1, self.cols - 1);
        (self.cell(0, row, col) == b'E').then_some(pack(0, row, col))
    }

    fn distance(&self, from: Node, to: Node) -> u64 {
        let ((_, row, col), (_, to_row, to_col)) = (unpack(from), unpack(to));
        u64::from(row.abs_diff(to_row) + col.abs_diff(to_col))
    }
}
