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
pub(crate) use rules::{Illegal, State, Step};
pub(crate) use tiling::{SideTile, Tile, Tiling};
