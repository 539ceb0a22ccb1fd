//! The maze of a worksheet, with its rows and columns numbered. A sheet is drawn in each fold.
//!
//! The middle of a cell is left free for its cost, so all else stands in the corners.

use super::Reader;
use crate::export::drawing::{Drawing, Extent, Pen, Point, Rect};
use crate::export::font;
use crate::export::hand_trace::HandTrace;
use crate::export::scene::board::Board;
use crate::export::scene::marks::Mark;
use crate::export::scene::palette::{CREASE, FAINT, INK, MUTED, ROUTE};
use crate::export::scene::print::{BODY, NOTE};
use crate::maze::{Face, Fold, Kind, Pos, State, TablePos};
use crate::playback::Ground;
use crate::rgb::Rgb;

/// The room for the numbers to the left of a board and above it.
const NUMBERS: f32 = 14.0;
const FOLD_NAME: f32 = 16.0;
const GAP: f32 = 10.0;
const SOLID: Rgb = Rgb::hex(0xb4b8bf);

/// The boards, as large as `room` and the `largest` side of a cell allow.
pub(super) fn draw(trace: &HandTrace, reader: Reader, room: Extent, largest: u8) -> Drawing {
    let fits = |&cell: &f32| {
        let Extent { width, height } = arrange(trace, cell, room.width).1;
        width <= room.width && height <= room.height
    };
    let cell = (1..=largest).rev().map(f32::from).find(fits).unwrap_or(1.0);
    let (boards, extent) = arrange(trace, cell, room.width);
    let route = if reader == Reader::Teacher { route(trace) } else { Vec::new() };
    let mut drawing = Drawing { extent, ..Drawing::default() };
    for (fold, board) in boards {
        for pos in trace.maze.size().positions() {
            let is_on_route = route.contains(&State { fold, pos: TablePos::of_front(pos) });
            paint_ground(&mut drawing, &board, pos, is_on_route);
        }
        paint_lines(&mut drawing, &board, fold);
        write_numbers(&mut drawing, &board, fold);
        for pos in trace.maze.size().positions() {
            write_in_cell(
                &mut drawing,
                &board,
                trace,
                reader,
                State { fold, pos: TablePos::of_front(pos) },
            );
        }
    }
    drawing
}

