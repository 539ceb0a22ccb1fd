//! A dialog of labelled fields.

use terminput::{ALT, CTRL, Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};

/// The most characters in a text field. No longer text is a valid path or number.
const LONGEST_TEXT: usize = 4096;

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

    /// A text field that holds what the user typed before.
    pub(super) fn typed(label: &'static str, text: &str) -> Self {
        Self { label, value: Value::Text { input: text.into(), is_suggestion: false } }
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
        let code = event.as_key().map(|key| key.code);
        match &mut self.value {
            Value::Text { input, is_suggestion } => {
                for request in edits(event) {
                    let is_insertion = matches!(request, InputRequest::InsertChar(_));
                    if std::mem::take(is_suggestion) && is_insertion {
                        input.reset();
                    }
                    if is_insertion && input.value().chars().count() >= LONGEST_TEXT {
                        break;
                    }
                    input.handle(request);
                }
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

/// What a key or a paste does to a text.
fn edits(event: &Event) -> impl Iterator<Item = InputRequest> {
    let pasted = event.as_paste().unwrap_or_default().chars().filter(|c| !c.is_control());
    event.as_key().and_then(edit_by_key).into_iter().chain(pasted.map(InputRequest::InsertChar))
}

/// The editing keys of a shell's prompt.
fn edit_by_key(key: KeyEvent) -> Option<InputRequest> {
    use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};
    const PLAIN: KeyModifiers = KeyModifiers::NONE;
    Some(match (key.modifiers, key.code) {
        (PLAIN, Char(c)) => InputRequest::InsertChar(c),
        (PLAIN, Left) | (CTRL, Char('b')) => InputRequest::GoToPrevChar,
        (PLAIN, Right) | (CTRL, Char('f')) => InputRequest::GoToNextChar,
        (CTRL, Left) => InputRequest::GoToPrevWord,
        (CTRL, Right) => InputRequest::GoToNextWord,
        (PLAIN, Home) | (CTRL, Char('a')) => InputRequest::GoToStart,
        (PLAIN, End) | (CTRL, Char('e')) => InputRequest::GoToEnd,
        (PLAIN, Backspace) | (CTRL, Char('h')) => InputRequest::DeletePrevChar,
        (PLAIN, Delete) => InputRequest::DeleteNextChar,
        (ALT, Backspace) | (CTRL, Char('w')) => InputRequest::DeletePrevWord,
        (CTRL, Delete) => InputRequest::DeleteNextWord,
        (CTRL, Char('u')) => InputRequest::DeleteLine,
        (CTRL, Char('k')) => InputRequest::DeleteTillEnd,
        (CTRL, Char('y')) => InputRequest::Yank,
        _ => return None,
    })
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
        let field = &mut self.fields[self.focus];
        field.take(event);
        if field.shown().chars().count() >= LONGEST_TEXT {
            self.error = Some(format!("A field holds at most {LONGEST_TEXT} characters."));
        }
    }

    pub(super) fn move_focus(&mut self, onwards: bool) {
        let count = self.fields.len();
        self.focus = (self.focus + if onwards { 1 } else { count - 1 }) % count;
    }
}
