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
    let ticks = bar.ranges.iter().skip(1).map(|range| range.first());
    let ticks: Vec<_> = ticks.map(|first| (track.column(Knocking::On(first)), first)).collect();
    let mut free = track.numbers.0.x;
    for (index, &(x, first)) in ticks.iter().enumerate() {
        // The number of a tick that the knob hides would read as the penalty.
        if x == knob && knocking != Knocking::On(first) {
            free = free.max(x + 2);
            continue;
        }
        surface.glyph(x, row.y, surface.look.either('┃', '|'), surface.look.text(Role::Accent));
        // A number touches its own tick and nothing else, and is never under the knob.
        let number = surface.span(first.to_string(), Role::Accent);
        let (width, next) =
            (number.width() as u16, ticks.get(index + 1).map_or(track.off.x, |tick| tick.0));
        let after = Some(x + 1).filter(|left| left + width < next);
        let before = x.checked_sub(width).filter(|&left| left >= free);
        let left =
            after.into_iter().chain(before).find(|&left| !(left..left + width).contains(&knob));
        if let Some(left) = left {
            surface.line(Rect::new(left, row.y, width, 1), number);
        }
        free = left.map_or(x + 1, |left| (left + width).max(x + 1)) + 1;
    }
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), Style::new().bold());

    let readout = match bar.route {
        _ if knocking == Knocking::Off => while_off(surface, bar, track.readout.width),
        Some(route) => sum(surface, route, knocking, track.readout.width),
        None if bar.has_no_route => surface.span("  no route", Role::Warning).bold().into(),
        None => surface.span("  cost …", Role::Muted).into(),
    };
    surface.line(track.readout, readout);
}

/// The cost if it may be told, and what the slider is for.
fn while_off(surface: &Surface<'_>, bar: &SliderBar<'_>, width: u16) -> Line<'static> {
    let cost = match bar.route {
        Some(route) => Span::raw(format!("  cost {}", route.steps())).bold(),
        None if bar.has_no_route => surface.span("  no route", Role::Warning).bold(),
        None => Span::raw(""),
    };
    let purposes = [
        "walls hold; slide left to knock them, at a price",
        "slide left: knock walls at a price",
        "slide left to knock walls",
        "walls hold",
    ];
    let purpose = purposes.into_iter().find(|text| cost.width() + text.len() + 3 <= width.into());
    [cost]
        .into_iter()
        .chain(purpose.map(|text| surface.span(format!("  {text}"), Role::Muted)))
        .collect()
}

/// The whole sum if it fits, then the sum without words, then the cost alone.
fn sum(surface: &Surface<'_>, route: &Route, knocking: Knocking, width: u16) -> Line<'static> {
    let cost = Span::raw(format!("  cost {}", route.cost(knocking))).bold();
    if route.walls() == 0 {
        let whole =
            Line::from(vec![cost.clone(), surface.span("  no wall is knocked", Role::Muted)]);
        return if whole.width() <= width.into() { whole } else { cost.into() };
    }
    let with_terms = |steps: String, walls: String| {
        let walls = surface.span(format!(" + {walls} × {knocking}"), Role::Error);
        Line::from(vec![cost.clone(), Span::raw(format!(" = {steps}")), walls])
    };
    let in_words = with_terms(count(route.steps(), "step"), count(route.walls(), "wall"));
    let terse = with_terms(route.steps().to_string(), route.walls().to_string());
    [in_words, terse].into_iter().find(|sum| sum.width() <= width.into()).unwrap_or(cost.into())
}
