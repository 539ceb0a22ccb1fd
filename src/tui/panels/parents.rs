//! The way back from the end, with a row for each fold that it leads through.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::playback::{Leg, Parents, Status};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::paint::status_style;
use crate::tui::surface::Surface;
use crate::words::wrap;

pub(crate) struct ParentsPanel<'a>(pub(crate) Parents<'a>);

impl Panel for ParentsPanel<'_> {
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(4, 24)
    }

    fn stays_for_a_lecture(&self) -> bool {
        true
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let inner = surface.title(area, "Parents, E to S");
        let legs: Vec<_> = self.0.legs().collect();
        let window = scroll.window(legs.len(), inner.height.into(), 0);
        let chip = |letter: char| {
            Span::styled(letter.to_string(), status_style(surface.look, Status::OnRoute))
        };
        let line = |&Leg { fold, letters: [from, to], .. }: &Leg| {
            let place = fold.flap().map_or("flat".to_owned(), |flap| format!("in {flap}"));
            Line::from(vec![chip(from), " to ".into(), chip(to), format!(" {place}").into()])
        };
        let mut lines: Vec<_> = legs[window.clone()].iter().map(line).collect();
        let note = wrap("A letter marks a fold or unfold.", inner.width.into());
        if legs.len() > 1 && lines.len() + note.len() < inner.height.into() {
            lines.push(Line::default());
            lines.extend(note.into_iter().map(|text| surface.span(text, Role::Muted).into()));
        }
        surface.lines(inner, lines);
        if window.end < legs.len() {
            surface.more_below(inner, "more");
        }
    }
}
