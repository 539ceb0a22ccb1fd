//! A dialog of labelled fields.

use crossterm::event::{Event, KeyCode};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

#[derive(Debug)]
pub(crate) enum Value {
    /// A suggestion is replaced by the first thing typed, and kept by an editing key.
    Text {
        input: Input,
        is_suggestion: bool,
    },
    Choice {
        options: Vec<String>,
        chosen: usize,
    },
}

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) label: &'static str,
    pub(crate) value: Value,
}

impl Field {
    pub(super) fn text(label: &'static str, suggestion: impl Into<String>) -> Self {
        Self {
            label,
            value: Value::Text { input: Input::new(suggestion.into()), is_suggestion: true },
        }
    }

    pub(super) fn choice(label: &'static str, options: Vec<String>, chosen: usize) -> Self {
        Self { label, value: Value::Choice { options, chosen } }
    }

    pub(crate) fn shown(&self) -> &str {
        match &self.value {
            Value::Text { input, .. } => input.value(),
            Value::Choice { options, chosen } => &options[*chosen],
        }
    }

    /// The index of the chosen option. A text field has none.
    pub(super) fn chosen(&self) -> Option<usize> {
        match self.value {
            Value::Choice { chosen, .. } => Some(chosen),
            Value::Text { .. } => None,
        }
    }

    pub(super) fn take(&mut self, event: &Event) {
        let code = event.as_key_event().map(|key| key.code);
        match &mut self.value {
            Value::Text { input, is_suggestion } => {
                let types = event.is_paste() || matches!(code, Some(KeyCode::Char(_)));
                if std::mem::take(is_suggestion) && types {
                    input.reset();
                }
                for pasted in
                    event.as_paste_event().unwrap_or_default().chars().filter(|c| !c.is_control())
                {
                    input.handle(InputRequest::InsertChar(pasted));
                }
                input.handle_event(event);
            }
            Value::Choice { options, chosen } => match code {
                Some(KeyCode::Left) => *chosen = (*chosen + options.len() - 1) % options.len(),
                Some(KeyCode::Right | KeyCode::Char(' ')) => {
                    *chosen = (*chosen + 1) % options.len()
                }
                _ => {}
            },
        }
    }
}

#[derive(Debug)]
pub(crate) struct Form {
    pub(crate) title: &'static str,
    /// What the user needs to know in order to fill it in.
    pub(crate) note: String,
    pub(crate) fields: Vec<Field>,
    pub(crate) focus: usize,
    /// Why the form was not accepted, until it changes.
    pub(crate) error: Option<String>,
    /// Whether the user has been told that the file named here exists, until the form changes.
    pub(super) has_asked_to_replace: bool,
}

impl Form {
    pub(super) fn new(title: &'static str, note: impl Into<String>, fields: Vec<Field>) -> Self {
        Self {
            title,
            note: note.into(),
            fields,
            focus: 0,
            error: None,
            has_asked_to_replace: false,
        }
    }

    pub(super) fn value(&self, field: usize) -> &str {
        self.fields[field].shown().trim()
    }

    pub(super) fn take(&mut self, event: &Event) {
        (self.error, self.has_asked_to_replace) = (None, false);
        self.fields[self.focus].take(event);
    }

    pub(super) fn move_focus(&mut self, onwards: bool) {
        let count = self.fields.len();
        self.focus = (self.focus + if onwards { 1 } else { count - 1 }) % count;
    }
}
