//! The least cost against the penalty, on linear axes: straight in each range, and ever flatter.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Panel, Scroll};
use crate::maze::Penalty;
use crate::search::Sweep;
use crate::tui::layout::{PanelSize, Track};
use crate::tui::look::{Charset, Role};
use crate::tui::paint::glyphs::braille;
use crate::tui::surface::Surface;

pub(super) struct ChartPanel<'a> {
    pub(super) sweep: &'a Sweep,
    pub(super) penalty: Penalty,
}

impl Panel for ChartPanel<'_> {
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(7, 13)
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, _: &Scroll) {
        let inner = surface.heading(area, "Best cost", &["it rises ever more slowly"]);
        // A quarter more than the last change, so that the last range shows too.
        let last_change =
            self.sweep.ranges.last().map_or(0, |range| u64::from(range.first().get()));
        let top = (last_change + last_change / 4 + 1).max(4) as f64;
        let (least, most) = (self.cost(0.0), self.cost(top));
        let margin = most.to_string().len() as u16 + 1;
        if inner.width < margin + 12 {
            return;
        }
        let plot = Rect::new(inner.x + margin, inner.y, inner.width - margin, inner.height - 2);
        let (across, axis) = (Track(plot), plot.bottom());
        let border = surface.look.text(Role::Border);
        (plot.top()..axis).for_each(|y| surface.glyph(plot.x - 1, y, '│', border));
        (plot.left()..plot.right()).for_each(|x| surface.glyph(x, axis, '─', border));
        surface.glyph(plot.x - 1, axis, '└', border);

        let dots = (2 * usize::from(plot.width) - 1, 4 * usize::from(plot.height) - 1);
        let height = |penalty: f64| {
            ((self.cost(penalty) - least) / (most - least).max(1.0) * dots.1 as f64).round()
                as usize
        };
        let heights: Vec<_> =
            (0..=dots.0).map(|dot| height(top * dot as f64 / dots.0 as f64)).collect();
        let row_of = |dot: usize| axis - 1 - (dot / 4) as u16;
        for (index, x) in (plot.left()..plot.right()).enumerate() {
            for up in heights[(2 * index).saturating_sub(1)] / 4..=heights[2 * index + 1] / 4 {
                let glyph = braille(|row, col| {
                    let dot = 2 * index + col;
                    let lowest = (heights[dot.saturating_sub(1)] + 1).min(heights[dot]);
                    (lowest..=heights[dot]).contains(&(4 * up + 3 - row))
                });
                let glyph = if surface.look.charset == Charset::Unicode || glyph == ' ' {
                    glyph
                } else {
                    '*'
                };
                surface.glyph(x, row_of(4 * up), glyph, Style::new().bold());
            }
        }

        let now = f64::from(self.penalty.get());
        let mut costs = vec![(axis - 1, least.to_string()), (plot.y, most.to_string())];
        if now <= top {
            // Where the line runs through two rows of this column, the dot keeps to its middle.
            let x = across.column(now / top);
            let dot = 2 * usize::from(x - plot.x);
            let y = row_of(heights[dot].midpoint(heights[dot + 1]));
            surface.glyph(x, y, surface.look.either('●', 'O'), Style::new().bold());
            costs.retain(|cost| cost.0 != y);
            costs.push((y, self.cost(now).to_string()));
        }
        for (y, text) in costs {
            let label = Line::from(surface.span(text, Role::Muted)).right_aligned();
            surface.line(Rect::new(inner.x, y, margin - 1, 1), label);
        }

        let name = Line::from(surface.span("penalty", Role::Muted)).right_aligned();
        surface.line(Rect { y: axis - 1, height: 1, ..plot }, name);
        let mut free = plot.x;
        for first in self.sweep.ranges.iter().map(|range| range.first().get()) {
            let (x, text) = (across.column(f64::from(first) / top), first.to_string());
            surface.glyph(x, axis, '┬', surface.look.text(Role::Accent));
            if x >= free && x + text.len() as u16 <= inner.right() {
                free = x + text.len() as u16 + 1;
                surface.line(
                    Rect::new(x, axis + 1, free - 1 - x, 1),
                    surface.span(text, Role::Accent),
                );
            }
        }
    }
}

impl ChartPanel<'_> {
    /// Also between whole penalties, so that the line has no stairs.
    fn cost(&self, penalty: f64) -> f64 {
        let routes = self.sweep.ranges.iter().map(|range| range.route());
        routes
            .map(|route| route.travel() as f64 + penalty * route.walls() as f64)
            .fold(f64::MAX, f64::min)
    }
}
