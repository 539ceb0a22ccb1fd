//! The order of a booklet's pages, its cover, and its page numbers. Lengths are in points.
//!
//! A leaf is one piece of paper: an odd page, and the even one that is printed on its back.

use super::answers::answer_pages;
use super::palette::{INK, MUTED};
use super::print::{self, BODY, MARGIN, NOTE};
use super::subject::Subject;
use crate::export::drawing::{Drawing, Extent, Page, PageEdge, Point};
use crate::export::{Paper, font};
use crate::maze::Kind;

const TITLE: f32 = 28.0;
const MOST_TITLE_LINES: usize = 3;
const CONTENTS_TOP: f32 = 260.0;
const CONTENTS_MARGIN: f32 = 72.0;
const CONTENTS_LINE: f32 = 18.0;
/// As many lines as fit on the shorter paper.
const PUZZLES_A_COVER: usize = 24;
const PRINTING: &str = "Print on both sides, and flip on the long edge.";

/// A cover if several puzzles have a title, then the puzzles, then the answers.
pub(in crate::export) fn booklet(
    title: Option<&str>,
    puzzles: &[Subject],
    answers: &[Subject],
    paper: Paper,
) -> Vec<Page> {
    let cover_title = title.filter(|_| puzzles.len() > 1);
    let covers = cover_title.map_or(0, |_| puzzles.len().div_ceil(PUZZLES_A_COVER));
    let mut pages: Vec<_> = (0..covers).map(|_| empty_page(paper)).collect();
    let mut contents = Vec::new();
    for puzzle in puzzles {
        if puzzle.maze.kind() == Kind::Sheet {
            start_leaf(&mut pages, paper);
        }
        contents.push(ContentsLine { puzzle, page: pages.len() + 1, answer_page: None });
        pages.extend(print::pages(puzzle, paper).into_iter().map(upright));
    }
    if !answers.is_empty() {
        // On leaves of their own, the answers can be kept from a class.
        start_leaf(&mut pages, paper);
        let (drawings, firsts) = answer_pages(answers, paper);
        for (line, first) in contents.iter_mut().zip(firsts) {
            line.answer_page = Some(pages.len() + first + 1);
        }
        pages.extend(drawings.into_iter().map(|drawing| Page { drawing, top: PageEdge::Top }));
    }

    if let Some(title) = cover_title {
        for (page, lines) in pages.iter_mut().zip(contents.chunks(PUZZLES_A_COVER)) {
            write_cover(&mut page.drawing, title, lines);
        }
    }
    let count = pages.len();
    for (index, page) in pages.iter_mut().enumerate() {
        let number = format!("page {} of {count}", index + 1);
        write_header(&mut page.drawing, title.filter(|_| index >= covers), &number);
    }
    pages
}

struct ContentsLine<'a> {
    puzzle: &'a Subject<'a>,
    page: usize,
    answer_page: Option<usize>,
}

pub(super) fn empty_page(paper: Paper) -> Page {
    Page { drawing: Drawing { extent: paper.extent(), ..Drawing::default() }, top: PageEdge::Top }
}

/// Adds a blank page if the next one would be the back of a leaf.
pub(super) fn start_leaf(pages: &mut Vec<Page>, paper: Paper) {
    if pages.len() % 2 == 1 {
        let mut page = empty_page(paper);
        let Extent { width, height } = page.drawing.extent;
        let note = "This page is blank, so that the next begins a new leaf.";
        page.drawing.label(note, Point::new(width, height) * 0.5, NOTE, MUTED);
        pages.push(page);
    }
}

/// Turns a wide drawing on an upright page. A printer may start a new leaf for a landscape page,
/// which would part every later sheet from its back.
fn upright(page: Page) -> Page {
    let Extent { width, height } = page.extent();
    if width > height { Page { top: PageEdge::Left, ..page } } else { page }
}

pub(super) fn write_header(drawing: &mut Drawing, title: Option<&str>, number: &str) {
    let (right, y) = (drawing.extent.width - MARGIN, MARGIN - 10.0);
    if let Some(title) = title {
        let room = right - 2.0 * MARGIN - font::width(number, BODY);
        drawing.text(font::shortened(title, BODY, room), Point::new(MARGIN, y), BODY, MUTED);
    }
    write_up_to(drawing, number, Point::new(right, y));
}

fn write_cover(drawing: &mut Drawing, title: &str, contents: &[ContentsLine]) {
    let Extent { width, height } = drawing.extent;
    let (left, right) = (CONTENTS_MARGIN, width - CONTENTS_MARGIN);
    let mut lines = font::wrapped(title, TITLE, right - left);
    let last = lines.split_off(lines.len().min(MOST_TITLE_LINES) - 1).join(" ");
    for (index, line) in lines.iter().chain([&last]).enumerate() {
        let at = Point::new(width / 2.0, 130.0 + index as f32 * 1.3 * TITLE);
        drawing.label(font::shortened(line, TITLE, right - left), at, TITLE, INK);
    }

    let has_answers = contents.iter().any(|line| line.answer_page.is_some());
    let (kind_x, page_x) = (right - 230.0, if has_answers { right - 55.0 } else { right });
    write_up_to(drawing, "page", Point::new(page_x, CONTENTS_TOP));
    if has_answers {
        write_up_to(drawing, "answer", Point::new(right, CONTENTS_TOP));
    }
    for (index, ContentsLine { puzzle, page, answer_page }) in contents.iter().enumerate() {
        let y = CONTENTS_TOP + (index + 1) as f32 * CONTENTS_LINE;
        let name = font::shortened(puzzle.name(), BODY, kind_x - left - BODY);
        drawing.text(name, Point::new(left, y), BODY, INK);
        drawing.text(puzzle.kind_and_size(), Point::new(kind_x, y), BODY, MUTED);
        write_up_to(drawing, &page.to_string(), Point::new(page_x, y));
        if let Some(page) = answer_page {
            write_up_to(drawing, &page.to_string(), Point::new(right, y));
        }
    }
    if contents.iter().any(|line| line.puzzle.maze.kind() == Kind::Sheet) {
        drawing.label(PRINTING, Point::new(width / 2.0, height - 1.5 * MARGIN), BODY, MUTED);
    }
}

/// Writes text that ends at `end`.
fn write_up_to(drawing: &mut Drawing, text: &str, end: Point) {
    drawing.text(text, end.moved(-font::width(text, BODY), 0.0), BODY, MUTED);
}
