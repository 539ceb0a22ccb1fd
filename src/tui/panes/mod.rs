//! Drawing the screen from the app's state: one file a pane.

mod caption;
mod dialog;
mod footer;
mod header;
mod help;
mod margins;
mod minimap;
mod paper;
mod picker;
mod prompt;
mod question;
mod slider;
mod timeline;
mod weight;
mod words;

use ratatui::buffer::Buffer;

pub(crate) use footer::key_at;
pub(crate) use words::words;
pub use words::{Words, text_of};

use super::app::App;
use super::keys::Action;
use super::layout::{page_and_footer, too_small};
use super::look::Look;
use super::panels::Scroll;
use super::workspace::Page;
use crate::tui::surface::Surface;

/// Draws a whole frame.
pub(crate) fn draw(app: &App, look: &Look, buffer: &mut Buffer) {
    let screen = buffer.area;
    let surface = &mut Surface { buffer, look };
    match page_and_footer(screen) {
        None => surface.paragraph(screen, too_small()),
        Some((area, footer)) => {
            let workspace = app.workspace().filter(|_| app.picker().is_none());
            let page = workspace.map(|workspace| workspace.page(area));
            if let Some(picker) = app.picker() {
                picker::draw(surface, area, picker);
            }
            if let Some(page) = &page {
                draw_page(surface, page, app);
            }
            if let Some((label, share)) = app.loading() {
                dialog::progress(surface, area, label, share);
            }
            if let Some(dialog) = app.dialog() {
                dialog::draw(surface, area, dialog, app);
            }
            footer::draw(surface, footer, app, page.as_ref());
        }
    }
    look.finish(buffer);
}

fn draw_page(surface: &mut Surface<'_>, page: &Page<'_>, app: &App) {
    let layout = &page.layout;
    paper::draw(surface, page);
    if let Some((map, paper)) = page.minimap.zip(page.papers.first()) {
        minimap::draw(surface, &map, &paper.stage);
    }
    let unscrolled = Scroll::default();
    for (index, (panel, area)) in
        page.panels.iter().enumerate().filter(|(_, (_, area))| !area.is_empty())
    {
        panel.draw(
            surface,
            *area,
            if index == page.scrolled.0 { &page.scrolled.1 } else { &unscrolled },
        );
    }
    let work = app.export_share().map(|share| ("exporting", share)).or(page.work);
    let room = page.prompt.as_ref().map_or(layout.caption, |prompt| {
        let confirm = app.keymap().label(&[Action::Confirm], 0, surface.look.charset);
        prompt::spaced(prompt::draw(surface, layout, prompt, &confirm), &page.caption.text)
    });
    caption::draw(surface, room, &page.caption, work);
    if page.is_paper_only {
        return;
    }
    header::draw(surface, layout.header, &page.header);
    if let Some(bar) = &page.timeline {
        timeline::draw(surface, layout.timeline, bar);
    }
    if !layout.slider.is_empty() {
        slider::draw(surface, layout.slider, &page.slider);
    }
    if let Some(bar) = &page.weight {
        weight::draw(surface, layout.weight, bar);
    }
}
