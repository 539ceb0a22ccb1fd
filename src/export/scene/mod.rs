//! What is to be seen, as drawings.
//!
//! `overview`, `strip`, `film` and `print` each arrange the same parts: boards, trails,
//! marks and captions.

mod board;
mod caption;
mod film;
mod flap;
mod marks;
mod overview;
mod palette;
mod paper;
mod print;
mod scale;
mod storyboard;
mod strip;
mod subject;
mod trail;

pub(super) use film::Film;
pub(super) use overview::overview;
pub(super) use print::pages;
pub(super) use strip::strip;
pub(crate) use subject::Answer;
pub(super) use subject::Subject;
