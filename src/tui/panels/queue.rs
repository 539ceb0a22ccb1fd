//! The states that wait, cheapest first.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll, framed};
use crate::maze::Maze;
use crate::playback::narration;
use crate::search::{Queue, Waiting};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::paint::glyphs::{BEHIND_WALL, NEW};
use crate::tui::surface::Surface;

pub(crate) struct QueuePanel<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) queue: &'a Queue,
}

impl Panel for QueuePanel<'_> {
    fn size(&self) -> PanelSize {
        PanelSize { least: 3, wanted: framed(self.queue.waiting.len()) }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let Self { maze, queue } = *self;
        let waiting = format!(
            "Queue · {}{} waiting",
            queue.waiting.len(),
            if queue.is_whole { "" } else { "+" }
        );
        let inner = surface.frame(
            area,
            &[&format!("{waiting}, cheapest first"), &waiting, "Queue"],
            Role::Border,
        );
        let shown = &queue.waiting[scroll.window(queue.waiting.len(), inner.height.into(), 0)];
        let name = |waiting: &Waiting| narration::state(waiting.state, maze);
        let width = shown.iter().map(|waiting| name(waiting).len()).max().unwrap_or(0);
        let line = |waiting: &Waiting| {
            let state = Span::raw(format!("{:width$}  cost {}", name(waiting), waiting.price.cost));
            let glyph = if waiting.behind_wall { BEHIND_WALL } else { NEW };
            let mark = match (
                waiting.behind_wall,
                usize::from(inner.width).saturating_sub(state.width() + 3),
            ) {
                (false, _) => "",
                (true, 15..) => "  behind a wall",
                (true, _) => " wall",
            };
            Line::from(vec![
                surface.span(format!(" {glyph} "), Role::Warning),
                state,
                surface.span(mark, Role::Error),
            ])
        };
        let lines: Vec<_> = shown.iter().map(line).collect();
        surface.lines(inner, lines);
    }
}
