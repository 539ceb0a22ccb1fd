//! The words around a picture: a heading above it and a legend below.

use super::marks::Mark;
use super::palette::{INK, MUTED, Tint};
use super::subject::Subject;
use crate::export::drawing::{Drawing, Extent, Point};
use crate::export::font;
use crate::maze::Side;

pub(super) const MARGIN: f32 = 28.0;
/// The room between two boards.
pub(super) const GAP: f32 = 36.0;
/// The size of the line under the title.
pub(super) const SUMMARY: f32 = 16.0;
/// The size of labels and of the legend.
pub(super) const SMALL: f32 = 14.0;
/// The distance between two lines of such text.
pub(super) const LINE: f32 = 26.0;

const NARROWEST: f32 = 420.0;
const TITLE: f32 = 24.0;
const HEADING_HEIGHT: f32 = 96.0;
const ENTRY_RADIUS: f32 = 9.0;
const ENTRY_INDENT: f32 = 26.0;
const ENTRY_GAP: f32 = 24.0;

/// A mark and what it means.
pub(super) type LegendEntry = (Mark, String);

/// The legend of the route, if one is shown.
pub(super) fn route_legend(subject: &Subject) -> Vec<LegendEntry> {
    let route = subject.outcome.route().map(|_| (Mark::Route, "route".to_owned()));
    let knock = subject.knocks_walls().then(|| (Mark::Knock, "knocked wall".to_owned()));
    route.into_iter().chain(knock).collect()
}

/// Names a side of the paper in its own colour.
pub(super) fn name_side(drawing: &mut Drawing, side: Side, note: &str, at: Point) {
    let name = match side {
        Side::Front => "Front",
        Side::Back => "Back",
    };
    drawing.label(format!("{name}{note}"), at, SUMMARY, Tint::of(side).ink);
}

/// Starts a picture with its heading and its legend, and gives the top left corner of the room
/// that is left between them for the `content`.
pub(super) fn figure(
    title: &str,
    summary: &str,
    content: Extent,
    legend: &[LegendEntry],
) -> (Drawing, Point) {
    let room = content.width.max(font::width(summary, SUMMARY)).max(NARROWEST).ceil();
    let middle = MARGIN + room / 2.0;
    let mut drawing = Drawing::default();
    let title = font::shortened(title, TITLE, room);
    drawing.label(title, Point::new(middle, 36.0), TITLE, INK);
    drawing.label(summary, Point::new(middle, 66.0), SUMMARY, MUTED);

    let mut bottom = HEADING_HEIGHT + content.height;
    for line in lines(legend, room) {
        bottom += LINE;
        let mut at = Point::new(middle - line_width(line) / 2.0, bottom + 6.0);
        for entry @ (mark, meaning) in line {
            mark.paint(&mut drawing, at.moved(ENTRY_RADIUS, 0.0), ENTRY_RADIUS);
            drawing.text(meaning, at.moved(ENTRY_INDENT, 0.0), SMALL, INK);
            at.x += entry_width(entry) + ENTRY_GAP;
        }
    }
    drawing.extent = Extent::new(room + 2.0 * MARGIN, (bottom + MARGIN + 6.0).ceil());
    (drawing, Point::new((middle - content.width / 2.0).floor(), HEADING_HEIGHT))
}

fn lines(mut legend: &[LegendEntry], room: f32) -> Vec<&[LegendEntry]> {
    let mut lines = Vec::new();
    while !legend.is_empty() {
        let fitting = (1..=legend.len()).take_while(|&count| line_width(&legend[..count]) <= room);
        let (line, rest) = legend.split_at(fitting.last().unwrap_or(1));
        lines.push(line);
        legend = rest;
    }
    lines
}

fn line_width(legend: &[LegendEntry]) -> f32 {
    legend.iter().map(|entry| entry_width(entry) + ENTRY_GAP).sum::<f32>() - ENTRY_GAP
}

fn entry_width((_, meaning): &LegendEntry) -> f32 {
    ENTRY_INDENT + font::width(meaning, SMALL)
}
