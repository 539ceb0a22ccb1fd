//! The route as a row of pictures: one table for each stretch between folds.

use std::ops::Range;

use super::board::Board;
use super::caption::{self, GAP, LINE, LegendEntry, SMALL};
use super::marks::Mark;
use super::palette::{INK, START};
use super::scale::{Budget, Scale};
use super::subject::{Stretch, Subject, turn_label};
use super::{flap, route};
use crate::export::drawing::{Drawing, Extent, Point};
use crate::export::font;
use crate::maze::{Face, Fold, Move, Size};
use crate::playback::Trail;

const NARROWEST_PANEL: f32 = 252.0;
/// The room for the mark before a heading.
const INDENT: f32 = 26.0;
/// The room for each table.
const BUDGET: Budget = Budget { area: 210e3, longest_side: 1000.0, largest_cell: 36.0 };
/// On a page, fewer tables share a row if that makes their cells this large.
const AMPLE_CELL: f32 = 10.0;
/// More moves than fit in this many lines would crowd the tables out.
const MOST_LINES: usize = 8;

pub(in crate::export) fn strip(subject: &Subject, trail: &Trail) -> Drawing {
    let (mut strip, size) = (Strip::new(subject, trail), subject.maze.size());
    let (tables, scale) = (strip.stretches.len(), BUDGET.scale(size));
    strip.make_room_for(scale.extent(size).width);
    strip.draw(subject.name(), 0..tables, tables_in_a_row(tables, size), scale)
}

/// The strip as several pictures, each with as many tables as fit into `room`.
pub(super) fn strips_within(subject: &Subject, trail: &Trail, room: Extent) -> Vec<Drawing> {
    let (mut strip, size) = (Strip::new(subject, trail), subject.maze.size());
    let tables = strip.stretches.len();
    strip.legend.extend((tables > 1).then(|| (Mark::Crease, "the next fold".to_owned())));
    let width_of = |cols: usize| ((room.width + GAP) / cols as f32 - GAP).floor();
    let widest = strip.width.max(AMPLE_CELL * size.cols as f32);
    let most_cols = (1..=tables).take_while(|&cols| width_of(cols) >= widest).last().unwrap_or(1);
    let cols = tables.div_ceil(tables.div_ceil(most_cols));
    let across = (width_of(cols) / size.cols as f32).min(BUDGET.largest_cell);
    strip.make_room_for(across * size.cols as f32);
    let captions = strip.captions_height();
    // The tables may shrink by a fifth if that makes room for another row of them.
    let least_pitch = 0.8 * across * size.rows as f32 + captions + GAP / 2.0;
    let rows = (((room.height + GAP / 2.0) / least_pitch) as usize).clamp(1, tables.div_ceil(cols));
    let height = ((room.height + GAP / 2.0) / rows as f32 - GAP / 2.0 - captions).floor();
    let scale = Scale { cell: across.min(height / size.rows as f32), zoom: 1.0 };

    let at_once = rows * cols;
    let picture = |first: usize| {
        let title = format!("{}{}", subject.name(), if first > 0 { ", continued" } else { "" });
        strip.draw(&title, first..tables.min(first + at_once), cols, scale)
    };
    (0..tables).step_by(at_once).map(picture).collect()
}

struct Strip<'a> {
    subject: &'a Subject<'a>,
    trail: &'a Trail,
    stretches: Vec<Stretch>,
    legend: Vec<LegendEntry>,
    /// The width of a table with its captions.
    width: f32,
}

impl<'a> Strip<'a> {
    fn new(subject: &'a Subject, trail: &'a Trail) -> Self {
        let stretches: Vec<_> = subject.stretches().collect();
        let heading_width =
            |stretch: &Stretch| INDENT + font::width(&turn_label(stretch.first.fold), SMALL);
        let width = stretches.iter().map(heading_width).fold(NARROWEST_PANEL, f32::max).ceil();
        let mut legend = caption::route_legend(subject);
        if stretches.len() > 1 {
            legend.push((Mark::Walker, "where the walk goes on".to_owned()));
        }
        Self { subject, trail, stretches, legend, width }
    }

    fn make_room_for(&mut self, table_width: f32) {
        self.width = self.width.max(table_width);
    }

    /// The room above and below a table, for its heading and its moves.
    fn captions_height(&self) -> f32 {
        let lines = self.stretches.iter().map(|stretch| self.moves(stretch).len()).max();
        (1 + lines.unwrap_or(1)) as f32 * LINE + 4.0
    }

