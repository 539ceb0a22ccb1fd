//! Answers as a table of text.

use std::io::{self, Write};

/// Writes the first column flush left, the next ones flush right, and the last as it is.
pub(super) fn write<const N: usize>(
    out: &mut impl Write,
    titles: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = [titles.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for row in &rows {
        for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
            match column {
                0 => write!(out, "{cell:<width$}")?,
                _ if column + 1 < N => write!(out, "  {cell:>width$}")?,
                _ => writeln!(out, "  {cell}")?,
            }
        }
    }
    Ok(())
}
