//! The few shapes that every picture is made of. The origin is at the top left.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

use crate::rgb::Rgb;

/// The most rectangles or points in one shape. Viewers refuse paths of many megabytes, and the
/// writers report their progress between shapes.
const BATCH: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Point {
    pub(super) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        self + Self::new(right, down)
    }

    /// A closed polygon around this point that passes for a circle.
    pub(super) fn circle(self, radius: f32) -> Vec<Self> {
        let angles = (0..=24_u8).map(|corner| f32::from(corner) / 24.0 * TAU);
        angles.map(|angle| self + Self::new(angle.cos(), angle.sin()) * radius).collect()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Extent {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl Extent {
    pub(super) const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

/// From the top left corner `min` to the bottom right corner `max`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rect {
    pub(super) min: Point,
    pub(super) max: Point,
}

impl Rect {
    pub(super) const fn new(min: Point, max: Point) -> Self {
        Self { min, max }
    }

    pub(super) fn square(centre: Point, half_side: f32) -> Self {
        Self::new(centre, centre).grown(half_side)
    }

    pub(super) fn grown(self, by: f32) -> Self {
        Self::new(self.min.moved(-by, -by), self.max.moved(by, by))
    }

    pub(super) fn extent(self) -> Extent {
        Extent::new(self.max.x - self.min.x, self.max.y - self.min.y)
    }

    pub(super) fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    /// Its corners as a closed line.
    pub(super) fn outline(self) -> Vec<Point> {
        let Self { min, max } = self;
        vec![min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), min]
    }
}

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) width: f32,
    /// The length of each dash and of each gap.
    pub(super) dash: Option<f32>,
}

impl Pen {
    pub(super) const fn solid(width: f32) -> Self {
        Self { width, dash: None }
    }

    pub(super) const fn dashed(width: f32, dash: f32) -> Self {
        Self { width, dash: Some(dash) }
    }
}

/// Which part of a text lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    pub(super) content: String,
    /// A point halfway up the capitals, so that a letter is easily centred on a cell.
    pub(super) at: Point,
    pub(super) size: f32,
    pub(super) anchor: Anchor,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Blocks(Vec<Rect>),
    Polygons(Vec<Vec<Point>>),
    Disc { centre: Point, radius: f32 },
    Lines(Vec<Vec<Point>>, Pen),
    Text(Text),
}

/// Shapes on white, from the lowest to the topmost. None is transparent, which keeps a GIF's
/// palette small.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Drawing {
    pub(super) extent: Extent,
    pub(super) shapes: Vec<(Shape, Rgb)>,
}

impl Drawing {
    pub(super) fn blocks(&mut self, rects: &[Rect], color: Rgb) {
        self.shapes.extend(rects.chunks(BATCH).map(|some| (Shape::Blocks(some.to_vec()), color)));
    }

    pub(super) fn polygon(&mut self, corners: Vec<Point>, color: Rgb) {
        self.shapes.push((Shape::Polygons(vec![corners]), color));
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, color: Rgb) {
        self.shapes.push((Shape::Disc { centre, radius }, color));
    }

    pub(super) fn line(&mut self, mut points: &[Point], pen: Pen, color: Rgb) {
        // Consecutive pieces share a point, and their round ends hide the seam.
        while points.len() > 1 {
            let piece = &points[..points.len().min(BATCH)];
            self.shapes.push((Shape::Lines(vec![piece.to_vec()], pen), color));
            points = &points[piece.len() - 1..];
        }
    }

    pub(super) fn segments(&mut self, segments: &[[Point; 2]], pen: Pen, color: Rgb) {
        for some in segments.chunks(BATCH / 2) {
            self.shapes.push((Shape::Lines(some.iter().map(Vec::from).collect(), pen), color));
        }
    }

    pub(super) fn text(&mut self, content: impl Into<String>, at: Point, size: f32, color: Rgb) {
        let text = Text { content: content.into(), at, size, anchor: Anchor::Start };
        self.shapes.push((Shape::Text(text), color));
    }

    /// Text that is centred on `at`.
    pub(super) fn label(&mut self, content: impl Into<String>, at: Point, size: f32, color: Rgb) {
        let text = Text { content: content.into(), at, size, anchor: Anchor::Middle };
        self.shapes.push((Shape::Text(text), color));
    }

    /// Draws another drawing with its top left corner at `corner`.
    pub(super) fn insert(&mut self, other: Self, corner: Point) {
        for (mut shape, color) in other.shapes {
            shape.transform(1.0, corner);
            self.shapes.push((shape, color));
        }
    }

    pub(super) fn enlarged(mut self, factor: f32) -> Self {
        self.extent = Extent::new(self.extent.width * factor, self.extent.height * factor);
        for (shape, _) in &mut self.shapes {
            shape.transform(factor, Point::default());
        }
        self
    }
}

impl Shape {
    /// Enlarges the shape by `factor`, and then moves it by `offset`.
    fn transform(&mut self, factor: f32, offset: Point) {
        let place = |point: &mut Point| *point = *point * factor + offset;
        match self {
            Self::Blocks(rects) => {
                rects.iter_mut().flat_map(|rect| [&mut rect.min, &mut rect.max]).for_each(place);
            }
            Self::Polygons(polygons) => polygons.iter_mut().flatten().for_each(place),
            Self::Disc { centre, radius } => {
                place(centre);
                *radius *= factor;
            }
            Self::Lines(lines, pen) => {
                lines.iter_mut().flatten().for_each(place);
                *pen = Pen { width: pen.width * factor, dash: pen.dash.map(|dash| dash * factor) };
            }
            Self::Text(text) => {
                place(&mut text.at);
                text.size *= factor;
            }
        }
    }
}

/// One picture of an animation.
#[derive(Debug)]
pub(super) struct Frame {
    pub(super) drawing: Drawing,
    pub(super) centiseconds: u16,
}

/// A drawing that fills a page, in points.
#[derive(Debug)]
pub(super) struct Page {
    pub(super) drawing: Drawing,
    pub(super) top: PageEdge,
}

/// How pages are meant to be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Printing {
    OneSide,
    /// Flipped on the long edge.
    BothSides,
}

/// The edge of a page that its drawing's top lies along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PageEdge {
    Top,
    Left,
    Right,
}

impl Page {
    pub(super) fn extent(&self) -> Extent {
        let Extent { width, height } = self.drawing.extent;
        match self.top {
            PageEdge::Top => Extent::new(width, height),
            PageEdge::Left | PageEdge::Right => Extent::new(height, width),
        }
    }

    /// The matrix from the drawing to the page, whose origin is at the bottom left.
    pub(super) fn matrix(&self) -> [f32; 6] {
        let Extent { width, height } = self.extent();
        match self.top {
            PageEdge::Top => [1.0, 0.0, 0.0, -1.0, 0.0, height],
            PageEdge::Left => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
            PageEdge::Right => [0.0, -1.0, -1.0, 0.0, width, height],
        }
    }
}
