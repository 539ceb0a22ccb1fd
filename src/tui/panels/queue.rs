//! The states that wait, in the order that they will be taken.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll, framed};
use crate::maze::Maze;
use crate::playback::{explain, narration};
use crate::search::{Node, Queue, Trace};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::paint::glyphs::{BEHIND_WALL, NEW};
use crate::tui::surface::Surface;

pub(crate) struct QueuePanel<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) trace: &'a Trace,
    pub(crate) queue: &'a Queue,
}

impl Panel for QueuePanel<'_> {
    fn size(&self) -> PanelSize {
        PanelSize { least: 5, wanted: framed(self.queue.waiting.len()).max(5) }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let Self { maze, trace, queue } = *self;
        let waiting = match queue.count {
            Some(count) => format!("Queue · {count} waiting"),
            None => format!("Queue · {}+ waiting", queue.waiting.len()),
        };
        let strategy = trace.strategy();
        let order = if strategy.takes_cheapest_first() { "cheapest" } else { "next" };
        let has_guess = strategy.has_heuristic && strategy.can_improve();
        let titles = match has_guess {
            true => [format!("{waiting}, by g + h = f"), "Queue · g + h = f".to_owned()],
            false => [format!("{waiting}, {order} first"), waiting],
        };
        let inner = surface.frame(area, &[&titles[0], &titles[1], "Queue"], Role::Border);
        let shown = &queue.waiting[scroll.window(queue.waiting.len(), inner.height.into(), 0)];
        let name = |waiting: &Node| narration::state(waiting.state, maze);
        let width = shown.iter().map(|waiting| name(waiting).len()).max().unwrap_or(0);
        let line = |waiting: &Node| {
            let cost = waiting.price.cost;
            let priority = match trace.heuristic(waiting.state).filter(|_| has_guess) {
                Some(guess) => (trace.words().key_text)(cost, guess),
                None => explain::priority(trace, waiting.state, cost),
            };
            let room = usize::from(inner.width).saturating_sub(width + 3);
            let gap = if priority.len() + 2 <= room { "  " } else { " " };
            // A number that is cut short would lie.
            let priority = Some(format!("{gap}{priority}"))
                .filter(|text| text.len() <= room)
                .unwrap_or_default();
            let marks = ["  behind a wall", " wall"].into_iter().filter(|_| waiting.behind_wall);
            let mark = marks.into_iter().find(|mark| priority.len() + mark.len() <= room);
            Line::from(vec![
                surface.span(
                    format!(" {} ", if waiting.behind_wall { BEHIND_WALL } else { NEW }),
                    Role::Warning,
                ),
                Span::raw(format!("{:width$}{priority}", name(waiting))),
                surface.span(mark.unwrap_or_default(), Role::Error),
            ])
        };
        let lines: Vec<_> = shown.iter().map(line).collect();
        surface.lines(inner, lines);
    }
}
