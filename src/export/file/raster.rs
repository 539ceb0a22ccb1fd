//! A drawing as pixels, one for each unit of length.

use std::collections::BTreeMap;

use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use crate::export::drawing::{Drawing, Extent, Pen, Point, Rect, Shape, Text};
use crate::export::limits::MOST_PIXELS;
use crate::export::{ExportError, font};
use crate::progress::{Cancelled, Monitor};
use crate::rgb::Rgb;

/// Red, green, blue, and an alpha that is always opaque.
pub(super) type Pixel = [u8; 4];

pub(super) struct Raster {
    pixmap: Pixmap,
    /// The outline of each glyph that has been drawn, since a picture may repeat one a million times.
    outlines: BTreeMap<u16, Option<Path>>,
}

impl Raster {
    pub(super) fn of(
        drawing: &Drawing,
        monitor: &impl Monitor<Stop = Cancelled>,
    ) -> Result<Self, ExportError> {
        let mut raster = Self::blank(drawing.extent)?;
        for (done, (shape, color)) in drawing.shapes.iter().enumerate() {
            monitor.report(done as f32 / drawing.shapes.len() as f32)?;
            raster.paint(shape, *color);
        }
        Ok(raster)
    }

    pub(super) fn width(&self) -> usize {
        self.pixmap.width() as usize
    }

    pub(super) fn height(&self) -> usize {
        self.pixmap.height() as usize
    }

    pub(super) fn row(&self, y: usize) -> &[Pixel] {
        &self.pixmap.data().as_chunks().0[y * self.width()..][..self.width()]
    }

    fn blank(extent: Extent) -> Result<Self, ExportError> {
        let (width, height) = (extent.width.ceil() as u32, extent.height.ceil() as u32);
        let too_many = || ExportError::TooManyPixels { width, height };
        let pixels = u64::from(width) * u64::from(height);
        let size = IntSize::from_wh(width, height)
            .filter(|_| pixels <= MOST_PIXELS)
            .ok_or_else(too_many)?;
        let bytes = bytemuck::try_zeroed_vec(pixels as usize * size_of::<Pixel>())
            .map_err(|()| ExportError::OutOfMemory { width, height })?;
        let mut pixmap = Pixmap::from_vec(bytes, size).ok_or_else(too_many)?;
        pixmap.fill(tiny_skia::Color::WHITE);
        Ok(Self { pixmap, outlines: BTreeMap::new() })
    }

    fn paint(&mut self, shape: &Shape, color: Rgb) {
        match shape {
            Shape::Blocks(rects) => rects.iter().for_each(|&rect| self.block(rect, color)),
            Shape::Polygons(polygons) => self.fill(path(polygons), color),
            Shape::Disc { centre, radius } => {
                let circle = PathBuilder::from_circle(centre.x, centre.y, *radius);
                self.fill(circle, color);
            }
            Shape::Lines(lines, pen) => self.stroke(path(lines), *pen, color),
            Shape::Text(text) => self.write(text, color),
        }
    }

    /// Blocks snap to whole pixels: edges stay sharp, neighbours show no seam, and millions of
    /// walls take a moment.
    fn block(&mut self, rect: Rect, Rgb([red, green, blue]): Rgb) {
        let (width, height) = (self.width(), self.height());
        // In a picture that is scaled down, a wall must not vanish between two pixels.
        let span = |from: f32, to: f32, limit: usize| {
            let first = from.round() as usize;
            [first, (to.round() as usize).max(first + 1)].map(|edge| edge.min(limit))
        };
        let [left, right] = span(rect.min.x, rect.max.x, width);
        let [top, bottom] = span(rect.min.y, rect.max.y, height);
        if left >= right || top >= bottom {
            return;
        }
        let pixels: &mut [Pixel] = self.pixmap.data_mut().as_chunks_mut().0;
        let first_row = top * width + left..top * width + right;
        pixels[first_row.clone()].fill([red, green, blue, u8::MAX]);
        for y in top + 1..bottom {
            pixels.copy_within(first_row.clone(), y * width + left);
        }
    }

    fn fill(&mut self, path: Option<Path>, color: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(color),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    fn stroke(&mut self, path: Option<Path>, pen: Pen, color: Rgb) {
        let stroke = Stroke {
            width: pen.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: pen.dash.and_then(|dash| StrokeDash::new(vec![dash, dash], 0.0)),
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(color), &stroke, Transform::identity(), None);
        }
    }

    fn write(&mut self, text: &Text, color: Rgb) {
        let Point { mut x, y } = font::origin(text);
        let scale = text.size / font::UNITS_PER_EM;
        for glyph in font::glyphs(&text.content) {
            let outline = self.outlines.entry(glyph.id).or_insert_with(|| Outline::of(glyph));
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, y.round());
            let placed = outline.clone().and_then(|outline| outline.transform(place));
            self.fill(placed, color);
            x += glyph.advance * text.size;
        }
    }
}

fn paint(Rgb([red, green, blue]): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path(lines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
    }
    path.finish()
}

struct Outline(PathBuilder);

impl Outline {
    /// A space has none.
    fn of(glyph: font::Glyph) -> Option<Path> {
        let mut outline = Self(PathBuilder::new());
        glyph.trace(&mut outline);
        outline.0.finish()
    }
}

impl skrifa::outline::OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
