//! A list of legal moves, and what it adds up to.

use std::fmt;
use std::sync::Arc;

use super::{Cell, Knocking, Maze, Move};

/// The moves of a walk through a maze. It displays in the usual notation, such as `SSER3ENU`.
///
/// ```
/// use mazetui::{Knocking, Penalty};
///
/// let maze = mazetui::read(b"S#E")?.into_maze();
/// let knocking = Knocking::On(Penalty::new(10)?);
/// let route = mazetui::solve(&maze, knocking).ok_or("no route")?;
/// assert_eq!(route.to_string(), "EE");
/// assert_eq!((route.steps(), route.walls(), route.cost(knocking)), (2, 1, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    moves: Arc<[Move]>,
    travel: u64,
    walls: usize,
}

impl Route {
    pub(crate) fn new(moves: impl Into<Arc<[Move]>>, travel: u64, walls: usize) -> Self {
        Self { moves: moves.into(), travel, walls }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The cell under the walker at the start of `maze`, and after each move. A fold or an unfold
    /// leaves the walker where it was. In another maze than its own, the route may stop early.
    ///
    /// ```
    /// use mazetui::{Knocking, Side};
    ///
    /// let sheet = mazetui::read(b"S..\n\nE..")?.into_maze();
    /// let route = mazetui::solve(&sheet, Knocking::Off).ok_or("no route")?;
    /// assert_eq!(route.to_string(), "R1E");
    /// let sides: Vec<_> = route.cells(&sheet).map(|cell| cell.side).collect();
    /// assert_eq!(sides, [Side::Front, Side::Front, Side::Back]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(&self, maze: &Maze) -> impl Iterator<Item = Cell> {
        let states = maze.steps_along(self).map(|step| step.to);
        [maze.start_state()].into_iter().chain(states).map(|state| maze.cell_under(state))
    }

    /// The number of moves: walks, folds and unfolds.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// What the moves cost without the penalty: the [cost](Maze::cost) of each cell that is stepped
    /// onto, and 1 for each fold and unfold. Without terrain, that is the number of steps.
    pub fn travel(&self) -> u64 {
        self.travel
    }

    /// The number of steps that go through a wall.
    pub fn walls(&self) -> usize {
        self.walls
    }

    /// The number of `L` and `R` moves.
    pub fn folds(&self) -> usize {
        self.moves.iter().filter(|step| matches!(step, Move::Fold(_))).count()
    }

    /// The travel, plus the penalty for each wall. With knocking off, the travel alone.
    pub fn cost(&self, knocking: Knocking) -> u64 {
        knocking.cost(self.travel, self.walls)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|step| step.fmt(f))
    }
}
