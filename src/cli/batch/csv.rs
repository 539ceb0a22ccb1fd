//! Answers as rows of a table, for a spreadsheet.

use std::io::{self, Write};

use serde::Serialize;

use crate::input::Source;
use crate::words::printable;

#[derive(Serialize)]
struct FileColumn {
    file: String,
}

/// Writes the file's name and then `fields` as one row. The first row gets the header above it.
pub(in crate::cli) fn write(
    out: &mut impl Write,
    is_first: bool,
    source: &Source,
    fields: impl Serialize,
) -> io::Result<()> {
    let mut table = csv::WriterBuilder::new().has_headers(is_first).from_writer(out);
    table.serialize((FileColumn { file: text_cell(&source.name()) }, fields))?;
    table.flush()
}

/// Somebody's text as a cell that a spreadsheet will not run as a formula.
pub(in crate::cli) fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, printable(text))
}
