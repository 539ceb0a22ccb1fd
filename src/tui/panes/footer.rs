//! The keys that matter now, as many as fit.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::Surface;
use crate::maze::Kind;
use crate::tui::app::{App, Dialog};
use crate::tui::desk::{Desk, Mode};
use crate::tui::keys::Action::{self, *};
use crate::tui::keys::{Context, bindings};
use crate::tui::layout::Layout;
use crate::tui::look::Role;
use crate::tui::paint::Scale;

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, app: &App, layout: Option<&Layout>) {
    let area = layout.map_or(row, |layout| layout.more_keys.union(row));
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
    let mut hints = wanted(app, contexts[0], layout).into_iter().filter_map(hint).peekable();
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
fn wanted(app: &App, context: Context, layout: Option<&Layout>) -> Vec<Action> {
    let has_one_field =
        matches!(app.dialog(), Some(Dialog::Form(form, _)) if form.fields.len() == 1);
    match (context, app.desk(), layout) {
        (Context::Reading, ..) => vec![Up, Close],
        (Context::Typing, ..) if has_one_field => vec![Confirm, Close],
        (Context::Typing, ..) => vec![Confirm, Close, Up],
        (Context::Unsaved, ..) => vec![Confirm, Discard, Close],
        (Context::Picking, None, _) => vec![Up, Confirm, Filter, Generate],
        (Context::Picking, Some(_), _) => vec![Up, Confirm, Filter, Close, Generate],
        (Context::Inspecting, ..) => vec![Left, Switch, Close, StateBack, PlayPause, PenaltyDown],
        (Context::Creasing, ..) => vec![Left, Confirm, Close],
        (_, Some(desk), Some(layout)) if context != Context::Anywhere => {
            on_desk(desk, context, layout)
        }
        _ => vec![Close],
    }
}

fn on_desk(desk: &Desk, context: Context, layout: &Layout) -> Vec<Action> {
    let (first, rest): (&[_], &[_]) = match desk.mode() {
        Mode::Watch if context == Context::Choosing => {
            (&[Left, Up, PlayPause, Close], &[PenaltyDown, StateBack])
        }
        Mode::Watch if desk.watch().queue(desk.solver()).is_some() => {
            (&[StateBack, Left, PenaltyDown, Close], &[PlayPause, Inspect])
        }
        Mode::Watch => (
            &[Left, Up, PlayPause, PenaltyDown],
            &[Switch, Gallery, PreviousRange, Inspect, StateBack, Slower, Open],
        ),
        Mode::Play => (&[Left, Fold, Undo, Hint], &[First, PenaltyDown]),
        Mode::Edit => {
            (&[Left, ToggleWall, Draw, PlaceStart, Switch, Undo, Resize, Save], &[PenaltyDown])
        }
    };
    let warnings: &[_] = if desk.document.warnings.is_empty() { &[] } else { &[Warnings] };
    let shows_all = layout.body.panes.iter().all(|pane| desk.view(pane).is_whole());
    let (early, late): (&[_], &[_]) = match layout.smallest_scale() {
        _ if !shows_all => (&[ZoomIn, PanLeft, Fit], &[]),
        Scale::Shrunk(_) => (&[ZoomIn], &[]),
        Scale::Full(_) => (&[], &[ZoomIn]),
    };
    let is_sheet = desk.maze().kind() == Kind::Sheet;
    let mut actions = [first, warnings, early, rest, late].concat();
    actions.retain(|&action| match action {
        Gallery | Fold => is_sheet,
        Switch => is_sheet || desk.mode() == Mode::Watch,
        // Its room goes to the keys that pan.
        Up if !shows_all && context != Context::Choosing => false,
        Up => is_sheet || context != Context::Searching,
        _ => true,
    });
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
