//! The keys that matter now, as many as fit.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::tui::app::{App, Dialog, Picker};
use crate::tui::keys::Action::{self, *};
use crate::tui::keys::{Context, bindings};
use crate::tui::look::Role;
use crate::tui::modes::{KeyHints, ModeKind};
use crate::tui::workspace::Page;

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, app: &App, page: Option<&Page<'_>>) {
    let contexts = app.contexts();
    let own = own_hints(app, contexts[0]);
    if own.is_none() && page.is_some_and(|page| page.is_paper_only) {
        let key = app.keymap().label(&[PaperOnly], 0, surface.look.charset);
        return surface
            .line(row, surface.span(format!(" {key} brings the rest back"), Role::Border));
    }
    let Some(wanted) = own.as_ref().or(page.map(|page| &page.hints)) else { return };
    // A second row is part of the page, which a dialog may cover.
    let area = page.filter(|_| own.is_none()).map_or(row, |page| page.layout.more_keys.union(row));
    let hint = |action: Action| {
        let binding = bindings(&contexts).find(|binding| binding.actions.contains(&action))?;
        let keys = app.keymap().label(binding.actions, 0, surface.look.charset);
        let word = wanted.word(action).unwrap_or(binding.word);
        let spans = [
            surface.span(format!(" {keys}"), Role::Accent).bold(),
            surface.span(format!(" {word}"), Role::Muted),
            Span::raw(" "),
        ];
        (!keys.is_empty()).then_some(spans)
    };
    let width = |hint: &[Span<'_>; 3]| hint.iter().map(Span::width).sum::<usize>();
    // In a text field these keys are letters.
    let always = if contexts.contains(&Context::Typing) { &[][..] } else { &[Help, Quit] };
    let last: Vec<_> = always.iter().copied().filter_map(hint).collect();
    let mut hints = wanted.actions.iter().copied().filter_map(hint).peekable();
    let mut lines = Vec::new();
    for rows_below in (0..area.height).rev() {
        let ending = if rows_below == 0 { &last[..] } else { &[] };
        let mut room = usize::from(area.width + 1).saturating_sub(ending.iter().map(width).sum());
        let mut line = Line::default();
        while let Some(hint) = hints.next_if(|hint| width(hint) <= room) {
            room -= width(&hint);
            line.extend(hint);
        }
        line.extend(ending.iter().flatten().cloned());
        // The last hint needs no gap after it.
        line.spans.pop();
        lines.push(line);
    }
    surface.lines(area, lines);
}

/// One action of each binding to show, unless the open maze decides.
fn own_hints(app: &App, context: Context) -> Option<KeyHints> {
    let has_one_field =
        matches!(app.dialog(), Some(Dialog::Form(form, _)) if form.fields.len() == 1);
    Some(KeyHints::of(match context {
        Context::Reading => &[Up, Close],
        Context::Typing if has_one_field => &[Confirm, Close],
        Context::Typing => &[Confirm, Close, Up],
        Context::Unsaved => &[Confirm, Discard, Close],
        Context::Picking => return Some(picker_hints(app)),
        Context::Anywhere => &[Close],
        _ => return None,
    }))
}

fn picker_hints(app: &App) -> KeyHints {
    let mode = app.picker().and_then(Picker::usual_mode);
    let (plays, watches) = (mode == Some(ModeKind::Play), mode == Some(ModeKind::Watch));
    KeyHints::of(&[Up, Confirm, PlayMaze, WatchMaze, NewMaze, Filter, Close, Generate])
        .worded(Confirm, "play", plays)
        .worded(Confirm, "watch", watches)
        .only_if(PlayMaze, watches)
        .only_if(WatchMaze, plays)
        .only_if(Close, app.workspace().is_some())
}
