//! The search so far, a line for each step: its cost, and how many states it took.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::search::Trace;
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;
use crate::words::grouped;

pub(crate) struct StepsPanel<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) step: usize,
}

impl Panel for StepsPanel<'_> {
    fn size(&self) -> PanelSize {
        PanelSize { least: 5, wanted: 10 }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let is_by_cost = self.trace.strategy().takes_cheapest_first();
        let title =
            if is_by_cost { "States reached at each cost" } else { "States taken, step by step" };
        let inner = surface.frame(area, &[title, "States"], Role::Border);
        let width = (usize::from(inner.width).saturating_sub(2) / 3).min(12);
        let row = |cells: [&str; 3]| cells.map(|cell| format!("{cell:>width$}")).concat();
        let line = |step: usize| {
            let ranks = self.trace.step(step);
            let cost = self.trace.price(ranks.end - 1).cost.to_string();
            let text = Span::raw(row([&cost, &grouped(ranks.len()), &grouped(ranks.end)]));
            match step == self.step {
                true => Line::from(vec![surface.span("▶", Role::Warning), text.bold()]),
                false => Line::from(vec![" ".into(), text]),
            }
        };
        let heading = surface.span(format!(" {}", row(["cost", "new", "in all"])), Role::Muted);
        let steps = scroll.window(self.step + 1, usize::from(inner.height) - 1, self.step);
        let lines: Vec<_> = [heading.into()].into_iter().chain(steps.map(line)).collect();
        surface.lines(inner, lines);
    }
}
