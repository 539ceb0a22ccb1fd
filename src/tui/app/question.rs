//! The dialog that asks which way a file is to be read, with a preview of the chosen reading.

use crate::format::Choice;
use crate::input::{Contents, LoadError};
use crate::tui::puzzle::Document;
use crate::tui::work::{Lane, Task, Workers};
use crate::tui::workspace::Opening;

/// A file that is in doubt, and waits for an answer.
#[derive(Debug)]
pub(crate) struct Question {
    /// The cause and the readings. It is told as an error if the user chooses none.
    pub(crate) error: LoadError,
    pub(super) contents: Contents,
    pub(super) opening: Opening,
    /// An index of [`Question::choices`].
    pub(crate) chosen: usize,
    /// The choice that the preview is for, or on its way for.
    previewed: Option<usize>,
    task: Option<Task<Document>>,
    pub(crate) preview: Option<Document>,
}

impl Question {
    /// Chooses the likeliest reading. Gives `error` back if the file is broken.
    pub(super) fn ask(error: LoadError, opening: Opening) -> Result<Box<Self>, LoadError> {
        let Some(contents) = error.contents().cloned() else { return Err(error) };
        let (previewed, task, preview) = (None, None, None);
        Ok(Box::new(Self { error, contents, opening, chosen: 0, previewed, task, preview }))
    }

    pub(crate) fn choices(&self) -> &[Choice] {
        self.error.cause().choices()
    }

    pub(super) fn move_choice(&mut self, onwards: bool) {
        let count = self.choices().len();
        self.chosen = (self.chosen + if onwards { 1 } else { count - 1 }) % count;
    }

    /// Brings the preview up to the choice.
    pub(super) fn settle(&mut self, workers: &Workers) {
        if self.previewed.replace(self.chosen) == Some(self.chosen) {
            self.preview = Task::finish(&mut self.task).or(self.preview.take());
            return;
        }
        let (contents, options) = (self.contents.clone(), self.choices()[self.chosen].options());
        self.preview = None;
        self.task = Some(workers.spawn(Lane::Preview, move |progress| {
            Some(Document::of(contents.load(options, progress).ok()?, options))
        }));
    }
}
