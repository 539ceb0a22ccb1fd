//! Shortest paths through folding mazes, and through mazes whose walls can be knocked down.

mod atomic_file;
mod maze;
mod progress;
mod search;
#[cfg(test)]
mod testing;
mod words;

pub use maze::{Kind, Knocking, Maze, NotationError, Penalty, PenaltyError, Problem, Route};
pub use search::{PenaltyRange, Verdict, check, solve, sweep};
