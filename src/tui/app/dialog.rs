//! The dialogs that open over the page, and what their keys do.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use terminput::Event;

use super::form::{Field, Form};
use super::question::Question;
use super::{App, PendingAction, blank_form, recipe_form};
use crate::export;
use crate::generate::parse_size;
use crate::input::expand_home;
use crate::maze::{Knocking, Maze};
use crate::tui::keys::{Action, Context};
use crate::tui::workspace::Workspace;

/// How many lines a text is scrolled down. Drawing clamps it, as only that knows the text's height.
pub(crate) type Scroll = Cell<usize>;

/// What a form asks for.
#[derive(Debug)]
pub(crate) enum Purpose {
    Penalty,
    Price,
    Size,
    Recipe,
    Blank,
    Export,
    /// With what to do once the edits are safe.
    SaveAs(Option<PendingAction>),
}

#[derive(Debug)]
pub(crate) enum Dialog {
    Help(Scroll),
    Message {
        title: String,
        text: String,
        scroll: Scroll,
    },
    /// Names recovery files. Any key closes it, and then has its usual effect too.
    Recovered(Vec<String>),
    Form(Form, Purpose),
    Question(Box<Question>),
    Unsaved(PendingAction),
}

impl Dialog {
    pub(super) fn message(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::Message { title: title.into(), text: text.into(), scroll: Scroll::default() }
    }

    pub(super) fn context(&self) -> Option<Context> {
        match self {
            Self::Help(_) | Self::Message { .. } => Some(Context::Reading),
            Self::Recovered(_) => None,
            Self::Form(..) | Self::Question(_) => Some(Context::Typing),
            Self::Unsaved(_) => Some(Context::Unsaved),
        }
    }

    /// Takes a key that is no action, or a paste.
    pub(super) fn take(&mut self, event: &Event) {
        if let Self::Form(form, purpose) = self {
            form.take(event);
            if let Purpose::Recipe = purpose {
                recipe_form::follow_kind(form);
            }
        }
    }

    /// The dialog that an action opens over a workspace, if it opens one.
    pub(super) fn for_workspace(action: Action, workspace: &Workspace) -> Option<Self> {
        let ask = |title, note: &str, field, purpose| {
            Self::Form(Form::new(title, note, vec![field]), purpose)
        };
        let document = &workspace.puzzle.document;
        Some(match action {
            Action::TypePenalty => {
                let field = Field::text("Penalty", workspace.puzzle.solver.knocking().to_string());
                ask(
                    "Penalty",
                    "A whole number from 0 to 1000000000, or off.",
                    field,
                    Purpose::Penalty,
                )
            }
            Action::TypePrice => {
                let note = format!(
                    "What a step onto the painted ground costs, from 1 to {}.",
                    Maze::MAX_COST
                );
                ask("Terrain", &note, Field::text("Price", String::new()), Purpose::Price)
            }
            Action::Resize => {
                let field = Field::text(
                    "Size",
                    format!("{}x{}", workspace.maze().rows(), workspace.maze().cols()),
                );
                let note = "Rows x columns. The paper changes at its bottom and its right.";
                ask("Size", note, field, Purpose::Size)
            }
            Action::Export => {
                let field = Field::text(
                    "File",
                    Path::new(document.file_name()).with_extension("png").to_string_lossy(),
                );
                let note = "The extension chooses: png or svg for a picture, gif for an animation, pdf to print.";
                let choices = ["the whole solution", "this moment"].map(str::to_owned).to_vec();
                let what = workspace.export().1.map(|_| Field::choice("Draw", choices, 0));
                let fields = [field].into_iter().chain(what).collect();
                Self::Form(Form::new("Export", note, fields), Purpose::Export)
            }
            Action::Warnings => {
                let lines: Vec<_> = document.warnings.iter().map(ToString::to_string).collect();
                let text =
                    if lines.is_empty() { "There are none.".to_owned() } else { lines.join("\n") };
                Self::message(format!("Warnings for {}", document.name), text)
            }
            _ => return None,
        })
    }
}

