//! The share of wall in blocks of every size, so that an overview need not visit each cell.

use super::{Cell, Maze, Pos, Side, Size};

/// One side, halved each way a number of times. Each value is a share of wall, out of 255.
#[derive(Debug)]
struct Level {
    size: Size,
    density: Vec<u8>,
}

impl Level {
    /// Averages blocks of two by two. A last odd row or column counts twice.
    fn halving<'a>(size: Size, row: impl Fn(usize) -> &'a [u8], value: impl Fn(u8) -> u16) -> Self {
        let half = Size::new(size.rows.div_ceil(2), size.cols.div_ceil(2));
        let mut density = Vec::with_capacity(half.area());
        let sum = |pair: &[u8]| value(pair[0]) + value(pair[pair.len() - 1]);
        for upper in (0..size.rows).step_by(2) {
            let pairs = row(upper).chunks(2).zip(row((upper + 1).min(size.rows - 1)).chunks(2));
            density.extend(pairs.map(|(upper, lower)| ((sum(upper) + sum(lower)) / 4) as u8));
        }
        Self { size: half, density }
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.density[row * self.size.cols..][..self.size.cols]
    }
}

/// A pyramid of [`Level`]s for each side. The maze itself is its base.
#[derive(Debug)]
pub(crate) struct WallDensity {
    sides: Vec<Vec<Level>>,
}

impl WallDensity {
    pub(crate) fn of(maze: &Maze) -> Self {
        let pyramid = |&side: &Side| {
            let first = Level::halving(maze.size(), |row| maze.entrances(side, row), density);
            let next = |level: &Level| {
                (level.size.area() > 1)
                    .then(|| Level::halving(level.size, |row| level.row(row), u16::from))
            };
            std::iter::successors(Some(first), next).collect()
        };
        Self { sides: maze.kind().sides().iter().map(pyramid).collect() }
    }

    /// The share of wall in the block of `span` cells each way that begins at `corner`.
    #[inline(always)]
    pub(crate) fn in_block(&self, maze: &Maze, corner: Cell, span: usize) -> f32 {
        let Pos { row, col } = corner.pos;
        let levels = &self.sides[corner.side as usize];
        let halvings = (span.ilog2() as usize).min(levels.len());
        let Some(level) = halvings.checked_sub(1).map(|level| &levels[level]) else {
            return f32::from(density(maze.entrances(corner.side, row)[col])) / 255.0;
        };
        // Each block counts for just one pixel, so that a thin wall is neither lost nor doubled.
        let first_and_last = |first: usize, limit: usize| {
            [first >> halvings, ((first + span) >> halvings).min(limit) - 1]
        };
        let [top, bottom] = first_and_last(row, level.size.rows);
        let [left, right] = first_and_last(col, level.size.cols);
        // A span holds one block or two each way, so its corners give the mean.
        let at = |row, col| u16::from(level.density[level.size.index(Pos::new(row, col))]);
        f32::from(at(top, left) + at(top, right) + at(bottom, left) + at(bottom, right))
            / (4.0 * 255.0)
    }
}

fn density(entrances: u8) -> u16 {
    [0, 64, 128, 192, 255][entrances.count_ones().min(4) as usize]
}
