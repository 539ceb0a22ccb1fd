//! Shortest paths through folding mazes, and through mazes whose walls can be knocked down.
//!
//! This is the library under the `mazetui` program. [`read`] makes a [`Maze`] from the bytes of a
//! file, in any format that the program opens. Then:
//!
//! - [`solve`] finds a best [`Route`], with walls that hold or that fall for a [`Penalty`];
//! - [`sweep`] finds the best route for every penalty at once;
//! - [`check`] judges somebody else's route;
//! - [`Algorithm::solve`] searches in another way, such as A*, and counts the states that it took.
//!
//! [`FoldingMaze::solve`] takes a folding maze as its contest posed it: two lists of rows.
//!
//! ```
//! use mazetui::{Knocking, Penalty};
//!
//! // The front of a sheet, a blank line, and its back.
//! let maze = mazetui::read(b"S..#E\n\n.####")?.into_maze();
//!
//! // One wall is in the way. Knocking it down costs its step and the penalty.
//! let knocking = Knocking::On(Penalty::new(10)?);
//! let route = mazetui::solve(&maze, knocking).ok_or("no route")?;
//! assert_eq!((route.to_string(), route.cost(knocking)), ("EEEE".into(), 14));
//!
//! assert!(mazetui::check(&maze, "e, e, e, e", knocking)?.is_optimal());
//! assert_eq!(mazetui::solve(&maze, Knocking::Off), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Rows and columns of a maze count from 0. Lines and columns of a file count from 1.
//!
//! The default feature `cli` builds the program. With `default-features = false` the library is the
//! same, depends on no crate for terminals, arguments, pictures or fonts, and builds for WebAssembly.

#[cfg(feature = "screen")]
mod analysis;
#[cfg(feature = "cli")]
mod atomic_file;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "cli")]
mod cli;
mod contest;
#[cfg(feature = "screen")]
mod course;
#[cfg(feature = "screen")]
#[cfg_attr(
    not(feature = "cli"),
    expect(
        dead_code,
        unused_imports,
        reason = "only the command asks for booklets and some layouts"
    )
)]
mod export;
mod format;
#[cfg(feature = "screen")]
mod generate;
#[cfg(feature = "screen")]
mod input;
#[cfg(feature = "cli")]
mod judge;
mod maze;
#[cfg(feature = "screen")]
mod playback;
mod progress;
#[cfg(feature = "screen")]
mod quiz;
#[cfg(feature = "screen")]
mod review;
#[cfg(feature = "screen")]
mod rgb;
#[cfg(feature = "screen")]
mod scores;
mod search;
#[cfg(feature = "screen")]
mod storage;
#[cfg(test)]
mod testing;
#[cfg(feature = "screen")]
mod toml_file;
#[cfg(feature = "screen")]
mod tui;
mod words;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
/// What a host other than the terminal needs in order to run the screen. It is no part of the
/// library's promise.
#[cfg(feature = "screen")]
#[doc(hidden)]
pub mod screen {
    pub use crate::generate::stir_seeds;
    pub use crate::storage::{PathKind, Stamp, Storage};
    pub use crate::toml_file::SettingsError;
    pub use crate::tui::{
        Charset, Config, Depth, Effect, Event, Host, Job, Lane, OnTop, Outcome, Portable, Screen,
        Words, run_errand, text_of, write_changes,
    };
}

pub use contest::{FoldingMaze, RowsError};
pub use format::{
    Blanks, Choice, Format, ReadError, ReadOptions, Reading, Warning, WriteError, read,
};
pub use maze::{
    Cell, Dir, Edge, Flap, Kind, Knocking, Maze, Move, NotationError, Penalty, PenaltyError, Pos,
    Problem, Route, Side,
};
pub use search::{
    Algorithm, AlgorithmError, Parameters, PenaltyRange, Solution, Verdict, check, solve, sweep,
};
