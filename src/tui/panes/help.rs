//! The help: the rules, the keys of the present mode, and a legend.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::Kind;
use crate::tui::app::App;
use crate::tui::keys::{Binding, Context, bindings};
use crate::tui::look::Role;
use crate::tui::panels::Entry;
use crate::words::wrap;

const KEY_WIDTH: usize = 10;
const COLUMN_WIDTH: usize = 38;
const RULES: &str = "A folding maze is drawn on both sides of a sheet. While it lies flat you can \
    fold some columns at its left or right edge over, unless that lifts or covers you. That turns \
    a part of the back up. You can unfold while you stand on the front. Each walk, fold and unfold \
    is one step. With knocking on, a step may go through a wall: cost = steps + penalty × walls. \
    On terrain, a step costs the price of the cell that it enters.";
const MOUSE: &str = "With the mouse, click or drag the slider and the timeline, wheel to zoom or to \
    scroll, drag to pan or to draw, and point at a cell of a paused maze to inspect it.";

/// The help's lines, for a box that is `width` wide inside. The rules come first, to show on any screen.
pub(super) fn lines(surface: &Surface<'_>, app: &App, width: usize) -> Vec<Line<'static>> {
    let paragraph = |text| wrap(text, width).into_iter().map(Line::from).collect();
    let parts = [
        paragraph(RULES),
        in_columns(keys(surface, app), width),
        legend(surface, app, width),
        paragraph(MOUSE),
    ];
    parts.join(&Line::default())
}

fn keys(surface: &Surface<'_>, app: &App) -> Vec<Line<'static>> {
    let line = |binding: &Binding| {
        let keys = app.keymap().label(binding.actions, 0, surface.look.charset);
        let keys = surface.span(format!("{keys:>0$} ", KEY_WIDTH - 1), Role::Accent).bold();
        Line::from(vec![keys, Span::raw(binding.help)])
    };
    let has_key =
        |binding: &&Binding| binding.actions.iter().any(|&it| !app.keymap().keys(it).is_empty());
    let mut contexts = app.page_contexts();
    contexts.retain(|&context| context != Context::Searching);
    // At a question the digits are the answer, whatever else they are bound to.
    let is_asking = contexts.contains(&Context::Answering);
    let is_in_force = |binding: &&Binding| {
        let mut keys =
            binding.actions.iter().filter_map(|&action| app.keymap().keys(action).first());
        !(is_asking && keys.all(|key| key.digit().is_some()))
    };
    let mut lines = Vec::new();
    for context in contexts {
        if !lines.is_empty() && context != Context::Ranges {
            lines.push(Line::default());
        }
        lines.extend(bindings(&[context]).filter(has_key).filter(is_in_force).map(line));
    }
    lines
}

fn legend(surface: &Surface<'_>, app: &App, width: usize) -> Vec<Line<'static>> {
    let line = |entry: Entry| {
        let mut line = Line::from(entry.sample(surface.look, Kind::Sheet));
        line.spans.insert(0, " ".repeat(4 - line.width()).into());
        line.push_span(format!(" {}", entry.words()));
        line
    };
    use Entry::*;
    let of_search = [Waiting, Next, JustTaken, Parent, ParentInOtherFold, OnRoute];
    let of_draft = [Reachable, Crease, NeverShows, Route];
    let of_routes = [Walker, Walked, Ahead, Ghost("the route to compare with"), Mistake, Hidden];
    let is_editing = app.page_contexts().contains(&Context::Editing);
    let own = if is_editing { of_draft.to_vec() } else { [of_search, of_routes].concat() };
    let entries = [Floor, Wall].into_iter().chain(own).chain([Knock, KnockBeneath, Tick]);
    in_columns(entries.map(line).collect(), width)
}

/// Two columns if there is room, and otherwise one.
fn in_columns(lines: Vec<Line<'static>>, width: usize) -> Vec<Line<'static>> {
    if width < 2 * COLUMN_WIDTH {
        return lines;
    }
    let (left, right) = lines.split_at(lines.len().div_ceil(2));
    let join = |(row, left): (usize, &Line<'static>)| {
        let mut line = left.clone();
        line.push_span(" ".repeat((width / 2).saturating_sub(line.width())));
        line.extend(right.get(row).cloned().unwrap_or_default());
        line
    };
    left.iter().enumerate().map(join).collect()
}
