//! Keeping unsaved edits when the program is ended from outside.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::storage::Storage;
use crate::tui::puzzle::{Document, SaveError};
use crate::words::printable;

/// The file that lists the recovery files which the user has not been told of yet.
const UNANNOUNCED: &str = ".news";

/// The folder of recovery files.
#[derive(Clone, Debug)]
pub(super) struct Recovery {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

impl Recovery {
    pub(super) fn new(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, folder }
    }

    /// Writes the document to a new file, in the present folder if the usual one fails.
    pub(super) fn keep(&self, document: &Document) -> Result<PathBuf, SaveError> {
        let path = self.write_new(document).or_else(|_| self.write_in(Path::new("."), document))?;
        // The edits are safe by now, and their file is also named on standard error.
        let line = format!("{}\n", path.display());
        let _ = self.storage.append(&self.folder.join(UNANNOUNCED), line.as_bytes());
        Ok(path)
    }

    /// Writes the document to a new file in the folder.
    pub(super) fn write_new(&self, document: &Document) -> Result<PathBuf, SaveError> {
        self.write_in(&self.folder, document)
    }

    /// The name of the maze that a recovery file was written for.
    pub(super) fn maze_name(&self, path: &Path) -> String {
        printable(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned()
    }

    fn write_in(&self, folder: &Path, document: &Document) -> Result<PathBuf, SaveError> {
        self.storage.create_folder(folder)?;
        let stem: String = document.file_name().chars().take(50).collect();
        let mut names = (1..).map(|number| folder.join(format!("{stem}.recovered-{number}")));
        let path = names.find(|path| self.storage.kind(path).is_err()).unwrap_or_default();
        document.rescue(&*self.storage, &path)?;
        Ok(path)
    }

    /// The files kept since this was last asked.
    pub(super) fn take_unannounced(&self) -> Vec<String> {
        let path = self.folder.join(UNANNOUNCED);
        let list = self.storage.open(&path).and_then(io::read_to_string).unwrap_or_default();
        let _ = self.storage.remove(&path);
        list.lines().map(str::to_owned).collect()
    }

    pub(super) fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
    }

    pub(super) fn files(&self) -> Vec<PathBuf> {
        let mut files = self.storage.list(&self.folder);
        files.retain(|path| !path.ends_with(UNANNOUNCED));
        files.sort();
        files
    }
}
