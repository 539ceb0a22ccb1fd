//! The player's route beside the cost of the best one, whose moves stay hidden.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::maze::{Knocking, Maze, Route};
use crate::playback::narration;
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;
use crate::words::wrap;

pub(crate) struct ResultPanel<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) knocking: Knocking,
    pub(crate) yours: &'a Route,
    pub(crate) best: Option<&'a Route>,
}

impl Panel for ResultPanel<'_> {
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(3, 7)
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, _: &Scroll) {
        let inner = surface.title(area, "Solved");
        let digits = self.yours.cost(self.knocking).to_string().len();
        let summary = |whose: &str, route: &Route, role| {
            let cost = format!("{whose} cost {:>digits$}", route.cost(self.knocking));
            let tally = format!(": {}", narration::tally(route, self.maze));
            let fits = cost.len() + tally.chars().count() <= inner.width.into();
            let tally = fits.then(|| surface.span(tally, Role::Muted));
            Line::from_iter([surface.span(cost, role).bold()].into_iter().chain(tally))
        };
        let mut lines = vec![summary("Yours", self.yours, Role::Good)];
        lines.extend(self.best.map(|best| summary("Best ", best, Role::Accent)));
        let moves = narration::notation(self.yours, inner.area() as usize);
        let mut moves = wrap(&format!("Your moves: {moves}"), inner.width.into());
        // The last row takes all the rest, so that it ends in an ellipsis.
        let rows = usize::from(inner.height).saturating_sub(lines.len() + 1);
        let rest = moves.split_off(rows.min(moves.len())).join(" ");
        lines.extend(moves.into_iter().chain([rest]).map(|line| Span::raw(line).into()));
        surface.lines(inner, lines);
    }
}
