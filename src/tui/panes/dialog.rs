//! Boxes over the page: help, messages, forms, questions and progress.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::{Surface, help};
use crate::tui::app::{App, Dialog, Field, Form, Intent, Scroll, Value};
use crate::tui::keys::Action;
use crate::tui::look::Role;
use crate::tui::surface::{percent, wrap};
use crate::words::printable;

const FORM_WIDTH: u16 = 58;
const TEXT_WIDTH: u16 = 94;
/// The frame, and a space inside it.
const MARGINS: u16 = 4;

pub(super) fn draw(surface: &mut Surface<'_>, page: Rect, dialog: &Dialog, app: &App) {
    let inside = |width: u16| usize::from(width.min(page.width) - MARGINS);
    let unscrolled = Scroll::default();
    let (title, width, lines, scroll) = match dialog {
        Dialog::Help(scroll) => {
            ("Help", TEXT_WIDTH, help::lines(surface, app, inside(TEXT_WIDTH)), scroll)
        }
        Dialog::Message { title, text, scroll } => {
            let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
            let width = (longest.min(TEXT_WIDTH.into()) as u16 + MARGINS).max(FORM_WIDTH);
            (title.as_str(), width, plain(text, inside(width)), scroll)
        }
        Dialog::Recovered(files) => {
            let text = format!(
                "mazetui was ended with edits unsaved. They are kept in\n\n{}\n\n\
                 The picker lists them first. Any key goes on.",
                files.join("\n")
            );
            ("Recovered edits", TEXT_WIDTH, plain(&text, inside(TEXT_WIDTH)), &unscrolled)
        }
        Dialog::Form(form, _) => {
            (form.title, FORM_WIDTH, form_lines(surface, form, inside(FORM_WIDTH)), &unscrolled)
        }
        Dialog::Unsaved(intent) => (
            "Unsaved edits",
            FORM_WIDTH,
            plain(&question(surface, intent, app), inside(FORM_WIDTH)),
            &unscrolled,
        ),
    };
    boxed(surface, page, title, width, lines, scroll);
}

pub(super) fn progress(surface: &mut Surface<'_>, page: Rect, label: &str, share: f32) {
    let width = usize::from(FORM_WIDTH.min(page.width) - MARGINS) - 5;
    let done = (share * width as f32) as usize;
    let bar = Line::from(vec![
        surface.span(surface.look.either("━", "=").repeat(done), Role::Accent),
        surface.span("─".repeat(width - done), Role::Border),
        Span::raw(format!("{:>5}", percent(share))),
    ]);
    boxed(surface, page, label, FORM_WIDTH, vec![bar], &Scroll::default());
}

fn boxed(
    surface: &mut Surface<'_>,
    page: Rect,
    title: &str,
    width: u16,
    lines: Vec<Line<'_>>,
    scroll: &Scroll,
) {
    let height = (lines.len() + 2).min(page.height.into()) as u16;
    let area = page.centered(Constraint::Length(width), Constraint::Length(height));
    Clear.render(area, surface.buffer);
    let inner = surface.frame(area, &[&printable(title)], Role::Accent).inner(Margin::new(1, 0));
    let hidden = lines.len().saturating_sub(inner.height.into());
    scroll.set(scroll.get().min(hidden));
    if scroll.get() < hidden {
        surface.more_below(inner, "more");
    }
    surface.lines(inner, lines.into_iter().skip(scroll.get()));
}

fn plain(text: &str, width: usize) -> Vec<Line<'static>> {
    wrap(text, width).iter().map(|line| printable(line).into_owned().into()).collect()
}

fn question(surface: &Surface<'_>, intent: &Intent, app: &App) -> String {
    let name = app.workspace().map_or("", |workspace| &workspace.puzzle.document.name);
    let next = match intent {
        Intent::Quit => "quitting",
        Intent::Open(_) => "opening another maze",
        Intent::Reload(..) => "reading it again",
        Intent::Generate(_) => "generating a maze",
    };
    let [save, discard, cancel] = [Action::Confirm, Action::Discard, Action::Close]
        .map(|action| app.keymap().label(&[action], 0, surface.look.charset));
    format!("Save {name} before {next}?\n\n{save}: save    {discard}: discard    {cancel}: go back")
}

fn form_lines(surface: &Surface<'_>, form: &Form, width: usize) -> Vec<Line<'static>> {
    let label_width = form.fields.iter().map(|field| field.label.len()).max().unwrap_or(0);
    let line = |(index, field): (usize, &Field)| {
        let label = surface.span(format!("{:label_width$}  ", field.label), Role::Muted);
        let room = width.saturating_sub(label_width + 2);
        [label].into_iter().chain(value(surface, field, index == form.focus, room)).collect()
    };
    let mut lines: Vec<Line<'_>> = form.fields.iter().enumerate().map(line).collect();
    let (text, role) =
        form.objection.as_ref().map_or((&form.note, Role::Muted), |text| (text, Role::Warning));
    if !text.is_empty() {
        lines.push(Line::default());
        lines
            .extend(plain(text, width).into_iter().map(|line| line.style(surface.look.text(role))));
    }
    lines
}

/// A field's value in `room` characters, with the cursor if it has the focus.
pub(super) fn value(
    surface: &Surface<'_>,
    field: &Field,
    has_focus: bool,
    room: usize,
) -> Vec<Span<'static>> {
    let text = printable(field.shown()).into_owned();
    match &field.value {
        _ if !has_focus => vec![text.into()],
        Value::Choice { .. } => vec![surface.span(format!("◀ {text} ▶"), Role::Accent).bold()],
        Value::Text { input, is_suggestion } => {
            let first = (input.cursor() + 1).saturating_sub(room);
            let part = |skip, take| {
                Span::raw(text.chars().chain([' ']).skip(skip).take(take).collect::<String>())
            };
            let before = part(first, input.cursor().saturating_sub(first));
            let before = if *is_suggestion { before.underlined() } else { before };
            vec![before, part(input.cursor(), 1).reversed(), part(input.cursor() + 1, room)]
        }
    }
}
