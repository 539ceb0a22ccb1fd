//! What any moment of a search or a route looks like, and the words for it.
//!
//! The screen and the exports both draw a [`Scene`], each with its own palette and pace.

mod commentary;
pub(crate) mod explain;
mod flap;
mod ground;
mod marks;
mod method;
pub(crate) mod narration;
mod parents;
mod reached_folds;
mod scene;
mod search;
mod timeline;
mod trail;

pub(crate) use flap::Turn;
pub(crate) use ground::{Ground, PriceBand};
pub(crate) use marks::{FaceSearch, Level, Mark, Pointer, Status};
pub(crate) use method::{Loop, QueueRow};
pub(crate) use parents::{Leg, Parents};
pub(crate) use reached_folds::ReachedFolds;
pub(crate) use scene::{Ghost, Knock, Scene, Walk};
pub(crate) use search::{Figure, Search};
pub(crate) use timeline::{Moment, Timeline};
pub(crate) use trail::Trail;
