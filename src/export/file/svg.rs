//! SVG.

use svg::node::element::{Circle, Path, Rectangle, Text as TextElement, Title};
use svg::{Document, Node};

use crate::export::drawing::{Anchor, Drawing, Extent, Pen, Point, Rect, Shape, Text};
use crate::export::font;
use crate::progress::Monitor;
use crate::rgb::Rgb;

pub(in crate::export) fn svg<M: Monitor>(
    drawing: &Drawing,
    title: &str,
    scale: f32,
    monitor: &M,
) -> Result<Vec<u8>, M::Stop> {
    let Extent { width, height } = drawing.extent;
    let page = Rectangle::new().set("width", width).set("height", height).set("fill", "#fff");
    let mut document = Document::new()
        .set("width", width * scale)
        .set("height", height * scale)
        .set("viewBox", (0, 0, width, height))
        // Verdana has nearly the same widths.
        .set("font-family", format!("'{}', Verdana, sans-serif", font::FAMILY))
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(Title::new(title))
        .add(page);
    for (done, (shape, color)) in drawing.shapes.iter().enumerate() {
        monitor.report(done as f32 / drawing.shapes.len() as f32)?;
        document.append(element(shape, *color));
    }
    Ok(format!("{document}\n").into_bytes())
}

fn element(shape: &Shape, Rgb([red, green, blue]): Rgb) -> Box<dyn Node> {
    let color = format!("#{red:02x}{green:02x}{blue:02x}");
    let filled = |data: String| Path::new().set("d", data).set("fill", color.as_str()).into();
    match shape {
        Shape::Blocks(rects) => filled(rects.iter().map(block).collect()),
        Shape::Polygons(polygons) => filled(polygons.iter().map(|each| line(each) + "z").collect()),
        Shape::Disc { centre, radius } => Circle::new()
            .set("cx", short(centre.x))
            .set("cy", short(centre.y))
            .set("r", short(*radius))
            .set("fill", color)
            .into(),
        Shape::Lines(lines, pen) => stroked(lines, *pen).set("stroke", color).into(),
        Shape::Text(text) => written(text).set("fill", color).into(),
    }
}

fn block(rect: &Rect) -> String {
    let Extent { width, height } = rect.extent();
    let [x, y, width, height] = [rect.min.x, rect.min.y, width, height].map(short);
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

fn line(points: &[Point]) -> String {
    let pairs: Vec<_> =
        points.iter().map(|at| format!("{} {}", short(at.x), short(at.y))).collect();
    format!("M{}", pairs.join(" "))
}

fn stroked(lines: &[Vec<Point>], pen: Pen) -> Path {
    let path = Path::new()
        .set("d", lines.iter().map(|points| line(points)).collect::<String>())
        .set("fill", "none")
        .set("stroke-width", short(pen.width));
    match pen.dash {
        Some(dash) => path.set("stroke-dasharray", short(dash)),
        None => path,
    }
}

fn written(text: &Text) -> TextElement {
    let element = TextElement::new(text.content.as_str())
        .set("x", short(text.at.x))
        .set("y", short(font::origin(text).y))
        .set("font-size", short(text.size));
    match text.anchor {
        Anchor::Start => element,
        Anchor::Middle => element.set("text-anchor", "middle"),
    }
}

/// Rounds to the two decimals that can be seen.
fn short(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}
