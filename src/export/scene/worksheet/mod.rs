//! The pages of worksheets and their keys. Lengths are in points.
//!
//! Each begins a page, with its heading, its words and its maze. The table follows, and goes on over
//! as many pages as it needs.

mod boards;
mod table;
mod words;

use super::booklet::{empty_page, start_leaf, write_header};
use super::palette::{INK, MUTED};
use super::print::{BODY, MARGIN};
use crate::export::drawing::{Drawing, Extent, Page, Pen, Point};
use crate::export::hand_trace::HandTrace;
use crate::export::{Paper, font};
use crate::maze::Kind;
use table::Table;

const HEADING: f32 = 16.0;
const TEXT: f32 = 9.0;
const LINE: f32 = 1.35 * TEXT;
const GAP: f32 = 12.0;
const NAME_LINE: f32 = 230.0;
/// A maze of one side with up to so many rows and columns stands beside the words.
const LARGEST_BESIDE: usize = 7;
const ROOM_BESIDE: Extent = Extent::new(184.0, 184.0);
const LARGEST_CELL_BESIDE: u8 = 42;
const LARGEST_CELL: u8 = 26;
/// With larger cells, the drawings of a wide sheet would leave the table no room on their page.
const LARGEST_CELL_OF_MANY: u8 = 19;
/// The room under the table for the route and its cost.
const RESULT_HEIGHT: f32 = 30.0;
/// A table begins on the next page unless there is room for this many rows.
const FEWEST_ROWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reader {
    Student,
    Teacher,
}

/// The worksheets, and then their keys if they are wanted.
pub(in crate::export) fn worksheets(
    title: Option<&str>,
    traces: &[HandTrace],
    has_keys: bool,
    paper: Paper,
) -> Vec<Page> {
    let mut pages = Vec::new();
    for trace in traces {
        pages.extend(pages_of(trace, Reader::Student, title, paper));
    }
    if has_keys {
        // Even if the printer uses both sides, no key is then on the back of a worksheet.
        start_leaf(&mut pages, paper);
        for trace in traces {
            pages.extend(pages_of(trace, Reader::Teacher, title, paper));
        }
    }
    pages
}

fn pages_of(trace: &HandTrace, reader: Reader, title: Option<&str>, paper: Paper) -> Vec<Page> {
    let Extent { width, height } = paper.extent();
    let table = Table::new(trace, reader, width - 2.0 * MARGIN);
    let mut pages = Vec::new();
    let (mut page, mut y) = begin_page(trace, reader, paper);
    y = paint_words_and_maze(&mut page.drawing, trace, reader, y) + GAP;

    // A student who stops before the end has no route to give.
    let has_result = reader == Reader::Teacher || !trace.is_cut();
    let result_height = if has_result { RESULT_HEIGHT } else { 0.0 };
    let mut done = 0;
    loop {
        let (room, left) = (height - MARGIN - y, table.len() - done);
        let rows = if table.rows_within(room - result_height) >= left {
            left
        } else {
            // The last page gets some rows too, so that the result does not stand alone.
            table.rows_within(room).min(left.saturating_sub(FEWEST_ROWS))
        };
        if rows >= FEWEST_ROWS.min(left) {
            y = table.paint(&mut page.drawing, done..done + rows, Point::new(MARGIN, y));
            done += rows;
        }
        if done == table.len() {
            break;
        }
        pages.push(page);
        (page, y) = begin_page(trace, reader, paper);
    }
    if has_result {
        write_result(&mut page.drawing, trace, reader, y);
    }
    pages.push(page);

    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        write_header(&mut page.drawing, title, &format!("page {number} of {count}"));
    }
    pages
}

