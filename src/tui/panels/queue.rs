//! The states that wait, in the order that they will be taken.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::playback::{QueueRow, Search, Status};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::paint::glyphs::{NEXT, WAITING};
use crate::tui::paint::status_style;
use crate::tui::surface::Surface;

pub(crate) struct QueuePanel<'a>(pub(crate) Search<'a>);

impl Panel for QueuePanel<'_> {
    /// It wants the same rows at every moment, so that the panels under it hold still.
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(5, 24)
    }

    fn stays_for_a_lecture(&self) -> bool {
        true
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let (search, waiting) = (&self.0, &self.0.queue.waiting);
        let order = search.trace.words().order;
        let notes = match search.queue_length() {
            Some(length) => vec![format!("{length}, {order}"), length],
            None => vec![order.to_owned()],
        };
        let inner = surface.heading(area, &search.queue_name(), &notes);

        // One row names the columns, and if there are enough, the last counts those that find no room.
        let height = usize::from(inner.height).saturating_sub(1);
        let is_cut = height > 3 && (waiting.len() > height || !search.lists_all());
        let window = scroll.window(waiting.len(), height.saturating_sub(is_cut.into()), 0);
        let rows: Vec<_> =
            waiting[window.clone()].iter().map(|node| search.queue_row(node)).collect();
        let columns = Columns::fitting(&rows, search.key_name(), inner.width.into());
        let heading = format!("{:>1$}  (row,col)", search.key_name(), columns.key + 1);
        let mut lines =
            Vec::from_iter((!rows.is_empty()).then(|| surface.span(heading, Role::Muted).into()));
        for (index, row) in window.clone().zip(&rows) {
            lines.push(columns.line(surface, row, index == 0 && !search.is_over()));
        }
        lines.extend(
            search.rest_of_queue(window.end).map(|rest| surface.span(rest, Role::Muted).into()),
        );
        surface.lines(inner, lines);
    }
}

/// How the rows are set, so that no number is cut short.
struct Columns {
    shows_sums: bool,
    key: usize,
    place: usize,
    room: usize,
}

impl Columns {
    fn fitting(rows: &[QueueRow], key_name: &str, room: usize) -> Self {
        let widest =
            |text: fn(&QueueRow) -> &str| rows.iter().map(|row| text(row).len()).max().unwrap_or(0);
        let place = widest(|row| &row.place);
        let shows_sums = widest(|row| &row.key) + place + 3 <= room;
        let key = if shows_sums { widest(|row| &row.key) } else { widest(|row| &row.short_key) };
        Self { shows_sums, key: key.max(key_name.len().saturating_sub(1)), place, room }
    }

    /// A row's key has the colour of its cell on the paper.
    fn line(&self, surface: &Surface<'_>, row: &QueueRow, is_next: bool) -> Line<'static> {
        let (status, sign) = match is_next {
            true => (Status::Next, NEXT),
            false => (Status::Waiting, surface.look.in_colour_or(' ', WAITING)),
        };
        let key = if self.shows_sums { &row.key } else { &row.short_key };
        let chip =
            Span::styled(format!("{sign}{key:>0$}", self.key), status_style(surface.look, status));
        let mut line = Line::from(vec![chip, Span::raw(format!(" {:1$}", row.place, self.place))]);
        let remarks = [is_next.then_some("next"), row.remark];
        for remark in remarks.into_iter().flatten() {
            if line.width() + 1 + remark.len() <= self.room {
                line.push_span(surface.span(format!(" {remark}"), Role::Muted));
            }
        }
        line
    }
}
