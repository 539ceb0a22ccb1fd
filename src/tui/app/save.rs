//! Saving the maze, and asking for a name where that is needed.

use std::path::Path;

use super::dialog::{Dialog, Purpose};
use super::form::{Field, Form};
use super::{App, PendingAction};
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Document, Puzzle};
use crate::tui::workspace::Workspace;

impl App {
    /// Saves over the document's file if that loses nothing, and otherwise asks for a name.
    pub(super) fn save(&mut self, then: Option<PendingAction>) {
        let Some(Workspace { puzzle: Puzzle { document, .. }, .. }) = &self.workspace else {
            return;
        };
        match (self.own_path(document).map(Path::to_owned), document.overwrite_risk()) {
            (Some(path), None) => {
                if let Err(error) = self.save_to(&path, then.clone()) {
                    self.ask_for_name(
                        format!("{error}. Your edits are kept; try another name."),
                        then,
                    );
                }
            }
            (_, Some(overwrite_risk)) => {
                self.ask_for_name(format!("{overwrite_risk} Give it a new name."), then)
            }
            (None, None) => self.ask_for_name("This maze has no file of its own yet.", then),
        }
    }

    pub(super) fn ask_for_name(&mut self, note: impl Into<String>, then: Option<PendingAction>) {
        let Some(Workspace { puzzle: Puzzle { document, .. }, .. }) = &self.workspace else {
            return;
        };
        let present = self.own_path(document).unwrap_or(Path::new(&document.name));
        let present = present.strip_prefix(&self.folder).unwrap_or(present);
        let stem = present.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = (2..).map(|number| present.with_file_name(format!("{stem}-{number}.txt")));
        let mut names = [present.with_extension("txt")].into_iter().chain(numbered);
        let free = names.find(|name| !self.folder.join(name).exists()).unwrap_or_default();
        let form = Form::new("Save as", note, vec![Field::text("File", free.to_string_lossy())]);
        self.dialogs.push(Dialog::Form(form, Purpose::SaveAs(then)));
    }

    pub(super) fn save_to(
        &mut self,
        path: &Path,
        then: Option<PendingAction>,
    ) -> Result<(), String> {
        let Some(Workspace { puzzle: Puzzle { document, .. }, notice, .. }) = &mut self.workspace
        else {
            return Ok(());
        };
        let name = path.strip_prefix(&self.folder).unwrap_or(path).display();
        document.save(path).map_err(|error| format!("Cannot save {name}: {error}"))?;
        *notice = Some(Notice::good(format!("Saved {name}.")));
        then.into_iter().for_each(|action| self.run(action));
        Ok(())
    }

    /// The document's file, unless that is only a recovery file.
    fn own_path<'a>(&self, document: &'a Document) -> Option<&'a Path> {
        document.path().filter(|path| !self.recovery.holds(path))
    }
}
