//! What is to be seen, as drawings.
//!
//! `overview`, `strip`, `slide`, `animation` and `print` each arrange the same parts: boards, routes,
//! marks and captions.

mod animation;
mod answers;
mod arrangement;
mod board;
mod booklet;
mod caption;
mod flap;
mod marks;
mod method;
mod moment;
mod overview;
mod pacing;
mod palette;
mod paper;
mod prices;
mod print;
mod route;
mod scale;
mod search;
mod slide;
mod strip;
mod subject;
#[cfg(feature = "cli")]
mod worksheet;

pub(super) use animation::frames;
pub(super) use booklet::booklet;
pub(super) use overview::overview;
pub(super) use print::{pages, picture_page};
pub(super) use slide::{route_slide, search_slide};
pub(super) use strip::strip;
pub(super) use subject::{Subject, drawable};
#[cfg(feature = "cli")]
pub(super) use worksheet::worksheets;
