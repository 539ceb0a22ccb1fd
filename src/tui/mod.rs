//! The screen.
//!
//! Imports point down this list: `runtime`, `screen`, `panes`, `app`, `workspace`, `modes`, `panels`, `puzzle`,
//! `layout`, `paint`, `look`.

mod app;
mod config;
mod errand;
mod escapes;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod headless;
mod keys;
mod layout;
mod limit;
mod link;
mod look;
mod memory;
mod modes;
mod notice;
mod paint;
mod panels;
mod panes;
mod puzzle;
#[cfg(feature = "cli")]
pub(crate) mod runtime;
mod screen;
mod surface;
#[cfg(test)]
mod tests;
mod work;
mod workspace;

pub use app::{Effect, Event};
pub use config::Config;
pub use errand::{Outcome, run_errand};
pub use escapes::write_changes;
pub use look::{Charset, Depth};
pub use panes::{Words, text_of};
pub use screen::{Host, OnTop, Screen};
pub use work::{Job, Lane, Portable};
#[cfg(feature = "cli")]
pub(crate) use {
    app::{Start, blank_paper},
    modes::ModeKind,
    puzzle::Searcher,
    runtime::{Ending, load_config, run},
    workspace::Opening,
};
