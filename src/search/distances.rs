//! The distance from every cell to the nearest of many ends, in time that grows with the cells alone.

use super::SearchError;
use super::error::{with_capacity, zeroed};
use crate::maze::{Cell, Size};

/// The Manhattan distances, in one pass down and one pass up.
pub(super) fn manhattan(size: Size, ends: &[Cell]) -> Result<Vec<u32>, SearchError> {
    spread(size, ends, true)
}

/// The squares of the straight-line distances (Meijster, Roerdink and Hesselink, 2000).
///
/// Along a row, the squared distance to the nearest end of one column is a parabola. The answer is
/// the lowest of those parabolas.
pub(super) fn squared_euclid(size: Size, ends: &[Cell]) -> Result<Vec<u64>, SearchError> {
    let mut squares = with_capacity(size.area())?;
    // Each column whose parabola is the lowest somewhere, and the place from which it is.
    let mut lowest: Vec<(i64, i64)> = with_capacity(size.cols)?;
    for heights in spread(size, ends, false)?.chunks(size.cols) {
        let square =
            |col: i64, at: i64| (at - col).pow(2) + i64::from(heights[col as usize]).pow(2);
        lowest.clear();
        for col in 0..size.cols as i64 {
            while lowest.pop_if(|&mut (old, from)| square(col, from) < square(old, from)).is_some()
            {
            }
            let overtakes = |old| 1 + (square(col, 0) - square(old, 0)) / (2 * (col - old));
            let from = lowest.last().map_or(0, |&(old, _)| overtakes(old));
            if from < size.cols as i64 {
                lowest.push((col, from));
            }
        }
        for (index, &(col, from)) in lowest.iter().enumerate() {
            let until = lowest.get(index + 1).map_or(size.cols as i64, |next| next.1);
            squares.extend((from..until).map(|at| square(col, at) as u64));
        }
    }
    Ok(squares)
}

/// The fewest steps to an end, up and down and perhaps `sideways` too. Where no end can be reached
/// that way, it is more than any distance in the maze.
fn spread(size: Size, ends: &[Cell], sideways: bool) -> Result<Vec<u32>, SearchError> {
    let mut distances = zeroed(size.area())?;
    distances.fill((size.rows + size.cols) as u32);
    ends.iter().for_each(|end| distances[size.index(end.pos)] = 0);
    for _ in 0..2 {
        for pos in size.positions() {
            let index = size.index(pos);
            let above = (pos.row > 0).then(|| index - size.cols);
            let before = (sideways && pos.col > 0).then(|| index - 1);
            for neighbour in [above, before].into_iter().flatten() {
                distances[index] = distances[index].min(distances[neighbour] + 1);
            }
        }
        distances.reverse();
    }
    Ok(distances)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::Kind;
    use crate::testing::{maze_of, seeded, with_more_ends};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_square_is_that_of_the_nearest_end(maze in with_more_ends(maze_of(Kind::Walls, 14))) {
            let squares = squared_euclid(maze.size(), maze.ends()).unwrap();
            for (index, pos) in maze.size().positions().enumerate() {
                let to = |end: &Cell| pos.row.abs_diff(end.pos.row).pow(2) + pos.col.abs_diff(end.pos.col).pow(2);
                prop_assert_eq!(Some(squares[index] as usize), maze.ends().iter().map(to).min());
            }
        }
    }
}
