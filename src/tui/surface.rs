//! The frame that is being drawn, with the few strokes that all panes share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Borders, Paragraph, Widget, Wrap};
use textwrap::WordSplitter;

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

    /// Says on the frame under `inner` what scrolling would bring.
    pub(crate) fn more_below(&mut self, inner: Rect, what: &str) {
        let more = Line::from(self.span(format!(" ↓ {what} "), Role::Accent)).right_aligned();
        self.line(Rect { y: inner.bottom(), height: 1, ..inner }, more);
    }

    /// Draws a frame with the longest of `titles` that fits, and returns its inside.
    pub(crate) fn frame(&mut self, area: Rect, titles: &[&str], role: Role) -> Rect {
        let block = Block::bordered().border_type(BorderType::Rounded);
        let inner = block.inner(area);
        block.border_style(self.look.text(role)).render(area, self.buffer);
        self.title_text(area, 1, titles, role);
        inner
    }

    /// The top of a frame alone.
    pub(crate) fn title(&mut self, area: Rect, titles: &[&str], role: Role) {
        let block = Block::new().borders(Borders::TOP).border_style(self.look.text(role));
        block.render(area, self.buffer);
        self.title_text(area, 0, titles, role);
    }

    /// A block's own title would be cut short with no ellipsis.
    fn title_text(&mut self, area: Rect, margin: u16, titles: &[&str], role: Role) {
        let fits = |title: &&&str| Span::raw(**title).width() + 4 <= area.width.into();
        if let Some(title) = titles.iter().find(fits).or(titles.last()) {
            let style = if role == Role::Border { Style::reset() } else { self.look.text(role) };
            let title = Span::styled(format!(" {title} "), style.bold());
            self.line(area.inner(Margin::new(margin, 0)), title);
        }
    }
}

/// Breaks `text` into lines of at most `width` columns, between words where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}
