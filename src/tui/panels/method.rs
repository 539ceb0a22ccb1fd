//! The loop of the search, with the line in action lit.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::playback::Loop;
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;

pub(crate) struct LoopPanel(pub(crate) Loop);

impl Panel for LoopPanel {
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(1 + self.0.lines.len(), 0)
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, _: &Scroll) {
        let Loop { name, note, lines, lit } = self.0;
        let inner = surface.heading(area, &format!("{name} loop"), note.as_slice());
        let line = |(index, text): (usize, &'static str)| {
            let text =
                if lit == Some(index) { Span::raw(text).reversed() } else { Span::raw(text) };
            Line::from(vec![surface.span(format!("{} ", index + 1), Role::Muted), text])
        };
        let lines: Vec<_> = lines.into_iter().enumerate().map(line).collect();
        surface.lines(inner, lines);
    }
}
