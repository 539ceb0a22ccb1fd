//! Smooth random heights, from which patches are cut.

use super::random::Random;
use crate::maze::{Pos, Size};
use crate::progress::Cancelled;

pub(super) const CELLS_BETWEEN_REPORTS: usize = 1 << 16;

/// Value noise: a height from 1 up for each cell, row by row. It is the mean of one layer for each
/// of the `spacings`, in which a layer of wider hills counts for more.
///
/// `report` is told the share of the work that is done.
pub(super) fn heights(
    size: Size,
    spacings: &[usize],
    random: &mut Random,
    report: impl Fn(f32) -> Result<(), Cancelled>,
) -> Result<Vec<u16>, Cancelled> {
    let layers: Vec<_> =
        spacings.iter().map(|&spacing| Layer::new(size, spacing, random)).collect();
    let whole_weight = spacings.iter().sum::<usize>() as u64;
    let mut heights = Vec::with_capacity(size.area());
    for pos in size.positions() {
        if heights.len().is_multiple_of(CELLS_BETWEEN_REPORTS) {
            report(heights.len() as f32 / size.area() as f32)?;
        }
        let sum: u64 = layers.iter().map(|layer| layer.height(pos) * layer.spacing as u64).sum();
        heights.push(1 + (sum / whole_weight) as u16);
    }
    Ok(heights)
}

/// The place that each height would have if they were sorted, by a counting sort. Cutting at a rank
/// gives an exact share of the cells, which cutting at a height would not.
pub(super) fn ranks(heights: &[u16]) -> impl Iterator<Item = usize> {
    let mut next_rank = vec![0; usize::from(u16::MAX) + 1];
    for &height in heights {
        next_rank[usize::from(height)] += 1;
    }
    let mut lower = 0;
    for rank in &mut next_rank {
        lower += std::mem::replace(rank, lower);
    }
    heights.iter().map(move |&height| {
        let rank = next_rank[usize::from(height)];
        next_rank[usize::from(height)] += 1;
        rank
    })
}

/// Random heights at the points of a square lattice, and straight slopes between them.
struct Layer {
    /// The cells from one point to the next.
    spacing: usize,
    lattice: Size,
    points: Vec<u8>,
}

impl Layer {
    fn new(size: Size, spacing: usize, random: &mut Random) -> Self {
        let lattice = Size::new((size.rows - 1) / spacing + 2, (size.cols - 1) / spacing + 2);
        let points = (0..lattice.area()).map(|_| random.below(256) as u8).collect();
        Self { spacing, lattice, points }
    }

    /// The four points around `pos`, each weighted by its nearness, in 256ths of a point's height.
    fn height(&self, pos: Pos) -> u64 {
        let (row, col) = (pos.row / self.spacing, pos.col / self.spacing);
        let (down, across) = ((pos.row % self.spacing) as u64, (pos.col % self.spacing) as u64);
        let spacing = self.spacing as u64;
        let point = |row, col| u64::from(self.points[self.lattice.index(Pos::new(row, col))]);
        let along = |row| point(row, col) * (spacing - across) + point(row, col + 1) * across;
        (along(row) * (spacing - down) + along(row + 1) * down) * 256 / (spacing * spacing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_heights_are_ranked_in_their_order() {
        assert_eq!(Vec::from_iter(ranks(&[7, u16::MAX, 0, 7, 3])), [2, 4, 0, 3, 1]);
    }
}
