//! Opening, generating, saving and exporting mazes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::{Dialog, Purpose};
use super::form::{Field, Form};
use super::{App, Request};
use crate::atomic_file::is_same_file;
use crate::export::{self, Options};
use crate::format::{Comments, Ends};
use crate::generate::{Design, GenerateError, Recipe};
use crate::input::{LoadError, Source};
use crate::progress::Progress;
use crate::tui::modes::ModeKind;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Document, Puzzle};
use crate::tui::work::{Lane, Task};
use crate::tui::workspace::{Opening, Workspace};

/// Something that would lose unsaved edits.
#[derive(Clone, Debug)]
pub(crate) enum Intent {
    Quit,
    Open(Source),
    Reload(Source, Ends),
    Generate(Recipe),
}

#[derive(Debug)]
enum Mishap {
    Load(LoadError),
    Generate(GenerateError),
}

/// A maze on its way to the workspace.
#[derive(Debug)]
pub(super) struct Arrival {
    pub(super) label: String,
    task: Option<Task<Result<Document, Mishap>>>,
    opening: Opening,
}

impl Arrival {
    pub(super) fn share(&self) -> f32 {
        self.task.as_ref().map_or(1.0, Task::share)
    }
}

impl App {
    /// Carries `intent` out, but asks first if edits are unsaved.
    pub(super) fn pursue(&mut self, intent: Intent) {
        if !self.workspace.as_ref().is_some_and(|workspace| workspace.puzzle.document.is_edited()) {
            self.carry_out(intent);
        } else {
            self.dialogs = vec![Dialog::Unsaved(intent)];
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent) {
        // Whoever is playing must not be shown the next maze's solution.
        let mode = self.workspace.as_ref().map_or(self.opening.mode, Workspace::mode);
        let fresh = Opening {
            mode: if mode == ModeKind::Play { mode } else { ModeKind::Watch },
            route: None,
            ..self.opening.clone()
        };
        match intent {
            Intent::Quit if self.export.is_some() && !self.quits_after_export => {
                self.quits_after_export = true;
                self.notify(Notice::warning(
                    "Quitting after the export. Quit again to abandon it.",
                ));
            }
            Intent::Quit => self.request = Some(Request::Quit),
            Intent::Open(source) => self.load(source, Ends::default(), fresh),
            Intent::Reload(source, ends) => {
                let knocking =
                    self.workspace.as_ref().map(|workspace| workspace.puzzle.solver.knocking());
                let has_route =
                    self.workspace.as_ref().is_some_and(|workspace| workspace.has_given_route());
                let route = self.opening.route.clone().filter(|_| has_route);
                self.load(source, ends, Opening { mode, knocking, route, ..fresh });
            }
            Intent::Generate(recipe) => {
                self.latest_recipe = Some(recipe);
                self.await_document("Generating".to_owned(), fresh, move |progress| {
                    let maze = recipe.make(progress).map_err(Mishap::Generate)?;
                    Ok(Document::new(name_of(recipe), maze, Comments::heading([recipe.command()])))
                });
            }
        }
    }

    pub(super) fn load(&mut self, source: Source, ends: Ends, opening: Opening) {
        self.await_document(format!("Reading {}", source.short_name()), opening, move |progress| {
            Document::load(&source, ends, progress).map_err(Mishap::Load)
        });
    }

    pub(super) fn reload(&mut self) {
        match self
            .workspace
            .as_ref()
            .and_then(|workspace| workspace.puzzle.document.origin.as_ref())
        {
            Some(origin) if origin.source != Source::Stdin => {
                self.pursue(Intent::Reload(origin.source.clone(), origin.ends));
            }
            _ => self.notify(Notice::warning("This maze is in no file that could be read again.")),
        }
    }

    /// Saves over the document's file if that loses nothing, and otherwise asks for a name.
    pub(super) fn save(&mut self, then: Option<Intent>) {
        let Some(Workspace { puzzle: Puzzle { document, .. }, .. }) = &self.workspace else {
            return;
        };
        match (self.own_path(document).map(Path::to_owned), document.hazard()) {
            (Some(path), None) => {
                if let Err(objection) = self.save_to(&path, then.clone()) {
                    self.ask_for_name(
                        format!("{objection}. Your edits are kept; try another name."),
                        then,
                    );
                }
            }
            (_, Some(hazard)) => self.ask_for_name(format!("{hazard} Give it a new name."), then),
            (None, None) => self.ask_for_name("This maze has no file of its own yet.", then),
        }
    }

    pub(super) fn ask_for_name(&mut self, note: impl Into<String>, then: Option<Intent>) {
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

    pub(super) fn save_to(&mut self, path: &Path, then: Option<Intent>) -> Result<(), String> {
        let Some(Workspace { puzzle: Puzzle { document, .. }, notice, .. }) = &mut self.workspace
        else {
            return Ok(());
        };
        let name = path.strip_prefix(&self.folder).unwrap_or(path).display();
        document.save(path).map_err(|error| format!("Cannot save {name}: {error}"))?;
        *notice = Some(Notice::good(format!("Saved {name}.")));
        then.into_iter().for_each(|intent| self.carry_out(intent));
        Ok(())
    }

    pub(super) fn export(&mut self, path: PathBuf) -> Result<(), String> {
        let Some(workspace) = &self.workspace else { return Ok(()) };
        if self.export.is_some() {
            return Err("another export is still under way".to_owned());
        }
        if workspace.puzzle.document.path().is_some_and(|own| is_same_file(own, &path)) {
            return Err("that is the maze's own file".to_owned());
        }
        let (maze, title) =
            (Arc::clone(workspace.puzzle.document.maze()), workspace.puzzle.document.name.clone());
        let knocking = workspace.puzzle.solver.knocking();
        let name = path.strip_prefix(&self.folder).unwrap_or(&path).display().to_string();
        self.export = Some(self.workers.spawn(Lane::Own, move |progress| {
            let outcome =
                export::export(&maze, &title, knocking, Options::default(), &path, progress);
            Some(outcome.map(|_| name).map_err(|error| error.to_string()))
        }));
        Ok(())
    }

    pub(super) fn settle_files(&mut self) {
        match Task::finish(&mut self.export) {
            Some(Ok(_)) if std::mem::take(&mut self.quits_after_export) => {
                self.pursue(Intent::Quit)
            }
            Some(Ok(name)) => self.notify(Notice::good(format!("Exported {name}."))),
            Some(Err(error)) => {
                self.quits_after_export = false;
                self.dialogs.push(Dialog::message("Cannot export", error));
            }
            None => {}
        }
        let Some(outcome) =
            self.arrival.as_mut().and_then(|arrival| Task::finish(&mut arrival.task))
        else {
            return;
        };
        let opening = self.arrival.take().map(|arrival| arrival.opening).unwrap_or_default();
        let typed_ahead = std::mem::take(&mut self.typed_ahead);
        match outcome {
            Ok(document) => {
                self.picker = None;
                self.open_workspace(document, opening);
                typed_ahead.iter().for_each(|event| self.handle(event));
            }
            Err(Mishap::Load(error)) if self.workspace.is_none() && self.picker.is_none() => {
                self.request = Some(Request::Fail(error));
            }
            Err(Mishap::Load(error)) => {
                self.dialogs.push(Dialog::message("Cannot open", error.to_string()))
            }
            Err(Mishap::Generate(error)) => {
                let mut form = super::recipe_form::form(self.latest_recipe, None);
                form.objection = Some(error.to_string());
                self.dialogs.push(Dialog::Form(form, Purpose::Recipe));
            }
        }
    }

    pub(super) fn open_workspace(&mut self, document: Document, opening: Opening) {
        let speed = self.workspace().map_or(self.config.speed, Workspace::speed);
        self.workspace = Some(Workspace::new(document, opening, speed, self.config.motion));
    }

    /// The document's file, unless that is only a recovery file.
    fn own_path<'a>(&self, document: &'a Document) -> Option<&'a Path> {
        document.path().filter(|path| !self.recovery.holds(path))
    }

    fn await_document(
        &mut self,
        label: String,
        opening: Opening,
        make: impl FnOnce(&Progress) -> Result<Document, Mishap> + Send + 'static,
    ) {
        let task = Some(self.workers.spawn(Lane::Own, |progress| Some(make(progress))));
        self.arrival = Some(Arrival { label, task, opening });
    }
}

fn name_of(Recipe { design, size, seed }: Recipe) -> String {
    let kind = match design {
        Design::Fold { .. } => "fold".to_owned(),
        Design::Walls { algorithm, .. } => algorithm.to_string(),
    };
    format!("{kind}-{}x{}-{seed}", size.rows, size.cols)
}
