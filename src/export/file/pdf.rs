//! PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::pdf_font::Subset;
use crate::export::drawing::{Extent, Page, Pen, Point, Printing, Shape};
use crate::export::{ExportError, FileType, font};
use crate::progress::{Cancelled, Monitor};
use crate::rgb::Rgb;

const FONT: Name<'static> = Name(b"F1");

pub(in crate::export) fn pdf(
    pages: &[Page],
    title: &str,
    printing: Printing,
    monitor: &impl Monitor<Stop = Cancelled>,
) -> Result<Vec<u8>, ExportError> {
    let mut pdf = Pdf::new();
    let mut ids = Ref::new(1);
    let (tree, font) = (ids.bump(), ids.bump());
    let mut subset = Subset::default();

    let mut kids = Vec::new();
    for (done, page) in pages.iter().enumerate() {
        monitor.report(done as f32 / pages.len() as f32)?;
        let (id, contents) = (ids.bump(), ids.bump());
        let Extent { width, height } = page.extent();
        let mut entry = pdf.page(id);
        entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        entry.resources().fonts().pair(FONT, font);
        entry.finish();
        pdf.stream(contents, &deflate(&content(page, &mut subset))?).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    subset.embed(&mut pdf, font, &mut ids)?;
    pdf.document_info(ids.bump()).title(TextStr(title)).creator(TextStr("mazetui"));

    let mut catalog = pdf.catalog(ids.bump());
    catalog.pages(tree);
    if pages.len() > 1 {
        // Presets the print dialog of the viewers that heed it.
        let duplex = match printing {
            Printing::OneSide => Name(b"Simplex"),
            Printing::BothSides => Name(b"DuplexFlipLongEdge"),
        };
        catalog
            .viewer_preferences()
            .pair(Name(b"Duplex"), duplex)
            .pair(Name(b"PrintScaling"), Name(b"None"));
    }
    catalog.finish();
    Ok(pdf.finish())
}

pub(super) fn deflate(data: &[u8]) -> Result<Vec<u8>, ExportError> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let deflated = encoder.write_all(data).and_then(|()| encoder.finish());
    deflated.map_err(|cause| ExportError::encoding(FileType::Pdf, cause))
}

fn content(page: &Page, subset: &mut Subset) -> Vec<u8> {
    let mut content = Content::new();
    content.transform(page.matrix());
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for (shape, Rgb(rgb)) in &page.drawing.shapes {
        let [red, green, blue] = rgb.map(|channel| f32::from(channel) / 255.0);
        content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        paint(&mut content, shape, subset);
    }
    content.finish().into_vec()
}

fn paint(content: &mut Content, shape: &Shape, subset: &mut Subset) {
    match shape {
        Shape::Blocks(rects) => {
            for rect in rects {
                let Extent { width, height } = rect.extent();
                content.rect(rect.min.x, rect.min.y, width, height);
            }
            content.fill_nonzero();
        }
        Shape::Polygons(polygons) => {
            trace(content, polygons).fill_nonzero();
        }
        // PDF has no circles, but a line of no length with round ends is one.
        Shape::Disc { centre, radius } => {
            stroke(content, &[vec![*centre, *centre]], Pen::solid(2.0 * radius));
        }
        Shape::Lines(lines, pen) => stroke(content, lines, *pen),
        Shape::Text(text) => {
            let Point { x, y } = font::origin(text);
            content.begin_text().set_font(FONT, text.size);
            // The page's matrix mirrors y, and the letters must be mirrored back.
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
            content.show(Str(&subset.encode(&text.content))).end_text();
        }
    }
}

fn stroke(content: &mut Content, lines: &[Vec<Point>], pen: Pen) {
    content.set_line_width(pen.width).set_dash_pattern(pen.dash, 0.0);
    trace(content, lines).stroke();
}

fn trace<'a>(content: &'a mut Content, lines: &[Vec<Point>]) -> &'a mut Content {
    for (first, rest) in lines.iter().filter_map(|line| line.split_first()) {
        content.move_to(first.x, first.y);
        for point in rest {
            content.line_to(point.x, point.y);
        }
    }
    content
}
