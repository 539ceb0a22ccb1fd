//! The question of which way a file is to be read.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Surface;
use super::dialog::{MARGINS, boxed, plain};
use crate::maze::{Face, Side};
use crate::playback::Scene;
use crate::tui::app::{Question, Scroll};
use crate::tui::look::Role;
use crate::tui::paint::{Stage, View, paint};

const WIDTH: u16 = 78;
const PREVIEW_HEIGHT: u16 = 18;

pub(super) fn draw(surface: &mut Surface<'_>, page: Rect, question: &Question) {
    let width = usize::from(WIDTH.min(page.width) - MARGINS);
    let cause = question.error.cause();
    let mut lines = plain(&sentence(cause.message(), "."), width);
    lines.push(Line::default());
    for (index, choice) in question.choices().iter().enumerate() {
        let is_chosen = index == question.chosen;
        let mut pointer = if is_chosen { surface.look.either("▶ ", "> ") } else { "  " };
        for line in plain(&sentence(choice.description(), ""), width - 2) {
            let text = format!("{}{line}", std::mem::replace(&mut pointer, "  "));
            lines.push(if is_chosen {
                surface.span(text, Role::Accent).bold().into()
            } else {
                text.into()
            });
        }
    }
    let options = question.error.options_for(&question.choices()[question.chosen]);
    let size = question.preview.as_ref().map(|document| {
        format!("{} {}, as with ", document.maze().size(), document.maze().kind().name())
    });
    let caption = format!("{}{options}", size.unwrap_or_default());

    // The preview has a blank line above it and its caption below it, inside the frame.
    let height = PREVIEW_HEIGHT.min(page.height.saturating_sub(lines.len() as u16 + 4));
    lines.extend(vec![Line::default(); usize::from(height) + 1]);
    lines.push(Line::from(surface.span(caption, Role::Muted)).centered());
    let title = format!("How should {} be read?", question.error.short_name());
    let inner = boxed(surface, page, &title, WIDTH, lines, &Scroll::default());
    let [_, area, _] = inner.layout(&Layout::vertical([Fill(1), Length(height), Length(1)]));
    if let Some(document) = question.preview.as_ref().filter(|_| !area.is_empty()) {
        let stage = Stage::new(Scene::bare(document.maze()), document.density());
        let view = View::whole(stage.tiling(), Face::Side(Side::Front), area);
        paint(&stage, view, surface.look, surface.buffer);
    }
}

/// The text with a capital, and with its `end`.
fn sentence(text: &str, end: &str) -> String {
    let mut chars = text.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).chain(end.chars()).collect()
}
