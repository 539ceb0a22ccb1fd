//! The keys that matter now, as many as fit.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::Surface;
use crate::maze::Kind;
use crate::tui::app::App;
use crate::tui::desk::{Desk, Mode};
use crate::tui::keys::Action::{self, *};
use crate::tui::keys::{Context, bindings};
use crate::tui::look::Role;

pub(super) fn draw(surface: &mut Surface<'_>, area: Rect, app: &App) {
    let contexts = app.contexts();
    let hint = |action: Action| {
        let binding = bindings(&contexts).find(|binding| binding.actions.contains(&action))?;
        let keys = app.keymap().label(binding.actions, 0, surface.look.charset);
        let word =
            app.desk().and_then(|desk| word(desk, action, binding.context)).unwrap_or(binding.word);
        let spans = [
            surface.span(format!(" {keys}"), Role::Accent).bold(),
            surface.span(format!(" {word} "), Role::Muted),
        ];
        (!keys.is_empty()).then_some(spans)
    };
    let width = |hint: &[Span<'_>; 2]| hint[0].width() + hint[1].width();
    // In a text field these keys are letters.
    let always = if contexts.contains(&Context::Typing) { &[][..] } else { &[Help, Quit] };
    let last: Vec<_> = always.iter().copied().filter_map(hint).collect();
    let mut hints = wanted(app, contexts[0]).into_iter().filter_map(hint).peekable();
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
        lines.push(line);
    }
    Text::from(lines).render(area, surface.buffer);
}

/// One action of each binding to show, the most useful first.
fn wanted(app: &App, context: Context) -> Vec<Action> {
    match (context, app.desk()) {
        (Context::Reading, _) => vec![Up, Close],
        (Context::Typing, _) => vec![Confirm, Close, Up],
        (Context::Unsaved, _) => vec![Confirm, Discard, Close],
        (Context::Picking, None) => vec![Up, Confirm, Filter, Generate],
        (Context::Picking, Some(_)) => vec![Up, Confirm, Filter, Close, Generate],
        (Context::Inspecting, _) => vec![Left, Switch, Close, StateBack, PlayPause, PenaltyDown],
        (Context::Creasing, _) => vec![Left, Confirm, Close],
        (Context::Anywhere, _) | (_, None) => vec![Close],
        (_, Some(desk)) => on_desk(desk, context),
    }
}

fn on_desk(desk: &Desk, context: Context) -> Vec<Action> {
    let is_sheet = desk.maze().kind() == Kind::Sheet;
    let mut actions = match desk.mode() {
        Mode::Watch if context == Context::Choosing => {
            vec![Left, Up, PlayPause, Close, PenaltyDown, StateBack]
        }
        Mode::Watch if desk.watch().queue(desk.solver()).is_some() => {
            vec![StateBack, Left, PenaltyDown, Close, PlayPause, Inspect]
        }
        Mode::Watch => vec![
            Left,
            Up,
            PlayPause,
            PenaltyDown,
            Switch,
            ZoomIn,
            PreviousRange,
            Gallery,
            Inspect,
            StateBack,
            Slower,
            Open,
        ],
        Mode::Play => vec![Left, Fold, Undo, Hint, First, PenaltyDown, ZoomIn],
        Mode::Edit => vec![
            Left,
            ToggleWall,
            Draw,
            PlaceStart,
            Switch,
            Undo,
            Resize,
            Save,
            PenaltyDown,
            ZoomIn,
        ],
    };
    actions.retain(|&action| match action {
        Gallery | Fold => is_sheet,
        Switch => is_sheet || desk.mode() == Mode::Watch,
        Up => is_sheet || context != Context::Searching,
        _ => true,
    });
    if desk.is_zoomed() {
        actions.retain(|&action| action != ZoomIn);
        actions.splice(1..1, [ZoomIn, PanLeft, Fit]);
    }
    if !desk.document.warnings.is_empty() {
        actions.insert(actions.len().min(4), Warnings);
    }
    actions
}

/// Where the state has a better word than the table of bindings.
fn word(desk: &Desk, action: Action, context: Context) -> Option<&'static str> {
    match (action, context) {
        (PlayPause, _) if desk.watch().stepper.is_playing() => Some("pause"),
        (Up, Context::Timeline) if desk.maze().kind() != Kind::Sheet => Some("knock"),
        (Fold, _) if desk.play().state().fold.flap().is_some() => Some("unfold"),
        _ => None,
    }
}
