//! The screen.
//!
//! Imports point down this list: `runtime`, `panes`, `app`, `workspace`, `modes`, `panels`, `puzzle`,
//! `layout`, `paint`, `look`.

mod app;
mod config;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod headless;
mod keys;
mod layout;
mod look;
mod memory;
mod modes;
mod notice;
mod paint;
mod panels;
mod panes;
mod puzzle;
mod runtime;
mod surface;
#[cfg(test)]
mod tests;
mod toml_file;
mod work;
mod workspace;

pub(crate) use app::{Start, blank_paper};
pub(crate) use config::Config;
pub(crate) use look::Charset;
pub(crate) use modes::ModeKind;
pub(crate) use puzzle::Searcher;
pub(crate) use runtime::{Ending, run};
pub(crate) use workspace::Opening;
