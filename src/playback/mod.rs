//! What any moment of a search or a route looks like, and the words for it.
//!
//! The screen and the exports both paint a [`Snapshot`], each with its own palette and pace.

pub(crate) mod explain;
mod heat;
pub(crate) mod narration;
mod snapshot;
mod timeline;
mod trail;

pub(crate) use heat::{FaceHeat, Heat, HeatLevel, Shade};
pub(crate) use snapshot::{Snapshot, Walk};
pub(crate) use timeline::{Moment, Timeline};
pub(crate) use trail::Trail;
