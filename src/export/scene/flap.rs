//! The paper on the table, lying still or with its flap in the air.

use std::f32::consts::PI;

use super::board::Board;
use super::palette::{FAINT, INK};
use crate::export::drawing::{Drawing, Pen, Point, Rect, Shape};
use crate::maze::{Face, Flap, Fold};

/// How far an upright flap reaches past the top and the bottom of the paper, being nearer the eye.
pub(super) const OVERHANG: f32 = 14.0;

/// The paper on its way to another fold. One of the two folds is flat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Turn {
    pub(super) to: Fold,
    /// How much of the way is done, from 0 to 1.
    pub(super) share: f32,
}

/// Paints a table, with an outline where a flap lay before it was lifted.
///
/// `paint` paints paper: all of it, or in a turn first what lies still and then the flap.
pub(super) fn paint_table(
    drawing: &mut Drawing,
    table: &Board,
    turn: Option<Turn>,
    paint: impl Fn(&mut Drawing, &Board),
) {
    let lying = table.view.fold().and_then(Fold::flap);
    let flap = lying.or(turn.and_then(|turn| turn.to.flap()));
    if let Some(flap) = flap {
        let bare = table.columns(flap.lifted(table.maze.cols()));
        drawing.line(&bare.outline(), Pen::dashed(1.0, 4.0), FAINT);
    }
    match flap.zip(turn) {
        Some((flap, Turn { share, .. })) => {
            let over = if lying.is_some() { 1.0 - share } else { share };
            paint_turning(drawing, table, flap, over, paint);
        }
        None => paint(drawing, table),
    }
}

/// Paints a table whose flap has turned a `share` of the way from flat to folded over.
fn paint_turning(
    drawing: &mut Drawing,
    table: &Board,
    flap: Flap,
    share: f32,
    paint: impl Fn(&mut Drawing, &Board),
) {
    let width = table.maze.cols();
    let (flat, folded) = (table.with_view(Face::Table(Fold::Flat)), Fold::Over(flap));
    paint(drawing, &flat.only(folded.span(width)));

    // Until the flap stands upright the eye sees its front, and from then on its back.
    let angle = PI * share;
    let face = if share < 0.5 {
        flat.only(flap.lifted(width))
    } else {
        table.with_view(Face::Table(folded)).only(flap.covered(width))
    };
    let mut picture = Drawing::default();
    paint(&mut picture, &face);

    let [top, bottom] = flat.crease(flap);
    let middle = (top + bottom) * 0.5;
    let breadth = f32::from(flap.columns) * table.cell;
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
