//! The timeline: a track for the search, one for the route, and the present moment.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Surface;
use crate::playback::{Moment, Timeline, Trail};
use crate::tui::layout::{TimelineTracks, Track};
use crate::tui::look::Role;
use crate::tui::modes::{TimelineBar, TimelinePlace};
use crate::tui::paint::glyphs::{FINISH, FOLD, KNOCK_AHEAD, MISTAKE};

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, bar: &TimelineBar<'_>) {
    let tracks = TimelineTracks::new(row);
    let (knob, place) = match bar.place {
        TimelinePlace::Phases { timeline, moment, marked, mistake } => {
            let place = phases(surface, tracks, timeline, moment);
            if let Some(trail) = marked {
                events(surface, tracks.route, trail);
                mark(surface, tracks.route, mistake, trail.len(), MISTAKE, Role::Warning);
            }
            place
        }
        TimelinePlace::Race { taken, length, finish, problem } => {
            let (track, all) = (tracks.whole(), length.unwrap_or(1));
            let knob = track.column(taken as f64 / all as f64);
            surface.line(tracks.search_label, Span::raw(" Race").bold());
            fill(surface, track, knob, Role::Warning, '─');
            mark(surface, track, finish, all, FINISH, Role::Good);
            mark(surface, track, problem, all, MISTAKE, Role::Warning);
            (knob, length.map_or("State …".to_owned(), |all| format!("State {taken}/{all}")))
        }
    };
    surface.glyph(knob, row.y, surface.look.either('●', 'O'), Style::new().bold());

    let state = if bar.is_playing { "playing" } else { "paused" };
    let mut readout = Line::from(Span::raw(format!("  {place}")).bold());
    for part in [format!("  {state}"), format!("  {}", bar.speed)] {
        if readout.width() + part.len() <= tracks.readout.width.into() {
            readout.push_span(surface.span(part, Role::Muted));
        }
    }
    surface.line(tracks.readout, readout);
}

/// Draws both tracks, and returns the knob's column and the moment in words.
fn phases(
    surface: &mut Surface<'_>,
    tracks: TimelineTracks,
    timeline: Timeline<'_>,
    moment: Moment,
) -> (u16, String) {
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
        fill(
            surface,
            track,
            knob,
            role,
            if role == Role::Good && !timeline.has_route { '┄' } else { '─' },
        );
    }
    (knob, last.map_or(format!("{name} …"), |last| format!("{name} {step}/{last}")))
}

/// Draws a track in `role` up to the knob, and with `rest` after it.
fn fill(surface: &mut Surface<'_>, track: Track, knob: u16, role: Role, rest: char) {
    for x in track.0.left()..track.0.right() {
        let (glyph, role) =
            if x <= knob { (surface.look.either('━', '='), role) } else { (rest, Role::Border) };
        surface.glyph(x, track.0.y, glyph, surface.look.text(role));
    }
}

/// Marks the folds and the knocked walls, unless they would crowd the track out.
fn events(surface: &mut Surface<'_>, track: Track, trail: &Trail) {
    let (creases, knocks) = (trail.creases_in(0..usize::MAX), trail.knocks_in(0..usize::MAX));
    let most = usize::from(track.0.width) / 2;
    if creases.len() <= most {
        mark(surface, track, creases, trail.len(), FOLD, Role::Accent);
    }
    if knocks.len() <= most {
        mark(surface, track, knocks, trail.len(), KNOCK_AHEAD, Role::Error);
    }
}

fn mark(
    surface: &mut Surface<'_>,
    track: Track,
    steps: impl IntoIterator<Item = usize>,
    last: usize,
    glyph: char,
    role: Role,
) {
    for step in steps {
        surface.glyph(
            track.column(step as f64 / last as f64),
            track.0.y,
            glyph,
            surface.look.text(role).bold(),
        );
    }
}
