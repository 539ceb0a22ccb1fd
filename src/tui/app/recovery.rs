//! Keeping unsaved edits when the program is ended from outside.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::tui::puzzle::Document;

/// The file that lists the recovery files which the user has not been told of yet.
const UNANNOUNCED: &str = ".news";

/// The folder of recovery files.
#[derive(Clone, Debug)]
pub(crate) struct Recovery {
    folder: PathBuf,
}

impl Recovery {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Writes the document to a new file, in the present folder if the usual one fails.
    pub(super) fn keep(&self, document: &Document) -> Result<PathBuf, String> {
        let stem: String = document.file_name().chars().take(50).collect();
        let write_in = |folder: PathBuf| {
            fs::create_dir_all(&folder).map_err(|error| error.to_string())?;
            let names = (1..).map(|number| folder.join(format!("{stem}.recovered-{number}")));
            let path = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
            document.rescue(&path).map(|()| path).map_err(|error| error.to_string())
        };
        let path = write_in(self.folder.clone()).or_else(|_| write_in(PathBuf::from(".")))?;
        // The edits are safe by now, and their file is also named on standard error.
        let _ = fs::File::options()
            .create(true)
            .append(true)
            .open(self.folder.join(UNANNOUNCED))
            .and_then(|mut list| writeln!(list, "{}", path.display()));
        Ok(path)
    }

    /// The files kept since this was last asked.
    pub(super) fn take_unannounced(&self) -> Vec<String> {
        let list = fs::read_to_string(self.folder.join(UNANNOUNCED)).unwrap_or_default();
        let _ = fs::remove_file(self.folder.join(UNANNOUNCED));
        list.lines().map(str::to_owned).collect()
    }

    pub(super) fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
    }

    pub(super) fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.map(|entry| entry.path()).filter(|path| !path.ends_with(UNANNOUNCED)).collect();
        files.sort();
        files
    }
}
