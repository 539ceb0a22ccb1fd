//! The whole state of the screen, and what each event does to it.

mod blank_form;
mod dialog;
mod draft;
mod export;
mod form;
mod input;
mod links;
mod listing;
mod next_puzzle;
mod open;
mod picker;
mod playing;
mod question;
mod recipe_form;
mod recovery;
mod save;
mod scoreboard;
mod studying;
mod update;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

#[cfg(feature = "cli")]
pub(crate) use blank_form::blank_paper;
pub(crate) use dialog::{Dialog, Scroll};
pub(crate) use form::{Field, Form, Value};
pub(crate) use listing::{Entry, Group, Target};
pub(crate) use open::PendingAction;
pub(crate) use picker::{Picker, Preview, Row};
pub(crate) use question::Question;
pub use update::{Effect, Event};

use self::draft::Draft;
use self::open::{Loading, untitled};
use self::picker::{Choice, Place};
use self::recovery::Recovery;
use self::save::Saving;
use self::scoreboard::Scoreboard;
use super::config::Config;
use super::keys::{Context, Keymap};
use super::limit::Limit;
use super::memory::Reserve;
use super::notice::Notice;
use super::puzzle::Document;
use super::work::{Task, Workers};
use super::workspace::{Opening, Workspace};
use crate::course::{COURSE, Lesson};
use crate::format::ReadOptions;
use crate::generate::Recipe;
use crate::input::Source;
use crate::maze::Maze;
use crate::scores::ScoreFile;
use crate::storage::Storage;

/// How often a progress figure is drawn anew.
const PROGRESS_FRAME: Duration = Duration::from_millis(100);

/// What the screen starts with.
#[derive(Debug)]
#[cfg_attr(
    not(feature = "cli"),
    expect(dead_code, reason = "only a command line names a first maze")
)]
pub(crate) enum Start {
    Picker,
    /// The picker, in this folder.
    Folder(PathBuf),
    File(Source, ReadOptions),
    Blank(Maze),
    /// The picker, on the first lesson that is not finished.
    Course,
    Lesson(Arc<Lesson>),
}

/// What the app gets from its host.
pub(crate) struct Environment {
    pub(crate) config: Config,
    pub(crate) storage: Arc<dyn Storage>,
    /// What relative file names are relative to.
    pub(crate) folder: PathBuf,
    /// Where the progress file and the recovery files are.
    pub(crate) state_folder: PathBuf,
    pub(crate) limit: Limit,
    pub(crate) has_links: bool,
}

pub(crate) struct App {
    config: Config,
    workers: Workers,
    storage: Arc<dyn Storage>,
    recovery: Recovery,
    draft: Draft,
    limit: Limit,
    has_links: bool,
    folder: PathBuf,
    /// From the command line.
    opening: Opening,
    screen: Rect,
    workspace: Option<Workspace>,
    picker: Option<Picker>,
    /// Where the picker opens next.
    picker_place: Place,
    /// A teacher's lesson, which the picker lists beside the course once it has been opened.
    own_lesson: Option<Arc<Lesson>>,
    scoreboard: Scoreboard,
    /// The last one is on top.
    dialogs: Vec<Dialog>,
    loading: Option<Loading>,
    /// Keys pressed during the loading, which act once the maze is open.
    typed_ahead: Vec<terminput::Event>,
    saving: Option<Saving>,
    /// Held while searches run, and released for each input and each save.
    reserve: Reserve,
    export: Option<Task<Result<String, String>>>,
    quits_after_export: bool,
    latest_recipe: Option<Recipe>,
    /// What the host is to do next, apart from running jobs.
    request: Option<Effect>,
}

impl App {
    pub(crate) fn new(
        start: Start,
        opening: Opening,
        environment: Environment,
    ) -> (Self, Vec<Effect>) {
        let Environment { config, storage, folder, state_folder, limit, has_links } = environment;
        let mut app = Self {
            config,
            workers: Workers::default(),
            recovery: Recovery::new(Arc::clone(&storage), state_folder.join("recovered")),
            draft: Draft::default(),
            limit,
            has_links,
            picker_place: Place { folder: folder.clone(), choice: Choice::Suggested },
            scoreboard: Scoreboard::new(ScoreFile::in_folder(Arc::clone(&storage), state_folder)),
            storage,
            folder,
            opening: opening.clone(),
            screen: Rect::ZERO,
            workspace: None,
            picker: None,
            own_lesson: None,
            dialogs: Vec::new(),
            loading: None,
            typed_ahead: Vec::new(),
            saving: None,
            reserve: Reserve::default(),
            export: None,
            quits_after_export: false,
            latest_recipe: None,
            request: None,
        };
        match start {
            Start::Picker => app.open_picker(),
            Start::Folder(folder) => {
                app.picker_place = Place { folder, choice: Choice::FirstOfTheFolder };
                app.open_picker();
            }
            Start::Course => {
                app.picker_place.choice = Choice::NextLesson;
                app.open_picker();
            }
            Start::Lesson(lesson) => app.open_lesson(lesson),
            Start::File(source, read_options) => app.load(source, read_options, opening),
            Start::Blank(maze) => app.open_workspace(untitled(maze), opening),
        }
        let effects = app.take_effects();
        (app, effects)
    }

