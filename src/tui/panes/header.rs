//! The top line: the maze, its best route, and the modes.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::tui::layout::tabs;
use crate::tui::look::Role;
use crate::tui::modes::ModeKind;
use crate::tui::workspace::Header;
use crate::words::count;

pub(super) fn draw(surface: &mut Surface<'_>, area: Rect, header: &Header<'_>) {
    let tabs = header.mode.map(|_| tabs(area)).unwrap_or_default();
    // In a quiz the digits are answers, and switch no tab.
    let names = match header.mode {
        Some(ModeKind::Learn) => ["  Watch  ", "  Play  ", "  Edit  ", "  Learn  "],
        _ => [" 1 Watch ", " 2 Play ", " 3 Edit ", " 4 Learn "],
    };
    for ((tab, name), mode) in tabs.into_iter().zip(names).zip(ModeKind::TABS) {
        let span = if Some(mode) == header.mode {
            surface.span(name, Role::Accent).reversed().bold()
        } else {
            surface.span(name, Role::Muted)
        };
        surface.line(tab, span);
    }
    let shares_row = tabs[0].y == area.y && !tabs[0].is_empty();
    let row = Rect {
        height: 1,
        width: if shares_row { tabs[0].x - area.x - 1 } else { area.width },
        ..area
    };

    let maze = header.maze;
    let edited = if header.is_edited { "*" } else { "" };
    let detail = |text: String, role| Some(surface.span(format!(" · {text}"), role));
    let warnings = Some(header.warnings).filter(|&warnings| warnings > 0);
    let brand = Some(surface.span(" mazetui ", Role::Accent).bold());
    let name = Some(Span::raw(format!(" {}{edited}", header.name)).bold());
    let kind = detail(format!("{} {}", maze.kind().name(), maze.size()), Role::Muted);
    let kind = kind.filter(|_| header.mode.is_some());
    let warnings = warnings.and_then(|warnings| detail(count(warnings, "warning"), Role::Warning));
    let best = header.headline.clone().and_then(|best| detail(best, Role::Muted));
    let line = |parts: &[&Option<Span<'static>>]| -> Line<'static> {
        parts.iter().copied().flatten().cloned().collect()
    };
    let longest_first = [
        line(&[&brand, &name, &kind, &warnings, &best]),
        line(&[&brand, &name, &warnings, &best]),
        line(&[&name, &warnings, &best]),
        line(&[&brand, &name, &kind, &warnings]),
        line(&[&name, &kind, &warnings]),
    ];
    let fitting = longest_first.into_iter().find(|line| line.width() <= row.width.into());
    surface.line(row, fitting.unwrap_or_else(|| line(&[&name, &warnings])));
}
