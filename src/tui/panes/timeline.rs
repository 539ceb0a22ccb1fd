//! The timeline: a track for the search, one for the route, and the present moment.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::playback::{Moment, Trail};
use crate::tui::layout::{TimelineTracks, Track};
use crate::tui::look::Role;
use crate::tui::modes::TimelineBar;
use crate::tui::paint::glyphs::{FOLD, KNOCK_AHEAD};

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, bar: &TimelineBar<'_>) {
    let tracks = TimelineTracks::new(row);
    let TimelineBar { timeline, moment, .. } = *bar;
    let (name, step, last, track) = match moment {
        Moment::Search(step) => ("Search", step, timeline.last_step(), tracks.search),
        Moment::Route(made) => ("Move", made, timeline.trail.map(Trail::len), tracks.route),
    };
    let knob = track
        .column(last.map_or(0.0, |last| if last == 0 { 1.0 } else { step as f64 / last as f64 }));

    for (label, track, text, role) in [
        (tracks.search_label, tracks.search, " Search", Role::Warning),
        (tracks.route_label, tracks.route, " Route", Role::Good),
    ] {
        if label.width > 1 {
            let is_now = (track.0.left()..track.0.right()).contains(&knob);
            surface.line(
                label,
                if is_now { Span::raw(text).bold() } else { surface.span(text, Role::Muted) },
            );
        }
        for x in track.0.left()..track.0.right() {
            let (glyph, role) = match x <= knob {
                true => (surface.look.either('━', '='), role),
                false if role == Role::Good && !timeline.has_route => ('┄', Role::Border),
                false => ('─', Role::Border),
            };
            surface.glyph(x, row.y, glyph, surface.look.text(role));
        }
    }
    if let Some(trail) = bar.marked {
        events(surface, tracks.route, trail);
    }
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), ratatui::style::Style::new().bold());

    let place = last.map_or(format!("  {name} …"), |last| format!("  {name} {step}/{last}"));
    let state = if bar.is_playing { "playing" } else { "paused" };
    let mut readout = Line::from(Span::raw(place).bold());
    for part in [format!("  {state}"), format!("  {}", bar.speed)] {
        if readout.width() + part.len() <= tracks.readout.width.into() {
            readout.push_span(surface.span(part, Role::Muted));
        }
    }
    surface.line(tracks.readout, readout);
}

/// Marks the folds and the knocked walls, unless they would crowd the track out.
fn events(surface: &mut Surface<'_>, track: Track, trail: &Trail) {
    let all = 0..usize::MAX;
    let mut mark = |stops: &mut dyn ExactSizeIterator<Item = usize>, glyph, role| {
        if stops.len() <= usize::from(track.0.width) / 2 {
            for stop in stops {
                surface.glyph(
                    track.column(stop as f64 / trail.len() as f64),
                    track.0.y,
                    glyph,
                    surface.look.text(role),
                );
            }
        }
    };
    mark(&mut trail.creases_in(all.clone()), FOLD, Role::Accent);
    mark(&mut trail.knocks_in(all), KNOCK_AHEAD, Role::Error);
}
