//! Drawings as the bytes of a file, one module a file type.

mod gif;
mod pdf;
mod pdf_font;
mod png;
mod raster;
mod svg;

pub(super) use self::gif::gif;
pub(super) use self::pdf::pdf;
pub(super) use self::png::png;
pub(super) use self::svg::svg;
