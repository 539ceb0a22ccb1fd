//! The screen.
//!
//! Imports point down this list: `runtime`, `panes`, `app`, `desk`, `layout`, `paint`, `look`.

mod app;
mod config;
mod desk;
#[cfg(any(test, feature = "bench"))]
pub(crate) mod headless;
mod keys;
mod layout;
mod look;
mod paint;
mod panes;
mod runtime;
#[cfg(test)]
mod tests;
mod toml_file;
mod work;

pub(crate) use app::Start;
pub(crate) use config::Config;
pub(crate) use desk::{Mode, Opening};
pub(crate) use look::Charset;
pub(crate) use runtime::{Ending, run};
