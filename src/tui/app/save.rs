//! Saving the maze while the screen goes on, and asking for a name where that is needed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::{Dialog, Purpose};
use super::form::{Field, Form};
use super::{App, PendingAction};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{SaveError, SaveJob, Saved};
use crate::tui::work::{Lane, Task};

/// A save that is under way.
#[derive(Debug)]
pub(super) struct Saving {
    task: Option<Task<Result<Saved, SaveError>>>,
    path: PathBuf,
    /// Whether the user has just typed the name, and so may want to correct it.
    is_new_name: bool,
    /// Whether the user has saved again meanwhile.
    is_repeated: bool,
    pub(super) then: Option<PendingAction>,
}

impl App {
    /// Saves over the document's file if that loses nothing, and otherwise asks for a name.
    pub(super) fn save(&mut self, then: Option<PendingAction>) {
        if let Some(saving) = &mut self.saving {
            saving.is_repeated = true;
            saving.then = then.or(saving.then.take());
            return;
        }
        let Some(document) = self.document() else { return };
        match (self.own_file(), document.overwrite_risk()) {
            (None, _) => self.ask_for_name("This maze has no file of its own yet.", then),
            (Some(_), Some(risk)) => self.ask_for_name(format!("{risk} Give it a new name."), then),
            (Some(path), None) => {
                let job = document.save_job(path.to_owned()).unless_changed_on_disk(document);
                self.start_saving(job, false, then);
            }
        }
    }

    pub(super) fn save_as(
        &mut self,
        path: PathBuf,
        then: Option<PendingAction>,
    ) -> Result<(), String> {
        // The earlier save might finish last. Under another name, it is given up as stuck.
        if self.saving.as_ref().is_some_and(|saving| saving.path == path) {
            return Err("that file is still being saved".to_owned());
        }
        if let Some(document) = self.document() {
            self.start_saving(document.save_job(path), true, then);
        }
        Ok(())
    }

    /// Opens the form for a name, and suggests one that is free.
    pub(super) fn ask_for_name(&mut self, note: impl Into<String>, then: Option<PendingAction>) {
        let Some(document) = self.document() else { return };
        let present = self.relative(self.own_file().unwrap_or(Path::new(document.file_name())));
        let stem = present.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = (2..).map(|number| present.with_file_name(format!("{stem}-{number}.txt")));
        let mut names = [present.with_extension("txt")].into_iter().chain(numbered);
        let free = names
            .find(|name| self.storage.kind(&self.folder.join(name)).is_err())
            .unwrap_or_default();
        let form = Form::new("Save as", note, vec![Field::text("File", free.to_string_lossy())]);
        self.dialogs.push(Dialog::Form(form, Purpose::SaveAs(then)));
    }

    /// Takes in the outcome of the save, once there is one.
    pub(super) fn settle_saving(&mut self) {
        let outcome = self.saving.as_mut().and_then(|saving| Task::finish(&mut saving.task));
        let (Some(outcome), Some(workspace)) = (outcome, &mut self.workspace) else { return };
        let Some(Saving { path, is_new_name, is_repeated, then, .. }) = self.saving.take() else {
            return;
        };
        workspace.notice = None;
        let document = &mut workspace.puzzle.document;
        let is_edited =
            outcome.map(|saved| document.mark_saved(saved)).map(|()| document.is_edited());
        let name = self.relative(&path).display().to_string();
        match is_edited {
            Ok(true) if is_repeated => self.save(then),
            Ok(is_edited) => {
                if !is_edited {
                    self.notify(Notice::good(format!("Saved {name}.")));
                }
                then.into_iter().for_each(|action| self.run_or_ask_to_save(action));
            }
            Err(SaveError::ChangedOnDisk) => self.ask_for_name(
                format!("{name} has changed on disk, and saving over it would lose that. Give it a new name."),
                then,
            ),
            Err(error) if is_new_name => {
                let mut form = Form::new("Save as", "", vec![Field::typed("File", &name)]);
                form.error = Some(format!("Cannot save {name}: {error}"));
                self.dialogs.push(Dialog::Form(form, Purpose::SaveAs(then)));
            }
            Err(error) => self.ask_for_name(
                format!("Cannot save {name}: {error}. Your edits are kept; try another name."),
                then,
            ),
        }
    }

    fn start_saving(&mut self, job: SaveJob, is_new_name: bool, then: Option<PendingAction>) {
        let path = job.path.clone();
        self.notify(Notice::plain(format!("Saving {}…", self.relative(&path).display())));
        let storage = Arc::clone(&self.storage);
        let task = Some(self.workers.spawn(Lane::Own, move |_| Some(job.run(&*storage))));
        self.saving = Some(Saving { task, path, is_new_name, is_repeated: false, then });
    }

    /// The document's file, unless that is only a recovery file.
    fn own_file(&self) -> Option<&Path> {
        self.document()?.file().filter(|path| !self.recovery.holds(path))
    }
}
