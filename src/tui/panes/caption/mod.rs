//! The line that says what is happening.

mod edit;
mod play;
mod watch;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::Surface;
use super::surface::{percent, wrap};
use crate::tui::desk::{Desk, Mode, Tone};
use crate::tui::look::Role;
use crate::words::printable;

/// The sweep of a smaller maze is over before its progress could be read.
const STATES_WORTH_A_FIGURE: usize = 100_000;

pub(super) fn draw(surface: &mut Surface<'_>, area: Rect, desk: &Desk, export: Option<f32>) {
    let solver = desk.solver();
    let mut area = area.inner(Margin::new(1, 0));
    let sweep = solver
        .sweep_share()
        .filter(|_| desk.mode() != Mode::Play && desk.maze().state_count() > STATES_WORTH_A_FIGURE);
    let work = [("exporting", export), ("searching", solver.search_share()), ("sweeping", sweep)];
    if let Some((label, Some(share))) = work.into_iter().find(|(_, share)| share.is_some()) {
        let span = surface.span(format!(" {label} {}", percent(share)), Role::Muted);
        let width = span.width() as u16;
        surface.line(Rect { height: 1, ..area }, Line::from(span).right_aligned());
        area.width = area.width.saturating_sub(width);
    }
    let notice = desk.notice.clone().unwrap_or_else(|| match desk.mode() {
        Mode::Watch => watch::caption(desk.watch(), solver),
        Mode::Play => play::caption(desk.play(), solver),
        Mode::Edit => edit::caption(desk.edit(), solver),
    });
    let style = match notice.tone {
        Tone::Plain => Default::default(),
        Tone::Good => surface.look.text(Role::Good).bold(),
        Tone::Warning => surface.look.text(Role::Warning).bold(),
    };
    let mut lines = wrap(&printable(&notice.text), area.width.into());
    // The last row takes all the rest, so that it ends in an ellipsis.
    let rest = lines.split_off(lines.len().min(usize::from(area.height).saturating_sub(1)));
    lines.push(rest.join(" "));
    surface.lines(area, lines.into_iter().map(|line| Span::styled(line, style).into()));
}
