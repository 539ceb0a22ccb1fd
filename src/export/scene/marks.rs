//! The small signs on a board and in its legend. Each has a shape of its own.

use super::palette::{CREASE, INK, KNOCKED, KNOCKED_CELL, ROUTE, START, status_colour};
use super::search::pointer_shape;
use crate::export::drawing::{Drawing, Pen, Point, Rect};
use crate::maze::Dir;
use crate::playback::{Pointer, Status};
use crate::rgb::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Start,
    End,
    Walker,
    /// A piece of the route.
    Route,
    /// Where the route goes over to the other side.
    Crossing,
    Knock,
    /// A knocked wall that lies face down, or under the flap.
    KnockBeneath,
    /// A piece of a crease.
    Crease,
    /// A fold, counted from 1.
    Fold(usize),
    /// The undoing of the fold with this number.
    Unfold(usize),
    Swatch(Rgb),
    /// A state that is done, with the arrow to its parent.
    Parent,
}

impl Mark {
    pub(super) fn paint(self, drawing: &mut Drawing, at: Point, radius: f32) {
        // A white rim keeps a mark apart from the walls and the route under it.
        let rim = (radius * 0.14).min(2.0);
        match self {
            Self::Start => {
                drawing.disc(at, radius + rim, Rgb::WHITE);
                drawing.disc(at, radius, START);
                drawing.label("S", at, radius * 1.35, Rgb::WHITE);
            }
            Self::End => {
                let square = Rect::square(at, radius * 0.9);
                drawing.blocks(&[square.grown(rim)], Rgb::WHITE);
                drawing.blocks(&[square], INK);
                drawing.label("E", at, radius * 1.35, Rgb::WHITE);
            }
            Self::Walker => {
                drawing.disc(at, radius * 0.8, INK);
                drawing.disc(at, radius * 0.62, Rgb::WHITE);
                drawing.disc(at, radius * 0.42, ROUTE);
            }
            Self::Route => {
                let line = [at.moved(-radius, 0.0), at.moved(radius, 0.0)];
                drawing.line(&line, Pen::solid(radius * 0.55), ROUTE);
            }
            Self::Crossing => {
                arrowhead(drawing, at.moved(0.7 * radius, 0.0), Point::new(1.2 * radius, 0.0));
            }
            Self::Knock => crosses(drawing, &[at], radius),
            Self::KnockBeneath => knocks_beneath(drawing, &[at], radius),
            Self::Crease => {
                let line = [at.moved(0.0, -radius), at.moved(0.0, radius)];
                drawing.line(&line, Pen::dashed(2.0, 0.4 * radius), CREASE);
            }
            Self::Fold(number) => numbered(drawing, number, at, radius, [CREASE, Rgb::WHITE]),
            Self::Unfold(number) => numbered(drawing, number, at, radius, [Rgb::WHITE, CREASE]),
            Self::Parent => {
                Self::Swatch(status_colour(Status::Done)).paint(drawing, at, radius);
                let west = pointer_shape(
                    Pointer::Towards(Dir::West),
                    at.moved(1.7 * radius, 0.0),
                    4.5 * radius,
                );
                drawing.polygon(west, INK);
            }
            Self::Swatch(color) => drawing.blocks(&[Rect::square(at, radius * 0.85)], color),
        }
    }

    /// Draws the outline of a start or an end around one that is too small to be found.
    pub(super) fn paint_halo(self, drawing: &mut Drawing, at: Point) {
        let pen = Pen::solid(1.2);
        if self == Self::Start {
            drawing.line(&at.circle(9.0), pen, ROUTE);
        } else {
            drawing.line(&Rect::square(at, 8.0).outline(), pen, ROUTE);
        }
    }
}

/// Any number of [`Mark::Knock`]s, as few shapes.
pub(super) fn crosses(drawing: &mut Drawing, centres: &[Point], radius: f32) {
    let strokes = diagonals(centres, radius * 0.6);
    drawing.segments(&strokes, Pen::solid(radius * 0.7), Rgb::WHITE);
    drawing.segments(&strokes, Pen::solid(radius * 0.4), KNOCKED);
}

/// Any number of [`Mark::KnockBeneath`]s: thin and dashed, as hidden edges are in a drawing.
pub(super) fn knocks_beneath(drawing: &mut Drawing, centres: &[Point], radius: f32) {
    let (width, color) = ((radius * 0.07).max(1.0), KNOCKED.mix(Rgb::WHITE, 0.15));
    let dashed = Pen::dashed(width, 2.0 * radius / 7.0);
    for &at in centres {
        let outline = Rect::square(at, radius).outline();
        // A pale line under the dashes keeps them clear on a wall.
        drawing.line(&outline, Pen::solid(width), KNOCKED_CELL);
        drawing.line(&outline, dashed, color);
    }
    drawing.segments(&diagonals(centres, radius * 0.35), Pen::solid(width), color);
}

fn diagonals(centres: &[Point], arm: f32) -> Vec<[Point; 2]> {
    let cross = |at: &Point| [arm, -arm].map(|rise| [at.moved(-arm, -rise), at.moved(arm, rise)]);
    centres.iter().flat_map(cross).collect()
}

/// An arrowhead whose tip is at `tip`, and which is as long as `along`.
pub(super) fn arrowhead(drawing: &mut Drawing, tip: Point, along: Point) {
    let (base, wing) = (tip - along, Point::new(-along.y, along.x) * 0.7);
    drawing.polygon(vec![tip, base + wing, base - wing], ROUTE);
}

fn numbered(drawing: &mut Drawing, number: usize, at: Point, radius: f32, [face, ink]: [Rgb; 2]) {
    drawing.disc(at, radius + 1.0, Rgb::WHITE);
    drawing.disc(at, radius, CREASE);
    drawing.disc(at, radius * 0.86, face);
    drawing.label(number.to_string(), at, radius * if number < 10 { 1.3 } else { 1.05 }, ink);
}
