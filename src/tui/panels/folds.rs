//! How many states are done in each fold, on a sheet with too many folds to show them all.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::maze::Fold;
use crate::playback::Search;
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;
use crate::words::{count, count_grouped, grouped};

pub(crate) struct FoldsPanel<'a> {
    pub(crate) search: Search<'a>,
    /// The fold on the Table.
    pub(crate) table: Fold,
}

impl Panel for FoldsPanel<'_> {
    fn size(&self, width: u16) -> PanelSize {
        let across = (usize::from(width) / self.widths().2).max(1);
        PanelSize::new(1, 1 + self.search.maze.fold_count().div_ceil(across))
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let Search { maze, trace, taken, .. } = self.search;
        let counts = maze.folds().zip(trace.count_by_fold(taken));
        let reached: Vec<_> = counts.filter(|&(_, states)| states > 0).collect();
        let note = format!("in {} of {}", reached.len(), count(maze.fold_count(), "fold"));
        let inner =
            surface.heading(area, &format!("{} done", count_grouped(taken, "state")), &[note]);

        let (name_width, number_width, pitch) = self.widths();
        let rows: Vec<_> = reached.chunks((usize::from(inner.width) / pitch).max(1)).collect();
        let present = rows.iter().position(|row| row.iter().any(|it| it.0 == self.table));
        let window = scroll.window(rows.len(), inner.height.into(), present.unwrap_or(0));
        let entry = |&(fold, states): &(Fold, usize)| {
            let name = format!("{:name_width$} ", fold.to_string());
            let number = Span::raw(format!("{:number_width$}  ", grouped(states)));
            match fold == self.table {
                true => [surface.span(name, Role::Accent).bold(), number.bold()],
                false => [surface.span(name, Role::Muted), number],
            }
        };
        let lines: Vec<_> =
            rows[window].iter().map(|row| Line::from_iter(row.iter().flat_map(entry))).collect();
        surface.lines(inner, lines);
    }
}

impl FoldsPanel<'_> {
    /// The widths of a name, of a number and of both with their gaps. They depend on the whole
    /// search alone, so that nothing shifts while it plays.
    fn widths(&self) -> (usize, usize, usize) {
        let Search { maze, trace, .. } = self.search;
        let most = trace.count_by_fold(trace.len()).into_iter().max().unwrap_or(0);
        let name = maze.folds().last().map_or(0, |fold| fold.to_string().len()).max("flat".len());
        let number = grouped(most).len();
        (name, number, name + number + 3)
    }
}
