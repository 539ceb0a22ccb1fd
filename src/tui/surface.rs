//! The frame that is being drawn, with the few strokes that all panes share.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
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
        if let Some(spare) = plain_width(&line).and_then(|width| area.width.checked_sub(width)) {
            self.plain_line(area, &line, spare);
        } else if line.width() <= area.width.into() {
            line.render(area, self.buffer);
        } else if !area.is_empty() {
            line.left_aligned().render(Rect { width: area.width - 1, ..area }, self.buffer);
            self.glyph(area.right() - 1, area.y, '…', self.look.text(Role::Muted));
        }
    }

    /// Draws what [`Line::render`] would, without its search for graphemes and their widths.
    fn plain_line(&mut self, area: Rect, line: &Line<'_>, spare: u16) {
        let Some(row) = area.rows().next().filter(|_| spare < area.width) else { return };
        let mut x = match line.alignment {
            Some(Alignment::Right) => row.x + spare,
            Some(Alignment::Center) => row.x + spare / 2,
            Some(Alignment::Left) | None => row.x,
        };
        if line.style != Style::new() {
            self.buffer.set_style(row, line.style);
        }
        for span in line {
            for glyph in span.content.chars() {
                if let Some(cell) = self.buffer.cell_mut((x, row.y)) {
                    cell.set_char(glyph).set_style(span.style);
                }
                x += 1;
            }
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
        let (style, inner) = (self.look.text(role), area.inner(Margin::new(1, 1)));
        let (right, bottom) = (area.right().saturating_sub(1), area.bottom().saturating_sub(1));
        // A block would visit every character inside it.
        for (x, y, width, height, glyph) in [
            (area.x, area.y, 1, area.height, const { Cell::new("│") }),
            (right, area.y, 1, area.height, const { Cell::new("│") }),
            (area.x, bottom, area.width, 1, const { Cell::new("─") }),
            (area.x, bottom, 1, 1, const { Cell::new("╰") }),
            (right, bottom, 1, 1, const { Cell::new("╯") }),
            (area.x, area.y, area.width, 1, const { Cell::new("─") }),
            (area.x, area.y, 1, 1, const { Cell::new("╭") }),
            (right, area.y, 1, 1, const { Cell::new("╮") }),
        ] {
            self.fill(Rect { x, y, width, height }.intersection(area), glyph, style);
        }
        self.title_text(area, 1, titles, role);
        inner
    }

    /// The top of a frame alone.
    pub(crate) fn title(&mut self, area: Rect, titles: &[&str], role: Role) {
        let top = Rect { height: area.height.min(1), ..area };
        self.fill(top, const { Cell::new("─") }, self.look.text(role));
        self.title_text(area, 0, titles, role);
    }

    fn fill(&mut self, area: Rect, mut glyph: Cell, style: Style) {
        glyph.set_style(style);
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].clone_from(&glyph);
        }
    }

    fn title_text(&mut self, area: Rect, margin: u16, titles: &[&str], role: Role) {
        let fits = |title: &&&str| Span::raw(**title).width() + 4 <= area.width.into();
        if let Some(title) = titles.iter().find(fits).or(titles.last()) {
            let style = if role == Role::Border { Style::reset() } else { self.look.text(role) };
            let title = Span::styled(format!(" {title} "), style.bold());
            self.line(area.inner(Margin::new(margin, 0)), title);
        }
    }
}

/// The width of a line in which each character takes one column and joins no other.
fn plain_width(line: &Line<'_>) -> Option<u16> {
    let mut width = 0_usize;
    for span in line {
        width += span.content.chars().try_fold(0, |n, glyph| is_plain(glyph).then_some(n + 1))?;
    }
    width.try_into().ok()
}

/// ASCII, and the punctuation, arrows, lines and shapes that the screen's own text uses.
fn is_plain(glyph: char) -> bool {
    matches!(glyph, ' '..='~' | '·' | '×' | '–' | '…' | '←'..='↓' | '─'..='◼')
}

/// Breaks `text` into lines of at most `width` columns, between words where it can.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::style::Stylize;

    use super::*;
    use crate::testing::seeded;
    use crate::tui::look::{Charset, Depth, Theme};

    #[test]
    fn a_plain_character_is_a_column_of_its_own() {
        for glyph in (char::MIN..=char::MAX).filter(|&glyph| is_plain(glyph)) {
            let span = Span::raw(format!("a{glyph}{glyph}"));
            let graphemes = span.styled_graphemes(Style::new()).count();
            assert_eq!((span.width(), graphemes), (3, 3), "{glyph:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_line_that_fits_is_drawn_as_ratatui_draws_it(
            [first, second] in ["[a-c →·─]{0,4}", "[ab ▶迷é]{0,3}"],
            alignment in select(&[Alignment::Left, Alignment::Center, Alignment::Right]),
            style in select(vec![Style::new(), Style::new().on_blue()]),
            spare in 0..4_u16,
            height in 0..3_u16,
        ) {
            let line = Line::from(vec![first.red(), second.bold()]).alignment(alignment).style(style);
            let area = Rect::new(2, 1, line.width() as u16 + spare, height);
            let mut ours = Buffer::filled(Rect::new(0, 0, 20, 4), Cell::new("x"));
            let mut theirs = ours.clone();
            (&line).render(area, &mut theirs);
            let theme = Theme::for_background(None);
            let look = Look { theme, depth: Depth::True, charset: Charset::Unicode };
            Surface { buffer: &mut ours, look: &look }.line(area, line);
            prop_assert_eq!(ours, theirs);
        }
    }
}
