//! Noticing that a file has changed on disk.

use std::path::Path;
use std::time::SystemTime;

/// A file's length and time of last change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// The stamp of the regular file at `path`, if there is one.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Self { length: metadata.len(), modified: metadata.modified().ok() })
    }
}