/// A page with its heading, and the height at which the rest begins.
fn begin_page(trace: &HandTrace, reader: Reader, paper: Paper) -> (Page, f32) {
    let mut page = empty_page(paper);
    let (drawing, right) = (&mut page.drawing, paper.extent().width - MARGIN);
    let (heading, room) = match reader {
        Reader::Student => (trace.name.clone(), right - MARGIN - NAME_LINE - GAP),
        Reader::Teacher => (format!("Key: {}", trace.name), right - MARGIN),
    };
    let y = MARGIN + HEADING;
    // The name of a maze may be that of a student, so it shrinks before it is cut short.
    let size = (room / font::width(&heading, 1.01)).clamp(BODY, HEADING);
    drawing.text(font::shortened(&heading, size, room), Point::new(MARGIN, y), size, INK);
    if reader == Reader::Student {
        write_blank(drawing, "Name", Point::new(right - NAME_LINE, y), right);
    }
    drawing.text(words::summary(trace), Point::new(MARGIN, y + 18.0), BODY, MUTED);
    (page, y + 34.0)
}

/// Returns the height at which they end.
fn paint_words_and_maze(drawing: &mut Drawing, trace: &HandTrace, reader: Reader, top: f32) -> f32 {
    let (maze, Extent { width, height }) = (trace.maze, drawing.extent);
    let paragraphs = match reader {
        Reader::Student => words::rules(trace),
        Reader::Teacher => words::notes(trace),
    };
    if maze.kind() != Kind::Sheet && maze.rows().max(maze.cols()) <= LARGEST_BESIDE {
        let boards = boards::draw(trace, reader, ROOM_BESIDE, LARGEST_CELL_BESIDE);
        let left = MARGIN + boards.extent.width + 1.5 * GAP;
        let bottom = top + boards.extent.height;
        drawing.insert(boards, Point::new(MARGIN, top));
        return bottom.max(write_paragraphs(drawing, &paragraphs, Point::new(left, top)));
    }
    let top = write_paragraphs(drawing, &paragraphs, Point::new(MARGIN, top)) + GAP / 2.0;
    let room = Extent::new(width - 2.0 * MARGIN, height - MARGIN - top);
    let largest = if maze.fold_count() > 5 { LARGEST_CELL_OF_MANY } else { LARGEST_CELL };
    let boards = boards::draw(trace, reader, room, largest);
    let Extent { width: used, height } = boards.extent;
    drawing.insert(boards, Point::new((width - used) / 2.0, top));
    top + height
}

/// Writes from `corner` to the right margin, and returns the height at which the text ends.
fn write_paragraphs(drawing: &mut Drawing, paragraphs: &[String], corner: Point) -> f32 {
    let (room, mut y) = (drawing.extent.width - MARGIN - corner.x, corner.y);
    for paragraph in paragraphs {
        for line in font::wrapped(paragraph, TEXT, room) {
            drawing.text(line, Point::new(corner.x, y + LINE / 2.0), TEXT, INK);
            y += LINE;
        }
        y += LINE / 3.0;
    }
    y
}

/// Writes what follows from the table, or leaves room for it.
fn write_result(drawing: &mut Drawing, trace: &HandTrace, reader: Reader, top: f32) {
    let (at, right) =
        (Point::new(MARGIN, top + RESULT_HEIGHT - BODY), drawing.extent.width - MARGIN);
    match reader {
        Reader::Student => {
            let cost = Point::new(right - 110.0, at.y);
            write_blank(
                drawing,
                "Follow the parents back. The moves from S to E:",
                at,
                cost.x - GAP,
            );
            write_blank(drawing, "Cost:", cost, right);
        }
        Reader::Teacher => {
            let result = words::result(trace);
            let size = ((right - MARGIN) / font::width(&result, 1.01)).clamp(5.0, BODY);
            drawing.text(font::shortened(&result, size, right - MARGIN), at, size, INK);
        }
    }
}

/// Writes a label, and a line to write on that goes from there to `right`.
fn write_blank(drawing: &mut Drawing, label: &str, at: Point, right: f32) {
    drawing.text(label, at, TEXT, INK);
    let start = at.moved(font::width(label, TEXT) + 5.0, 0.6 * TEXT);
    drawing.line(&[start, Point::new(right, start.y)], Pen::solid(0.6), MUTED);
}
