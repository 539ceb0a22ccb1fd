//! The paper on the table, lying still or with its flap in the air.

use super::board::Board;
use super::palette::{FAINT, INK};
use crate::export::drawing::{Drawing, Pen, Point, Rect, Shape};
use crate::maze::{Face, Fold};
use crate::playback::Turn;

/// How far an upright flap reaches past the top and the bottom of the paper, being nearer the eye.
pub(super) const OVERHANG: f32 = 14.0;

/// Paints a table. With `shows_bare_table`, an outline marks where the flap lay before it was lifted.
///
/// `paint` paints paper: all of it, or in a turn first what lies still and then the flap.
pub(super) fn paint_table(
    drawing: &mut Drawing,
    table: &Board,
    turn: Option<Turn>,
    shows_bare_table: bool,
    paint: impl Fn(&mut Drawing, &Board),
) {
    let flap = turn.map(|turn| turn.flap).or(table.view.fold().and_then(Fold::flap));
    if let Some(flap) = flap.filter(|_| shows_bare_table) {
        let bare = table.columns(flap.lifted(table.maze.cols()));
        drawing.line(&bare.outline(), Pen::dashed(1.0, 4.0), FAINT);
    }
    match turn {
        Some(turn) => paint_turning(drawing, table, turn, paint),
        None => paint(drawing, table),
    }
}

fn paint_turning(
    drawing: &mut Drawing,
    table: &Board,
    turn: Turn,
    paint: impl Fn(&mut Drawing, &Board),
) {
    let (width, angle) = (table.maze.cols(), turn.angle());
    let flat = table.with_view(Face::Table(Fold::Flat));
    paint(drawing, &flat.only(turn.still_columns(width)));

    let (fold, columns) = turn.showing(width);
    let mut picture = Drawing::default();
    paint(&mut picture, &table.with_view(Face::Table(fold)).only(columns));

    let [top, bottom] = flat.crease(turn.flap);
    let middle = (top + bottom) * 0.5;
    let breadth = f32::from(turn.flap.columns) * table.cell;
    let project = |point: Point| {
        let Point { x, y } = point - middle;
        let nearness = x.abs() / breadth * angle.sin() * OVERHANG / (middle.y - top.y);
        middle.moved(x * angle.cos().abs(), y * (1.0 + nearness))
    };
    let shade = 0.3 * angle.sin();
    for (shape, color) in picture.shapes {
        drawing.shapes.extend(warp(shape, project).map(|shape| (shape, color.mix(INK, shade))));
    }
}

/// Moves every point of a shape. Text cannot be bent, and is left out.
fn warp(shape: Shape, project: impl Fn(Point) -> Point) -> Option<Shape> {
    let moved = |lines: Vec<Vec<Point>>| {
        lines.into_iter().map(|line| line.into_iter().map(&project).collect()).collect()
    };
    Some(match shape {
        Shape::Blocks(rects) => {
            Shape::Polygons(moved(rects.into_iter().map(Rect::outline).collect()))
        }
        Shape::Polygons(polygons) => Shape::Polygons(moved(polygons)),
        Shape::Disc { centre, radius } => Shape::Polygons(moved(vec![centre.circle(radius)])),
        Shape::Lines(lines, pen) => Shape::Lines(moved(lines), pen),
        Shape::Text(_) => return None,
    })
}
