//! The timeline: the present moment, and a bar that is filled as far as that.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Surface;
use crate::playback::Moment;
use crate::tui::layout::{TimelineTracks, Track};
use crate::tui::look::Role;
use crate::tui::modes::{TimelineBar, TimelinePlace};
use crate::tui::paint::glyphs::{FINISH, MISTAKE};
use crate::tui::puzzle::Speed;

pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, bar: &TimelineBar<'_>) {
    let tracks = TimelineTracks::new(row);
    let (name, now, last) = match bar.place {
        TimelinePlace::Phases { timeline, moment, mistake } => {
            let (name, now, last) = timeline.readout(moment);
            let track =
                if matches!(moment, Moment::Route(_)) { tracks.route } else { tracks.search };
            fill(surface, tracks.whole(), column(track, now, last.unwrap_or(usize::MAX)));
            if let Some((stop, trail)) = mistake.zip(timeline.trail) {
                let x = column(tracks.route, stop, trail.len());
                surface.glyph(x, row.y, MISTAKE, surface.look.text(Role::Warning).bold());
            }
            (name, now, last)
        }
        TimelinePlace::Race { taken, length, finish, problem } => {
            let (track, all) = (tracks.whole(), length.unwrap_or(usize::MAX));
            fill(surface, track, column(track, taken, all));
            for (state, glyph, role) in
                [(finish, FINISH, Role::Good), (problem, MISTAKE, Role::Warning)]
            {
                if let Some(state) = state {
                    surface.glyph(
                        column(track, state, all),
                        row.y,
                        glyph,
                        surface.look.text(role).bold(),
                    );
                }
            }
            ("State", taken, length)
        }
    };
    // A number that is cut short would lie, so a long one covers the beginning of the bar.
    let place = last.map_or(format!(" {name} …"), |last| format!(" {name} {now}/{last} "));
    surface.line(row, Span::styled(place, Style::reset().bold()));

    let state = if bar.is_playing { "playing" } else { "paused" };
    let speed =
        if bar.speed == Speed::default() { String::new() } else { format!(" {}", bar.speed) };
    let text = Span::styled(
        format!(" {state}{speed}"),
        Style::reset().patch(surface.look.text(Role::Muted)),
    );
    let width = (text.width() as u16).max(tracks.state.width);
    if !tracks.state.is_empty() {
        surface.line(Rect { x: row.right() - width, width, ..row }, text);
    }
}

fn column(track: Track, step: usize, last: usize) -> u16 {
    track.column(if last == 0 { 1.0 } else { step as f64 / last as f64 })
}

fn fill(surface: &mut Surface<'_>, track: Track, last_filled: u16) {
    for x in track.0.left()..track.0.right() {
        let (glyph, style) = match x <= last_filled {
            true => (surface.look.either('━', '='), Style::new()),
            false => ('─', surface.look.text(Role::Border)),
        };
        surface.glyph(x, track.0.y, glyph, style);
    }
}