/// Places a board for each fold, in lines of some `width`.
fn arrange<'a>(trace: &HandTrace<'a>, cell: f32, width: f32) -> (Vec<(Fold, Board<'a>)>, Extent) {
    let maze = trace.maze;
    let above = NUMBERS + if maze.kind() == Kind::Sheet { FOLD_NAME } else { 0.0 };
    let height = above + cell * maze.rows() as f32;
    let (mut boards, mut corner, mut widest) = (Vec::new(), Point::default(), 0.0_f32);
    for fold in maze.folds() {
        let span = fold.span(maze.cols());
        let needed = NUMBERS + cell * span.len() as f32;
        if corner.x > 0.0 && corner.x + needed > width {
            corner = Point::new(0.0, corner.y + height + GAP);
        }
        let origin = corner.moved(NUMBERS - cell * span.start as f32, above);
        boards.push((fold, Board::new(maze, Face::Table(fold), origin, cell)));
        widest = widest.max(corner.x + needed);
        corner.x += needed + GAP;
    }
    (boards, Extent::new(widest, corner.y + height))
}

/// The states of the route, if the key goes as far as the end.
fn route(trace: &HandTrace) -> Vec<State> {
    let maze = trace.maze;
    match trace.outcome.route().filter(|_| trace.len() == trace.trace.len()) {
        Some(route) => {
            maze.steps_along(route).map(|step| step.to).chain([maze.start_state()]).collect()
        }
        None => Vec::new(),
    }
}

fn paint_ground(drawing: &mut Drawing, board: &Board, pos: Pos, is_on_route: bool) {
    let Some(cell) = board.cell_at(pos) else { return };
    let (square, ground) = (board.square(pos), Ground::of(board.maze, cell));
    if board.maze.kind() != Kind::Walls && board.maze.is_solid(cell) {
        drawing.blocks(&[square], SOLID);
    } else if ground.grade().is_some() {
        drawing.blocks(&[square], ground.tint(Rgb::WHITE).mix(Rgb::WHITE, 0.7));
    }
    if is_on_route {
        drawing.disc(square.centre(), 0.33 * board.cell, ROUTE.mix(Rgb::WHITE, 0.7));
    }
    drawing.line(&square.outline(), Pen::solid(0.4), FAINT.mix(MUTED, 0.2));
}

/// Draws the walls of a wall maze, or the edge of the paper and of its flap.
fn paint_lines(drawing: &mut Drawing, board: &Board, fold: Fold) {
    let cols = board.maze.cols();
    if board.maze.kind() == Kind::Walls {
        return board.paint_thin_walls(drawing, INK);
    }
    match fold.flap() {
        None => drawing.line(&board.area().outline(), Pen::solid(1.0), INK),
        Some(flap) => {
            drawing.line(&board.columns(fold.span(cols)).outline(), Pen::solid(0.6), INK);
            drawing.line(
                &board.columns(flap.covered(cols)).outline(),
                Pen::dashed(1.8, 4.0),
                CREASE,
            );
        }
    }
}

fn write_numbers(drawing: &mut Drawing, board: &Board, fold: Fold) {
    let (span, half) = (fold.span(board.maze.cols()), board.cell / 2.0);
    for row in 0..board.maze.rows() {
        let at = board.corner(row, span.start).moved(-0.6 * NUMBERS, half);
        drawing.label(row.to_string(), at, NOTE, MUTED);
    }
    for col in span.clone() {
        drawing.label(
            col.to_string(),
            board.corner(0, col).moved(half, -0.6 * NUMBERS),
            NOTE,
            MUTED,
        );
    }
    if board.maze.kind() == Kind::Sheet {
        let at = board.corner(0, span.start).moved(0.0, -NUMBERS - FOLD_NAME / 2.0);
        drawing.text(fold.to_string(), at, BODY, INK);
    }
}

fn write_in_cell(
    drawing: &mut Drawing,
    board: &Board,
    trace: &HandTrace,
    reader: Reader,
    state: State,
) {
    let (maze, pos) = (trace.maze, state.pos.on_front());
    let Some(cell) = board.cell_at(pos) else { return };
    let square @ Rect { min, max } = board.square(pos);
    let small = (0.25 * board.cell).clamp(5.5, NOTE);
    let write_at_right = |drawing: &mut Drawing, text: String, y: f32| {
        let size = small.min(0.85 * board.cell / font::width(&text, 1.0));
        let x = max.x - 2.0 - font::width(&text, size);
        drawing.text(text, Point::new(x, y), size, INK);
    };
    if maze.cost(cell) > 1 {
        write_at_right(drawing, format!("+{}", maze.cost(cell)), min.y + 0.7 * small);
    }
    // On a sheet, h includes the folds, and would be harder to work out than the search.
    let has_h = maze.kind() == Kind::Sheet && maze.can_stand(state, trace.trace.knocking());
    if let Some(estimate) = trace.trace.heuristic(state).filter(|_| has_h) {
        write_at_right(drawing, format!("h{}", estimate.h()), max.y - 0.7 * small);
    }

    let radius = (0.17 * board.cell).max(3.8);
    let inset = radius + 0.06 * board.cell;
    if state == maze.start_state() {
        Mark::Start.paint(drawing, min.moved(inset, inset), radius);
    }
    if maze.is_end(cell) {
        let y = if state == maze.start_state() { max.y - inset } else { min.y + inset };
        Mark::End.paint(drawing, Point::new(min.x + inset, y), radius);
    }

    let rank = trace.trace.rank(state).filter(|&rank| rank < trace.len());
    if let (Reader::Teacher, Some(rank)) = (reader, rank) {
        let cost = trace.trace.price(rank).cost.to_string();
        let size = board.cell * f32::min(0.36, 0.8 / font::width(&cost, 1.0));
        drawing.label(cost, square.centre().moved(0.0, 0.03 * board.cell), size, INK);
    }
}
