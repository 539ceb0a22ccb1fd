//! Sheets, walls, folds, moves, and which moves are legal.

mod density;
mod face;
mod fold;
mod geometry;
mod limits;
mod model;
mod moves;
mod penalty;
mod route;
mod rules;
mod tiling;

pub(crate) use density::WallDensity;
pub(crate) use face::Face;
pub(crate) use fold::{Edge, Flap, Fold};
pub(crate) use geometry::{Cell, Dir, Pos, Side, Size, TablePos};
pub(crate) use limits::SizeError;
pub use model::{Kind, Maze};
pub use moves::NotationError;
pub(crate) use moves::{Move, parse_moves};
pub use penalty::{Knocking, Penalty, PenaltyError};
pub use route::Route;
pub use rules::Problem;
pub(crate) use rules::{Illegal, State, Step};
pub(crate) use tiling::{SideTile, Tile, Tiling};
