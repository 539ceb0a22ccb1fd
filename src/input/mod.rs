//! Where a maze comes from: a file, standard input, or the binary itself.

mod bundled;
mod bytes;
mod contents;
mod error;
mod source;

pub(crate) use crate::format::Loss;
pub(crate) use bundled::{BUNDLED, Bundled, Collection};
pub(crate) use contents::Contents;
pub(crate) use error::LoadError;
pub(crate) use source::{Source, expand_home};

use crate::format::{Comments, ReadOptions, Warning};
use crate::maze::Maze;
use crate::progress::Progress;
#[cfg(feature = "cli")]
use crate::storage::Disk;
use crate::storage::{Stamp, Storage};

/// A maze, and what is needed to save it again without loss.
#[derive(Debug)]
pub(crate) struct Loaded {
    pub(crate) source: Source,
    pub(crate) maze: Maze,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) comments: Comments,
    /// What saving over the source would drop.
    pub(crate) loss: Option<Loss>,
    /// The file as it was before it was read.
    pub(crate) stamp: Option<Stamp>,
}

/// Reads a maze, reporting to `progress` and stopping when that is cancelled.
pub(crate) fn load_from(
    storage: &dyn Storage,
    source: &Source,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Loaded, LoadError> {
    Contents::fetch(storage, source, progress)?.load(options, progress)
}

/// The same for a command, whose files are on the disk.
#[cfg(feature = "cli")]
pub(crate) fn load(
    source: &Source,
    options: ReadOptions,
    progress: &Progress,
) -> Result<Loaded, LoadError> {
    load_from(&Disk, source, options, progress)
}

/// Reads standard input to its end as text, decoded as a maze is.
#[cfg(feature = "cli")]
pub(crate) fn stdin_text() -> Result<String, LoadError> {
    bytes::fetch(&Disk, &Source::Stdin, &Progress::default())
        .and_then(|bytes| Ok(crate::format::plain_text(&bytes)?.into_owned()))
        .map_err(|cause| LoadError::new(&Source::Stdin, cause))
}
