//! The keys that matter now, as many as fit. A click on one presses it.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::tui::app::{App, Dialog, Picker};
use crate::tui::keys::Action::{self, *};
use crate::tui::keys::{Context, Key, bindings};
use crate::tui::layout::page_and_footer;
use crate::tui::look::{Charset, Look, Role};
use crate::tui::modes::{KeyHints, ModeKind};
use crate::tui::workspace::Page;

/// The keys of one binding and their word, such as "←→ step", with a space on each side.
struct Hint {
    keys: Vec<Key>,
    label: String,
    word: &'static str,
}

impl Hint {
    fn new(app: &App, actions: &[Action], word: &'static str, charset: Charset) -> Option<Self> {
        let keys = actions.iter().filter_map(|&action| app.keymap().keys(action).first());
        let label = app.keymap().label(actions, 0, charset);
        (!label.is_empty()).then(|| Self { keys: keys.copied().collect(), label, word })
    }

    fn width(&self) -> u16 {
        (Span::raw(&self.label).width() + self.word.len() + 3) as u16
    }

    /// The key that a click on this column of the hint means.
    fn key_at(&self, column: usize) -> Option<Key> {
        let (count, word_start) = (self.keys.len(), self.label.chars().count() + 2);
        // Keys stand side by side if each is one sign, and otherwise have slashes between them.
        let are_signs = self.label.chars().count() == count;
        let slashes = |text: &str, end| text.chars().take(end).filter(|&c| c == '/').count();
        let index = match column.checked_sub(word_start) {
            _ if count == 1 => 0,
            None if are_signs => column.saturating_sub(1).min(count - 1),
            None if self.label.contains('/') => slashes(&self.label, column),
            Some(column) if self.word.contains('/') => slashes(self.word, column),
            // The word of a pair of signs leads onwards, and that of "z/Z zoom" names the first key.
            Some(_) if count == 2 => usize::from(are_signs),
            _ => return None,
        };
        self.keys.get(index).copied()
    }
}

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, app: &App, page: Option<&Page<'_>>) {
    let is_quiet = is_lecture(app, page);
    for (area, Hint { label, word, .. }) in placed(row, app, page, surface.look.charset) {
        let line = if is_quiet {
            Line::from(surface.span(format!(" {label} {word}"), Role::Border))
        } else {
            let keys = surface.span(format!(" {label}"), Role::Accent).bold();
            Line::from(vec![keys, surface.span(format!(" {word}"), Role::Muted)])
        };
        surface.line(area, line);
    }
}

/// The key of the hint at a place of the screen.
pub(crate) fn key_at(app: &App, look: &Look, at: Position) -> Option<Key> {
    let (area, row) = page_and_footer(app.screen())?;
    let workspace = app.workspace().filter(|_| app.picker().is_none());
    let page = workspace.map(|workspace| workspace.page(area));
    let hints = placed(row, app, page.as_ref(), look.charset);
    let (area, hint) = hints.iter().find(|(area, _)| area.contains(at))?;
    hint.key_at(usize::from(at.x - area.x))
}

/// The hints that fit, each with its place.
fn placed(row: Rect, app: &App, page: Option<&Page<'_>>, charset: Charset) -> Vec<(Rect, Hint)> {
    if is_lecture(app, page) {
        let hint = Hint::new(app, &[PaperOnly], "brings the rest back", charset);
        return hint.map(|hint| (row, hint)).into_iter().collect();
    }
    let contexts = app.contexts();
    let own = own_hints(app, contexts[0]);
    let Some(wanted) = own.as_ref().or(page.map(|page| &page.hints)) else { return Vec::new() };
    // A second row is part of the page, which a dialog may cover.
    let area = page.filter(|_| own.is_none()).map_or(row, |page| page.layout.more_keys.union(row));
    let hint = |action: Action| {
        let binding = bindings(&contexts).find(|binding| binding.actions.contains(&action))?;
        Hint::new(app, binding.actions, wanted.word(action).unwrap_or(binding.word), charset)
    };
    // In a text field these keys are letters.
    let always = if contexts.contains(&Context::Typing) { &[][..] } else { &[Help, Quit] };
    let mut hints = wanted.actions.iter().copied().chain([CopyLink]).filter_map(hint).peekable();
    let mut placed = Vec::new();
    for line in area.rows() {
        let ending: Vec<_> =
            always.iter().copied().filter(|_| line.y == row.y).filter_map(hint).collect();
        // The last hint needs no gap after it.
        let mut room = (line.width + 1).saturating_sub(ending.iter().map(Hint::width).sum());
        let mut fitting = Vec::new();
        while let Some(hint) = hints.next_if(|hint| hint.width() <= room) {
            room -= hint.width();
            fitting.push(hint);
        }
        let mut x = line.x;
        for hint in fitting.into_iter().chain(ending) {
            let area = Rect { x, width: hint.width(), ..line };
            x = area.right();
            placed.push((area.intersection(line), hint));
        }
    }
    placed
}

/// Whether only the paper shows, with nothing over it.
fn is_lecture(app: &App, page: Option<&Page<'_>>) -> bool {
    page.is_some_and(|page| page.is_paper_only) && own_hints(app, app.contexts()[0]).is_none()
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
