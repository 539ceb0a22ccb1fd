//! Drawing the screen from the app's state: one file a pane.

mod caption;
mod chart;
mod dialog;
mod footer;
mod header;
mod help;
mod minimap;
mod narration;
mod paper;
mod picker;
mod queue;
mod route;

mod slider;
mod surface;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::desk::{Desk, Mode};
use super::layout::{Layout, page_and_footer, too_small};
use super::look::Look;
use surface::Surface;

/// Draws a whole frame.
pub(crate) fn draw(app: &App, look: &Look, buffer: &mut Buffer) {
    let screen = buffer.area;
    let surface = &mut Surface { buffer, look };
    match page_and_footer(screen) {
        None => surface.paragraph(screen, too_small()),
        Some((page, footer)) => {
            match (app.picker(), app.desk()) {
                (Some(picker), _) => picker::draw(surface, page, picker),
                (None, Some(desk)) => draw_desk(surface, page, desk, app.export_share()),
                (None, None) => {}
            }
            if let Some((label, share)) = app.arrival() {
                dialog::progress(surface, page, label, share);
            }
            if let Some(dialog) = app.dialog() {
                dialog::draw(surface, page, dialog, app);
            }
            let desk = app.desk().filter(|_| app.picker().is_none());
            let layout = desk.map(|desk| desk.layout(page));
            footer::draw(surface, footer, app, layout.as_ref());
        }
    }
    look.finish(buffer);
}

fn draw_desk(surface: &mut Surface<'_>, page: Rect, desk: &Desk, export: Option<f32>) {
    let Layout { header, body, caption, timeline, slider, .. } = desk.layout(page);
    let solver = desk.solver();
    header::draw(surface, header, desk);
    paper::draw(surface, &body.panes, desk);
    if let Some(area) = body.list {
        match desk.watch().queue(solver).filter(|_| desk.mode() == Mode::Watch) {
            Some(queue) => queue::draw(surface, area, queue, solver),
            None => route::draw(surface, area, desk),
        }
    }
    if let Some(area) = body.chart {
        chart::draw(surface, area, solver, desk.slider_track(slider).top());
    }
    caption::draw(surface, caption, desk, export);
    if !timeline.is_empty() {
        timeline::draw(surface, timeline, desk.watch(), solver);
    }
    slider::draw(surface, slider, desk);
}
