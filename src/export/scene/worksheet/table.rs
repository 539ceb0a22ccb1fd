//! The table of a worksheet. Its columns up to the parent are those of a line of a log.

use std::ops::Range;

use super::{Reader, TEXT, words};
use crate::export::drawing::{Drawing, Pen, Point, Rect};
use crate::export::font;
use crate::export::hand_trace::HandTrace;
use crate::export::scene::palette::{FAINT, INK, MUTED};
use crate::maze::{Kind, State};
use crate::review::name_in_a_log;
use crate::rgb::Rgb;
use crate::search::{Offer, Outcome};

/// A row that is written in by hand is 6 mm high.
const WRITTEN_ROW: f32 = 17.0;
const PRINTED_ROW: f32 = 15.0;
const PADDING: f32 = 3.0;
/// A longer text gets a second line before it gets smaller than this.
const SMALLEST_ON_ONE_LINE: f32 = 6.5;

pub(super) struct Table<'a> {
    trace: &'a HandTrace<'a>,
    reader: Reader,
    /// Each column's name and width.
    columns: Vec<(&'static str, f32)>,
}

impl<'a> Table<'a> {
    pub(super) fn new(trace: &'a HandTrace<'a>, reader: Reader, width: f32) -> Self {
        let is_sheet = trace.maze.kind() == Kind::Sheet;
        let mut columns = vec![("", 24.0)];
        if is_sheet {
            columns.push(("fold", 32.0));
        }
        columns.extend([("row", 28.0), ("col", 28.0), (words::cost_name(trace), 36.0)]);
        if trace.is_astar() {
            columns.extend([("h", 32.0), ("f", 36.0)]);
        }
        columns.push(("parent", if is_sheet { 66.0 } else { 52.0 }));
        let notes = if trace.is_astar() {
            "neighbours that it queues or improves, with f"
        } else if trace.trace.words().frontier == "queue" {
            "neighbours that it queues"
        } else {
            "neighbours that it queues or improves, with their costs"
        };
        columns.push((notes, width - columns.iter().map(|column| column.1).sum::<f32>()));
        Self { trace, reader, columns }
    }

    pub(super) fn len(&self) -> usize {
        match self.reader {
            Reader::Student => self.trace.rows,
            Reader::Teacher => self.trace.len(),
        }
    }

    /// How many rows fit into some height, below the names of the columns.
    pub(super) fn rows_within(&self, height: f32) -> usize {
        ((height / self.row_height()) as usize).saturating_sub(1)
    }

    /// Paints some rows under the names of the columns, and returns the height at which they end.
    pub(super) fn paint(&self, drawing: &mut Drawing, ranks: Range<usize>, corner: Point) -> f32 {
        let width: f32 = self.columns.iter().map(|column| column.1).sum();
        let row = |index: usize| corner.moved(0.0, index as f32 * self.row_height());
        let bottom = row(ranks.len() + 1).y;
        drawing.blocks(&[Rect::new(corner, row(1).moved(width, 0.0))], FAINT.mix(Rgb::WHITE, 0.5));

        let mut lines: Vec<_> =
            (0..ranks.len() + 2).map(|index| [row(index), row(index).moved(width, 0.0)]).collect();
        let mut x = corner.x;
        for width in self.columns.iter().map(|column| column.1).chain([0.0]) {
            lines.push([Point::new(x, corner.y), Point::new(x, bottom)]);
            x += width;
        }
        drawing.segments(&lines, Pen::solid(0.4), MUTED);

        self.write_row(
            drawing,
            self.columns.iter().map(|column| column.0.to_owned()).collect(),
            corner,
        );
        for (index, rank) in (1..).zip(ranks) {
            self.write_row(drawing, self.cells(rank), row(index));
        }
        bottom
    }

    fn row_height(&self) -> f32 {
        if self.reader == Reader::Student { WRITTEN_ROW } else { PRINTED_ROW }
    }

    /// The texts of a row, as far as it has any. The student gets the start as an example.
    fn cells(&self, rank: usize) -> Vec<String> {
        let (HandTrace { maze, trace, .. }, is_key) = (self.trace, self.reader == Reader::Teacher);
        let tie = if is_key && self.trace.is_tie(rank) { "*" } else { "" };
        let mut cells = vec![format!("{}{tie}", rank + 1)];
        if !is_key && rank > 0 {
            return cells;
        }
        let (state, cost) = (trace.state(rank), trace.price(rank).cost);
        if maze.kind() == Kind::Sheet {
            cells.push(state.fold.to_string());
        }
        cells.extend([state.pos.row.to_string(), state.pos.col.to_string(), cost.to_string()]);
        if let Some(estimate) = trace.heuristic(state) {
            cells.extend([estimate.h().to_string(), estimate.f(cost).to_string()]);
        }
        cells.push(
            trace.parent(rank).map_or("-".to_owned(), |parent| self.name(trace.state(parent))),
        );
        if is_key {
            let offers = trace.offers(maze, rank).into_iter().filter_map(|it| self.describe(it));
            cells.push(offers.collect::<Vec<_>>().join(",  "));
        }
        cells
    }

    /// "(1,0) 6" for a new neighbour, and "(1,0) 6→3" for one that is improved.
    fn describe(&self, Offer { node, outcome }: Offer) -> Option<String> {
        let (trace, cost) = (&self.trace.trace, node.price.cost);
        let key = |cost: u64| match trace.heuristic(node.state) {
            Some(estimate) => estimate.f(cost).to_string(),
            None => cost.to_string(),
        };
        let text = match outcome {
            Outcome::New if trace.words().frontier == "queue" => self.name(node.state),
            Outcome::New => format!("{} {}", self.name(node.state), key(cost)),
            // A way with fewer walls replaces one of the same cost, but a student need not do so.
            Outcome::Replaced { old } if old.cost == cost => {
                format!("{} {} again", self.name(node.state), key(cost))
            }
            Outcome::Replaced { old } => {
                format!("{} {}→{}", self.name(node.state), key(old.cost), key(cost))
            }
            Outcome::Kept { .. } | Outcome::Taken => return None,
        };
        Some(text.replace(' ', "\u{a0}"))
    }

    fn name(&self, state: State) -> String {
        name_in_a_log(state, self.trace.maze)
    }

    fn write_row(&self, drawing: &mut Drawing, cells: Vec<String>, corner: Point) {
        let mut at = corner.moved(0.0, self.row_height() / 2.0);
        for (index, (text, &(_, width))) in cells.into_iter().zip(&self.columns).enumerate() {
            let room = width - 2.0 * PADDING;
            let size = TEXT.min(room / font::width(&text, 1.0).max(1.0));
            if index + 1 < self.columns.len() {
                let color = if index == 0 { MUTED } else { INK };
                drawing.label(text, at.moved(width / 2.0, 0.0), size, color);
            } else if size >= SMALLEST_ON_ONE_LINE {
                drawing.text(text, at.moved(PADDING, 0.0), size, INK);
            } else {
                write_two_lines(drawing, &text, at.moved(PADDING, 0.0), room);
            }
            at.x += width;
        }
    }
}

fn write_two_lines(drawing: &mut Drawing, text: &str, at: Point, room: f32) {
    let mut size = SMALLEST_ON_ONE_LINE;
    while font::wrapped(text, size, room).len() > 2 {
        size *= 0.9;
    }
    for (line, down) in font::wrapped(text, size, room).into_iter().zip([-0.55, 0.55]) {
        drawing.text(line.trim_start(), at.moved(0.0, down * size), size, INK);
    }
}
