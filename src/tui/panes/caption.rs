//! The line that says what is happening.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::tui::look::{Look, Role};
use crate::tui::notice::{Notice, Tone};
use crate::tui::surface::percent;
use crate::words::{printable, wrap};

pub(super) fn draw(
    surface: &mut Surface<'_>,
    area: Rect,
    notice: &Notice,
    work: Option<(&str, f32)>,
) {
    let mut area = area.inner(Margin::new(1, 0));
    if let Some((label, share)) = work {
        let span = surface.span(format!(" {label} {}", percent(share)), Role::Muted);
        let width = span.width() as u16;
        surface.line(Rect { height: 1, ..area }, Line::from(span).right_aligned());
        area.width = area.width.saturating_sub(width);
    }
    let style = style_of(surface.look, notice.tone);
    let text = printable(&notice.text);
    // A list of folds can be many times the room, and wrapping what cannot show is slow.
    let most = text.char_indices().nth(2 * area.area() as usize).map_or(text.len(), |(at, _)| at);
    let wrapped = |end: usize| {
        let (text, width) = (&text[..end.min(most)], area.width.into());
        let whole_sentences =
            by_sentences(text, width).filter(|lines| lines.len() <= area.height.into());
        whole_sentences.unwrap_or_else(|| keeping_sums_whole(text, width))
    };
    // The first sentence says what happened, so the later ones go first. A warning needs them all.
    let sentence_ends =
        text.rmatch_indices(". ").map(|(end, _)| end + 1).filter(|_| notice.tone != Tone::Warning);
    let mut shortened = [text.len()].into_iter().chain(sentence_ends).map(wrapped);
    let fitting = shortened.find(|lines| lines.len() <= area.height.into());
    let mut lines = fitting.unwrap_or_else(|| wrapped(text.len()));
    // The last row takes all the rest, so that it ends in an ellipsis.
    let rest = lines.split_off(lines.len().min(usize::from(area.height).saturating_sub(1)));
    lines.push(rest.join(" "));
    surface.lines(area, lines.into_iter().map(|line| Span::styled(line, style).into()));
}

pub(super) fn style_of(look: &Look, tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Good => look.text(Role::Good).bold(),
        Tone::Warning => look.text(Role::Warning).bold(),
    }
}

/// Lines that break only between sentences, if no sentence is longer than a line.
fn by_sentences(text: &str, width: usize) -> Option<Vec<String>> {
    let fits = |line: &str| Span::raw(line.trim_end()).width() <= width;
    let mut lines: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(". ") {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{sentence}")) => line.push_str(sentence),
            _ if fits(sentence) => lines.push(sentence.to_owned()),
            _ => return None,
        }
    }
    Some(lines.into_iter().map(|line| line.trim_end().to_owned()).collect())
}

/// Lines that break between words, but never inside a sum such as "5 + 1 = 6".
pub(super) fn keeping_sums_whole(text: &str, width: usize) -> Vec<String> {
    let tie =
        |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    let joined = ['+', '×', '='].into_iter().fold(text.to_owned(), tie);
    wrap(&joined, width).into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
