//! A booklet's answers, as pictures that follow one another down the pages.

use super::caption::GAP;
use super::overview::overview_at;
use super::print::MARGIN;
use super::scale::Scale;
use super::strip::strips_within;
use super::subject::Subject;
use crate::export::Paper;
use crate::export::drawing::{Drawing, Extent, Point};
use crate::export::limits::MOST_TABLES;
use crate::maze::Kind;

/// The points that one pixel of a picture prints as, which sets its text in 8.4 points.
const PIXEL: f32 = 0.6;
/// The pixels that a picture's heading and legend take.
const CAPTIONS_HEIGHT: f32 = 200.0;
const LARGEST_CELL: f32 = 36.0;

/// The pages, and for each answer the index of the page on which it begins.
pub(super) fn answer_pages(answers: &[Subject], paper: Paper) -> (Vec<Drawing>, Vec<usize>) {
    let page = paper.extent();
    let printable = Extent::new(page.width - 2.0 * MARGIN, page.height - 2.0 * MARGIN);
    let room = Extent::new(printable.width / PIXEL, printable.height / PIXEL - CAPTIONS_HEIGHT);
    let (mut pages, mut firsts, mut used) = (Vec::new(), Vec::new(), f32::INFINITY);
    for answer in answers {
        for (index, picture) in pictures(answer, room).into_iter().enumerate() {
            // A picture has margins of its own, which may reach into the page's.
            let Extent { width, height } = picture.extent;
            let factor = PIXEL.min((page.width - MARGIN) / width).min(printable.height / height);
            if used + factor * height > printable.height {
                pages.push(Drawing { extent: page, ..Drawing::default() });
                used = 0.0;
            }
            let last = pages.len() - 1;
            firsts.extend((index == 0).then_some(last));
            let corner = Point::new((page.width - factor * width) / 2.0, MARGIN + used);
            pages[last].insert(picture.enlarged(factor), corner);
            used += factor * height;
        }
    }
    (pages, firsts)
}

/// A sheet's strips. Any other maze, and a route with too many folds, gets one picture.
fn pictures(answer: &Subject, room: Extent) -> Vec<Drawing> {
    let maze = answer.maze;
    match &answer.trail {
        Some(trail) if maze.kind() == Kind::Sheet && answer.stretches().count() <= MOST_TABLES => {
            strips_within(answer, trail, room)
        }
        _ => {
            let sides = maze.kind().sides().len() as f32;
            let across = (room.width - (sides - 1.0) * GAP) / sides / maze.cols() as f32;
            let cell = across.min(room.height / maze.rows() as f32).min(LARGEST_CELL);
            vec![overview_at(answer, Scale { cell, zoom: 1.0 })]
        }
    }
}
