//! PNG.

use std::io::Write;

use super::raster::Raster;
use crate::export::drawing::{Drawing, Extent};
use crate::export::{ExportError, FileType};
use crate::progress::{Cancelled, Monitor, Part};

/// Up to this size a picture gets two pixels a unit, for projectors and dense screens.
const MOST_DOUBLED: Extent = Extent::new(2400.0, 2400.0);

pub(in crate::export) fn png(
    drawing: Drawing,
    scale: f32,
    monitor: &impl Monitor<Stop = Cancelled>,
) -> Result<Vec<u8>, ExportError> {
    let Extent { width, height } = drawing.extent;
    let is_small = width <= MOST_DOUBLED.width && height <= MOST_DOUBLED.height;
    let drawing = drawing.enlarged(if is_small { 2.0 * scale } else { scale });
    let raster = Raster::of(&drawing, &Part { whole: monitor, from: 0.0, to: 0.3 })?;
    let compressing = Part { whole: monitor, from: 0.3, to: 1.0 };

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, raster.width() as u32, raster.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows of a maze are much like the row above.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer().map_err(failed)?;
    let mut row = Vec::new();
    for y in 0..raster.height() {
        compressing.report(y as f32 / raster.height() as f32)?;
        if y == 0 || raster.row(y) != raster.row(y - 1) {
            row = raster.row(y).iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        }
        stream.write_all(row.as_flattened()).map_err(|cause| failed(cause.into()))?;
    }
    stream.finish().map_err(failed)?;
    writer.finish().map_err(failed)?;
    Ok(bytes)
}

fn failed(cause: png::EncodingError) -> ExportError {
    ExportError::encoding(FileType::Png, cause)
}
