//! The frame that is being drawn, with the few strokes that all panes share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

use crate::tui::look::{Look, Role};

pub(crate) struct Surface<'a> {
    pub(crate) buffer: &'a mut Buffer,
    pub(crate) look: &'a Look,
}

impl Surface<'_> {
    pub(crate) fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.look.text(role))
    }

    /// One line, ending in an ellipsis if it is too long.
    pub(crate) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        if line.width() <= area.width.into() {
            line.render(area, self.buffer);
        } else if !area.is_empty() {
            line.left_aligned().render(Rect { width: area.width - 1, ..area }, self.buffer);
            self.glyph(area.right() - 1, area.y, '…', self.look.text(Role::Muted));
        }
    }

    /// Lines from the top of `area`, as many as fit.
    pub(crate) fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    pub(crate) fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        Paragraph::new(text).wrap(Wrap { trim: false }).render(area, self.buffer);
    }

    pub(crate) fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Says beside the title over `inner` what scrolling would bring.
    pub(crate) fn more_below(&mut self, inner: Rect, what: &str) {
        let more = self.span(format!("↓ {what}"), Role::Muted);
        self.line(Rect { y: inner.y - 1, height: 1, ..inner }, Line::from(more).right_aligned());
    }

    /// Writes a title in the first row of `area`, and returns the rows below.
    pub(crate) fn title(&mut self, area: Rect, title: &str) -> Rect {
        self.heading(area, title, &[] as &[&str])
    }

    /// Writes a title in the first row of `area`, with the first of `notes` that fits after it, and
    /// returns the rows below.
    pub(crate) fn heading(&mut self, area: Rect, title: &str, notes: &[impl AsRef<str>]) -> Rect {
        let mut line = Line::from(Span::styled(title, Style::new().bold()));
        let room = usize::from(area.width).saturating_sub(line.width());
        let mut notes =
            notes.iter().map(|note| self.span(format!(" · {}", note.as_ref()), Role::Muted));
        line.extend(notes.find(|note| note.width() <= room));
        self.line(Rect { height: area.height.min(1), ..area }, line);
        Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
    }

    /// Draws a frame with the longest of `titles` that fits, and returns its inside.
    pub(crate) fn frame(&mut self, area: Rect, titles: &[&str], role: Role) -> Rect {
        let block = Block::bordered().border_type(BorderType::Rounded);
        let inner = block.inner(area);
        block.border_style(self.look.text(role)).render(area, self.buffer);
        self.title_text(area, titles, role);
        inner
    }

    /// A block's own title would be cut short with no ellipsis.
    fn title_text(&mut self, area: Rect, titles: &[&str], role: Role) {
        let fits = |title: &&&str| Span::raw(**title).width() + 4 <= area.width.into();
        if let Some(title) = titles.iter().find(fits).or(titles.last()) {
            let style = if role == Role::Border { Style::reset() } else { self.look.text(role) };
            let title = Span::styled(format!(" {title} "), style.bold());
            self.line(area.inner(Margin::new(1, 0)), title);
        }
    }
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
