//! The screen.
//!
//! Imports point down this list: `runtime`, `panes`, `app`, `desk`, `layout`, `paint`, `look`.

mod app;
mod config;
mod desk;
mod keys;
mod layout;
mod look;
mod paint;
mod panes;
mod runtime;
mod toml_file;
mod work;

pub(crate) use app::Start;
pub(crate) use config::Config;
pub(crate) use desk::{Mode, Opening};
pub(crate) use look::Charset;
pub(crate) use runtime::{Ending, run};
