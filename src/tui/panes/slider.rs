//! The penalty slider, and the cost's sum beside it.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::{Knocking, Route};
use crate::tui::layout::SliderTrack;
use crate::tui::look::{Charset, Role};
use crate::tui::modes::SliderBar;
use crate::tui::paint::glyphs::TICK;
use crate::words::{count, travel};

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, bar: &SliderBar<'_>) {
    let (track, knocking) = (SliderTrack::new(row, bar.top, bar.knocking), bar.knocking);
    let name = if track.label.width > 12 { " Penalty " } else { " " };
    let role = if knocking == Knocking::Off { Role::Muted } else { Role::Error };
    surface.line(
        track.label,
        vec![Span::raw(name).bold(), surface.span(knocking.to_string(), role).bold()],
    );

    let knob = track.column(knocking);
    for x in track.numbers.0.left()..=track.off.x {
        let (glyph, role) = match knocking {
            Knocking::On(_) if x < knob => (surface.look.either('━', '='), Role::Error),
            _ => ('─', Role::Border),
        };
        surface.glyph(x, row.y, glyph, surface.look.text(role));
    }
    // Off is an endless penalty.
    if track.off.width > 2 && surface.look.charset != Charset::Ascii {
        surface.glyph(track.off.x + 2, row.y, '∞', surface.look.text(Role::Muted));
    }
    for range in bar.ticks() {
        let x = track.column(Knocking::On(range.first()));
        surface.glyph(x, row.y, TICK, surface.look.text(Role::Accent));
    }
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), Style::new().bold());

    let readout = match bar.route {
        _ if knocking == Knocking::Off => while_off(surface, bar, track.readout.width),
        Some(route) => sum(surface, route, knocking, track.readout.width),
        None if bar.has_no_route => surface.span("  no route", Role::Warning).bold().into(),
        None if bar.hides_cost => price_of_a_wall(surface, track.readout.width),
        None => surface.span("  cost …", Role::Muted).into(),
    };
    surface.line(track.readout, readout);
}

/// What the slider is for, while the cost may not be told.
fn price_of_a_wall(surface: &Surface<'_>, width: u16) -> Line<'static> {
    let purposes =
        ["  the extra cost of knocking a wall", "  what knocking a wall down adds", "  cost ?"];
    let purpose = purposes.into_iter().find(|text| text.len() <= width.into());
    surface.span(purpose.unwrap_or_default(), Role::Muted).into()
}

/// The cost if it may be told, and what the slider is for.
fn while_off(surface: &Surface<'_>, bar: &SliderBar<'_>, width: u16) -> Line<'static> {
    let cost = match bar.route {
        Some(route) => Span::raw(format!("  cost {}", route.travel())).bold(),
        None if bar.has_no_route => surface.span("  no route", Role::Warning).bold(),
        None => Span::raw(""),
    };
    let purposes = ["no wall can be knocked down, at any price", "no wall can be knocked down"];
    let purpose = purposes.into_iter().find(|text| cost.width() + text.len() + 2 <= width.into());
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
    let in_words = with_terms(travel(route), count(route.walls(), "wall"));
    let terse = with_terms(route.travel().to_string(), route.walls().to_string());
    [in_words, terse].into_iter().find(|sum| sum.width() <= width.into()).unwrap_or(cost.into())
}
