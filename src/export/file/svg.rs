//! SVG. Each shape is written out at once, since a tree of elements takes ten times the memory.

use std::fmt::{self, Display, Formatter, Write};

use svg::node::Text as Escaped;

use crate::export::drawing::{Anchor, Drawing, Extent, Point, Shape, Text};
use crate::export::font;
use crate::progress::Monitor;
use crate::rgb::Rgb;

pub(in crate::export) fn svg<M: Monitor>(
    drawing: &Drawing,
    title: &str,
    scale: f32,
    monitor: &M,
) -> Result<Vec<u8>, M::Stop> {
    let mut document = head(drawing.extent, title, scale);
    for (done, (shape, color)) in drawing.shapes.iter().enumerate() {
        monitor.report(done as f32 / drawing.shapes.len() as f32)?;
        // Writing to a string cannot fail.
        let _ = writeln!(document, "{}", Element(shape, Color(*color)));
    }
    document.push_str("</svg>\n");
    Ok(document.into_bytes())
}

/// The opening tag, the title and the white page.
fn head(Extent { width, height }: Extent, title: &str, scale: f32) -> String {
    let (shown_width, shown_height) = (width * scale, height * scale);
    let (family, title) = (font::FAMILY, Escaped::new(title));
    // Verdana has nearly the same widths.
    format!(
        "<svg font-family=\"&apos;{family}&apos;, Verdana, sans-serif\" height=\"{shown_height}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\" viewBox=\"0 0 {width} {height}\" \
         width=\"{shown_width}\" xmlns=\"http://www.w3.org/2000/svg\">\n\
         <title>{title}</title>\n\
         <rect fill=\"#fff\" height=\"{height}\" width=\"{width}\"/>\n"
    )
}

struct Element<'a>(&'a Shape, Color);

impl Display for Element<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(shape, color) = self;
        match shape {
            Shape::Blocks(rects) => {
                f.write_str(r#"<path d=""#)?;
                for rect in rects {
                    let Extent { width, height } = rect.extent();
                    let [x, y, width, height] = [rect.min.x, rect.min.y, width, height].map(short);
                    write!(f, "M{x} {y}h{width}v{height}h-{width}z")?;
                }
                write!(f, r#"" fill="{color}"/>"#)
            }
            Shape::Polygons(polygons) => {
                open_path(f, polygons, "z")?;
                write!(f, r#" fill="{color}"/>"#)
            }
            Shape::Disc { centre, radius } => {
                let [x, y, radius] = [centre.x, centre.y, *radius].map(short);
                write!(f, r#"<circle cx="{x}" cy="{y}" fill="{color}" r="{radius}"/>"#)
            }
            Shape::Lines(lines, pen) => {
                open_path(f, lines, "")?;
                write!(f, r#" fill="none" stroke="{color}""#)?;
                if let Some(dash) = pen.dash {
                    write!(f, r#" stroke-dasharray="{}""#, short(dash))?;
                }
                write!(f, r#" stroke-width="{}"/>"#, short(pen.width))
            }
            Shape::Text(text) => write_text(f, text, color),
        }
    }
}

/// Writes a `path` up to the end of its points, with `ending` after each line.
fn open_path(f: &mut Formatter<'_>, lines: &[Vec<Point>], ending: &str) -> fmt::Result {
    f.write_str(r#"<path d=""#)?;
    for line in lines {
        for (index, point) in line.iter().enumerate() {
            let before = if index == 0 { 'M' } else { ' ' };
            write!(f, "{before}{} {}", short(point.x), short(point.y))?;
        }
        f.write_str(ending)?;
    }
    f.write_char('"')
}

fn write_text(f: &mut Formatter<'_>, text: &Text, color: &Color) -> fmt::Result {
    let [x, y, size] = [text.at.x, font::origin(text).y, text.size].map(short);
    write!(f, r#"<text fill="{color}" font-size="{size}""#)?;
    if text.anchor == Anchor::Middle {
        f.write_str(r#" text-anchor="middle""#)?;
    }
    write!(f, " x=\"{x}\" y=\"{y}\">\n{}\n</text>", Escaped::new(text.content.as_str()))
}

struct Color(Rgb);

impl Display for Color {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(Rgb([red, green, blue])) = self;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Rounds to the two decimals that can be seen.
fn short(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}
