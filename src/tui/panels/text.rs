//! A paragraph in a frame.

use ratatui::layout::{Margin, Rect};

use super::Panel;
use crate::maze::Kind;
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

    pub(crate) fn rules(title: &'static str, kind: Kind) -> Self {
        Self::note(
            title,
            match kind {
                Kind::Sheet => {
                    "The maze is drawn on both sides of one sheet. Walking, folding an edge over and \
                 unfolding each take one step. The search tries them all, and spreads from S until it \
                 meets E."
                }
                Kind::Grid | Kind::Walls => {
                    "Each step costs 1. With knocking on, a step through a wall costs the penalty on top. \
                 The search spreads from S, cheapest first, until it meets E."
                }
            },
        )
    }
}

impl Panel for TextPanel {
    fn draw(&self, surface: &mut Surface<'_>, area: Rect) {
        let inner = surface.frame(area, &[self.title], Role::Border).inner(Margin::new(1, 0));
        surface.paragraph(inner, surface.span(&self.text, self.role));
    }
}