    pub(crate) fn workspace(&self) -> Option<&Workspace> {
        self.workspace.as_ref()
    }

    pub(crate) fn picker(&self) -> Option<&Picker> {
        self.picker.as_ref()
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub(crate) fn keymap(&self) -> &Keymap {
        &self.config.keymap
    }

    /// What is being loaded, and the share of it that is done.
    pub(crate) fn loading(&self) -> Option<(&str, f32)> {
        self.loading.as_ref().map(|loading| (loading.label.as_str(), loading.share()))
    }

    pub(crate) fn export_share(&self) -> Option<f32> {
        self.export.as_ref().map(Task::share)
    }

    /// Which keys have a meaning now.
    pub(crate) fn contexts(&self) -> Vec<Context> {
        match self.dialog().and_then(Dialog::context) {
            Some(context) => vec![context, Context::Anywhere],
            None => self.page_contexts(),
        }
    }

    /// Which keys would have a meaning if no dialog were open.
    pub(crate) fn page_contexts(&self) -> Vec<Context> {
        let mut contexts = match (&self.picker, &self.workspace) {
            _ if self.loading.is_some() => Vec::new(),
            (Some(picker), _) if picker.is_filtering => vec![Context::Typing],
            (Some(_), _) => vec![Context::Picking],
            (None, Some(workspace)) => {
                let linking = self.has_links.then_some(Context::Linking);
                workspace.contexts().into_iter().chain(linking).collect()
            }
            (None, None) => Vec::new(),
        };
        contexts.push(Context::Anywhere);
        contexts
    }

    pub(crate) fn screen(&self) -> Rect {
        self.screen
    }

    fn resize(&mut self, screen: Rect) {
        self.screen = screen;
    }

    /// Whether the answer to a key is still being worked out.
    pub(crate) fn is_catching_up(&self) -> bool {
        self.loading.is_some()
            || self.saving.is_some()
            || self.picker().is_some_and(Picker::is_catching_up)
            || self.scoreboard.is_reading()
            || self.workspace().is_some_and(Workspace::is_catching_up)
    }

    /// How long until the screen changes by itself, if it ever does.
    pub(crate) fn until_next_frame(&self) -> Option<Duration> {
        let is_sweeping = self
            .workspace()
            .is_some_and(|workspace| workspace.puzzle.solver.sweep_share().is_some());
        let is_working = self.is_catching_up() || is_sweeping || self.export.is_some();
        let workspace = self
            .workspace()
            .filter(|_| !self.is_workspace_covered())
            .and_then(Workspace::until_next_frame);
        workspace.into_iter().chain(is_working.then_some(PROGRESS_FRAME)).min()
    }

    /// Writes unsaved edits to a recovery file, and says what became of them.
    pub(crate) fn rescue_edits(&mut self) -> Option<String> {
        self.reserve.release();
        let document = self.document().filter(|document| document.is_edited())?;
        Some(match self.recovery.keep(document) {
            Ok(path) => format!("Your unsaved edits are kept in {}", path.display()),
            Err(error) => format!("error: your unsaved edits could not be kept: {error}"),
        })
    }

    fn notify(&mut self, notice: Notice) {
        if let Some(workspace) = &mut self.workspace {
            workspace.notice = Some(notice);
        }
    }

    fn document(&self) -> Option<&Document> {
        self.workspace().map(|workspace| &workspace.puzzle.document)
    }

    /// The path as the user would type it.
    fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }

    fn open_picker(&mut self) {
        self.scoreboard.refresh(&self.workers);
        let (place, scores) = (self.picker_place.clone(), self.scoreboard.scores().clone());
        let lessons = self.own_lesson.iter().chain(COURSE.iter());
        self.picker =
            Some(Picker::new(place, self.fresh_opening(), scores, lessons, &self.workers));
    }

    fn close_picker(&mut self) {
        if let Some(picker) = self.picker.take() {
            self.picker_place = picker.place;
        }
    }

    fn is_workspace_covered(&self) -> bool {
        self.picker.is_some() || self.loading.is_some() || !self.dialogs.is_empty()
    }

    fn uncovered_workspace(&mut self) -> Option<&mut Workspace> {
        let is_covered = self.is_workspace_covered();
        self.workspace.as_mut().filter(|_| !is_covered)
    }
}
