//! The route as a row of pictures: one table for each stretch between folds.

use super::board::Board;
use super::caption::{self, GAP, LINE, SMALL};
use super::marks::Mark;
use super::palette::{INK, START};
use super::scale::Budget;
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

pub(in crate::export) fn strip(subject: &Subject, trail: &Trail) -> Drawing {
    let maze = subject.maze;
    let stretches: Vec<_> = subject.stretches().collect();
    let Size { rows, cols } = arrange(stretches.len(), maze.size());
    let scale = BUDGET.scale(maze.size());
    let paper = scale.extent(maze.size());
    let heading_width =
        |stretch: &Stretch| INDENT + font::width(&turn_label(stretch.first.fold), SMALL);
    let width = stretches.iter().map(heading_width).fold(NARROWEST_PANEL, f32::max).ceil();
    let panel = Extent::new(paper.width.max(width), paper.height + 2.0 * LINE + 4.0);
    let pitch = Point::new(panel.width + GAP, panel.height + GAP / 2.0);
    let content = Extent::new(cols as f32 * pitch.x - GAP, rows as f32 * pitch.y - GAP / 2.0);
    let mut legend = caption::route_legend(subject);
    if stretches.len() > 1 {
        legend.push((Mark::Walker, "where the walk goes on".to_owned()));
    }
    let (mut drawing, corner) =
        caption::figure(subject.name(), &subject.summary(), content, &legend);

    let mut folds = 0;
    for (index, Stretch { stops, first }) in stretches.iter().enumerate() {
        let corner = corner.moved((index % cols) as f32 * pitch.x, (index / cols) as f32 * pitch.y);
        folds += usize::from(first.fold != Fold::Flat);
        let (mark, heading) = match first.fold {
            Fold::Flat if index == 0 => (Mark::Start, "start flat".to_owned()),
            Fold::Flat => (Mark::Unfold(folds), turn_label(first.fold)),
            Fold::Over(_) => (Mark::Fold(folds), turn_label(first.fold)),
        };
        mark.paint(&mut drawing, corner.moved(9.0, 10.0), 9.0);
        drawing.text(heading, corner.moved(INDENT, 10.0), SMALL, INK);

        let origin = corner.moved(0.0, LINE + 2.0);
        let board = Board::new(maze, Face::Table(first.fold), origin, scale.cell);
        flap::paint_table(&mut drawing, &board, None, |drawing, board| board.paint(drawing));
        if let Some(next) = stretches.get(index + 1).and_then(|next| next.first.fold.flap()) {
            board.paint_crease(&mut drawing, next, 4.0);
        }
        route::paint(&mut drawing, &board, trail, stops.clone());
        route::paint_tip(&mut drawing, &board, trail, stops.clone());
        board.paint_ends(&mut drawing);
        if let Some(at) = board.locate(*first).filter(|_| index > 0) {
            Mark::Walker.paint(&mut drawing, at, board.mark_radius());
        }

        let moves = &trail.route().moves()[stops.start..stops.end - 1];
        let walk = font::shortened(&in_words(moves), SMALL, panel.width);
        drawing.text(walk, origin.moved(0.0, paper.height + 18.0), SMALL, START);
    }
    drawing.enlarged(scale.zoom)
}

/// The rows and columns of tables: one row of a few, or else about the shape of a slide.
fn arrange(tables: usize, table: Size) -> Size {
    // However thin a table is, its heading gives it some breadth and height.
    let aspect = (table.rows as f32 / table.cols as f32).clamp(0.2, 2.0);
    let cols = (tables as f32 * aspect * 2.0).sqrt().round().max(1.0) as usize;
    let rows = if tables <= 4 && aspect >= 0.5 { 1 } else { tables.div_ceil(cols) };
    Size::new(rows, tables.div_ceil(rows))
}

fn in_words(walk: &[Move]) -> String {
    match walk {
        [] => "stay".to_owned(),
        _ => format!("walk {}", walk.iter().map(Move::to_string).collect::<String>()),
    }
}
