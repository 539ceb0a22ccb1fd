//! The states that a question of a quiz is about. One can be chosen by keys or by a click.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::maze::State;
use crate::playback::Status;
use crate::quiz::{Entry, Roster};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::paint::status_style;
use crate::tui::surface::Surface;
use crate::words::count;

/// The title, and the row that names the numbers.
const ROWS_ABOVE: u16 = 2;

/// Rather than scroll, the list takes up to this many rows from the panels after it. With
/// more, it would not fit in a band under the paper.
const MOST_ROWS_DEMANDED: usize = 5;

pub(crate) struct RosterPanel {
    pub(crate) roster: Roster,
    pub(crate) chosen: Option<State>,
}

impl RosterPanel {
    /// The width of the numbers, with the space before them.
    fn number_width(&self) -> usize {
        let widest = self.roster.entries.iter().map(|entry| entry.number.len()).max().unwrap_or(0);
        1 + widest.max(self.roster.heading.chars().count())
    }

    /// How many entries can stand side by side, each with its letter if it is S or E.
    fn most_abreast(&self, width: u16) -> usize {
        let place = self.roster.entries.iter().map(|entry| entry.place.len()).max().unwrap_or(0);
        (usize::from(width) / (self.number_width() + place + 5)).max(1)
    }

    /// The entries that show, each with its place. They fill one column before the next.
    fn placed(&self, area: Rect, scroll: &Scroll) -> Vec<(&Entry, Rect)> {
        let (entries, rows) =
            (&self.roster.entries, usize::from(area.height.saturating_sub(ROWS_ABOVE)).max(1));
        let columns = entries.len().div_ceil(rows).clamp(1, self.most_abreast(area.width));
        let chosen = entries.iter().position(|entry| Some(entry.state) == self.chosen);
        let shown = &entries[scroll.window(entries.len(), rows * columns, chosen.unwrap_or(0))];
        let width = area.width / columns as u16;
        let place = |index: usize| {
            let (x, y) = (
                area.x + width * (index / rows) as u16,
                area.y + ROWS_ABOVE + (index % rows) as u16,
            );
            Rect::new(x, y, width, 1).intersection(area)
        };
        shown.iter().enumerate().map(|(index, entry)| (entry, place(index))).collect()
    }

    fn line(&self, surface: &Surface<'_>, entry: &Entry, room: u16) -> Line<'static> {
        let status = if entry.is_done { Status::Done } else { Status::Waiting };
        let numbers = Span::styled(
            format!("{:>1$}", entry.number, self.number_width()),
            status_style(surface.look, status),
        );
        let place = match Some(entry.state) == self.chosen {
            true => surface.span(format!("[{}]", entry.place), Role::Accent).reversed().bold(),
            false => Span::raw(format!(" {} ", entry.place)),
        };
        let mut line = Line::from(vec![numbers, place]);
        let remark = entry.remark.filter(|remark| line.width() + remark.len() <= room.into());
        line.extend(remark.map(|remark| surface.span(remark, Role::Muted)));
        line
    }
}

impl Panel for RosterPanel {
    fn size(&self, width: u16) -> PanelSize {
        let entries = self.roster.entries.len();
        let least = entries.div_ceil(self.most_abreast(width)).clamp(1, MOST_ROWS_DEMANDED);
        PanelSize::new(usize::from(ROWS_ABOVE) + least, usize::from(ROWS_ABOVE) + entries)
    }

    fn stays_for_a_lecture(&self) -> bool {
        true
    }

    fn state_at(&self, area: Rect, scroll: &Scroll, at: Position) -> Option<State> {
        self.placed(area, scroll)
            .into_iter()
            .find(|(_, place)| place.contains(at))
            .map(|(entry, _)| entry.state)
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let (placed, all) = (self.placed(area, scroll), self.roster.entries.len());
        let notes = match all - placed.len() {
            0 => [format!("{}, not in turn order", count(all, "state")), count(all, "state")],
            more => {
                [format!("{}, ↓ for {more} more", count(all, "state")), format!("↓ {more} more")]
            }
        };
        let inner = surface.heading(area, self.roster.title, &notes);
        for (entry, place) in placed {
            if place.y == inner.y + 1 {
                let heading = format!("{:>1$} (row,col)", self.roster.heading, self.number_width());
                surface.line(Rect { y: inner.y, ..place }, surface.span(heading, Role::Muted));
            }
            surface.line(place, self.line(surface, entry, place.width));
        }
    }
}
