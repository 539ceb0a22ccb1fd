//! Files, as the screen sees them. A host decides where they really are.

#[cfg(feature = "cli")]
mod disk;

use std::any::Any;
use std::fmt::Debug;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[cfg(feature = "cli")]
pub(crate) use disk::Disk;

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    /// A plain file.
    File(Stamp),
    /// A folder.
    Folder,
    /// A pipe or a device.
    Other,
}

/// Tells whether a file has changed since it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Its length in bytes.
    pub length: u64,
    /// When it was last changed, if that is known.
    pub modified: Option<SystemTime>,
}

/// A place that holds files. Jobs use it from other threads, where a host has those.
pub trait Storage: Debug + Send + Sync {
    /// What `path` leads to, after any symbolic links.
    fn kind(&self, path: &Path) -> io::Result<PathKind>;

    /// Whether `path` leads to a pipe, a device or an open descriptor, which cannot keep a file.
    fn is_stream(&self, path: &Path) -> bool;

    /// Whether both paths lead to one file, so that writing either would replace the other.
    fn is_same_file(&self, a: &Path, b: &Path) -> bool;

    /// The paths in a folder, in any order. A folder that cannot be listed has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Creates or replaces a file. If that fails, the file is as it was.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file, which is created if it is missing.
    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Creates a folder and those above it, as far as they are missing.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Waits until no other running copy holds the lock of this name, and then holds it until the
    /// result is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;

    /// The stamp of the plain file at `path`, if there is one.
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        match self.kind(path) {
            Ok(PathKind::File(stamp)) => Some(stamp),
            _ => None,
        }
    }
}
