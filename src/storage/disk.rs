//! The computer's own files.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{PathKind, Stamp, Storage};
use crate::atomic_file;

#[derive(Debug)]
pub(crate) struct Disk;

impl Storage for Disk {
    fn kind(&self, path: &Path) -> io::Result<PathKind> {
        let metadata = fs::metadata(path)?;
        Ok(if metadata.is_file() {
            PathKind::File(Stamp { length: metadata.len(), modified: metadata.modified().ok() })
        } else if metadata.is_dir() {
            PathKind::Folder
        } else {
            PathKind::Other
        })
    }

    fn is_stream(&self, path: &Path) -> bool {
        atomic_file::is_stream(path)
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        atomic_file::is_same_file(a, b)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        atomic_file::write(path, contents)
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        File::options().create(true).append(true).open(path)?.write_all(contents)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).append(true).read(true).open(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }
}
