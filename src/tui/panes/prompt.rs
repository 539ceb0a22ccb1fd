//! What Learn asks of the learner, the row for the answer, and a lesson's program.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Surface, caption};
use crate::tui::layout::{AnswerRow, Layout};
use crate::tui::look::Role;
use crate::tui::modes::{Input, Prompt};

/// Draws from the foot of the caption's place upwards, and returns the rows that it leaves.
/// `confirm` is the name of the key that confirms.
pub(super) fn draw(
    surface: &mut Surface<'_>,
    layout: &Layout,
    prompt: &Prompt<'_>,
    confirm: &str,
) -> Rect {
    if let Some(code) = prompt.listing {
        listing(surface, layout.listing.inner(Margin::new(1, 0)), code);
    }
    let row = AnswerRow::of(layout.caption);
    answer(surface, row, &prompt.input, confirm);
    let room = Rect { height: row.whole.y - layout.caption.y, ..layout.caption };
    if prompt.text.text.is_empty() {
        return room;
    }
    let mut lines =
        caption::keeping_sums_whole(&prompt.text.text, room.width.saturating_sub(2).into());
    lines.truncate(room.height.into());
    let above = room.height - lines.len() as u16;
    let style = caption::style_of(surface.look, prompt.text.tone).bold();
    let area =
        Rect { y: room.y + above, height: lines.len() as u16, ..room }.inner(Margin::new(1, 0));
    surface.lines(area, lines.into_iter().map(|line| Span::styled(line, style).into()));
    Rect { height: above, ..room }
}

/// The caption's `room` without its first row, if a blank one still parts the text from the prompt.
pub(super) fn spaced(room: Rect, text: &str) -> Rect {
    let rows = caption::keeping_sums_whole(text, room.width.saturating_sub(2).into()).len();
    let spare = u16::from(rows + 1 < room.height.into());
    Rect { y: room.y + spare, height: room.height - spare, ..room }
}

fn answer(surface: &mut Surface<'_>, row: AnswerRow, input: &Input, confirm: &str) {
    let label = surface.span(" Answer: ", Role::Accent).bold();
    let word = match input {
        Input::None => return,
        Input::Button(word) => word,
        Input::Number(typed) => {
            surface
                .line(row.field, vec![label, Span::raw(typed).bold(), Span::raw(" ").reversed()]);
            for (digit, place) in row.digits() {
                surface.line(place, surface.span(format!(" {digit}"), Role::Muted));
            }
            surface.line(row.erase(), surface.span(" del", Role::Muted));
            "answer"
        }
        Input::Choice(chosen) => {
            let value = match chosen {
                Some(name) => Span::raw(name).bold(),
                None => surface.span("choose from the list, or click a cell", Role::Muted),
            };
            surface
                .line(Rect { width: row.button.x - row.whole.x, ..row.whole }, vec![label, value]);
            "answer"
        }
    };
    let button = surface.span(format!(" {confirm}: {word} "), Role::Accent).reversed().bold();
    surface.line(row.button, Line::from(vec![button, Span::raw(" ")]).right_aligned());
}

/// A comment, from its `#` on, is set off from the code.
fn listing(surface: &mut Surface<'_>, area: Rect, code: &str) {
    let line = |line: &str| {
        let (code, comment) = line.split_at(line.find("# ").unwrap_or(line.len()));
        Line::from(vec![Span::raw(code.to_owned()), surface.span(comment, Role::Accent)])
    };
    let lines: Vec<_> = code.lines().map(line).collect();
    let top = u16::from(lines.len() + 1 < area.height.into());
    surface.lines(Rect { y: area.y + top, height: area.height - top, ..area }, lines);
}
