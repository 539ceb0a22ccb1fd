//! The one way into the app: an event comes in, and effects go out for the host to carry out.

use std::path::PathBuf;
use std::time::Duration;

use super::{App, Dialog, PendingAction};
use crate::input::Source;
use crate::tui::notice::Notice;
use crate::tui::work::Job;

/// What a host tells the screen.
#[derive(Debug)]
pub enum Event {
    /// A key, the mouse, a paste or a new size.
    Input(terminput::Event),
    /// This much time has passed.
    Tick(Duration),
    /// A job has run to its end.
    JobDone,
    /// The user can see the screen from now on.
    Shown,
    /// A frame is about to be drawn. Searches start only now, so a burst of keys starts just one.
    BeforeFrame,
    /// The host cannot carry out [`Effect::Suspend`].
    CannotSuspend,
    /// The user has handed the host this file to open, as by dropping it.
    Open(PathBuf),
    /// The same for a teacher's lesson.
    OpenLesson {
        /// What errors call the file.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// The user has followed a link, of which this is the part after the `#`.
    Link(String),
    /// The host has started again, with what it had remembered of the screen.
    Resume {
        /// What `Screen::address` had returned.
        link: String,
        /// What `Screen::keep_draft` had returned.
        draft: PathBuf,
    },
    /// The host has done what was asked. This stands in place of the caption until the next key.
    Done(String),
    /// The host has something to tell the user.
    Message {
        /// Heads the dialog.
        title: String,
        /// Any text. It is made safe to show.
        text: String,
    },
}

/// What the screen asks of its host.
#[derive(Debug)]
pub enum Effect {
    /// Run this job, now or later, and then send [`Event::JobDone`].
    Run(Job),
    /// End the program. The user has been asked about any unsaved edits.
    Quit,
    /// End the program at once, although edits are unsaved.
    Abandon,
    /// Stop, and give the terminal back to the shell until it resumes the program.
    Suspend,
    /// Copy the host's address, with this after its `#`, to the clipboard.
    CopyLink(String),
    /// End the program with this report, because the maze that it was started on cannot be read.
    Fail(String),
}

impl App {
    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Input(input) => self.handle(&input),
            Event::Tick(elapsed) => {
                // The workspace stands still while something covers it.
                if let Some(workspace) = self.uncovered_workspace() {
                    workspace.advance(elapsed);
                }
            }
            Event::JobDone => self.take_in_files(),
            Event::Shown => self.announce_recovered(),
            Event::BeforeFrame => self.settle(),
            Event::CannotSuspend => {
                self.notify(Notice::warning("There is no shell to suspend to."))
            }
            Event::Open(path) => self.open_file(path),
            Event::OpenLesson { name, bytes } => self.open_lesson_file(&name, &bytes),
            Event::Link(text) => self.follow(&text),
            Event::Resume { link, draft } => self.resume(&link, draft),
            Event::Done(text) => self.notify(Notice::good(text)),
            Event::Message { title, text } => self.dialogs.push(Dialog::message(title, text)),
        }
        self.take_effects()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let jobs = self.workers.take_jobs().into_iter().map(Effect::Run);
        jobs.chain(self.request.take()).collect()
    }

    fn open_file(&mut self, path: PathBuf) {
        let mode = self.fresh_opening().mode;
        self.dialogs.clear();
        self.run_or_ask_to_save(PendingAction::Open(Source::File(path), mode));
    }

    /// Takes in the outcome of every read or write that has finished.
    fn take_in_files(&mut self) {
        self.settle_saving();
        self.settle_export();
        self.settle_scores();
        self.settle_loading();
    }

    /// Takes in all finished work, and starts what is missing.
    fn settle(&mut self) {
        self.take_in_files();
        if let Some(Dialog::Question(question)) = self.dialogs.last_mut() {
            question.settle(&self.workers);
        }
        if let Some(picker) = &mut self.picker {
            picker.settle(&self.workers, &self.storage, &self.recovery);
        }
        if let Some(workspace) = &mut self.workspace {
            if self.saving.is_none() {
                self.reserve.fill(workspace.maze());
            }
            workspace.settle(&self.workers);
        }
    }

    /// Tells of edits that an earlier run could not save.
    fn announce_recovered(&mut self) {
        let files = self.recovery.take_unannounced();
        if !files.is_empty() {
            self.dialogs.push(Dialog::Recovered(files));
        }
    }
}
