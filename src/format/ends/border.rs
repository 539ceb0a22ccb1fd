//! The outermost cells of a grid, and the gaps in them.

use crate::maze::{Cell, Dir, Maze, Pos, Size};

/// A run of open cells in the border.
#[derive(Clone, Copy)]
struct Gap {
    /// Its first and last cell in reading order.
    first: Pos,
    last: Pos,
    width: usize,
    has_corner: bool,
}

pub(crate) struct Border<'a> {
    maze: &'a Maze,
    /// The first few gaps.
    gaps: Vec<Gap>,
    length: usize,
    open_cells: usize,
}

impl<'a> Border<'a> {
    const MOST_GAPS: usize = 64;

    pub(crate) fn of(maze: &'a Maze) -> Self {
        let Pos { row: bottom, col: right } = maze.size().last();
        let is_corner = |pos: Pos| [0, bottom].contains(&pos.row) && [0, right].contains(&pos.col);
        let mut border = Self { maze, gaps: Vec::new(), length: 0, open_cells: 0 };
        let mut was_open = false;
        for pos in clockwise(maze.size()) {
            let is_open = !maze.is_solid(Cell::front(pos));
            border.length += 1;
            border.open_cells += usize::from(is_open);
            let has_corner = is_corner(pos);
            let has_room = border.gaps.len() < Self::MOST_GAPS;
            match border.gaps.last_mut() {
                _ if !is_open || !has_room => {}
                Some(gap) if was_open => {
                    (gap.first, gap.last) = (gap.first.min(pos), gap.last.max(pos));
                    gap.width += 1;
                    gap.has_corner |= has_corner;
                }
                _ => border.gaps.push(Gap { first: pos, last: pos, width: 1, has_corner }),
            }
            was_open = is_open;
        }
        border.gaps.sort_by_key(|gap| gap.first);
        border
    }

    /// The way in and the way out, if the border is a wall with exactly two gaps.
    ///
    /// A gap is one cell wide, or as wide as the other if the maze has wide corridors.
    pub(crate) fn two_gaps(&self) -> Option<[Pos; 2]> {
        let [a, b] = self.gaps[..] else { return None };
        let are_alike =
            a.width == b.width && !a.has_corner && !b.has_corner && self.is_mostly_wall();
        (self.open_cells == 2 || are_alike).then_some([a.first, b.last])
    }

    /// Whether three quarters of the border are wall.
    pub(crate) fn is_mostly_wall(&self) -> bool {
        4 * self.open_cells <= self.length
    }

    /// Whether the border is floor, but for two cells of a long one.
    pub(crate) fn is_floor(&self) -> bool {
        self.length - self.open_cells <= if self.length >= 16 { 2 } else { 0 }
    }

    /// Whether the border is a wall around the maze. One with many gaps is if they are all exits.
    pub(crate) fn is_wall(&self) -> bool {
        self.open_cells <= 2 || self.is_mostly_wall() && self.joins_all_gaps()
    }

    /// A flood fill from the first gap.
    fn joins_all_gaps(&self) -> bool {
        let size = self.maze.size();
        let mut reached = vec![false; size.area()];
        let mut waiting =
            std::collections::VecDeque::from_iter(self.gaps.first().map(|gap| gap.first));
        while let Some(pos) = waiting.pop_front() {
            for next in Dir::ALL.into_iter().filter_map(|dir| size.neighbour(pos, dir)) {
                if !self.maze.is_solid(Cell::front(next))
                    && !std::mem::replace(&mut reached[size.index(next)], true)
                {
                    waiting.push_back(next);
                }
            }
        }
        self.gaps.iter().all(|gap| reached[size.index(gap.first)])
    }
}

/// Each cell of the border once, from the top left corner.
fn clockwise(size: Size) -> impl Iterator<Item = Pos> {
    let Pos { row: bottom, col: right } = size.last();
    let is_thick = bottom > 0 && right > 0;
    let out = (0..right)
        .map(|col| Pos::new(0, col))
        .chain((0..=bottom).map(move |row| Pos::new(row, right)));
    let back = (0..right)
        .rev()
        .map(move |col| Pos::new(bottom, col))
        .chain((1..bottom).rev().map(|row| Pos::new(row, 0)));
    out.chain(back.take_while(move |_| is_thick))
}
