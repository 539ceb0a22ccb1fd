//! Exporting the maze as a picture, while the screen goes on.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Dialog, PendingAction};
use crate::export::{ExportError, Options};
use crate::progress::Progress;
use crate::tui::errand::{Errand, Export, Outcome};
use crate::tui::notice::Notice;
use crate::tui::work::Task;

impl App {
    pub(super) fn export(&mut self, path: PathBuf, options: Options) -> Result<(), String> {
        let Some(workspace) = &self.workspace else { return Ok(()) };
        if self.export.is_some() {
            return Err("another export is still under way".to_owned());
        }
        if workspace.puzzle.document.file().is_some_and(|own| self.storage.is_same_file(own, &path))
        {
            return Err("that is the maze's own file".to_owned());
        }
        if self.storage.is_stream(&path) {
            return Err("that is a pipe or a device, and may be this screen".to_owned());
        }
        let (maze, title) =
            (Arc::clone(workspace.puzzle.document.maze()), workspace.puzzle.document.name.clone());
        let knocking = workspace.puzzle.solver.knocking();
        let name = self.relative(&path).display().to_string();
        let storage = Arc::clone(&self.storage);
        let export = Export { maze, title, knocking, options, path: path.clone() };
        let write = move |outcome: Outcome| {
            let written = storage.write(&path, &outcome?);
            written.map_err(|cause| ExportError::Write { path, cause }.to_string())?;
            Ok(name)
        };
        let (errand, finish) = (Errand::Export(export.clone()), write.clone());
        let work = move |progress: &Progress| write(export.render(progress));
        self.export = Some(self.workers.spawn_portable(work, errand, finish));
        Ok(())
    }

    pub(super) fn settle_export(&mut self) {
        match Task::finish(&mut self.export) {
            Some(Ok(_)) if std::mem::take(&mut self.quits_after_export) => {
                self.run_or_ask_to_save(PendingAction::Quit)
            }
            Some(Ok(name)) => self.notify(Notice::good(format!("Exported {name}."))),
            Some(Err(error)) => {
                self.quits_after_export = false;
                self.dialogs.push(Dialog::message("Cannot export", error));
            }
            None => {}
        }
    }
}
