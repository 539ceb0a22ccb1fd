//! Sheets, walls, terrain, folds, moves, and which moves are legal.

#[cfg(feature = "screen")]
mod density;
#[cfg(feature = "screen")]
mod face;
mod fold;
mod geometry;
mod limits;
mod model;
mod moves;
mod penalty;
mod route;
mod rules;
mod terrain;
#[cfg(feature = "screen")]
mod tiling;

pub(crate) use fold::Fold;
pub use fold::{Edge, Flap};
pub use geometry::{Cell, Dir, Pos, Side};
pub(crate) use geometry::{Size, TablePos};
pub(crate) use limits::SizeError;
pub use model::{Kind, Maze};
pub(crate) use moves::parse_moves;
pub use moves::{Move, NotationError};
pub use penalty::{Knocking, Penalty, PenaltyError};
pub use route::Route;
pub use rules::Problem;
pub(crate) use rules::{State, Step};
#[cfg(feature = "screen")]
pub(crate) use {
    density::WallDensity,
    face::Face,
    rules::Illegal,
    tiling::{SideTile, Tile, Tiling},
};
