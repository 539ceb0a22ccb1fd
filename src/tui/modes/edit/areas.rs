//! Changes to many tiles at once. They pass over the start, the ends and the border.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::changes::{Pen, Refusal, apply, inside, pen_for};
use crate::maze::{Maze, Side, SideTile, Tile, Tiling};

/// Some tiles of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rectangle {
    pub(super) side: Side,
    pub(super) rows: RangeInclusive<usize>,
    pub(super) cols: RangeInclusive<usize>,
}

impl Rectangle {
    pub(super) fn between(SideTile { side, tile: a }: SideTile, b: Tile) -> Self {
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        Self { side, rows: span(a.row, b.row), cols: span(a.col, b.col) }
    }

    pub(super) fn whole(side: Side, maze: &Maze) -> Self {
        Self::between(SideTile { side, tile: Tile::default() }, Tiling::of(maze).last())
    }

    pub(super) fn paint(&self, maze: &mut Maze, pen: Pen) {
        self.tiles().for_each(|at| _ = apply(maze, at, pen));
    }

    /// Draws the outermost tiles. In a wall maze, those are the lines around its squares.
    pub(super) fn outline(&self, maze: &mut Maze, pen: Pen) {
        let is_thin = Tiling::of(maze).is_thin();
        let to_lines = |span: &RangeInclusive<usize>| {
            if is_thin { span.start() / 2 * 2..=span.end().div_ceil(2) * 2 } else { span.clone() }
        };
        let (side, rows, cols) = (self.side, to_lines(&self.rows), to_lines(&self.cols));
        for row in [*rows.start(), *rows.end()] {
            Self { side, rows: row..=row, cols: cols.clone() }.paint(maze, pen);
        }
        for col in [*cols.start(), *cols.end()] {
            Self { side, rows: rows.clone(), cols: col..=col }.paint(maze, pen);
        }
    }

    pub(super) fn invert(&self, maze: &mut Maze) {
        self.tiles().for_each(|at| _ = apply(maze, at, pen_for(maze, at)));
    }

    fn tiles(&self) -> impl Iterator<Item = SideTile> {
        let in_row = |row| self.cols.clone().map(move |col| Tile::new(row, col));
        self.rows.clone().flat_map(in_row).map(|tile| SideTile { side: self.side, tile })
    }
}

/// Paints the floor of one price that is joined to a tile, or clears the walls that are.
pub(super) fn fill(maze: &mut Maze, from: SideTile, pen: Pen) -> Result<(), Refusal> {
    let (tiling, side) = (Tiling::of(maze), from.side);
    // In a wall maze a corner joins walls, and a square joins floor.
    let is_wall = |at: SideTile| match tiling.wall_of(at.tile) {
        None if tiling.is_thin() => !tiling.is_cell(at.tile),
        _ => pen_for(maze, at) == Pen::Erase,
    };
    let price = |at: SideTile| maze.cost(tiling.side_cell_of(at));
    let (clears, first_price) = (is_wall(from), price(from));
    let (height, width) = (tiling.last().row + 1, tiling.last().col + 1);
    let mut is_fillable: Vec<bool> =
        bytemuck::try_zeroed_vec(height * width).map_err(|()| Refusal::OutOfMemory)?;
    let [first, last] = [Tile::default(), tiling.last()].map(|corner| inside(maze, corner));
    Rectangle::between(SideTile { side, tile: first }, last).tiles().for_each(|at| {
        is_fillable[at.tile.row * width + at.tile.col] =
            is_wall(at) == clears && price(at) == first_price;
    });

    // Whole runs of a row are filled at once, since going tile by tile would miss the cache.
    let mut waiting = VecDeque::from([from.tile]);
    while let Some(Tile { row, col }) = waiting.pop_front() {
        let line = &mut is_fillable[row * width..][..width];
        if !line[col] {
            continue;
        }
        let left = col - line[..col].iter().rev().take_while(|&&it| it).count();
        let right = col + line[col + 1..].iter().take_while(|&&it| it).count();
        line[left..=right].fill(false);
        let run = Rectangle { side, rows: row..=row, cols: left..=right };
        run.paint(maze, if clears { Pen::Erase } else { pen });
        for row in [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < height) {
            let line = &is_fillable[row * width..][..width];
            let starts = (left..=right).filter(|&col| line[col] && (col == left || !line[col - 1]));
            waiting.extend(starts.map(|col| Tile::new(row, col)));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn maze(text: &str) -> Maze {
        crate::read(text.as_bytes()).unwrap().into_maze()
    }

    fn changed(text: &str, change: impl FnOnce(&mut Maze)) -> Maze {
        let mut maze = maze(text);
        change(&mut maze);
        maze
    }

    fn front(row: usize, col: usize) -> SideTile {
        SideTile { side: Side::Front, tile: Tile::new(row, col) }
    }

    #[test]
    fn a_rectangle_is_outlined_or_inverted_around_the_marks() {
        let (text, area) =
            ("S...\n..#.\n....\n...E", Rectangle::between(front(2, 2), Tile::new(0, 0)));
        assert_eq!(changed(text, |it| area.outline(it, Pen::Draw)), maze("S##.\n#.#.\n###.\n...E"));
        assert_eq!(changed(text, |it| area.invert(it)), maze("S##.\n##..\n###.\n...E"));
    }

    #[test]
    fn fill_stops_at_what_differs() {
        let text = ".S.#.\n###..\n.#..E";
        assert_eq!(
            changed(text, |it| fill(it, front(0, 0), Pen::Draw).unwrap()),
            maze("#S##.\n###..\n.#..E")
        );
        assert_eq!(
            changed(text, |it| fill(it, front(1, 0), Pen::Draw).unwrap()),
            maze(".S.#.\n.....\n....E")
        );
    }

    #[test]
    fn fill_goes_round_corners_and_back_up() {
        let filled =
            changed(".#...#S\n.#.#.#.\n...#.#E", |it| fill(it, front(0, 0), Pen::Draw).unwrap());
        assert_eq!(filled, maze("######S\n######.\n######E"));
    }

    #[test]
    fn in_a_wall_maze_they_change_the_lines() {
        let middle = Rectangle::between(front(3, 3), Tile::new(3, 5));
        let boxed = changed("3 4", |it| middle.outline(it, Pen::Draw));
        assert_eq!(boxed, maze("3 4\n1 1 NSW\n1 2 NSE"));
        let refilled = |at| {
            let mut maze = boxed.clone();
            fill(&mut maze, at, Pen::Draw).unwrap();
            maze
        };
        assert_eq!(refilled(front(3, 3)), maze("3 4\n1 1 NSWE\n1 2 NSE"));
        assert_eq!(refilled(front(2, 3)), maze("3 4"));
        let inverted = changed("1 3\n0 0 E", |it| Rectangle::whole(Side::Front, it).invert(it));
        assert_eq!(inverted, maze("1 3\n0 1 E"));
    }
}
