//! What the readers of grids share: rows of cells, what their characters mean, and drawing them.

mod canvas;
mod convention;
mod counts;
mod legend;
mod numbers;
mod row;

pub(super) use canvas::{Canvas, ShortRows, describe_character, sides_differ};
pub(super) use convention::{infer_legend, is_usual_floor};
pub(super) use counts::CharCounts;
pub(super) use legend::{Legend, Symbol};
pub(super) use numbers::counts_up;
pub(super) use row::{LONG_FIELD, Row, Split, table_cell, table_fields};
