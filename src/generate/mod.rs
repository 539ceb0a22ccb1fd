//! New mazes from a seed.
//!
//! A [`Recipe`] gives the same maze on every platform and in every release. So every decision here
//! rests on whole numbers of fixed width, and none on a clock, a hash order, or which of several
//! best routes the search returns. The order of the random draws and every constant that steers
//! them are part of that promise: a better generator needs a new name.

#[cfg(feature = "cli")]
mod best_routes;
#[cfg(feature = "cli")]
mod demands;
mod fold;
mod grid;
mod noise;
mod parse;
mod random;
#[cfg(test)]
mod tests;
mod union_find;
mod walls;

#[cfg(feature = "cli")]
pub(crate) use demands::Demands;
pub(crate) use grid::USUAL_WALLS;
pub(crate) use parse::parse_size;
#[cfg(feature = "cli")]
pub(crate) use parse::{parse_folds, parse_percent, parse_seed};
pub use random::stir_seeds;
pub(crate) use random::{Random, fresh_seed};
pub(crate) use walls::Algorithm;

use crate::maze::{Kind, Maze, Size, SizeError};
use crate::progress::{Cancelled, Monitor, Progress};
use crate::words::count;

/// Above this many cells the generator runs out of tries, so its error advises a smaller size.
const LARGE_SHEET: usize = 40_000;

/// What sort of maze to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub(crate) enum Design {
    /// A sheet that has a route, and none with fewer folds. Every sheet needs at least one.
    Fold { min_folds: usize },
    /// A wall maze with one route between any two squares, less `loops` percent of its walls.
    Walls { algorithm: Algorithm, loops: u8 },
    /// A grid that has a route, and of whose cells `walls` percent are solid.
    Grid { walls: u8, terrain: bool },
}

impl Design {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Fold { .. } => Kind::Sheet,
            Self::Walls { .. } => Kind::Walls,
            Self::Grid { .. } => Kind::Grid,
        }
    }
}

/// Everything that decides a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) design: Design,
    pub(crate) size: Size,
    pub(crate) seed: u64,
}

impl Recipe {
    /// Makes the maze, or gives up after a bounded amount of work.
    pub(crate) fn make(&self, progress: &Progress) -> Result<Maze, GenerateError> {
        self.make_with(progress)
    }

    pub(crate) fn make_with(
        &self,
        progress: &impl Monitor<Stop = Cancelled>,
    ) -> Result<Maze, GenerateError> {
        self.make_from(&mut Random::new(self.seed), progress)
    }

    fn make_from(
        &self,
        random: &mut Random,
        progress: &impl Monitor<Stop = Cancelled>,
    ) -> Result<Maze, GenerateError> {
        match self.design {
            Design::Fold { min_folds } => fold::make(self.size, min_folds.max(1), random, progress),
            Design::Walls { algorithm, loops } => {
                let mut maze = algorithm.carve(self.size, random, progress)?;
                walls::open_loops(&mut maze, loops, random, progress)?;
                Ok(maze)
            }
            Design::Grid { walls, terrain } => {
                grid::make(self.size, walls, terrain, random, progress)
            }
        }
    }

    /// The command line that makes the same maze.
    pub(crate) fn command(&self) -> String {
        let Self { design, size: Size { rows, cols }, seed } = self;
        let (kind, options) = match design {
            Design::Fold { min_folds } => ("fold", format!("--min-folds {min_folds}")),
            Design::Walls { algorithm, loops: 0 } => ("walls", format!("--algorithm {algorithm}")),
            Design::Walls { algorithm, loops } => {
                ("walls", format!("--algorithm {algorithm} --loops {loops}"))
            }
            Design::Grid { walls, terrain: false } => ("grid", format!("--walls {walls}")),
            Design::Grid { walls, terrain: true } => ("grid", format!("--walls {walls} --terrain")),
        };
        format!("mazetui generate {kind} --size {rows}x{cols} {options} --seed {seed}")
    }
}

/// Why a recipe gave no maze, and what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GenerateError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("a sheet needs at least 3 columns to fold: ask for more columns")]
    TooNarrow,
    #[error(
        "found no {size} sheet that needs {}, only {best}: ask for fewer folds or a {} size",
        count(*wanted, "fold"),
        if size.area() > LARGE_SHEET { "smaller" } else { "larger" }
    )]
    TooManyFolds { size: Size, wanted: usize, best: usize },
    #[error(
        "wilson is too slow with more than {} rows or columns: choose kruskal or backtracker",
        walls::LONGEST_WILSON_SIDE
    )]
    TooLongForWilson,
    #[error("a grid needs one cell for its start and one for its end: ask for a larger size")]
    OneCell,
    #[error("a {size} grid has room for a route and at most {most}% walls: ask for fewer walls")]
    TooManyWalls { size: Size, most: usize },
    #[cfg(feature = "cli")]
    #[error(transparent)]
    Unmet(#[from] demands::Unmet),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Search(#[from] crate::search::SearchError),
}
