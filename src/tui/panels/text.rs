//! A paragraph under a title.

use ratatui::layout::Rect;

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
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(2, 4)
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, _: &Scroll) {
        let inner = surface.title(area, self.title);
        surface.paragraph(inner, surface.span(&self.text, self.role));
    }
}
