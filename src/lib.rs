//! Shortest paths through folding mazes, and through mazes whose walls can be knocked down.

mod atomic_file;
mod cli;
mod export;
mod format;
mod generate;
mod input;
mod maze;
mod progress;
mod search;
#[cfg(test)]
mod testing;
mod words;

#[doc(hidden)]
pub use cli::run;
pub use format::{ReadError, Reading, Warning, read};
pub use maze::{Kind, Knocking, Maze, NotationError, Penalty, PenaltyError, Problem, Route};
pub use search::{PenaltyRange, Verdict, check, solve, sweep};
