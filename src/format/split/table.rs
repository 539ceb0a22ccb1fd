//! Tables, as spreadsheets, pandas, R and Markdown write them.

use super::check_room;
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::grid::{Grid, is_mark_letter};
use crate::format::options::ReadOptions;
use crate::format::text::fields::{is_cell, unquoted};
use crate::format::text::lines::is_blank;

/// The byte that most rows have between single cells. A comma may be decimal, so it comes last.
pub(super) fn delimiter(sample: &[&str], options: &ReadOptions) -> Option<u8> {
    let indent = |row: &str| row.len() - row.trim_start_matches('\t').len();
    [b';', b'\t', b'|', b','].into_iter().find(|&byte| {
        let delimiter = char::from(byte);
        let rows: Vec<_> = sample.iter().filter(|row| row.contains(delimiter)).collect();
        let fields = || rows.iter().flat_map(|row| row.split(delimiter)).map(unquoted);
        let is_shown = match byte {
            // Tabs that are the same before every row are indentation.
            b'\t' => rows
                .iter()
                .any(|row| row.trim_ascii().contains('\t') || indent(row) != indent(rows[0])),
            // Bars with nothing else are the walls of a maze.
            b'|' => fields().flat_map(str::chars).any(|c| c != ' ' && !is_mark_letter(c)),
            _ => true,
        };
        let cells = fields().filter(|field| is_cell(field) || is_dashes(field)).count();
        is_shown
            && !options.names_char(delimiter)
            && 2 * rows.len() > sample.len()
            && 3 * cells >= 2 * fields().count()
    })
}

fn is_dashes(field: &str) -> bool {
    let dashes = field.trim_ascii().trim_matches(':');
    !dashes.is_empty() && dashes.bytes().all(|byte| byte == b'-')
}

pub(super) fn split<'a>(
    rows: &[&'a str],
    delimiter: u8,
    grid: &mut Grid<'a>,
    context: &Context<'_>,
) -> Result<(), ReadError> {
    // An empty row has its delimiters, unless they are tabs that an editor has cut off.
    let is_row = |row: &&str| !row.trim_ascii().is_empty() || delimiter == b'\t';
    let mut rows: Vec<_> = rows.iter().copied().filter(is_row).collect();
    if delimiter == b'|' {
        remove_markdown(&mut rows);
    }
    remove_last_delimiters(&mut rows, char::from(delimiter));

    for row in &rows {
        check_room(grid, row, context)?;
        if !grid.push_singles(row, delimiter) {
            break;
        }
        grid.end_row(row);
    }
    let rows = rows.split_off(grid.rows.len());

    let text = rows.join("\n");
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    for row in rows {
        check_room(grid, row, context)?;
        // The reader passes over an empty line, and reads on where a quote is not closed.
        if !row.is_empty() && reader.read_byte_record(&mut record).map_err(ReadError::new)? {
            for field in &record {
                match *field {
                    [byte] if !byte.is_ascii_whitespace() => grid.cells.push(byte.into()),
                    _ if field.contains(&b'\n') => {
                        return Err(context.error(row, "a quote is not closed", "in this row"));
                    }
                    _ => grid.push(unquoted(&String::from_utf8_lossy(field))),
                }
            }
        }
        grid.end_row(row);
    }
    Ok(())
}

/// Removes the outer bars of a Markdown table, and the rule below its first row.
fn remove_markdown(rows: &mut Vec<&str>) {
    fn inside(row: &str) -> Option<&str> {
        row.trim_ascii().strip_prefix('|')?.strip_suffix('|')
    }
    if let Some(bare) = rows.iter().map(|row| inside(row)).collect() {
        *rows = bare;
    }
    // Where `-` is floor, a rule of single dashes is a row.
    let is_floor = || rows.iter().filter(|row| row.contains('-')).count() > 1;
    let is_rule = |row: &&str| {
        row.split('|').all(is_dashes) && (row.contains("--") || row.contains(':') || !is_floor())
    };
    if rows.get(1).is_some_and(is_rule) {
        let is_heading_empty = is_blank(&rows[0].replace('|', ""));
        rows.drain(usize::from(!is_heading_empty)..2);
    }
}

/// Removes the `, ` that a program prints after each cell, the last one too.
///
/// That is no empty cell, if a cell of floor is a space of its own after the delimiter's.
fn remove_last_delimiters(rows: &mut [&str], delimiter: char) {
    let [floor, empty] = ["  ", " "].map(|spaces| format!("{delimiter}{spaces}{delimiter}"));
    let ends_so = |row: &&str| {
        row.strip_suffix(' ').unwrap_or(row).ends_with(delimiter) && !row.contains(&empty)
    };
    if rows.iter().all(ends_so) && rows.iter().any(|row| row.contains(&floor)) {
        for row in rows {
            *row = row.rsplit_once(delimiter).map_or(row, |(cells, _)| cells);
        }
    }
}
