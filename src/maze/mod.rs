//! Sheets, walls, folds, moves, and which moves are legal.

mod drawing;
mod face;
mod fold;
mod geometry;
mod limits;
mod moves;
mod penalty;
mod route;
mod rules;

pub use drawing::{Kind, Maze};
pub(crate) use face::Face;
pub(crate) use fold::{Edge, Flap, Fold};
pub(crate) use geometry::{Cell, Dir, Pos, Side, Size};
pub(crate) use limits::SizeError;
pub use moves::NotationError;
pub(crate) use moves::{Move, parse_moves};
pub use penalty::{Knocking, Penalty, PenaltyError};
pub use route::Route;
pub use rules::Problem;
pub(crate) use rules::{Illegal, State, Step};
