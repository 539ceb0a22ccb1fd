//! A paragraph in a frame.

use ratatui::layout::{Margin, Rect};

use super::{Panel, Scroll};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;

pub(crate) struct TextPanel {
    pub(crate) title: &'static str,
    pub(crate) text: String,
    pub(crate) role: Role,
}

impl TextPanel {
    pub(crate) fn note(title: &'static str, text: &str) -> Self {
        Self { title, text: text.to_owned(), role: Role::Muted }
    }
}

impl Panel for TextPanel {
    fn size(&self) -> PanelSize {
        PanelSize { least: 3, wanted: 5 }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, _: &Scroll) {
        let inner = surface.frame(area, &[self.title], Role::Border).inner(Margin::new(1, 0));
        surface.paragraph(inner, surface.span(&self.text, self.role));
    }
}
