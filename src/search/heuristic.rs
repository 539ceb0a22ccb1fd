//! The heuristic of A* and the greedy search: the distance to an end if there were no walls and no
//! terrain.
//!
//! That is an exact distance in a maze with more moves and cheaper ones, so it is consistent, and
//! one move changes it by at most 1.

use super::estimate::{Estimate, ONE, Weight};
use super::{SearchError, distances};
use crate::maze::{Cell, Flap, Fold, Maze, Side, Size, State, TablePos};

/// With more ends than this, a table of all cells is quicker than measuring to each end.
const MOST_MEASURED_ENDS: usize = 8;

/// How the distance to an end is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Distance {
    /// The fewest moves, folds included.
    Manhattan,
    /// A straight line.
    Euclid,
    Zero,
}

/// A choice of heuristic, for any maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Guess {
    pub(crate) distance: Distance,
    pub(crate) weight: Weight,
}

impl Guess {
    pub(super) const MANHATTAN: Self = Self { distance: Distance::Manhattan, weight: Weight::ONE };

    /// Whether weight × h is 0 everywhere.
    pub(super) const fn is_zero(self) -> bool {
        matches!(self.distance, Distance::Zero) || matches!(self.weight, Weight::ZERO)
    }

    #[cfg(feature = "screen")]
    pub(crate) fn is_manhattan(self) -> bool {
        self.distance == Distance::Manhattan
    }

    /// Whether weight × h can be more than the real cost to an end, and so is not admissible.
    pub(crate) const fn may_overestimate(self) -> bool {
        !self.is_zero() && self.weight.thousandths() > ONE
    }
}

/// A [`Guess`], made ready for one maze.
#[derive(Debug)]
pub(super) struct Heuristic {
    measure: Measure,
    weight: Weight,
}

#[derive(Debug)]
enum Measure {
    Zero,
    Moves(FewestMoves),
    /// A straight line to each of the ends.
    Line {
        ends: Vec<Cell>,
        width: usize,
    },
    /// The square of the straight line from each cell of a maze that does not fold.
    Squares {
        squares: Vec<u64>,
        size: Size,
    },
}

impl Heuristic {
    pub(super) fn new(Guess { distance, weight }: Guess, maze: &Maze) -> Result<Self, SearchError> {
        let (ends, size) = (ends_that_can_show(maze), maze.size());
        let measure = match distance {
            Distance::Zero => Measure::Zero,
            Distance::Manhattan => Measure::Moves(FewestMoves::of(maze)?),
            Distance::Euclid if maze.fold_count() == 1 && ends.len() > MOST_MEASURED_ENDS => {
                Measure::Squares { squares: distances::squared_euclid(size, &ends)?, size }
            }
            Distance::Euclid => Measure::Line { ends, width: maze.cols() },
        };
        Ok(Self { measure, weight })
    }

    #[inline]
    pub(super) fn at(&self, state: State) -> Estimate {
        // Rounding down keeps the heuristic consistent, since all costs are whole numbers.
        let root = |square: u64| (u128::from(square) * u128::from(ONE * ONE)).isqrt() as u64;
        let thousandths = match &self.measure {
            Measure::Zero => 0,
            Measure::Moves(moves) => u64::from(moves.at(state)) * u64::from(ONE),
            Measure::Line { ends, width } => {
                let square = |down: u64, across: u64| down * down + across * across;
                root(nearest(state, ends, *width, square))
            }
            Measure::Squares { squares, size } => root(squares[size.index(state.pos.on_front())]),
        };
        Estimate { thousandths, weight: self.weight }
    }
}

/// The [Manhattan](Distance::Manhattan) heuristic.
#[derive(Debug)]
pub(super) enum FewestMoves {
    /// The only end of a maze that does not fold.
    ToOneEnd(TablePos),
    /// The ends that some fold turns face up. If there is none, the heuristic is 0.
    Nearest { ends: Vec<Cell>, width: usize },
    /// The distance of each cell of a maze that does not fold.
    Table { distances: Vec<u32>, size: Size },
}

impl FewestMoves {
    pub(super) fn of(maze: &Maze) -> Result<Self, SearchError> {
        let (ends, size) = (ends_that_can_show(maze), maze.size());
        Ok(match (maze.fold_count(), &ends[..]) {
            (1, [end]) => Self::ToOneEnd(TablePos::of_front(end.pos)),
            (1, _) if ends.len() > MOST_MEASURED_ENDS => {
                Self::Table { distances: distances::manhattan(size, &ends)?, size }
            }
            _ => Self::Nearest { ends, width: maze.cols() },
        })
    }

    #[inline(always)]
    pub(super) fn at(&self, state: State) -> u32 {
        let TablePos { row, col } = state.pos;
        match self {
            Self::ToOneEnd(end) => (row.abs_diff(end.row) + col.abs_diff(end.col)) as u32,
            Self::Nearest { ends, width } => {
                nearest(state, ends, *width, |down, across| down + across) as u32
            }
            Self::Table { distances, size } => distances[size.index(state.pos.on_front())],
        }
    }
}

fn ends_that_can_show(maze: &Maze) -> Vec<Cell> {
    maze.ends().iter().copied().filter(|&end| maze.states_on(end).next().is_some()).collect()
}

/// The least `length` of a way to an end, from its moves up or down and its moves across. Folds and
/// unfolds count as moves across.
fn nearest(state: State, ends: &[Cell], width: usize, length: impl Fn(u64, u64) -> u64) -> u64 {
    let State { fold, pos } = state;
    let uncovered = fold.uncovered(width);
    let unfold_at = pos.col.clamp(uncovered.start, uncovered.end - 1);
    let unfolding = pos.col.abs_diff(unfold_at) + usize::from(fold != Fold::Flat);
    let length_to = |&end: &Cell| {
        let by_unfolding = unfolding + across_flat(unfold_at, end, width);
        let in_this_fold = fold.place_of(end, width).map(|place| place.col.abs_diff(pos.col));
        let across = in_this_fold.unwrap_or(usize::MAX).min(by_unfolding);
        length(pos.row.abs_diff(end.pos.row) as u64, across as u64)
    };
    ends.iter().map(length_to).min().unwrap_or(0)
}

/// The fewest moves from a column of the flat sheet to the column of `end`.
fn across_flat(col: usize, end: Cell, width: usize) -> usize {
    if end.side == Side::Front {
        return col.abs_diff(end.pos.col);
    }
    // Count from the edge whose flaps turn the end up. A flap of k columns does so if k ≥ `depth`.
    // The walker folds it from column 2k, and the end then lies `depth` steps away.
    let widest = Flap::widest(width);
    let (col, depth) = if end.pos.col < widest {
        (width - 1 - col, end.pos.col + 1)
    } else {
        (col, width - end.pos.col)
    };
    col.abs_diff(2 * (col / 2).clamp(depth, widest)) + 1 + depth
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_maze_with_ends, naive, penalty, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_is_consistent_on_every_edge_and_exact_without_walls(maze in any_maze_with_ends(9)) {
            let heuristic = FewestMoves::of(&maze).unwrap();
            for &state in naive::prices(&maze, penalty(0)).keys() {
                let here = heuristic.at(state);
                let moves = naive::moves(&maze, state, penalty(0));
                let next: Vec<_> = moves.iter().map(|&(_, to, _)| heuristic.at(to)).collect();
                prop_assert!(next.iter().all(|&next| here <= next + 1));
                if maze.is_finished(state) || !maze.can_show_an_end() {
                    prop_assert_eq!(here, 0);
                } else {
                    prop_assert!(next.iter().any(|&next| here == next + 1));
                }
            }
        }
    }
}
