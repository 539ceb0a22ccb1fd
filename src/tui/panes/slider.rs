//! The penalty slider, and the cost's sum beside it.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::{Knocking, Route};
use crate::tui::layout::SliderTrack;
use crate::tui::look::Role;
use crate::tui::modes::SliderBar;
use crate::words::count;

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, bar: &SliderBar<'_>) {
    let (track, knocking) = (SliderTrack::new(row, bar.top, bar.knocking), bar.knocking);
    let name = if track.label.width > 12 { " Penalty " } else { " " };
    let role = if knocking == Knocking::Off { Role::Muted } else { Role::Error };
    surface.line(
        track.label,
        vec![Span::raw(name).bold(), surface.span(knocking.to_string(), role).bold()],
    );

    let knob = track.column(knocking);
    for x in track.numbers.0.left()..track.numbers.0.right() {
        let (glyph, role) = match knocking {
            Knocking::On(_) if x < knob => (surface.look.either('━', '='), Role::Error),
            _ => ('─', Role::Border),
        };
        surface.glyph(x, row.y, glyph, surface.look.text(role));
    }
    let off =
        surface.look.either("┄○", " o").to_owned() + if track.off.width > 2 { " off" } else { "" };
    surface.line(track.off, surface.span(off, Role::Muted));
    for range in bar.ranges.iter().skip(1) {
        let tick = surface.look.either('┃', '|');
        surface.glyph(
            track.column(Knocking::On(range.first())),
            row.y,
            tick,
            surface.look.text(Role::Accent),
        );
    }
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), Style::new().bold());

    let readout = match bar.route {
        Some(route) => sum(surface, route, knocking, track.readout.width),
        None if bar.has_no_route => surface.span("  no route", Role::Warning).bold().into(),
        None => surface.span("  cost …", Role::Muted).into(),
    };
    surface.line(track.readout, readout);
}

/// The whole sum if it fits, then the sum without words, then the cost alone.
fn sum(surface: &Surface<'_>, route: &Route, knocking: Knocking, width: u16) -> Line<'static> {
    let cost = Span::raw(format!("  cost {}", route.cost(knocking))).bold();
    let with_terms = |steps: String, walls: String| {
        let walls = (route.walls() > 0)
            .then(|| surface.span(format!(" + {walls} × {knocking}"), Role::Error));
        [cost.clone(), Span::raw(format!(" = {steps}"))]
            .into_iter()
            .chain(walls)
            .collect::<Line<'_>>()
    };
    let in_words = with_terms(count(route.steps(), "step"), count(route.walls(), "wall"));
    let terse = with_terms(route.steps().to_string(), route.walls().to_string());
    [in_words, terse].into_iter().find(|sum| sum.width() <= width.into()).unwrap_or(cost.into())
}
