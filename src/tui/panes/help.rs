//! The help: a legend, the keys of the present mode, and the rules.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Surface;
use crate::tui::app::App;
use crate::tui::keys::{Binding, Context, bindings};
use crate::tui::look::{Medium, Role};
use crate::tui::paint::glyphs::*;
use crate::tui::surface::wrap;

const KEY_WIDTH: usize = 10;
const COLUMN_WIDTH: usize = 38;
const RULES: &str = "A folding maze is drawn on both sides of a sheet. While it lies flat you can \
    fold some columns at its left or right edge over, unless that lifts or covers you. That turns \
    a part of the back up. You can unfold while you stand on the front. Each walk, fold and unfold \
    is one step.\nWith knocking on, a step may go through a wall: cost = steps + penalty × walls.\n\
    With the mouse, click or drag the slider and the timeline, wheel to zoom, drag to pan or to \
    draw, and point at a cell of a paused maze to inspect it.";

/// The help's lines, for a box that is `width` wide inside.
pub(super) fn lines(surface: &Surface<'_>, app: &App, width: usize) -> Vec<Line<'static>> {
    let mut lines = legend(surface, width);
    lines.push(Line::default());
    let keys = keys(surface, app);
    if width >= 2 * COLUMN_WIDTH {
        let (left, right) = keys.split_at(keys.len().div_ceil(2));
        lines.extend(left.iter().enumerate().map(|(row, left)| {
            let mut line = left.clone();
            line.push_span(" ".repeat((width / 2).saturating_sub(line.width())));
            line.extend(right.get(row).cloned().unwrap_or_default());
            line
        }));
    } else {
        lines.extend(keys);
    }
    lines.push(Line::default());
    lines.extend(wrap(RULES, width).into_iter().map(Line::from));
    lines
}

fn keys(surface: &Surface<'_>, app: &App) -> Vec<Line<'static>> {
    let line = |binding: &Binding| {
        let keys = app.keymap().label(binding.actions, 0, surface.look.charset);
        let keys = surface.span(format!("{keys:>0$} ", KEY_WIDTH - 1), Role::Accent).bold();
        Line::from(vec![keys, Span::raw(binding.help)])
    };
    let mut contexts = app.page_contexts();
    contexts.retain(|&context| context != Context::Searching);
    let mut lines = Vec::new();
    for context in contexts {
        if !lines.is_empty() && context != Context::Ranges {
            lines.push(Line::default());
        }
        lines.extend(bindings(&[context]).map(line));
    }
    lines
}

fn legend(surface: &Surface<'_>, width: usize) -> Vec<Line<'static>> {
    let look = surface.look;
    let sample = |glyphs: &[char], paper: Role, text: Style| {
        let glyphs: String = glyphs.iter().collect();
        let colour = look.rgb(paper);
        match look.medium() {
            Medium::Colour if text.add_modifier.is_empty() => {
                Span::styled("  ", Style::new().bg(colour.into()))
            }
            Medium::Colour => {
                Span::styled(glyphs, Style::new().fg(colour.ink().into()).bg(colour.into())).bold()
            }
            Medium::Glyph => Span::styled(glyphs, text),
        }
    };
    let line = |glyph: char, paper: Role, text: Role| {
        let on_paper = Style::new().fg(look.rgb(paper).into()).bg(look.rgb(Role::Front).into());
        let style = if look.medium() == Medium::Colour { on_paper } else { look.text(text) };
        Span::styled(glyph.to_string().repeat(2), style)
    };
    let knock = look.text(Role::Error).reversed();
    let entries = [
        (sample(&[FRONT_WALL; 2], Role::FrontWall, look.text(Role::Muted)), "front wall"),
        (sample(&[BACK_WALL; 2], Role::BackWall, look.text(Role::Accent)), "back wall"),
        (sample(&[FRONTIER; 2], Role::Frontier, look.text(Role::Warning)), "frontier"),
        (sample(&[SETTLED; 2], Role::Near, look.text(Role::Accent)), "settled"),
        (sample(&[WALKER, ' '], Role::Walker, Style::new().reversed()), "walker"),
        (sample(&['S', 'E'], Role::Ends, look.text(Role::Good).bold()), "start, end"),
        (line(HEAVY[10], Role::Route, Role::Good), "walked"),
        (line(DASHED[10], Role::Route, Role::Good), "ahead"),
        (sample(&[KNOCK_AHEAD, ' '], Role::Knock, knock), "to knock"),
        (sample(&[KNOCK_PASSED, RUBBLE[0]], Role::Knock, knock), "knocked"),
        (line(DASHED[10], Role::Ghost, Role::Muted), "other route"),
        (surface.span(format!("{BEHIND_WALL} "), Role::Warning), "behind wall"),
        (surface.span("◆ ", Role::Accent), "fold, unfold"),
        (surface.span(look.either("┃ ", "| "), Role::Accent), "route changes"),
    ];
    let entry = |(sample, name): &(Span<'static>, &str)| {
        [sample.clone(), Span::raw(format!(" {name:<15}"))]
    };
    entries
        .chunks(((width + 2) / 18).max(1))
        .map(|row| row.iter().flat_map(entry).collect())
        .collect()
}
