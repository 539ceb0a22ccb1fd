//! The penalty slider, and the cost's sum beside it.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::{Knocking, Route};
use crate::tui::desk::{Answer, Desk, Mode};
use crate::tui::look::Role;
use crate::words::cost_sum;

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, desk: &Desk) {
    let (track, solver) = (desk.slider_track(row), desk.solver());
    let knocking = solver.knocking();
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
    let ranges =
        solver.sweep().filter(|_| desk.mode() != Mode::Play).map_or(&[][..], |sweep| &sweep.ranges);
    for range in ranges.iter().skip(1) {
        let tick = surface.look.either('┃', '|');
        surface.glyph(
            track.column(Knocking::On(range.first())),
            row.y,
            tick,
            surface.look.text(Role::Accent),
        );
    }
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), Style::new().bold());

    let readout = match (desk.priced_route(), solver.answer()) {
        (Some(route), _) => sum(surface, route, knocking, track.readout.width),
        (None, Answer::NoRoute) => surface.span("  no route", Role::Warning).bold().into(),
        (None, _) => surface.span("  cost …", Role::Muted).into(),
    };
    surface.line(track.readout, readout);
}

/// The whole sum if it fits, then the sum without words, then the cost alone.
fn sum(surface: &Surface<'_>, route: &Route, knocking: Knocking, width: u16) -> Line<'static> {
    let whole = cost_sum(route, knocking);
    let terse = [" steps", " step", " walls", " wall"]
        .iter()
        .fold(whole.clone(), |sum, word| sum.replace(word, ""));
    let fits = |sum: &&String| sum.chars().count() + 2 <= width.into();
    let text = [&whole, &terse].into_iter().find(fits).map_or("", String::as_str);
    let terms = text.split_once(" = ").map(|(_, terms)| terms);
    let mut line = Line::from(Span::raw(format!("  cost {}", route.cost(knocking))).bold());
    if let Some(terms) = terms {
        let (steps, walls) = terms.split_at(terms.find(" + ").unwrap_or(terms.len()));
        line.extend([Span::raw(format!(" = {steps}")), surface.span(walls, Role::Error)]);
    }
    line
}