impl App {
    /// Acts on the topmost dialog.
    pub(super) fn act_on_dialog(&mut self, action: Action) {
        let Some(mut dialog) = self.dialogs.pop() else { return };
        match (&mut dialog, action) {
            (_, Action::Close) => {
                if let Dialog::Question(question) = dialog {
                    self.fail_if_nothing_is_open(question.error);
                }
                return;
            }
            (Dialog::Help(scroll) | Dialog::Message { scroll, .. }, _) => {
                let lines = match action {
                    Action::Up => -1,
                    Action::Down => 1,
                    Action::PageUp => -10,
                    Action::PageDown => 10,
                    _ => 0,
                };
                scroll.set(scroll.get().saturating_add_signed(lines));
            }
            (Dialog::Question(question), Action::Confirm) => return self.load_as_chosen(question),
            (Dialog::Question(question), _) => question.move_choice(action != Action::Up),
            (Dialog::Unsaved(action), Action::Discard) => return self.run(action.clone()),
            (Dialog::Unsaved(action), Action::Confirm) => return self.save(Some(action.clone())),
            (Dialog::Unsaved(_) | Dialog::Recovered(_), _) => {}
            (Dialog::Form(form, purpose), Action::Confirm) => match self.submit(form, purpose) {
                Ok(()) => return,
                Err(error) => form.error = Some(error),
            },
            (Dialog::Form(form, _), _) => form.move_focus(action != Action::Up),
        }
        self.dialogs.push(dialog);
    }

    fn submit(&mut self, form: &mut Form, purpose: &Purpose) -> Result<(), String> {
        let text = form.value(0);
        match (purpose, &mut self.workspace) {
            (Purpose::Recipe, _) => {
                let recipe = recipe_form::recipe(form)?;
                self.limit.admit(recipe.design.kind(), recipe.size)?;
                self.run_or_ask_to_save(PendingAction::Generate(recipe))
            }
            (Purpose::Blank, _) => {
                let maze = blank_form::maze(form)?;
                self.limit.admit(maze.kind(), maze.size())?;
                self.run_or_ask_to_save(PendingAction::Draw(Box::new(maze)))
            }
            (Purpose::Penalty, Some(workspace)) => {
                workspace.set_knocking(text.parse::<Knocking>().map_err(|error| error.to_string())?)
            }
            (Purpose::Price, Some(workspace)) => {
                let price = text.trim().parse().ok().filter(|it| (1..=Maze::MAX_COST).contains(it));
                let refusal = || format!("a price is a whole number from 1 to {}", Maze::MAX_COST);
                workspace.set_price(price.ok_or_else(refusal)?)
            }
            (Purpose::Size, Some(workspace)) => {
                let size = parse_size(text).map_err(|error| error.to_string())?;
                self.limit.admit(workspace.maze().kind(), size)?;
                workspace.resize(size)?
            }
            (Purpose::Export, Some(workspace)) => {
                let (options, moment) = workspace.export();
                let is_of_moment = form.fields.get(1).and_then(Field::chosen) == Some(1);
                let layout = moment.filter(|_| is_of_moment).unwrap_or(options.layout);
                self.export(self.target(form)?, export::Options { layout, ..options })?
            }
            (Purpose::SaveAs(then), Some(_)) => self.save_as(self.target(form)?, then.clone())?,
            (_, None) => {}
        }
        Ok(())
    }

    /// The file that a form names. To replace one, the form must be confirmed again unchanged.
    fn target(&self, form: &mut Form) -> Result<PathBuf, String> {
        let name = form.value(0).to_owned();
        let path = self.folder.join(expand_home(&name));
        if name.is_empty() {
            Err("the file needs a name".to_owned())
        } else if self.storage.stamp(&path).is_some()
            && !std::mem::replace(&mut form.has_asked_to_replace, true)
        {
            Err(format!("{name} exists. Confirm again to replace it."))
        } else {
            Ok(path)
        }
    }
}
