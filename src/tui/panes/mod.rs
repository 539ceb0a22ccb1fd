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
            let desk = app.desk().filter(|_| app.picker().is_none());
            let layout = desk.map(|desk| desk.layout(page));
            if let Some(picker) = app.picker() {
                picker::draw(surface, page, picker);
            }
            if let Some((desk, layout)) = desk.zip(layout.as_ref()) {
                draw_desk(surface, layout, desk, app.export_share());
            }
            if let Some((label, share)) = app.arrival() {
                dialog::progress(surface, page, label, share);
            }
            if let Some(dialog) = app.dialog() {
                dialog::draw(surface, page, dialog, app);
            }
            footer::draw(surface, footer, app, layout.as_ref());
        }
    }
    look.finish(buffer);
}

fn draw_desk(surface: &mut Surface<'_>, layout: &Layout, desk: &Desk, export: Option<f32>) {
    let Layout { header, ref body, caption, timeline, slider, .. } = *layout;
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