    /// The moves of a stretch, on one line or else in groups of five on several.
    fn moves(&self, Stretch { stops, .. }: &Stretch) -> Vec<String> {
        let walk = &self.trail.route().moves()[stops.start..stops.end - 1];
        let whole = in_words(walk, usize::MAX);
        if font::width(&whole, SMALL) <= self.width {
            return vec![whole];
        }
        let mut lines = font::wrapped(&in_words(walk, 5), SMALL, self.width);
        let rest = lines.split_off((lines.len() - 1).min(MOST_LINES - 1)).join(" ");
        lines.push(font::shortened(&rest, SMALL, self.width));
        lines
    }

    /// One picture of some `tables`, with `cols` of them in a row.
    fn draw(&self, title: &str, tables: Range<usize>, cols: usize, scale: Scale) -> Drawing {
        let paper = scale.extent(self.subject.maze.size());
        let pitch = Point::new(self.width + GAP, paper.height + self.captions_height() + GAP / 2.0);
        let rows = tables.len().div_ceil(cols);
        let content = Extent::new(cols as f32 * pitch.x - GAP, rows as f32 * pitch.y - GAP / 2.0);
        let (mut drawing, corner) =
            caption::figure(title, &self.subject.summary(), content, &self.legend);
        for (place, index) in tables.enumerate() {
            let corner =
                corner.moved((place % cols) as f32 * pitch.x, (place / cols) as f32 * pitch.y);
            self.write_heading(&mut drawing, index, corner);
            let origin = corner.moved(0.0, LINE + 2.0);
            self.paint_table(&mut drawing, index, origin, scale.cell);
            for (row, line) in self.moves(&self.stretches[index]).into_iter().enumerate() {
                let at = origin.moved(0.0, paper.height + 18.0 + row as f32 * LINE);
                drawing.text(line, at, SMALL, START);
            }
        }
        drawing.enlarged(scale.zoom)
    }

    fn write_heading(&self, drawing: &mut Drawing, index: usize, corner: Point) {
        // Flat and folded stretches take turns.
        let (fold, number) = (self.stretches[index].first.fold, index.div_ceil(2));
        let (mark, heading) = match fold {
            Fold::Flat if index == 0 => (Mark::Start, "start flat".to_owned()),
            Fold::Flat => (Mark::Unfold(number), turn_label(fold)),
            Fold::Over(_) => (Mark::Fold(number), turn_label(fold)),
        };
        mark.paint(drawing, corner.moved(9.0, 10.0), 9.0);
        drawing.text(heading, corner.moved(INDENT, 10.0), SMALL, INK);
    }

    fn paint_table(&self, drawing: &mut Drawing, index: usize, origin: Point, cell: f32) {
        let Stretch { stops, first } = &self.stretches[index];
        let board = Board::new(self.subject.maze, Face::Table(first.fold), origin, cell);
        flap::paint_table(drawing, &board, None, true, |drawing, board| board.paint(drawing));
        if let Some(next) = self.stretches.get(index + 1).and_then(|next| next.first.fold.flap()) {
            board.paint_crease(drawing, next, 4.0);
        }
        route::paint(drawing, &board, self.trail, stops.clone());
        route::paint_tip(drawing, &board, self.trail, stops.clone());
        board.paint_ends(drawing);
        if let Some(at) = board.locate(*first).filter(|_| index > 0) {
            Mark::Walker.paint(drawing, at, board.mark_radius());
        }
    }
}

/// How many tables share a row: all of a few, or else enough for the shape of a slide.
fn tables_in_a_row(tables: usize, table: Size) -> usize {
    // However thin a table is, its heading gives it some breadth and height.
    let aspect = (table.rows as f32 / table.cols as f32).clamp(0.2, 2.0);
    let cols = (tables as f32 * aspect * 2.0).sqrt().round().max(1.0) as usize;
    let rows = if tables <= 4 && aspect >= 0.5 { 1 } else { tables.div_ceil(cols) };
    tables.div_ceil(rows)
}

fn in_words(walk: &[Move], group: usize) -> String {
    let groups =
        walk.chunks(group).map(|moves| String::from_iter(moves.iter().map(Move::to_string)));
    match walk {
        [] => "stay".to_owned(),
        _ => format!("walk {}", Vec::from_iter(groups).join(" ")),
    }
}
