//! The slider for the weight of A*'s heuristic, and what the search makes of that weight.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Surface;
use crate::search::Weight;
use crate::tui::layout::WeightTrack;
use crate::tui::look::Role;
use crate::tui::modes::{WeightBar, WeightOutcome};
use crate::tui::paint::glyphs::TICK;
use crate::tui::puzzle::weight::share_of;
use crate::words::count_grouped;

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, bar: &WeightBar) {
    let WeightTrack { label, track, readout } = WeightTrack::new(row);
    let weight = surface.span(bar.weight.to_string(), Role::Accent).bold();
    surface.line(label, vec![Span::raw(" Weight ").bold(), weight]);
    let [knob, one] = [bar.weight, Weight::ONE].map(|weight| track.column(share_of(weight)));
    for x in track.0.left()..track.0.right() {
        surface.glyph(x, row.y, if x == one { TICK } else { '─' }, surface.look.text(Role::Border));
    }
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), Style::new().bold());

    let (remark, role) = match bar.weight {
        _ if bar.may_overestimate => ("h may overestimate", Role::Warning),
        Weight::ZERO => ("this is Dijkstra", Role::Muted),
        _ => ("h is admissible", Role::Muted),
    };
    let mut line = Line::from(bar.outcome.map(outcome).unwrap_or_default());
    line.push_span(surface.span(format!("  {remark}"), role));
    surface.line(readout, line);
}

/// "  42 states, cost 35 (best 31)".
fn outcome(WeightOutcome { states, cost, best }: WeightOutcome) -> String {
    let states = count_grouped(states, "state");
    match cost.zip(best) {
        Some((cost, best)) if cost == best => format!("  {states}, cost {cost} (the best)"),
        Some((cost, best)) => format!("  {states}, cost {cost} (best {best})"),
        None => format!("  {states}"),
    }
}
