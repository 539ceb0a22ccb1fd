//! The loop and the queue, in a column beside the boards.

use super::caption::SMALL;
use super::palette::{FAINT, INK, MUTED, status_colour};
use crate::export::drawing::{Drawing, Extent, Point, Rect};
use crate::export::font;
use crate::playback::{Loop, Search, Status};

const PITCH: f32 = 22.0;
const MOST_ROWS: usize = 7;
/// The loop with its title, an empty row, and the queue with its title, its heading and its rest.
pub(super) const EXTENT: Extent = Extent::new(310.0, (6 + 3 + MOST_ROWS) as f32 * PITCH);

pub(super) fn paint(drawing: &mut Drawing, search: &Search, corner: Point) {
    let Loop { name, note, lines, lit } = Loop::at(search);
    let row = |nth: usize| corner.moved(0.0, (nth as f32 + 0.5) * PITCH);
    write_title(drawing, &format!("{name} loop"), note, row(0));
    for (index, line) in lines.into_iter().enumerate() {
        let at = row(1 + index);
        if lit == Some(index) {
            drawing.blocks(&[strip(at.moved(14.0, 0.0), font::width(line, SMALL) + 8.0)], FAINT);
        }
        drawing.text((index + 1).to_string(), at, SMALL, MUTED);
        drawing.text(line, at.moved(18.0, 0.0), SMALL, INK);
    }

    let order = search.trace.words().order;
    let note =
        search.queue_length().map_or(order.to_owned(), |length| format!("{length}, {order}"));
    write_title(drawing, &search.queue_name(), Some(&note), row(6));
    let rows: Vec<_> =
        search.queue.waiting.iter().take(MOST_ROWS).map(|node| search.queue_row(node)).collect();
    let keys = rows.iter().map(|row| row.key.as_str()).chain([search.key_name()]);
    let key_width = keys.map(|key| font::width(key, SMALL)).fold(0.0, f32::max) + 8.0;
    if !rows.is_empty() {
        drawing.text(search.key_name(), row(7).moved(4.0, 0.0), SMALL, MUTED);
        drawing.text("(row,col)", row(7).moved(key_width + 8.0, 0.0), SMALL, MUTED);
    }
    for (index, entry) in rows.iter().enumerate() {
        let (at, is_next) = (row(8 + index), index == 0 && !search.is_over());
        drawing.blocks(
            &[strip(at, key_width)],
            status_colour(if is_next { Status::Next } else { Status::Waiting }),
        );
        drawing.text(&entry.key, at.moved(4.0, 0.0), SMALL, INK);
        let text = format!("{}  {}", entry.place, entry.remark.unwrap_or_default());
        let text = font::shortened(text.trim_end(), SMALL, EXTENT.width - key_width - 8.0);
        drawing.text(text, at.moved(key_width + 8.0, 0.0), SMALL, INK);
    }
    if let Some(rest) = search.rest_of_queue(rows.len()) {
        drawing.text(rest, row(8 + rows.len()), SMALL, MUTED);
    }
}

fn write_title(drawing: &mut Drawing, title: &str, note: Option<&str>, at: Point) {
    drawing.text(title, at, SMALL + 1.0, INK);
    if let Some(note) = note {
        drawing.text(
            format!("· {note}"),
            at.moved(font::width(title, SMALL + 1.0) + 6.0, 0.0),
            SMALL,
            MUTED,
        );
    }
}

/// The background of a piece of text that begins at `at`.
fn strip(at: Point, width: f32) -> Rect {
    Rect::new(at.moved(0.0, 1.0 - PITCH / 2.0), at.moved(width, PITCH / 2.0 - 1.0))
}
