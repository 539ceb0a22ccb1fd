//! The search on a board: a colour, a cost and an arrow to the parent for each cell that it has reached.

use std::collections::HashMap;

use super::board::Board;
use super::palette::{INK, Tint, status_colour};
use crate::export::drawing::{Drawing, Point, Shape};
use crate::export::font;
use crate::maze::Pos;
use crate::playback::{Level, Mark, Pointer, Scene, Status};
use crate::rgb::Rgb;

/// The smallest size at which a number can be read, in pixels.
const SMALLEST_NUMBER: f32 = 9.0;
/// The share of a cell's width that a number may take.
const NUMBER_WIDTH: f32 = 0.8;
/// In a smaller cell, an arrow would touch the number.
const SMALLEST_WITH_ARROW: f32 = 24.0;

/// The side in pixels of a cell that holds a search's costs, or at least those up to 9999.
pub(super) fn smallest_numbered_cell(highest_cost: u64) -> f32 {
    let longest = highest_cost.clamp(10, 9999).to_string();
    (font::width(&longest, SMALLEST_NUMBER) / NUMBER_WIDTH).ceil()
}

/// Paints the paper in the search's colours, in a drawing that will be enlarged by `zoom`. Says
/// whether the cells were large enough to be marked one by one.
pub(super) fn paint(drawing: &mut Drawing, board: &Board, scene: &Scene, zoom: f32) -> bool {
    let Some((search, on_face)) = scene.search.as_ref().zip(scene.search_on(board.view)) else {
        paint_cells(drawing, board, |_| None);
        return true;
    };
    if board.cell * zoom < smallest_numbered_cell(search.trace.highest_cost()) {
        let listed: HashMap<_, _> =
            on_face.waiting().map(|(pos, mark)| (pos, mark.status)).collect();
        let on_face = on_face.with_band(1);
        paint_cells(drawing, board, |pos| match on_face.level(pos) {
            Level::Waiting => Some(Status::Waiting),
            level => listed.get(&pos).copied().or((level == Level::Done).then_some(Status::Done)),
        });
        return false;
    }
    let marks = on_face.marks(0..board.maze.rows(), 0..board.maze.cols());
    let statuses: HashMap<_, _> = marks.iter().map(|&(pos, mark)| (pos, mark.status)).collect();
    paint_cells(drawing, board, |pos| statuses.get(&pos).copied());
    let mut arrows = [Vec::new(), Vec::new()];
    for &(pos, mark) in marks.iter().filter(|it| board.cell_at(it.0).is_some()) {
        let has_letter = scene.letter_at(board.view, pos).is_some();
        write_label(drawing, board, pos, mark, has_letter, SMALLEST_NUMBER / zoom);
        if let Some(pointer) = mark.pointer.filter(|_| board.cell * zoom >= SMALLEST_WITH_ARROW) {
            let shape = pointer_shape(pointer, board.square(pos).centre(), board.cell);
            arrows[usize::from(mark.status == Status::OnRoute)].push(shape);
        }
    }
    for (shapes, colour) in arrows.into_iter().zip([INK, Rgb::WHITE]).filter(|it| !it.0.is_empty())
    {
        drawing.shapes.push((Shape::Polygons(shapes), colour));
    }
    true
}

pub(super) fn paint_cells(
    drawing: &mut Drawing,
    board: &Board,
    status_at: impl Fn(Pos) -> Option<Status>,
) {
    board.paint_with(drawing, |cell| {
        let status = status_at(board.place_of(cell)?);
        // Walls are darker than under a route, to stand out from the search's colours.
        let wall = Tint::of(cell.side).ink;
        match status {
            _ if !board.maze.is_solid(cell) => status.map(status_colour),
            Some(status @ (Status::Done | Status::Waiting)) => {
                Some(wall.mix(status_colour(status), 0.55))
            }
            Some(status) => Some(status_colour(status)),
            None => Some(wall),
        }
    });
}

/// Writes a cell's cost if it fits, or the letters of its crossings. Beside S or E, only those are written.
fn write_label(
    drawing: &mut Drawing,
    board: &Board,
    pos: Pos,
    mark: Mark,
    has_letter: bool,
    smallest: f32,
) {
    let letters: String = mark.crossings.into_iter().flatten().collect();
    let (centre, ink) =
        (board.square(pos).centre(), if mark.status == Status::OnRoute { Rgb::WHITE } else { INK });
    if has_letter {
        if !letters.is_empty() {
            drawing.label(
                letters,
                centre.moved(0.38 * board.cell, -0.36 * board.cell),
                0.26 * board.cell,
                ink,
            );
        }
        return;
    }
    let text = if letters.is_empty() { mark.number.to_string() } else { letters };
    let fitting = NUMBER_WIDTH * board.cell / font::width(&text, 1.0);
    if fitting >= smallest {
        drawing.label(text, centre, (board.cell * 0.36).clamp(smallest, fitting), ink);
    }
}

/// An arrowhead at the edge that the parent lies beyond, or a diamond in the corner for another fold.
pub(super) fn pointer_shape(pointer: Pointer, centre: Point, cell: f32) -> Vec<Point> {
    match pointer {
        Pointer::Towards(dir) => {
            let (down, right) = dir.offset();
            let along = Point::new(right as f32, down as f32) * cell;
            let (base, wing) = (centre + along * 0.31, Point::new(-along.y, along.x) * 0.11);
            vec![centre + along * 0.45, base + wing, base - wing]
        }
        Pointer::OtherFold => {
            let (middle, radius) = (centre.moved(-0.32 * cell, -0.32 * cell), 0.11 * cell);
            [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)]
                .map(|(x, y)| middle.moved(x, y))
                .into()
        }
    }
}
