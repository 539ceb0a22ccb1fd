//! Keeping unsaved edits as they are made, for a host that can end without warning, as a web page does.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{App, Dialog};
use crate::maze::Maze;
use crate::storage::Storage;
use crate::tui::puzzle::SaveError;

/// The recovery file that follows the edits of the open maze.
#[derive(Debug, Default)]
pub(super) struct Draft {
    written: Option<Written>,
    /// Whether the latest edits could not be written. The user is told when that begins.
    is_failing: bool,
}

#[derive(Debug)]
struct Written {
    path: PathBuf,
    maze: Arc<Maze>,
    text: String,
}

impl Written {
    fn at(path: PathBuf, maze: &Arc<Maze>, storage: &dyn Storage) -> io::Result<Self> {
        let text = io::read_to_string(storage.open(&path)?)?;
        Ok(Self { path, maze: Arc::clone(maze), text })
    }

    /// Another running copy may have opened the file, and then changed or removed it.
    fn is_intact(&self, storage: &dyn Storage) -> bool {
        storage.open(&self.path).and_then(io::read_to_string).is_ok_and(|text| text == self.text)
    }
}

impl App {
    /// Brings the draft up to date, and returns its file if that holds the present edits.
    pub(crate) fn keep_draft(&mut self) -> Option<&Path> {
        self.draft.written.take_if(|written| !written.is_intact(&*self.storage));
        self.adopt_recovery_file();
        if !self.has_unsaved_edits() {
            self.drop_draft();
            return None;
        }
        let outcome = self.write_draft();
        let was_failing = std::mem::replace(&mut self.draft.is_failing, outcome.is_err());
        match outcome {
            Ok(()) => return self.draft.written.as_ref().map(|written| written.path.as_path()),
            Err(_) if was_failing => {}
            Err(error) => {
                let text = format!(
                    "Your edits cannot be kept for later: {error}.\n\n\
                     You can go on, but save the maze before you leave."
                );
                self.dialogs.push(Dialog::message("Cannot keep your edits", text));
            }
        }
        None
    }

    /// Removes the draft, once its edits are saved or given up.
    pub(crate) fn drop_draft(&mut self) {
        let written = std::mem::take(&mut self.draft).written;
        if let Some(written) = written.filter(|written| written.is_intact(&*self.storage)) {
            // A draft that stays behind is only one more entry of the picker.
            let _ = self.storage.remove(&written.path);
        }
    }

    pub(crate) fn has_unsaved_edits(&self) -> bool {
        self.document().is_some_and(|document| document.is_edited())
    }

    /// Makes an opened recovery file the draft, so that saving or discarding it clears it away.
    fn adopt_recovery_file(&mut self) {
        let file = self.document().and_then(|document| document.file());
        let Some(path) = file.filter(|path| self.recovery.holds(path)).map(Path::to_owned) else {
            return;
        };
        if self.draft.written.as_ref().is_some_and(|written| written.path != path) {
            self.drop_draft();
        }
        let Some(workspace) = &mut self.workspace else { return };
        let document = &mut workspace.puzzle.document;
        document.mark_unsaved(self.recovery.maze_name(&path));
        self.draft.written = Written::at(path, document.maze(), &*self.storage).ok();
    }

    fn write_draft(&mut self) -> Result<(), SaveError> {
        let Some(document) = self.document() else { return Ok(()) };
        let path = match &self.draft.written {
            Some(written) if Arc::ptr_eq(&written.maze, document.maze()) => return Ok(()),
            Some(written) => {
                document.rescue(&*self.storage, &written.path)?;
                written.path.clone()
            }
            None => self.recovery.write_new(document)?,
        };
        self.draft.written = Some(Written::at(path, document.maze(), &*self.storage)?);
        Ok(())
    }
}
