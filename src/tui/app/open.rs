//! Opening and generating mazes, and quitting: all that would lose unsaved edits.

use std::sync::Arc;

use super::dialog::{Dialog, Purpose};
use super::question::Question;
use super::{App, Effect, recipe_form};
use crate::course::Lesson;
use crate::format::{Comments, ReadOptions};
use crate::generate::{Design, Recipe};
use crate::input::{LoadError, Source};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::tui::errand::Errand;
use crate::tui::link::{LinkedMaze, Setup};
use crate::tui::modes::ModeKind;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Document, Searcher, Solver};
use crate::tui::work::{Lane, Task};
use crate::tui::workspace::{Opening, Workspace};

/// Something that would lose unsaved edits, and so may have to wait for a question or a save.
#[derive(Clone, Debug)]
pub(crate) enum PendingAction {
    Quit,
    Open(Source, ModeKind),
    Study(Arc<Lesson>),
    Follow(LinkedMaze, Setup),
    Draw(Box<Maze>),
    Reload(Source, Box<ReadOptions>),
    Generate(Recipe),
}

#[derive(Debug)]
pub(super) enum OpenError {
    Load(LoadError),
    Generate(String),
}

/// A maze that is being read or generated.
#[derive(Debug)]
pub(super) struct Loading {
    pub(super) label: String,
    task: Option<Task<Result<Document, OpenError>>>,
    opening: Opening,
}

impl Loading {
    pub(super) fn share(&self) -> f32 {
        self.task.as_ref().map_or(1.0, Task::share)
    }
}

impl App {
    /// Runs `action`, but asks first if edits are unsaved. It waits for a save that is under way,
    /// unless the user insists.
    pub(super) fn run_or_ask_to_save(&mut self, action: PendingAction) {
        if let Some(saving) = &mut self.saving
            && saving.then.take().is_none()
        {
            saving.then = Some(action);
        } else if self.document().is_some_and(Document::is_edited) {
            self.dialogs = vec![Dialog::Unsaved(action)];
        } else {
            self.run(action);
        }
    }

    pub(super) fn run(&mut self, action: PendingAction) {
        let fresh = self.fresh_opening();
        match action {
            PendingAction::Quit if self.export.is_some() && !self.quits_after_export => {
                self.quits_after_export = true;
                self.notify(Notice::warning(
                    "Quitting after the export. Quit again to abandon it.",
                ));
            }
            PendingAction::Quit => self.request = Some(Effect::Quit),
            PendingAction::Open(source, mode) => {
                self.load(source, ReadOptions::default(), Opening { mode, ..fresh })
            }
            PendingAction::Study(lesson) => self.open_lesson(lesson),
            PendingAction::Follow(linked, setup) => self.open_linked(linked, setup),
            PendingAction::Draw(maze) => {
                let opening = Opening { mode: ModeKind::Edit, ..fresh };
                self.start_loading("Opening".to_owned(), opening, |_| Ok(untitled(*maze)));
            }
            PendingAction::Reload(source, read_options) => {
                let read_options = *read_options;
                let knocking =
                    self.workspace.as_ref().map(|workspace| workspace.puzzle.solver.knocking());
                let route =
                    self.workspace().and_then(|workspace| workspace.puzzle.given_route.clone());
                let mode = self.workspace().map_or(fresh.mode, Workspace::mode);
                let rival = self.rival();
                self.load(source, read_options, Opening { mode, knocking, route, rival, ..fresh });
            }
            PendingAction::Generate(recipe) => self.generate(recipe, fresh),
        }
    }

    fn generate(&mut self, recipe: Recipe, opening: Opening) {
        self.latest_recipe = Some(recipe);
        let document = move |maze: Result<Maze, String>| {
            let (maze, heading) =
                (maze.map_err(OpenError::Generate)?, Comments::heading([recipe.command()]));
            let mut document = Document::new(name_of(recipe), maze, heading);
            document.recipe = Some(recipe);
            Ok(document)
        };
        let make = move |progress: &Progress| recipe.make(progress).map_err(|it| it.to_string());
        let read = |text: Vec<u8>| Ok(crate::read(&text).map_err(|it| it.to_string())?.into_maze());
        let task = self.workers.spawn_portable(
            move |progress| document(make(progress)),
            Errand::Generate(recipe),
            move |outcome| document(outcome.and_then(read)),
        );
        self.loading = Some(Loading { label: "Generating".to_owned(), task: Some(task), opening });
    }

    /// How another maze opens. Whoever is playing or answering must not be shown its solution.
    pub(super) fn fresh_opening(&self) -> Opening {
        // What a lesson has set is not the user's choice.
        let workspace = self.workspace().filter(|workspace| workspace.puzzle.lesson.is_none());
        let mode = workspace.map_or(self.opening.mode, Workspace::mode);
        let mode =
            if matches!(mode, ModeKind::Play | ModeKind::Learn) { mode } else { ModeKind::Watch };
        let solver = workspace.map(|workspace| &workspace.puzzle.solver);
        Opening {
            mode,
            route: None,
            algorithm: solver.map_or(self.opening.algorithm, Solver::algorithm),
            // A log belongs to its own maze.
            rival: self.rival().filter(|rival| matches!(rival, Searcher::Algorithm(_))),
            ..self.opening.clone()
        }
    }

