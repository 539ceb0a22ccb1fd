//! Boxes over the page: help, messages, forms, questions and progress.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::{Surface, help};
use crate::tui::app::{App, Dialog, Field, Form, PendingAction, Scroll, Value};
use crate::tui::keys::Action;
use crate::tui::look::Role;
use crate::tui::surface::percent;
use crate::words::{printable, wrap};

const FORM_WIDTH: u16 = 58;
const TEXT_WIDTH: u16 = 94;
/// The frame, and a space inside it.
pub(super) const MARGINS: u16 = 4;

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
        Dialog::Question(question) => return super::question::draw(surface, page, question),
        Dialog::Form(form, _) => {
            (form.title, FORM_WIDTH, form_lines(surface, form, inside(FORM_WIDTH)), &unscrolled)
        }
        Dialog::Unsaved(action) => (
            "Unsaved edits",
            FORM_WIDTH,
            plain(&question(surface, action, app), inside(FORM_WIDTH)),
            &unscrolled,
        ),
    };
    let inner = boxed(surface, page, title, width, lines, scroll);
    if let Dialog::Form(form, _) = dialog
        && let Some(row) = inner.rows().nth(form.focus)
    {
        let [_, area] =
            row.layout(&Layout::horizontal([Length(label_width(form) as u16), Fill(1)]));
        focused_field(surface, area, &form.fields[form.focus]);
    }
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

/// Draws a box around `lines`, and returns where they stand.
pub(super) fn boxed(
    surface: &mut Surface<'_>,
    page: Rect,
    title: &str,
    width: u16,
    lines: Vec<Line<'_>>,
    scroll: &Scroll,
) -> Rect {
    let height = (lines.len() + 2).min(page.height.into()) as u16;
    let area = page.centered(Length(width), Length(height));
    Clear.render(area, surface.buffer);
    let inner = surface.frame(area, &[&printable(title)], Role::Accent).inner(Margin::new(1, 0));
    let hidden = lines.len().saturating_sub(inner.height.into());
    scroll.set(scroll.get().min(hidden));
    if scroll.get() < hidden {
        surface.more_below(inner, "more");
    }
    surface.lines(inner, lines.into_iter().skip(scroll.get()));
    inner
}

pub(super) fn plain(text: &str, width: usize) -> Vec<Line<'static>> {
    wrap(text, width).iter().map(|line| printable(line).into_owned().into()).collect()
}

fn question(surface: &Surface<'_>, action: &PendingAction, app: &App) -> String {
    let name = app.workspace().map_or("", |workspace| &workspace.puzzle.document.name);
    let next = match action {
        PendingAction::Quit => "quitting",
        PendingAction::Open(..) | PendingAction::Follow(..) | PendingAction::Draw(_) => {
            "opening another maze"
        }
        PendingAction::Study(_) => "opening a lesson",
        PendingAction::Reload(..) => "reading it again",
        PendingAction::Generate(_) => "generating a maze",
    };
    let [save, discard, cancel] = [Action::Confirm, Action::Discard, Action::Close]
        .map(|action| app.keymap().label(&[action], 0, surface.look.charset));
    format!("Save {name} before {next}?\n\n{save}: save    {discard}: discard    {cancel}: go back")
}

/// With the gap before the values.
fn label_width(form: &Form) -> usize {
    form.fields.iter().map(|field| field.label.len() + 2).max().unwrap_or(0)
}

/// All but the value that has the focus, which [`focused_field`] draws.
fn form_lines(surface: &Surface<'_>, form: &Form, width: usize) -> Vec<Line<'static>> {
    let label_width = label_width(form);
    let line = |(index, field): (usize, &Field)| {
        let label = surface.span(format!("{:label_width$}", field.label), Role::Muted);
        let value = (index != form.focus).then(|| Span::raw(printable(field.shown()).into_owned()));
        [label].into_iter().chain(value).collect()
    };
    let mut lines: Vec<Line<'_>> = form.fields.iter().enumerate().map(line).collect();
    let (text, role) =
        form.error.as_ref().map_or((&form.note, Role::Muted), |text| (text, Role::Warning));
    if !text.is_empty() {
        lines.push(Line::default());
        lines
            .extend(plain(text, width).into_iter().map(|line| line.style(surface.look.text(role))));
    }
    lines
}

/// Draws a field's value in one row, scrolled so that its cursor shows.
pub(super) fn focused_field(surface: &mut Surface<'_>, area: Rect, field: &Field) {
    let text = printable(field.shown());
    let Value::Text { input, is_suggestion } = &field.value else {
        return surface.line(area, surface.span(format!("◀ {text} ▶"), Role::Accent).bold());
    };
    // The character under the cursor may be two columns wide.
    let scroll = input.visual_scroll(area.width.saturating_sub(2).into());
    let style = if *is_suggestion { Style::new().underlined() } else { Style::new() };
    Paragraph::new(Span::styled(text, style))
        .scroll((0, scroll as u16))
        .render(area, surface.buffer);
    let x = area.x + input.visual_cursor().saturating_sub(scroll) as u16;
    surface
        .buffer
        .set_style(Rect { x, width: 1, ..area }.intersection(area), Style::new().reversed());
}
