//! What the screen says, as plain text for a screen reader.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Surface, dialog, header};
use crate::tui::app::App;
use crate::tui::layout::page_and_footer;
use crate::tui::look::Look;
use crate::tui::modes::{Input, Prompt};
use crate::words::printable;

/// Here the header leaves nothing out, and its tabs have a row of their own.
const WIDE_HEADER: Rect = Rect::new(0, 0, 200, 2);

/// The two lines that say most about a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    /// The top line: the maze and its best route.
    pub status: String,
    /// What is happening: the caption, the chosen entry of the picker, or the dialog on top.
    pub caption: String,
}

pub(crate) fn words(app: &App, look: &Look, screen: Rect) -> Words {
    let mut words = Words::default();
    let Some((area, _)) = page_and_footer(screen) else { return words };
    if let Some(picker) = app.picker() {
        words.status = "mazetui Choose a lesson or a maze".to_owned();
        words.caption = picker.entry().map(|entry| entry.name.clone()).unwrap_or_default();
    } else if let Some(workspace) = app.workspace() {
        let page = workspace.page(area);
        let header = alone(WIDE_HEADER, look, |it| header::draw(it, WIDE_HEADER, &page.header));
        let maze = header.lines().next().unwrap_or_default();
        let mode = page.header.mode.map(|mode| format!(" · {mode:?}"));
        words.status = format!("{maze}{}", mode.unwrap_or_default());
        let texts = [page.caption.text.as_str()]
            .into_iter()
            .chain(page.prompt.iter().flat_map(prompt_texts));
        let texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
        words.caption = printable(&texts.join(" ")).into_owned();
    }
    if let Some(dialog) = app.dialog() {
        words.caption = alone(area, look, |surface| dialog::draw(surface, area, dialog, app));
    }
    words
}

fn prompt_texts<'a>(prompt: &'a Prompt<'_>) -> [&'a str; 2] {
    match &prompt.input {
        Input::Number(answer) | Input::Choice(Some(answer)) => [&prompt.text.text, answer],
        _ => [&prompt.text.text, ""],
    }
}

/// The words of one pane, which is drawn with nothing around it.
fn alone(area: Rect, look: &Look, draw: impl FnOnce(&mut Surface<'_>)) -> String {
    let mut buffer = Buffer::empty(area);
    draw(&mut Surface { buffer: &mut buffer, look });
    text_of(&buffer)
}

/// The words of a frame, without its lines and blocks.
pub fn text_of(frame: &Buffer) -> String {
    let is_drawing = |c| matches!(c, '\u{2500}'..='\u{259f}' | '\u{2800}'..='\u{28ff}');
    let mut lines = Vec::new();
    for row in frame.content.chunks(frame.area.width.max(1).into()) {
        let line: String = row.iter().map(|cell| cell.symbol()).collect();
        let line = line.replace(is_drawing, " ").split_whitespace().collect::<Vec<_>>().join(" ");
        lines.extend((!line.is_empty()).then_some(line));
    }
    lines.join("\n")
}