    fn rival(&self) -> Option<Searcher> {
        self.workspace().map_or(self.opening.rival.clone(), |workspace| {
            Some(workspace.puzzle.solver.rival()?.searcher.clone())
        })
    }

    pub(super) fn load(&mut self, source: Source, read_options: ReadOptions, opening: Opening) {
        let storage = Arc::clone(&self.storage);
        self.start_loading(format!("Reading {}", source.short_name()), opening, move |progress| {
            Document::load(&*storage, &source, read_options, progress).map_err(OpenError::Load)
        });
    }

    pub(super) fn load_as_chosen(&mut self, question: &Question) {
        let contents = question.contents.clone();
        let options = question.choices()[question.chosen].options();
        self.start_loading("Reading".to_owned(), question.opening.clone(), move |progress| {
            Ok(Document::of(contents.load(options, progress).map_err(OpenError::Load)?, options))
        });
    }

    /// Ends the program with `error` if there is nothing else to show, and says whether it does.
    pub(super) fn fail_if_nothing_is_open(&mut self, error: LoadError) -> bool {
        let fails = self.workspace.is_none() && self.picker.is_none();
        if fails {
            self.request = Some(Effect::Fail(error.to_string()));
        }
        fails
    }

    pub(super) fn reload(&mut self) {
        let Some(document) = self.document() else { return };
        match &document.origin {
            Some(origin)
                if document.file().is_some() || matches!(origin.source, Source::Bundled(_)) =>
            {
                self.run_or_ask_to_save(PendingAction::Reload(
                    origin.source.clone(),
                    Box::new(origin.read_options),
                ));
            }
            _ => self.notify(Notice::warning("This maze is in no file that could be read again.")),
        }
    }

    /// Opens the maze that was being loaded, once it is ready.
    pub(super) fn settle_loading(&mut self) {
        let Some(outcome) =
            self.loading.as_mut().and_then(|loading| Task::finish(&mut loading.task))
        else {
            return;
        };
        let opening = self.loading.take().map(|loading| loading.opening).unwrap_or_default();
        let typed_ahead = std::mem::take(&mut self.typed_ahead);
        match outcome {
            Ok(document) => {
                if let Err(text) = self.limit.admit(document.maze().kind(), document.maze().size())
                {
                    return self.dialogs.push(Dialog::message("Cannot open", text));
                }
                self.close_picker();
                self.open_workspace(document, opening);
                typed_ahead.iter().for_each(|event| self.handle(event));
            }
            Err(OpenError::Load(error)) => match Question::ask(error, opening) {
                Ok(question) => self.dialogs.push(Dialog::Question(question)),
                Err(error) => {
                    let message = Dialog::message("Cannot open", error.to_string());
                    if !self.fail_if_nothing_is_open(error) {
                        self.dialogs.push(message);
                    }
                }
            },
            Err(OpenError::Generate(error)) => {
                let mut form = recipe_form::form(self.latest_recipe, None);
                form.error = Some(error);
                self.dialogs.push(Dialog::Form(form, Purpose::Recipe));
            }
        }
    }

    pub(super) fn open_workspace(&mut self, document: Document, opening: Opening) {
        let speed = self.workspace().map_or(self.config.speed, |workspace| workspace.puzzle.speed);
        let mut workspace = Workspace::new(document, opening, speed, self.config.motion);
        let config_warning = self.config.warnings.drain(..).next().map(Notice::warning);
        workspace.notice = workspace.notice.or(config_warning);
        (self.workspace, self.saving) = (Some(workspace), None);
    }

    pub(super) fn start_loading(
        &mut self,
        label: String,
        opening: Opening,
        make: impl FnOnce(&Progress) -> Result<Document, OpenError> + Send + 'static,
    ) {
        let task = Some(self.workers.spawn(Lane::Own, |progress| Some(make(progress))));
        self.loading = Some(Loading { label, task, opening });
    }
}

pub(super) fn untitled(maze: Maze) -> Document {
    Document::new("untitled".to_owned(), maze, Comments::default())
}

fn name_of(Recipe { design, size, seed }: Recipe) -> String {
    let kind = match design {
        Design::Fold { .. } => "fold".to_owned(),
        Design::Walls { algorithm, .. } => algorithm.to_string(),
        Design::Grid { terrain: false, .. } => "grid".to_owned(),
        Design::Grid { terrain: true, .. } => "terrain".to_owned(),
    };
    format!("{kind}-{}x{}-{seed}", size.rows, size.cols)
}
